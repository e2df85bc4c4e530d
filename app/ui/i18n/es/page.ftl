### The phone page in Spanish. The glossary is in crisscross.ftl.

## Finding the table

page-finding = Buscando la mesa…
page-finding-causes = Puede que el juego esté cerrado en el ordenador o que falle tu wifi.
page-seat-safe = Si la partida sigue abierta, te espera.
page-finding-advice = Usa el mismo wifi que el ordenador y comprueba que la partida sigue abierta allí. Si no funciona, pulsa «¿El móvil no entra?» en el ordenador y prueba otra dirección.
page-which-table = ¿Qué mesa?
page-token-about = Escribe la clave que ve quien organiza.
page-token-malformed = Una clave tiene seis letras y cifras.
page-find = Buscar mesa

## Joining

page-table-of = { $game } en la mesa de { $name }
page-who = Toca tu nombre
page-new-name = O escribe uno nuevo
page-name-needed = Escribe antes tu nombre.
page-join = Unirse a la mesa
page-free-seats =
    { $count ->
        [0] No quedan asientos
        [one] Queda un asiento
       *[other] Quedan { $count } asientos
    }
page-figure =
    { $figure ->
       *[auburn] Una niña con melena cobriza
        [cap] Un niño con gorra
        [plaits] Una niña con trenzas rubias
        [headphones] Un niño con auriculares
        [ponytail] Una persona adulta con coleta
        [bow-tie] Un abuelo con corbata de lazo
        [waves] Una persona adulta de pelo largo y ondulado
        [hoodie] Adolescente con sudadera de capucha
        [streak] Adolescente con un mechón rosa
        [beard] Una persona adulta con barba negra
        [silver-curls] Una abuela con rizos plateados
        [glasses] Una persona adulta con gafas cuadradas
    }
page-full = La mesa está llena
page-started = La partida ha empezado
page-may-watch = Puedes mirar, y sentarte cuando haya asiento.
page-wait-for-seat = Deja abierta esta página. Podrás entrar en cuanto haya asiento.
page-other-browser = ¿Eres { $names }? Abre el enlace en el navegador en el que jugabas. Solo ahí recuperas tu asiento.
page-watch = Mirar
page-no-seat = Ahora no hay asientos libres.
page-seat-gone = Ya no tienes asiento guardado.

## The lobby

page-board-size = { $width } × { $height }
page-not-ready = Un momento
page-not-me = No soy { $name }
page-sit = Sentarse
page-watching = Estás mirando.
page-watchers =
    { $count ->
        [one] Hay una persona mirando.
       *[other] Hay { $count } personas mirando.
    }
page-waiting-for-players = Esperando a más gente.
page-waiting-for-host = Esperando a quien organiza.
page-waiting-for-computer = ¿Todos listos? Empieza la partida en el ordenador.

## At either table

page-menu = Gestos y menú
page-emote = { $name } dice: { $emote }
page-seconds-left =
    { $seconds ->
        [one] Queda un segundo
       *[other] Quedan { $seconds } segundos
    }
page-timed-out = Se te acabó el tiempo y el reloj jugó por ti.
page-paused = La partida espera a que vuelva quien organiza.
page-stood-in = La máquina juega hasta que vuelva { $name }.
page-stand-in = Que la máquina juegue por { $name }
page-resign = Rendirse
page-resign-title = ¿Te rindes?
page-resign-stand-in = La máquina acaba esta ronda por ti. Conservas tu asiento para la siguiente.
page-resigned = { $name } se rinde y la máquina sigue en su lugar.
page-you-resigned = La máquina acaba por ti.
page-offer-draw = Ofrecer empate
page-ask-back = Pedir deshacer una jugada
page-offer =
    { $kind ->
        [draw] { $name } ofrece un empate. ¿Aceptas?
       *[take-back] ¿Dejas que { $name } deshaga una jugada?
    }
page-offer-waiting = Esperando respuesta…
page-taken-back = Se ha deshecho una jugada.
page-leave-watching = Puedes volver a mirar cuando quieras.

