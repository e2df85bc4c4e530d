### Russian. Glossary: board поле, square or box клетка, mark знак, line линия, fork вилка, Ultimate Суперполе,
### one game партия, round раунд, rival соперник, hint совет, Fae’s tip подсказка, review разбор, trophy награда.
### Qwixx: card карточка, sheet бланк, row ряд, cross крестик or зачеркнуть, lock замок or закрыть ряд,
### penalty штраф, pass пас, white sum белая сумма, raised box яркая клетка, Confirm Готово, Next roll Дальше.
### Online: token код, invite приглашение, host хозяин, lobby комната, relay ретранслятор, emote эмоция.
### Names and qwixx-box are always nominative; tictactoe-threat-… and qwixx-box-count are accusative;
### tictactoe-place is an adverb. Nothing about a player is in the past tense.

## The language

language-name = Русский
language = Язык

## Letter keys

# No letter sits on the physical key of an English letter that means something else.
key-yes = Д
key-no = Т
key-red = К
key-yellow = Ж
key-green = Е
key-blue = И
key-confirm = Г
key-pass = А
key-hint = В
key-next-roll = Д
key-enlarge = У
key-emote = Э
key-next-mistake = О

## Shared words

undo = Отмена
review = Разбор
home = Домой
timed = На время
carry-on = Играть
pause = Пауза
hint = Совет
redo = Повтор
review-graph = График
back = Назад
single-game = Одна партия
best-of-rounds = Серия из { $rounds }
cancel = Отмена
close = Закрыть
exit = Выйти
start = Старт
how-to-play = Как играть
options = Настройки
best-of = Раунды
winner = Победа
paused = Пауза
your-name = Твоё имя
your-picture = Твой портрет
remove-seat = Убрать игрока { $seat }
slogan = Крестики-нолики и Qwixx за одним столом.
remove = Убрать

## Controls, lists and times

control-less = меньше
control-more = больше
control-on = Вкл
control-off = Выкл
control-part = { $whole }: { $part }
duration-minutes = { $minutes } мин
duration-seconds = { $seconds } сек
percent = { $percent }%
list = { $others } и { $last }

## Levels

level-idiot = Растяпа
level-easy = Лёгкий
level-medium = Средний
level-hard = Сложный
level-impossible = Нереальный
level-mastermind = Гений
level-about =
    { $level ->
        [idiot] Куда чихнёт, туда и ходит.
        [easy] Выучила правила сегодня утром.
        [medium] Пекарь. Набил руку на бубликах.
        [hard] Где её крестик, там и клад.
        [impossible] Создан побеждать. Шалит винтик.
       *[mastermind] Уже знает, чем всё кончится.
    }
level-character =
    { $level ->
        [idiot] Бо
        [easy] Пип
        [medium] Марло
        [hard] Капитан Вера
        [impossible] Болт
       *[mastermind] Бабуля Макс
    }
proven = Точно
best-found = Пока лучший

## The games

tictactoe-board = Поле
tictactoe-square-fading = { $mark }, скоро исчезнет
tictactoe-square-rock = Камень
tictactoe-square-empty = Пусто
tictactoe = Крестики-нолики
tictactoe-tagline = Три, четыре или пять в ряд
tictactoe-timer = { $time } на ход
qwixx = Qwixx
qwixx-tagline = 1–5 игроков, и с телефонов
qwixx-timer = { $time } на ход
qwixx-learn = Урок Qwixx с Фэй
qwixx-sheet-classic = Классика
qwixx-sheet-mixed-colours = Микс цветов
qwixx-sheet-mixed-numbers = Микс чисел
qwixx-sheet-bonus = С бонусами

## Menu bar and notices

window-title-in-game = { $game } — Crisscross
window-title = Crisscross
menu-file = Файл
menu-game = Игра
menu-help = Помощь
menu-unmute = Со звуком
menu-mute = Без звука
menu-new = Новая игра
menu-open = Открыть
menu-export = Экспорт
menu-type-name = Ввести имя файла
menu-leave = Покинуть игру
menu-restart = Начать заново
menu-swap = Замена { $seat }: { $name }
menu-manual = Справка
menu-save-manual = Сохранить справку
menu-about = Об игре
menu-speaker = Динамик
menu-sliders = Ползунки
key-command = Cmd+{ $key }
key-control = Ctrl+{ $key }
key-escape = Esc
notice = Сообщение
all-saved = Теперь всё сохранено.
computer-failed = Пока компьютер думал, что-то пошло не так. Возможно, его ход не лучший.
review-failed = Что-то пошло не так, и один ход в разборе пропущен.
history-damaged = Пропущено повреждённых записей: { $count }.
history-result-stands = В статистике останется первый результат. Дальше играем просто так.
history-unfetched = Не удалось открыть ходы этой партии. { $why }
history-counting = Считаю…
history-newer = Записи новой версии Crisscross пропущены.

## The app’s questions

offer-later-notice = Партия на полке. Crisscross напомнит о ней при следующем запуске.
offer-others =
    { $count ->
        [1] Ждёт ещё одна партия.
        [one] Ждёт ещё { $count } партия.
        [few] Ждут ещё { $count } партии.
       *[many] Ждут ещё { $count } партий.
    }
offer-later = Позже
offer-no = Нет
offer-yes = Да
offer-title = Продолжить партию?
offer-online = Игра по сети
offer-forfeits = «Нет» — сдаться, это поражение. «Позже» — отложить до следующего раза.
offer-deletes = «Нет» — удалить партию. «Позже» — отложить до следующего раза.
dialog-unfinished = Партия в «{ $game }» ({ $names }) не окончена.
exit-body = «Выйти» удалит её. Чтобы выйти и доиграть потом, отложи её.
exit-title = Выйти без сохранения?
keep-and-exit = Отложить игру
unkept-close = Всё же выйти
unkept-body = { $why } Можно исправить это и закрыть снова, сохранить партию в другом месте или выйти, потеряв последние ходы.
unkept-title = Партия не сохранилась
swap = Замена
swap-title = Кто сядет сюда?
who-i-am = Я — { $name }
who-new = Или новый игрок
who-about = Под этим именем хранятся победы и награды.
who-not-now = Не сейчас
who-me = Это я
who-title = Кто играет?
about-title = О Crisscross
about-version = Версия { $version }
about-credits =
    Игру с кубиками Qwixx создал Штеффен Бенндорф, а издают NSV и Gamewright. Это неофициальная версия со своими рисунками и текстами.
    Crisscross — свободная программа под лицензией MIT. Шрифт Nunito — под лицензией SIL Open Font License.
    Переводы написаны нейросетью и ещё не проверены носителями языка.

## The end of a round

end-wins =
    { $count ->
        [0] Ничья!
        [1] { $names } побеждает!
        [2] { $names } делят победу!
        [few] { $count } игрока делят победу!
       *[many] { $count } игроков делят победу!
    }
end-wins-round =
    { $count ->
        [0] Раунд { $round }: ничья!
        [1] { $names } берёт раунд { $round }!
        [2] { $names } берут раунд { $round }!
        [few] { $count } игрока берут раунд { $round }!
       *[many] { $count } игроков берут раунд { $round }!
    }
end-series-ends =
    { $count ->
        [0] Раунд { $round }: ничья. Итог серии — { $score }.
        [1] { $names } берёт раунд { $round }. Итог серии — { $score }.
       *[other] Раунд { $round } вничью. Итог серии — { $score }.
    }
end-rematch-asked =
    { $count ->
        [1] Ждём соперника
       *[other] Ждём { $count } игроков
    }
end-rematch-offered =
    { $count ->
        [1] Соперник ждёт
        [few] { $count } игрока готовы
       *[many] { $count } игроков готовы
    }
end-play-again = Ещё раз
end-next-round = Новый раунд
end-forfeit = { $name } сдаётся.
end-practice = Это тренировка, в статистику она не идёт.
end-agreed-draw = Ничья по согласию игроков.
end-watching = Ты смотришь игру
end-rematch-closed = Игра закрыта
end-scores = { $name } набирает { $score }!
end-scores-nothing = { $name }: на этот раз { $score }.
end-wins-series = { $name } берёт серию!
end-series-tied = В серии ничья!
end-series-level = Счёт в серии равный: { $score }.
end-series-lead = { $name } ведёт { $score }.
end-series-shared =
    { $count ->
        [2] { $names } берут серию!
        [few] { $count } игрока берут серию!
       *[many] { $count } игроков берут серию!
    }
end-last-round =
    { $count ->
        [1] { $names } берёт последний раунд.
        [2] { $names } берут последний раунд.
        [few] { $count } игрока берут последний раунд.
       *[many] { $count } игроков берут последний раунд.
    }
end-series-leaders =
    { $count ->
        [1]
            { $wins ->
                [one] { $names } ведёт: { $wins } победа.
                [few] { $names } ведёт: { $wins } победы.
               *[many] { $names } ведёт: { $wins } побед.
            }
        [2] Впереди { $names }.
        [few] Впереди сразу { $count } игрока.
       *[many] Впереди сразу { $count } игроков.
    }
end-games-alone = Это была партия № { $games }.
end-after-games =
    { $games ->
        [one] после { $games } партии
       *[many] после { $games } партий
    }
end-games-of-two =
    { $count ->
        [1] { $name } ведёт { $score } { end-after-games }.
       *[other] Счёт { $score } { end-after-games }.
    }
end-games-leaders =
    { $count ->
        [1] { $names } ведёт { end-after-games }.
        [2] { $names } ведут { end-after-games }.
        [few] { $count } игрока ведут { end-after-games }.
       *[many] { $count } игроков ведут { end-after-games }.
    }
honour-series = Серия взята!
honour-best = Рекорд: { $score }!
honour-level = Уровень { $level }!
tictactoe-round-winner = Раунд взят
qwixx-end-penalty = { $name } получает четвёртый штраф.
qwixx-end-lock = Закрыт второй ряд.
tictactoe-end-misere = { $name } собирает { $line } в ряд.
tictactoe-end-line = { $line } в ряд. Сыграем ещё?
tictactoe-end-repetition = Позиция повторилась трижды.
tictactoe-end-full = Поле заполнено. Сыграем ещё?
qwixx-see-cards = Карточки
qwixx-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
qwixx-wins-in-all = всего { $count }
qwixx-highlight-rolls =
    { $count ->
        [one] { $count } бросок
        [few] { $count } броска
       *[many] { $count } бросков
    }
qwixx-highlight-crosses =
    { $players ->
        [1] Крестиков: { $count }
       *[other] Лидер по крестикам: { $name }, { $count }
    }
qwixx-highlight-locks =
    { $count ->
        [one] { $name }: { $count } замок
        [few] { $name }: { $count } замка
       *[many] { $name }: { $count } замков
    }

## Fae’s tips

tip-themes = Хочешь на пляж или к школьной доске? Темы ждут в настройках.
tip-close = Закрывай окно когда угодно. Я сберегу твою партию.
tip-review = После партии нажми «Разбор» и узнай, где всё решилось.
tip-touch = Проведи мышкой по полю или тронь его рамку: кто там шевелится?
tip-lost = Где всё решилось? «Разбор» покажет ход за ходом.
tip-too-easy = Слишком легко? Возьми соперника посильнее в меню «Игра».
tip-decider = Этот раунд может решить всю серию!
tip-hint = Трудно? «Совет» покажет лучший ход и объяснит его.
tip-assisted = Совет или отмена в игре с компьютером — и наград не будет.
tips-off = Всё, молчу. Вернуть подсказки можно в настройках.
tictactoe-tip-fork = Создай две угрозы сразу. Соперник закроет только одну!
tictactoe-tip-bigger-board = На 3 × 3 без ошибок всегда ничья. Возьми поле побольше!
tictactoe-tip-vanishing = Бледный знак вот-вот исчезнет, на него не рассчитывай.
tictactoe-tip-gravity = Каждый знак — ступенька для соперника. Смотри на клетку выше!
tictactoe-tip-misere = Ставь знаки вразброс, чтобы они не попадали на одну линию.
tictactoe-tip-exact = Слишком длинная линия здесь не считается.
tictactoe-tip-rocks = Если линия упёрлась в камень, с той стороны её можно не закрывать.
tictactoe-tip-open-three = Тройка, открытая с двух сторон, — почти победа. Свою строй, чужую закрой.
tictactoe-tip-digits = Ходить можно и клавишами 1–9: слева направо, сверху вниз.
tictactoe-tip-columns = Ходить можно и цифрами: 1 — левый столбец.
qwixx-tip-learn = Впервые в Qwixx? Выбери эту игру, нажми «Урок с Фэй», и я всё покажу.
qwixx-tip-review = Вот и весь Qwixx! «Разбор» покажет, где удача, а где расчёт.
qwixx-tip-three-penalties = Три штрафа! Ещё один — и игре конец.
qwixx-tip-one-lock = Один ряд закрыт. Второй замок завершит игру.
qwixx-tip-may-lock = Пять крестиков! Теперь последнее число закроет ряд.
qwixx-tip-rival-may-lock = У соперника пять крестиков в ряду: скоро может его закрыть.
qwixx-tip-big-jumps = Большой прыжок стоит дорого, а пас на чужом броске — ничего.
qwixx-tip-penalty = Штраф стоит 5 очков, но большой прыжок бывает дороже.
qwixx-tip-long-rows = Один длинный ряд выгоднее двух коротких.

## The intro

intro-skip = Щелчок или любая клавиша — пропустить

## The home screen

home-online = Игра по сети
home-create = Создать игру
home-join = Войти в игру
home-stats = Статистика
home-continue = Доиграть
home-saved-game = { $game }: { $names }
home-key-move = Выбор
home-key-enter = Enter
home-key-choose = Открыть
home-tip = Подсказка
home-fae = Фэй
home-greeting = Во что сыграем сегодня?

## The shelf

shelf = Полка
shelf-count =
    { $count ->
        [0] Начатых партий нет
        [one] { $count } начатая партия
        [few] { $count } начатые партии
       *[many] { $count } начатых партий
    }
shelf-empty = Полка пуста. Когда начнёшь новую партию, недоигранная будет ждать здесь.
shelf-put-notice = Прошлая партия в «{ $game }» на полке, на главном экране.
shelf-game = Партия { $number }
shelf-played = { $date }, { $time }
shelf-in-round =
    { $round ->
        [1] Раунд 1
       *[other] Раунд { $round }, счёт { $score }
    }
shelf-after-round = { $score } после раунда { $round }
shelf-seat-kept = Место за тобой
shelf-page = Стр. { $page } из { $pages }
shelf-newer = Поновее
shelf-older = Постарее
shelf-throw-away = Выбросить
shelf-keep = Оставить
shelf-throw-away-title = Выбросить партию?
shelf-throw-away-body = Вернуть её не получится.
shelf-throw-away-forfeits = Это будет поражением.
tictactoe-progress =
    { $count ->
        [0] Ходов пока нет
        [one] Сделан { $count } ход
        [few] Сделано { $count } хода
       *[many] Сделано { $count } ходов
    }
qwixx-progress = Ход { $turn }

## How to play

help-which-game = Какой игре тебя научить?
help-title = Как играть в «{ $game }»
help-place = { $card } из { $count }
help-previous = Назад
help-next = Далее
help-done = Ясно
help-manual = Справка
tictactoe-help-turns = По очереди
tictactoe-help-turns-about = Один играет за X, другой — за O. Начинает X. В свой ход нажми на пустую клетку.
tictactoe-help-line = { $line } в ряд
tictactoe-help-line-about =
    { $mode ->
        [misere] Линия — это твои знаки, { $line } в ряд: по горизонтали, вертикали или диагонали. В этой игре она тебе совсем не нужна!
       *[classic] Собери из своих знаков { $line } в ряд — и победа твоя. Можно по горизонтали, вертикали или диагонали.
    }
