//! Carries out the interface's effects on a real computer.

#[cfg(test)]
mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crisscross_audio::Speaker;
use crisscross_net::client::Request;
use crisscross_ui::{App, Effect, Look, Report, ShellText, Start};
use iced::futures::channel::mpsc::unbounded;
use iced::{Element, Size, Subscription, Task, window};

use crate::data::{Folder, Job, Reply, Writer};
use crate::online::Clients;
use crate::reader::{self, Reader};
use crate::renderer::GpuAttempt;
use crate::system::{CurrentSystem, System};
use crate::{files, manual};

/// How long the end waits for the clients, which need about a second at most.
const END_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) struct Shell {
    pub(crate) app: App,
    folder: Folder,
    writer: mpsc::Sender<Vec<Job>>,
    /// There is none with `--mute`.
    speaker: Option<Speaker>,
    reader: Reader,
    gpu_attempt: Option<GpuAttempt>,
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
    Writer(Reply),
    Reader(reader::Message),
    FrameBegun,
    Unfocused(window::Id),
    /// The clients have had their time to end.
    EndTimedOut,
}

impl Shell {
    pub(crate) fn new(
        start: Start,
        folder: Folder,
        writer: Writer,
        gpu_attempt: Option<GpuAttempt>,
        speaker: Option<Speaker>,
    ) -> (Self, Task<Message>) {
        let (sender, replies) = unbounded();
        // Nobody is listening only when the program is ending anyway.
        let writer = writer.spawn(move |reply| drop(sender.unbounded_send(reply)));
        let replies = Task::run(replies, Message::Writer);
        let fitting = fit_small_display(start.preferences.window_size());
        let scale =
            window::oldest().and_then(window::scale_factor).map(crisscross_ui::Message::rescaled);
        let (app, effects) = App::new(start, Instant::now());
        let mut shell = Self { speaker, gpu_attempt, ..Self::with_app(app, folder, writer) };
        let first = shell.carry_out_all(Vec::new(), effects);
        let (attaching, requests) = reader::attach();
        let tasks =
            [replies, requests.map(Message::Reader), scale.map(Message::Ui), fitting, first];
        (shell, attaching.discard().chain(Task::batch(tasks)))
    }

    fn with_app(app: App, folder: Folder, writer: mpsc::Sender<Vec<Job>>) -> Self {
        Self {
            app,
            folder,
            writer,
            speaker: None,
            reader: Reader::default(),
            gpu_attempt: None,
            frames_begun: 0,
            is_full_screen: false,
            clients: Clients::default(),
            ending: None,
        }
    }

