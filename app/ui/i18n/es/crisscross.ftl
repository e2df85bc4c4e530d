### Spanish, of Spain, in words that Latin America also knows. Model-written.
### Glossary: tres, cuatro, cinco en raya; Súper 3 en raya (Ultimate), whose small boards are cuadrículas.
### ficha (mark), casilla (square, box), jugada (move), partida, ronda, serie, empate, modo (rule).
### Qwixx: hoja (card), modelo (sheet), fila, tachar, cruz, saltar, cerrar and candado (lock),
### fallo (penalty; a mistake is always error), tirada (roll), suma blanca.
### máquina (computer player), ordenador (device), móvil, clave (token), código (QR), sala (lobby),
### asiento, quien organiza (host), a punto (ready), puente (relay), gesto (emote), estante (shelf),
### pista (hint), consejo (tip), repaso (review), reto (puzzle).

## The language

language-name = Español
language = Idioma

## Letter keys

key-yes = S
key-no = N
key-red = R
key-yellow = A
key-green = V
key-blue = Z
key-confirm = C
key-pass = P
key-hint = I
key-next-roll = T
key-enlarge = L
key-emote = E
key-next-mistake = S

## Shared words

undo = Deshacer
review = Repaso
home = Inicio
timed = Con reloj
carry-on = Seguir
pause = Pausa
hint = Pista
redo = Rehacer
review-graph = El gráfico
back = Atrás
single-game = Una partida
best-of-rounds = Mejor de { $rounds }
cancel = Cancelar
close = Cerrar
exit = Salir
start = Empezar
how-to-play = Cómo jugar
options = Opciones
best-of = Mejor de
winner = Victoria
paused = En pausa
your-name = Tu nombre
your-picture = Tu imagen
remove-seat = Quitar a Jugador { $seat }
slogan = Tres en raya y Qwixx, en una mesa.
remove = Quitar

## Controls, lists and times

control-less = menos
control-more = más
control-on = Sí
control-off = No
control-part = { $whole }: { $part }
duration-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
duration-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
percent = { $percent } %
list = { $others } y { $last }

## Levels

level-idiot = Despiste
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-impossible = Imposible
level-mastermind = Genio
level-about =
    { $level ->
        [idiot] Elige casilla cuando estornuda.
        [easy] Aprendió a jugar esta mañana.
        [medium] Panadero. Sus jugadas tienen miga.
        [hard] Donde hay una X, ve un tesoro.
        [impossible] Hecho para ganar. Le falta un tornillo.
       *[mastermind] Ya sabe cómo acaba esto.
    }
level-character =
    { $level ->
        [idiot] Bo
        [easy] Pip
        [medium] Marlo
        [hard] Capitana Vera
        [impossible] Voltio
       *[mastermind] Abuela Max
    }
proven = Seguro
best-found = Sin certeza

## The games

tictactoe-board = El tablero
tictactoe-square-fading = { $mark }, va a desaparecer
tictactoe-square-rock = Roca
tictactoe-square-empty = Vacía
tictactoe = Tres en raya
tictactoe-tagline = Tres, cuatro o cinco en raya
tictactoe-timer = { $time } por jugada
qwixx = Qwixx
qwixx-tagline = De 1 a 5, también con móvil
qwixx-timer = { $time } para elegir
qwixx-learn = Aprende Qwixx con Fae
qwixx-sheet-classic = Clásico
qwixx-sheet-mixed-colours = Colores mixtos
qwixx-sheet-mixed-numbers = Números mixtos
qwixx-sheet-bonus = Puntos extra

## Menu bar and notices

window-title-in-game = { $game } – Crisscross
window-title = Crisscross
menu-file = Archivo
menu-game = Partida
menu-help = Ayuda
menu-unmute = Con sonido
menu-mute = Silenciar
menu-new = Nueva
menu-open = Abrir
menu-export = Exportar
menu-type-name = Escribir el nombre
menu-leave = Dejar la partida
menu-restart = Reiniciar
menu-swap = Relevar a { $name } ({ $seat })
menu-manual = Manual
menu-save-manual = Guardar el manual
menu-about = Acerca de
menu-speaker = Altavoz
menu-sliders = Controles
key-command = Cmd+{ $key }
key-control = Ctrl+{ $key }
key-escape = Esc
notice = Aviso
all-saved = Ya está todo guardado.
computer-failed = Algo ha ido mal mientras la máquina pensaba. Puede que no haya encontrado su mejor jugada.
review-failed = Algo ha ido mal, y al repaso le falta una jugada.
history-damaged =
    { $count ->
        [1] Se omite una entrada dañada.
       *[other] Se omiten { $count } entradas dañadas.
    }
history-result-stands = En las estadísticas queda el primer resultado. Ahora juegas por diversión.
history-unfetched = No se han podido abrir las jugadas de esa partida. { $why }
history-counting = Contando…
history-newer = Se omiten las entradas de un Crisscross más nuevo.

## Questions

offer-later-notice = La partida queda en el estante. Crisscross te la ofrecerá cuando vuelvas a abrirlo.
offer-others =
    { $count ->
        [1] Hay otra partida esperando.
       *[other] Hay otras { $count } partidas esperando.
    }
offer-later = Luego
offer-no = No
offer-yes = Sí
offer-title = ¿Retomas tu última partida?
offer-online = Partida en línea
offer-forfeits = «No» da la partida por perdida. «Luego» la guarda para otro día.
offer-deletes = «No» borra la partida. «Luego» la guarda para otro día.
dialog-unfinished = Tu partida de { $game } con { $names } no ha acabado.
exit-body = «Salir» la borra. Para seguir otro día, guárdala.
exit-title = ¿Salir sin guardar?
keep-and-exit = Guardar y salir
unkept-close = Cerrar igual
unkept-body = { $why } Puedes arreglarlo y volver a cerrar, guardar la partida en otro lugar, o cerrar y perder las últimas jugadas.
unkept-title = No se pudo guardar la partida
swap = Cambiar
swap-title = ¿Quién se sienta aquí?
who-i-am = Soy { $name }
who-new = O alguien más
who-about = Tus victorias y trofeos se guardan con este nombre.
who-not-now = Ahora no
who-me = Soy yo
who-title = ¿Quién juega?
about-title = Acerca de Crisscross
about-version = Versión { $version }
about-credits =
    Qwixx es un juego de dados de Steffen Benndorf, editado por NSV y Gamewright. Esta versión no es oficial y tiene dibujos y textos propios.
    Crisscross es software libre con licencia MIT. Su letra es Nunito, con licencia SIL Open Font License.
    Las traducciones las ha escrito un modelo de IA y aún no las han revisado hablantes nativos.

## The end of a round

end-wins =
    { $count ->
        [0] ¡Empate!
        [1] ¡Gana { $names }!
        [2] ¡Ganan { $names }!
       *[other] ¡Victoria compartida entre { $count }!
    }
end-wins-round =
    { $count ->
        [0] ¡Empate en la ronda { $round }!
        [1] ¡{ $names } gana la ronda { $round }!
        [2] ¡{ $names } ganan la ronda { $round }!
       *[other] ¡Ronda { $round } compartida entre { $count }!
    }
end-series-ends =
    { $count ->
        [0] Empate en la ronda { $round }. La serie acaba { $score }.
        [1] { $names } gana la ronda { $round }. La serie acaba { $score }.
       *[other] Ronda { $round } compartida. La serie acaba { $score }.
    }
end-rematch-asked =
    { $count ->
        [1] Esperando a tu rival
       *[other] Esperando a { $count } personas
    }
end-rematch-offered =
    { $count ->
        [1] Tu rival quiere otra
       *[other] Hay { $count } que quieren otra
    }
end-play-again = Jugar otra
end-next-round = Otra ronda
end-forfeit = { $name } se rinde.
end-practice = Era de práctica: no va a las estadísticas.
end-agreed-draw = Empate de común acuerdo.
end-watching = Estás mirando
end-rematch-closed = Partida cerrada
end-scores = ¡{ $name } suma { $score }!
end-scores-nothing = Esta vez, { $name } acaba con { $score }.
end-wins-series = ¡{ $name } gana la serie!
end-series-tied = ¡Serie empatada!
end-series-level = La serie va igualada: { $score }.
end-series-lead = { $name } va ganando { $score }.
end-series-shared =
    { $count ->
        [2] ¡{ $names } ganan la serie!
       *[other] ¡Serie compartida entre { $count }!
    }
end-last-round =
    { $count ->
        [1] { $names } gana la última ronda.
        [2] { $names } ganan la última ronda.
       *[other] Última ronda compartida entre { $count }.
    }
end-series-leaders =
    { $count ->
        [1]
            { $wins ->
                [one] { $names } lidera con { $wins } ronda.
               *[other] { $names } lidera con { $wins } rondas.
            }
        [2] { $names } van en cabeza.
       *[other] Hay { $count } en cabeza.
    }
end-games-alone = Ya van { $games } partidas.
end-games-of-two =
    { $count ->
        [1] { $name } lidera { $score } tras { $games } partidas.
       *[other] Empate { $score } tras { $games } partidas.
    }
end-games-leaders =
    { $count ->
        [1] { $names } lidera tras { $games } partidas.
        [2] { $names } lideran tras { $games } partidas.
       *[other] Hay { $count } en cabeza tras { $games } partidas.
    }
honour-series = ¡Serie ganada!
honour-best = ¡Récord: { $score }!
honour-level = ¡Sube al nivel { $level }!
tictactoe-round-winner = Ronda ganada
qwixx-end-penalty = { $name } ha sumado su cuarto fallo.
qwixx-end-lock = Se ha cerrado la segunda fila.
tictactoe-end-misere = { $name } ha hecho { $line } en raya.
tictactoe-end-line = { $line } en raya. ¿Otra partida?
tictactoe-end-repetition = La misma posición ha salido tres veces.
tictactoe-end-full = Tablero lleno. ¿Otra partida?
qwixx-see-cards = Ver las hojas
qwixx-wins =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
qwixx-wins-in-all = { $count } en total
qwixx-highlight-rolls =
    { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }
qwixx-highlight-crosses =
    { $players ->
        [1] Cruces: { $count }
       *[other] Más cruces: { $name }, con { $count }
    }
qwixx-highlight-locks =
    { $count ->
        [one] { $name } cerró { $count } fila
       *[other] { $name } cerró { $count } filas
    }

## Tips

tip-themes = ¿Qué tal una playa o una pizarra? Prueba los temas en Opciones.
tip-close = Cierra la ventana cuando quieras. Yo te guardo la partida.
tip-review = Al acabar, pulsa Repaso para ver dónde se decidió la partida.
tip-touch = Pasa el ratón por un tablero, o toca su marco, y verás qué pasa.
tip-lost = ¿Dónde se torció? Míralo en Repaso, jugada a jugada.
tip-too-easy = ¿Demasiado fácil? Cambia de rival en el menú Partida.
tip-decider = ¡Esta ronda puede decidir la serie!
tip-hint = ¿Sin ideas? Pulsa Pista y verás qué jugar y por qué.
tip-assisted = Con pistas o deshaciendo no se ganan trofeos contra la máquina.
tips-off = Bien, no más consejos. Puedes volver a pedirlos en Opciones.
tictactoe-tip-fork = Crea dos amenazas a la vez. ¡Tu rival solo puede tapar una!
tictactoe-tip-bigger-board = Sin despistes, el 3 × 3 acaba en empate. ¡Prueba uno mayor!
tictactoe-tip-vanishing = La ficha pálida va a desaparecer: no cuentes con ella.
tictactoe-tip-gravity = Cada ficha es un escalón para tu rival. ¡Mira la casilla de encima!
tictactoe-tip-misere = Reparte bien tus fichas, para que no haya dos en la misma línea.
tictactoe-tip-exact = Aquí, una línea demasiado larga no vale nada.
tictactoe-tip-rocks = Si una línea choca con una roca, no hace falta taparla por ahí.
tictactoe-tip-open-three = Un tres con puntas libres gana pronto. Alarga el tuyo o tapa el suyo.
tictactoe-tip-digits = Las teclas del 1 al 9 también marcan casillas, en orden de lectura.
tictactoe-tip-columns = Los números también sueltan fichas: el 1 es la columna izquierda.
qwixx-tip-learn = ¿No conoces Qwixx? Elígelo, pulsa Aprende con Fae y yo te enseño.
qwixx-tip-review = ¡Así es Qwixx! En Repaso verás qué fue suerte y qué, cosa tuya.
qwixx-tip-three-penalties = ¡Tres fallos! Uno más y se acaba la partida.
qwixx-tip-one-lock = Ya hay una fila cerrada. Con otra se acaba la partida.
qwixx-tip-may-lock = ¡Cinco cruces! Ya puedes cerrar esa fila con el último número.
qwixx-tip-rival-may-lock = Alguien tiene cinco cruces en una fila y podría cerrarla pronto.
qwixx-tip-big-jumps = Saltar mucho sale caro. Si no tiras tú, pasar es gratis.
qwixx-tip-penalty = Un fallo cuesta 5 puntos, pero un salto enorme puede costar más.
qwixx-tip-long-rows = Una fila larga da más puntos que dos cortas.

## The intro

intro-skip = Haz clic o pulsa una tecla para saltar

## Home

home-online = Jugar en línea
home-create = Crear partida
home-join = Unirse
home-stats = Estadísticas
home-continue = Continuar
home-saved-game = { $game }: { $names }
home-key-move = Mover
home-key-enter = Intro
home-key-choose = Elegir
home-tip = Fae aconseja
home-fae = Fae
home-greeting = ¿A qué jugamos hoy?

## The shelf

shelf = Estante
shelf-count =
    { $count ->
        [0] Sin partidas a medias
        [one] Una partida a medias
       *[other] { $count } partidas a medias
    }
shelf-empty = El estante está vacío. Cuando empiezas otra partida, la que estabas jugando te espera aquí.
shelf-put-notice = Tu partida anterior de { $game } está en el estante, en la pantalla de inicio.
shelf-game = Partida { $number }
shelf-played = { $date }, { $time }
shelf-in-round =
    { $round ->
        [1] Ronda 1
       *[other] { $score } en la ronda { $round }
    }
shelf-after-round = { $score } tras la ronda { $round }
shelf-seat-kept = Asiento reservado
shelf-page = Página { $page } de { $pages }
shelf-newer = Más recientes
shelf-older = Más antiguas
shelf-throw-away = Borrar
shelf-keep = Guardarla
shelf-throw-away-title = ¿Borrar esta partida?
shelf-throw-away-body = No podrás recuperarla.
shelf-throw-away-forfeits = Contará como una derrota.
tictactoe-progress =
    { $count ->
        [0] Sin jugadas
        [one] Una jugada
       *[other] { $count } jugadas
    }
qwixx-progress = Turno { $turn }

## How to play

help-which-game = ¿Qué juego quieres aprender?
help-title = Cómo jugar: { $game }
help-place = { $card } de { $count }
help-previous = Anterior
help-next = Siguiente
help-done = Entendido
help-manual = Manual
tictactoe-help-turns = Por turnos
tictactoe-help-turns-about = Una persona lleva las X y la otra, las O. Empieza X. En tu turno, pulsa una casilla vacía.
tictactoe-help-line = { $line } en raya
tictactoe-help-line-about =
    { $mode ->
        [misere] Una línea son { $line } fichas tuyas seguidas: en horizontal, vertical o diagonal. ¡En este juego hay que evitarla!
       *[classic] Pon { $line } fichas tuyas seguidas y ganas. La línea puede ser horizontal, vertical o diagonal.
    }
tictactoe-help-mode =
    { $mode ->
       *[classic] No hay truco: gana la primera línea de { $line }. Si en el tablero cabe una más larga, también vale.
        [exact] Solo gana una línea de exactamente { $line }. Una más larga, como esta, no vale.
        [misere] Quien hace { $line } en raya pierde, como O aquí. Reparte tus fichas y deja a tu rival sin casillas seguras.
        [gravity] Las fichas caen. Pulsa cualquier casilla vacía de una columna y la tuya bajará todo lo que pueda.
        [vanishing] Solo quedan tus { $line } últimas fichas. La pálida desaparece en la próxima jugada. Si una posición se da tres veces, hay empate.
        [rocks] En algunas casillas hay rocas. Nadie puede jugar ahí y ninguna línea las atraviesa.
    }
