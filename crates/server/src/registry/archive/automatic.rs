//! Scheduling, listing and restoring automatic backups.

use std::convert::Infallible;
use std::sync::PoisonError;
use std::time::Duration;

use serde::de::IgnoredAny;
use store::Store;
use store::backup::{BackupReason, Header, unpack};
use table::{Lang, Message, Refusal, msg};
use tokio::time::sleep;

use super::Archive;
use crate::games;
use crate::jobs::blocking;
use crate::protocol::{AutomaticBackup, TableListing};
use crate::room::history::backup;
use crate::support::fault::Fault;

/// The least time between two backups of a table while the server runs.
const INTERVAL: Duration = Duration::from_secs(10 * 60);
/// How often the server looks for tables that are due.
const CHECK_EVERY: Duration = Duration::from_secs(30);
/// The setting that records which release last served this folder.
const RELEASE_SETTING: &str = "release";

impl Archive {
    /// Backs up every table that has changed since its last automatic backup.
    pub async fn back_up_changes(&self) -> Result<(), Fault> {
        self.back_up_due(Duration::ZERO).await
    }

    pub(crate) async fn back_up_periodically(&self) -> Infallible {
        loop {
            sleep(CHECK_EVERY).await;
            if self.back_up_due(INTERVAL).await.is_err() {
                sleep(INTERVAL).await;
            }
        }
    }

    /// Backs up every table, if this release is new to the folder. Opening a table may upgrade it, so this comes first.
    pub(crate) async fn back_up_before_upgrade(&self) -> Result<(), Fault> {
        let release = format!("{} {:?}", env!("CARGO_PKG_VERSION"), games::VERSIONS);
        if self.store.setting::<String>(RELEASE_SETTING).await?.as_ref() == Some(&release) {
            return Ok(());
        }
        let tables = self.tables().await?.into_iter().flatten().map(|table| table.id).collect();
        // A retry at the next start would come after the upgrade, so the release is recorded even on failure.
        let outcome = self.back_up_each(tables, BackupReason::Upgrade).await;
        self.store.set_setting(RELEASE_SETTING, &release).await?;
        outcome
    }

    pub(crate) fn backup_failure(&self) -> Option<Message> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The automatic backups, newest first. They are listed from their folder, so they survive a lost database.
    pub(crate) async fn automatic_backups(&self) -> Result<Vec<AutomaticBackup>, Fault> {
        let store = self.store.clone();
        blocking(move || Ok(store.automatic_backups()?.into_iter().filter_map(|it| describe(&store, it)).collect()))
            .await
    }

    pub(crate) async fn restore_automatic(&self, file: String, lang: Lang) -> Result<TableListing, Fault> {
        let store = self.store.clone();
        let opened = blocking(move || {
            let backup = store.automatic_backups()?.into_iter().find(|backup| backup.file == file);
            Ok(store.open_automatic_backup(&backup.ok_or_else(|| Refusal::invalid(msg!("backup-gone")))?)?)
        });
        self.restore(opened.await?, lang).await
    }

    async fn back_up_due(&self, interval: Duration) -> Result<(), Fault> {
        let (store, now) = (self.store.clone(), self.env.now());
        let due = blocking(move || store.due_for_backup(now, interval.as_millis() as u64).map_err(failed)).await;
        self.back_up_each(due.inspect_err(|fault| self.record_failure(Some(fault)))?, BackupReason::Play).await
    }

    /// Backs up each table even if an earlier one fails, and returns the first failure.
    async fn back_up_each(&self, tables: Vec<String>, reason: BackupReason) -> Result<(), Fault> {
        let mut outcome = Ok(());
        for table in tables {
            outcome = outcome.and(self.back_up_one(&table, reason).await);
        }
        self.record_failure(outcome.as_ref().err());
        outcome
    }

    async fn back_up_one(&self, table: &str, reason: BackupReason) -> Result<(), Fault> {
        let (store, env, id) = (self.store.clone(), self.env.clone(), table.to_owned());
        let strip_secrets = backup::strip_secrets(self.host_token().await?);
        let back_up = move |cancel: &_| store.back_up_automatically(&id, (env.now(), reason), strip_secrets, cancel);
        self.jobs.run(table, |cancel| back_up(cancel).map_err(failed)).await
    }

    fn record_failure(&self, failure: Option<&Fault>) {
        *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = failure.cloned().map(Message::from);
    }
}

fn failed(error: store::Error) -> Fault {
    match error {
        store::Error::Cancelled => error.into(),
        _ => Fault::internal(msg!("backup-automatic-failed", problem = error.to_string()), error),
    }
}

/// A backup with an unreadable header is listed under its file name. Restoring it reports the problem.
fn describe(store: &Store, backup: store::backup::AutomaticBackup) -> Option<AutomaticBackup> {
    let file = store.open_automatic_backup(&backup).ok()?;
    let bytes = file.metadata().ok()?.len();
    let name = unpack(file).map_or_else(|_| backup.file.clone(), |(header, _): (Header<IgnoredAny>, _)| header.name);
    let store::backup::AutomaticBackup { file, table, made_at, reason } = backup;
    Some(AutomaticBackup { file, table, name, made_at, bytes, before_upgrade: reason == BackupReason::Upgrade })
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicI64, Ordering};

    use super::*;
    use crate::protocol::{NewTable, Rules};
    use crate::registry::dispatch;
    use crate::registry::tests::registry;
    use crate::room::message::RoomMessage;
    use crate::support::environment::{Environment, SystemEnvironment};

    #[derive(Default)]
    struct Minutes(AtomicI64);

    impl Environment for Minutes {
        fn now(&self) -> i64 {
            self.0.load(Ordering::Relaxed) * 60_000
        }

        fn dice(&self) -> Box<dyn dice::Dice + Send + Sync> {
            SystemEnvironment.dice()
        }

        fn fill_random(&self, bytes: &mut [u8]) {
            SystemEnvironment.fill_random(bytes);
        }
    }

    #[tokio::test]
    async fn a_table_is_backed_up_when_it_has_changed_but_not_too_often_and_a_failure_is_told() {
        let ((folder, registry), clock) = (registry().await, Arc::new(Minutes::default()));
        let archive = Archive::new(registry.store.clone(), clock.clone());
        let new = NewTable { name: "First".into(), rules: Rules::Destiny, demo: false };
        let table = dispatch::create_table(registry.services(), &new, Lang::English).await.unwrap();
        let names_at = async |minute| {
            clock.0.store(minute, Ordering::Relaxed);
            archive.back_up_due(INTERVAL).await.unwrap();
            Vec::from_iter(archive.automatic_backups().await.unwrap().into_iter().map(|backup| backup.name))
        };

        assert_eq!(names_at(1).await, ["First"]);
        registry.ask(&table, |reply| RoomMessage::Rename { name: "Second".into(), reply }).await.unwrap();
        assert_eq!(names_at(10).await, ["First"]);
        assert_eq!(names_at(11).await, ["Second", "First"]);
        registry.store.set_seat_draft(&table, 0, "hero", Some("{}".into())).await.unwrap();
        assert_eq!(names_at(500).await, ["Second", "First"]);

        let backups = folder.path().join("backups");
        fs::remove_dir_all(&backups).unwrap();
        fs::write(&backups, "in the way").unwrap();
        assert!(archive.back_up_changes().await.is_err() && archive.backup_failure().is_some());
        fs::remove_file(&backups).unwrap();
        assert_eq!((names_at(501).await, archive.backup_failure()), (vec!["Second".into()], None));
    }
}
