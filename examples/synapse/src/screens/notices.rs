//! What the game tells the player unasked.

use osdl::Tick;

#[derive(Debug, Default)]
pub struct Notices(Option<(String, u32)>);

impl Notices {
    pub fn add(&mut self, text: String) {
        self.0 = Some((text, 180));
    }

    pub fn show(&mut self, tick: &mut Tick) {
        self.0.take_if(|(text, left)| {
            tick.ui().hud("notice").anchor(osdl::ui::Anchor::Top).show(|ui| drop(ui.label(text)));
            *left -= 1;
            *left == 0
        });
    }
}