tictactoe-help-block = Vigila a tu rival
tictactoe-help-block-about = ¿A tu rival le falta una ficha para hacer línea? Ocupa antes esa casilla. O mejor aún: crea tú dos amenazas a la vez.
tictactoe-help-draw = Empate
tictactoe-help-draw-about = Si el tablero se llena y nadie tiene línea, hay empate. En la siguiente partida empieza la otra persona.
qwixx-help-sheet = Tu hoja: { $name }
qwixx-help-sheet-about =
    { $sheet ->
       *[classic] Tacha todos los números que puedas, siempre de izquierda a derecha. Puedes saltarte casillas, pero las pierdes para siempre.
        [mixedcolours] Tacha de izquierda a derecha: lo que te saltas, lo pierdes. Cada fila tiene los cuatro colores, y el dado de color debe coincidir con el de la casilla.
        [mixednumbers] Tacha de izquierda a derecha: lo que te saltas, lo pierdes. Los números están mezclados, así que mira antes de tachar.
        [bonus] Tacha de izquierda a derecha: lo que te saltas, lo pierdes. Si sale una casilla que ya tachaste, puedes tachar la redonda de al lado, que puntúa en las dos filas.
    }
qwixx-help-white = En cada tirada juegan todos
qwixx-help-white-about = Suma los dos dados blancos. Todo el mundo puede tachar ese número en una fila, o pasar.
qwixx-help-roller = Cuando tiras tú
qwixx-help-roller-about = Tras la suma blanca, puedes sumar además un dado blanco y uno de color, y tachar ese número en su color. Si no tachas nada, es un fallo y pierdes 5 puntos.
qwixx-help-lock = Candados y final
qwixx-help-lock-about = Con cinco cruces en una fila, puedes tachar su última casilla y cerrarla para todos. La partida acaba con dos filas cerradas o con el cuarto fallo de alguien. Gana quien tenga más puntos.
qwixx-help-score = Más cruces, más puntos
qwixx-help-score-about = En cada fila, una cruz vale 1, dos valen 3, tres valen 6, etc. El candado cuenta como una cruz y cada fallo resta 5.
qwixx-help-open = En la misma mesa
qwixx-help-open-about =
    Pulsa una casilla de tu hoja para marcarla a lápiz, y otra vez para borrarla. No tachar es pasar. «Otra tirada» termina el turno de todos.
    Teclas: 1 a 5 eligen hoja; { key-red }, { key-yellow }, { key-green } y { key-blue } marcan; { key-next-roll } es «Otra tirada».
qwixx-help-next-roll = Otra tirada
qwixx-help-real = Dados reales
qwixx-help-real-about = Tira tus dados, marca o escribe lo que ha salido en este orden y pulsa Intro. ¿Se te ha ido el dedo? Corrígelo con Deshacer.

## Seats

seat-default-name = Jugador { $seat }
seat-name-field = Nombre de Jugador { $seat }
seat-kind = Jugador { $seat }
seat-human = Persona
seat-computer = Máquina
seat-names = Nombres para Jugador { $seat }
seat-pictures = Imagen de Jugador { $seat }
seat-levels = Nivel de Jugador { $seat }
seat-level-option = Jugador { $seat }: { $level }
seat-level = Nivel
seat-picture = Imagen
seat-name = Nombre

## Tic Tac Toe: levels and rules

tictactoe-level = { $level } { $percent } %
tictactoe-mode-classic = Clásico
tictactoe-mode-exact = Línea exacta
tictactoe-mode-misere = Al revés
tictactoe-mode-gravity = Gravedad
tictactoe-mode-vanishing = Fantasma
tictactoe-mode-rocks = Rocas
tictactoe-rule-about =
    { $mode ->
       *[classic] Ganas con { $line } en raya.
        [exact] Ganas con { $line } en raya, ni una más.
        [misere] Quien hace { $line } en raya pierde.
        [gravity] Las fichas caen. Ganas con { $line } en raya.
        [vanishing] Haz { $line } en raya. Solo duran tus { $line } últimas fichas.
        [rocks] Ganas con { $line } en raya. Las rocas estorban.
        [ultimate] Gana tres cuadrículas en raya.
    }

## Tic Tac Toe: the menu

tictactoe-solo = 1 jugador
tictactoe-two = 2 jugadores
tictactoe-custom = A medida
tictactoe-solo-about =
    Tú contra la máquina.
    Elige entre seis rivales.
tictactoe-two-about =
    Tú y otra persona,
    en este ordenador.
tictactoe-custom-about =
    Elige tablero, reglas,
    serie y quién juega.
puzzles-about =
    Aprende trucos con Fae
    y busca cómo ganar.
tictactoe-preset-about =
    { $preset ->
       *[classic] El de toda la vida.
        [four] Suelta fichas en siete columnas.
        [five] A tus anchas en un gran tablero.
        [ultimate] Nueve tableros en uno.
    }
tictactoe-menu-subtitle = Elige un tablero y cómo jugar.
tictactoe-solo-title = Elige a tu rival
tictactoe-solo-subtitle = { $game }. El porcentaje indica cuánta atención ponen.
tictactoe-solo-record = Tú: { $wins } gan., { $draws } emp., { $losses } perd.
tictactoe-solo-next = ¡Atrévete!
tictactoe-two-subtitle = { $game }. ¿Quiénes juegan?

## Tic Tac Toe: Custom

tictactoe-preset-classic = Clásico 3 × 3
tictactoe-preset-four = Cuatro en raya
tictactoe-preset-five = Cinco en raya
tictactoe-preset-ultimate = Súper 3 en raya
tictactoe-preset-own = A tu gusto
tictactoe-preset = Tablero
tictactoe-rule = Modo
tictactoe-line-too-long = Una línea de { $line } pide un tablero mayor.
tictactoe-width = Ancho
tictactoe-height = Alto
tictactoe-line = En raya
tictactoe-rule-locked = Regla del tablero activada en Opciones.
tictactoe-custom-subtitle = Elige quién juega y el tablero
tictactoe-moves-first = Juega primero
tictactoe-moves-second = Juega después

## Tic Tac Toe: the table

tictactoe-moves-empty = Aquí se anota cada jugada, con la letra de su columna y el número de su fila.
tictactoe-moves = Jugadas
tictactoe-your-turn = Te toca
tictactoe-thinking = Pensando
tictactoe-swap = Relevar a Jugador { $seat }
tictactoe-plays = Lleva { $mark }
tictactoe-won = { $count } gan.
tictactoe-drawn = { $count } emp.
tictactoe-lost = { $count } perd.
tictactoe-is-thinking = { $name } está pensando…
tictactoe-turn = Turno de { $name }
tictactoe-looking-back = Pulsa el tablero para volver a la partida.

## Clock and tip

clock-left = más
timed-out = A { $name } se le acabó el tiempo.
tip-card-stop = No más consejos
tip-card-close = Cerrar el consejo

## Tic Tac Toe: moves and hints

tictactoe-does-win = Hace { $line } en raya
tictactoe-does-lose = Hace { $line } en raya y pierde
tictactoe-does-draw = Acaba en empate
tictactoe-does-allow = Deja ganar en { $square }
tictactoe-does-block-one = Tapa, pero deja libre { $square }
tictactoe-does-block =
    { $line ->
        [5] Tapa un cuatro
       *[other] Tapa una línea ganadora
    }
tictactoe-does-block-open-three =
    { $line ->
        [4] Tapa un dos abierto
        [5] Tapa un tres abierto
       *[other] Tapa una línea abierta
    }
tictactoe-does-make = Crea { $threat }
tictactoe-does-block-and-make = Tapa y crea { $threat }
tictactoe-does-prevent = Evita { $threat }
tictactoe-threat-open-four =
    { $line ->
        [4] un tres abierto
        [5] un cuatro abierto
       *[other] una amenaza en cada punta
    }
tictactoe-threat-double = dos amenazas a la vez
tictactoe-threat-stacked = dos amenazas, una sobre otra
tictactoe-threat-four-three =
    { $line ->
        [4] una amenaza y un dos abierto
        [5] un cuatro y un tres abierto
       *[other] una amenaza y una línea abierta
    }
tictactoe-threat-double-three =
    { $line ->
        [4] un doble dos abierto
        [5] un doble tres abierto
       *[other] dos líneas abiertas
    }
tictactoe-threat-four =
    { $line ->
        [5] un cuatro
       *[other] una amenaza en { $square }
    }
tictactoe-threat-open-three =
    { $line ->
        [4] un dos abierto
        [5] un tres abierto
       *[other] una línea abierta
    }
tictactoe-threat-fork = una posible doble amenaza en { $square }
tictactoe-threat-waiting = una trampa en { $square } para quien juegue debajo
tictactoe-does-take-centre = Ocupa el centro
tictactoe-does-take-corner = Ocupa una esquina
tictactoe-hint-pending = Buscando una pista…
tictactoe-hint-pending-about = Tardo un segundo, no más.
tictactoe-does = { $does }.
tictactoe-hint-wins = { $does }. Puedes forzar la victoria.
tictactoe-hint-draws = { $does }. Asegura el empate.
tictactoe-hint-loses = { $does }. Pierdes si tu rival no se despista.
tictactoe-hint-unproven = { $does }. Parece lo mejor.
tictactoe-hint = Pista: { $square }
tictactoe-does-cut =
    { $count ->
        [1] Tapa una línea
       *[other] Tapa { $spelt } líneas a la vez
    }
tictactoe-does-build =
    { $count ->
        [1] Alarga una línea
       *[other] Alarga { $spelt } líneas a la vez
    }
tictactoe-does-open =
    { $count ->
        [0] Espera
        [1] Puede abrir una línea
       *[other] Puede abrir { $spelt } líneas
    }
tictactoe-does-stay-safe =
    { $count ->
        [0] No deja casillas seguras
        [1] Deja una casilla segura
        [2] Deja dos casillas seguras
        [3] Deja tres casillas seguras
       *[other] No hace línea
    }