## Tic Tac Toe

page-tap-then-confirm = Toca una casilla y confirma.
page-previewed = Has elegido { $square }.
page-last-mark = { $mark } ha jugado en { $square }.
page-nudge =
    { $way ->
        [back] A la izquierda
        [up] Arriba
        [down] Abajo
       *[forward] A la derecha
    }

## Qwixx

page-your-roll = Tiras tú
page-roll-of = Tira { $name }
page-first-roll-own = ¡Prepárate! Tiras tú primero.
page-first-roll = ¡Prepárate! { $name } tira primero.
page-die =
    { $colour ->
        [red] El dado rojo marca { $face }.
        [yellow] El dado amarillo marca { $face }.
        [green] El dado verde marca { $face }.
        [blue] El dado azul marca { $face }.
       *[white] Un dado blanco marca { $face }.
    }
page-card-of = Hoja de { $name }
page-card-score = Hoja de { $name }, total: { $score }
page-row =
    { $state ->
        [locked] Fila cerrada. Cruces: { $crosses }. Puntos: { $points }.
       *[open] Fila abierta. Cruces: { $crosses }. Puntos: { $points }.
    }
page-penalties =
    { $count ->
        [0] Sin fallos
        [one] Un fallo
       *[other] { $count } fallos
    }
page-cross-roller = Tacha el { $sum } blanco, una suma de color o ambos.
page-cross-white = Tacha el { $sum } blanco o pasa.
page-add-colour = Añade una cruz de color o confirma.
page-free-pass = Pasar es gratis.
page-crossed = Has tachado { $boxes }
page-passed = Has pasado.
page-passed-roller = Has pasado: cuesta { $cost } puntos.
page-away = { $name } ha perdido la conexión.
page-penalty-title = ¿Sumar un fallo?
page-penalty-about =
    { $count ->
        [3] Has tirado tú: pasar cuesta { $cost } puntos. Es tu cuarto fallo y acaba la partida.
       *[other] Has tirado tú: pasar cuesta { $cost } puntos.
    }
page-penalty-take = Sumarlo
page-penalty-own = Un fallo te cuesta { $cost } puntos
page-penalty-of = { $name } suma un fallo.

page-white-sum = Suma blanca
page-colour-sum = Blanco + color
page-cross-one = Puedes tachar una
page-cross-or-pass = Tacha una o pasa
page-one-more = Otra, si quieres
page-rub-out = Otro toque la borra

page-skips =
    { $count ->
        [0] Sin saltos
        [1] Salta { $first }
        [2] Salta { $first }, { $last }
       *[other] { $count } saltadas
    }
page-skips-run = Salta { $first }–{ $last }
page-sum-gone = Ya pasó
page-sum-used = Ya usada
page-sum-white-first = Blanca antes
page-sum-locked = Cerrada
page-sum-no-die = Sin dado
page-sum-too-soon = Pide 5 cruces

## The end of a round

page-gave-up = { $name } se ha rendido.
page-agreed-draw = Ha sido de común acuerdo.
page-board-full = El tablero está lleno.
page-level = Marcador igualado: { $score }.
page-see-card = Toca un nombre para ver su hoja.
page-save = Guardar
page-save-about = para repasar en el ordenador
page-unsaved = El ordenador que guarda la partida no pudo anotar el resultado.
page-rematch-ready =
    { $count ->
        [one] Alguien quiere otra
       *[other] Hay { $count } que quieren otra
    }
page-rematch-waiting = Esperando a { $names }

## A lost seat

page-not-seated = Ya no estás en esta mesa
page-elsewhere = Abierta en otro lugar
page-play-here = Jugar aquí
page-host-left = Quien organiza se ha ido. ¡Gracias por jugar!
page-removed = Quien organiza te ha sacado de la mesa.
page-banned = No puedes entrar en esta partida.
page-idle = Nadie ha jugado en mucho tiempo.
page-closed = Pide a quien organiza que abra otra.