tictactoe-help-mode =
    { $mode ->
       *[classic] Без хитростей: побеждает тот, кто первым соберёт { $line } в ряд. Линия длиннее тоже считается.
        [exact] Нужно собрать ровно { $line } в ряд. Линия длиннее, как здесь, не считается.
        [misere] Кто соберёт { $line } в ряд, проигрывает, как здесь O. Ставь знаки вразброс и не оставляй сопернику безопасных клеток.
        [gravity] Знаки падают. Нажми на любую пустую клетку столбца, и твой знак упадёт до упора.
        [vanishing] Остаются только последние твои знаки, не больше { $line }. Бледный исчезнет со следующим ходом. Позиция повторилась трижды — ничья.
        [rocks] На некоторых клетках лежат камни. Ходить туда нельзя, и линия через них не проходит.
    }
tictactoe-help-block = Будь начеку
tictactoe-help-block-about = Сопернику не хватает одного знака до линии? Займи эту клетку. А ещё лучше — создай сразу две свои угрозы.
tictactoe-help-draw = Ничья
tictactoe-help-draw-about = Поле заполнено, а линии ни у кого нет? Это ничья. В следующей партии начнёт другой игрок.
qwixx-help-sheet = Твой бланк: { $name }
qwixx-help-sheet-about =
    { $sheet ->
       *[classic] Зачеркни как можно больше чисел, всегда слева направо. Через клетки можно прыгать, но они пропадают навсегда.
        [mixedcolours] Зачёркивай слева направо: пропущенные клетки пропадают. В каждом ряду все четыре цвета, и цветной кубик должен быть цвета клетки.
        [mixednumbers] Зачёркивай слева направо: пропущенные клетки пропадают. Числа перемешаны, так что смотри внимательно.
        [bonus] Зачёркивай слева направо: пропущенные клетки пропадают. Выпало уже зачёркнутое число? Можно зачеркнуть кружок рядом: он считается в обоих рядах.
    }
qwixx-help-white = Каждый бросок — для всех
qwixx-help-white-about = Сложи два белых кубика. Каждый может зачеркнуть это число в одном ряду или спасовать.
qwixx-help-roller = Твой бросок
qwixx-help-roller-about = После белой суммы можно ещё сложить белый кубик с цветным и зачеркнуть это число в его цвете. Ничего не зачеркнёшь — штраф 5 очков.
qwixx-help-lock = Замки и конец игры
qwixx-help-lock-about = Когда в ряду пять крестиков, можно зачеркнуть последнюю клетку и закрыть ряд для всех. Второй закрытый ряд или чей-то четвёртый штраф — конец игры. Побеждает тот, у кого больше очков.
qwixx-help-score = Крестики дают очки
qwixx-help-score-about = В каждом ряду один крестик даёт 1 очко, два — 3, три — 6 и так далее. Замок считается крестиком, а каждый штраф отнимает 5.
qwixx-help-open = За одним столом
qwixx-help-open-about =
    Нажми на клетку своей карточки, чтобы наметить крестик, и ещё раз, чтобы стереть. Нет крестика — это пас. «Дальше» завершает ход для всех.
    Клавиши: 1–5 — карточка; { key-red }, { key-yellow }, { key-green }, { key-blue } — цвет крестика; { key-next-roll } — «Дальше».
qwixx-help-next-roll = Дальше
qwixx-help-real = Свои кубики
qwixx-help-real-about = Брось свои кубики. Отметь или введи числа по порядку, как на картинке, и нажми Enter. Опечатка? Поможет «Отмена».

## Seats

seat-default-name = Игрок { $seat }
seat-name-field = Имя игрока { $seat }
seat-kind = Игрок { $seat }
seat-human = Человек
seat-computer = Компьютер
seat-names = Имена для игрока { $seat }
seat-pictures = Портрет игрока { $seat }
seat-levels = Уровень игрока { $seat }
seat-level-option = Игрок { $seat }: { $level }
seat-level = Уровень
seat-picture = Портрет
seat-name = Имя

## Tic Tac Toe: levels and rules

tictactoe-level = { $level } { $percent }%
tictactoe-mode-classic = Классика
tictactoe-mode-exact = Точная длина
tictactoe-mode-misere = Поддавки
tictactoe-mode-gravity = Падение
tictactoe-mode-vanishing = Исчезновение
tictactoe-mode-rocks = Камни
tictactoe-rule-about =
    { $mode ->
       *[classic] Собери { $line } в ряд.
        [exact] Собери ровно { $line } в ряд. Больше не считается.
        [misere] Кто соберёт { $line } в ряд, проиграет.
        [gravity] Знаки падают. Собери { $line } в ряд.
        [vanishing] Собери { $line } в ряд. Остаются лишь { $line } последних.
        [rocks] Собери { $line } в ряд в обход камней.
        [ultimate] Возьми три малых поля в ряд.
    }

## Tic Tac Toe: the menu

tictactoe-solo = Соло
tictactoe-two = Вдвоём
tictactoe-custom = Своя игра
tictactoe-solo-about =
    Ты против компьютера.
    Шесть соперников.
tictactoe-two-about =
    Ты и твой друг
    за этим компьютером.
tictactoe-custom-about =
    Поле, правила, серия
    и игроки — на выбор.
puzzles-about =
    Учи приёмы с Фэй
    и ищи победный ход.
tictactoe-preset-about =
    { $preset ->
       *[classic] Те самые, знакомые всем.
        [four] Бросай знаки в семь столбцов.
        [five] Простор большого поля.
        [ultimate] Девять полей в одном.
    }
tictactoe-menu-subtitle = Выбери поле и режим игры.
tictactoe-solo-title = Выбери соперника
tictactoe-solo-subtitle = { $game }. Процент — как часто соперник старается.
tictactoe-solo-record = { $wins } поб., { $draws } нич., { $losses } пор.
tictactoe-solo-next = Попробуй!
tictactoe-two-subtitle = { $game }. Как вас зовут?

## Tic Tac Toe: Custom

tictactoe-preset-classic = Классика 3 × 3
tictactoe-preset-four = Четыре в ряд
tictactoe-preset-five = Пять в ряд
tictactoe-preset-ultimate = Суперполе
tictactoe-preset-own = Своё
tictactoe-preset = Поле
tictactoe-rule = Правило
tictactoe-line-too-long = Для { $line } в ряд поле маловато.
tictactoe-width = Ширина
tictactoe-height = Высота
tictactoe-line = Линия
tictactoe-rule-locked = Правило поля включено в настройках.
tictactoe-custom-subtitle = Выбери игроков и поле
tictactoe-moves-first = Первый ход
tictactoe-moves-second = Второй ход

## Tic Tac Toe: the table

tictactoe-moves-empty = Здесь будут ходы: буква столбца и номер строки.
tictactoe-moves = Ходы
tictactoe-your-turn = Твой ход
tictactoe-thinking = Думает
tictactoe-swap = Заменить игрока { $seat }
tictactoe-plays = Ставит { $mark }
tictactoe-won = { $count } поб.
tictactoe-drawn = { $count } нич.
tictactoe-lost = { $count } пор.
tictactoe-is-thinking = { $name } думает…
tictactoe-turn = Ходит { $name }
tictactoe-looking-back = Нажми на поле, чтобы вернуться к игре.

## The clock and the tip

clock-left = на ход
timed-out = { $name }: время вышло.
tip-card-stop = Без подсказок
tip-card-close = Закрыть подсказку

## Tic Tac Toe: moves and hints

tictactoe-does-win = Даёт { $line } в ряд
tictactoe-does-lose = Даёт { $line } в ряд и проигрывает
tictactoe-does-draw = Ведёт к ничьей
tictactoe-does-allow = Проигрывает после хода { $square }
tictactoe-does-block-one = Не спасает от хода { $square }
tictactoe-does-block =
    { $line ->
        [5] Блокирует четвёрку
       *[other] Отбивает угрозу
    }
tictactoe-does-block-open-three =
    { $line ->
        [4] Блокирует открытую двойку
        [5] Блокирует открытую тройку
       *[other] Блокирует открытую линию
    }
tictactoe-does-make = Создаёт { $threat }
tictactoe-does-block-and-make = Защищает и даёт { $threat }
tictactoe-does-prevent = Срывает { $threat }
tictactoe-threat-open-four =
    { $line ->
        [4] открытую тройку
        [5] открытую четвёрку
       *[other] угрозу с двух концов
    }
tictactoe-threat-double = две угрозы сразу
tictactoe-threat-stacked = две угрозы, одну над другой
tictactoe-threat-four-three =
    { $line ->
        [4] угрозу и открытую двойку
        [5] четвёрку и открытую тройку
       *[other] угрозу и открытую линию
    }
tictactoe-threat-double-three =
    { $line ->
        [4] две открытые двойки
        [5] две открытые тройки
       *[other] две открытые линии
    }
tictactoe-threat-four =
    { $line ->
        [5] четвёрку
       *[other] угрозу хода { $square }
    }
tictactoe-threat-open-three =
    { $line ->
        [4] открытую двойку
        [5] открытую тройку
       *[other] открытую линию
    }
tictactoe-threat-fork = угрозу вилки ходом { $square }
tictactoe-threat-waiting = ловушку под клеткой { $square }
tictactoe-does-take-centre = Занимает центр
tictactoe-does-take-corner = Занимает угол
tictactoe-hint-pending = Думаю над советом…
tictactoe-hint-pending-about = Секунду, не больше.
tictactoe-does = { $does }.
tictactoe-hint-wins = { $does }. Это верная победа.
tictactoe-hint-draws = { $does }. Сохраняет ничью.
tictactoe-hint-loses = { $does }. Спасёт лишь ошибка соперника.
tictactoe-hint-unproven = { $does }. Похоже, так лучше.
tictactoe-hint = Совет: { $square }
tictactoe-does-cut =
    { $count ->
        [1] Блокирует линию
        [one] Блокирует { $spelt } линию
        [few] Блокирует { $spelt } линии
       *[many] Блокирует { $spelt } линий
    }
tictactoe-does-build =
    { $count ->
        [1] Строит линию
        [one] Строит сразу { $spelt } линию
        [few] Строит сразу { $spelt } линии
       *[many] Строит сразу { $spelt } линий
    }
tictactoe-does-open =
    { $count ->
        [0] Выжидает
        [1] Начинает одну линию
        [one] Начинает { $spelt } линию
        [few] Начинает { $spelt } линии
       *[many] Начинает { $spelt } линий
    }
tictactoe-does-stay-safe =
    { $count ->
        [0] Лишает безопасных ходов
        [1] Оставит 1 безопасный ход
        [2] Оставит 2 безопасных хода
        [3] Оставит 3 безопасных хода
       *[other] Избегает линии
    }
tictactoe-number =
    { $count ->
        [0] ноль
        [1] одна
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[other] { $count }
    }
tictactoe-place =
    { $number ->
        [1] слева вверху
        [2] вверху по центру
        [3] справа вверху
        [4] слева по центру
        [5] в центре
        [6] справа по центру
        [7] слева внизу
        [8] внизу по центру
       *[9] справа внизу
    }

## Ultimate

ultimate-about = Девять малых полей образуют большое. Какую клетку займёшь, на такое поле и пойдёт соперник.
ultimate-play-in = Следующий ход — на поле { $place }.
ultimate-play-first = Начни где угодно. Возьми три малых поля в ряд.
ultimate-play-anywhere = Свободный ход: на любое открытое поле.
ultimate-end-line = Три поля в ряд. Сыграем ещё?
ultimate-end-closed = Открытых полей нет. Сыграем ещё?
ultimate-set-up-help = Делай ходы по порядку. Нажми на знак, чтобы вернуться назад.
ultimate-tip-rule = Займёшь клетку слева вверху — соперник пойдёт на поле слева вверху.
ultimate-tip-sending = Перед ходом глянь на пунктирную рамку: туда пойдёт соперник.
ultimate-refusal-other-board = Прошлый ход ведёт на другое малое поле.
ultimate-refusal-board-closed = Это малое поле уже сыграно.
ultimate-rules-fixed = Суперполе — это всегда 9x9x3, без других режимов.
ultimate-help-nine = Девять полей в одном
ultimate-help-nine-about = Девять малых полей образуют большое. X начинает с любой клетки. Дальше ходить нужно на подсвеченном малом поле.
ultimate-help-send = Твой ход ведёт соперника
ultimate-help-send-about = Займёшь на малом поле клетку слева внизу — соперник пойдёт на поле слева внизу. Наведи мышку на клетку, и пунктирная рамка покажет, куда она ведёт.
ultimate-help-take = Бери малые поля
ultimate-help-take-about = Три в ряд — и малое поле твоё, на нём встаёт большой знак. Поле, заполненное без линии, не достаётся никому. В обоих случаях оно сыграно.
ultimate-help-free = Свободный ход
ultimate-help-free-about = Если тебя отправили на сыгранное поле, ходи на любое открытое. Это очень выгодно, так что подумай дважды, прежде чем дарить сопернику свободный ход.
ultimate-help-win = Три поля в ряд
ultimate-help-win-about = Возьми три малых поля в ряд по горизонтали, вертикали или диагонали — и победа твоя. Если поля кончились, а линии нет, это ничья.
ultimate-does-win = Даёт три поля в ряд
ultimate-does-send =
    { $gain ->
        [board] Берёт поле и ведёт на поле { $place }
        [block] Блокирует линию и ведёт на поле { $place }
        [pair] Даёт два в ряд и ведёт на поле { $place }
       *[nothing] Ведёт соперника на поле { $place }
    }
ultimate-does-offer =
    { $gain ->
        [board] Берёт поле, но отдаёт поле { $place }
        [block] Блокирует линию, но отдаёт поле { $place }
        [pair] Даёт два в ряд, но отдаёт поле { $place }
       *[nothing] Отдаёт сопернику поле { $place }
    }
ultimate-does-free =
    { $gain ->
        [board] Берёт поле, но дарит свободный ход
        [block] Блокирует линию, но дарит свободный ход
        [pair] Даёт два в ряд, но дарит свободный ход
       *[nothing] Дарит сопернику свободный ход
    }
ultimate-brief-board = Берёт малое поле
ultimate-brief-free = Дарит свободный ход
ultimate-brief-offer = Отдаёт поле { $place }
ultimate-brief-send = На поле { $place }
ultimate-fault-sends =
    { $prize ->
        [game] { $other } идёт на поле { $place } и побеждает ходом { $reply }.
        [board] { $other } идёт на поле { $place } и берёт его ходом { $reply }.
       *[move] { $other } идёт на поле { $place }, где есть сильный ход { $reply }.
    }
ultimate-fault-frees =
    { $prize ->
        [game] { $other } получает свободный ход, и { $reply } выигрывает партию.
        [board] { $other } получает свободный ход, и { $reply } берёт поле.
       *[move] { $other } получает свободный ход и сильный ответ { $reply }.
    }

## The review of any game

review-grade-best = Хорошо
review-grade-fine = Не лучший
review-grade-mistake = Ошибка
review-grade-blunder = Зевок
review-timed-out = Время вышло
review-pending = Над этим ходом я ещё думаю…
review-estimate = На глаз
review-retry = Ещё раз
review-unfinished = Партия идёт
review-solo = Вся партия
review-draw = Ничья
review-won = Победа: { $name }
review-shared-win = Общая победа
review-start = Начало
review-overview = Обзор
review-highlights = Важные моменты
review-no-highlights = Пока ничего особенного.
review-highlight = Момент { $number }
review-progress = Думаю… { $percent }%
review-play-on = Играть отсюда
review-next-mistake = К ошибке
review-to-start = В начало
review-step-back = Шаг назад
review-step-forward = Шаг вперёд
review-to-end = В конец
review-turn = Ход { $number } из { $last }
review-to-game = К партии
review-practice = Это тренировка, она не в счёт.
review-rounds = Раунды
review-round = Раунд { $number }