tictactoe-number =
    { $count ->
        [0] ningún
        [1] un
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
# Feminine, to stand for a casilla or a cuadrícula.
tictactoe-place =
    { $number ->
        [1] la superior izquierda
        [2] la superior central
        [3] la superior derecha
        [4] la central izquierda
        [5] la del centro
        [6] la central derecha
        [7] la inferior izquierda
        [8] la inferior central
       *[9] la inferior derecha
    }

## Ultimate

ultimate-about = Nueve cuadrículas forman un gran tablero. Tu casilla manda a tu rival a la cuadrícula de esa posición.
ultimate-play-in = Cuadrícula en juego: { $place }.
ultimate-play-first = Empieza donde quieras. Gana tres cuadrículas en raya.
ultimate-play-anywhere = Jugada libre: en cualquier cuadrícula abierta.
ultimate-end-line = Tres cuadrículas en raya. ¿Otra partida?
ultimate-end-closed = No quedan cuadrículas. ¿Otra partida?
ultimate-set-up-help = Marca las jugadas en orden. Pulsa una ficha para volver a antes de ella.
ultimate-tip-rule = Si marcas una casilla central, tu rival juega en la cuadrícula central.
ultimate-tip-sending = Antes de pulsar, mira el marco de rayitas: ahí jugará tu rival.
ultimate-refusal-other-board = La última jugada te manda a otra cuadrícula.
ultimate-refusal-board-closed = Esa cuadrícula está terminada.
ultimate-rules-fixed = El Súper 3 en raya siempre se juega en 9x9x3, sin otro modo.
ultimate-help-nine = Nueve tableros en uno
ultimate-help-nine-about = Nueve cuadrículas forman un gran tablero. X empieza en cualquier casilla. Después, se juega en la cuadrícula iluminada.
ultimate-help-send = Adónde va tu rival
ultimate-help-send-about = Si marcas la casilla inferior izquierda de una cuadrícula, tu rival juega en la cuadrícula inferior izquierda. Señala una casilla y un marco de rayitas te dirá adónde irá.
ultimate-help-take = Gana cuadrículas
ultimate-help-take-about = Con tres en raya ganas una cuadrícula, y se cubre con tu ficha. Si se llena sin línea, no es de nadie. En ambos casos queda terminada.
ultimate-help-free = Jugada libre
ultimate-help-free-about = Si te mandan a una cuadrícula terminada, juegas en cualquiera que siga abierta. Es una gran ventaja: piénsalo bien antes de dársela a tu rival.
ultimate-help-win = Tres cuadrículas en raya
ultimate-help-win-about = Gana tres cuadrículas en horizontal, vertical o diagonal y la partida es tuya. Si no queda ninguna y nadie tiene línea, hay empate.
ultimate-does-win = Hace tres cuadrículas en raya
ultimate-does-send =
    { $gain ->
        [board] Gana una cuadrícula y manda a { $place }
        [block] Tapa una línea y manda a { $place }
        [pair] Hace dos en raya y manda a { $place }
       *[nothing] Obliga a jugar en { $place }
    }
ultimate-does-offer =
    { $gain ->
        [board] Gana una cuadrícula, pero cede { $place }
        [block] Tapa una línea, pero cede { $place }
        [pair] Hace dos en raya, pero cede { $place }
       *[nothing] Cede una cuadrícula: { $place }
    }
ultimate-does-free =
    { $gain ->
        [board] Gana una cuadrícula, pero regala una jugada libre
        [block] Tapa una línea, pero regala una jugada libre
        [pair] Hace dos en raya, pero regala una jugada libre
       *[nothing] Regala una jugada libre
    }
ultimate-brief-board = Gana una cuadrícula
ultimate-brief-free = Regala jugada libre
ultimate-brief-offer = Cede { $place }
ultimate-brief-send = Manda a { $place }
ultimate-fault-sends =
    { $prize ->
        [game] Manda a { $other } a { $place }, donde { $reply } gana la partida.
        [board] Manda a { $other } a { $place }, donde { $reply } gana la cuadrícula.
       *[move] Manda a { $other } a { $place }, donde { $reply } es una gran jugada.
    }
ultimate-fault-frees =
    { $prize ->
        [game] Da jugada libre a { $other }, y { $reply } gana la partida.
        [board] Da jugada libre a { $other }, y { $reply } gana una cuadrícula.
       *[move] Da jugada libre a { $other }, y { $reply } es muy buena.
    }

## Review

review-grade-best = Bien
review-grade-fine = Mejorable
review-grade-mistake = Error
review-grade-blunder = Error grave
review-timed-out = Sin tiempo
review-pending = Esta todavía la estoy pensando…
review-estimate = Probable
review-retry = Reintentar
review-unfinished = Hasta ahora
review-solo = Toda la partida
review-draw = Empate
review-won = Ganó { $name }
review-shared-win = Victoria compartida
review-start = Comienzo
review-overview = Resumen
review-highlights = Momentos decisivos
review-no-highlights = Aún no destaca nada.
review-highlight = Momento { $number }
review-progress = Pensando… { $percent } %
review-play-on = Jugar desde aquí
review-next-mistake = Siguiente error
review-to-start = Al comienzo
review-step-back = Retroceder
review-step-forward = Avanzar
review-to-end = Al final
review-turn = Turno { $number } de { $last }
review-to-game = A la partida
review-practice = Es de práctica: no cuenta para nadie.
review-rounds = Rondas
review-round = Ronda { $number }

## Tic Tac Toe: review

tictactoe-review-place = Jugada { $number } de { $last }
tictactoe-review-variation-place = Jugada { $number }, prueba
tictactoe-review-variation = O bien:
tictactoe-review-variation-move = Jugada { $moment } de la variante { $line }
tictactoe-wins-in = { $name } gana en { $marks }
tictactoe-fault-open = Deja libre { $square }, donde gana { $other }.
tictactoe-fault-under = Juega debajo de { $square }, donde ahora gana { $other }.
tictactoe-fault-missed = Deja escapar la victoria.
tictactoe-fault-put-off = Deja escapar una victoria rápida.
tictactoe-fault-blocked = Su amenaza queda en nada: { $other } la tapa en { $square }.
tictactoe-fault-reply = Deja a { $other } una gran jugada en { $reply }.
tictactoe-fault-threat = Deja que { $other } juegue { $reply }, que crea { $threat }.
tictactoe-fault-plan = Deja que { $other } juegue { $reply } y luego { $key }, que crea { $threat }.
tictactoe-remedy-wins-in = { $does }. Así gana en { $marks }.
tictactoe-remedy-wins = { $does }. Así gana seguro.
tictactoe-remedy-takes = Ocupa antes esa casilla.
tictactoe-remedy-takes-and = { $does }, y llega antes.
tictactoe-remedy-other-end = Es mejor tapar ahí.
tictactoe-remedy-column = Evita esa columna.
tictactoe-remedy-time = Crea { $threat }, y { $other } debe responder primero.
tictactoe-remedy-defuses = { $does }, y quita el peligro de { $square }.
tictactoe-review-needed = La única jugada era { $square }. { $does }.
tictactoe-review-better = Mejor: { $square }. { $why }
tictactoe-review-probably-better = Parece mejor: { $square }. { $why }
tictactoe-review-show = Enséñame
tictactoe-retry-asked = Busca para { $name } una jugada mejor que { $square } y pulsa su casilla.
tictactoe-retry-right = ¡Eso es!
tictactoe-retry-wrong = Aún no
tictactoe-review-clock = El reloj: { $square }
tictactoe-review-timed-out = A { $mover } se le acabó el tiempo y el reloj eligió al azar.
tictactoe-review-title = { $mover }: { $square }
tictactoe-verdict-winning = { $mover } puede forzar la victoria.
tictactoe-verdict-win-to-draw = Si nadie se equivoca, ya solo es empate.
tictactoe-verdict-win-to-loss = La victoria era de { $mover }. Ahora es de { $other }.
tictactoe-verdict-draw-to-loss = Adiós al empate: ahora { $other } puede forzar la victoria.
tictactoe-verdict-already-lost = { $other } ya podía forzar la victoria.
tictactoe-verdict-losing-move = Parece el error decisivo: ahora { $other } puede forzar la victoria.
tictactoe-verdict-little-hope = Ahora { $other } puede forzar la victoria, pero ya pintaba mal para { $mover }.
tictactoe-verdict-drawn = Si nadie se equivoca, es empate.
tictactoe-verdict-win-slips = Después no veo una victoria segura.
tictactoe-verdict-best = No veo nada mejor.
tictactoe-verdict-fine = Parece algo más floja que la mejor jugada.
tictactoe-verdict-mistake = Parece un error.
tictactoe-verdict-blunder = Parece un error grave.
tictactoe-review-found = Mi balance: { $first } y { $second }.
tictactoe-review-found-so-far = Mi balance, por ahora: { $first } y { $second }.
tictactoe-review-help = Recorre la partida con las flechas, o pulsa una casilla para probar una jugada.
tictactoe-review-move = Jugada { $moment }
tictactoe-review-mistakes =
    { $count ->
        [0] { $spelt } error de { $name }
        [one] { $spelt } error de { $name }
       *[other] { $spelt } errores de { $name }
    }

## Tic Tac Toe: analysis

tictactoe-analysis = Análisis
tictactoe-analysis-help = Pulsa una casilla para probar una jugada de X o de O. Con Editar pones fichas a mano o pegas jugadas.
tictactoe-best = Lo mejor para { $name }
tictactoe-best-none = Lo mejor
tictactoe-best-thinking = Pensando…
tictactoe-best-shown = En el tablero
tictactoe-best-hidden = ¡No vale mirar! Se ocultan mientras pruebas.
tictactoe-best-over = Aquí acaba la partida. Retrocede para probar otra jugada.
tictactoe-best-played = Se jugó
tictactoe-best-move = Mejor jugada { $letter }
tictactoe-best-leads-to = Lleva a { $threat }
tictactoe-best-allows = Permite { $threat }
tictactoe-value-win =
    { $room ->
        [tiny]
            { $marks ->
                [0] +
               *[other] +{ $marks }
            }
        [short]
            { $marks ->
                [0] Gana
               *[other] Gana { $marks }
            }
       *[long]
            { $marks ->
                [0] Gana
               *[other] Gana en { $marks }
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
                [0] Pierde
               *[other] Perd.{ $marks }
            }
       *[long]
            { $marks ->
                [0] Pierde
               *[other] Pierde en { $marks }
            }
    }
tictactoe-value-draw =
    { $room ->
        [tiny] =
       *[long] Empate
    }
tictactoe-value-estimate =
    { $room ->
        [tiny] { $percent }
        [short] { $percent } %
       *[long] { $percent } % a favor
    }
tictactoe-set-up = Editar
tictactoe-set-up-help = Pulsa una casilla para poner una ficha, y otra vez para quitarla.
tictactoe-set-up-brush = Poner
tictactoe-set-up-in-turn = Alternar
tictactoe-set-up-paste = Escribe o pega: { $example }
tictactoe-set-up-clear = Vaciar
tictactoe-set-up-done = Analizar
tictactoe-set-up-to-move = Le toca a { $mark }.
tictactoe-set-up-too-few =
    { $count ->
        [one] Se juega por turnos: a { $mark } le falta una ficha.
       *[other] Se juega por turnos: a { $mark } le faltan { $count } fichas.
    }
tictactoe-set-up-too-many = En este tablero solo quedan { $line } fichas por bando.
tictactoe-set-up-finished = Esta partida ha acabado. Quita una ficha.
tictactoe-set-up-no-order = Estas fichas no pueden haberse jugado por turnos empezando X.

## Tic Tac Toe: puzzles

puzzles = Retos
puzzles-subtitle = Cada tablero empieza con un cursillo y se complica a medida que aciertas.
puzzle-course = Curso de Fae: lección { $number } de { $count }
puzzle-course-again = Curso de Fae
puzzle-level = Nivel { $level } · Resueltos: { $count }
puzzle-daily = Reto del día
puzzle-daily-about = Hoy toca { $game }, el mismo para todos.
puzzle-daily-solved = ¡Resuelto! Mañana habrá otro.
puzzle-mistakes = Tus propios errores
puzzle-mistakes-searching = Buscando en tus partidas…
puzzle-mistakes-about =
    { $count ->
        [0] No hay ninguno. Busco victorias o defensas que se te pasaron.
        [one] Queda uno en tus últimas partidas.
       *[other] Quedan { $count } en tus últimas partidas.
    }
puzzle-side = Llevas { $mark }
puzzle-win = Gana en { $marks }
puzzle-defend = Busca la única defensa
puzzle-solved = ¡Resuelto!
puzzle-win-about =
    { $marks ->
        [one] Hay una jugada que gana. ¿Cuál?
       *[other] Puedes ganar con { $marks } fichas más, haga lo que haga { $other }.
    }
puzzle-defend-about =
    { $marks ->
        [one] Todas las jugadas menos una dejan que { $other } gane ya.
       *[other] { $other } prepara un ataque ganador. Solo una jugada lo frena.
    }
puzzle-right = ¡Muy bien! Sigue.
puzzle-slower = Así también ganas, aunque había un camino más corto. Sigue.
puzzle-won = No había quien te parara.
puzzle-defended = Con cualquier otra jugada perdías.
puzzle-wrong-over = Así acaba la partida, pero no ganas.
puzzle-wrong-lost = Esa no: { $other } responde { $square } y gana.
puzzle-wrong-loses = Esa no: { $other } responde { $square } y puede forzar la victoria.
puzzle-wrong-draws = Esa no: { $other } responde { $square } y asegura el empate.
puzzle-wrong-unclear = Esa no: { $other } responde { $square } y ya no veo una victoria segura.
puzzle-skip = Saltar
puzzle-next = Otro reto
puzzle-more = Más retos
puzzle-lesson-line = Dos en raya con la tercera casilla libre es una amenaza. Cada bando tiene una, pero te toca a ti: antes que tapar, gana.
puzzle-lesson-block = X amenaza con hacer tres en raya. Tú no puedes ganar ahora, así que tapa.
puzzle-lesson-fork = Una amenaza se puede tapar. Busca una casilla que cree dos a la vez: eso es una doble amenaza.
puzzle-lesson-floor = Tres fichas en raya con las dos puntas libres son imparables. Mira a ras de suelo.
puzzle-lesson-two-threats = Una ficha puede alargar dos líneas, y es fácil pasar por alto una diagonal. Crea dos amenazas a la vez.
puzzle-lesson-stacked = Cada ficha es un escalón para la siguiente. Crea una amenaza con otra justo encima: cuando O tape, tú caes arriba.
puzzle-lesson-foresee = Ahora es O quien trama ese truco: dos amenazas, una sobre otra. ¡Adelántate!
puzzle-lesson-open-four = Tres en raya con hueco en las dos puntas es un tres abierto. Conviértelo en un cuatro abierto: X solo puede tapar una punta.
puzzle-lesson-four-three = Un cuatro hay que taparlo ya. Crea un cuatro y un tres abierto con una sola ficha, y O no tendrá tiempo para el tres.
puzzle-lesson-double-three = Un tres abierto también hay que taparlo. Crea dos con una sola ficha.
puzzle-lesson-right-end = Un tres abierto se puede tapar en más de un sitio. Aquí solo uno estropea además lo que O haría después.

## Options: skins

options-skins = Aspecto
options-settings = Ajustes
options-online = En línea
options-subtitle = Los cambios se aplican al momento y se guardan.
options-sample = Muestra
options-marks = Fichas
options-win = Celebración
options-board = Tablero
options-card = Hoja Qwixx
options-crosses = Cruces
options-dice = Dados
options-background = Fondo
options-menu = Menú
options-chibi = Chibi
options-board-rule = Usar la regla del tablero

## Options: settings

options-sound = Sonido
options-screen = Pantalla
options-music = Música
options-effects = Efectos
options-mute = Silencio
options-mute-about = Apaga todo el sonido.
options-thinking = Piensa
options-seconds = { $seconds } s
options-glance = Un tris
options-zoom = Zoom
options-zoom-about = Agranda o reduce letras y botones.
options-zoom-no-room = Ese zoom necesita una ventana mayor.
options-full-screen = Pantalla completa
options-full-screen-about = Ocupa toda la pantalla.
options-reduced-motion = Menos movimiento
options-reduced-motion-about = Nada flota ni parpadea.
options-intro = Presentación
options-intro-about = Una animación al abrir Crisscross.
options-tips = Consejos de Fae
options-tips-about = Una ayudita de vez en cuando.
options-software = Dibujo por software
options-software-about = Si la imagen falla. Hay que reiniciar.

## The skins

skin-theme-casino = Casino
skin-theme-classroom = Escuela
skin-theme-seaside = Costa
skin-theme-twilight = Anochecer
skin-theme-cabin = Cabaña
skin-theme-contrast = Alto contraste
skin-marks-bold = Gruesas
skin-marks-scribbles = Garabatos
skin-marks-seaside = Estrellas y boyas
skin-marks-garden = Alas y pétalos
skin-marks-counters = Discos
skin-win-confetti = Confeti
skin-win-stars = Estrellas
skin-win-balloons = Globos
skin-win-fireworks = Cohetes
skin-win-bunting = Banderines
skin-board-paper = Papel
skin-board-paper-rule = El papel es exacto: una línea demasiado larga no vale.
skin-board-chalkboard = Pizarra
skin-board-chalkboard-rule = No te pases de la raya: quien hace línea pierde.
skin-board-beach = Playa
skin-board-beach-rule = Fantasma: la marea se lleva tu ficha más vieja.
skin-board-pond = Estanque
skin-board-pond-rule = Hay rocas en el agua, y estorban.
skin-board-rack = Rejilla
skin-board-rack-rule = Gravedad: las fichas caen al fondo de la rejilla.
skin-board-ink = Tinta
skin-board-ink-rule = Lo sé de buena tinta: aquí no hay truco.
skin-background-dice = Lluvia de dados
skin-background-doodles = Dibujitos
skin-background-waves = Olas
skin-background-fireflies = Luciérnagas
skin-background-leaves = Hojas de otoño
skin-background-plain = Liso
skin-menu-cards = Tarjetas
skin-menu-slates = Pizarras
skin-menu-tickets = Entradas
skin-menu-pebbles = Piedras
skin-menu-signposts = Letreros
skin-card-printed = Impresa
skin-card-blackboard = Pizarra
skin-card-deckchair = Tumbona
skin-card-lanterns = Farolillos
skin-card-planks = Tablas
skin-card-poster = Cartel
skin-crosses-marker = Rotulador
skin-crosses-chalk = Tiza
skin-crosses-rope = Cuerda
skin-crosses-starlight = Destellos
skin-crosses-carved = Talladas
skin-dice-classic = Clásicos
skin-dice-blocks = Cubos
skin-dice-sea-glass = Cristal
skin-dice-jewels = Joyas
skin-dice-wooden = Madera

## Qwixx: a box in a sentence

qwixx-box =
    { $colour ->
        [red] { $number } rojo
        [yellow] { $number } amarillo
        [green] { $number } verde
        [blue] { $number } azul
       *[bonus] { $number } extra
    }

## Qwixx: boxes and counts

qwixx-box-name =
    { $colour ->
        [red] { $number } rojo
        [yellow] { $number } amarillo
        [green] { $number } verde
        [blue] { $number } azul
       *[bonus] { $number } extra
    }
qwixx-box-upper-bonus = { $number } extra de arriba
qwixx-box-lower-bonus = { $number } extra de abajo
qwixx-number =
    { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
qwixx-box-count =
    { $count ->
        [one] una casilla
       *[other] { qwixx-number } casillas
    }
qwixx-mistake-count =
    { $count ->
        [0] no cometió errores
        [one] cometió un error
       *[other] cometió { qwixx-number } errores
    }

## Qwixx: setting up

qwixx-setup-subtitle = Elige quién juega
qwixx-setup-learn = Aprende con Fae
qwixx-setup-change = Cambiar
qwixx-setup-starter = Se sortea quién tira primero.
qwixx-setup-add = Añadir a alguien
qwixx-sheet = Modelo
qwixx-sheet-about =
    { $sheet ->
       *[classic] Dos filas suben y dos bajan. Es el mejor para aprender.
        [mixedcolours] Cada fila tiene los cuatro colores y admite todos los dados.
        [mixednumbers] Los números están mezclados: mira antes de tachar.
        [bonus] Si sale una casilla que ya tachaste, ganas la extra de al lado.
    }
qwixx-setup-game = Partida
qwixx-setup-normal = Normal
qwixx-setup-per-choice = Para elegir
qwixx-setup-time = Tiempo
qwixx-setup-credit = Qwixx es de Steffen Benndorf. Esta versión no es oficial.
qwixx-setup-figure = Figura de Jugador { $seat }
qwixx-setup-table = Mesa
qwixx-setup-open = Mesa abierta
qwixx-setup-open-about = Todas las hojas están a la vista y se tacha a la vez.
qwixx-setup-secret = En secreto
qwixx-setup-secret-about = La hoja grande va por turnos: eliges sin que mire el resto.
qwixx-setup-dice = Dados
qwixx-dice-on-screen = Virtuales
qwixx-dice-real = Dados reales
qwixx-rivals-title = Elige a tu rival
qwixx-rivals-subtitle = Ninguno ve lo que eliges ni qué dados saldrán.
qwixx-level-about =
    { $level ->
        [idiot] Tacha cuando estornuda.
        [easy] Le pone ganas, pero salta de más.
        [medium] Un panadero que lo pesa todo a ojo.
        [hard] Fija el rumbo y rara vez se desvía.
        [impossible] Lo calcula todo. Bueno, casi.
       *[mastermind] Si va ganando, acelera el final.
    }
qwixx-pictures-title = Elige una imagen
qwixx-pictures-subtitle = ¿Quién es { $name }?
qwixx-house-rules = Reglas caseras
qwixx-house-rules-on =
    { $count ->
        [0] Ninguna
        [one] { $count } activa
       *[other] { $count } activas
    }
qwixx-house-subtitle = Juega como en tu casa. Las reglas se guardan para otro día.
qwixx-house-wait = Los dados esperan
qwixx-house-wait-about = No ruedan hasta que quien tira pulsa Tirar.
qwixx-house-wait-real = Ahora no cambia nada: los dados reales siempre te esperan.
qwixx-house-skip = Tachar sin Confirmar
qwixx-house-skip-about = El clic es definitivo, salvo que aún puedas añadir otra cruz. En la mesa abierta nunca hay que confirmar.
qwixx-house-moves = Haz tú las sumas
qwixx-house-moves-about = No se ilumina nada: los peques suman los dados y buscan la casilla.
qwixx-house-scores = Ocultar los puntos
qwixx-house-scores-about = Nadie ve quién va ganando hasta el final.
qwixx-house-starter = ¿Quién empieza?
qwixx-house-done = Hecho
qwixx-starter-lot = Sortear
qwixx-starter = Empieza { $name }
qwixx-starter-is = { $name } tira primero.

## Qwixx: dice and card

qwixx-turn-yours = Turno { $turn } · Tiras tú
qwixx-turn = Turno { $turn } · Tira { $name }
qwixx-white-sum =
    Suma
    blanca
qwixx-cell =
    { $state ->
        [open] Libre
        [litwhite] Se puede tachar con la suma blanca
        [litcolour] Se puede tachar con un dado de color
        [picked] Marcada a lápiz
        [alternative] La cruz a lápiz puede pasar aquí
        [atrisk] Te la saltarías
        [skipped] Saltada
        [fresh] Tachada
       *[crossed] Tachada
    }
qwixx-row-shut = fin
qwixx-card-of = Hoja de
qwixx-penalties-cost = Fallos, −{ $cost } cada uno
qwixx-score = Total
qwixx-score-gain = +{ $gain } con esto
qwixx-worth-crosses = Cruces
qwixx-worth-points = Puntos

## Qwixx: announcements

qwixx-you-roll-first = Tiras tú primero
qwixx-rolls-first = { $name } tira primero
qwixx-hand-over = Le toca a { $name }
qwixx-no-peeking = ¡El resto, que no mire!
qwixx-take-card = Tomar la hoja
qwixx-row-locked =
    { $count ->
        [one] ¡{ $names } cierra una fila!
       *[other] ¡{ $names } cierran una fila!
    }
qwixx-die-leaves =
    { $colour ->
        [red] Se retira el dado rojo.
        [yellow] Se retira el dado amarillo.
        [green] Se retira el dado verde.
       *[blue] Se retira el dado azul.
    }
qwixx-penalty-taken = { $name } no tacha nada: un fallo

## Qwixx: buttons

qwixx-start-now = Empezar ya
qwixx-roll = Tirar
qwixx-pass = Pasar
qwixx-pass-cost = Pierdes { $cost } puntos
qwixx-take-back = Borrar
qwixx-confirm = Confirmar
qwixx-confirm-both = Confirmar ambas
qwixx-please-wait = Un momento
qwixx-results = Resultado

## Qwixx: the prompt

qwixx-prompt-ready = ¡Prepárate!
qwixx-prompt-any-key = Pulsa una tecla para empezar ya.
qwixx-prompt-starts-together = La partida empieza para todos a la vez.
qwixx-prompt-your-roll = ¡Tiras tú!
qwixx-prompt-roll = ¡Tira { $name }!
qwixx-prompt-no-hurry = No hay prisa.
qwixx-prompt-roll-in =
    { $seconds ->
        [one] Los dados se tiran solos en 1 segundo.
       *[other] Los dados se tiran solos en { $seconds } segundos.
    }
qwixx-prompt-about-to-roll = { $name } va a tirar.
qwixx-prompt-rolling = Ruedan los dados…
qwixx-prompt-white-for-all = Los dados blancos son para todos.
qwixx-prompt-next = Ahora elige { $name }.
qwixx-prompt-hidden = No se ve nada hasta que todos elijan.
qwixx-prompt-cross-two = Tacha una o dos resaltadas.
qwixx-prompt-white-then-colour = Primero el { $sum } blanco; luego, un dado blanco + uno de color.
qwixx-prompt-cross = Tacha una casilla resaltada.
qwixx-prompt-colour-only = No puedes tachar el { $sum }: usa un dado blanco + uno de color.
qwixx-prompt-cross-white = Tacha un { $sum } resaltado o pasa.
qwixx-prompt-free-pass = Ha tirado { $name }, así que pasar es gratis.
qwixx-add-up-again = Casi. Vuelve a sumar los dados.
qwixx-white-first = La suma blanca se tacha primero: el { $colour } no puede ir con el { $white }.
qwixx-prompt-add-up = Suma los dados y tacha.
qwixx-prompt-add-up-roller = Primero los dos blancos; luego, un dado blanco + uno de color.
qwixx-prompt-add-up-white = Tacha lo que sumen los dados blancos, o pasa gratis.
qwixx-prompt-add-up-more = Tacha otra casilla o confirma.
qwixx-prompt-enter = Tira los dados reales.
qwixx-prompt-tap-or-type = Pulsa lo que marca cada dado, o escríbelo de arriba abajo.
qwixx-prompt-choose-again = Fila cerrada: elige otra vez.
qwixx-prompt-colour-or-pass = Tacha un dado blanco + uno de color, o pasa.
qwixx-prompt-add-colour = Tacha otra resaltada o confirma.
qwixx-prompt-colour-next = Has elegido { $boxes }. Ahora: un dado blanco + uno de color.
qwixx-prompt-add-white = Tacha además un { $sum } o confirma.
qwixx-prompt-confirm-or-take-back = Confirma o bórralo.
qwixx-prompt-picked = Has elegido { $boxes }.
qwixx-prompt-hint =
    { $kind ->
        [pass] Pista: pasa
        [penalty] Pista: un fallo
       *[cross] Pista: { $boxes }
    }
qwixx-prompt-confirm = Ahora confirma.
qwixx-prompt-nothing-fits = Nada sirve: pierdes { $cost } puntos.
qwixx-prompt-penalty = Has tirado tú y los dados no dan ninguna casilla libre. Es un fallo.
qwixx-prompt-no-colour = Ningún color te sirve.
qwixx-prompt-white-stands = Ya tachaste la suma blanca, así que no hay fallo.
qwixx-prompt-no-white = No puedes tachar ningún { $sum }.
qwixx-prompt-pass-is-free = Pasar es gratis.
qwixx-prompt-pass-soon = Pasas en un momento. Es gratis.
qwixx-prompt-waiting =
    { $count ->
        [0] Hecho.
        [1] Esperando a { $names }…
       *[other] Faltan { $count } por elegir…
    }
qwixx-prompt-roller-choosing = Quien tira elige su cruz de color.
qwixx-prompt-stuck =
    { $count ->
        [one] { $names } no puede tachar nada esta vez.
       *[other] { $names } no pueden tachar nada esta vez.
    }
qwixx-prompt-stuck-penalty = { $name } no puede tachar nada y pierde { $cost } puntos.
qwixx-prompt-paused = Todo espera hasta que sigas.
qwixx-prompt-over = Fin de la partida.

## Qwixx: skips

qwixx-skips =
    { $count ->
        [0] El { $subject } no salta nada.
       *[other] El { $subject } salta el { $numbers }.
    }
qwixx-skips-many = El { $subject } salta { $count } casillas.
qwixx-locks-and-skips =
    { $count ->
        [0] El { $subject } cierra la fila y no salta nada.
       *[other] El { $subject } cierra la fila y salta el { $numbers }.
    }
qwixx-locks-and-skips-many = El { $subject } cierra la fila y salta { $count } casillas.

## Qwixx: other cards, and rules

qwixx-rival-rolling = Tirando
qwixx-rival-choosing = Eligiendo
qwixx-rival-done = Hecho
qwixx-rival-crossed = Tachó { $boxes }
qwixx-rival-penalty = Sumó un fallo
qwixx-rival-passed = Pasó
qwixx-penalties = Fallos
qwixx-rule-white = Todos pueden tachar la suma blanca.
qwixx-rule-colour = Quien tira puede además sumar un dado blanco y uno de color.
qwixx-rule-order = Tacha de izquierda a derecha. Lo saltado se pierde.
qwixx-rule-penalty = Quien tira y no tacha nada pierde { $cost } puntos.
qwixx-rule-end = Se acaba con dos filas cerradas o un cuarto fallo.

## Qwixx: the open table

qwixx-open-round = Ronda { $round }
qwixx-open-turn = Turno { $turn }
qwixx-open-done = Hecho
qwixx-open-next-roll = Otra tirada
qwixx-open-rolls-next = Tirará { $name }
qwixx-open-again = { $name } elige otra vez
qwixx-open-ends = Acaba la partida
qwixx-open-loses = { $name } pierde { $cost }
qwixx-open-cross-or-lose = Tacha o pierde { $cost }
qwixx-open-may-cross-sum = Puede tachar un { $sum }
qwixx-open-may-cross = Puede tachar
qwixx-open-stuck = Nada que tachar
qwixx-open-stuck-penalty = Nada sirve: −{ $cost }
qwixx-open-spoilt = Le cierran la fila
qwixx-open-choose-again = Elige otra vez
qwixx-open-enlarge = Ampliar
qwixx-open-all-cards = Ver todas
qwixx-open-countdown = { $name } tira primero. Empezamos en { $seconds }…
qwixx-open-guide = Pulsa una casilla para tacharla, y otra vez para borrar.
qwixx-open-penalty-taken = { $name } no ha tachado nada: −{ $cost }. ¿Un despiste? Puedes deshacerlo.
qwixx-open-guide-again = Se ha cerrado una fila: { $name } vuelve a elegir su cruz de color.

## Qwixx: real dice

qwixx-entry-heading = ¿Qué ha sacado { $name }?
qwixx-entry-for-computer = Tira por { $name }
qwixx-entry-white = Dado blanco { $number }
qwixx-entry-die =
    { $colour ->
        [red] Dado rojo
        [yellow] Dado amarillo
        [green] Dado verde
       *[blue] Dado azul
    }
qwixx-entry-submit = Usar dados
qwixx-entry-correct = Corregir los dados
qwixx-entry-no-such-face = Un dado marca de 1 a 6, no { $digit }.
qwixx-entry-too-many = Solo hay { $count } dados. La tecla Retroceso borra uno.
qwixx-entry-missing =
    { $count ->
        [one] Todavía falta un dado.
       *[other] Todavía faltan { $count } dados.
    }

## Qwixx: the coach

qwixx-advice-lock = Con { $subject } se cierra la fila, y el candado vale otra cruz.
qwixx-advice-free = Con { $subject } no saltas nada.
qwixx-advice-cheap = Con { $subject } solo saltas { qwixx-box-count }.
qwixx-advice-beats-penalty = Con { $subject } saltas { qwixx-box-count }: mejor que un fallo.
qwixx-advice-points = Con { $subject } saltas { qwixx-box-count }, pero ahora importan más los puntos.
qwixx-advice-nothing = No hay nada que tachar.
qwixx-advice-end-ahead = El cuarto fallo acaba la partida con esta hoja en cabeza.
qwixx-advice-worse-chances = Aun con { $boxes } tendrías menos opciones.
qwixx-advice-worse-than-penalty = Aun con { $boxes } saltas { qwixx-box-count }, y eso es peor.
qwixx-advice-free-pass = Aun con { $boxes } saltas { qwixx-box-count }, y pasar es gratis.

## Qwixx: review

qwixx-review-rolled = Tiró { $name }
qwixx-review-penalties =
    { $count ->
        [0] sin fallos
        [one] un fallo
       *[other] { qwixx-number } fallos
    }
qwixx-review-score = Total: { $score }
qwixx-review-final-card = Hoja final de { $name }
qwixx-review-card-so-far = Hoja de { $name }, por ahora
qwixx-review-total-crosses = Cruces
qwixx-review-total-skipped = Casillas saltadas
qwixx-review-total-locks = Filas cerradas
qwixx-review-chance = Opciones de ganar de { $name }
qwixx-review-expected = Puntos que puede esperar { $name }
qwixx-review-pending = Estoy repasando los turnos…
qwixx-review-overview =
    { $luck ->
        [good] { $name } tuvo suerte con los dados y creo que { qwixx-mistake-count }.
        [bad] { $name } tuvo mala suerte con los dados y creo que { qwixx-mistake-count }.
       *[fair] { $name } no tuvo ni buena ni mala suerte y creo que { qwixx-mistake-count }.
    }
qwixx-review-how = Pulsa un momento decisivo o recorre los turnos con las flechas.
qwixx-review-title =
    { $kind ->
        [pass] Pasa
        [penalty] Un fallo
       *[cross] { $subject }
    }
qwixx-review-timed-out = Se acabó el tiempo y el reloj decidió este turno.
qwixx-review-forced = No había nada que tachar.
qwixx-review-best = No parece haber nada mejor.
qwixx-review-roll =
    { $luck ->
        [good] Fue una buena tirada.
        [bad] Fue una mala tirada.
       *[fair] Fue una tirada normal.
    }
qwixx-review-better =
    { $kind ->
        [pass] Parece mejor pasar.
        [penalty] Parece mejor un fallo.
        [alone] Parece mejor: solo { $boxes }.
       *[cross] Parece mejor: { $boxes }.
    }
qwixx-review-card = Hoja { $seat }
qwixx-review-choice =
    { $kind ->
        [pass] pasa
        [penalty] un fallo
       *[cross] { $boxes }
    }
qwixx-review-played =
    { $kind ->
        [pass] { $name } pasó
        [penalty] { $name } sumó un fallo
       *[cross] { $name } tachó { $boxes }
    }
qwixx-review-advised =
    { $kind ->
        [pass] Fae pasaría
        [penalty] Fae sumaría un fallo
       *[cross] Fae tacharía { $boxes }
    }
qwixx-review-agrees = Fae coincide
qwixx-review-none-better = Nada parece mejor
qwixx-review-no-choice = No se podía tachar nada
qwixx-review-thinking = Fae está pensando
qwixx-review-one-moment = Un momento
qwixx-review-costs-penalty = Cuesta { $cost } puntos
qwixx-review-costs-nothing = Ni cuesta ni da nada
qwixx-review-skips =
    { $count ->
        [0] No salta nada
       *[other] Salta { qwixx-box-count }
    }
qwixx-review-locks =
    { $count ->
        [0] Cierra la fila
       *[other] Cierra la fila y salta { qwixx-box-count }
    }
qwixx-why-end = Mi elección acababa la partida, y era buen momento para parar.
qwixx-why-play-on = Eso acabó la partida, y convenía seguir jugando.
qwixx-why-lock = Cerrar una fila da una cruz más, y las últimas cruces son las que más valen.
qwixx-why-no-lock = El candado cierra la fila y retira su dado, y aún era pronto para eso.
qwixx-why-no-penalty =
    { $count ->
        [0] Un fallo cuesta { $cost } puntos, y se podía tachar sin saltar nada.
       *[other] Un fallo cuesta { $cost } puntos, y aquí eso es peor que saltar { qwixx-box-count }.
    }
qwixx-why-penalty = Saltar { qwixx-box-count } cuesta a la larga más que los { $cost } puntos de un fallo.
qwixx-why-fewer-crosses =
    { $count ->
        [one] Lo saltado no vuelve, y aquí hasta una casilla es mucho pagar por una cruz.
       *[other] Lo saltado no vuelve, y { qwixx-box-count } son mucho pagar por una cruz.
    }
qwixx-why-more-crosses =
    { $count ->
        [0] Había otra cruz gratis, y cada cruz hace que la siguiente de su fila valga más.
       *[other] Cada cruz hace valer más la siguiente de su fila: por otra compensaba saltar { qwixx-box-count }.
    }
qwixx-why-fewer-skips = Mi elección salta { qwixx-box-count } menos y deja más para tachar luego.
qwixx-why-long-row =
    { $count ->
        [one] Las cruces valen más en una fila larga: mi elección da { $gain } puntos en vez de uno.
       *[other] Las cruces valen más en una fila larga: mi elección da { $gain } puntos en vez de { $count }.
    }
qwixx-why-rare-numbers = Mi elección salta números que salen poco, y se echan menos en falta.
qwixx-why-later = Mi elección parece dejar mejores opciones para las próximas tiradas.
qwixx-review-turn = Turno { $number }
qwixx-moment-clock = Eligió el reloj
qwixx-moment-lock = Cerró una fila
qwixx-moment-penalty = Sumó un fallo
qwixx-moment-two-crosses = Hizo dos cruces
qwixx-moment-missed-lock = Pudo cerrar fila
qwixx-moment-early-lock = Cerró muy pronto
qwixx-moment-missed-cross = Perdió una cruz
qwixx-moment-skipped = Saltó { qwixx-box-count }
qwixx-moment-other-box = Había algo mejor

## Qwixx: the guided game

qwixx-stop-guiding = Quitar la guía
qwixx-lesson-title =
    { $lesson ->
        [welcome] ¡Esto es Qwixx!
        [crosses] Tiras tú: dos cruces
        [everybody] Juegan todos
        [order] Hacia la derecha
        [long-rows] Mejor filas largas
        [roller] Quien tira, tacha
        [odds] Hay casillas y casillas
        [padlock] El candado
        [locking] Cerrar una fila
        [end] Cómo acaba
       *[done] ¡Ya lo sabes todo!
        [penalty] Un fallo
        [nothing-fits] Nada sirve
        [lock] ¡Puedes cerrar fila!
        [pencilled] A lápiz
        [free-pass] Pasar es gratis
        [last-penalty] Se acerca el final
        [last-lock] Se acerca el final
    }
qwixx-lesson =
    { $lesson ->
        [welcome] La hoja grande es la tuya. En ella tachas números: cuantos más en una fila, más puntos. Yo señalaré mi elección con una bombilla. ¡Pulsa Tirar!
        [crosses] Primero puedes tachar la suma de los dos dados blancos, en cualquier fila. Luego, la de un dado blanco y uno de color, en ese color. Pulsa una casilla resaltada.
        [everybody] No tiras tú, pero todos pueden tachar la suma blanca en una fila cualquiera. Los dados de color son solo para quien tira.
        [order] En cada fila solo se avanza hacia la derecha. Lo que te saltas se pierde para siempre: los saltos cortos van bien y los largos salen caros.
        [long-rows] Cada cruz de una fila vale más que la anterior. Tres cruces dan 6 puntos, seis dan 21 y nueve dan 45.
        [roller] Cuando tiras tú, necesitas al menos una cruz. Si no, sumas un fallo, que cuesta 5 puntos.
        [odds] Con dos dados salen mucho el 6, el 7 y el 8, y casi nunca el 2 y el 12. Por eso saltarse un 2 cuesta poco, y un 7, mucho.
        [padlock] Para tachar el último número de una fila hacen falta cinco cruces. El candado las cuenta y se abre cuando las tienes.
        [locking] Tachar el último número cierra la fila. El candado vale una cruz más. Nadie puede volver a usar esa fila, y su dado se retira.
        [end] La partida acaba cuando hay dos filas cerradas o alguien suma su cuarto fallo. Gana quien tenga más puntos.
       *[done] Esas son todas las reglas. Seguiré señalando mi elección, o puedes pulsar «Quitar la guía» y seguir por tu cuenta.
        [penalty] Quien tira tiene que tachar algo o perder 5 puntos. A veces, como ahora, lo mejor es perderlos. Pulsa Pasar.
        [nothing-fits] Los dados no dan ninguna casilla libre de tu hoja. Le pasa a cualquiera, y esta vez no cuesta nada. Pulsa Pasar.
        [lock] Tacha el último número y el candado es tuyo: vale una cruz más. La fila se cierra para todos y su dado se retira.
        [pencilled] Aún no es definitivo. Las casillas que te saltarías salen rayadas. Pulsa Confirmar si te convence, o Borrar para elegir otra vez.
        [free-pass] Si no tiras tú, no hace falta que taches. Esta suma blanca no compensa las casillas que salta, así que yo pulsaría Pasar.
        [last-penalty] Alguien tiene tres fallos, y el cuarto acaba la partida. Quizá no llegues a usar las casillas que reservas: suma puntos mientras puedas.
        [last-lock] Hay una fila cerrada, y la segunda acaba la partida. Quizá no llegues a usar las casillas que reservas: suma puntos mientras puedas.
    }

## Online: creating and joining

create-server = En el servidor
create-server-who = Tienen el mismo servidor en Opciones.
create-server-about = La partida se guarda en { $server }.
create-nearby = En esta red
create-nearby-who = Usan el mismo wifi que tú.
create-nearby-about = Nada sale de tu red.
create-wrong-relay = El puente de Opciones está mal.
create-question = ¿Dónde está tu gente?
create-anywhere = Por internet
create-anywhere-who = En otra casa, o repartida entre varias.
create-title = Crear partida
create-subtitle = Tendrás una clave para tu gente
join-token = Clave
join-token-placeholder = Escribe o pega
join-caption = La clave o invitación recibida
join = Unirse
join-title = Unirse a una partida
join-subtitle = Escribe una clave o elige una partida
join-no-server = En esta red. { $host } no responde
join-with-server = En esta red y en { $host }
join-open-games = Partidas abiertas
join-earlier = Anteriores
join-page = { $page } de { $pages }
join-more = Más partidas
join-none-advice = Las partidas públicas aparecen aquí solas. Si es privada, pídele la clave a quien la organiza.
join-none = No hay partidas abiertas
join-untimed = Sin reloj
join-that = Unirse a { $token }
join-seats = { $taken } de { $seats } asientos
join-nearby = En esta red
connecting-join = Buscando la partida { $token }…
connecting-anywhere = Buscando la partida…
connecting-rejoin = Volviendo a tu partida…
connecting-host = Abriendo tu partida…
connecting-knocking = Esperando a que { $host } te abra…
connecting-knocking-about = Si no pasa nada, pídele que pulse «Que pase» en su pantalla.
connecting-rejoin-about = Crisscross seguirá intentándolo mientras esperes. Si cancelas, te lo preguntará cuando vuelvas a abrirlo.
connecting-about = Son solo unos segundos.
connecting-step-online = Conectar
connecting-step-find = Buscar partida
connecting-step-knock = Llamar
connecting-step-sit = Sentarse
online-wrong-server = La dirección del servidor en Opciones está mal, así que solo se usa esta red.
online-seat-unkept = Puedes seguir, pero no podrás volver si Crisscross se cierra. { $why }
online-relay = El puente { $relay } ayuda a conectar.
online-options-on-server = Las partidas que creas se guardan en { $server }.
online-options-given-relay = Hasta cerrar Crisscross se usa { $relay }.
online-options-own-relay = Las partidas por internet solo usan { $relay }.
online-options-about = Lo normal es dejar esto vacío. Si tu club o tu familia tiene un servidor de juego, o un puente propio para jugar por internet, todos escriben aquí su dirección.
online-options-title = Servidor y puente
online-options-server = Servidor
online-options-relay = Puente (relay)
online-options-emotes-about = Muestra con sonido las caritas que te envían.
online-options-emotes = Gestos
online-options-you = Tú
online-options-none = Ninguno
online-public-relays = Conecta con ayuda de puentes públicos.
online-options-here = Las partidas que creas se guardan en este ordenador.
online-options-public-relays = Las partidas por internet usan puentes públicos.

## Online: the lobby

lobby-no-timer = Sin reloj
lobby-token-copied = Clave copiada: { $token }
lobby-invite-copied = Invitación copiada: { $invite }
lobby-listed-about = Sale en Partidas abiertas y entra quien quiera.
lobby-private-about = Solo entra quien tenga la clave.
lobby-anywhere-guest = Quien organiza decide quién entra.
lobby-anywhere-listed = En esta red sale también en Partidas abiertas.
lobby-anywhere-private = En esta red basta con { $token }.
lobby-private = Privada
lobby-listed = Pública
lobby-who-can-join = Quién entra
lobby-token = Clave de la partida
lobby-copy-token = Copiar clave
lobby-copy-invite = Copiar invitación
lobby-unreachable = Ahora no se puede entrar desde fuera.
lobby-ready = Estoy a punto
lobby-title = Sala
lobby-alone = Dale la clave a alguien y espera aquí.
lobby-press-ready = Pulsa «Estoy a punto» si te parece bien.
lobby-waiting-for-ready = Falta el visto bueno de { $names }.
lobby-waiting-for-start = Esperando a que { $name } empiece.
lobby-waiting-for-host = Esperando a quien organiza.
lobby-seat-ready = A punto
lobby-seat-unready = Aún no
lobby-you-host = Organizas tú
lobby-you = Tú
lobby-host = Organiza
lobby-guest = Participa
lobby-your-tick = Tu visto bueno
lobby-add-computer = Una máquina
lobby-add-person = Otra persona
lobby-watchers = Público
lobby-watchers-no = No
lobby-watchers-yes = Bienvenido
lobby-watching = Estás mirando. El resto empezará cuando esté a punto.
lobby-watching-free = Estás mirando. Hay un asiento libre, si quieres jugar.
lobby-free-seat = Asiento libre
lobby-seats = Asientos
lobby-game = Juego
lobby-timer = Reloj
lobby-length = Duración
lobby-start-anyway = Empezar igual
lobby-change-board = Cambiar tablero
lobby-risk-title = Este tablero puede fallar
lobby-risk = Tu rival usa otro programa, que podría mostrar otro tablero, y entonces la espera no acabaría nunca. Elige lados de hasta 7 y una línea que no supere el lado más corto.
lobby-computer-title = ¿Quién ocupa el asiento libre?
lobby-risk-in-brief = Tu rival podría ver otro tablero. Elige lados de hasta 7 y una línea que quepa en ambos.
lobby-risky = Puede que su programa no conozca este tablero.
lobby-press-start = Todo a punto. ¡Pulsa Empezar!
lobby-waiting-for-return = Esperando a que vuelvan todos.
knock-who = { $name } quiere entrar
knock-about = Ha escrito tu clave. Si esperas a esta persona, deja que pase.
knock-turn-away = No abrir
knock-let-in = Que pase
knock-title = ¡Toc, toc!

## Phones

phones-open = Con móviles
phones-title = { $game } con móviles
phones-point = Apunta aquí la cámara del móvil
phones-or-type = O escribe { $address }
phones-same-wifi = Hay que usar el mismo wifi.
phones-anywhere = El enlace sirve en todas partes.
phones-no-network = Solo este ordenador llega a esa dirección.
phones-trouble = ¿El móvil no entra?
phones-show-code = Código para móvil
phones-code-about = Abre esta partida en el navegador del móvil, sin instalar nada. Quien haya cerrado la página recupera su asiento en el mismo navegador.
phones-copy-link = Copiar enlace
phones-link-copied = Se ha copiado { $link }. Pégalo en un mensaje.
phones-advice-wifi = Conecta el móvil al mismo wifi que este ordenador y apaga la VPN, si tienes.
phones-advice-guest = El wifi de invitados o de hotel suele aislar los aparatos. Usa el principal, o comparte la conexión de un móvil.
phones-advice-firewall = Si el ordenador pregunta por el cortafuegos, permite Crisscross. En Windows, marca la red como privada.
phones-advice-address = Un ordenador puede tener varias direcciones. Prueba otra y apunta de nuevo la cámara.
phones-address-count = Dirección { $number } de { $count }
phones-next-address = Probar otra dirección
phones-ready-count = { $ready } de { $count } a punto
phones-too-few = Hacen falta dos o más.
phones-scan = Escanea y siéntate
phones-play-here = Jugar aquí
phones-add-rival = Añadir rival
phones-seat-here = En este ordenador
phones-seat-phone = En un móvil
phones-seat-asleep = Móvil en reposo
phones-seat-elsewhere = En otro ordenador

## Resigning and offers

resign = Rendirse
resign-title = ¿Te rindes?
resign-title-who = ¿Quién se rinde?
resign-who = { $name } se rinde
resign-loses = La partida acaba ya y cuenta como derrota.
resign-plays-on = El resto sigue jugando y la máquina se queda con la hoja.
resign-cancel = Seguir
ask-draw = Ofrecer empate
ask-take-back = Deshacer
ask-take-back-menu = Pedir deshacer
ask-title =
    { $kind ->
        [draw] { $name } ofrece un empate
       *[takeback] { $name } pide deshacer una jugada
    }
ask-about =
    { $kind ->
        [draw] Si aceptas, la ronda acaba y no la gana nadie.
       *[takeback] Si todos aceptan, la partida vuelve a esa jugada y cuenta como partida con ayuda.
    }
ask-waiting = Esperando respuesta…
ask-withdraw = Olvídalo
ask-refuse = No
ask-accept = Acepto

## Online: in a room

room-leave = Salir
room-unkept = { $why } Si cierras ahora, dejas la partida para siempre.
room-stay = Me quedo
room-remove-body = { $name } no podrá volver a entrar en esta partida.
room-remove-title = ¿Quitar a esta persona?
room-left-title = Tu rival se ha ido
room-left-open = { $name } ha dejado la partida. Puede entrar otra persona con la misma clave.
room-see-table = Ver la mesa
room-left-plays-on = { $name } ha dejado la partida. La máquina juega en su lugar.
room-host-offline = El ordenador de quien organiza no responde. Puede estar en reposo, o quizá falle tu conexión. La partida seguirá sola en cuanto vuelva a haber contacto.
room-offline = Se ha cortado la conexión. Revisa tu red. Crisscross sigue intentándolo y te devolverá a tu asiento.
room-later = Seguir otro día
room-wait-on = Esperar
room-overdue-title = Tu rival no ha vuelto
room-overdue = { $name } lleva un rato ausente. Puedes reclamar ya la victoria, o esperar y hacerlo luego.
room-leave-seat = Dejas tu asiento para siempre.
room-leave-host = Organizas tú, así que la partida se cierra para todos.
room-leave-over = Se avisará al resto de que te has ido.
room-leave-stand-in = La máquina jugará en tu lugar y no podrás volver.
room-leave-loss = La partida no ha acabado, así que gana tu rival.
room-exit-title = ¿Dejar la partida del todo?
room-exit = { $cost } Para volver a ella otro día, guárdala.
room-leave-title = ¿Dejar la partida?
room-you-win = ¡Ganas tú! { $why }
room-closed = Partida cerrada
room-reconnecting = Reconectando…
room-waiting-for-host = Esperando a { $name }…
room-is-waiting = { $name } espera
room-token = En línea: { $token }
room-watched =
    { $count ->
        [one] En línea: { $token } · Mira una persona
       *[other] En línea: { $token } · Miran { $count } personas
    }
room-watching = Estás mirando
room-only-shows = Este ordenador solo muestra la partida.
room-asleep = Esperando a { $name }. ¡Despierta ese móvil!
room-seat-resigned = Se rindió
room-computer-plays = Que juegue la máquina
room-stop-waiting = No esperar más
room-remove-in-game = { $name } deja su asiento. La ronda acaba y no cuenta para nadie.
room-remove-phone = { $name } deja su asiento y puede volver a escanear el código.
room-change-game = Cambiar de juego
room-to-lobby = Volver a la sala
room-away = Esperando a { $name }, que ha perdido la conexión.
room-claim = Reclamar victoria
room-away-stand-in = Esperando a { $name }, que ha perdido la conexión. La máquina entra en { $left }.
room-stand-in = Sustituir ya
room-away-kept = Esperando a { $name }, que ha perdido la conexión. Su asiento se guarda { $left }.
room-moves-lost = El ordenador que guarda la partida ha perdido las últimas jugadas. Los resultados valen.
room-result-unsaved = El ordenador que guarda la partida no pudo anotar el resultado. Aquí sí cuenta.
room-left = { $name } se ha ido.
room-left-stand-in = { $name } se ha ido. La máquina juega en su lugar.
room-now-host = Ahora organizas tú.
room-game-changed = Quien organiza cambió la partida. Mírala y pulsa «Estoy a punto».
room-back-in-lobby = Quien organiza ha llevado a todos a la sala.
room-seat-stand-in = Suplente
room-seat-left = Se ha ido
away = Ausente
emote = Gesto
emotes-keys = O pulsa del 1 al 6.
emotes-too-many = ¡Cuántos gestos! Espera un momento.
emotes-mute = Sin gestos
emotes-mute-about = Oculta y silencia las caritas que te envían.
emotes-title = Envía un gesto
emote-hello = Hola
emote-laugh = Ja, ja
emote-wow = Guau
emote-think = Mmm
emote-oops = Uy
emote-well-played = Bien jugado
emote-love = Me encanta
emote-cool = Genial
emote-party = Fiesta
emote-sleepy = Zzz

## Titles, numbers and dates

title =
    { $title ->
       *[newcomer] Debutante
        [peacemaker] Pacifista
        [unbeaten] Imbatible
        [pluckyunderdog] Pura garra
        [keenapprentice] Aprendiz tenaz
        [keenroller] Fan de los dados
        [risingchallenger] Gran promesa
        [rowrunner] Tragafilas
        [worthyrival] Rival de altura
        [cornertactician] As de las esquinas
        [dicetactician] As de los dados
        [linewizard] Genio de la línea
        [lockwizard] Genio del candado
        [tablechampion] Terror de la mesa
        [livinglegend] Leyenda viva
    }
variant =
    { $variant ->
        [threebythree] 3 × 3
        [fourinarow] { tictactoe-preset-four }
        [fiveinarow] { tictactoe-preset-five }
        [ultimate] { tictactoe-preset-ultimate }
       *[otherboard] Otros tableros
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
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
        [12] dic
       *[other] ?
    }

## The badge

badge-stats = Tus números
badge-news = Nuevo
badge-ratio = gan./perd.
badge-tally = { $won } gan. · { $lost } perd.
badge-change-player = Cambiar perfil
badge-new-level = ¡Nivel { $level }!
badge-new-trophy = ¡{ $trophy }!
badge-new-trophies =
    { $count ->
        [one] ¡{ $count } trofeo nuevo!
       *[other] ¡{ $count } trofeos nuevos!
    }

## Stats

stats-leaderboard = Clasificación
stats-past-games = Historial
stats-title = Estadísticas
stats-overview = Resumen
stats-rivals = Rivales
stats-trophies = Trofeos
stats-games = Partidas
stats-profile = Perfil
stats-computer = Máquina ({ $level }) · { $title }
stats-guest = Rival en línea
stats-deleted = Perfil borrado
stats-level-short = Nv. { $level }
stats-tally-empty = Sin partidas
stats-tally = { $won } gan. · { $drawn } emp. · { $lost } perd.
stats-page = Página { $page } de { $pages }
stats-previous-page = Página anterior
stats-next-page = Página siguiente
stats-jump-back = −{ $size }
stats-jump-on = +{ $size }
stats-games-so-far =
    { $count ->
        [one] Va { $number } partida
       *[other] Van { $number } partidas
    }

## Stats: leaderboard

stats-level = Nivel
stats-won = Ganadas
stats-drawn = Empates
stats-lost = Perdidas
stats-ratio = Balance
stats-best-score = Máx. Qwixx
stats-rank-wins = Ganadas
stats-rank-ratio = Balance
stats-rank-score = Qwixx
stats-who = ¿Quién juega?
stats-rank-by = Orden
stats-period = Periodo
stats-all-time = Siempre
stats-this-month = Este mes
stats-show = Ver
stats-family = Familia
stats-with-computers = Con máquinas
stats-sheet = Modelo
stats-no-players = Aún no hay nadie. Juega una partida y estrena la lista.
stats-player-row = Persona: { $name }
stats-computer-row = Máquina: { $name }

## Stats: past games

stats-no-games = Aún no hay partidas. Acaba una y la guardaré aquí.
stats-game-row = Partida { $number }
stats-games-note = Elige una partida para repasarla.
stats-game-won = Ganada
stats-game-lost = Perdida
stats-game-drawn = Empate
stats-game-aided = Con ayuda
stats-game-online = En línea
stats-game-real-dice = Dados reales
stats-result-alone = { $name } jugó a solas
stats-result-draw = Empate
stats-result-walkover = { $name } ganó por abandono
stats-result-win = Ganó { $name }
stats-result-tie = { $names } empataron

## Stats: overview

chart-no-results = El gráfico empieza con la primera partida.
chart-no-scores = El gráfico empieza con la primera partida en este modelo.
chart-results = Ganadas y perdidas
chart-scores = Puntos en Qwixx
chart-lost = Perdidas
chart-won = Ganadas
chart-each-score = Puntos por partida
stats-streak = Racha
stats-best-streak = Mejor racha
stats-level-number = Nivel { $level }
stats-no-story = Toda leyenda tiene su historia. Escribe una en Perfil.
stats-play-as = Soy yo
stats-average = Media
stats-best = Mejor
stats-records = Resultados
stats-records-note = Récords y medias: solo partidas sin ayuda.
stats-sheet-games =
    { $count ->
        [0] Sin partidas
        [one] { $number } partida · { $won } gan.
       *[other] { $number } partidas · { $won } gan.
    }
stats-online = En línea
chart-averages =
    { $count ->
        [one] Media de cada { $number } partida, aprox.
       *[other] Media de cada { $number } partidas, aprox.
    }

## Stats: rivals

stats-no-rivals = Aún no hay rivales. ¿Quién se atreve?
stats-against = Contra
stats-head-to-head = Cara a cara
stats-rivals-note = En Qwixx, quedar por delante de alguien cuenta como ganarle.
stats-ahead = Gana { $won } – { $lost }
stats-behind = Pierde { $won } – { $lost }
stats-even = Empate { $won } – { $lost }

## Stats: trophies

stats-reward-hat = Gorro
stats-reward-emote = Gesto
stats-trophies-won = { $won } de { $all } ganados
stats-trophies-note = Contra la máquina, no hay trofeos si juegas con ayuda o con dados reales.
stats-trophy-new = ¡Nuevo!
stats-trophy-won = Ganado
trophy-off-the-mark = Con buen pie
trophy-off-the-mark-task = Gana una partida.
trophy-hat-trick = Triplete
trophy-hat-trick-task = Gana tres partidas seguidas.
trophy-on-fire = En racha
trophy-on-fire-task = Gana siete partidas seguidas.
trophy-regular = Como de la familia
trophy-regular-task = Acaba cincuenta partidas.
trophy-good-company = Buena compañía
trophy-good-company-task = Juega con cuatro personas distintas.
trophy-pen-pal = A distancia
trophy-pen-pal-task = Acaba una partida en línea con alguien.
trophy-ladder-climber = Paso a paso
trophy-ladder-climber-task = Vence a cinco máquinas distintas.
trophy-turnaround = Remontada
trophy-turnaround-task = Gana una serie tras perder la primera ronda.
trophy-fork = Doble filo
trophy-fork-task = Gana con dos amenazas a la vez.
trophy-two-birds = Dos pájaros
trophy-two-birds-task = Completa dos líneas con una ficha.
trophy-goalkeeper = Guardameta
trophy-goalkeeper-task = Tapa tres jugadas ganadoras y gana.
trophy-last-word = Última palabra
trophy-last-word-task = Gana con la última casilla libre.
trophy-outsider = Por la banda
trophy-outsider-task = Gana en 3 × 3 con tu rival en el centro.
trophy-big-picture = A lo grande
trophy-big-picture-task = Haz cinco en raya en 13 × 13 o más.
trophy-all-rounder = Todoterreno
trophy-all-rounder-task = Gana al tres en raya en los seis modos.
trophy-nanas-equal = De tal palo
trophy-nanas-equal-task = Empata o gana al tres en raya contra Genio.
trophy-locksmith = Bajo llave
trophy-locksmith-task = Cierra dos filas en una partida de Qwixx.
trophy-spotless = Impecable
trophy-spotless-task = Gana al Qwixx sin fallos.
trophy-rainbow = Arcoíris
trophy-rainbow-task = Haz seis cruces en cada una de las cuatro filas.
trophy-century = Club de los 100
trophy-century-task = Suma 100 puntos en Qwixx.
trophy-photo-finish = Por un pelo
trophy-photo-finish-task = Gana al Qwixx por uno o dos puntos.
trophy-dark-horse = Ave fénix
trophy-dark-horse-task = Gana al Qwixx tras ir 15 puntos por detrás.
trophy-collector = Coleccionista
trophy-collector-task = Acaba un Qwixx en cada modelo.
trophy-out-knitted = Hilando fino
trophy-out-knitted-task = Gana al Qwixx contra Genio.

## Stats: profile

hat =
    { $hat ->
        [party] Gorro de fiesta
        [top] Chistera
        [crown] Corona
        [wizard] Gorro mágico
        [viking] Casco vikingo
        [flowers] Corona de flores
        [cowboy] Sombrero vaquero
       *[bobble] Gorro de lana
    }
profile-name-taken = Ya hay alguien que se llama { $name }.
profile-story-placeholder = Érase una vez…
profile-name-field = Nombre del perfil
profile-story-field = Historia
profile-idea = Sorpréndeme
profile-delete = Borrar perfil
profile-save = Guardar
profile-name = Nombre
profile-story = Historia
profile-chibi = Chibi
profile-hat = Gorro
profile-chibi-number = Chibi { $number }
profile-no-hat = Sin gorro
profile-hat-task = { $hat }: { $task }
profile-hats-note = Los trofeos dan gorros. Pulsa uno con candado y verás cómo ganarlo.
profile-keep = No
profile-delete-confirm = Borrar del todo
profile-delete-warning = { $name } perderá para siempre sus estadísticas, nivel, trofeos y gorros. Sus partidas seguirán contando para sus rivales.
profile-delete-title = ¿Borrar este perfil?

## Back stories

story =
    { $level ->
        [idiot] Bo vino a pedir una olla, se la puso en la cabeza para tener las manos libres y se equivocó de mesa. Todavía espera la sopa.
        [easy] Pip plantó una X en una maceta, a ver qué salía. El brote le salió a ella en el pelo. Tiene casi cinco años y cada día juega mejor.
        [medium] Marlo lleva treinta años haciendo cruces en los panes y agujeros en las rosquillas. Un día los puso en raya y se le quemó la hornada.
        [hard] La capitana Vera desenterró todas las X de los mapas de los siete mares. Cuando no quedó ninguna, bajó a tierra a dibujar las suyas.
        [impossible] A Voltio lo hicieron para ordenar botones y acabó en una tarde. Desde entonces estudia juegos. Sería perfecto, pero le falta un tornillo.
       *[mastermind] La abuela Max descifraba códigos secretos, aunque jura que eran patrones de punto. Enseñó a todos los demás, pero no todo lo que sabe.
    }
story-ideas =
    Se crio en una familia de dados y aún sale de la cama rodando.
    Una vez dibujó un círculo perfecto. Lleva desde entonces intentando repetirlo.
    Vino por la merienda y se quedó por la revancha.
    Antes domaba dragones, pero buscaba algo un poco más peligroso.
    Practica en ventanas empañadas, tabletas de chocolate y camisas de cuadros ajenas.
    Nunca se sale de sus casillas. Prefiere tacharlas.
    Agente en misión secreta. Todo esto es una tapadera, así que disimula.
    Leyenda del asiento de atrás: no ha perdido en ningún viaje largo que se recuerde.

## Chibis

companion-cat = El gato Miso
companion-dragon = El dragón Brasa
companion-fairy = El hada Fae
companion-fox = El zorro Canelo
companion-penguin = El pingüino Cubito
companion-name =
    { $companion ->
       *[fairy] Fae
        [cat] Miso
        [fox] Canelo
        [dragon] Brasa
        [penguin] Cubito
    }
chibi-poke = Hacer cosquillas a { $name }

chibi-fairy =
    { $occasion ->
        [greeting]
            ¡Hola! ¡Vamos a jugar!
            ¡Traigo polvo de hadas!
        [thinking]
            Tómate tu tiempo.
            Me vibra la varita…
            ¡Algo se te ocurrirá!
        [pleased]
            ¡Oh, pura magia!
            ¡Qué jugada tan brillante!
        [oops]
            ¡Abracadá… uy!
            Hasta las hadas tropiezan.
        [won]
            ¡Lo has logrado!
            ¡Y sin usar magia!
        [lost]
            A la próxima, ya verás.
            Se me caen las alas…
        [drew]
            ¡Equilibrio perfecto!
            ¡Medio deseo por cabeza!
       *[poked]
            ¡Ji, ji, qué cosquillas!
            ¡Ojo con las alas!
            ¡Los deseos, de uno en uno!
            ¡Ahora brillas tú también!
    }
chibi-cat =
    { $occasion ->
        [greeting]
            Miau. Puedes empezar.
            ¿Está calentita esa silla?
        [thinking]
            Avísame cuando juegues…
            ¿Y si echas una siesta?
            Aquí hay gato encerrado…
        [pleased]
            ¡Miauravilloso!
            ¡Así se sacan las uñas!
        [oops]
            Yo no he visto nada.
            Di que era a propósito.
        [won]
            ¡Te llevas el gato al agua!
            Eso te lo enseñé yo.
        [lost]
            Nos quedan seis vidas.
            Estaré en mi caja…
        [drew]
            ¿Empate? Gana el gato.
            Hora de lavarse las orejas.
       *[poked]
            ¿Mrrau?
            Tras la oreja, por favor.
            Rrrrr…
            ¡La cola no!
    }
chibi-fox =
    { $occasion ->
        [greeting]
            ¡Psst! Tengo un plan.
            ¡Más vale maña que fuerza!
        [thinking]
            Busca la jugada pícara.
            Huelo una trampa…
            ¿Qué haría un zorro?
        [pleased]
            ¡Cuánta astucia!
            ¡Ni lo han visto venir!
        [oops]
            Es parte del plan.
            ¡Rápido, disimula!
        [won]
            ¡Cayeron en la trampa!
            ¡Tal como lo planeamos!
        [lost]
            Me vuelvo a la madriguera…
            Bah, estaban verdes.
        [drew]
            Dos zorros, una gallina.
            Un empate muy astuto.
       *[poked]
            ¡Yip!
            ¡Yo no he sido!
            ¡No me despeines!
            ¡Me has encontrado!
    }
chibi-dragon =
    { $occasion ->
        [greeting]
            ¡Grrr! Quiere decir hola.
            ¡Yo ya he calentado!
        [thinking]
            ¿Tuesto el tablero?
            Me sale humo…
            Yo te cuido el tesoro.
        [pleased]
            ¡Eso echa chispas!
            ¡Al rojo vivo!
        [oops]
            Uy, huele a chamusquina.
            Ha sido el hipo.
        [won]
            ¡Más oro para la cueva!
            ¡Que nos oigan rugir!
        [lost]
            Se me apagó la llama…
            Todo quedó en humo…
        [drew]
            Repartimos el tesoro.
            ¡Ni frío ni caliente!
       *[poked]
            ¡Groar!
            ¡Cuidado, que estornudo!
            Soy muy feroz, ¿eh?
            ¡Hip! Perdón. Chispas.
    }
chibi-penguin =
    { $occasion ->
        [greeting]
            ¡Rompamos el hielo!
            Me he puesto el frac.
        [thinking]
            Mantén la cabeza fría.
            ¿Ya es la hora del pescado?
            Sin prisa. Tomo el fresco.
        [pleased]
            ¡Qué sangre fría!
            ¡Me dejas helado!
        [oops]
            ¡Cómo resbala!
            ¡Venga, arriba!
        [won]
            ¡Aletas al aire!
            ¡Pescado para todos!
        [lost]
            Qué jarro de agua fría…
            Se nos derritió el hielo…
        [drew]
            ¡Marcador congelado!
            ¡Abrazo de pingüino!
       *[poked]
            ¡Cuec!
            ¡No, que me caigo!
            ¿Eso era un pez?
            ¡Qué dedo tan calentito!
    }
chibi-bo =
    { $occasion ->
        [greeting]
            ¿Aquí es lo de la sopa?
            ¡Traigo mi mejor olla!
        [thinking]
            A… a… a…
            ¿Yo cuál era?
            Pito, pito, gorgo… ¿qué?
        [pleased]
            ¡Achís! Esa.
            ¡Me gusta su forma!
        [oops]
            ¿Eso era malo?
            Se me ha ido la olla.
        [won]
            ¿Gané? ¿Qué he hecho?
            ¿Me dan una cuchara?
        [lost]
            ¡Hurra! Ah. ¿No?
            ¡Segundo! ¡Mi récord!
        [drew]
            ¿Hemos ganado tú y yo?
            ¿Ya se acabó?
       *[poked]
            ¡Clonc!
            ¿Quién es?
            Aquí dentro hay eco.
            ¡Achís!
    }
chibi-pip =
    { $occasion ->
        [greeting]
            ¡Ya me sé las reglas!
            ¿Puedo yo? ¿Puedo yo?
        [thinking]
            Mmm, espera, espera…
            ¡Estoy contando!
            ¿Me toca a mí?
        [pleased]
            ¡Lo he hecho yo solita!
            ¡Mira, mira!
        [oops]
            ¡Oh, oh!
            ¡Esa no vale!
        [won]
            ¡Gané! ¡Abuela, gané!
            ¡He crecido un montón!
        [lost]
            ¡Otra vez! ¡Otra vez!
            Se me marchita la hojita…
        [drew]
            ¡Hemos quedado igual!
            Hay que compartir.
       *[poked]
            ¡Ji, ji!
            ¡Tengo casi cinco!
            ¡No me arranques la hoja!
            ¡Toma, cosquillas!
    }
chibi-marlo =
    { $occasion ->
        [greeting]
            ¡Recién salido del horno!
            ¡Manos a la masa!
        [thinking]
            Que repose un poco…
            Una pizca de esto…
            ¿Dónde está mi receta?
        [pleased]
            ¡Pan comido!
            ¡En su punto!
        [oops]
            ¡Se me ha quemado!
            Le faltaba horno.
        [won]
            ¡La guinda del pastel!
            ¡Rosquillas para todos!
        [lost]
            Estoy hecho migas. ¿Otra?
            Se me hundió el bizcocho…
        [drew]
            Medio pan por cabeza.
            ¡Dorado por igual!
       *[poked]
            ¡Ojo con la harina!
            ¡No me amases!
            ¿Lo hueles? Canela.
            ¡Soy un pedazo de pan!
    }
chibi-vera =
    { $occasion ->
        [greeting]
            ¡Todo el mundo a bordo!
            ¡Al abordaje!
        [thinking]
            A ver ese mapa…
            Cambia el viento…
            Firme el timón.
        [pleased]
            ¡Justo en la X!
            ¡Cañonazo va!
        [oops]
            ¡Por mil percebes!
            ¡Nos entra agua!
        [won]
            ¡El tesoro es mío!
            ¡Viento en popa!
        [lost]
            ¡Rayos, tocada y hundida!
            Tienes madera de pirata.
        [drew]
            Tregua, por ahora.
            Calma chicha.
       *[poked]
            ¡Arrr!
            ¡Esto es un motín!
            ¡El sombrero no se toca!
            ¡A los tiburones!
    }
chibi-bolt =
    { $occasion ->
        [greeting]
            Saludos, ser humano.
            Cargando victoria.
        [thinking]
            Calculando…
            Bip. Bup. Bip.
            Contando hasta un trillón.
        [pleased]
            Según lo calculado.
            Óptimo.
        [oops]
            Error. Error.
            Ha sido el tornillo.
        [won]
            Victoria: confirmada.
            Iniciando baile feliz.
        [lost]
            Se me cruzan los cables…
            ¿Alguien vio mi tornillo?
        [drew]
            Resultado: aceptable.
            Estás a mi nivel. Qué raro.
       *[poked]
            Eso no es un botón.
            Cosquillas detectadas.
            No me aflojes las tuercas.
            Reiniciando. Es broma.
    }
chibi-nana-max =
    { $occasion ->
        [greeting]
            Siéntate, tesoro.
            Ya viene el chocolate.
        [thinking]
            Uno del derecho…
            ¿Por dónde iba yo?
            Tal como lo recordaba.
        [pleased]
            Ahí lo tienes, cielo.
            No doy puntada sin hilo.
        [oops]
            Se me escapó un punto.
            ¡Ay, caramba!
        [won]
            Coser y cantar, cariño.
            Toma una galleta, corazón.
        [lost]
            ¡Habrase visto!
            Qué orgullosa estoy de ti.
        [drew]
            Bien jugado, cielo.
            Tal para cual.
       *[poked]
            ¡Ojo con mis agujas!
            ¿Ya has comido?
            ¡Uy, qué manos tan frías!
            Te hace falta una bufanda.
    }
chibi-auburn =
    { $occasion ->
        [greeting]
            ¡Cuando quieras!
        [thinking]
            Déjame ver…
        [pleased]
            ¡Esa es!
        [oops]
            ¡Ay, qué rabia!
        [won]
            ¡Sí! ¡Lo logré!
            ¡Qué partida!
        [lost]
            Por poquito…
            ¡Bien jugado!
        [drew]
            ¡Codo con codo!
       *[poked]
            ¡Eh, que soy yo!
            ¡Intento concentrarme!
            ¿Te gusta mi horquilla?
    }
chibi-cap =
    { $occasion ->
        [greeting]
            ¡Que ruede el balón!
        [thinking]
            Tiempo muerto…
        [pleased]
            ¡Golazo!
        [oops]
            ¡Al palo!
        [won]
            ¡La copa es mía!
            ¡Oé, oé, oé!
        [lost]
            ¡Revancha!
            Menuda goleada…
        [drew]
            ¿Hay prórroga?
       *[poked]
            ¡Ojo con la gorra!
            ¡Tú la llevas!
            ¡Choca esos cinco!
    }
chibi-plaits =
    { $occasion ->
        [greeting]
            ¡Qué divertido!
        [thinking]
            Uf, qué difícil…
        [pleased]
            ¡Tachán!
        [oops]
            ¡Ups!
        [won]
            ¡Hip, hip, hurra!
            ¡Voy a dar una voltereta!
        [lost]
            Ay, qué pena…
            ¿Al mejor de tres?
        [drew]
            ¡Ni tú ni yo!
       *[poked]
            ¡Las trenzas no!
            ¡Me haces cosquillas!
            ¡Cucú!
    }
chibi-headphones =
    { $occasion ->
        [greeting]
            ¡Sube el volumen!
        [thinking]
            Buscando el ritmo…
        [pleased]
            ¡Qué bien suena!
        [oops]
            He desafinado.
        [won]
            ¡Número uno!
            ¡Otra, otra!
        [lost]
            Toca balada triste…
            ¿La ponemos de nuevo?
        [drew]
            ¡En armonía!
       *[poked]
            ¿Decías algo?
            ¡Ahora viene lo bueno!
            ¡Pum, chas!
    }
chibi-ponytail =
    { $occasion ->
        [greeting]
            ¿Empezamos?
        [thinking]
            Qué dilema…
        [pleased]
            Esto me viene muy bien.
        [oops]
            No pasa nada.
        [won]
            ¡Quien tuvo, retuvo!
            ¡Qué partida tan bonita!
        [lost]
            Te lo has ganado.
            La próxima es mía.
        [drew]
            Es lo justo.
       *[poked]
            ¿Sí? ¿Te ayudo?
            ¡Cuidado, mi café!
            ¡Esta bufanda la tejí yo!
    }
chibi-bow-tie =
    { $occasion ->
        [greeting]
            Un placer, como siempre.
        [thinking]
            En mis tiempos…
        [pleased]
            ¡Espléndido!
        [oops]
            ¡Cáspita!
        [won]
            ¡Aún me queda cuerda!
            ¡Fenomenal!
        [lost]
            Bravo, bravo.
            Debo pulir mi táctica.
        [drew]
            Tablas, con honor.
       *[poked]
            Solo descansaba la vista.
            ¿Llevo bien el lazo?
            ¡Pero bueno!
    }
chibi-waves =
    { $occasion ->
        [greeting]
            ¡Fuera pantallas!
        [thinking]
            Dame un momento…
        [pleased]
            Mira qué bien.
        [oops]
            ¡Miércoles!
        [won]
            ¡Quien gana no lava platos!
            Y casi sin querer.
        [lost]
            ¿Quién te enseñó eso?
            Por esta vez, pase.
        [drew]
            Así nadie protesta.
       *[poked]
            ¿Cinco minutos de paz?
            ¿Te has lavado esa mano?
            ¿Sí, cariño?
    }
chibi-hoodie =
    { $occasion ->
        [greeting]
            Bueno. Una y ya.
        [thinking]
            Cargando…
        [pleased]
            Demasiado fácil.
        [oops]
            Ha sido el wifi.
        [won]
            Buena partida, supongo.
            Pues ha estado bien.
        [lost]
            Ni estaba mirando.
            Da igual. ¿Otra?
        [drew]
            Bah. Empate.
       *[poked]
            ¿En serio?
            El pelo no.
            ¿Hay algo de comer?
    }
chibi-streak =
    { $occasion ->
        [greeting]
            Bien, vamos allá.
        [thinking]
            A ver, a ver, a ver…
        [pleased]
            Épico.
        [oops]
            Nadie lo ha visto.
        [won]
            ¡Que alguien haga una foto!
            Se lo cuento a todos.
        [lost]
            Es superinjusto.
            Mis respetos.
        [drew]
            ¡Almas gemelas!
       *[poked]
            Eh… ¿perdona?
            Me lo teñí yo.
            Qué vergüenza, por favor.
    }
chibi-beard =
    { $occasion ->
        [greeting]
            A ver, ¿quién se anima?
        [thinking]
            Sin prisa, pero sin pausa…
        [pleased]
            De manual.
        [oops]
            Lo hice a propósito.
        [won]
            ¡Mi baile de la victoria!
            ¡Esto hay que enmarcarlo!
        [lost]
            Te enseñé demasiado bien.
            Chócala, fiera.
        [drew]
            ¿Nos damos la mano?
       *[poked]
            ¡Ojo con la barba!
            ¿Y esa luz encendida?
            ¡Ay, mi espalda!
    }
chibi-silver-curls =
    { $occasion ->
        [greeting]
            Un huequito, mis amores.
        [thinking]
            No me metas prisa, vida…
        [pleased]
            ¡Bingo!
        [oops]
            ¡Ay, madre mía!
        [won]
            ¡No se me escapa una!
            ¡Pastel para todos!
        [lost]
            ¡Pero cuánto sabes!
            Ven que te dé un abrazo.
        [drew]
            Como dos gotas de agua.
       *[poked]
            ¡Cómo has crecido!
            ¡Vengo de la peluquería!
            ¿Quieres un caramelo?
    }
chibi-glasses =
    { $occasion ->
        [greeting]
            Leí las reglas dos veces.
        [thinking]
            Necesito hacer cuentas…
        [pleased]
            Todo según lo previsto.
        [oops]
            Estas no son mis gafas.
        [won]
            ¡Se me ha «dado» bien!
            Sin autógrafos, por favor.
        [lost]
            Exijo un recuento.
            Vuelta a los apuntes.
        [drew]
            Empate… ¡pero con estilo!
       *[poked]
            ¿Te cuento un chiste?
            Me has manchado las gafas.
            Este suéter es un clásico.
    }

## Opening and saving

file-manual-name = Manual de Crisscross
file-saved = Guardado como «{ $file }».
file-unread = No se ha podido abrir «{ $file }». { $why }
file-exists = Ya hay un archivo llamado «{ $file }». Cambia el nombre o reemplázalo.
file-unwritten = No se ha podido guardar «{ $file }». { $why }
file-online = Una partida en línea se puede guardar al acabar. Hasta entonces se conserva sola.
file-no-game-yet = Aún no hay partida que guardar.
file-no-game = No hay partida que guardar.
file-name = Archivo
file-name-body = Escribe la carpeta y el nombre del archivo.
file-replace = Reemplazar
export-title = ¿Cómo la exportas?
export-body = Copiar toma solo las jugadas, para pegarlas. El texto es para Crisscross, y casi todos los programas de cinco en raya abren SGF. Piskvork tiene sus propios archivos.
export-text = Texto
export-copy = Copiar
export-copied = Se han copiado las jugadas.
export-sgf = SGF
export-psq = Piskvork
save-as = Guardar como
disk-not-found = No existe ese archivo o carpeta.
disk-not-allowed = Crisscross no tiene permiso para usar ese lugar.
disk-read-only = El disco es de solo lectura.
disk-full = El disco está lleno.
disk-not-a-file = Eso no es un nombre de archivo.
disk-other = El sistema dice: { $error }.

## File dialogs

file-open-heading = Abrir una partida
file-save-heading = Guardar esta partida
file-export-heading = Exportar la partida como texto
file-manual-heading = Guardar una copia del manual
file-sgf-heading = Exportar la partida como SGF
file-psq-heading = Exportar la partida para Piskvork
file-open-verb = Abrir
file-save-verb = Guardar
file-export-verb = Exportar

## Slips in typing

name-empty = Hay que escribir un nombre.
name-too-long = Un nombre tiene hasta { $most } letras.
net-token-malformed = Una clave tiene seis letras y cifras, o diecisiete en cuatro grupos.
net-token-mistyped = Hay un error en esa clave. Revisa cada letra y cada cifra.
net-address-malformed = Una dirección es así: wss://games.example.org o 192.168.1.20:7447.
net-relay-malformed = La dirección de un puente es así: https://relay.example.org.
net-relay-in-options = El puente de Opciones está mal. { $why }

## Online failures

net-not-found = No aparece ninguna partida con esa clave. Revísala y comprueba que estás en la misma red. O pide a quien organiza que pulse «Copiar invitación», y pégala aquí. Si está en otra casa, debe crear la partida con «Por internet».
net-nobody-home = No hay ninguna partida abierta con esa clave. Pregunta a quien organiza si sigue en la sala. Si alguien ha puesto un puente en Opciones, hay que usar el mismo.
net-no-internet = No hay acceso a internet. Revisa tu conexión. Si funciona, prueba más tarde o actualiza Crisscross. Aún puedes jugar en esta red.
net-no-relay = El puente { $host } no responde. Revisa tu conexión y su dirección. Aún puedes jugar en esta red.
net-host-out-of-reach = Se ha cortado la conexión. Comprueba que la partida sigue abierta y prueba otra vez.
net-turned-away = Quien organiza no te ha dejado entrar. Dile que eres tú y prueba otra vez.
net-unanswered = Quien organiza no responde. Pídele que mire su pantalla y prueba otra vez.
net-anywhere-not-built = Esta copia de Crisscross no incluye «Por internet». Aún puedes jugar en esta red.
net-tls-not-built = Esta copia de Crisscross no incluye wss://. Usa una dirección ws:// o una copia completa.
net-unreachable = Nadie responde en { $host }. Revisa la dirección, tu conexión y que la partida siga abierta.
net-busy = { $host } está saturado. Prueba dentro de un minuto.
net-insecure = No se ha logrado una conexión segura con { $host }. Revisa la dirección y la fecha de este ordenador, o avisa a quien lleve el servidor.
net-garbled = El otro lado ha dicho algo que Crisscross no entiende. Revisa la dirección y que ambos lados tengan la última versión.
net-cannot-listen = No se puede abrir la partida en { $address }. Quizá otro programa use esa dirección: prueba otra.
net-invalid-settings = No se puede jugar con esos asientos o ese reloj. Elige otros.
net-no-discovery = En esta red las partidas no aparecen solas. Usa «Copiar invitación».
net-offline = Ahora no tienes conexión. Prueba otra vez cuando vuelva.
net-host-left = { $name } se ha ido y la partida se ha cerrado. Puedes crear otra.
net-removed = Quien organiza te ha sacado de la partida. Puedes unirte a otra o crear la tuya.
net-replaced = Has entrado en esta partida desde otra ventana. Sigue allí.
net-idle = La partida se ha cerrado tras mucho tiempo sin jugar. Puedes crear otra.
net-closed = La partida se ha cerrado. Puedes crear otra.
net-damaged = La partida en línea guardada está dañada y no se puede abrir. Crea otra.
net-cannot-start = No se ha podido iniciar el juego en línea. Cierra otros programas y prueba otra vez.
net-banned = No puedes entrar en esta partida. Únete a otra o crea la tuya.
net-already-in-room = Ya estás en una partida. Sal de ella primero.
net-invalid-room = Ninguna partida tiene esa clave. Revísala o pregunta si sigue abierta.
net-room-full = Esa partida está llena. Pide asiento a quien la organiza o únete a otra.
net-not-your-turn = No es tu turno. Espera al resto.
net-illegal-move = Esa jugada no vale. Prueba otra.
net-unexpected-turn = Ahora no se está jugando. Espera a la próxima partida.
net-unsupported-version = El otro lado tiene otra versión de Crisscross. Actualiza las dos y prueba otra vez.
net-seat-gone = Ya no tienes asiento en esa partida. Únete de nuevo o crea otra.
net-older-client = Alguien tiene un programa que no sabe hacer eso. Pídele que lo actualice.
net-name-taken = Alguien de esta mesa ya se llama así. Elige otro nombre.
net-offer-refused = La respuesta es no. A seguir.
net-not-host = Solo puede hacerlo quien organiza. Pídeselo.
net-not-ready = La partida empieza cuando hay dos o más y todo el mundo está a punto.
net-classic-only = El programa de tu rival solo conoce el tres en raya clásico sin reloj. Elige ese.
net-too-few-seats = No habría asiento para todos. Quita antes a alguien.
net-invalid-seat = Esa persona ya no está. Vuelve a mirar los asientos.
net-stale-move = La partida ya había avanzado. Mira de nuevo y haz tu jugada.
net-too-fast = Demasiado rápido. Espera un momento y prueba otra vez.
net-too-many-emotes = ¡Cuántos gestos! Espera un poco antes del siguiente.
net-too-many-guesses = Demasiadas claves equivocadas. Espera un minuto y prueba otra vez.
net-server-full = En el servidor no caben más partidas. Prueba más tarde.
net-not-now = Ahora no se puede. Prueba dentro de un momento.

## Refusals

refusal-not-your-turn = No es tu turno.
refusal-game-over = La partida ha acabado.
refusal-round-not-over = Esta ronda aún no ha acabado.
refusal-paused = La partida está en pausa.
refusal-out-of-place = Ahora no se puede jugar eso.
refusal-no-such-seat = Ese asiento no existe.
refusal-no-such-move = No hay jugada a la que ir.
tictactoe-refusal-off-board = Esa casilla no está en el tablero.
tictactoe-refusal-taken = Esa casilla está ocupada.
tictactoe-refusal-rock = En esa casilla hay una roca.
tictactoe-refusal-fading = Esa ficha aún no se ha ido. Elige otra casilla.
tictactoe-refusal-column-full = Esa columna está llena.
tictactoe-refusal-floating = La ficha cae a la casilla libre más baja de su columna.
qwixx-refusal-not-rolled = Aún no se han tirado los dados.
qwixx-refusal-already-rolled = Ya se han tirado los dados.
qwixx-refusal-die-missing =
    { $colour ->
        [red] El dado rojo sigue en juego, así que hay que tirarlo.
        [yellow] El dado amarillo sigue en juego, así que hay que tirarlo.
        [green] El dado verde sigue en juego, así que hay que tirarlo.
       *[blue] El dado azul sigue en juego, así que hay que tirarlo.
    }
qwixx-refusal-die-gone =
    { $colour ->
        [red] El dado rojo se retiró al cerrarse su fila.
        [yellow] El dado amarillo se retiró al cerrarse su fila.
        [green] El dado verde se retiró al cerrarse su fila.
       *[blue] El dado azul se retiró al cerrarse su fila.
    }
qwixx-refusal-no-such-seat = En ese asiento no hay nadie.
qwixx-refusal-already-chosen = Ya has elegido en esta tirada.
qwixx-refusal-not-roller = Solo quien tira puede usar los dados de color.
qwixx-refusal-white-is-over = Ya es tarde para tachar la suma blanca.
qwixx-refusal-ends-first = La segunda fila cerrada acaba la partida antes de usar los dados de color.
qwixx-refusal-no-bonus-rows = Esta hoja no tiene casillas extra.
qwixx-refusal-locked = El { $label } está en una fila cerrada.
qwixx-refusal-crossed = El { $label } ya está tachado.
qwixx-refusal-skipped = El { $label } quedó atrás, y solo se tacha de izquierda a derecha.
qwixx-refusal-too-few-crosses =
    { $colour ->
        [red] El { $label } pide antes cinco cruces rojas.
        [yellow] El { $label } pide antes cinco cruces amarillas.
        [green] El { $label } pide antes cinco cruces verdes.
        [blue] El { $label } pide antes cinco cruces azules.
       *[other] El { $label } pide antes cinco cruces en su fila.
    }
qwixx-refusal-nothing-beside = El { $label } pide antes una cruz en una casilla vecina.
qwixx-refusal-not-white-sum = Los dados blancos suman { $sum }: no sirven para el { $label }.
qwixx-refusal-not-colour-sum =
    { $colour ->
        [red] Ningún dado blanco suma { $number } con el rojo.
        [yellow] Ningún dado blanco suma { $number } con el amarillo.
        [green] Ningún dado blanco suma { $number } con el verde.
       *[blue] Ningún dado blanco suma { $number } con el azul.
    }

## Files that cannot be opened

format-foreign = No es un archivo de Crisscross.
format-damaged = El archivo está dañado o incompleto.
format-newer = Se guardó con una versión más nueva de Crisscross.
format-too-large = Es demasiado grande para ser de Crisscross.
format-damaged-json = El archivo está dañado: { $error }.
record-kinds = Crisscross abre sus partidas guardadas y anotadas, cinco en raya (.psq, .sgf o jugadas como h8i9) y cuatro en raya (columnas como 4453).
record-file-too-large = Es demasiado grande: un archivo de partida ocupa hasta { $megabytes } MB. { record-kinds }
record-too-large = Es demasiado grande: una partida anotada ocupa hasta { $megabytes } MB. { record-kinds }

## Text records

record-no-game = No es una partida anotada: ninguna línea dice «game: tictactoe» ni «game: qwixx». { record-kinds }
record-no-players = Falta una línea como «players: Ana, Luis» antes de las jugadas.
record-line = Hay un error en la línea { $number }: { $why }
record-line-quoted = Hay un error en la línea { $number }: «{ $quote }»: { $why }
record-unknown-game = El juego es tictactoe o qwixx. { record-kinds }
record-second-game = Solo se puede anotar una partida.
record-header-below-moves = La cabecera va antes de las jugadas.
record-moves-above-header = Las jugadas van tras la cabecera.
record-unknown-key = La cabecera de este juego solo admite: { $keys }. Los comentarios empiezan por #.
record-repeated-key = Esto ya se indicó en la línea { $line }.
record-setting-in-title = Si esto indica { $key }, escríbelo tras «{ $key }:». Los comentarios empiezan por #.
record-starter-in-title = Pon primero a quien empieza. Los comentarios empiezan por #.
record-unreadable-names = No se pueden leer estos nombres. Guarda el archivo como UTF-8.
record-missing-name = Falta un nombre; pon una sola coma entre nombre y nombre.
record-quotes = Las comillas dobles rodean un nombre entero; dentro de él se escriben dos veces.
record-wrong-result = Las jugadas dan otro resultado. Revísalas, y también la cabecera.
record-player-count =
    { $most ->
        [one] { $game } es para { $most } persona, no { $found }.
       *[other] { $game } es para { $most } personas, no { $found }.
    }
record-player-range = { $game } admite de { $fewest } a { $most } personas, no { $found }.
tictactoe-rules-notation = Un tablero se escribe con ancho, alto y línea, como 7x6x4.
tictactoe-rules-side = Un lado del tablero puede tener de { $fewest } a { $most } casillas.
tictactoe-rules-line = Una línea necesita al menos { $fewest } fichas, y aquí caben { $longest }.
tictactoe-rules-unknown-mode = El modo es classic, exact, misere, gravity, vanishing, rocks o ultimate.
tictactoe-rules-unwanted-rocks = Solo el modo rocks tiene rocas.
tictactoe-rules-rock-off-board = La roca de { $square } no está en el tablero.
tictactoe-rules-no-room = Las rocas no dejan ninguna casilla libre.
tictactoe-record-square = Una casilla se escribe así: 1,2.
tictactoe-record-column-refused = Jugada { $number }: { $why }
tictactoe-record-too-many-moves = Se pueden anotar hasta { $most } jugadas.
tictactoe-record-caro-blocked = En el caro, cinco en raya con las dos puntas tapadas no gana. Crisscross no tiene esa regla.
tictactoe-record-psq-move = Una jugada es columna, fila y tiempo, como 10,11,250.
tictactoe-record-sgf-other-game = Este archivo SGF es de otro juego. { record-kinds }
tictactoe-record-sgf-size = El tamaño del tablero es un número, como 15.
tictactoe-record-sgf-move = Una jugada son dos letras, como hh.
tictactoe-record-sgf-setup-in-play = No se pueden añadir ni quitar fichas en plena partida.
tictactoe-record-sgf-out-of-turn = Se juega por turnos.
tictactoe-record-sgf-too-deep = Las variantes admiten hasta { $most } niveles.
tictactoe-record-sgf-early-end = La partida acaba aquí, pero hay más jugadas. En un comentario, escribe ] como \].
tictactoe-record-sgf-stray-character = Esto no va en un archivo SGF.
tictactoe-record-sgf-cut-short = El archivo acaba a mitad de partida.
qwixx-dice-face = Un dado marca de 1 a 6, no { $face }.
qwixx-dice-white-missing = Siempre se tiran los dos dados blancos.
qwixx-notation-not-a-box = «{ $text }» no es una casilla: escribe R, Y, G o B y un número del 2 al 12, como R5.
qwixx-notation-repeated = «{ $text }» está dos veces en la hoja.
qwixx-notation-penalties = Los fallos se escriben una vez, de P0 a P4.
qwixx-record-unknown-sheet = el modelo es classic, mixed-colours, mixed-numbers o bonus.
qwixx-record-turn-parts = Un turno tiene tres partes: dados | cruces blancas | cruz de color.
qwixx-record-dice-count = Un turno empieza con seis dados: blanco, blanco, rojo, amarillo, verde y azul.
qwixx-record-not-a-die = Un dado va de 1 a 6, o es - si ya se ha retirado.
qwixx-record-white-count = Hace falta una cruz blanca por persona, o - si pasa: en total { $players }, no { $found }.
qwixx-record-colour-count = Un turno acaba con una cruz de color, o con - si se pasa.
qwixx-record-cross-refused = { $cross } de { $name }: { $why }

