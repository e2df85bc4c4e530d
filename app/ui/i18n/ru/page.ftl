### Russian: the page for phones. The glossary is in crisscross.ftl.

## Finding the table

page-finding = Ищем стол…
page-finding-causes = Возможно, игра на компьютере закрыта или пропал Wi-Fi.
page-seat-safe = Если игра ещё открыта, она тебя ждёт.
page-finding-advice = Подключись к тому же Wi-Fi, что и компьютер, и проверь, открыта ли там игра. Если не поможет, нажми на компьютере «Не открывается?» и попробуй другой адрес.
page-which-table = Какой стол?
page-token-about = Введи код с экрана хозяина.
page-token-malformed = В коде 6 латинских букв и цифр.
page-find = Найти стол

## Joining

page-table-of = { $game }: приглашает { $name }
page-who = Выбери своё имя
page-new-name = Или введи новое
page-name-needed = Сначала введи имя.
page-join = Сесть за стол
page-free-seats =
    { $count ->
        [0] Мест нет
        [one] Свободно { $count } место
        [few] Свободно { $count } места
       *[many] Свободно { $count } мест
    }
page-figure =
    { $figure ->
       *[auburn] Девочка с рыжим каре
        [cap] Мальчик в кепке
        [plaits] Девочка со светлыми косичками
        [headphones] Мальчик в наушниках
        [ponytail] Взрослый человек с хвостиком
        [bow-tie] Дедушка в галстуке-бабочке
        [waves] Взрослый человек с длинными волнистыми волосами
        [hoodie] Подросток в толстовке
        [streak] Подросток с розовой прядью
        [beard] Мужчина с чёрной бородой
        [silver-curls] Бабушка с седыми кудрями
        [glasses] Взрослый человек в квадратных очках
    }
page-full = Все места заняты
page-started = Игра уже идёт
page-may-watch = Можно смотреть и сесть, когда появится место.
page-wait-for-seat = Не закрывай страницу. Сядешь, как только появится место.
page-other-browser = Ты — { $names }? Открой ссылку в том браузере, где шла игра. Только там можно вернуться на своё место.
page-watch = Смотреть
page-no-seat = Свободных мест пока нет.
page-seat-gone = Твоё место больше не держат.

## The lobby

page-board-size = { $width } × { $height }
page-not-ready = Подождите
page-not-me = Я не { $name }
page-sit = Сесть за стол
page-watching = Ты смотришь игру.
page-watchers =
    { $count ->
        [one] Смотрит { $count } зритель.
        [few] Смотрят { $count } зрителя.
       *[many] Смотрят { $count } зрителей.
    }
page-waiting-for-players = Ждём ещё игроков.
page-waiting-for-host = Ждём, когда хозяин начнёт.
page-waiting-for-computer = Все готовы? Начни игру на компьютере.

## At either table

page-menu = Эмоции и меню
page-emote = { $name } говорит: { $emote }
page-seconds-left =
    { $seconds ->
        [one] Осталась { $seconds } секунда
        [few] Осталось { $seconds } секунды
       *[many] Осталось { $seconds } секунд
    }
page-timed-out = Время вышло, и ход за тебя сделали часы.
page-paused = Игра ждёт, пока вернётся хозяин.
page-stood-in = Пока { $name } не вернётся, играет компьютер.
page-stand-in = { $name }: заменить компьютером
page-resign = Сдаться
page-resign-title = Сдать партию?
page-resign-stand-in = Этот раунд доиграет компьютер. В следующем место снова твоё.
page-resigned = { $name } сдаётся, доиграет компьютер.
page-you-resigned = За тебя доигрывает компьютер.
page-offer-draw = Предложить ничью
page-ask-back = Просить ход назад
page-offer =
    { $kind ->
        [draw] { $name } предлагает ничью. Принять?
       *[take-back] { $name } просит вернуть ход. Можно?
    }
page-offer-waiting = Ждём ответа…
page-taken-back = Ход взят назад.
page-leave-watching = Можно вернуться и смотреть снова.

