//! Stands in for `anywhere` in a build without iroh. Neither type has a value, so only the
//! functions that would make one can ever run.

use std::path::Path;

use crisscross_engine::Name;

use super::Progress;
use super::dial::Seated;
use crate::client::Failure;
use crate::client::ticket::Papers;
use crate::protocol::Hello;
use crate::server::Server;
use crate::{CallerId, Doorway, Token};

pub(super) enum Host {}

impl Host {
    pub(super) async fn open(_: Papers, _: Option<&Path>) -> Result<Self, Failure> {
        Err(Failure::AnywhereNotBuilt)
    }

    pub(super) async fn come_online(&self) -> Result<(), Failure> {
        match *self {}
    }

    pub(super) fn listen(&mut self, _: &Server, _: &Token, _: Name) {
        match *self {}
    }

    pub(super) const fn papers(&self) -> &Papers {
        match *self {}
    }

    pub(super) async fn changed(&mut self) -> Doorway {
        match *self {}
    }

    pub(super) fn answer(&self, _: CallerId, _: bool) {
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
        _: Papers,
        _: Option<[u8; 32]>,
        _: Option<&Path>,
    ) -> Result<Self, Failure> {
        Err(Failure::AnywhereNotBuilt)
    }

    pub(super) async fn arrive(&mut self, _: &Hello, _: &Progress) -> Result<Seated, Failure> {
        match *self {}
    }

    pub(super) const fn papers(&self) -> &Papers {
        match *self {}
    }

    pub(super) fn host(&self) -> Option<[u8; 32]> {
        match *self {}
    }

    pub(super) async fn come_back(&self, _: &Hello, _: &Token) -> Result<Seated, Failure> {
        match *self {}
    }

    pub(super) async fn close(self) {
        match self {}
    }
}
