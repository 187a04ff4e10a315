import type { Outcome } from "../net/outcome";

/** Chains a second request onto an answer. A refusal skips it. */
export async function andThen<Answer, Next>(
  asking: Promise<Outcome<Answer>>,
  next: (answer: Answer) => Outcome<Next> | Promise<Outcome<Next>>,
): Promise<Outcome<Next>> {
  const outcome = await asking;
  return outcome.blocked ? { blocked: outcome.blocked } : next(outcome.answer);
}
