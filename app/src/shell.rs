//! Carries out the interface's effects on a real computer.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use crisscross_audio::Speaker;
use crisscross_ui::{App, Effect, Look, Report, Start};
use iced::{Element, Subscription, Task, window};

use crate::data::{self, Folder, Games, Job, Word};
use crate::online::Clients;
use crate::renderer::Trial;
use crate::system::{System, This};
use crate::{files, manual};

/// How long the end waits for the clients, which need about a second at most.
const LAST_GOODBYE: Duration = Duration::from_secs(3);

pub(crate) struct Shell {
    pub(crate) app: App,
    folder: Folder,
    writer: mpsc::Sender<Job>,
    /// There is none with `--mute`.
    speaker: Option<Speaker>,
    trial: Option<Trial>,
    frames_begun: u8,
    is_full_screen: bool,
    clients: Clients,
    /// The writer's last job, held back until the clients have said what to keep.
    ending: Option<Job>,
}

#[derive(Debug)]
pub(crate) enum Message {
    Ui(crisscross_ui::Message),
    Report(Report),
    FrameBegun,
    Unfocused(window::Id),
    /// The clients have had their time to end.
    WaitedEnough,
    /// The last write is done.
    Finished,
}

impl Shell {
    pub(crate) fn new(
        start: Start,
        folder: Folder,
        games: Games,
        trial: Option<Trial>,
        speaker: Option<Speaker>,
    ) -> (Self, Task<Message>) {
        let (app, effects) = App::new(start, Instant::now());
        let (writer, words) = data::spawn(folder.clone(), games);
        let mut shell = Self {
            app,
            folder,
            writer,
            speaker,
            trial,
            frames_begun: 0,
            is_full_screen: false,
            clients: Clients::default(),
            ending: None,
        };
        let words = Task::run(words, |word| match word {
            Word::Report(report) => Message::Report(report),
            Word::Finished => Message::Finished,
        });
        let scale =
            window::oldest().and_then(window::scale_factor).map(crisscross_ui::Message::rescaled);
        let task = Task::batch([
            words,
            scale.map(Message::Ui),
            fit_small_display(),
            shell.carry_out_all(effects),
        ]);
        (shell, task)
    }

    pub(crate) fn update(&mut self, message: Message) -> Task<Message> {
        let effects = match message {
            Message::Ui(message) => self.app.update(message, Instant::now()),
            Message::Unfocused(id) => return ask_if_minimised(id),
            Message::FrameBegun => {
                self.frames_begun = self.frames_begun.saturating_add(1);
                if self.has_drawn() {
                    This::window_opened();
                    self.trial.take().into_iter().for_each(Trial::pass);
                    self.speaker.iter_mut().for_each(Speaker::start);
                }
                return Task::none();
            }
            Message::Report(report) => {
                if let Report::Online(client, update) = &report
                    && let Some(job) = self.clients.note(*client, update)
                {
                    // A writer that has died is noticed at the end.
                    let _ = self.writer.send(job);
                }
                if self.ending.is_some() && self.clients.have_ended() {
                    return self.update(Message::WaitedEnough);
                }
                self.app.report(report, Instant::now())
            }
            Message::WaitedEnough => {
                return self.ending.take().map_or_else(Task::none, |job| self.write(job));
            }
            Message::Finished => return iced::exit(),
        };
        self.carry_out_all(effects)
    }

