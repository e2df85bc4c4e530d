//! A journal in memory, which fails or stalls when it is told to.

use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use crisscross_net::server::{Config, Disk, Server, ServerError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    FailOnce,
    /// Until [`FaultyDisk::mend`].
    Fail,
    Stall,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct FaultyDisk(Arc<(Mutex<State>, Condvar)>);

#[derive(Debug, Default)]
struct State {
    durable: Vec<u8>,
    unsynced: Vec<u8>,
    set_aside: Option<Vec<u8>>,
    /// Each is for one operation, in turn.
    script: Vec<Option<Fault>>,
    lasting: Option<Fault>,
}

impl FaultyDisk {
    pub(crate) fn holding(journal: &[u8]) -> Self {
        let disk = Self::default();
        disk.state().durable = journal.to_vec();
        disk
    }

    /// A server on loopback that uses this disk.
    pub(crate) fn serve(&self, listen: &str) -> Result<Server, ServerError> {
        let mut config = Config::default();
        (config.seed, config.max_rate) = (Some(1), 0);
        Server::bind_on(listen.parse().unwrap(), config, self.clone())
    }

    /// Says how each of the next operations goes.
    pub(crate) fn script(&self, faults: &[Option<Fault>]) {
        self.state().script = faults.iter().rev().copied().collect();
    }

    pub(crate) fn mend(&self) {
        self.state().lasting = None;
        self.0.1.notify_all();
    }

    /// What a power cut would leave.
    pub(crate) fn durable(&self) -> Vec<u8> {
        self.state().durable.clone()
    }

    pub(crate) fn aside(&self) -> Option<Vec<u8>> {
        self.state().set_aside.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.0.lock().unwrap()
    }

    fn operate(&self) -> io::Result<MutexGuard<'_, State>> {
        let mut state = self.state();
        let fault = state.lasting.or_else(|| state.script.pop().flatten());
        state.lasting = fault.filter(|&fault| fault != Fault::FailOnce);
        match fault {
            None => Ok(state),
            // A test that has failed mends nothing, and must still end.
            Some(Fault::Stall) => {
                let is_stalled = |state: &mut State| state.lasting.is_some();
                Ok(self.0.1.wait_timeout_while(state, super::PATIENCE, is_stalled).unwrap().0)
            }
            Some(_) => Err(io::ErrorKind::StorageFull.into()),
        }
    }
}

impl Disk for FaultyDisk {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.operate()?.durable.clone())
    }

    fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.operate()?;
        (state.durable, state.unsynced) = (bytes.to_vec(), Vec::new());
        Ok(())
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let outcome = self.operate().map(drop);
        let written = if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 };
        self.state().unsynced.extend(&bytes[..written]);
        outcome
    }

    fn sync(&mut self) -> io::Result<()> {
        let state = &mut *self.operate()?;
        state.durable.append(&mut state.unsynced);
        Ok(())
    }

    fn set_aside(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.operate()?.set_aside = Some(bytes.to_vec());
        Ok(())
    }
}