## Tic Tac Toe: the review

tictactoe-review-place = Ход { $number } из { $last }
tictactoe-review-variation-place = Ход { $number }, проба
tictactoe-review-variation = Или:
tictactoe-review-variation-move = Ход { $moment } варианта { $line }
tictactoe-in-moves =
    { $marks ->
        [one] в { $marks } ход
        [few] в { $marks } хода
       *[many] в { $marks } ходов
    }
tictactoe-wins-in = { $name }: победа { tictactoe-in-moves }
tictactoe-fault-open = Клетка { $square } открыта, и там { $other } побеждает.
tictactoe-fault-under = Это ход под { $square }, где теперь побеждает { $other }.
tictactoe-fault-missed = Победа упущена.
tictactoe-fault-put-off = Упущена быстрая победа.
tictactoe-fault-blocked = Угроза пустая: { $other } просто закроет { $square }.
tictactoe-fault-reply = { $other } получает сильный ход { $reply }.
tictactoe-fault-threat = Теперь { $other } ходом { $reply } создаёт { $threat }.
tictactoe-fault-plan = Теперь { $other } ходит { $reply }, потом { $key } и создаёт { $threat }.
tictactoe-remedy-wins-in = { $does }. Это победа { tictactoe-in-moves }.
tictactoe-remedy-wins = { $does }. Это верная победа.
tictactoe-remedy-takes = Занимает эту клетку раньше.
tictactoe-remedy-takes-and = { $does } и опережает соперника.
tictactoe-remedy-other-end = Закрывать лучше здесь.
tictactoe-remedy-column = Обходит тот столбец стороной.
tictactoe-remedy-time = Создаёт { $threat }, и { $other } тратит ход на ответ.
tictactoe-remedy-defuses = { $does }, и ход { $square } уже не страшен.
tictactoe-review-needed = Спасал только ход { $square }. { $does }.
tictactoe-review-better = Лучше: { $square }. { $why }
tictactoe-review-probably-better = Пожалуй, лучше { $square }. { $why }
tictactoe-review-show = Покажи
tictactoe-retry-asked = Ходит { $name }. Найди ход лучше, чем { $square }, и нажми на клетку.
tictactoe-retry-right = Верно!
tictactoe-retry-wrong = Пока нет
tictactoe-review-clock = Часы: { $square }
tictactoe-review-timed-out = { $mover }: время вышло, и часы сделали ход наугад.
tictactoe-review-title = { $mover }: { $square }
tictactoe-verdict-winning = { $mover } побеждает при точной игре.
tictactoe-verdict-win-to-draw = Теперь при точной игре лишь ничья.
tictactoe-verdict-win-to-loss = { $mover } упускает верную победу, и её получает { $other }.
tictactoe-verdict-draw-to-loss = Ничья упущена: { $other } побеждает при точной игре.
tictactoe-verdict-already-lost = { $other } и так побеждает при точной игре.
tictactoe-verdict-losing-move = Похоже, роковой ход: { $other } побеждает при точной игре.
tictactoe-verdict-little-hope = { $other } побеждает при точной игре, но { $mover }, похоже, и так проигрывает.
tictactoe-verdict-drawn = При точной игре будет ничья.
tictactoe-verdict-win-slips = После него верной победы не вижу.
tictactoe-verdict-best = Ничего лучше не вижу.
tictactoe-verdict-fine = Похоже, чуть слабее лучшего хода.
tictactoe-verdict-mistake = Похоже на ошибку.
tictactoe-verdict-blunder = Похоже на грубую ошибку.
tictactoe-review-found = Мой итог: { $first }, { $second }.
tictactoe-review-found-so-far = Пока так: { $first }, { $second }.
tictactoe-review-help = Листай партию стрелками или нажми на клетку, чтобы попробовать ход.
tictactoe-review-move = Ход { $moment }
tictactoe-review-mistakes =
    { $count ->
        [0] { $name } — без ошибок
        [one] { $name } — { $spelt } ошибка
        [few] { $name } — { $spelt } ошибки
       *[many] { $name } — { $spelt } ошибок
    }

## Tic Tac Toe: the analysis board

tictactoe-analysis = Анализ
tictactoe-analysis-help = Нажми на клетку, чтобы попробовать ход за любую сторону. «Позиция» — расставить знаки или вставить ходы.
tictactoe-best = Лучшие ходы: { $name }
tictactoe-best-none = Лучшие ходы
tictactoe-best-thinking = Думаю…
tictactoe-best-shown = На поле
tictactoe-best-hidden = Не подглядывай! Пока ищешь, они скрыты.
tictactoe-best-over = Партия окончена. Шагни назад и попробуй иначе.
tictactoe-best-played = Сыгран
tictactoe-best-move = Лучший ход { $letter }
tictactoe-best-leads-to = Готовит { $threat }
tictactoe-best-allows = Допускает { $threat }
tictactoe-value-win =
    { $room ->
        [tiny]
            { $marks ->
                [0] +
               *[other] +{ $marks }
            }
        [short]
            { $marks ->
                [0] Победа
               *[other] Поб. { $marks }
            }
       *[long]
            { $marks ->
                [0] Победа
               *[other] Победа за { $marks }
            }
    }
tictactoe-value-loss =
    { $room ->
        [tiny]
            { $marks ->
                [0] −
               *[other] −{ $marks }
            }
        [short]
            { $marks ->
                [0] Пораж.
               *[other] Пор. { $marks }
            }
       *[long]
            { $marks ->
                [0] Проигрыш
               *[other] Пораж. за { $marks }
            }
    }
tictactoe-value-draw =
    { $room ->
        [tiny] =
       *[long] Ничья
    }
tictactoe-value-estimate =
    { $room ->
        [tiny] { $percent }
        [short] { $percent }%
       *[long] Шанс { $percent }%
    }
tictactoe-set-up = Позиция
tictactoe-set-up-help = Нажми на клетку, чтобы поставить знак, и ещё раз, чтобы убрать.
tictactoe-set-up-brush = Знак
tictactoe-set-up-in-turn = X и O
tictactoe-set-up-paste = Введи ходы: { $example }
tictactoe-set-up-clear = Сброс
tictactoe-set-up-done = Анализ
tictactoe-set-up-to-move = Ходит { $mark }.
tictactoe-set-up-too-few =
    { $count ->
        [one] Ходят по очереди: добавь ещё { $count } знак { $mark }.
        [few] Ходят по очереди: добавь ещё { $count } знака { $mark }.
       *[many] Ходят по очереди: добавь ещё { $count } знаков { $mark }.
    }
tictactoe-set-up-too-many = Здесь у каждой стороны не больше { $line } знаков.
tictactoe-set-up-finished = Партия окончена. Убери один знак.
tictactoe-set-up-no-order = Так не выйдет, если ходить по очереди, начиная с X.

## Tic Tac Toe: puzzles

puzzles = Задачи
puzzles-subtitle = На каждом поле сначала короткий курс, а потом задачи всё труднее.
puzzle-course = Курс Фэй: урок { $number } из { $count }
puzzle-course-again = Курс Фэй
puzzle-level = Уровень { $level } · решено { $count }
puzzle-daily = Задача дня
puzzle-daily-about = Сегодня — «{ $game }», одна на всех.
puzzle-daily-solved = Решено! Завтра будет новая.
puzzle-mistakes = Твои ошибки
puzzle-mistakes-searching = Смотрю твои партии…
puzzle-mistakes-about =
    { $count ->
        [0] Пока пусто. Я ищу упущенные победы и защиты.
        [one] В последних партиях нашлась { $count } ошибка.
        [few] В последних партиях нашлись { $count } ошибки.
       *[many] В последних партиях нашлось { $count } ошибок.
    }
puzzle-side = Ты за { $mark }
puzzle-win = Победа { tictactoe-in-moves }
puzzle-defend = Найди защиту
puzzle-solved = Решено!
puzzle-win-about =
    { $marks ->
        [1] Один ход побеждает. Какой?
       *[other] Можно победить { tictactoe-in-moves }, что бы ни делал { $other }.
    }
puzzle-defend-about =
    { $marks ->
        [1] После любого хода, кроме одного, { $other } сразу побеждает.
       *[other] { $other } готовит победную атаку. Остановит её лишь один ход.
    }
puzzle-right = Верно! Продолжай.
puzzle-slower = Так тоже победишь, но можно было быстрее. Продолжай.
puzzle-won = Тебя не остановить!
puzzle-defended = Любой другой ход проигрывал.
puzzle-wrong-over = Партия окончена, но это не победа.
puzzle-wrong-lost = Не то: { $other } отвечает { $square } и побеждает.
puzzle-wrong-loses = Не то: { $other } отвечает { $square } и при точной игре побеждает.
puzzle-wrong-draws = Не то: { $other } отвечает { $square } и держит ничью.
puzzle-wrong-unclear = Не то: { $other } отвечает { $square }, и верной победы я не вижу.
puzzle-skip = Пропустить
puzzle-next = Следующая
puzzle-more = Ещё задачи
puzzle-lesson-line = Два в ряд и свободная третья клетка — это угроза. Она есть у обеих сторон, но ход твой: победа важнее защиты.
puzzle-lesson-block = X грозит собрать три в ряд. Своей победы у тебя нет, так что закрывай.
puzzle-lesson-fork = Одну угрозу можно закрыть. Найди клетку, которая даёт сразу две: это вилка.
puzzle-lesson-floor = Тройку, открытую с двух сторон, не остановить. Посмотри в самый низ.
puzzle-lesson-two-threats = Один знак может продлить две линии, а диагональ легко проглядеть. Создай две угрозы сразу.
puzzle-lesson-stacked = Каждый знак — ступенька для следующего. Создай угрозу, прямо над которой есть другая: O закроет, а ты встанешь сверху.
puzzle-lesson-foresee = Теперь ту же хитрость задумал O: две угрозы, одна над другой. Разгадай её и успей раньше.
puzzle-lesson-open-four = Три в ряд с местом по краям — открытая тройка. Сделай из неё открытую четвёрку: X закроет лишь один конец.
puzzle-lesson-four-three = Четвёрку надо закрывать сразу. Создай одним ходом четвёрку и открытую тройку, и на тройку у O не хватит времени.
puzzle-lesson-double-three = Открытую тройку тоже надо закрывать. Создай две одним ходом.
puzzle-lesson-right-end = Открытую тройку можно закрыть по-разному. Здесь лишь один способ заодно срывает замысел O.

## Options: skins

options-skins = Вид
options-settings = Общие
options-online = Сеть
options-subtitle = Всё меняется сразу и запоминается.
options-sample = Образец
options-marks = Знаки
options-win = Победа
options-board = Поле
options-card = Карточка
options-crosses = Крестики
options-dice = Кубики
options-background = Фон
options-menu = Меню
options-chibi = Спутник
options-board-rule = По правилу этого поля

## Options: settings

options-sound = Звук
options-screen = Экран
options-music = Музыка
options-effects = Эффекты
options-mute = Без звука
options-mute-about = Выключает все звуки.
options-thinking = Думает
options-seconds = { $seconds } с
options-glance = Миг
options-zoom = Масштаб
options-zoom-about = Текст и кнопки крупнее или мельче.
options-zoom-no-room = Для этого нужно окно побольше.
options-full-screen = Весь экран
options-full-screen-about = Игра на весь экран.
options-reduced-motion = Без анимации
options-reduced-motion-about = Ничего не плывёт и не мигает.
options-intro = Заставка
options-intro-about = Мультик при запуске Crisscross.
options-tips = Подсказки
options-tips-about = Фэй иногда подсказывает.
options-software = Без видеокарты
options-software-about = Если сбоит экран. Нужен перезапуск.

## The skins

skin-theme-casino = Казино
skin-theme-classroom = Школа
skin-theme-seaside = Море
skin-theme-twilight = Сумерки
skin-theme-cabin = Избушка
skin-theme-contrast = Контраст
skin-marks-bold = Жирные
skin-marks-scribbles = Каракули
skin-marks-seaside = Звёзды и круги
skin-marks-garden = Крылья и цветы
skin-marks-counters = Фишки
skin-win-confetti = Конфетти
skin-win-stars = Звёзды
skin-win-balloons = Шарики
skin-win-fireworks = Салют
skin-win-bunting = Флажки
skin-board-paper = Бумага
skin-board-paper-rule = Бумага строга: слишком длинная линия не в счёт.
skin-board-chalkboard = Доска
skin-board-chalkboard-rule = Кто соберёт линию, тому двойка: это проигрыш.
skin-board-beach = Пляж
skin-board-beach-rule = Исчезновение: волна смоет твой старый знак.
skin-board-pond = Пруд
skin-board-pond-rule = Камни торчат из воды и мешают ходить.
skin-board-rack = Стойка
skin-board-rack-rule = Падение: знаки летят на дно стойки.
skin-board-ink = Тушь
skin-board-ink-rule = Всё чёрным по белому, без хитростей.
skin-background-dice = Кубикопад
skin-background-doodles = Рисунки
skin-background-waves = Волны
skin-background-fireflies = Светлячки
skin-background-leaves = Листопад
skin-background-plain = Простой
skin-menu-cards = Карты
skin-menu-slates = Дощечки
skin-menu-tickets = Билеты
skin-menu-pebbles = Галька
skin-menu-signposts = Указатели
skin-card-printed = Печатная
skin-card-blackboard = Доска
skin-card-deckchair = Шезлонг
skin-card-lanterns = Фонарики
skin-card-planks = Дерево
skin-card-poster = Плакат
skin-crosses-marker = Маркер
skin-crosses-chalk = Мел
skin-crosses-rope = Канат
skin-crosses-starlight = Сияние
skin-crosses-carved = Резьба
skin-dice-classic = Классика
skin-dice-blocks = Детские
skin-dice-sea-glass = Стекло
skin-dice-jewels = Алмазы
skin-dice-wooden = Дерево

## Qwixx: a box within a sentence

qwixx-box =
    { $colour ->
        [red] красная { $number }
        [yellow] жёлтая { $number }
        [green] зелёная { $number }
        [blue] синяя { $number }
       *[bonus] бонусная { $number }
    }

## Qwixx: boxes and counts

qwixx-box-name =
    { $colour ->
        [red] Красная { $number }
        [yellow] Жёлтая { $number }
        [green] Зелёная { $number }
        [blue] Синяя { $number }
       *[bonus] Бонусная { $number }
    }
qwixx-box-upper-bonus = Верхняя бонусная { $number }
qwixx-box-lower-bonus = Нижняя бонусная { $number }
qwixx-number =
    { $count ->
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[other] { $count }
    }
qwixx-box-count =
    { $count ->
        [1] одну клетку
        [one] { $count } клетку
        [few] { qwixx-number } клетки
       *[many] { qwixx-number } клеток
    }
qwixx-mistake-count =
    { $count ->
        [0] ни одной ошибки
        [1] одна ошибка
        [one] { $count } ошибка
        [few] { qwixx-number } ошибки
       *[many] { qwixx-number } ошибок
    }

## Qwixx: setting up

qwixx-setup-subtitle = Выбери игроков
qwixx-setup-learn = Урок с Фэй
qwixx-setup-change = Сменить
qwixx-setup-starter = Кто начнёт, решит жребий.
qwixx-setup-add = Ещё игрок
qwixx-sheet = Бланк
qwixx-sheet-about =
    { $sheet ->
       *[classic] Два ряда по возрастанию, два по убыванию. Учиться лучше на нём.
        [mixedcolours] В каждом ряду все четыре цвета: пригодится любой кубик.
        [mixednumbers] Числа перемешаны, так что смотри внимательно.
        [bonus] Выпало уже зачёркнутое число? Бери бонусную клетку рядом.
    }
