//! The sheet, in an online lobby.

use crisscross_engine::Rules;
use crisscross_engine::qwixx::Sheet;

use super::card::CardPicture;
use super::terms;
use crate::fit::Fit;
use crate::games::RulesView;
use crate::widget::{Element, dropdown, fact, setting};

impl RulesView for Sheet {
    fn summary(&self) -> String {
        terms::sheet(*self).text
    }

    fn lobby_controls(&self, fit: Fit) -> Vec<Element<'static, Rules>> {
        let sheets = Self::ALL.map(|sheet| (sheet, terms::sheet(sheet)));
        vec![
            CardPicture::preview(*self, fit),
            setting("Sheet", dropdown("Sheet", sheets, *self, Rules::Qwixx)),
        ]
    }

    fn lobby_facts(&self, fit: Fit) -> Vec<Element<'static, Rules>> {
        vec![CardPicture::preview(*self, fit), fact("Sheet", self.summary())]
    }
}