    pub(crate) fn view(&self) -> Element<'_, Message, Look> {
        self.app.view().map(Message::Ui)
    }

    pub(crate) fn subscription(&self) -> Subscription<Message> {
        let frames = (!self.has_drawn()).then(|| window::frames().map(|_| Message::FrameBegun));
        let focus = iced::event::listen_with(|event, _, id| {
            matches!(event, iced::Event::Window(window::Event::Unfocused))
                .then_some(Message::Unfocused(id))
        });
        Subscription::batch(
            [self.app.subscription().map(Message::Ui), focus].into_iter().chain(frames),
        )
    }

    /// iced tells when a frame begins, so the first has been shown once the second begins.
    const fn has_drawn(&self) -> bool {
        self.frames_begun >= 2
    }

    fn follow_full_screen(&mut self) -> Task<Message> {
        let wanted = self.app.options().is_full_screen();
        if std::mem::replace(&mut self.is_full_screen, wanted) == wanted {
            return Task::none();
        }
        let mode = if wanted { window::Mode::Fullscreen } else { window::Mode::Windowed };
        window::oldest().and_then(move |id| window::set_mode(id, mode))
    }

    fn carry_out_all(&mut self, effects: Vec<Effect>) -> Task<Message> {
        let mode = self.follow_full_screen();
        self.speaker.iter_mut().for_each(|speaker| speaker.set_mix(self.app.mix()));
        Task::batch(effects.into_iter().map(|effect| self.carry_out(effect)).chain([mode]))
    }

    fn carry_out(&mut self, effect: Effect) -> Task<Message> {
        match effect {
            Effect::Keep(save) => self.write(Job::Keep(save)),
            Effect::Forget => self.write(Job::Forget),
            Effect::Settle(number, verdict) => self.write(Job::Settle(number, verdict)),
            Effect::Remember(preferences) => self.write(Job::Remember(preferences)),
            Effect::History(chore) => self.write(Job::History(chore)),
            Effect::Close => self.end(Job::Close),
            Effect::Exit => self.end(Job::Exit),
            Effect::Resume(number, client) => self.write(Job::Resume(number, client)),
            Effect::Connect(client, plan, options) => {
                let updates = self.clients.start(client, *plan, options);
                Task::run(updates, move |update| {
                    Message::Report(Report::Online(client, Box::new(update)))
                })
            }
            Effect::Request(client, request) => {
                self.clients.send(client, request);
                Task::none()
            }
            Effect::Copy(text) => iced::clipboard::write(text),
            Effect::Think(question) => in_background(|| Some(Report::Answered(question.answer()))),
            Effect::Study(study) => in_background(|| Some(Report::Studied(study.carry_out()))),
            Effect::ChooseFile(errand, name) => reported(files::choose(errand, name)),
            Effect::Read(path) => in_background(|| {
                let table = files::read(&path).map(Box::new);
                Some(Report::Read(path, table))
            }),
            Effect::Write { path, contents, may_replace } => in_background(move || {
                let outcome = files::write(&path, &contents, may_replace);
                Some(Report::Written(path, outcome))
            }),
            Effect::WriteManual { path, may_replace } => in_background(move || {
                let outcome = manual::pdf().and_then(|pdf| files::write(&path, pdf, may_replace));
                Some(Report::Written(path, outcome))
            }),
            Effect::Play(sound) => {
                self.speaker.iter().for_each(|speaker| speaker.play(sound));
                Task::none()
            }
            Effect::ShowManual => {
                let folder = self.folder.clone();
                in_background(move || manual::show(folder.path()).err().map(Report::Trouble))
            }
            _ => Task::none(),
        }
    }

    fn end(&mut self, how: Job) -> Task<Message> {
        if self.clients.have_ended() {
            return self.write(how);
        }
        self.clients.suspend_all();
        self.ending = Some(how);
        Task::perform(async { tokio::time::sleep(LAST_GOODBYE).await }, |()| Message::WaitedEnough)
    }

    fn write(&self, job: Job) -> Task<Message> {
        match self.writer.send(job) {
            // Should the writer have died, the window must still close.
            Err(mpsc::SendError(Job::Close | Job::Exit)) => iced::exit(),
            _ => Task::none(),
        }
    }
}

/// iced has no event for this. A window loses the focus just before it is minimised.
fn ask_if_minimised(id: window::Id) -> Task<Message> {
    const MINIMISING: Duration = Duration::from_millis(500);
    Task::future(async { tokio::time::sleep(MINIMISING).await })
        .then(move |()| window::is_minimized(id))
        .and_then(|is_minimised| {
            Task::done(Message::Ui(crisscross_ui::Message::minimised(is_minimised)))
        })
}

/// Maximises the window on a display that it would not fit on, with its title bar and a task bar.
fn fit_small_display() -> Task<Message> {
    const BARS: f32 = 80.0;
    window::oldest().and_then(|id| {
        window::monitor_size(id).and_then(move |display| {
            let fits =
                display.width >= App::WINDOW.width && display.height >= App::WINDOW.height + BARS;
            if fits { Task::none() } else { window::maximize(id, true) }
        })
    })
}

fn reported(work: impl Future<Output = Option<Report>> + Send + 'static) -> Task<Message> {
    Task::future(work).and_then(|report| Task::done(Message::Report(report)))
}

/// A thread of its own rather than the runtime's pool, which the program would wait for at its end:
/// a PDF viewer's launcher may not return until the viewer is closed.
fn in_background(work: impl FnOnce() -> Option<Report> + Send + 'static) -> Task<Message> {
    let (sender, report) = tokio::sync::oneshot::channel();
    std::thread::spawn(move || sender.send(work()).is_ok());
    reported(async { report.await.ok().flatten() })
}