qwixx-setup-game = Игра
qwixx-setup-normal = Обычная
qwixx-setup-per-choice = На ход
qwixx-setup-time = Время
qwixx-setup-credit = Автор Qwixx — Штеффен Бенндорф. Версия неофициальная.
qwixx-setup-figure = Фигурка игрока { $seat }
qwixx-setup-table = Стол
qwixx-setup-open = В открытую
qwixx-setup-open-about = Все карточки на виду, и все зачёркивают разом.
qwixx-setup-secret = Втайне
qwixx-setup-secret-about = Берёте большую карточку по очереди, а остальные отворачиваются.
qwixx-setup-dice = Кубики
qwixx-dice-on-screen = На экране
qwixx-dice-real = Свои кубики
qwixx-rivals-title = Выбери соперника
qwixx-rivals-subtitle = Они не видят ни твой выбор, ни будущие броски.
qwixx-level-about =
    { $level ->
        [idiot] Как чихнёт, так и зачеркнёт.
        [easy] Старается, но далеко прыгает.
        [medium] Пекарь: всё отмеряет на глаз.
        [hard] Проложит курс и не свернёт.
        [impossible] Просчитывает все ряды. Ну, почти.
       *[mastermind] Если ведёт, торопит финал.
    }
qwixx-pictures-title = Выбери портрет
qwixx-pictures-subtitle = Как выглядит { $name }?
qwixx-house-rules = Свои правила
qwixx-house-rules-on =
    { $count ->
        [0] Нет
       *[other] Вкл.: { $count }
    }
qwixx-house-subtitle = Играйте, как принято у вас дома. Правила запомнятся.
qwixx-house-wait = Кубики ждут
qwixx-house-wait-about = Игра стоит, пока не нажмут «Бросок».
qwixx-house-wait-real = Сейчас это неважно: свои кубики и так всегда ждут.
qwixx-house-skip = Без кнопки «Готово»
qwixx-house-skip-about = Крестик ставится сразу, если нельзя добавить второй. В открытую и так играют без неё.
qwixx-house-moves = Считаем сами
qwixx-house-moves-about = Клетки не светятся: дети сами складывают кубики и ищут число.
qwixx-house-scores = Скрыть очки
qwixx-house-scores-about = До конца игры не видно, кто впереди.
qwixx-house-starter = Кто начинает?
qwixx-house-done = Готово
qwixx-starter-lot = Жребий
qwixx-starter = Начинает { $name }
qwixx-starter-is = Начинает { $name }.

## Qwixx: the dice and the large card

qwixx-turn-yours = Ход { $turn } · Твой бросок
qwixx-turn = Ход { $turn } · Бросает { $name }
qwixx-white-sum =
    Белая
    сумма
qwixx-cell =
    { $state ->
        [open] Свободна
        [litwhite] Можно зачеркнуть белой суммой
        [litcolour] Можно зачеркнуть цветным кубиком
        [picked] Намечена
        [alternative] Намеченный крестик можно перенести сюда
        [atrisk] Будет пропущена
        [skipped] Пропущена
        [fresh] Зачёркнута
       *[crossed] Зачёркнута
    }
qwixx-row-shut = закр.
qwixx-card-of = Карточка
qwixx-penalties-cost = Штрафы, по −{ $cost }
qwixx-score = Счёт
qwixx-score-gain = будет +{ $gain }
qwixx-worth-crosses = Крестики
qwixx-worth-points = Очки

## Qwixx: announcements

qwixx-you-roll-first = Ты начинаешь
qwixx-rolls-first = Начинает { $name }
qwixx-hand-over = Теперь { $name }
qwixx-no-peeking = Остальным не подглядывать!
qwixx-take-card = Взять карточку
qwixx-row-locked =
    { $count ->
        [1] { $names } закрывает ряд!
       *[other] { $names } закрывают ряд!
    }
qwixx-die-leaves =
    { $colour ->
        [red] Красный кубик уходит.
        [yellow] Жёлтый кубик уходит.
        [green] Зелёный кубик уходит.
       *[blue] Синий кубик уходит.
    }
qwixx-penalty-taken = { $name } без крестика: штраф

## Qwixx: the buttons

qwixx-start-now = Начать
qwixx-roll = Бросок
qwixx-pass = Пас
qwixx-pass-cost = Минус { $cost } очков
qwixx-take-back = Стереть
qwixx-confirm = Готово
qwixx-confirm-both = Готово: оба
qwixx-please-wait = Подожди
qwixx-results = Итоги

## Qwixx: the prompt

qwixx-prompt-ready = Приготовься!
qwixx-prompt-any-key = Нажми любую клавишу, чтобы начать.
qwixx-prompt-starts-together = Игра начнётся у всех сразу.
qwixx-prompt-your-roll = Твой бросок!
qwixx-prompt-roll = Бросает { $name }!
qwixx-prompt-no-hurry = Не спеши.
qwixx-prompt-roll-in =
    { $seconds ->
        [one] Кубики покатятся через { $seconds } секунду.
        [few] Кубики покатятся через { $seconds } секунды.
       *[many] Кубики покатятся через { $seconds } секунд.
    }
qwixx-prompt-about-to-roll = { $name } берёт кубики.
qwixx-prompt-rolling = Кубики катятся…
qwixx-prompt-white-for-all = Белые кубики — для всех.
qwixx-prompt-next = Дальше выбирает { $name }.
qwixx-prompt-hidden = Выбор скрыт, пока не выберут все.
qwixx-prompt-cross-two = Выбери яркую клетку или две.
qwixx-prompt-white-then-colour = Сначала белая сумма { $sum }, потом белый кубик + цветной.
qwixx-prompt-cross = Выбери яркую клетку.
qwixx-prompt-colour-only = { $sum } зачеркнуть негде, так что бери белый кубик + цветной.
qwixx-prompt-cross-white = Зачеркни { $sum } или пасуй.
qwixx-prompt-free-pass = Бросает { $name }, так что пас бесплатный.
qwixx-add-up-again = Не совсем. Сложи кубики ещё раз.
qwixx-white-first = Белая сумма идёт первой: { $colour } и { $white } несовместимы.
qwixx-prompt-add-up = Сложи кубики и зачеркни.
qwixx-prompt-add-up-roller = Сначала оба белых, потом белый кубик + цветной.
qwixx-prompt-add-up-white = Зачеркни сумму белых или пасуй без штрафа.
qwixx-prompt-add-up-more = Ещё клетка или «Готово».
qwixx-prompt-enter = Брось свои кубики.
qwixx-prompt-tap-or-type = Отметь, что выпало, или введи числа сверху вниз.
qwixx-prompt-choose-again = Ряд закрыт: выбери заново.
qwixx-prompt-colour-or-pass = Зачеркни сумму белого и цветного или пасуй.
qwixx-prompt-add-colour = Ещё яркая клетка или «Готово».
qwixx-prompt-colour-next = Твой выбор: { $boxes }. Дальше: белый кубик + цветной.
qwixx-prompt-add-white = Зачеркни ещё { $sum } или жми «Готово».
qwixx-prompt-confirm-or-take-back = «Готово» или «Стереть».
qwixx-prompt-picked = Твой выбор: { $boxes }.
qwixx-prompt-hint =
    { $kind ->
        [pass] Совет: пас
        [penalty] Совет: штраф
       *[cross] Совет: { $boxes }
    }
qwixx-prompt-confirm = Жми «Готово».
qwixx-prompt-nothing-fits = Хода нет: минус { $cost } очков.
qwixx-prompt-penalty = Бросок твой, а зачеркнуть нечего. Это штраф.
qwixx-prompt-no-colour = Цветные не подходят.
qwixx-prompt-white-stands = Белая сумма зачёркнута, так что штрафа нет.
qwixx-prompt-no-white = { $sum } зачеркнуть негде.
qwixx-prompt-pass-is-free = Пас ничего не стоит.
qwixx-prompt-pass-soon = Сейчас будет пас. Он ничего не стоит.
qwixx-prompt-waiting =
    { $count ->
        [0] Готово.
        [1] Ещё думает { $names }…
       *[other] Ждём { $count } игроков…
    }
qwixx-prompt-roller-choosing = Идёт выбор цветного крестика.
qwixx-prompt-stuck =
    { $count ->
        [1] { $names } не может ничего зачеркнуть.
       *[other] { $names } не могут ничего зачеркнуть.
    }
qwixx-prompt-stuck-penalty = { $name } остаётся без хода и теряет { $cost } очков.
qwixx-prompt-paused = Игра стоит, пока ты не продолжишь.
qwixx-prompt-over = Игра окончена.

## Qwixx: what a box would skip

qwixx-skips =
    { $count ->
        [0] { $subject }: без пропусков.
        [1] { $subject }: пропадёт { $numbers }.
       *[other] { $subject }: пропадут { $numbers }.
    }
qwixx-skips-many = { $subject }: теряешь { qwixx-box-count }.
qwixx-locks-and-skips =
    { $count ->
        [0] { $subject } закроет ряд без пропусков.
        [1] { $subject } закроет ряд, но пропадёт { $numbers }.
       *[other] { $subject } закроет ряд, но пропадут { $numbers }.
    }
qwixx-locks-and-skips-many = { $subject } закроет ряд, но ты теряешь { qwixx-box-count }.

## Qwixx: the other cards, and the rules

qwixx-rival-rolling = Бросает
qwixx-rival-choosing = Думает
qwixx-rival-done = Готово
qwixx-rival-crossed = Ход: { $boxes }
qwixx-rival-penalty = Ход: штраф
qwixx-rival-passed = Ход: пас
qwixx-penalties = Штрафы
qwixx-rule-white = Белую сумму могут взять все.
qwixx-rule-colour = Кто бросает, может взять ещё белый кубик плюс цветной.
qwixx-rule-order = Иди слева направо. Пропуск не вернуть.
qwixx-rule-penalty = Свой бросок без крестика — минус { $cost } очков.
qwixx-rule-end = Конец игры: два закрытых ряда или 4-й штраф.

## Qwixx: the open table

qwixx-open-round = Раунд { $round }
qwixx-open-turn = Ход { $turn }
qwixx-open-done = Готово
qwixx-open-next-roll = Дальше
qwixx-open-rolls-next = Бросит { $name }
qwixx-open-again = { $name }: новый выбор
qwixx-open-ends = Конец игры
qwixx-open-loses = Минус { $cost }: { $name }
qwixx-open-cross-or-lose = Крестик или −{ $cost }
qwixx-open-may-cross-sum = Можно взять { $sum }
qwixx-open-may-cross = Есть ход
qwixx-open-stuck = Хода нет
qwixx-open-stuck-penalty = Хода нет: −{ $cost }
qwixx-open-spoilt = Помешал замок
qwixx-open-choose-again = Выбери заново
qwixx-open-enlarge = Крупнее
qwixx-open-all-cards = Весь стол
qwixx-open-countdown = Начинает { $name }. Старт через { $seconds }…
qwixx-open-guide = Нажми на клетку, чтобы зачеркнуть, ещё раз — стереть.
qwixx-open-penalty-taken = { $name }: нет крестика, минус { $cost }. Случайно? Ход можно отменить.
qwixx-open-guide-again = Ряд закрыт, и { $name } заново выбирает цветной крестик.

## Qwixx: real dice

qwixx-entry-heading = { $name }, что выпало?
qwixx-entry-for-computer = { $name }: брось за меня
qwixx-entry-white = Белый кубик { $number }
qwixx-entry-die =
    { $colour ->
        [red] Красный кубик
        [yellow] Жёлтый кубик
        [green] Зелёный кубик
       *[blue] Синий кубик
    }
qwixx-entry-submit = Принять
qwixx-entry-correct = Исправить кубики
qwixx-entry-no-such-face = На кубике от 1 до 6, а не { $digit }.
qwixx-entry-too-many = Кубиков всего { $count }. Backspace сотрёт последний.
qwixx-entry-missing =
    { $count ->
        [one] Не хватает { $count } кубика.
       *[many] Не хватает { $count } кубиков.
    }

## Qwixx: the coach’s reasons

qwixx-advice-lock = { $subject } закрывает ряд, а замок — это ещё один крестик.
qwixx-advice-free = { $subject }: без пропусков.
qwixx-advice-cheap = { $subject }: теряешь всего { qwixx-box-count }.
qwixx-advice-beats-penalty = { $subject }: теряешь { qwixx-box-count }, но это лучше штрафа.
qwixx-advice-points = { $subject }: теряешь { qwixx-box-count }, но очки сейчас важнее.
qwixx-advice-nothing = Зачеркнуть нечего.
qwixx-advice-end-ahead = Четвёртый штраф завершит игру, пока эта карточка впереди.
qwixx-advice-worse-chances = Даже { $boxes } ухудшит шансы.
qwixx-advice-worse-than-penalty = Даже { $boxes } отнимет { qwixx-box-count }, а это хуже.
qwixx-advice-free-pass = Даже { $boxes } отнимет { qwixx-box-count }, а пас бесплатный.

## Qwixx: the review

qwixx-review-rolled = Бросает { $name }
qwixx-review-penalties =
    { $count ->
        [0] без штрафов
        [one] { $count } штраф
        [few] { $count } штрафа
       *[many] { $count } штрафов
    }
qwixx-review-score = Счёт { $score }
qwixx-review-final-card = { $name }: карточка в конце
qwixx-review-card-so-far = { $name }: карточка сейчас
qwixx-review-total-crosses = Крестики
qwixx-review-total-skipped = Пропуски
qwixx-review-total-locks = Замки
qwixx-review-chance = { $name }: шанс на победу
qwixx-review-expected = { $name }: ожидаемый счёт
qwixx-review-pending = Просматриваю ходы…
qwixx-review-overview =
    { $luck ->
        [good] { $name }: с кубиками везло. В игре, похоже, { qwixx-mistake-count }.
        [bad] { $name }: с кубиками не везло. В игре, похоже, { qwixx-mistake-count }.
       *[fair] { $name }: везло в меру. В игре, похоже, { qwixx-mistake-count }.
    }
qwixx-review-how = Нажми на важный момент или листай ходы стрелками.
qwixx-review-title =
    { $kind ->
        [pass] Пас
        [penalty] Штраф
       *[cross] { $subject }
    }
qwixx-review-timed-out = Время вышло, и ход сделали часы.
qwixx-review-forced = Зачеркнуть было нечего.
qwixx-review-best = Похоже, выбор не хуже других.
qwixx-review-roll =
    { $luck ->
        [good] Бросок был удачный.
        [bad] Бросок был неудачный.
       *[fair] Бросок был обычный.
    }
qwixx-review-better =
    { $kind ->
        [pass] Пожалуй, лучше пас.
        [penalty] Пожалуй, лучше штраф.
        [alone] Пожалуй, лучше только { $boxes }.
       *[cross] Пожалуй, лучше { $boxes }.
    }
qwixx-review-card = Карточка { $seat }
qwixx-review-choice =
    { $kind ->
        [pass] пас
        [penalty] штраф
       *[cross] { $boxes }
    }
qwixx-review-played =
    { $kind ->
        [pass] { $name }: пас
        [penalty] { $name }: штраф
       *[cross] { $name }: { $boxes }
    }
qwixx-review-advised =
    { $kind ->
        [pass] Выбор Фэй: пас
        [penalty] Выбор Фэй: штраф
       *[cross] Выбор Фэй: { $boxes }
    }
qwixx-review-agrees = Фэй согласна
qwixx-review-none-better = Лучшего не видно
qwixx-review-no-choice = Зачеркнуть было нечего
qwixx-review-thinking = Фэй думает
qwixx-review-one-moment = Минутку
qwixx-review-costs-penalty = Стоит { $cost } очков
qwixx-review-costs-nothing = Ни потерь, ни очков
qwixx-review-skips =
    { $count ->
        [0] Без пропусков
       *[other] Пропускает { qwixx-box-count }
    }
