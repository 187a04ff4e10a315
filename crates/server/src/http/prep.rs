//! The GM's odds explorer and simulator. Neither touches a table's task, beyond asking it who is calling.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::response::sse::{Event, Sse};
use futures_util::{Stream, stream};
use locale::{Catalog, ShownCard};
use serde_json::Value;
use sim::{Progress, Simulation};
use table::{Odds, Offer, Refusal, msg};

use super::extract::{Gm, Sent};
use crate::fault::Fault;
use crate::protocol::{RunRequest, SimulationEvent, SimulationRequest};
use crate::{games, limits, workshop};

const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub async fn odds_forms(Gm(gm): Gm) -> Result<axum::Json<Vec<Offer>>, Fault> {
    let rules = games::rules_of(&gm.hall.listing(&gm.table).await?)?;
    Ok(axum::Json(games::odds_forms(rules, Catalog::of(gm.lang))))
}

pub async fn odds(Gm(gm): Gm, Sent(inquiry): Sent<Value>) -> Result<axum::Json<Odds>, Fault> {
    let (rules, book) = (games::rules_of(&gm.hall.listing(&gm.table).await?)?, Catalog::of(gm.lang));
    let odds = gm.hall.workshop.questions.clone().run(move || games::odds(rules, &inquiry, book)).await??;
    Ok(axum::Json(odds))
}

/// Tells of its progress, and then gives the report. Hanging up cancels it.
pub async fn simulate(
    Gm(gm): Gm,
    Sent(SimulationRequest { lineup, plan }): Sent<SimulationRequest>,
) -> Result<Sse<impl Stream<Item = Result<Event, Infallible>>>, Fault> {
    if !(1..=limits::SIMULATION_RUNS).contains(&plan.runs) {
        return Err(Refusal::invalid(msg!("sim-runs-limit", most = limits::SIMULATION_RUNS)).into());
    }
    let (workshop, lang) = (&gm.hall.workshop, gm.lang);
    let simulation = workshop.questions.clone().run(move || Simulation::new(&lineup, plan)).await??;
    let watched = Watched { progress: Arc::default(), since: None };
    let progress = watched.progress.clone();
    let job = Box::pin(workshop.simulations.clone().run(move || {
        let began = Instant::now();
        let tally = simulation.run(workshop::spare_cores(), &progress);
        simulation.report(&tally, began.elapsed(), Catalog::of(lang))
    }));
    Ok(Sse::new(stream::unfold(Some((job, watched)), move |running| async move {
        let (mut job, mut watched) = running?;
        let (event, rest) = match tokio::time::timeout(PROGRESS_EVERY, &mut job).await {
            Ok(Ok(report)) => (SimulationEvent::Report(Box::new(report)), None),
            Ok(Err(fault)) => (SimulationEvent::Failed(fault.shown(lang)), None),
            Err(_) => (SimulationEvent::Progress(watched.runs()), Some((job, watched))),
        };
        Some((Ok(Event::default().data(serde_json::json!(event).to_string())), rest))
    })))
}

/// One run, as the GM would have read it.
pub async fn journal(
    Gm(gm): Gm,
    Sent(RunRequest { lineup, plan, run }): Sent<RunRequest>,
) -> Result<axum::Json<Vec<ShownCard>>, Fault> {
    let book = Catalog::of(gm.lang);
    let tell = move || {
        let entries = Simulation::new(&lineup, plan)?.replay(run.get() - 1).entries;
        Ok::<_, Refusal>(entries.iter().filter_map(|entry| book.show(&entry.card).ok()).collect())
    };
    Ok(axum::Json(gm.hall.workshop.questions.clone().run(tell).await??))
}

/// Stops a simulation when nobody is watching it any more, or when it has had its time.
struct Watched {
    progress: Arc<Progress>,
    /// When it left the queue.
    since: Option<Instant>,
}

impl Watched {
    fn runs(&mut self) -> u32 {
        let runs = self.progress.runs();
        if runs > 0 && self.since.get_or_insert_with(Instant::now).elapsed().as_secs() >= limits::SIMULATION_SECONDS {
            self.progress.cancel();
        }
        runs
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