## The shell

shell-no-file-chosen = No se ha elegido ningún archivo. Si no salió ninguna ventana, usa Archivo > Escribir el nombre.
shell-file-unread = No se ha podido abrir { $path }.
shell-saved-game-unread = No se ha podido abrir una partida guardada.
shell-settings-unread = No se han podido abrir tus ajustes.
shell-file-set-aside = El archivo está ahora en { $folder }.
shell-file-left = El archivo se ha dejado como estaba.
shell-settings-wrong = Estos ajustes de { $file } están mal y toman su valor habitual: { $keys }.
shell-history-unread = No se han podido leer tus partidas anteriores.
shell-history-unwritten = Tus estadísticas no se están guardando.
shell-game-unwritten = Puedes seguir, pero esta partida no se está guardando.
shell-left-game-unwritten = No se ha podido guardar la partida que dejaste.
shell-shelf-unwritten = Una partida del estante aún no está guardada.
shell-not-on-shelf = Esa partida ya no está en el estante. Quizá la tenga otra ventana de Crisscross.
shell-settings-unwritten = No se han podido guardar tus ajustes.
shell-game-undeleted = No se ha podido borrar la partida guardada.
shell-game-deleted = Se ha borrado la partida guardada.
shell-manual-unwritten = No se ha podido extraer el manual.
shell-manual-not-built = esta copia de Crisscross no incluye el manual
shell-no-pdf-viewer = No se ha encontrado ningún programa para leer PDF. El manual está aquí: { $path }
shell-graphics-card-failed = La tarjeta gráfica dio problemas la última vez, así que Crisscross dibuja sin ella. Puedes cambiarlo en Opciones.
shell-panicked = Algo ha ido mal y no se ha podido terminar.
shell-date =
    { $weekday ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    } { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }, { $time }