qwixx-review-locks =
    { $count ->
        [0] Закрывает ряд
       *[other] Закрывает ряд, теряя { qwixx-box-count }
    }
qwixx-why-end = Мой ход завершил бы игру, и момент для этого был хороший.
qwixx-why-play-on = Этот ход завершил игру, а стоило играть дальше.
qwixx-why-lock = Замок даёт лишний крестик, а последние крестики в ряду самые ценные.
qwixx-why-no-lock = Замок закрывает ряд и убирает его кубик, а для этого было рано.
qwixx-why-no-penalty =
    { $count ->
        [0] Штраф стоит { $cost } очков, а был крестик без пропусков.
       *[other] Штраф стоит { $cost } очков: здесь дешевле пропустить { qwixx-box-count }.
    }
qwixx-why-penalty = Пропустить { qwixx-box-count } в итоге дороже, чем штраф в { $cost } очков.
qwixx-why-fewer-crosses =
    { $count ->
        [1] Пропущенную клетку не вернуть, и здесь крестик не стоит даже одной.
       *[other] Пропуски не вернуть, а отдать { qwixx-box-count } за крестик слишком дорого.
    }
qwixx-why-more-crosses =
    { $count ->
        [0] Был ещё один крестик даром, а с каждым крестиком следующий в ряду ценнее.
       *[other] С каждым крестиком следующий в ряду ценнее, так что стоило отдать { qwixx-box-count }.
    }
qwixx-why-fewer-skips = Мой ход пропускает на { qwixx-box-count } меньше: больше останется на потом.
qwixx-why-long-row = В длинном ряду крестики ценнее: мой ход даёт +{ $gain } вместо +{ $count }.
qwixx-why-rare-numbers = Мой ход пропускает числа, которые выпадают реже: их не так жалко.
qwixx-why-later = Похоже, мой ход оставляет больше шансов для будущих бросков.
qwixx-review-turn = Ход { $number }
qwixx-moment-clock = Выбрали часы
qwixx-moment-lock = Закрыт ряд
qwixx-moment-penalty = Получен штраф
qwixx-moment-two-crosses = Два крестика
qwixx-moment-missed-lock = Упущен замок
qwixx-moment-early-lock = Ранний замок
qwixx-moment-missed-cross = Упущен крестик
qwixx-moment-skipped = Пропусков: { $count }
qwixx-moment-other-box = Был ход получше

## Qwixx: the guided game

qwixx-stop-guiding = Закончить урок
qwixx-lesson-title =
    { $lesson ->
        [welcome] Знакомься: Qwixx!
        [crosses] Бросок: два крестика
        [everybody] Играют все
        [order] Слева направо
        [long-rows] Длиннее — лучше
        [roller] Бросаешь — зачёркивай
        [odds] Шансы не равны
        [padlock] Замок
        [locking] Закрываем ряд
        [end] Конец игры
       *[done] Ты знаешь всё!
        [penalty] Штраф
        [nothing-fits] Хода нет
        [lock] Можно закрыть ряд!
        [pencilled] Пока начерно
        [free-pass] Пас бесплатный
        [last-penalty] Финал близко
        [last-lock] Финал близко
    }
qwixx-lesson =
    { $lesson ->
        [welcome] Большая карточка — твоя. Зачёркивай числа: чем больше крестиков в ряду, тем больше очков. Свой выбор я отмечу лампочкой. Жми «Бросок»!
        [crosses] Сначала можно зачеркнуть сумму белых кубиков в любом ряду. Потом — сумму белого и цветного, в его цвете. Нажми на яркую клетку.
        [everybody] Бросок не твой, но белую сумму может зачеркнуть каждый, в любом одном ряду. Цветные кубики — только для того, кто бросает.
        [order] По ряду можно идти только вправо. Пропущенную клетку не вернуть, поэтому прыгай понемногу: большой прыжок стоит дорого.
        [long-rows] Каждый крестик в ряду ценнее предыдущего. Три крестика дают 6 очков, шесть — 21, а девять — 45.
        [roller] На своём броске нужен хотя бы один крестик. Иначе будет штраф: минус 5 очков.
        [odds] На двух кубиках часто выпадают 6, 7 и 8, а 2 и 12 — редко. Пропустить двойку не жалко, а семёрку — очень.
        [padlock] Для последнего числа в ряду нужно пять крестиков. Замок сам их считает и откроется, когда их хватит.
        [locking] Последнее число закрывает ряд. Замок считается ещё одним крестиком. Этот ряд больше никому не доступен, а его кубик уходит.
        [end] Игра кончается, когда закрыты два ряда или кто-то получает четвёртый штраф. У кого больше очков, тот и побеждает.
       *[done] Вот и все правила. Я и дальше буду отмечать свой выбор. А хочешь играть без меня — нажми «Закончить урок».
        [penalty] Кто бросает, тот зачёркивает или теряет 5 очков. Иногда штраф — лучший выход, и сейчас как раз так. Нажми «Пас».
        [nothing-fits] Кубики не дают ни одной свободной клетки. Так бывает у всех, и на этот раз это ничего не стоит. Нажми «Пас».
        [lock] Зачеркни последнее число, и замок твой: это ещё один крестик. Ряд закроется для всех, а его кубик уйдёт из игры.
        [pencilled] Ещё ничего не решено. Клетки, которые пропадут, помечены чертой. Всё нравится — нажми «Готово», а нет — «Стереть».
        [free-pass] На чужом броске зачёркивать не обязательно. Эта белая сумма не стоит пропущенных клеток, так что я бы нажала «Пас».
        [last-penalty] У кого-то три штрафа, а четвёртый сразу завершит игру. Сбережённые клетки могут не пригодиться, так что бери очки, пока можно.
        [last-lock] Один ряд закрыт, а второй замок завершит игру. Сбережённые клетки могут не пригодиться, так что бери очки, пока можно.
    }

## Online: creating and joining

create-server = Наш сервер
create-server-who = У них в настройках тот же сервер.
create-server-about = Игра хранится на { $server }.
create-nearby = В этой сети
create-nearby-who = У вас один и тот же Wi-Fi.
create-nearby-about = Всё остаётся в твоей сети.
create-wrong-relay = В настройках неверный ретранслятор.
create-question = Где твои друзья?
create-anywhere = Где угодно
create-anywhere-who = В другом доме или в разных местах.
create-title = Создать игру
create-subtitle = Ты получишь код для друзей
join-token = Код
join-token-placeholder = Введи код
join-caption = Код или приглашение друга
join = Войти
join-title = Войти в игру
join-subtitle = Введи код или выбери игру
join-no-server = В этой сети. { $host } не отвечает
join-with-server = В этой сети и на { $host }
join-open-games = Открытые игры
join-earlier = Предыдущие
join-page = { $page } из { $pages }
join-more = Ещё игры
join-none-advice = Игра появится здесь сама, если хозяин сделает её открытой. Для закрытой игры попроси у друга код.
join-none = Открытых игр пока нет
join-untimed = Без часов
join-that = Войти: { $token }
join-seats = Занято { $taken } из { $seats }
join-nearby = В этой сети
connecting-join = Ищем игру { $token }…
connecting-anywhere = Ищем игру твоего друга…
connecting-rejoin = Возвращаемся в игру…
connecting-host = Открываем игру…
connecting-knocking = Ждём, когда { $host } тебя впустит…
connecting-knocking-about = Если ничего не происходит, попроси друга нажать «Впустить».
connecting-rejoin-about = Crisscross будет пробовать, пока ты ждёшь. Если отменишь, спросит снова при следующем запуске.
connecting-about = Это всего несколько секунд.
connecting-step-online = Связь
connecting-step-find = Поиск игры
connecting-step-knock = Стучим
connecting-step-sit = Садимся
online-wrong-server = В настройках неверный адрес сервера, поэтому играем только в этой сети.
online-seat-unkept = Играть можно, но если Crisscross закроется, вернуться не выйдет. { $why }
online-relay = Связаться помогает ретранслятор { $relay }.
online-options-on-server = Твои игры хранятся на { $server }.
online-options-given-relay = До закрытия Crisscross работает { $relay }.
online-options-own-relay = Игры «Где угодно» идут только через { $relay }.
online-options-about = Обычно здесь пусто. Если у клуба или семьи есть свой игровой сервер или ретранслятор для игр «Где угодно», все вводят его адрес сюда.
online-options-title = Сервер и связь
online-options-server = Адрес сервера
online-options-relay = Ретранслятор
online-options-emotes-about = Рожицы и звуки от других игроков.
online-options-emotes = Эмоции
online-options-you = Ты
online-options-none = Нет
online-public-relays = Связаться помогают общие ретрансляторы.
online-options-here = Твои игры хранятся на этом компьютере.
online-options-public-relays = Игры «Где угодно» идут через общие ретрансляторы.

## Online: the lobby

lobby-no-timer = Без часов
lobby-token-copied = Код скопирован: { $token }
lobby-invite-copied = Приглашение скопировано: { $invite }
lobby-listed-about = Игра видна среди открытых, войдёт любой.
lobby-private-about = Войти можно только по коду.
lobby-anywhere-guest = Новых гостей впускает хозяин.
lobby-anywhere-listed = В этой сети игра видна и среди открытых.
lobby-anywhere-private = В этой сети хватит кода { $token }.
lobby-private = По коду
lobby-listed = Для всех
lobby-who-can-join = Кто войдёт
lobby-token = Код этой игры
lobby-copy-token = Копировать
lobby-copy-invite = Приглашение
lobby-unreachable = Издалека к тебе сейчас не подключиться.
lobby-ready = Я в игре
lobby-title = Комната
lobby-alone = Скажи другу код и жди здесь.
lobby-press-ready = Всё устраивает? Нажми «Я в игре».
lobby-waiting-for-ready = Ждём готовности: { $names }.
lobby-waiting-for-start = Ждём, когда { $name } начнёт.
lobby-waiting-for-host = Ждём, когда хозяин начнёт.
lobby-seat-ready = В игре
lobby-seat-unready = Ещё нет
lobby-you-host = Твой стол
lobby-you = Ты
lobby-host = Хозяин
lobby-guest = Гость
lobby-your-tick = Твоя галочка
lobby-add-computer = + Компьютер
lobby-add-person = + Человек
lobby-watchers = Зрители
lobby-watchers-no = Нет
lobby-watchers-yes = Можно
lobby-watching = Ты смотришь. Игроки начнут, когда будут готовы.
lobby-watching-free = Ты смотришь. Хочешь сыграть? Есть свободное место.
lobby-free-seat = Свободно
lobby-seats = Места
lobby-game = Игра
lobby-timer = Часы
lobby-length = Формат
lobby-start-anyway = Всё же начать
lobby-change-board = Сменить поле
lobby-risk-title = Поле может не подойти
lobby-risk = У гостя другая программа. Она может показать другое поле, и тогда ждать придётся вечно. Выбери стороны до 7 и линию не длиннее короткой стороны.
lobby-computer-title = Кто займёт место?
lobby-risk-in-brief = У гостя может быть другое поле. Выбери стороны до 7 и линию не длиннее их.
lobby-risky = Программа гостя может не знать это поле.
lobby-press-start = Все готовы. Жми «Старт»!
lobby-waiting-for-return = Ждём, когда все вернутся.
knock-who = { $name } хочет войти
knock-about = Кто-то пришёл с твоим кодом. Впусти, если ждёшь этого гостя.
knock-turn-away = Отказать
knock-let-in = Впустить
knock-title = Тук-тук!

## Phones

phones-open = С телефонов
phones-title = { $game } с телефонов
phones-point = Наведи камеру телефона
phones-or-type = Или введи { $address }
phones-same-wifi = Нужен тот же Wi-Fi.
phones-anywhere = Ссылка работает везде.
phones-no-network = Адрес доступен лишь этому компьютеру.
phones-trouble = Не открывается?
phones-show-code = QR-код
phones-code-about = Игра откроется в браузере телефона, ставить ничего не нужно. Кто закроет страницу, вернётся на своё место в том же браузере.
phones-copy-link = Копировать
phones-link-copied = Ссылка { $link } скопирована. Вставь её в сообщение.
phones-advice-wifi = Подключи телефон к тому же Wi-Fi, что и компьютер, и выключи VPN.
phones-advice-guest = В гостевом Wi-Fi и в отелях устройства часто не видят друг друга. Выбери основную сеть или раздай Wi-Fi с телефона.
phones-advice-firewall = Если компьютер спросит про брандмауэр, дай Crisscross доступ. В Windows сделай сеть частной.
phones-advice-address = У компьютера бывает несколько адресов. Выбери другой и наведи камеру снова.
phones-address-count = Адрес { $number } из { $count }
phones-next-address = Другой адрес
phones-ready-count = Готовы: { $ready } из { $count }
phones-too-few = Для игры нужны хотя бы двое.
phones-scan = Сканируй и садись
phones-play-here = Играть здесь
phones-add-rival = + Соперник
phones-seat-here = За компьютером
phones-seat-phone = С телефона
phones-seat-asleep = Телефон спит
phones-seat-elsewhere = С другого компьютера

## Resigning, draws and taking back

resign = Сдаться
resign-title = Сдать партию?
resign-title-who = Кто сдаётся?
resign-who = Сдаётся { $name }
resign-loses = Партия сразу закончится поражением.
resign-plays-on = Остальные играют дальше, а карточку берёт компьютер.
resign-cancel = Играть
ask-draw = Предложить ничью
ask-take-back = Ход назад
ask-take-back-menu = Просить ход назад
ask-title =
    { $kind ->
        [draw] { $name } предлагает ничью
       *[takeback] { $name } просит вернуть ход
    }
ask-about =
    { $kind ->
        [draw] Если согласишься, раунд закончится без победителя.
       *[takeback] Если все согласны, игра вернётся к тому ходу с пометкой «С помощью».
    }
ask-waiting = Ждём ответа…
ask-withdraw = Не надо
ask-refuse = Нет
ask-accept = Да

## Online: in a room

room-leave = Уйти
room-unkept = { $why } Если закроешь сейчас, покинешь игру насовсем.
room-stay = Остаться
room-remove-body = { $name } больше не сможет войти в эту игру.
room-remove-title = Убрать игрока?
room-left-title = Соперника нет
room-left-open = { $name } покидает игру. По тому же коду может войти кто-то другой.
room-see-table = К столу
room-left-plays-on = { $name } покидает игру. Доиграет компьютер.
room-host-offline = Нет связи с компьютером хозяина. Возможно, он спит или у тебя пропала сеть. Игра продолжится сама, как только связь вернётся.
room-offline = Связь пропала. Проверь сеть. Crisscross пробует снова и вернёт тебя на твоё место.
room-later = Отложить
room-wait-on = Ждать
room-overdue-title = Соперника всё нет
room-overdue = { $name } давно не на связи. Можно взять победу сейчас или подождать и взять её позже.
room-leave-seat = Ты потеряешь место насовсем.
room-leave-host = Это твой стол, поэтому игра закроется для всех.
room-leave-over = Остальные узнают о твоём уходе.
room-leave-stand-in = За тебя доиграет компьютер, и вернуться будет нельзя.
room-leave-loss = Партия не окончена, так что победит соперник.
room-exit-title = Покинуть игру насовсем?
room-exit = { $cost } Чтобы вернуться в другой раз, отложи партию.
room-leave-title = Покинуть игру?
room-you-win = Победа твоя! { $why }
room-closed = Игра закрыта
room-reconnecting = Ищем связь…
room-waiting-for-host = { $name } не на связи…
room-is-waiting = { $name } ждёт
room-token = Игра по сети { $token }
room-watched =
    { $count ->
        [one] Игра по сети { $token } · { $count } зритель
        [few] Игра по сети { $token } · { $count } зрителя
       *[many] Игра по сети { $token } · { $count } зрителей
    }