## Tic Tac Toe

page-tap-then-confirm = Выбери клетку и жми «Готово».
page-previewed = Выбрана клетка { $square }.
page-last-mark = Ход: { $mark } на { $square }.
page-nudge =
    { $way ->
        [back] Влево
        [up] Вверх
        [down] Вниз
       *[forward] Вправо
    }

## Qwixx

page-your-roll = Твой бросок
page-roll-of = Бросает { $name }
page-first-roll-own = Приготовься! Ты начинаешь.
page-first-roll = Приготовься! Начинает { $name }.
page-die =
    { $colour ->
        [red] На красном кубике { $face }.
        [yellow] На жёлтом кубике { $face }.
        [green] На зелёном кубике { $face }.
        [blue] На синем кубике { $face }.
       *[white] На белом кубике { $face }.
    }
page-card-of = Карточка: { $name }
page-card-score = Карточка: { $name }, счёт { $score }
page-row =
    { $state ->
        [locked] Ряд закрыт. Крестиков: { $crosses }. Очков: { $points }.
       *[open] Ряд открыт. Крестиков: { $crosses }. Очков: { $points }.
    }
page-penalties =
    { $count ->
        [0] Штрафов нет
        [one] { $count } штраф
        [few] { $count } штрафа
       *[many] { $count } штрафов
    }
page-cross-roller = Зачеркни белую { $sum }, цветную сумму или обе.
page-cross-white = Зачеркни белую { $sum } или пасуй.
page-add-colour = Добавь цветную или жми «Готово».
page-free-pass = Пас ничего не стоит.
page-crossed = Выбор: { $boxes }
page-passed = Твой выбор: пас.
page-passed-roller = Твой выбор: пас. Он стоит { $cost } очков.
page-away = { $name } не на связи.
page-penalty-title = Взять штраф?
page-penalty-about =
    { $count ->
        [3] Бросок твой, поэтому пас стоит { $cost } очков. Это четвёртый штраф, он завершит игру.
       *[other] Бросок твой, поэтому пас стоит { $cost } очков.
    }
page-penalty-take = Взять
page-penalty-own = Штраф: минус { $cost } очков
page-penalty-of = { $name } получает штраф.

page-white-sum = Белая сумма
page-colour-sum = Белый + цвет
page-cross-one = Можно одну
page-cross-or-pass = Одну или пас
page-one-more = Можно ещё одну
page-rub-out = Ещё раз — стереть

page-skips =
    { $count ->
        [0] Без потерь
        [1] Мимо { $first }
        [2] Мимо { $first }, { $last }
       *[other] Потерь: { $count }
    }
page-skips-run = Мимо { $first }–{ $last }
page-sum-gone = Позади
page-sum-used = Взята выше
page-sum-white-first = Белая раньше
page-sum-locked = Закрыт
page-sum-no-die = Нет кубика
page-sum-too-soon = Нужно 5 ×

## The end of a round

page-gave-up = { $name } сдаёт партию.
page-agreed-draw = По согласию игроков.
page-board-full = Поле заполнено.
page-level = Счёт равный: { $score }.
page-see-card = Нажми на игрока: увидишь карточку.
page-save = Сохранить
page-save-about = для разбора на компьютере
page-unsaved = Компьютер, где хранится игра, не сохранил результат.
page-rematch-ready =
    { $count ->
        [one] { $count } игрок ждёт
        [few] { $count } игрока ждут
       *[many] { $count } игроков ждут
    }
page-rematch-waiting = Ждём: { $names }

## A seat that is lost

page-not-seated = Ты больше не за этим столом
page-elsewhere = Открыто в другом месте
page-play-here = Играть здесь
page-host-left = Стол закрыт хозяином. Спасибо за игру!
page-removed = Тебя убрали из этой игры.
page-banned = В эту игру тебе нельзя.
page-idle = Слишком долго никто не ходил.
page-closed = Попроси хозяина открыть новый стол.