## Screen reader

reader-keys-tictactoe = F2 lee la última jugada; F3, el turno; F4, las victorias; F5, el tablero; F6 y F7, las fichas de X y de O; y F8, las casillas libres.
reader-keys-qwixx = F2 lee el último turno; F3, los dados; F4, los puntos; y de F5 a F8, las filas de tu hoja.
reader-named-value = { $name }, { $value }
reader-undone = Jugada deshecha.
reader-seconds-left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }
reader-no-move = Aún no ha jugado nadie.
reader-marked = { $name }: { $mark } en { $square }.
reader-vanished = { $square } vuelve a estar libre.
reader-lands = Cae en { $square }
reader-turn = Le toca a { $name }, con { $mark }.
reader-wins =
    { $count ->
        [one] { $name }: { $count } victoria.
       *[other] { $name }: { $count } victorias.
    }
reader-board-empty = El tablero está vacío.
reader-board-won = Cuadrícula para { $mark }: { $place }.
reader-board-drawn = Cuadrícula empatada: { $place }.
reader-squares-of =
    { $count ->
        [0] { $mark } no tiene fichas.
       *[other] { $mark }: { $squares }.
    }
reader-free = Libres: { $squares }.
reader-free-count = Casillas libres: { $count }.
reader-rolled = { $name } saca { $first } y { $second } en los blancos, suma { $sum }.
reader-rolled-unadded = { $name } saca { $first } y { $second } en los blancos.
reader-die =
    { $colour ->
        [red] Rojo { $face }
        [yellow] Amarillo { $face }
        [green] Verde { $face }
       *[blue] Azul { $face }
    }