room-watching = Ты смотришь игру
room-only-shows = Этот компьютер только показывает игру.
room-asleep = { $name }, мы ждём. Разбуди телефон!
room-seat-resigned = Сдаётся
room-computer-plays = Отдать компьютеру
room-stop-waiting = Не ждать
room-remove-in-game = { $name } теряет место. Раунд закончится и не пойдёт в счёт.
room-remove-phone = { $name } теряет место, но может снова войти по QR-коду.
room-change-game = Сменить игру
room-to-lobby = В комнату
room-away = { $name } не на связи. Ждём.
room-claim = Взять победу
room-away-stand-in = { $name } не на связи. Через { $left } на замену выйдет компьютер.
room-stand-in = Заменить
room-away-kept = { $name } не на связи. Держим место ещё { $left }.
room-moves-lost = Компьютер, где хранится игра, потерял последние ходы. Результаты в силе.
room-result-unsaved = Компьютер, где хранится игра, не сохранил результат. Здесь он засчитан.
room-left = { $name } уходит.
room-left-stand-in = { $name } уходит. Доиграет компьютер.
room-now-host = Теперь это твой стол.
room-game-changed = Условия игры изменились. Посмотри и снова нажми «Я в игре».
room-back-in-lobby = Хозяин возвращает всех в комнату.
room-seat-stand-in = Замена
room-seat-left = Вне игры
away = Не в сети
emote = Эмоция
emotes-keys = Или жми 1–6.
emotes-too-many = Сколько эмоций! Подожди немного.
emotes-mute = Без эмоций
emotes-mute-about = Скрывает рожицы и звуки от других игроков.
emotes-title = Выбери эмоцию
emote-hello = Привет
emote-laugh = Ха-ха
emote-wow = Ого
emote-think = Хм
emote-oops = Ой
emote-well-played = Браво
emote-love = Обожаю
emote-cool = Круто
emote-party = Ура
emote-sleepy = Хр-р

## Titles, numbers and dates

title =
    { $title ->
       *[newcomer] Новичок
        [peacemaker] Голубь мира
        [unbeaten] Без поражений
        [pluckyunderdog] Храброе сердце
        [keenapprentice] Юное дарование
        [keenroller] Лёгкая рука
        [risingchallenger] Восходящая звезда
        [rowrunner] Гроза рядов
        [worthyrival] Крепкий орешек
        [cornertactician] Гроза углов
        [dicetactician] Знаток кубиков
        [linewizard] Маг линий
        [lockwizard] Золотой ключик
        [tablechampion] Гордость стола
        [livinglegend] Живая легенда
    }
variant =
    { $variant ->
        [threebythree] 3 × 3
        [fourinarow] { tictactoe-preset-four }
        [fiveinarow] { tictactoe-preset-five }
        [ultimate] { tictactoe-preset-ultimate }
       *[otherboard] Другие поля
        [classicsheet] { qwixx-sheet-classic }
        [mixedcolours] { qwixx-sheet-mixed-colours }
        [mixednumbers] { qwixx-sheet-mixed-numbers }
        [bonussheet] { qwixx-sheet-bonus }
    }
number-decimal = { $whole },{ $fraction }
number-thousands = { $thousands }{ " " }{ $rest }
date = { $day } { $month } { $year }
date-month =
    { $month ->
        [1] янв
        [2] фев
        [3] мар
        [4] апр
        [5] мая
        [6] июн
        [7] июл
        [8] авг
        [9] сен
        [10] окт
        [11] ноя
        [12] дек
       *[other] ?
    }

## The badge

badge-stats = Твои успехи
badge-news = Новое
badge-ratio = поб./пор.
badge-tally = { $won } поб. · { $lost } пор.
badge-change-player = Сменить игрока
badge-new-level = Уровень { $level }!
badge-new-trophy = { $trophy }!
badge-new-trophies =
    { $count ->
        [one] { $count } новая награда!
        [few] { $count } новые награды!
       *[many] { $count } новых наград!
    }

## Player stats

stats-leaderboard = Рейтинг
stats-past-games = История
stats-title = Статистика
stats-overview = Обзор
stats-rivals = Дуэли
stats-trophies = Награды
stats-games = Игры
stats-profile = Профиль
stats-computer = Компьютер, { $level } · { $title }
stats-guest = Игрок из сети
stats-deleted = Профиль удалён
stats-level-short = Ур. { $level }
stats-tally-empty = Игр пока нет
stats-tally = { $won } поб. · { $drawn } нич. · { $lost } пор.
stats-page = Стр. { $page } из { $pages }
stats-previous-page = Страница назад
stats-next-page = Страница вперёд
stats-jump-back = −{ $size }
stats-jump-on = +{ $size }
stats-games-so-far =
    { $count ->
        [one] Всего { $number } партия
        [few] Всего { $number } партии
       *[many] Всего { $number } партий
    }

## Stats: the leaderboard

stats-level = Уровень
stats-won = Победы
stats-drawn = Ничьи
stats-lost = Пораж.
stats-ratio = Поб./пор.
stats-best-score = Топ Qwixx
stats-rank-wins = Победы
stats-rank-ratio = Баланс
stats-rank-score = Qwixx
stats-who = Кто играет?
stats-rank-by = Порядок
stats-period = Период
stats-all-time = Всё время
stats-this-month = Этот месяц
stats-show = Кто
stats-family = Семья
stats-with-computers = И компьютеры
stats-sheet = Бланк
stats-no-players = Пока никого. Сыграй партию, и первое место твоё.
stats-player-row = Игрок: { $name }
stats-computer-row = Компьютер: { $name }

## Stats: past games

stats-no-games = Партий пока нет. Доиграй одну, и я сохраню её здесь.
stats-game-row = Партия { $number }
stats-games-note = Выбери партию, чтобы пересмотреть.
stats-game-won = Победа
stats-game-lost = Пораж.
stats-game-drawn = Ничья
stats-game-aided = С помощью
stats-game-online = По сети
stats-game-real-dice = Свои кубики
stats-result-alone = { $name }: соло
stats-result-draw = Ничья
stats-result-walkover = Тех. победа: { $name }
stats-result-win = Победа: { $name }
stats-result-tie = Ничья: { $names }

## Stats: the overview

chart-no-results = График начнётся с первой партии.
chart-no-scores = График начнётся с первой партии на этом бланке.
chart-results = Итоги партий
chart-scores = Очки в Qwixx
chart-lost = Поражения
chart-won = Победы
chart-each-score = Очки за партию
stats-streak = Подряд
stats-best-streak = Макс. подряд
stats-level-number = Уровень { $level }
stats-no-story = Каждому герою нужна легенда. Напиши её на вкладке «Профиль».
stats-play-as = Это я
stats-average = Среднее
stats-best = Рекорд
stats-records = Рекорды
stats-records-note = Партии с пометкой «С помощью» не идут в рекорд и среднее.
stats-sheet-games =
    { $count ->
        [0] Игр пока нет
        [one] { $number } игра · { $won } поб.
        [few] { $number } игры · { $won } поб.
       *[many] { $number } игр · { $won } поб.
    }
stats-online = Игры по сети
chart-averages =
    { $count ->
        [one] Среднее примерно за { $number } партию
        [few] Среднее примерно за { $number } партии
       *[many] Среднее примерно за { $number } партий
    }

## Stats: rivals

stats-no-rivals = Соперников пока нет. С кого начнём?
stats-against = Соперник
stats-head-to-head = Личный счёт
stats-rivals-note = В Qwixx обойти кого-то по очкам — это победа над этим игроком.
stats-ahead = Ведёт { $won } – { $lost }
stats-behind = Позади { $won } – { $lost }
stats-even = Ничья { $won } – { $lost }

## Stats: trophies

stats-reward-hat = Шляпа
stats-reward-emote = Эмоция
stats-trophies-won = Есть { $won } из { $all }
stats-trophies-note = За игру с компьютером нет наград, если были помощь или свои кубики.
stats-trophy-new = Новая!
stats-trophy-won = Есть
trophy-off-the-mark = С почином
trophy-off-the-mark-task = Выиграй партию.
trophy-hat-trick = Хет-трик
trophy-hat-trick-task = Выиграй три партии подряд.
trophy-on-fire = В ударе
trophy-on-fire-task = Выиграй семь партий подряд.
trophy-regular = Как у себя дома
trophy-regular-task = Сыграй 50 партий.
trophy-good-company = Душа компании
trophy-good-company-task = Сыграй с четырьмя разными людьми.
trophy-pen-pal = На связи
trophy-pen-pal-task = Сыграй партию с другом по сети.
trophy-ladder-climber = Всё выше
trophy-ladder-climber-task = Обыграй компьютер на пяти уровнях.
trophy-turnaround = Волевая победа
trophy-turnaround-task = Возьми серию, проиграв первый раунд.
trophy-fork = Вилка к обеду
trophy-fork-task = Победи, создав две угрозы сразу.
trophy-two-birds = Два зайца
trophy-two-birds-task = Собери две линии одним ходом.
trophy-goalkeeper = Вратарь
trophy-goalkeeper-task = Отбей три угрозы и победи.
trophy-last-word = Под занавес
trophy-last-word-task = Победи, заняв последнюю клетку.
trophy-outsider = Хата с краю
trophy-outsider-task = Победи на 3 × 3, отдав сопернику центр.
trophy-big-picture = С размахом
trophy-big-picture-task = Собери пять в ряд на поле от 13 × 13.
trophy-all-rounder = На все руки
trophy-all-rounder-task = Победи по всем шести правилам.
trophy-nanas-equal = Под стать бабуле
trophy-nanas-equal-task = Не проиграй Гению в крестики-нолики.
trophy-locksmith = На два замка
trophy-locksmith-task = Закрой два ряда за партию в Qwixx.
trophy-spotless = Без помарок
trophy-spotless-task = Выиграй в Qwixx без штрафов.
trophy-rainbow = Радуга
trophy-rainbow-task = Поставь по шесть крестиков во все ряды.
trophy-century = Сотня
trophy-century-task = Набери 100 очков в Qwixx.
trophy-photo-finish = Фотофиниш
trophy-photo-finish-task = Выиграй в Qwixx с отрывом в 1–2 очка.
trophy-dark-horse = Тёмная лошадка
trophy-dark-horse-task = Отыграй в Qwixx 15 очков и победи.
trophy-collector = Коллекция
trophy-collector-task = Сыграй в Qwixx на всех четырёх бланках.
trophy-out-knitted = Ловко связано
trophy-out-knitted-task = Обыграй Гения в Qwixx.

## Stats: changing a profile

hat =
    { $hat ->
        [party] Колпачок
        [top] Цилиндр
        [crown] Корона
        [wizard] Шляпа мага
        [viking] Шлем викинга
        [flowers] Венок
        [cowboy] Шляпа ковбоя
       *[bobble] Шапочка
    }
profile-name-taken = Имя { $name } уже занято.
profile-story-placeholder = Жили-были…
profile-name-field = Имя в профиле
profile-story-field = Легенда
profile-idea = Удиви меня
profile-delete = Удалить
profile-save = Готово
profile-name = Имя
profile-story = Легенда
profile-chibi = Портрет
profile-hat = Шляпа
profile-chibi-number = Портрет { $number }
profile-no-hat = Без шляпы
profile-hat-task = { $hat }: { $task }
profile-hats-note = Шляпы дают за награды. Нажми на закрытую и узнай, за что.
profile-keep = Оставить
profile-delete-confirm = Да, удалить
profile-delete-warning = { $name } навсегда потеряет статистику, уровень, награды и шляпы. У соперников общие партии останутся в зачёте.
profile-delete-title = Удалить профиль?

## Back stories

story =
    { $level ->
        [idiot] Бо зашёл одолжить кастрюлю, надел её, чтобы освободить руки, и сел не за тот стол. До сих пор ждёт, когда подадут суп.
        [easy] Пип посадила крестик в горшок: вдруг вырастет? Выросло почему-то на макушке. Ей почти пять, и с каждым днём она играет лучше.
        [medium] Тридцать лет Марло пёк булочки с крестиком и бублики ноликом. Как-то утром разложил всё это рядами — и хлеб сгорел.
        [hard] Капитан Вера раскопала все крестики на всех картах семи морей. А когда они кончились, сошла на берег ставить свои.
        [impossible] Болта собрали сортировать пуговицы, и к обеду он управился. С тех пор изучает игры и был бы идеален, да один винтик шалит.
       *[mastermind] Бабуля Макс разгадывала шифры, хоть и уверяет, что это были схемы вязания. Она научила играть остальных, но не всему, что знает.
    }
story-ideas =
    Родом из семьи кубиков, поэтому с кровати не встаёт, а скатывается.
    Однажды нолик вышел идеально круглым. Повторить пока не удаётся.
    Приходит ради печенья, остаётся ради реванша.
    Раньше — укрощение драконов. Теперь хочется чего-нибудь поопаснее.
    Тренируется на запотевших окнах, вафлях и чужих рубашках в клетку.
    Может поставить крест на чём угодно, кроме мечты.
    Тайный агент. Всё это прикрытие, так что ведите себя естественно.
    Гроза последней парты: ни одного поражения с первого класса.

## Chibis

companion-cat = Кот Мисо
companion-dragon = Дракон Эмбер
companion-fairy = Фея Фэй
companion-fox = Лис Расти
companion-penguin = Пингвин Вадлс
companion-name =
    { $companion ->
       *[fairy] Фэй
        [cat] Мисо
        [fox] Расти
        [dragon] Эмбер
        [penguin] Вадлс
    }
chibi-poke = { $name }: пощекотать

chibi-fairy =
    { $occasion ->
        [greeting]
            Привет! Поиграем?
            Я захватила блёстки!
        [thinking]
            Подумай, я подожду.
            Палочка так и звенит…
            Ты что-нибудь придумаешь!
        [pleased]
            Ах, волшебно!
            Блестящий ход!
        [oops]
            Ой-ой-ой!
            И феи ошибаются.
        [won]
            У тебя получилось!
            И без всякого волшебства!
        [lost]
            В другой раз выйдет, я знаю.
            Крылышки поникли…
        [drew]
            Полное равновесие!
            Каждому по полжелания!
       *[poked]
            Хи-хи, щекотно!
            Осторожно, крылышки!
            По одному желанию!
            Теперь ты в блёстках!
    }
chibi-cat =
    { $occasion ->
        [greeting]
            Мяу. Можешь начинать.
            А тут местечко тёплое?
        [thinking]
            Разбуди, когда решишь…
            Может, вздремнуть?
            Затаись… и прыгай!
        [pleased]
            Мур-р-дрый ход!
            Остро, как коготок!
        [oops]
            Я ничего не видел.
            Скажи, что так и надо.
        [won]
            Вот и коту масленица!
            Моя школа.
        [lost]
            У нас ещё восемь жизней.
            Если что, я в коробке…
        [drew]
            Ничья? Значит, моя!
            Пора намывать ушки.
       *[poked]
            Мр-р?
            За ушком, пожалуйста.
            Мур-р-р…
            Только не хвост!
    }
chibi-fox =
    { $occasion ->
        [greeting]
            Тсс! У меня есть план.
            Сейчас всех перехитрим!
        [thinking]
            Ищи ход похитрее.
            Чую ловушку…
            А как пошёл бы лис?
        [pleased]
            Ох, как хитро!
            Такого никто не ждал!
        [oops]
            Это часть плана.
            Заметаем следы!
        [won]
            Обвели вокруг хвоста!
            Всё как мы задумали!
        [lost]
            Уползаю в нору…
            Зелен виноград…
        [drew]
            Два лиса, один колобок.
            Хитрость на хитрость.
       *[poked]
            Тяв!
            Это не я!
            Руки прочь от хвоста!
            Ой, меня нашли!
    }