    pub(crate) fn update(&mut self, message: Message) -> Task<Message> {
        let mut jobs = Vec::new();
        let effects = match message {
            Message::Ui(message) => self.app.update(message, Instant::now()),
            Message::Reader(message) => {
                return self.reader.update(message, &self.app).map(Message::Reader);
            }
            Message::Unfocused(id) => return ask_if_minimised(id),
            Message::FrameBegun => {
                self.frames_begun = self.frames_begun.saturating_add(1);
                if self.has_drawn() {
                    CurrentSystem::window_opened();
                    self.gpu_attempt.take().into_iter().for_each(GpuAttempt::succeed);
                    self.speaker.iter_mut().for_each(Speaker::start);
                }
                return Task::none();
            }
            Message::Report(report) | Message::Writer(Reply::Report(report)) => {
                if let Report::Online(client, update) = &report {
                    jobs.extend(self.clients.on_update(*client, update));
                }
                self.app.report(report, Instant::now())
            }
            Message::EndTimedOut => {
                let last = self.ending.take();
                return self.write(last.into_iter().collect());
            }
            Message::Writer(Reply::SeatStored(client, ticket)) => {
                self.clients.send(client, Request::Stored(ticket));
                return Task::none();
            }
            Message::Writer(Reply::Finished) => return iced::exit(),
        };
        self.carry_out_all(jobs, effects)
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
        let reader = self.reader.subscription().map(Message::Reader);
        Subscription::batch(
            [self.app.subscription().map(Message::Ui), reader, focus].into_iter().chain(frames),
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

    /// `jobs` go to the writer in one list with those among the `effects`, so that it learns of a
    /// result and of its game's end together.
    fn carry_out_all(&mut self, mut jobs: Vec<Job>, effects: Vec<Effect>) -> Task<Message> {
        let mut tasks = vec![self.follow_full_screen(), self.reader.refresh().map(Message::Reader)];
        self.speaker.iter_mut().for_each(|speaker| speaker.set_mix(self.app.mix()));
        tasks.extend(effects.into_iter().map(|effect| self.carry_out(effect, &mut jobs)));
        jobs.extend(self.ending.take_if(|_| self.clients.have_ended()));
        tasks.push(self.write(jobs));
        Task::batch(tasks)
    }

    /// What is for the disk is added to `jobs`.
    #[deny(clippy::wildcard_enum_match_arm, reason = "a new effect must not be passed over")]
    fn carry_out(&mut self, effect: Effect, jobs: &mut Vec<Job>) -> Task<Message> {
        let mut store = |job| {
            jobs.push(job);
            Task::none()
        };
        match effect {
            Effect::Keep(save) => store(Job::Keep(save)),
            Effect::Forget => store(Job::Forget),
            Effect::Abandon => store(Job::Abandon),
            Effect::Settle(number, answer) => store(Job::Settle(number, answer)),
            Effect::Resume(number, client) => store(Job::Resume(number, client)),
            Effect::Remember(preferences) => store(Job::Remember(preferences)),
            Effect::History(request) => store(Job::History(request)),
            Effect::Shelf(request) => store(Job::Shelf(request)),
            Effect::Close => self.end(Job::Close),
            Effect::Exit => self.end(Job::Exit),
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
            Effect::Work(work) => in_background(|| Some(work.carry_out())),
            Effect::RequestAttention => window::oldest().and_then(|id| {
                window::request_user_attention(id, Some(window::UserAttention::Informational))
            }),
            Effect::ChooseFile(purpose, name) => {
                let suggestion = files::usual_folder().join(&name);
                Task::done(Message::Report(Report::FileDialogAsked(purpose, suggestion)))
                    .chain(reported(files::choose(purpose, name)))
            }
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
            Effect::Announce(words) => {
                self.reader.announce(words);
                Task::none()
            }
            Effect::ShowManual => {
                let folder = self.folder.clone();
                in_background(move || manual::show(folder.path()).err().map(Report::Trouble))
            }
            _ => Task::none(),
        }
    }

    /// Begins to end the program, unless that has begun already.
    fn end(&mut self, how: Job) -> Task<Message> {
        self.ending.get_or_insert(how);
        if self.clients.have_ended() {
            return Task::none();
        }
        self.clients.suspend_all();
        Task::perform(async { tokio::time::sleep(END_TIMEOUT).await }, |()| Message::EndTimedOut)
    }

    fn write(&self, jobs: Vec<Job>) -> Task<Message> {
        match (!jobs.is_empty()).then(|| self.writer.send(jobs)) {
            // Should the writer have died, the window must still close.
            Some(Err(mpsc::SendError(jobs))) if jobs.iter().any(Job::is_last) => iced::exit(),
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
fn fit_small_display(size: Size) -> Task<Message> {
    const BARS: f32 = 80.0;
    window::oldest().and_then(move |id| {
        window::monitor_size(id).and_then(move |display| {
            let fits = display.width >= size.width && display.height >= size.height + BARS;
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
    std::thread::spawn(move || sender.send(reporting_panics(work)).is_ok());
    reported(async { report.await.ok().flatten() })
}

fn reporting_panics(work: impl FnOnce() -> Option<Report>) -> Option<Report> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Some(Report::Trouble(ShellText::Panicked.to_string())))
}