reader-crossed = { $name } tacha { $boxes }.
reader-passed = { $name } pasa.
reader-penalty = { $name } suma un fallo.
reader-penalties = Fallos: { $count }.
reader-score = { $name }: { $score }.
reader-row-name =
    { $colour ->
        [red] Fila roja
        [yellow] Fila amarilla
        [green] Fila verde
        [blue] Fila azul
       *[bonus] Fila extra
    }
reader-row =
    { $count ->
        [0] { $name }: sin cruces.
        [one] { $name }: cruz en { $numbers }.
       *[other] { $name }: cruces en { $numbers }.
    }
reader-row-next = Libre desde el { $number }.
reader-row-locked = Cerrada.
reader-box-not-now = Ahora no se puede tachar

## Manual and desktop entry

manual-title = Cómo jugar
manual-subtitle = Una guía ilustrada para toda la familia, con el hada Fae
manual-contents = Índice
manual-link = «{ $title }», en la página { $page }
manual-scratch-here = RASCA AQUÍ
manual-key-cap =
    { $key ->
        [Ctrl] Ctrl
        [Shift] Mayús
        [Enter] Intro
        [Space] Espacio
        [Esc] Esc
        [Backspace] Retroceso
       *[other] { $key }
    }
desktop-entry =
    GenericName=Juegos de mesa y de dados
    Comment=Juega al tres en raya y al Qwixx con tu familia y tus amistades
    Keywords=tres en raya;cuatro en raya;cinco en raya;gato;tatetí;triqui;gomoku;qwixx;dados;