chibi-dragon =
    { $occasion ->
        [greeting]
            Р-р-р! Это значит «привет».
            Я так и горю!
        [thinking]
            Может, поджарить поле?
            Аж пар из ушей…
            Я постерегу сокровища.
        [pleased]
            Огонь!
            С огоньком играешь!
        [oops]
            Ой, чуть подпалили.
            Это я икнул.
        [won]
            Золото — в пещеру!
            Слушайте наш рык!
        [lost]
            Мой огонёк погас…
            Один дымок остался…
        [drew]
            Поделим сокровища.
            Ни жарко ни холодно!
       *[poked]
            Р-р-рау!
            Осторожно, чихну!
            Я вообще-то грозный.
            Ик! Извини. Искры.
    }
chibi-penguin =
    { $occasion ->
        [greeting]
            Лёд тронулся!
            Я по такому случаю во фраке.
        [thinking]
            Сохраняй хладнокровие.
            А рыбку скоро дадут?
            Не спеши, я прохлаждаюсь.
        [pleased]
            Свежо!
            Как по льду!
        [oops]
            Тут скользко!
            Шлёп! Встаём!
        [won]
            Ласты вверх!
            Всем по рыбке!
        [lost]
            Прямо мороз по перьям…
            Лёд был тонковат…
        [drew]
            Счёт заморожен!
            Давай лучше греться.
       *[poked]
            Га!
            Не толкай, упаду!
            Это была рыбка?
            Какой тёплый палец!
    }
chibi-bo =
    { $occasion ->
        [greeting]
            Это здесь дают суп?
            Я в парадной кастрюле!
        [thinking]
            А… а… а…
            А я за кого играю?
            Эники-беники, э-э…
        [pleased]
            Апчхи! Вот сюда.
            Какая красивая клеточка!
        [oops]
            А это плохо, да?
            Кастрюля сползла.
        [won]
            Я выиграл? А как?
            А ложку дадут?
        [lost]
            Ура! Ой. Не ура?
            Второе место! Мой рекорд!
        [drew]
            Мы все выиграли?
            Как, уже всё?
       *[poked]
            Дзынь!
            Кто там?
            Тут у меня эхо.
            Апчхи!
    }
chibi-pip =
    { $occasion ->
        [greeting]
            Я уже знаю правила!
            Можно я? Можно я?
        [thinking]
            Так, стой, стой…
            Я считаю!
            А сейчас я хожу?
        [pleased]
            Это я сама!
            Смотри, смотри!
        [oops]
            Ой-ёй!
            Чур, не считается!
        [won]
            Ура! Бабуле расскажу!
            Я даже подросла!
        [lost]
            Ещё! Ещё!
            Мой листик вянет…
        [drew]
            Мы как близняшки!
            Надо делиться.
       *[poked]
            Хи-хи!
            Мне почти пять!
            Не рви листик!
            А я тебя — бип!
    }
chibi-marlo =
    { $occasion ->
        [greeting]
            С пылу с жару!
            Надеваем фартуки!
        [thinking]
            Пусть тесто подойдёт…
            Щепотку сюда…
            Где мой рецепт?
        [pleased]
            Как по маслу!
            В самый раз пропеклось!
        [oops]
            Подгорело!
            Первый блин комом.
        [won]
            Вишенка на торте!
            Всем по бублику!
        [lost]
            Вот такие пироги. Ещё?
            Мне — дырка от бублика…
        [drew]
            Каравай пополам.
            Ровно подрумянилось!
       *[poked]
            Осторожно, мука!
            Я тебе не тесто!
            Чуешь? Корица.
            Хо-хо, я тёртый калач!
    }
chibi-vera =
    { $occasion ->
        [greeting]
            Свистать всех наверх!
            На абордаж!
        [thinking]
            Сверюсь с картой…
            Ветер меняется…
            Так держать.
        [pleased]
            Здесь и копаем!
            Залп с правого борта!
        [oops]
            Тысяча ракушек!
            Полундра, течь!
        [won]
            Сокровище моё!
            Йо-хо-хо!
        [lost]
            Иду ко дну, разрази гром!
            Беру тебя в команду.
        [drew]
            Перемирие. Пока что.
            Полный штиль.
       *[poked]
            Карамба!
            Бунт на корабле!
            Не трожь шляпу!
            За борт захотелось?
    }
chibi-bolt =
    { $occasion ->
        [greeting]
            Приветствую, человек.
            Загружаю победу.
        [thinking]
            Вычисляю…
            Бип. Буп. Бип.
            Считаю до триллиона.
        [pleased]
            Согласно расчётам.
            Оптимально.
        [oops]
            Ошибка. Ошибка.
            Это всё винтик.
        [won]
            Победа подтверждена.
            Запускаю танец радости.
        [lost]
            Не сходится…
            У кого есть отвёртка?
        [drew]
            Результат приемлем.
            Мы равны. Странно.
       *[poked]
            Это не кнопка.
            Обнаружена щекотка.
            Винтик не трогать.
            Перезагрузка. Шутка.
    }
chibi-nana-max =
    { $occasion ->
        [greeting]
            Садись, золотце.
            Я уже чайник поставила.
        [thinking]
            Лицевая, две изнаночных…
            Так, на чём я остановилась?
            Помню-помню такое.
        [pleased]
            Вот так, солнышко.
            Петелька к петельке.
        [oops]
            Петлю упустила.
            Ах ты, батюшки.
        [won]
            Вот и связано, золотце.
            Возьми пирожок.
        [lost]
            Ну надо же!
            Как я тобой горжусь!
        [drew]
            Славно сыграно, солнышко.
            Как две варежки.
       *[poked]
            Осторожно, спицы!
            Кушать хочешь?
            Ох, руки-то ледяные!
            А шарф где?
    }
chibi-auburn =
    { $occasion ->
        [greeting]
            Можно начинать!
        [thinking]
            Дай-ка подумать…
        [pleased]
            То, что надо!
        [oops]
            Вот досада!
        [won]
            Да! Получилось!
            Вот это игра!
        [lost]
            Ещё бы чуть-чуть…
            Отличная партия!
        [drew]
            Ноздря в ноздрю!
       *[poked]
            Эй, это же я!
            Не сбивай меня!
            Нравится моя заколка?
    }
chibi-cap =
    { $occasion ->
        [greeting]
            Погнали!
        [thinking]
            Беру тайм-аут…
        [pleased]
            В яблочко!
        [oops]
            Мимо!
        [won]
            Го-о-ол!
            Прямо в девятку!
        [lost]
            Реванш!
            Штанга…
        [drew]
            Дополнительное время?
       *[poked]
            Кепку не трогай!
            Теперь ты водишь!
            Дай пять!
    }
chibi-plaits =
    { $occasion ->
        [greeting]
            Будет весело!
        [thinking]
            Ух, задачка…
        [pleased]
            Та-дам!
        [oops]
            Упс!
        [won]
            Гип-гип, ура!
            Сейчас колесом пройдусь!
        [lost]
            Ну во-от…
            Давай до двух побед?
        [drew]
            Победила дружба!
       *[poked]
            За косички не дёргать!
            Щекотно же!
            Ку-ку!
    }
chibi-headphones =
    { $occasion ->
        [greeting]
            Сделай погромче!
        [thinking]
            Ловлю ритм…
        [pleased]
            Как по нотам!
        [oops]
            Фальшивая нота.
        [won]
            Это хит!
            На бис!
        [lost]
            Включаю грустный блюз…
            Поставим на повтор?
        [drew]
            В унисон!
       *[poked]
            А? Что говоришь?
            Сейчас будет припев!
            Ба-дум-тсс!
    }
chibi-ponytail =
    { $occasion ->
        [greeting]
            Ну что, начнём?
        [thinking]
            Что же выбрать…
        [pleased]
            Вот и славно.
        [oops]
            Ничего страшного.
        [won]
            Есть ещё порох!
            Чудесная партия!
        [lost]
            Заслуженно.
            Следующая — моя.
        [drew]
            Всё по-честному.
       *[poked]
            Да? Чем помочь?
            Осторожно, мой чай!
            Шарф — моя работа!
    }
chibi-bow-tie =
    { $occasion ->
        [greeting]
            Моё почтение.
        [thinking]
            Вот в наше время…
        [pleased]
            Превосходно!
        [oops]
            Ах, незадача!
        [won]
            Старый конь не подведёт!
            Великолепно!
        [lost]
            Браво, браво.
            Надо подтянуть тактику.
        [drew]
            Почётная ничья.
       *[poked]
            Я не сплю, я моргаю.
            Бабочка не съехала?
            Позвольте!
    }
chibi-waves =
    { $occasion ->
        [greeting]
            Так, убрали телефоны!
        [thinking]
            Дайте минутку…
        [pleased]
            О, очень кстати.
        [oops]
            Ох, ёлки!
        [won]
            Чур, посуду мою не я!
            И это вполсилы.
        [lost]
            Кто тебя так научил?
            Так и быть. Один разок.
        [drew]
            И никому не обидно.
       *[poked]
            Можно пять минут покоя?
            А руки мытые?
            Да, зайка?
    }
chibi-hoodie =
    { $occasion ->
        [greeting]
            Ладно. Одну партию.
        [thinking]
            Загрузка…
        [pleased]
            Изи.
        [oops]
            Это лаги.
        [won]
            Ну, норм сыграли.
            Ладно, было весело.
        [lost]
            Это была разминка.
            Ну и ладно. Ещё?
        [drew]
            Пф. Ничья.
       *[poked]
            Серьёзно?
            Причёску не трогай.
            Есть что поесть?
    }
chibi-streak =
    { $occasion ->
        [greeting]
            Окей, поехали.
        [thinking]
            Стоп, стоп, стоп…
        [pleased]
            Легендарно.
        [oops]
            Никто не видел.
        [won]
            Скорее, фоткайте!
            Всем расскажу.
        [lost]
            Так нечестно.
            Ладно, респект.
        [drew]
            Один в один!
       *[poked]
            Эм, что это было?
            Да, это мой цвет.
            Ну не позорь меня.
    }
chibi-beard =
    { $occasion ->
        [greeting]
            Ну, кто готов?
        [thinking]
            Семь раз отмерь…
        [pleased]
            Как по учебнику.
        [oops]
            Так и было задумано.
        [won]
            Время победного танца!
            Повесим на холодильник!
        [lost]
            Научили на свою голову.
            Жму руку!
        [drew]
            По рукам?
       *[poked]
            Осторожно, борода!
            Кто свет не выключил?
            Ох, спина!
    }
chibi-silver-curls =
    { $occasion ->
        [greeting]
            Подвиньтесь, мои хорошие.
        [thinking]
            Не торопи, душа моя…
        [pleased]
            Вот и ладушки!
        [oops]
            Ох, матушки!
        [won]
            Голова-то ещё варит!
            Всем по куску пирога!
        [lost]
            Ай да умница!
            Иди сюда, обниму.
        [drew]
            Два сапога пара.
       *[poked]
            Как же ты растёшь!
            Я только с укладки!
            Ириску хочешь?
    }
chibi-glasses =
    { $occasion ->
        [greeting]
            Правила прочитаны дважды.
        [thinking]
            Тут нужна таблица…
        [pleased]
            Всё идёт по плану.
        [oops]
            Не те очки.
        [won]
            У меня всегда больше очков!
            Автографы потом.
        [lost]
            Требую пересчёта.
            Пойду-ка я в гараж.
        [drew]
            Ничья? А чья же?
       *[poked]
            Анекдот хочешь?
            Ну вот, пятно на очках.
            Этот свитер — классика.
    }

## Opening and saving

file-manual-name = Справка Crisscross
file-saved = Сохранено как «{ $file }».
file-unread = Не удалось открыть «{ $file }». { $why }
file-exists = Файл «{ $file }» уже есть. Смени имя или замени файл.
file-unwritten = Не удалось сохранить «{ $file }». { $why }
file-online = Игру по сети можно сохранить, когда она закончится. До тех пор она хранится сама.
file-no-game-yet = Сохранять пока нечего.
file-no-game = Сохранять нечего.
file-name = Имя файла
file-name-body = Введи папку и имя файла.
file-replace = Заменить
export-title = В каком виде?
export-body = «Копировать» берёт только ходы, чтобы вставить их куда угодно. Текст нужен для Crisscross, а большинство программ для игры «пять в ряд» открывают SGF. У Piskvork свои файлы.
export-text = Текст
export-copy = Копировать
export-copied = Ходы скопированы.
export-sgf = SGF
export-psq = Piskvork
save-as = Сохранить
disk-not-found = Такого файла или папки нет.
disk-not-allowed = У Crisscross нет доступа к этому месту.
disk-read-only = Диск только для чтения.
disk-full = На диске нет места.
disk-not-a-file = Это не имя файла.
disk-other = Система сообщает: { $error }.

## File dialogs

file-open-heading = Открыть партию
file-save-heading = Сохранить партию
file-export-heading = Экспорт партии в текст
file-manual-heading = Сохранить копию справки
file-sgf-heading = Экспорт партии в SGF
file-psq-heading = Экспорт партии для Piskvork
file-open-verb = Открыть
file-save-verb = Сохранить
file-export-verb = Экспорт

## Slips in typing

name-empty = Имя не может быть пустым.
name-too-long =
    { $most ->
        [one] В имени не больше { $most } буквы.
       *[many] В имени не больше { $most } букв.
    }
net-token-malformed = В коде 6 латинских букв и цифр или 17 в четырёх группах.
net-token-mistyped = В коде опечатка. Проверь каждую букву и цифру.
net-address-malformed = Адрес выглядит так: wss://games.example.org или 192.168.1.20:7447.
net-relay-malformed = Адрес ретранслятора выглядит так: https://relay.example.org.
net-relay-in-options = В настройках неверный ретранслятор. { $why }

## Online failures

