import type { Outcome } from "../net/outcome";

/** Goes on from an answer, and passes a refusal along. */
export async function andThen<Answer, Next>(
  asking: Promise<Outcome<Answer>>,
  next: (answer: Answer) => Outcome<Next> | Promise<Outcome<Next>>,
): Promise<Outcome<Next>> {
  const outcome = await asking;
  return outcome.blocked ? { blocked: outcome.blocked } : next(outcome.answer);
}
