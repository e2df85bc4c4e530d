//! Stands in for `anywhere` in a build without iroh. Neither type has a value, so only the
//! functions that would make one can ever run.

use std::path::Path;

use crisscross_engine::Name;

use super::AppChannel;
use super::dial::Seated;
use crate::client::Failure;
use crate::client::ticket::Credentials;
use crate::protocol::{Command, Hello};
use crate::server::Server;
use crate::{AnywhereStatus, JoinRequestId, Token};

pub(super) enum Host {}

impl Host {
    pub(super) async fn open(_: Credentials, _: Option<&Path>) -> Result<Self, Failure> {
        Err(Failure::AnywhereNotBuilt)
    }

    pub(super) async fn come_online(&self) -> Result<(), Failure> {
        match *self {}
    }

    pub(super) fn listen(&mut self, _: &Server, _: &Token, _: Name) {
        match *self {}
    }

    pub(super) const fn credentials(&self) -> &Credentials {
        match *self {}
    }

    pub(super) async fn changed(&mut self) -> AnywhereStatus {
        match *self {}
    }

    pub(super) fn answer(&self, _: JoinRequestId, _: bool) {
        match *self {}
    }

    pub(super) async fn close(self) {
        match self {}
    }
}

#[derive(Clone)]
pub(super) enum Guest {}

impl Guest {
    pub(super) async fn open(
        _: Credentials,
        _: Option<[u8; 32]>,
        _: Option<&Path>,
    ) -> Result<Self, Failure> {
        Err(Failure::AnywhereNotBuilt)
    }

    pub(super) async fn connect(&mut self, _: &Hello, _: &AppChannel) -> Result<Seated, Failure> {
        match *self {}
    }

    pub(super) const fn credentials(&self) -> &Credentials {
        match *self {}
    }

    pub(super) fn host(&self) -> Option<[u8; 32]> {
        match *self {}
    }

    pub(super) async fn take_seat(&self, _: &Hello, _: &Command) -> Result<Seated, Failure> {
        match *self {}
    }

    pub(super) async fn close(self) {
        match self {}
    }
}