net-not-found = Игра с таким кодом не найдена. Проверь код. Вы точно в одной сети? Или пусть друг нажмёт «Приглашение», а ты вставь текст сюда. Другу из другого дома нужно создать игру «Где угодно».
net-nobody-home = Игры с таким кодом сейчас нет. Спроси друга, открыта ли ещё комната. Если в настройках задан ретранслятор, он должен совпадать.
net-no-internet = Нет доступа к интернету. Проверь связь. Если она есть, попробуй позже или обнови Crisscross. В этой сети играть можно.
net-no-relay = Ретранслятор { $host } недоступен. Проверь связь и его адрес. В этой сети играть можно.
net-host-out-of-reach = Связь с другом оборвалась. Проверь, открыта ли игра, и попробуй снова.
net-turned-away = Тебя не впустили. Скажи хозяину, что это ты, и попробуй снова.
net-unanswered = Хозяин не отвечает. Попроси взглянуть на экран и попробуй снова.
net-anywhere-not-built = В этой копии Crisscross нет игры «Где угодно». В этой сети играть можно.
net-tls-not-built = Эта копия Crisscross не знает wss://. Нужен адрес ws:// или полная копия.
net-unreachable = { $host } не отвечает. Проверь адрес и связь. Игра ещё открыта?
net-busy = { $host } сейчас перегружен. Попробуй через минуту.
net-insecure = Не удалось безопасно связаться с { $host }. Проверь адрес и дату на компьютере или сообщи владельцу сервера.
net-garbled = Crisscross не понимает ответ другой стороны. Проверь адрес. У всех ли последняя версия?
net-cannot-listen = Не удаётся открыть игру по адресу { $address }. Возможно, его заняла другая программа. Попробуй другой.
net-invalid-settings = С такими местами или часами в эту игру не сыграть. Выбери другие.
net-no-discovery = В этой сети игры сами не находятся. Поможет кнопка «Приглашение».
net-offline = Сейчас нет связи. Попробуй снова, когда она появится.
net-host-left = { $name } уходит, и игра закрывается. Можно создать новую.
net-removed = Тебя убрали из этой игры. Войди в другую или создай свою.
net-replaced = Ты уже в этой игре в другом окне. Продолжай там.
net-idle = Игра закрыта: слишком долго никто не ходил. Можно создать новую.
net-closed = Игра закрыта. Можно создать новую.
net-damaged = Сохранённая игра по сети повреждена, её не открыть. Создай новую.
net-cannot-start = Не удалось начать игру по сети. Закрой лишние программы и попробуй снова.
net-banned = В эту игру тебе нельзя. Войди в другую или создай свою.
net-already-in-room = Ты уже в игре. Сначала выйди из неё.
net-invalid-room = Игры с таким кодом нет. Проверь его или спроси, открыта ли игра.
net-room-full = Все места заняты. Попроси место у хозяина или войди в другую игру.
net-not-your-turn = Сейчас не твой ход. Подожди остальных.
net-illegal-move = Так ходить нельзя. Попробуй иначе.
net-unexpected-turn = Партия сейчас не идёт. Дождись следующей.
net-unsupported-version = У другой стороны другая версия Crisscross. Обновите обе и попробуйте снова.
net-seat-gone = Твоё место больше не держат. Войди заново или создай новую игру.
net-older-client = Чья-то программа этого не умеет. Попроси её обновить.
net-name-taken = За этим столом такое имя уже есть. Выбери другое.
net-offer-refused = Ответ — нет. Играем дальше.
net-not-host = Это может только хозяин. Попроси об этом.
net-not-ready = Игра начнётся, когда соберутся хотя бы двое и все будут готовы.
net-classic-only = Программа соперника знает только классические крестики-нолики без часов. Выбери их.
net-too-few-seats = Мест на всех не хватит. Сначала убери игрока.
net-invalid-seat = Этого игрока уже нет. Посмотри на места ещё раз.
net-stale-move = Игра уже ушла вперёд. Посмотри ещё раз и сделай ход.
net-too-fast = Слишком быстро. Подожди чуть-чуть и попробуй снова.
net-too-many-emotes = Сколько эмоций! Подожди немного перед следующей.
net-too-many-guesses = Слишком много неверных кодов. Попробуй через минуту.
net-server-full = На сервере нет места для новой игры. Попробуй позже.
net-not-now = Сейчас это невозможно. Попробуй чуть позже.

## Refused moves

refusal-not-your-turn = Сейчас не твой ход.
refusal-game-over = Игра окончена.
refusal-round-not-over = Раунд ещё не окончен.
refusal-paused = Игра на паузе.
refusal-out-of-place = Сейчас так ходить нельзя.
refusal-no-such-seat = Такого места нет.
refusal-no-such-move = Такого хода нет.
tictactoe-refusal-off-board = Этой клетки нет на поле.
tictactoe-refusal-taken = Клетка занята.
tictactoe-refusal-rock = На этой клетке камень.
tictactoe-refusal-fading = Этот знак ещё не исчез, выбери другую клетку.
tictactoe-refusal-column-full = Столбец заполнен.
tictactoe-refusal-floating = Знак падает на нижнюю свободную клетку столбца.
qwixx-refusal-not-rolled = Кубики ещё не брошены.
qwixx-refusal-already-rolled = Кубики уже брошены.
qwixx-refusal-die-missing =
    { $colour ->
        [red] Красный кубик ещё в игре, его нужно бросить.
        [yellow] Жёлтый кубик ещё в игре, его нужно бросить.
        [green] Зелёный кубик ещё в игре, его нужно бросить.
       *[blue] Синий кубик ещё в игре, его нужно бросить.
    }
qwixx-refusal-die-gone =
    { $colour ->
        [red] Красный кубик выбыл, когда закрыли его ряд.
        [yellow] Жёлтый кубик выбыл, когда закрыли его ряд.
        [green] Зелёный кубик выбыл, когда закрыли его ряд.
       *[blue] Синий кубик выбыл, когда закрыли его ряд.
    }
qwixx-refusal-no-such-seat = На этом месте никого нет.
qwixx-refusal-already-chosen = На этом броске выбор уже сделан.
qwixx-refusal-not-roller = Цветные кубики — только для того, кто бросает.
qwixx-refusal-white-is-over = Зачёркивать белую сумму уже поздно.
qwixx-refusal-ends-first = Второй закрытый ряд завершает игру ещё до цветных кубиков.
qwixx-refusal-no-bonus-rows = На этом бланке нет бонусных клеток.
qwixx-refusal-locked = { $label } — в закрытом ряду.
qwixx-refusal-crossed = { $label } уже зачёркнута.
qwixx-refusal-skipped = { $label } пропущена, а идти можно только слева направо.
qwixx-refusal-too-few-crosses =
    { $colour ->
        [red] { $label }: сначала нужно пять красных крестиков.
        [yellow] { $label }: сначала нужно пять жёлтых крестиков.
        [green] { $label }: сначала нужно пять зелёных крестиков.
        [blue] { $label }: сначала нужно пять синих крестиков.
       *[other] { $label }: сначала нужно пять крестиков в ряду.
    }
qwixx-refusal-nothing-beside = { $label }: сначала нужен крестик в соседней клетке.
qwixx-refusal-not-white-sum = Белая сумма — { $sum }, так что { $label } не подходит.
qwixx-refusal-not-colour-sum =
    { $colour ->
        [red] Ни один белый кубик не даёт { $number } с красным.
        [yellow] Ни один белый кубик не даёт { $number } с жёлтым.
        [green] Ни один белый кубик не даёт { $number } с зелёным.
       *[blue] Ни один белый кубик не даёт { $number } с синим.
    }

## Files that cannot be opened

format-foreign = Это не файл Crisscross.
format-damaged = Файл повреждён или неполон.
format-newer = Файл сохранён в более новой версии Crisscross.
format-too-large = Он слишком велик для файла Crisscross.
format-damaged-json = Файл повреждён: { $error }.
record-kinds = Crisscross открывает свои сохранения и записи партий, «пять в ряд» (.psq, .sgf или ходы вида h8i9) и «четыре в ряд» (столбцы вида 4453).
record-file-too-large = Он слишком велик: файл партии — не больше { $megabytes } МБ. { record-kinds }
record-too-large = Он слишком велик: запись партии — не больше { $megabytes } МБ. { record-kinds }

## Mistakes in a text record

record-no-game = Это не запись партии: нет строки «game: tictactoe» или «game: qwixx». { record-kinds }
record-no-players = Над ходами нужна строка вида «players: Аня, Боря».
record-line = Ошибка в строке { $number }. { $why }
record-line-quoted = Ошибка в строке { $number }: «{ $quote }». { $why }
record-unknown-game = Игра — это tictactoe или qwixx. { record-kinds }
record-second-game = В записи может быть лишь одна партия.
record-header-below-moves = Заголовок пишется над ходами.
record-moves-above-header = Ходы пишутся под заголовком.
record-unknown-key = В заголовке этой игры бывают только: { $keys }. Комментарий начинай с #.
record-repeated-key = Это уже указано в строке { $line }.
record-setting-in-title = Если это { $key }, пиши после «{ $key }:». Комментарий начинай с #.
record-starter-in-title = Первым укажи того, кто начинает. Комментарий начинай с #.
record-unreadable-names = Имена не читаются. Сохрани файл в UTF-8.
record-missing-name = Не хватает имени: между именами ставится одна запятая.
record-quotes = В двойные кавычки берётся всё имя, а кавычка внутри пишется дважды.
record-wrong-result = Ходы дают другой результат. Проверь их и заголовок.
record-player-count = { $game }: игроков должно быть { $most }, а не { $found }.
record-player-range = { $game }: игроков должно быть от { $fewest } до { $most }, а не { $found }.
tictactoe-rules-notation = Поле задают шириной, высотой и линией, например 7x6x4.
tictactoe-rules-side = Длина стороны поля — от { $fewest } до { $most }.
tictactoe-rules-line = Длина линии на этом поле — от { $fewest } до { $longest }.
tictactoe-rules-unknown-mode = Режимы: classic, exact, misere, gravity, vanishing, rocks или ultimate.
tictactoe-rules-unwanted-rocks = Камни бывают только в режиме rocks.
tictactoe-rules-rock-off-board = Камень { $square } лежит вне поля.
tictactoe-rules-no-room = Из-за камней некуда ходить.
tictactoe-record-square = Клетка пишется так: 1,2.
tictactoe-record-column-refused = Ход { $number }: { $why }
tictactoe-record-too-many-moves = Ходов в записи может быть не больше { $most }.
tictactoe-record-caro-blocked = В каро пятёрка, закрытая с двух сторон, не побеждает. В Crisscross такого правила нет.
tictactoe-record-psq-move = Ход — это столбец, строка и время, например 10,11,250.
tictactoe-record-sgf-other-game = В этом файле SGF другая игра. { record-kinds }
tictactoe-record-sgf-size = Размер поля — это число, например 15.
tictactoe-record-sgf-move = Ход — это две буквы, например hh.
tictactoe-record-sgf-setup-in-play = По ходу партии нельзя добавлять и убирать фишки.
tictactoe-record-sgf-out-of-turn = Игроки ходят по очереди.
tictactoe-record-sgf-too-deep = Глубина вариантов — не больше { $most }.
tictactoe-record-sgf-early-end = Партия здесь кончается, но дальше есть ходы. В комментарии пиши ] как \].
tictactoe-record-sgf-stray-character = В файле SGF такого быть не должно.
tictactoe-record-sgf-cut-short = Файл обрывается посреди партии.
qwixx-dice-face = На кубике от 1 до 6, а не { $face }.
qwixx-dice-white-missing = Оба белых кубика бросают всегда.
qwixx-notation-not-a-box = «{ $text }» — не клетка: пиши R, Y, G или B и число от 2 до 12, например R5.
qwixx-notation-repeated = «{ $text }» на карточке дважды.
qwixx-notation-penalties = Штрафы пишутся один раз: от P0 до P4.
qwixx-record-unknown-sheet = Бланки: classic, mixed-colours, mixed-numbers или bonus.
qwixx-record-turn-parts = В ходе три части: кубики | белые крестики | цветной крестик.
qwixx-record-dice-count = Ход начинается с шести кубиков: белый, белый, красный, жёлтый, зелёный и синий.
qwixx-record-not-a-die = Кубик — это число от 1 до 6 или «-», если он выбыл.
qwixx-record-white-count = Каждому игроку нужен белый крестик или «-» для паса: всего { $players }, а не { $found }.
qwixx-record-colour-count = В конце хода — цветной крестик или «-» для паса.
qwixx-record-cross-refused = { $name }, { $cross }: { $why }

## The program around the interface

shell-no-file-chosen = Файл не выбран. Если окно не появилось, выбери «Файл» > «Ввести имя файла».
shell-file-unread = Не удалось открыть { $path }.
shell-saved-game-unread = Не удалось открыть сохранённую партию.
shell-settings-unread = Не удалось открыть настройки.
shell-file-set-aside = Теперь файл лежит в { $folder }.
shell-file-left = Файл оставлен как есть.
shell-settings-wrong = Эти настройки в { $file } неверны и заменены обычными: { $keys }.
shell-history-unread = Не удалось прочитать прошлые партии.
shell-history-unwritten = Статистика не сохраняется.
shell-game-unwritten = Играть можно, но партия не сохраняется.
shell-left-game-unwritten = Не удалось сохранить прошлую партию.
shell-shelf-unwritten = Партия на полке ещё не сохранена.
shell-not-on-shelf = Этой партии нет на полке. Может, она в другом окне Crisscross.
shell-settings-unwritten = Не удалось сохранить настройки.
shell-game-undeleted = Не удалось удалить сохранённую партию.
shell-game-deleted = Сохранённая партия удалена.
shell-manual-unwritten = Не удалось распаковать справку.
shell-manual-not-built = эта копия Crisscross собрана без справки
shell-no-pdf-viewer = Не нашлось программы для чтения PDF. Справка лежит здесь: { $path }
shell-graphics-card-failed = В прошлый раз видеокарта дала сбой, и теперь Crisscross рисует без неё. Это можно изменить в настройках.
shell-panicked = Что-то пошло не так, и закончить не удалось.
shell-date =
    { $weekday ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }, { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }, { $time }

## Screen reader

reader-keys-tictactoe = F2 — последний ход, F3 — чей ход, F4 — победы, F5 — поле, F6 и F7 — знаки X и O, F8 — свободные клетки.
reader-keys-qwixx = F2 — последний ход, F3 — кубики, F4 — счёт, с F5 по F8 — ряды твоей карточки.
reader-named-value = { $name }, { $value }
reader-undone = Отменено.
reader-seconds-left =
    { $seconds ->
        [one] Осталась { $seconds } секунда.
        [few] Осталось { $seconds } секунды.
       *[many] Осталось { $seconds } секунд.
    }
reader-no-move = Ходов ещё не было.
reader-marked = { $name }: { $mark } на { $square }.
reader-vanished = Клетка { $square } снова свободна.
reader-lands = Упадёт на { $square }
reader-turn = Ходит { $name }, играет за { $mark }.
reader-wins =
    { $count ->
        [one] { $name }: { $count } победа.
        [few] { $name }: { $count } победы.
       *[many] { $name }: { $count } побед.
    }
reader-board-empty = Поле пустое.
reader-board-won = Поле { $place } — у { $mark }.
reader-board-drawn = На поле { $place } ничья.
reader-squares-of =
    { $count ->
        [0] У { $mark } нет знаков.
       *[other] { $mark }: { $squares }.
    }
reader-free = Свободны: { $squares }.
reader-free-count = Свободных клеток: { $count }.
reader-rolled = Бросает { $name }: белые { $first } и { $second }, сумма { $sum }.
reader-rolled-unadded = Бросает { $name }: белые { $first } и { $second }.
reader-die =
    { $colour ->
        [red] Красный { $face }
        [yellow] Жёлтый { $face }
        [green] Зелёный { $face }
       *[blue] Синий { $face }
    }
reader-crossed = { $name } зачёркивает: { $boxes }.
reader-passed = { $name } пасует.
reader-penalty = { $name } получает штраф.
reader-penalties = Штрафов: { $count }.
reader-score = { $name }: { $score }.
reader-row-name =
    { $colour ->
        [red] Красный ряд
        [yellow] Жёлтый ряд
        [green] Зелёный ряд
        [blue] Синий ряд
       *[bonus] Бонусный ряд
    }
reader-row =
    { $count ->
        [0] { $name }: крестиков нет.
       *[other] { $name }: зачёркнуто { $numbers }.
    }
reader-row-next = Свободен с числа { $number }.
reader-row-locked = Закрыт.
reader-box-not-now = Сейчас зачеркнуть нельзя

## The manual and the desktop entry

manual-title = Как играть
manual-subtitle = Справка в картинках для всей семьи от феи Фэй
manual-contents = Содержание
manual-link = «{ $title }» на с. { $page }
manual-scratch-here = ПОТРИ ЗДЕСЬ
manual-key-cap =
    { $key ->
        [Ctrl] Ctrl
        [Shift] Shift
        [Enter] Enter
        [Space] Пробел
        [Esc] Esc
        [Backspace] Backspace
       *[other] { $key }
    }
desktop-entry =
    GenericName=Настольные игры
    Comment=Крестики-нолики и Qwixx для семьи и друзей
    Keywords=крестики-нолики;четыре в ряд;пять в ряд;гомоку;qwixx;квикс;кубики;
