//! The sheet, in an online lobby.

use crisscross_engine::Rules;
use crisscross_engine::qwixx::Sheet;

use super::card::CardPicture;
use super::setup::sheet_setting;
use super::terms;
use crate::component::prelude::*;
use crate::games::RulesView;

impl RulesView for Sheet {
    fn summary(&self) -> String {
        terms::sheet(*self).text
    }

    fn lobby_controls(&self, fit: Fit) -> Vec<Element<'static, Rules>> {
        vec![CardPicture::preview(*self, fit), sheet_setting(*self, Rules::Qwixx)]
    }

    fn lobby_facts(&self, fit: Fit) -> Vec<Element<'static, Rules>> {
        vec![CardPicture::preview(*self, fit), fact(tr!("qwixx-sheet"), self.summary())]
    }
}
