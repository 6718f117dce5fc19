<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>mimica::ActingCard</name>
    <message>
        <source>It is a camera.</source>
        <translation>Es una cámara.</translation>
    </message>
    <message>
        <source>It comes on later.</source>
        <translation>Entra más tarde.</translation>
    </message>
    <message>
        <source>It goes along into the next scene.</source>
        <translation>Sigue en la escena siguiente.</translation>
    </message>
    <message>
        <source>Animated values: %1.</source>
        <translation>Valores animados: %1.</translation>
    </message>
    <message>
        <source>Aim…</source>
        <translation>Apuntar…</translation>
    </message>
    <message>
        <source>Animate…</source>
        <translation>Animar…</translation>
    </message>
    <message>
        <source>It can fly off the stage.</source>
        <translation>Puede salirse del escenario.</translation>
    </message>
    <message>
        <source>It disappears at an age of %1, counted in steps.</source>
        <translation>Desaparece a la edad de %1, contada en pasos.</translation>
    </message>
    <message>
        <source>It disappears when it is told to stop.</source>
        <translation>Desaparece cuando le dicen que pare.</translation>
    </message>
    <message>
        <source>It goes forward at %1 cells a second.</source>
        <translation>Avanza a %1 casillas por segundo.</translation>
    </message>
    <message>
        <source>It falls.</source>
        <translation>Cae.</translation>
    </message>
    <message>
        <source>The player can drag it.</source>
        <translation>El jugador puede arrastrarlo.</translation>
    </message>
    <message>
        <source>The view follows it.</source>
        <translation>La vista lo sigue.</translation>
    </message>
    <message>
        <source>It has no speed or gravity.</source>
        <translation>No tiene velocidad ni gravedad.</translation>
    </message>
    <message>
        <source>Speed…</source>
        <translation>Velocidad…</translation>
    </message>
</context>
<context>
    <name>mimica::AmountField</name>
    <message>
        <source>At random from</source>
        <translation>Al azar desde</translation>
    </message>
    <message>
        <source>At random up to</source>
        <translation>Al azar hasta</translation>
    </message>
    <message>
        <source>Or…</source>
        <translation>O…</translation>
    </message>
    <message>
        <source>A random number, a value or a formula</source>
        <translation>Un número al azar, un valor o una fórmula</translation>
    </message>
    <message>
        <source>to</source>
        <comment>from 1 to 6</comment>
        <translation>a</translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>Un número fijo</translation>
    </message>
    <message>
        <source>A fixed value</source>
        <translation>Un valor fijo</translation>
    </message>
    <message>
        <source>At random, from … to …</source>
        <translation>Al azar, de … a …</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>Un valor</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>Una fórmula</translation>
    </message>
</context>
<context>
    <name>mimica::AnalysisPane</name>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>One transition</source>
        <translation>Una transición</translation>
    </message>
    <message>
        <source>The other transition</source>
        <translation>La otra transición</translation>
    </message>
    <message>
        <source>Marking to reach</source>
        <translation>Marcado que alcanzar</translation>
    </message>
    <message>
        <source>Can this marking be reached?</source>
        <translation>¿Se puede alcanzar este marcado?</translation>
    </message>
    <message>
        <source>How full can a place get?</source>
        <translation>¿Cuánto puede llenarse un lugar?</translation>
    </message>
    <message>
        <source>Synchronic distance</source>
        <translation>Distancia sincrónica</translation>
    </message>
    <message>
        <source>Type the tokens on %1.</source>
        <translation>Escribe las fichas de %1.</translation>
    </message>
    <message>
        <source>Type a whole number for each place. There are %1.</source>
        <translation>Escribe un número entero para cada lugar. Hay %1.</translation>
    </message>
</context>
<context>
    <name>mimica::AnalysisTools</name>
    <message>
        <source>Explore: Can It Be Won?</source>
        <translation>Explorar: ¿se puede ganar?</translation>
    </message>
    <message>
        <source>Petri Net</source>
        <translation>Red de Petri</translation>
    </message>
</context>
<context>
    <name>mimica::AnimateDialog</name>
    <message>
        <source>Comes on</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>enseguida</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>Con retraso de</translation>
    </message>
    <message>
        <source>Goes off</source>
        <translation>Sale</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Goes along into the next scene</source>
        <translation>Sigue en la escena siguiente</translation>
    </message>
    <message>
        <source>Seen from the side</source>
        <translation>Visto de lado</translation>
    </message>
    <message>
        <source>Add an animated value</source>
        <translation>Añadir un valor animado</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>What changes by itself?</source>
        <translation>¿Qué cambia por sí solo?</translation>
    </message>
    <message>
        <source>A cell is %1 pixels wide. A rule gives a signal with the action “Start or stop”.</source>
        <translation>Una casilla mide %1 píxeles de ancho. Una regla da una señal con la acción “Iniciar o detener”.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>A value that each character has of its own, so that they come on one after another</source>
        <translation>Un valor propio de cada personaje, para que entren uno tras otro</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Stands up</source>
        <translation>Está de pie</translation>
    </message>
    <message>
        <source>Lies flat</source>
        <translation>Está tumbado</translation>
    </message>
    <message>
        <source>Is a block</source>
        <translation>Es un bloque</translation>
    </message>
    <message>
        <source>glide</source>
        <translation>deslizarse</translation>
    </message>
    <message>
        <source>Flies off the stage, where others stop at the edge</source>
        <translation>Se sale del escenario, donde otros paran en el borde</translation>
    </message>
</context>
<context>
    <name>mimica::AnswerBuilder</name>
    <message>
        <source>part %1 of its condition is false</source>
        <translation>la parte %1 de su condición es falsa</translation>
    </message>
    <message>
        <source>the Director</source>
        <translation>el Director</translation>
    </message>
    <message>
        <source>a new character</source>
        <translation>un personaje nuevo</translation>
    </message>
    <message>
        <source>This rule is switched off.</source>
        <translation>Esta regla está desactivada.</translation>
    </message>
    <message>
        <source>It was not needed, because an earlier part of its card fitted.</source>
        <translation>No hizo falta, porque encajó una parte anterior de su tarjeta.</translation>
    </message>
    <message>
        <source>It did not fit, because the stage ends where it looks.</source>
        <translation>No encajó, porque el escenario se acaba donde mira.</translation>
    </message>
    <message>
        <source>It did not fit, because %1.</source>
        <translation>No encajó por esto: “%1”.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Fíjate en %1.</translation>
    </message>
    <message>
        <source>It happened.</source>
        <translation>Sí ocurrió.</translation>
    </message>
    <message>
        <source>It fitted, but the edge of the stage was in the way.</source>
        <translation>Encajó, pero el borde del escenario estaba en el camino.</translation>
    </message>
    <message>
        <source>It fitted, but %1 was in the way, and both are solid.</source>
        <translation>Encajó, pero %1 estaba en el camino, y los dos son sólidos.</translation>
    </message>
    <message>
        <source>It fitted, but it wanted to do two different things at once.</source>
        <translation>Encajó, pero quería hacer dos cosas distintas a la vez.</translation>
    </message>
    <message>
        <source>It fitted, but it lost to another of its rules. %1</source>
        <translation>Encajó, pero perdió contra otra de sus reglas. %1</translation>
    </message>
    <message>
        <source>It fitted, but %1 got there first. %2</source>
        <translation>Encajó, pero %1 llegó primero. %2</translation>
    </message>
    <message>
        <source>It was not tried, because this character acts only every %1 steps.</source>
        <translation>No se probó, porque este personaje solo actúa cada %1 pasos.</translation>
    </message>
    <message>
        <source>It was not tried, because this character had no turn in this step.</source>
        <translation>No se probó, porque este personaje no tuvo turno en este paso.</translation>
    </message>
    <message>
        <source>It was not tried, because no rule said to do “%1”.</source>
        <translation>No se probó, porque ninguna regla mandó hacer “%1”.</translation>
    </message>
    <message>
        <source>It was not tried, because every %1 does “%2” differently.</source>
        <translation>No se probó, porque cada %1 hace “%2” de otro modo.</translation>
    </message>
    <message>
        <source>It was not tried, because it was another rule’s turn in its group.</source>
        <translation>No se probó, porque era el turno de otra regla de su grupo.</translation>
    </message>
    <message>
        <source>It was not tried, because an earlier rule of its group fitted. %1</source>
        <translation>No se probó, porque encajó una regla anterior de su grupo. %1</translation>
    </message>
    <message>
        <source>It was not tried, because luck picked another rule of its group. %1</source>
        <translation>No se probó, porque la suerte eligió otra regla de su grupo. %1</translation>
    </message>
    <message>
        <source>It compared %1 with %2.</source>
        <translation>Comparó %1 con %2.</translation>
    </message>
    <message>
        <source>It was not tried, because this character was gone by then, or the game was over.</source>
        <translation>No se probó, porque este personaje ya no estaba, o el juego había terminado.</translation>
    </message>
    <message>
        <source>It was not tried, because it is still waiting or gliding from last time.</source>
        <translation>No se probó, porque todavía está esperando o deslizándose desde la última vez.</translation>
    </message>
    <message>
        <source>It fitted, but there was nothing to do this time.</source>
        <translation>Encajó, pero esta vez no había nada que hacer.</translation>
    </message>
</context>
<context>
    <name>mimica::AnswerList</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>No hizo falta</translation>
    </message>
    <message>
        <source>It lost</source>
        <translation>Perdió</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Inactiva</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Ver la tarjeta</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: “%2”</translation>
    </message>
</context>
<context>
    <name>mimica::AnyOfForm</name>
    <message>
        <source>Any one of the ticked ones is enough</source>
        <translation>Basta con una de las marcadas</translation>
    </message>
    <message>
        <source>Add two or more conditions to the card, and then tick them here.</source>
        <translation>Añade dos o más condiciones a la tarjeta y luego márcalas aquí.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>mimica::BackdropField</name>
    <message>
        <source>Repeat it in every cell</source>
        <translation>Repetir en cada casilla</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>Background picture</source>
        <translation>Imagen de fondo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Paint…</source>
        <translation>Pintar…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Only the colour</source>
        <translation>Solo el color</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
</context>
<context>
    <name>mimica::BadgeField</name>
    <message>
        <source>full at</source>
        <translation>llena en</translation>
    </message>
    <message>
        <source>The bar is full at</source>
        <translation>La barra se llena en</translation>
    </message>
    <message>
        <source>Show on the character</source>
        <translation>Mostrar en el personaje</translation>
    </message>
    <message>
        <source>On it:</source>
        <translation>Encima:</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>No mostrar</translation>
    </message>
    <message>
        <source>Show a line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Show number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Show bar</source>
        <translation>Una barra</translation>
    </message>
</context>
<context>
    <name>mimica::BranchEditor</name>
    <message>
        <source>+ Condition</source>
        <translation>+ Condición</translation>
    </message>
    <message>
        <source>+ Action</source>
        <translation>+ Acción</translation>
    </message>
</context>
<context>
    <name>mimica::BrowserStart</name>
    <message>
        <source>See inside</source>
        <translation>Ver por dentro</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>“%1” is among your downloads.</source>
        <translation>“%1” está en tus descargas.</translation>
    </message>
    <message>
        <source>Open it in Mimica, to see its rules and make it your own.</source>
        <translation>Ábrelo en Mimica para ver sus reglas y hacerlo tuyo.</translation>
    </message>
    <message>
        <source>This link cannot be replayed.</source>
        <translation>Este enlace no se puede reproducir.</translation>
    </message>
</context>
<context>
    <name>mimica::ButtonView</name>
    <message>
        <source>Set to %1</source>
        <translation>Poner en %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Sumar %1</translation>
    </message>
    <message>
        <source>Do it now</source>
        <translation>Hacerlo ahora</translation>
    </message>
    <message>
        <source>next step</source>
        <translation>próximo paso</translation>
    </message>
</context>
<context>
    <name>mimica::CameraDialog</name>
    <message>
        <source>Follows</source>
        <translation>Sigue a</translation>
    </message>
    <message>
        <source>Turns as it turns</source>
        <translation>Gira a la vez</translation>
    </message>
    <message>
        <source>Far things</source>
        <translation>Las cosas lejanas</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Aim the camera</source>
        <translation>Apuntar la cámara</translation>
    </message>
    <message>
        <source>What it sees</source>
        <translation>Lo que ve</translation>
    </message>
    <message>
        <source>How the film begins, with all cameras</source>
        <translation>Cómo empieza la película, con todas las cámaras</translation>
    </message>
    <message>
        <source>Each number is one of the camera’s values, so rules, animated values and the timeline can change it.</source>
        <translation>Cada número es un valor de la cámara, así que las reglas, los valores animados y la línea de tiempo pueden cambiarlo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Keep their size</source>
        <translation>Mantienen su tamaño</translation>
    </message>
    <message>
        <source>Look smaller (perspective)</source>
        <translation>Se achican (perspectiva)</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> píxeles</translation>
    </message>
    <message>
        <source>Aim Camera</source>
        <translation>Apuntar cámara</translation>
    </message>
</context>
<context>
    <name>mimica::CameraList</name>
    <message>
        <source>Seen through</source>
        <translation>Visto por</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>1.ª persona</translation>
    </message>
    <message>
        <source>Third person</source>
        <translation>3.ª persona</translation>
    </message>
    <message>
        <source>The scene’s cameras</source>
        <translation>Las cámaras de la escena</translation>
    </message>
</context>
<context>
    <name>mimica::CameraPresets</name>
    <message>
        <source>Whole Stage</source>
        <translation>Todo el escenario</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Primer plano</translation>
    </message>
    <message>
        <source>Turning With It</source>
        <translation>Girando con él</translation>
    </message>
    <message>
        <source>Through Its Eyes</source>
        <translation>Por sus ojos</translation>
    </message>
    <message>
        <source>From the Side</source>
        <translation>De lado</translation>
    </message>
    <message>
        <source>Split Screen</source>
        <translation>Pantalla dividida</translation>
    </message>
    <message>
        <source>Picture in Picture</source>
        <translation>Imagen en imagen</translation>
    </message>
    <message>
        <source>Dissolve to a Close-up</source>
        <translation>Fundido a un primer plano</translation>
    </message>
    <message>
        <source>eye ahead</source>
        <translation>ojo adelante</translation>
    </message>
    <message>
        <source>eye aside</source>
        <translation>ojo al lado</translation>
    </message>
    <message>
        <source>eye height</source>
        <translation>altura del ojo</translation>
    </message>
    <message>
        <source>look ahead</source>
        <translation>mira adelante</translation>
    </message>
    <message>
        <source>look aside</source>
        <translation>mira al lado</translation>
    </message>
    <message>
        <source>zoom</source>
        <translation>zoom</translation>
    </message>
    <message>
        <source>frame left</source>
        <translation>izquierda del marco</translation>
    </message>
    <message>
        <source>frame top</source>
        <translation>arriba del marco</translation>
    </message>
    <message>
        <source>frame width</source>
        <translation>ancho del marco</translation>
    </message>
    <message>
        <source>frame height</source>
        <translation>alto del marco</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>opacidad</translation>
    </message>
    <message>
        <source>dissolve</source>
        <translation>fundido</translation>
    </message>
    <message>
        <source>Wide Camera</source>
        <translation>Cámara general</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
</context>
<context>
    <name>mimica::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>The arrow keys move the pen. The space bar puts it down and lifts it.</source>
        <translation>Las flechas mueven el lápiz. La barra espaciadora lo baja y lo levanta.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
</context>
<context>
    <name>mimica::CardAdvice</name>
    <message>
        <source>Share it</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>The same rule is also on: %1.</source>
        <translation>La misma regla también está en: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>They could be one family, and share one card.</source>
        <translation>Podrían ser una familia y compartir una tarjeta.</translation>
    </message>
    <message>
        <source>One card could serve every %1, also the kinds that lack it now.</source>
        <translation>Una sola tarjeta serviría para cada %1, incluso para los tipos que aún no la tienen.</translation>
    </message>
    <message>
        <source>One card could serve every %1.</source>
        <translation>Una sola tarjeta serviría para cada %1.</translation>
    </message>
    <message>
        <source>Share Rule</source>
        <translation>Compartir regla</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>Elegir otro…</translation>
    </message>
    <message>
        <source>Mend Rule</source>
        <translation>Arreglar regla</translation>
    </message>
    <message>
        <source>It moves on the old way while it turns, so it can slide past a turning.</source>
        <translation>Mientras gira sigue por el camino de antes, así que puede pasarse un cruce.</translation>
    </message>
    <message>
        <source>Turn first, then move</source>
        <translation>Primero girar, luego avanzar</translation>
    </message>
    <message>
        <source>It moves, and so does every %1, so they can pass through each other.</source>
        <translation>Se mueve, y cada %1 también, así que pueden atravesarse.</translation>
    </message>
    <message>
        <source>Do it when we touch</source>
        <translation>Hacerlo cuando nos toquemos</translation>
    </message>
    <message>
        <source>Every %1 that it makes will stop at the edge, and stay there.</source>
        <translation>Cada %1 que crea parará en el borde y se quedará allí.</translation>
    </message>
    <message>
        <source>Let them fly off the stage</source>
        <translation>Dejar que se salgan del escenario</translation>
    </message>
    <message>
        <source>It will stop at the edge, and stay there.</source>
        <translation>Parará en el borde y se quedará allí.</translation>
    </message>
    <message>
        <source>Let everybody come back on the other side</source>
        <translation>Que todos vuelvan por el otro lado</translation>
    </message>
    <message>
        <source>When the last %1 is gone, nobody is left to run this rule.</source>
        <translation>Cuando ya no quede %1, no habrá nadie para seguir esta regla.</translation>
    </message>
    <message>
        <source>Give it to the Director</source>
        <translation>Dársela al Director</translation>
    </message>
</context>
<context>
    <name>mimica::CardHeader</name>
    <message>
        <source>Who follows this rule</source>
        <translation>Quién sigue esta regla</translation>
    </message>
    <message>
        <source>The pictures turn with the character: right means forward</source>
        <translation>Las imágenes giran con el personaje: la derecha es hacia delante</translation>
    </message>
    <message>
        <source>The pictures are as on the screen, whichever way the character faces</source>
        <translation>Las imágenes son como en la pantalla, mire hacia donde mire el personaje</translation>
    </message>
    <message>
        <source>My directions</source>
        <translation>Según yo miro</translation>
    </message>
    <message>
        <source>Screen directions</source>
        <translation>Según la pantalla</translation>
    </message>
</context>
<context>
    <name>mimica::CardMenu</name>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direcciones</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Copy To</source>
        <translation>Copiar a</translation>
    </message>
    <message>
        <source>Copy Rule</source>
        <translation>Copiar regla</translation>
    </message>
    <message>
        <source>Stop Pausing Here</source>
        <translation>Dejar de pausar aquí</translation>
    </message>
    <message>
        <source>Pause When It Happens</source>
        <translation>Pausar cuando ocurra</translation>
    </message>
    <message>
        <source>Show ASM-OBJ</source>
        <translation>Ver ASM-OBJ</translation>
    </message>
    <message>
        <source>A rule of %1 in ASM-OBJ</source>
        <translation>Una regla de %1 en ASM-OBJ</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>Eliminar regla</translation>
    </message>
    <message>
        <source>Put in a Group</source>
        <translation>Poner en un grupo</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevo: %1</translation>
    </message>
    <message>
        <source>Take Out of Its Group</source>
        <translation>Sacar de su grupo</translation>
    </message>
    <message>
        <source>Make It a Method</source>
        <translation>Convertir en método</translation>
    </message>
    <message>
        <source>act</source>
        <translation>actúo</translation>
    </message>
    <message>
        <source>Do This Differently</source>
        <translation>Hacerlo de otro modo</translation>
    </message>
    <message>
        <source>Name and Note…</source>
        <translation>Nombre y nota…</translation>
    </message>
    <message>
        <source>Name and note</source>
        <translation>Nombre y nota</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Name Rule</source>
        <translation>Poner nombre a la regla</translation>
    </message>
</context>
<context>
    <name>mimica::CardPainting</name>
    <message>
        <source>It also has the rules of every %1.</source>
        <translation>También tiene las reglas de cada %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, rule %2</source>
        <translation>%1, regla %2</translation>
    </message>
    <message>
        <source>Screen directions</source>
        <translation>Según la pantalla</translation>
    </message>
    <message>
        <source>My directions</source>
        <translation>Según yo miro</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Si no</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, página %2 de %3</translation>
    </message>
</context>
<context>
    <name>mimica::CardRow</name>
    <message>
        <source>Click to open this rule, or drag it to another place</source>
        <translation>Haz clic para abrir esta regla, o arrástrala a otro lugar</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Apagada</translation>
    </message>
    <message>
        <source>Open it for advice</source>
        <translation>Ábrela para ver un consejo</translation>
    </message>
    <message>
        <source>Pauses when it happens</source>
        <translation>Pausa cuando ocurre</translation>
    </message>
</context>
<context>
    <name>mimica::CardWidget</name>
    <message>
        <source>On</source>
        <translation>Activa</translation>
    </message>
    <message>
        <source>Do this differently</source>
        <translation>Hacerlo de otro modo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Pauses when it happens</source>
        <translation>Pausa cuando ocurre</translation>
    </message>
    <message>
        <source>See it in four directions, or make it wider</source>
        <translation>Verla en cuatro direcciones o hacerla más general</translation>
    </message>
    <message>
        <source>A rule that is off does nothing</source>
        <translation>Una regla desactivada no hace nada</translation>
    </message>
    <message>
        <source>Click to stop pausing here</source>
        <translation>Haz clic para dejar de pausar aquí</translation>
    </message>
    <message>
        <source>Switch Rule On</source>
        <translation>Activar regla</translation>
    </message>
    <message>
        <source>Switch Rule Off</source>
        <translation>Desactivar regla</translation>
    </message>
    <message>
        <source>Share Rule</source>
        <translation>Compartir regla</translation>
    </message>
    <message>
        <source>Change it in %1</source>
        <translation>Cambiar en %1</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Si no</translation>
    </message>
    <message>
        <source>Add Otherwise</source>
        <translation>Añadir “Si no”</translation>
    </message>
    <message>
        <source>What to do when this does not fit</source>
        <translation>Qué hacer cuando esto no encaja</translation>
    </message>
    <message>
        <source>Remove this otherwise</source>
        <translation>Quitar este “Si no”</translation>
    </message>
    <message>
        <source>Remove Otherwise</source>
        <translation>Quitar “Si no”</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Cambiar regla</translation>
    </message>
    <message>
        <source>Change Directions</source>
        <translation>Cambiar direcciones</translation>
    </message>
    <message>
        <source>Close this rule</source>
        <translation>Cerrar esta regla</translation>
    </message>
</context>
<context>
    <name>mimica::CastPane</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Make a new kind of character</source>
        <translation>Crear un nuevo tipo de personaje</translation>
    </message>
</context>
<context>
    <name>mimica::CastTree</name>
    <message>
        <source>Cast</source>
        <translation>Elenco</translation>
    </message>
    <message>
        <source>Enter puts one on the stage.</source>
        <translation>Enter pone uno en el escenario.</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Director</translation>
    </message>
    <message>
        <source>Rules that belong to no character, and the goals of each scene</source>
        <translation>Las reglas que no son de ningún personaje y las metas de cada escena</translation>
    </message>
    <message>
        <source>%1: locked in this challenge</source>
        <translation>%1: no se puede cambiar en este reto</translation>
    </message>
    <message>
        <source>%1: a rule needs something that it no longer has</source>
        <translation>%1: una regla necesita algo que ya no tiene</translation>
    </message>
    <message>
        <source>%1: drag it onto the stage, or onto another character to make it a kind of that one</source>
        <translation>%1: arrastra al escenario, o sobre otro personaje para que sea un tipo de ese</translation>
    </message>
    <message>
        <source>Take it out of its family</source>
        <translation>Sacar de su familia</translation>
    </message>
    <message>
        <source>Make it a kind of %1</source>
        <translation>Que sea un tipo de %1</translation>
    </message>
</context>
<context>
    <name>mimica::CauseWords</name>
    <message>
        <source>In step %1, %2 left the stage.</source>
        <translation>En el paso %1, %2 salió del escenario.</translation>
    </message>
    <message>
        <source>In step %1, %2 was removed.</source>
        <translation>En el paso %1, se quitó a %2.</translation>
    </message>
    <message>
        <source>In step %1, %2 was sent back to its start.</source>
        <translation>En el paso %1, se mandó a %2 de vuelta a su salida.</translation>
    </message>
    <message>
        <source>In step %1, %2 was moved.</source>
        <translation>En el paso %1, se movió a %2.</translation>
    </message>
    <message>
        <source>In step %1, %2 became something else.</source>
        <translation>En el paso %1, %2 se convirtió en otra cosa.</translation>
    </message>
    <message>
        <source>In step %1, it went from %2 to %3.</source>
        <translation>En el paso %1, pasó de %2 a %3.</translation>
    </message>
    <message>
        <source>the Director</source>
        <translation>el Director</translation>
    </message>
    <message>
        <source>That was done by %1.</source>
        <translation>Lo hizo %1.</translation>
    </message>
    <message>
        <source>No rule did that: it went over the edge, or its time was up.</source>
        <translation>No lo hizo ninguna regla: se salió por el borde, o se le acabó el tiempo.</translation>
    </message>
    <message>
        <source>No rule did that: the dashboard did.</source>
        <translation>No lo hizo ninguna regla: fue el panel.</translation>
    </message>
    <message>
        <source>What happened to me?</source>
        <translation>¿Qué me pasó?</translation>
    </message>
    <message>
        <source>Who changed “%1”?</source>
        <translation>¿Quién cambió “%1”?</translation>
    </message>
    <message>
        <source>One of its own rules did that.</source>
        <translation>Lo hizo una de sus propias reglas.</translation>
    </message>
</context>
<context>
    <name>mimica::CellValueField</name>
    <message>
        <source>Spreads each step</source>
        <translation>Se esparce en cada paso</translation>
    </message>
    <message>
        <source>by a slider</source>
        <translation>deslizador</translation>
    </message>
    <message>
        <source>diffusion</source>
        <translation>difusión</translation>
    </message>
    <message>
        <source>Fades each step</source>
        <translation>Se pierde en cada paso</translation>
    </message>
    <message>
        <source>evaporation</source>
        <translation>evaporación</translation>
    </message>
    <message>
        <source>Fades by</source>
        <translation>Se pierde en</translation>
    </message>
    <message>
        <source>Starts at random, up to</source>
        <translation>Empieza al azar, hasta</translation>
    </message>
    <message>
        <source>At random up to</source>
        <translation>Al azar hasta</translation>
    </message>
    <message>
        <source>Colour the cells</source>
        <translation>Colorear casillas</translation>
    </message>
    <message>
        <source>The colour is full at</source>
        <translation>El color es pleno en</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>the most</source>
        <translation>el máximo</translation>
    </message>
    <message>
        <source>Spreads</source>
        <translation>Se esparce</translation>
    </message>
    <message>
        <source>Fades</source>
        <translation>Se pierde</translation>
    </message>
    <message>
        <source>full at</source>
        <translation>pleno en</translation>
    </message>
</context>
<context>
    <name>mimica::CellValueTool</name>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>mimica::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>What should your pupils make happen?</source>
        <translation>¿Qué deben lograr tus estudiantes?</translation>
    </message>
    <message>
        <source>Locked classes</source>
        <translation>Clases bloqueadas</translation>
    </message>
    <message>
        <source>Rules for every character</source>
        <translation>Reglas de todos los personajes</translation>
    </message>
    <message>
        <source>Tick those that pupils must not change. The scenes and the Director are always locked.</source>
        <translation>Marca las que tus estudiantes no deben cambiar. Las escenas y el Director siempre están bloqueados.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>Añadir una meta</translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation>Quitar esta meta</translation>
    </message>
    <message>
        <source>What must be true?</source>
        <translation>¿Qué debe cumplirse?</translation>
    </message>
    <message>
        <source>Give the challenge a title. Hand-ins are recognised by it.</source>
        <translation>Ponle un título al reto. Sirve para reconocer las entregas.</translation>
    </message>
    <message>
        <source>Say what must be true for this goal, with + Condition.</source>
        <translation>Di qué debe cumplirse en esta meta, con + Condición.</translation>
    </message>
    <message>
        <source>Change Challenge</source>
        <translation>Cambiar reto</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>A question for them to answer in writing, if you like</source>
        <translation>Una pregunta para que la respondan por escrito, si quieres</translation>
    </message>
    <message>
        <source>Open sliders</source>
        <translation>Deslizadores libres</translation>
    </message>
    <message>
        <source>Tick those that pupils may set, so as to meet the goals.</source>
        <translation>Marca los que tus estudiantes pueden ajustar para cumplir las metas.</translation>
    </message>
</context>
<context>
    <name>mimica::ChallengePanel</name>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>Show this goal’s scene</source>
        <translation>Ver la escena de esta meta</translation>
    </message>
    <message>
        <source>You did it! Press Play to watch.</source>
        <translation>¡Lo lograste! Pulsa Jugar para verlo.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Write your answer here</source>
        <translation>Escribe aquí tu respuesta</translation>
    </message>
    <message>
        <source>Write Answer</source>
        <translation>Escribir respuesta</translation>
    </message>
</context>
<context>
    <name>mimica::ChartData</name>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>how many</source>
        <translation>cuántos</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>from</source>
        <translation>desde</translation>
    </message>
    <message>
        <source>below</source>
        <translation>menos de</translation>
    </message>
    <message>
        <source>%1 (earlier run %2)</source>
        <translation>%1 (ronda anterior %2)</translation>
    </message>
</context>
<context>
    <name>mimica::Choices</name>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
</context>
<context>
    <name>mimica::ClassClipboard</name>
    <message>
        <source>%1 is copied, with its rules. Use Paste in the Edit menu, here or in another project.</source>
        <translation>Copiaste a %1, con sus reglas. Usa Pegar en el menú Editar, aquí o en otro proyecto.</translation>
    </message>
    <message>
        <source>Paste Character</source>
        <translation>Pegar personaje</translation>
    </message>
    <message>
        <source>That character cannot be pasted. %1</source>
        <translation>No se puede pegar ese personaje. %1</translation>
    </message>
    <message>
        <source>%1 is in the Cast now, with its pictures and rules.</source>
        <translation>%1 ya está en el Elenco, con sus imágenes y reglas.</translation>
    </message>
    <message>
        <source>These came along: %1.</source>
        <translation>También vinieron: %1.</translation>
    </message>
    <message>
        <source>It uses these, which were here already: %1.</source>
        <translation>Usa estos, que ya estaban aquí: %1.</translation>
    </message>
</context>
<context>
    <name>mimica::ClassCommands</name>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Cambiar imagen</translation>
    </message>
    <message>
        <source>New Kind of This…</source>
        <translation>Nuevo tipo de este…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Change Picture…</source>
        <translation>Cambiar imagen…</translation>
    </message>
    <message>
        <source>Paint…</source>
        <translation>Pintar…</translation>
    </message>
    <message>
        <source>Pictures by Direction…</source>
        <translation>Imágenes por dirección…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Animate…</source>
        <translation>Animar…</translation>
    </message>
    <message>
        <source>Aim…</source>
        <translation>Apuntar…</translation>
    </message>
    <message>
        <source>Change Body</source>
        <translation>Cambiar el cuerpo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>Diminuto</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>Una casilla</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Two solid characters cannot be in the same place</source>
        <translation>Dos personajes sólidos no pueden estar en el mismo lugar</translation>
    </message>
    <message>
        <source>The View Follows It</source>
        <translation>La vista lo sigue</translation>
    </message>
    <message>
        <source>Flip-book…</source>
        <translation>Dibujo animado…</translation>
    </message>
    <message>
        <source>Speed, Gravity, Dragging…</source>
        <translation>Velocidad, gravedad, arrastre…</translation>
    </message>
</context>
<context>
    <name>mimica::ClassForm</name>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ancho en píxeles</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Alto en píxeles</translation>
    </message>
    <message>
        <source>Higher layers are in front</source>
        <translation>Las capas más altas van delante</translation>
    </message>
    <message>
        <source>It acts once in so many steps</source>
        <translation>Actúa una vez cada tantos pasos</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Turns with it</source>
        <translation>Gira a la vez</translation>
    </message>
    <message>
        <source>Flips left and right</source>
        <translation>Se voltea a cada lado</translation>
    </message>
    <message>
        <source>Stays upright</source>
        <translation>Queda de pie</translation>
    </message>
    <message>
        <source>Two solid characters cannot be in the same place</source>
        <translation>Dos personajes sólidos no pueden estar en el mismo lugar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Is a kind of</source>
        <translation>Es un tipo de</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>By direction…</source>
        <translation>Por dirección…</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Acts every</source>
        <translation>Actúa cada</translation>
    </message>
    <message>
        <source>step(s)</source>
        <translation>paso(s)</translation>
    </message>
</context>
<context>
    <name>mimica::ClassView</name>
    <message>
        <source>Open a copy</source>
        <translation>Abrir una copia</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Class view</source>
        <translation>Vista del aula</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Choose the original…</source>
        <translation>Elegir el original…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Revisar de nuevo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No challenge is chosen</source>
        <translation>No hay un reto elegido</translation>
    </message>
    <message>
        <source>The teacher’s original</source>
        <translation>El original docente</translation>
    </message>
    <message>
        <source>Mimica projects (*.mimica)</source>
        <translation>Proyectos de Mimica (*.mimica)</translation>
    </message>
    <message>
        <source>That file cannot be the original.</source>
        <translation>Ese archivo no puede ser el original.</translation>
    </message>
    <message>
        <source>Choose the original: your own file of the challenge.</source>
        <translation>Elige el original: tu propio archivo del reto.</translation>
    </message>
    <message>
        <source>Choose the folder that your pupils hand in to.</source>
        <translation>Elige la carpeta donde entregan tus estudiantes.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Meta %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The stage after step %1</source>
        <translation>El escenario después del paso %1</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Nothing has been handed in to this folder yet.</source>
        <translation>Todavía no hay entregas en esta carpeta.</translation>
    </message>
    <message>
        <source>Hand-ins that meet every goal: %1 of %2</source>
        <translation>Entregas que cumplen todas las metas: %1 de %2</translation>
    </message>
    <message>
        <source>Checking %1 of %2…</source>
        <translation>Revisando %1 de %2…</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Exportar los resultados</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tablas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Se guardó como “%1”.</translation>
    </message>
    <message>
        <source>The results are not saved.</source>
        <translation>Los resultados no se guardaron.</translation>
    </message>
    <message>
        <source>Choose all the files that your pupils have handed in.</source>
        <translation>Elige todos los archivos que han entregado tus alumnos.</translation>
    </message>
    <message>
        <source>The comment is not saved. %1</source>
        <translation>El comentario no se guardó. %1</translation>
    </message>
</context>
<context>
    <name>mimica::Classroom</name>
    <message>
        <source>Hand In…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Give your teacher a copy, with your name on it</source>
        <translation>Dale a tu profe una copia con tu nombre</translation>
    </message>
    <message>
        <source>Print Rule Cards…</source>
        <translation>Imprimir tarjetas de reglas…</translation>
    </message>
    <message>
        <source>Export Rule Cards as PDF…</source>
        <translation>Exportar tarjetas como PDF…</translation>
    </message>
    <message>
        <source>&amp;Teacher</source>
        <translation>&amp;Docente</translation>
    </message>
    <message>
        <source>Unlock for Editing</source>
        <translation>Desbloquear para editar</translation>
    </message>
    <message>
        <source>Remove the Challenge</source>
        <translation>Quitar el reto</translation>
    </message>
    <message>
        <source>Class View…</source>
        <translation>Vista del aula…</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Edit the Challenge…</source>
        <translation>Editar el reto…</translation>
    </message>
    <message>
        <source>Make This a Challenge…</source>
        <translation>Convertir en un reto…</translation>
    </message>
    <message>
        <source>You can still change everything. The locks hold when this file is next opened.</source>
        <translation>Aún puedes cambiarlo todo. Los bloqueos se aplicarán cuando este archivo se vuelva a abrir.</translation>
    </message>
    <message>
        <source>Remove Challenge</source>
        <translation>Quitar reto</translation>
    </message>
    <message>
        <source>The instructions, locks and goals are gone. Undo brings them back.</source>
        <translation>Se quitaron las instrucciones, los bloqueos y las metas. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>That file could not be opened.</source>
        <translation>No se pudo abrir ese archivo.</translation>
    </message>
</context>
<context>
    <name>mimica::ClauseChip</name>
    <message>
        <source>one of those: %1</source>
        <translation>una de esas: %1</translation>
    </message>
    <message>
        <source>Must not be so</source>
        <translation>No debe ser así</translation>
    </message>
    <message>
        <source>Must be so</source>
        <translation>Debe ser así</translation>
    </message>
    <message>
        <source>Something that this needs is missing</source>
        <translation>Falta algo que esto necesita</translation>
    </message>
</context>
<context>
    <name>mimica::ClauseForm</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> casillas</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Cualquier cosa</translation>
    </message>
    <message>
        <source>This one, again</source>
        <translation>Esta, otra vez</translation>
    </message>
    <message>
        <source>The whole character</source>
        <translation>Todo el personaje</translation>
    </message>
    <message>
        <source>Any scene</source>
        <translation>Cualquier escena</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Esta</translation>
    </message>
    <message>
        <source>There can be many of those. Put the value inside sum( ), mean( ), min( ) or max( ).</source>
        <translation>De esos puede haber muchos. Pon el valor dentro de sum( ), mean( ), min( ) o max( ).</translation>
    </message>
</context>
<context>
    <name>mimica::ColourButton</name>
    <message>
        <source>Colour…</source>
        <translation>Color…</translation>
    </message>
</context>
<context>
    <name>mimica::ColourPalette</name>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <translation>Gris oscuro</translation>
    </message>
    <message>
        <source>Light grey</source>
        <translation>Gris claro</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Dark brown</source>
        <translation>Marrón oscuro</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Dark red</source>
        <translation>Rojo oscuro</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Salmón</translation>
    </message>
    <message>
        <source>Tan</source>
        <translation>Canela</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>Verde oscuro</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Verde claro</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Azul claro</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <translation>Azul oscuro</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>My colour</source>
        <translation>Mi color</translation>
    </message>
    <message>
        <source>More colours…</source>
        <translation>Más colores…</translation>
    </message>
</context>
<context>
    <name>mimica::ColumnDialog</name>
    <message>
        <source>“%1” cannot be used.</source>
        <translation>No se puede usar “%1”.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.log);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.txt *.log);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Numbers from a file</source>
        <translation>Números de un archivo</translation>
    </message>
    <message>
        <source>Follow a file</source>
        <translation>Seguir un archivo</translation>
    </message>
    <message>
        <source>After the last row, begin again</source>
        <translation>Tras la última fila, volver a empezar</translation>
    </message>
    <message>
        <source>Use this column</source>
        <translation>Usar esta columna</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Its last number is %1.</source>
        <translation>Su último número es %1.</translation>
    </message>
    <message>
        <source>Its last row has no number.</source>
        <translation>Su última fila no tiene número.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>Rows: %1, one for each step. The first is %2, and the last is %3.</source>
        <translation>Filas: %1, una por paso. La primera es %2 y la última es %3.</translation>
    </message>
    <message>
        <source>Check the separator: “%2” in row %1 could be one number or two.</source>
        <translation>Revisa el separador: “%2”, en la fila %1, puede ser un número o dos.</translation>
    </message>
    <message>
        <source>Check the decimal sign: “%2” in row %1 could have decimals or thousands.</source>
        <translation>Revisa el signo decimal: “%2”, en la fila %1, puede tener decimales o millares.</translation>
    </message>
    <message>
        <source>Check the first row: “%2” in row %1 was taken for a name.</source>
        <translation>Revisa la primera fila: “%2”, en la fila %1, se tomó por un nombre.</translation>
    </message>
    <message>
        <source>Check the last row: row %1, “%2”, seems to sum up the others, so it is left out.</source>
        <translation>Revisa la última fila: la fila %1, “%2”, parece resumir las demás, así que queda fuera.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>El archivo</translation>
    </message>
    <message>
        <source>Which column? Click it.</source>
        <translation>¿Qué columna? Haz clic en ella.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>None: one column</source>
        <translation>Ninguno: una sola columna</translation>
    </message>
    <message>
        <source>Point, as in 2.5</source>
        <translation>Punto, como en 2.5</translation>
    </message>
    <message>
        <source>Comma, as in 2,5</source>
        <translation>Coma, como en 2,5</translation>
    </message>
    <message>
        <source>Hold the last value</source>
        <translation>Mantener el último valor</translation>
    </message>
    <message>
        <source>Skip the row</source>
        <translation>Saltar la fila</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Última fila</translation>
    </message>
    <message>
        <source>At a gap</source>
        <translation>Si falta un número</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Decimal sign</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>Gaps: %1.</source>
        <translation>Números que faltan: %1.</translation>
    </message>
</context>
<context>
    <name>mimica::ConditionsEditor</name>
    <message>
        <source>Right-click a character to say what must be under it or near it</source>
        <translation>Haz clic derecho en un personaje para decir qué debe haber en su lugar o cerca</translation>
    </message>
    <message>
        <source>+ Condition</source>
        <translation>+ Condición</translation>
    </message>
</context>
<context>
    <name>mimica::Consequences</name>
    <message>
        <source>The legend for text levels uses it.</source>
        <translation>Se usa en la leyenda de los niveles de texto.</translation>
    </message>
    <message>
        <source>What uses it</source>
        <translation>Dónde se usa</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Undo brings it all back.</source>
        <translation>Deshacer lo recupera todo.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>“%1” is in use. Delete it anyway?</source>
        <translation>“%1” está en uso. ¿Eliminar de todos modos?</translation>
    </message>
    <message>
        <source>%1 is a kind of it, and would lose its rules and values.</source>
        <translation>%1 es de ese tipo, y perdería sus reglas y valores.</translation>
    </message>
    <message>
        <source>This rule would go. %1</source>
        <translation>Esta regla se eliminaría. %1</translation>
    </message>
    <message>
        <source>Characters that would leave the scene “%1”: %2</source>
        <translation>Personajes que saldrían de la escena “%1”: %2</translation>
    </message>
    <message>
        <source>Characters in the scene “%1” start with it set.</source>
        <translation>Hay personajes en la escena “%1” que empiezan con eso.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>“%1” would lose its formula.</source>
        <translation>“%1” perdería su fórmula.</translation>
    </message>
    <message>
        <source>The dashboard uses it.</source>
        <translation>El panel lo usa.</translation>
    </message>
    <message>
        <source>The set-up of the scene “%1” uses it.</source>
        <translation>El sorteo de la escena “%1” lo usa.</translation>
    </message>
    <message>
        <source>The animation or the camera of %1 uses it.</source>
        <translation>La animación o la cámara de %1 lo usa.</translation>
    </message>
    <message>
        <source>The timeline uses it.</source>
        <translation>La línea de tiempo lo usa.</translation>
    </message>
    <message>
        <source>This rule would stop, and wait for what it needs. %1</source>
        <translation>Esta regla se detendría, y esperaría lo que necesita. %1</translation>
    </message>
    <message>
        <source>A transition of the net waits for it, and would no longer fire.</source>
        <translation>Una transición de la red lo espera, y ya no se dispararía.</translation>
    </message>
    <message>
        <source>“%1” would lose something that its family gives it. Change its family anyway?</source>
        <translation>“%1” perdería algo que le da su familia. ¿Cambiar su familia de todos modos?</translation>
    </message>
    <message>
        <source>Change Family</source>
        <translation>Cambiar familia</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarlo así</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiarla</translation>
    </message>
</context>
<context>
    <name>mimica::CorrectionPane</name>
    <message>
        <source>Pick a rule on the right. To help, click what mattered.</source>
        <translation>Elige una regla a la derecha. Para ayudar, haz clic en lo que importó.</translation>
    </message>
    <message>
        <source>Got it. Press Play, and see what it does now.</source>
        <translation>Entendido. Pulsa Jugar y mira lo que hace ahora.</translation>
    </message>
    <message>
        <source>Who did the wrong thing?</source>
        <translation>¿Quién se equivocó?</translation>
    </message>
    <message>
        <source>What should it have done?</source>
        <translation>¿Qué debió hacer?</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Click it. If it has gone, press Earlier.</source>
        <translation>Haz clic en él. Si ya no está, pulsa Antes.</translation>
    </message>
    <message>
        <source>What it did</source>
        <translation>Lo que hizo</translation>
    </message>
    <message>
        <source>It should not have done that</source>
        <translation>No debió hacer eso</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Otro personaje</translation>
    </message>
    <message>
        <source>In step %1, the %2 did nothing.</source>
        <translation>En el paso %1, %2 no hizo nada.</translation>
    </message>
    <message>
        <source>In step %1, the %2 stayed where it was, but a rule of it happened.</source>
        <translation>En el paso %1, %2 se quedó donde estaba, pero ocurrió una regla suya.</translation>
    </message>
    <message>
        <source>In step %1, the %2 did this: %3.</source>
        <translation>En el paso %1, %2 hizo esto: %3.</translation>
    </message>
    <message>
        <source>Drag it, turn it or delete it. Not this step? Press Earlier or Later.</source>
        <translation>Arrástralo, gíralo o bórralo. ¿No es este paso? Pulsa Antes o Después.</translation>
    </message>
    <message>
        <source>Its rules do just that here. Perhaps it was another step, or somebody else got in its way.</source>
        <translation>Sus reglas hacen justo eso aquí. Quizá fue en otro paso, o alguien se cruzó en su camino.</translation>
    </message>
    <message>
        <source>The %1 disappears</source>
        <translation>%1 desaparece</translation>
    </message>
    <message>
        <source>It goes there already. What else should happen?</source>
        <translation>Ya va allí. ¿Qué más debe pasar?</translation>
    </message>
</context>
<context>
    <name>mimica::CoverabilityView</name>
    <message>
        <source>Coverability graph</source>
        <translation>Grafo de cobertura</translation>
    </message>
    <message>
        <source>Space goes to the next marking.</source>
        <translation>Espacio pasa al siguiente marcado.</translation>
    </message>
    <message>
        <source>Click a marking to put its tokens on the net. ω stands for as many as you like.</source>
        <translation>Haz clic en un marcado para poner sus fichas en la red. ω significa tantas como quieras.</translation>
    </message>
    <message>
        <source>Only the part nearest to the start is drawn.</source>
        <translation>Solo se dibuja la parte más cercana al inicio.</translation>
    </message>
</context>
<context>
    <name>mimica::CrowdWords</name>
    <message>
        <source>Paused, because the %1 count has shot up to %2. Press Play to go on.</source>
        <translation>En pausa, porque la cuenta de %1 se ha disparado hasta %2. Pulsa Jugar para seguir.</translation>
    </message>
    <message>
        <source>This rule keeps making more: %1</source>
        <translation>Esta regla no para de crear más: %1</translation>
    </message>
</context>
<context>
    <name>mimica::CueField</name>
    <message>
        <source> steps</source>
        <translation> pasos</translation>
    </message>
    <message>
        <source>%1: steps</source>
        <translation>%1: pasos</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después de</translation>
    </message>
    <message>
        <source>at a signal</source>
        <translation>con una señal</translation>
    </message>
</context>
<context>
    <name>mimica::DashboardEditor</name>
    <message>
        <source>Drag a slider or a chart down here.
Or drag a character from the Cast, to chart how many there are.</source>
        <translation>Arrastra hasta aquí un deslizador o una gráfica.
O arrastra un personaje del Elenco, para ver en una gráfica cuántos hay.</translation>
    </message>
    <message>
        <source>Pick a value</source>
        <translation>Elige un valor</translation>
    </message>
    <message>
        <source>Change this gadget</source>
        <translation>Cambiar este instrumento</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controla</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Save as the Starting Value</source>
        <translation>Guardar como valor inicial</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Mover antes</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Mover después</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>mimica::DashboardPane</name>
    <message>
        <source>Add</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>Show the sliders, charts and other gadgets</source>
        <translation>Mostrar los deslizadores, las gráficas y otros instrumentos</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Sorteo</translation>
    </message>
    <message>
        <source>Scatter characters anew in each run</source>
        <translation>Esparcir personajes de nuevo en cada ronda</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Let a character’s size, turn or colour show a value</source>
        <translation>Hacer que el tamaño, el giro o el color de un personaje muestre un valor</translation>
    </message>
    <message>
        <source>Network of values</source>
        <translation>Red de valores</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Sets a number</source>
        <translation>Fija un número</translation>
    </message>
    <message>
        <source>Sets a yes-or-no value</source>
        <translation>Fija un valor de sí o no</translation>
    </message>
    <message>
        <source>Changes a value once, at each press</source>
        <translation>Cambia un valor una vez, con cada pulsación</translation>
    </message>
    <message>
        <source>Takes a number from a file that another program keeps writing</source>
        <translation>Lee un número de un archivo que otro programa va escribiendo</translation>
    </message>
    <message>
        <source>Shows a value</source>
        <translation>Muestra un valor</translation>
    </message>
    <message>
        <source>Shows how values change from step to step</source>
        <translation>Muestra cómo cambian los valores paso a paso</translation>
    </message>
    <message>
        <source>Shows how many have each value</source>
        <translation>Muestra cuántos tienen cada valor</translation>
    </message>
    <message>
        <source>Shows one value against another</source>
        <translation>Muestra un valor frente a otro</translation>
    </message>
</context>
<context>
    <name>mimica::DependencyGraph</name>
    <message>
        <source>Set-up of %1</source>
        <translation>Sorteo de %1</translation>
    </message>
    <message>
        <source>Look of %1</source>
        <translation>Aspecto de %1</translation>
    </message>
    <message>
        <source>Rules of %1</source>
        <translation>Reglas de %1</translation>
    </message>
    <message>
        <source>The Director</source>
        <translation>El Director</translation>
    </message>
</context>
<context>
    <name>mimica::DependencyGraphWindow</name>
    <message>
        <source>Network of values</source>
        <translation>Red de valores</translation>
    </message>
    <message>
        <source>A change travels along the arrows, from left to right. A dashed arrow carries an earlier value.</source>
        <translation>Un cambio sigue las flechas, de izquierda a derecha. Una flecha discontinua lleva un valor anterior.</translation>
    </message>
    <message>
        <source>There are no values yet.</source>
        <translation>Aún no hay valores.</translation>
    </message>
</context>
<context>
    <name>mimica::DialDialog</name>
    <message>
        <source>Choose its picture…</source>
        <translation>Elegir su imagen…</translation>
    </message>
    <message>
        <source>Split it in two</source>
        <translation>Partir en dos</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Show ASM-OBJ</source>
        <translation>Ver ASM-OBJ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>How many directions?</source>
        <translation>¿Cuántas direcciones?</translation>
    </message>
    <message>
        <source>Click a slice to turn the character that way. Drag a dot to move the edge of a slice.</source>
        <translation>Haz clic en un sector para girar al personaje. Arrastra un punto para mover el borde del sector.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Change Directions</source>
        <translation>Cambiar direcciones</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Cambiar imagen</translation>
    </message>
    <message>
        <source>Pictures by direction in ASM-OBJ</source>
        <translation>Imágenes por dirección en ASM-OBJ</translation>
    </message>
    <message>
        <source>Pictures of %1, by direction</source>
        <translation>Imágenes de %1, por dirección</translation>
    </message>
    <message>
        <source>Slice %1° to %2°</source>
        <translation>Sector de %1° a %2°</translation>
    </message>
    <message>
        <source>One picture for all</source>
        <translation>Una imagen para todas</translation>
    </message>
</context>
<context>
    <name>mimica::DialWidget</name>
    <message>
        <source>Dial</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
</context>
<context>
    <name>mimica::Directions</name>
    <message>
        <source>1 cell %1</source>
        <translation>1 casilla %1</translation>
    </message>
    <message>
        <source>%1 cells %2</source>
        <translation>%1 casillas %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>delante</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>detrás</translation>
    </message>
    <message>
        <source>to my right</source>
        <translation>a mi derecha</translation>
    </message>
    <message>
        <source>to my left</source>
        <translation>a mi izquierda</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>below</source>
        <translation>debajo</translation>
    </message>
    <message>
        <source>above</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aquí</translation>
    </message>
    <message>
        <source>ahead of</source>
        <translation>delante</translation>
    </message>
    <message>
        <source>to the right of</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>to the left of</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>en el lugar de %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>around %1</source>
        <translation>alrededor de %1</translation>
    </message>
    <message>
        <source>me</source>
        <translation>mí</translation>
    </message>
    <message>
        <source>in the %1×%2 area %3</source>
        <translation>en la zona de %1×%2 %3</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 casilla</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 casillas</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>hacia delante</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hacia atrás</translation>
    </message>
    <message>
        <source>right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>down</source>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>a tiny bit</source>
        <translation>un poquito</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>a %1°</translation>
    </message>
    <message>
        <source>my way</source>
        <translation>hacia donde yo miro</translation>
    </message>
    <message>
        <source>my left</source>
        <translation>a mi izquierda</translation>
    </message>
    <message>
        <source>the opposite way</source>
        <translation>en sentido contrario</translation>
    </message>
    <message>
        <source>my right</source>
        <translation>a mi derecha</translation>
    </message>
    <message>
        <source>around</source>
        <translation>media vuelta</translation>
    </message>
    <message>
        <source>%1 by %2°</source>
        <translation>%2° %1</translation>
    </message>
</context>
<context>
    <name>mimica::DiscoveryWords</name>
    <message>
        <source>The fewest steps: %1.</source>
        <translation>Menor número de pasos: %1.</translation>
    </message>
    <message>
        <source>The fewest steps found: %1.</source>
        <translation>Menor número de pasos encontrado: %1.</translation>
    </message>
    <message>
        <source>Yes, it can be won.</source>
        <translation>Sí, se puede ganar.</translation>
    </message>
    <message>
        <source>No, it can never be won.</source>
        <translation>No, nunca se puede ganar.</translation>
    </message>
    <message>
        <source>Unknown. No way to win was found.</source>
        <translation>No se sabe. No se encontró ninguna forma de ganar.</translation>
    </message>
    <message>
        <source>You are stuck from the start: it can never be won.</source>
        <translation>No hay salida desde el inicio: nunca se puede ganar.</translation>
    </message>
    <message>
        <source>Yes, you can get stuck, so that it can no longer be won.</source>
        <translation>Sí, puedes quedarte sin salida, y entonces ya no se puede ganar.</translation>
    </message>
    <message>
        <source>No. As long as the game goes on, it can still be won.</source>
        <translation>No. Mientras el juego siga, todavía se puede ganar.</translation>
    </message>
    <message>
        <source>Unknown. No way to get stuck could be proved.</source>
        <translation>No se sabe. No se pudo demostrar ninguna forma de quedarse sin salida.</translation>
    </message>
    <message>
        <source>Yes, that is how it starts.</source>
        <translation>Sí, así es como empieza.</translation>
    </message>
    <message>
        <source>Yes, it can happen.</source>
        <translation>Sí, puede pasar.</translation>
    </message>
    <message>
        <source>No, it can never happen.</source>
        <translation>No, nunca puede pasar.</translation>
    </message>
    <message>
        <source>Unknown. It was not seen to happen.</source>
        <translation>No se sabe. No se vio que pasara.</translation>
    </message>
    <message>
        <source>Every rule can fire.</source>
        <translation>Todas las reglas pueden actuar.</translation>
    </message>
    <message>
        <source>These rules can never fire:</source>
        <translation>Estas reglas nunca pueden actuar:</translation>
    </message>
    <message>
        <source>Unknown. These rules were not seen to fire:</source>
        <translation>No se sabe. No se vio actuar a estas reglas:</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>esperar</translation>
    </message>
    <message>
        <source>It also takes a lot of luck: no seed was found that gives it.</source>
        <translation>También hace falta mucha suerte: no se encontró ninguna semilla que lo dé.</translation>
    </message>
    <message>
        <source>The transition “%1”</source>
        <translation>La transición “%1”</translation>
    </message>
    <message>
        <source>It saw everything that can happen. States: %1.</source>
        <translation>La búsqueda vio todo lo que puede pasar. Estados: %1.</translation>
    </message>
    <message>
        <source>Some chances, such as scattering or any empty cell, have too many outcomes to try them all.</source>
        <translation>Algunos sorteos, como esparcir o cualquier casilla vacía, tienen demasiados resultados para probarlos todos.</translation>
    </message>
    <message>
        <source>In some steps, too many things can happen to try them all.</source>
        <translation>En algunos pasos pueden pasar demasiadas cosas para probarlas todas.</translation>
    </message>
    <message>
        <source>Some rules go by the numbers of characters, which the search leaves out.</source>
        <translation>Algunas reglas dependen de los números de los personajes, que la búsqueda deja fuera.</translation>
    </message>
    <message>
        <source>A step failed. %1</source>
        <translation>Falló un paso. %1</translation>
    </message>
    <message>
        <source>It stopped once it knew the answer. States: %1.</source>
        <translation>La búsqueda paró al saber la respuesta. Estados: %1.</translation>
    </message>
    <message>
        <source>It did not see everything. States: %1.</source>
        <translation>La búsqueda no lo vio todo. Estados: %1.</translation>
    </message>
    <message>
        <source>keep %1 down</source>
        <translation>mantener %1</translation>
    </message>
    <message>
        <source>click in column %1, row %2</source>
        <translation>clic en la columna %1, fila %2</translation>
    </message>
    <message>
        <source>It did not try every combination of keys and clicks.</source>
        <translation>No probó todas las combinaciones de teclas y clics.</translation>
    </message>
    <message>
        <source>It does not move the dashboard’s controls. Untick Dashboard to ask what happens without them.</source>
        <translation>No mueve los controles del panel. Desmarca Panel para preguntar qué pasa sin ellos.</translation>
    </message>
    <message>
        <source>Some rules use a function that the search knows nothing about.</source>
        <translation>Algunas reglas usan una función que la búsqueda no conoce.</translation>
    </message>
    <message>
        <source>There may still be one. Try a smaller scene, or ask whether one part of the way can happen.</source>
        <translation>Puede que aun así exista. Prueba con una escena más pequeña, o pregunta si puede ocurrir una parte del camino.</translation>
    </message>
    <message>
        <source>It does not move the pointer, or drag with it.</source>
        <translation>No mueve el puntero ni arrastra con él.</translation>
    </message>
    <message>
        <source>It does not answer questions.</source>
        <translation>No responde preguntas.</translation>
    </message>
</context>
<context>
    <name>mimica::Document</name>
    <message>
        <source>Scene 1</source>
        <translation>Escena 1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>mimica::DraftCard</name>
    <message>
        <source>New rule</source>
        <translation>Nueva regla</translation>
    </message>
</context>
<context>
    <name>mimica::DropZone</name>
    <message>
        <source>Copy Character</source>
        <translation>Copiar personaje</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a character, a picture or a sound first.</source>
        <translation>No hay nada que pegar. Primero copia un personaje, una imagen o un sonido.</translation>
    </message>
    <message>
        <source>Add Sound</source>
        <translation>Añadir sonido</translation>
    </message>
    <message>
        <source>Your rules can now play: %1.</source>
        <translation>Tus reglas ya pueden hacer sonar: %1.</translation>
    </message>
    <message>
        <source>What is this picture for?</source>
        <translation>¿Para qué es esta imagen?</translation>
    </message>
    <message>
        <source>It can be a new character, or the background of this scene.</source>
        <translation>Puede ser un personaje nuevo o el fondo de esta escena.</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Nuevo personaje</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Cambiar fondo</translation>
    </message>
    <message>
        <source>%1 A sound must be a WAV, MP3, OGG or FLAC file.</source>
        <translation>%1 Un sonido debe ser un archivo WAV, MP3, OGG o FLAC.</translation>
    </message>
</context>
<context>
    <name>mimica::ExampleRow</name>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>The rules no longer do this</source>
        <translation>Las reglas ya no hacen esto</translation>
    </message>
    <message>
        <source>The rules do this</source>
        <translation>Las reglas hacen esto</translation>
    </message>
    <message>
        <source>Forget this example</source>
        <translation>Olvidar este ejemplo</translation>
    </message>
    <message>
        <source>Forget Example</source>
        <translation>Olvidar ejemplo</translation>
    </message>
</context>
<context>
    <name>mimica::ExamplesHeading</name>
    <message>
        <source>Examples (%1)</source>
        <translation>Ejemplos (%1)</translation>
    </message>
    <message>
        <source>What you have shown. After every change, Mimica checks that the rules still do it.</source>
        <translation>Lo que has mostrado. Tras cada cambio, Mimica comprueba que las reglas lo siguen haciendo.</translation>
    </message>
    <message>
        <source>✓ The rules fit</source>
        <translation>✓ Las reglas los cumplen</translation>
    </message>
    <message>
        <source>The rules do not fit %1</source>
        <translation>Sin cumplir: %1</translation>
    </message>
    <message>
        <source>Mend the rules</source>
        <translation>Arreglar las reglas</translation>
    </message>
</context>
<context>
    <name>mimica::ExperimentForm</name>
    <message>
        <source>Value to vary</source>
        <translation>Valor que varía</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>En saltos de</translation>
    </message>
    <message>
        <source>Vary a value</source>
        <translation>Variar un valor</translation>
    </message>
    <message>
        <source>Runs of each setting</source>
        <translation>Rondas de cada ajuste</translation>
    </message>
    <message>
        <source>Steps in a run, at most</source>
        <translation>Máximo de pasos por ronda</translation>
    </message>
    <message>
        <source>Seed of the first run</source>
        <translation>Semilla de la primera ronda</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Qué medir</translation>
    </message>
    <message>
        <source>What changes?</source>
        <translation>¿Qué cambia?</translation>
    </message>
    <message>
        <source>There is no other value to vary. Put a slider on the dashboard to make one.</source>
        <translation>No hay otro valor que variar. Pon un deslizador en el panel para crear uno.</translation>
    </message>
    <message>
        <source>Measure every … steps</source>
        <translation>Medir cada … pasos</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>Parar cuando</translation>
    </message>
    <message>
        <source>Stop when it is</source>
        <translation>Parar cuando sea</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>Parar en</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>al final</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exactamente</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como máximo</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>What is measured?</source>
        <translation>¿Qué se mide?</translation>
    </message>
    <message>
        <source>Never stop early</source>
        <translation>Nunca parar antes</translation>
    </message>
    <message>
        <source>Stop when %1 is</source>
        <translation>Parar cuando %1 sea</translation>
    </message>
</context>
<context>
    <name>mimica::ExperimentWindow</name>
    <message>
        <source>Measure to plot</source>
        <translation>Medida de la gráfica</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Runs finished</source>
        <translation>Rondas terminadas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 según %2</translation>
    </message>
    <message>
        <source>Show this run on the stage</source>
        <translation>Ver esta ronda en el escenario</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>Exportar PNG…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Tick something to measure.</source>
        <translation>Marca algo para medir.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Start (runs: %1)</source>
        <translation>Empezar (rondas: %1)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Change Experiment</source>
        <translation>Cambiar experimento</translation>
    </message>
    <message>
        <source>The results appear here as the runs finish.</source>
        <translation>Los resultados aparecen aquí a medida que terminan las rondas.</translation>
    </message>
    <message>
        <source>Each dot is a run. The line is their mean, and the band is one standard deviation either side.</source>
        <translation>Cada punto es una ronda. La línea es su media, y la banda es una desviación estándar a cada lado.</translation>
    </message>
    <message>
        <source>Only the first %1 lines are drawn; the table has all.</source>
        <translation>Solo se dibujan las primeras %1 líneas; la tabla lo tiene todo.</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 runs.</source>
        <translation>Se detuvo tras %1 de %2 rondas.</translation>
    </message>
    <message>
        <source>Runs that failed: %1.</source>
        <translation>Rondas que fallaron: %1.</translation>
    </message>
    <message>
        <source>This is run %1, which took %2 steps. Press Play to see it, or Experiment to go back.</source>
        <translation>Esta es la ronda %1, que duró %2 pasos. Pulsa Jugar para verla, o Experimento para volver.</translation>
    </message>
    <message>
        <source>This starts like run %1, but the project has changed, so it may go differently.</source>
        <translation>Empieza como la ronda %1, pero el proyecto ha cambiado, así que puede ir de otra manera.</translation>
    </message>
    <message>
        <source>Each line is the mean of the runs that got so far, and its band is one standard deviation either side.</source>
        <translation>Cada línea es la media de las rondas que llegaron hasta ahí, y su banda es una desviación estándar a cada lado.</translation>
    </message>
</context>
<context>
    <name>mimica::ExpertTools</name>
    <message>
        <source>&amp;Advanced</source>
        <translation>Ava&amp;nzado</translation>
    </message>
    <message>
        <source>Rules in ASM Notation</source>
        <translation>Reglas en notación ASM</translation>
    </message>
    <message>
        <source>Strict Mode: Stop at a Clash</source>
        <translation>Modo estricto: parar en un conflicto</translation>
    </message>
    <message>
        <source>Run an ASM-OBJ File…</source>
        <translation>Ejecutar un archivo ASM-OBJ…</translation>
    </message>
    <message>
        <source>Export ASM-OBJ…</source>
        <translation>Exportar ASM-OBJ…</translation>
    </message>
</context>
<context>
    <name>mimica::ExploreWindow</name>
    <message>
        <source>Most time</source>
        <translation>Tiempo máximo</translation>
    </message>
    <message>
        <source> seconds</source>
        <translation> segundos</translation>
    </message>
    <message>
        <source>Most memory</source>
        <translation>Memoria máxima</translation>
    </message>
    <message>
        <source>States seen</source>
        <translation>Estados vistos</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>States seen: %1</source>
        <translation>Estados vistos: %1</translation>
    </message>
    <message>
        <source>What would you like to know?</source>
        <translation>¿Qué quieres saber?</translation>
    </message>
    <message>
        <source>Can it be won, and in how few steps?</source>
        <translation>¿Se puede ganar, y en cuántos pasos?</translation>
    </message>
    <message>
        <source>Can I get stuck?</source>
        <translation>¿Puedo quedarme sin salida?</translation>
    </message>
    <message>
        <source>Can this ever happen?</source>
        <translation>¿Puede pasar esto alguna vez?</translation>
    </message>
    <message>
        <source>Which rules never fire?</source>
        <translation>¿Qué reglas no actúan nunca?</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como mucho</translation>
    </message>
    <message>
        <source>No rule waits for a key.</source>
        <translation>Ninguna regla espera una tecla.</translation>
    </message>
    <message>
        <source>Find Out</source>
        <translation>Averiguar</translation>
    </message>
    <message>
        <source>Unknown. The search was stopped.</source>
        <translation>No se sabe. Se paró la búsqueda.</translation>
    </message>
    <message>
        <source>First add a condition, to say what you are looking for.</source>
        <translation>Primero añade una condición, para decir qué buscas.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>It tries every click that matters.</source>
        <translation>Prueba todos los clics que importan.</translation>
    </message>
    <message>
        <source>The player may use these, alone or together:</source>
        <translation>Quien juega puede usar esto, por separado o a la vez:</translation>
    </message>
    <message>
        <source>That is without using: %1.</source>
        <translation>Eso es sin usar: %1.</translation>
    </message>
    <message>
        <source>Mimica plays the scene “%1” in as many ways as it can. A big game may have too many to try them all.</source>
        <translation>Mimica juega la escena “%1” de todas las maneras que puede. Un juego grande puede tener demasiadas para probarlas todas.</translation>
    </message>
</context>
<context>
    <name>mimica::ExportDialog</name>
    <message>
        <source>The timeline</source>
        <translation>La línea de tiempo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Frames written</source>
        <translation>Fotogramas escritos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export a film</source>
        <translation>Exportar una película</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>Vídeo (MP4)</translation>
    </message>
    <message>
        <source>Moving picture (GIF)</source>
        <translation>Imagen animada (GIF)</translation>
    </message>
    <message>
        <source>A folder of frames (PNG)</source>
        <translation>Una carpeta de fotogramas (PNG)</translation>
    </message>
    <message>
        <source>What shall the film show?</source>
        <translation>¿Qué mostrará la película?</translation>
    </message>
    <message>
        <source>“%1” is ready. Frames: %2</source>
        <translation>“%1” está listo. Fotogramas: %2</translation>
    </message>
    <message>
        <source>Filming…</source>
        <translation>Filmando…</translation>
    </message>
    <message>
        <source>Stopped. Nothing was exported.</source>
        <translation>Detenido. No se exportó nada.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>With the dashboard</source>
        <translation>Con el panel</translation>
    </message>
    <message>
        <source>At the project’s speed it lasts %1 seconds. Only an MP4 film has sound.</source>
        <translation>A la velocidad del proyecto dura %1 segundos. Solo una película MP4 tiene sonido.</translation>
    </message>
</context>
<context>
    <name>mimica::Exports</name>
    <message>
        <source>Export PNG</source>
        <translation>Exportar PNG</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
</context>
<context>
    <name>mimica::FileCommands</name>
    <message>
        <source>Mimica projects (*.mimica)</source>
        <translation>Proyectos de Mimica (*.mimica)</translation>
    </message>
    <message>
        <source>My project</source>
        <translation>Mi proyecto</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (recuperado)</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>That file could not be opened.</source>
        <translation>No se pudo abrir ese archivo.</translation>
    </message>
    <message>
        <source>“%1” is ASM-OBJ, not a project. To run it, switch on Advanced Mode in the View menu.</source>
        <translation>“%1” es ASM-OBJ, no un proyecto. Para ejecutarlo, activa el Modo avanzado en el menú Ver.</translation>
    </message>
    <message>
        <source>Run an ASM-OBJ file</source>
        <translation>Ejecutar un archivo ASM-OBJ</translation>
    </message>
    <message>
        <source>ASM-OBJ (*.xml)</source>
        <translation>ASM-OBJ (*.xml)</translation>
    </message>
    <message>
        <source>“%1” has been changed somewhere else since you opened it.</source>
        <translation>“%1” cambió en otro lugar desde que lo abriste.</translation>
    </message>
    <message>
        <source>Another window or another person may have saved it. To keep both, save yours under a new name.</source>
        <translation>Quizá lo guardó otra ventana u otra persona. Para conservar los dos, guarda el tuyo con otro nombre.</translation>
    </message>
    <message>
        <source>Save under a new name</source>
        <translation>Guardar con otro nombre</translation>
    </message>
    <message>
        <source>Replace theirs</source>
        <translation>Reemplazar el otro</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Guardar el proyecto</translation>
    </message>
    <message>
        <source>The project is not saved. Try Save As, in another folder.</source>
        <translation>El proyecto no se guardó. Prueba Guardar como, en otra carpeta.</translation>
    </message>
    <message>
        <source>Export ASM-OBJ</source>
        <translation>Exportar ASM-OBJ</translation>
    </message>
    <message>
        <source>The ASM-OBJ is not saved.</source>
        <translation>El ASM-OBJ no se guardó.</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>¿Guardar tus cambios en “%1”?</translation>
    </message>
    <message>
        <source>If you don’t, they will be lost.</source>
        <translation>Si no los guardas, se perderán.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Mimica cannot keep a safety copy of your work. Save it yourself, soon.</source>
        <translation>Mimica no puede hacer una copia de seguridad de tu trabajo. Guárdalo tú, pronto.</translation>
    </message>
    <message>
        <source>Mimica closed before “%1” was saved.</source>
        <translation>Mimica se cerró antes de guardar “%1”.</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Abrir la copia</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Descartarla</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>The safety copy could not be opened.</source>
        <translation>No se pudo abrir la copia de seguridad.</translation>
    </message>
    <message>
        <source>Save your own copy</source>
        <translation>Guarda tu propia copia</translation>
    </message>
    <message>
        <source>%1 (my answer)</source>
        <translation>%1 (mi respuesta)</translation>
    </message>
    <message>
        <source>That file is the challenge itself. Save your answer under another name.</source>
        <translation>Ese archivo es el propio reto. Guarda tu respuesta con otro nombre.</translation>
    </message>
    <message>
        <source>A teacher who wants to change the challenge chooses Teacher, Unlock for Editing.</source>
        <translation>Para cambiar el reto, el docente elige Docente, Desbloquear para editar.</translation>
    </message>
    <message>
        <source>There is a safety copy from %1. Open it to get your work back.</source>
        <translation>Hay una copia de seguridad de %1. Ábrela para recuperar tu trabajo.</translation>
    </message>
    <message>
        <source>Projects, levels and patterns (*.mimica *.html *.xsb *.sok *.cells *.rle)</source>
        <translation>Proyectos, niveles y patrones (*.mimica *.html *.xsb *.sok *.cells *.rle)</translation>
    </message>
    <message>
        <source>The page is not made.</source>
        <translation>No se creó la página.</translation>
    </message>
    <message>
        <source>Share as a web page</source>
        <translation>Compartir como página web</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>“%1” is ready. Send that one file to a friend: it plays in any browser.</source>
        <translation>“%1” está listo. Envía ese archivo a quien quieras: se juega en cualquier navegador.</translation>
    </message>
    <message>
        <source>It is saved as your newest download, and under Home in this browser.</source>
        <translation>Está guardado como tu descarga más reciente, y en Inicio en este navegador.</translation>
    </message>
</context>
<context>
    <name>mimica::FilmTools</name>
    <message>
        <source>Storyboard…</source>
        <translation>Guion…</translation>
    </message>
    <message>
        <source>Animate This Character…</source>
        <translation>Animar este personaje…</translation>
    </message>
    <message>
        <source>New Camera</source>
        <translation>Nueva cámara</translation>
    </message>
    <message>
        <source>Aim a Camera</source>
        <translation>Apuntar una cámara</translation>
    </message>
    <message>
        <source>Watch Through</source>
        <translation>Mirar por</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Export a Film…</source>
        <translation>Exportar una película…</translation>
    </message>
    <message>
        <source>First make one, with New Camera</source>
        <translation>Primero crea una, con Nueva cámara</translation>
    </message>
    <message>
        <source>First click a character on the stage or in the Cast.</source>
        <translation>Primero haz clic en un personaje del escenario o del Elenco.</translation>
    </message>
    <message>
        <source>Whom is the camera to follow? First click a character on the stage or in the Cast.</source>
        <translation>¿A quién seguirá la cámara? Primero haz clic en un personaje del escenario o del Elenco.</translation>
    </message>
    <message>
        <source>The camera is on the stage. Press Play to see through it.</source>
        <translation>La cámara está en el escenario. Pulsa Jugar para mirar por ella.</translation>
    </message>
</context>
<context>
    <name>mimica::FlipBookChooser</name>
    <message>
        <source>Flip-book</source>
        <translation>Dibujo animado</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>While moving</source>
        <translation>Al moverse</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>Imágenes por segundo</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>por segundo</translation>
    </message>
    <message>
        <source>Preview of the flip-book</source>
        <translation>Vista previa del dibujo animado</translation>
    </message>
</context>
<context>
    <name>mimica::FolderField</name>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message>
        <source>The folder for hand-ins</source>
        <translation>La carpeta de las entregas</translation>
    </message>
    <message>
        <source>Choose the files…</source>
        <translation>Elegir los archivos…</translation>
    </message>
</context>
<context>
    <name>mimica::FootageField</name>
    <message>
        <source>What was just played, from step</source>
        <translation>Lo que se acaba de jugar, del paso</translation>
    </message>
    <message>
        <source>A new run, without keys, of at most</source>
        <translation>Una ronda nueva, sin teclas, de hasta</translation>
    </message>
    <message>
        <source>Steps of the new run</source>
        <translation>Pasos de la ronda nueva</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Primer paso</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Último paso</translation>
    </message>
    <message>
        <source>to</source>
        <translation>al</translation>
    </message>
</context>
<context>
    <name>mimica::FormulaField</name>
    <message>
        <source>Put in a value</source>
        <translation>Insertar un valor</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>One step ago</source>
        <translation>Hace un paso</translation>
    </message>
</context>
<context>
    <name>mimica::FormulaWords</name>
    <message>
        <source>facing</source>
        <translation>rumbo</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>reloj</translation>
    </message>
    <message>
        <source>current</source>
        <translation>actual</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>%1, over all cells</source>
        <translation>%1, en todas las casillas</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>dirección</translation>
    </message>
    <message>
        <source>%1, over all found</source>
        <translation>%1, entre todos los encontrados</translation>
    </message>
</context>
<context>
    <name>mimica::FrameQuestion</name>
    <message>
        <source>Which did you mean?</source>
        <translation>¿Qué quisiste decir?</translation>
    </message>
    <message>
        <source>My directions:
%1</source>
        <translation>Según yo miro:
%1</translation>
    </message>
    <message>
        <source>On the screen:
%1</source>
        <translation>Según la pantalla:
%1</translation>
    </message>
</context>
<context>
    <name>mimica::FullScreenPlay</name>
    <message>
        <source>Back to the studio (Esc)</source>
        <translation>Volver al estudio (Esc)</translation>
    </message>
</context>
<context>
    <name>mimica::GadgetEdits</name>
    <message>
        <source>Add Gadget</source>
        <translation>Añadir instrumento</translation>
    </message>
    <message>
        <source>Change Gadget</source>
        <translation>Cambiar instrumento</translation>
    </message>
    <message>
        <source>Remove Gadget</source>
        <translation>Quitar instrumento</translation>
    </message>
    <message>
        <source>A chart can have at most %1 lines.</source>
        <translation>Una gráfica puede tener como máximo %1 líneas.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>En horizontal</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>En vertical</translation>
    </message>
    <message>
        <source>New value…</source>
        <translation>Nuevo valor…</translation>
    </message>
    <message>
        <source>First make a character or a value</source>
        <translation>Primero crea un personaje o un valor</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Nuevo valor</translation>
    </message>
    <message>
        <source>What is it called?</source>
        <translation>¿Cómo se llama?</translation>
    </message>
</context>
<context>
    <name>mimica::GadgetForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>En saltos de</translation>
    </message>
    <message>
        <source>A press</source>
        <translation>Una pulsación</translation>
    </message>
    <message>
        <source>adds the number</source>
        <translation>suma el número</translation>
    </message>
    <message>
        <source>sets it to the number</source>
        <translation>lo pone en el número</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>mimica::GadgetTools</name>
    <message>
        <source>Export this chart</source>
        <translation>Exportar esta gráfica</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>Exportar PNG…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Follow a file…</source>
        <translation>Seguir un archivo…</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>Dejar de seguir</translation>
    </message>
</context>
<context>
    <name>mimica::GameWindow</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
</context>
<context>
    <name>mimica::GeneralisationPanel</name>
    <message>
        <source>Instead:</source>
        <translation>O bien:</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>cualquier %1</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>lo que sea</translation>
    </message>
    <message>
        <source>some %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>This one rule works in all four directions:</source>
        <translation>Esta regla funciona en las cuatro direcciones:</translation>
    </message>
</context>
<context>
    <name>mimica::GoalForm</name>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Within so many steps</source>
        <translation>En tantos pasos o menos</translation>
    </message>
    <message>
        <source>After so many steps</source>
        <translation>Después de tantos pasos</translation>
    </message>
    <message>
        <source>For all of so many steps</source>
        <translation>Durante tantos pasos</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>None are pressed</source>
        <translation>No se pulsa ninguna</translation>
    </message>
    <message>
        <source>What is pressed while the goal is checked, one word a step</source>
        <translation>Lo que se pulsa al revisar la meta, una palabra por paso</translation>
    </message>
    <message>
        <source>Add the Left key</source>
        <translation>Añadir la tecla Izquierda</translation>
    </message>
    <message>
        <source>Add the Up key</source>
        <translation>Añadir la tecla Arriba</translation>
    </message>
    <message>
        <source>Add the Down key</source>
        <translation>Añadir la tecla Abajo</translation>
    </message>
    <message>
        <source>Add the Right key</source>
        <translation>Añadir la tecla Derecha</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Add the Space key</source>
        <translation>Añadir la tecla Espacio</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Add a step without a key</source>
        <translation>Añadir un paso sin tecla</translation>
    </message>
</context>
<context>
    <name>mimica::GoalWords</name>
    <message>
        <source>This goal has no condition yet.</source>
        <translation>Esta meta aún no tiene condición.</translation>
    </message>
    <message>
        <source>After one step, %1.</source>
        <translation>Después de un paso, %1.</translation>
    </message>
    <message>
        <source>Within %1 steps, %2.</source>
        <translation>En %1 pasos o menos, %2.</translation>
    </message>
    <message>
        <source>After %1 steps, %2.</source>
        <translation>Después de %1 pasos, %2.</translation>
    </message>
    <message>
        <source>For all of %1 steps, %2.</source>
        <translation>Durante %1 pasos seguidos, %2.</translation>
    </message>
    <message>
        <source>Keys: %1. %2</source>
        <translation>Teclas: %1. %2</translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation>En “%1”: %2</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>esperar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Met in step %1.</source>
        <translation>Cumplida en el paso %1.</translation>
    </message>
    <message>
        <source>Met.</source>
        <translation>Cumplida.</translation>
    </message>
    <message>
        <source>Not met: it works only with luck.</source>
        <translation>Sin cumplir: solo funciona con suerte.</translation>
    </message>
    <message>
        <source>Not met: it goes wrong in step %1.</source>
        <translation>Sin cumplir: algo sale mal en el paso %1.</translation>
    </message>
    <message>
        <source>Not met yet.</source>
        <translation>Aún sin cumplir.</translation>
    </message>
    <message>
        <source>Not met: the game ends in step %1.</source>
        <translation>Sin cumplir: el juego termina en el paso %1.</translation>
    </message>
    <message>
        <source>Not met: there are too many characters by step %1.</source>
        <translation>Sin cumplir: hay demasiados personajes en el paso %1.</translation>
    </message>
    <message>
        <source>Not met: the rules take too long to run.</source>
        <translation>Sin cumplir: las reglas tardan demasiado.</translation>
    </message>
    <message>
        <source>Not met. %1</source>
        <translation>Sin cumplir. %1</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>Metas cumplidas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>mimica::Grader</name>
    <message>
        <source>the folder is missing, or closed to you</source>
        <translation>la carpeta no existe o no tienes permiso para abrirla</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Goals met</source>
        <translation>Metas cumplidas</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>met</source>
        <translation>cumplida</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>sin cumplir</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
</context>
<context>
    <name>mimica::GroupHeader</name>
    <message>
        <source>+ Win</source>
        <translation>+ Ganar</translation>
    </message>
    <message>
        <source>+ Lose</source>
        <translation>+ Perder</translation>
    </message>
    <message>
        <source>More about this group</source>
        <translation>Más sobre este grupo</translation>
    </message>
    <message>
        <source>Goals of “%1”</source>
        <translation>Metas de “%1”</translation>
    </message>
    <message>
        <source>How to “%1”</source>
        <translation>Cómo “%1”</translation>
    </message>
    <message>
        <source>How to “%1”, differently</source>
        <translation>Cómo “%1”, de otro modo</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>Cambiar grupo</translation>
    </message>
    <message>
        <source>Add an Empty Rule</source>
        <translation>Añadir una regla vacía</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Also Do It the Inherited Way</source>
        <translation>Hacerlo también del modo heredado</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <source>Delete, With Its Rules</source>
        <translation>Eliminar, con sus reglas</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>How to…</source>
        <translation>Cómo…</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Añadir regla</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Cuando %1</translation>
    </message>
    <message>
        <source>When something else happens…</source>
        <translation>Cuando pase otra cosa…</translation>
    </message>
</context>
<context>
    <name>mimica::HandInDialog</name>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Give your teacher a copy</source>
        <translation>Dale una copia a tu profe</translation>
    </message>
    <message>
        <source>Your teacher will tell you the folder. You can hand in again later.</source>
        <translation>Tu profe te dirá cuál es la carpeta. Puedes volver a entregar más tarde.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose it is.</source>
        <translation>Escribe tu nombre, para que tu profe sepa de quién es.</translation>
    </message>
    <message>
        <source>Choose the folder to put it in.</source>
        <translation>Elige la carpeta donde ponerlo.</translation>
    </message>
    <message>
        <source>There is no such folder. Choose another.</source>
        <translation>Esa carpeta no existe. Elige otra.</translation>
    </message>
    <message>
        <source>It is not handed in. %1</source>
        <translation>No se entregó. %1</translation>
    </message>
    <message>
        <source>Handed in as “%1”.</source>
        <translation>Se entregó como “%1”.</translation>
    </message>
    <message>
        <source>The copy goes to your downloads. Send that file to your teacher.</source>
        <translation>La copia va a tus descargas. Envía ese archivo a tu profe.</translation>
    </message>
</context>
<context>
    <name>mimica::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>About Mimica</source>
        <translation>Acerca de Mimica</translation>
    </message>
    <message>
        <source>Make games and simulations by showing what should happen.</source>
        <translation>Crea juegos y simulaciones mostrando lo que debe pasar.</translation>
    </message>
    <message>
        <source>It uses Qt %1. Qt Charts is under version 3 of the GNU General Public License.</source>
        <translation>Usa Qt %1. Qt Charts está bajo la versión 3 de la Licencia Pública General de GNU.</translation>
    </message>
</context>
<context>
    <name>mimica::HierarchyPane</name>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>New kind of this</source>
        <translation>Nuevo tipo de este</translation>
    </message>
    <message>
        <source>Its rules</source>
        <translation>Sus reglas</translation>
    </message>
    <message>
        <source>Back to the stage</source>
        <translation>Volver al escenario</translation>
    </message>
    <message>
        <source>Drag a character onto another to make it a kind of that one. It then follows those rules too.</source>
        <translation>Arrastra un personaje sobre otro para que sea de ese tipo. Así también seguirá sus reglas.</translation>
    </message>
</context>
<context>
    <name>mimica::HomeScreen</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>mimica::Inspector</name>
    <message>
        <source>Values right now</source>
        <translation>Valores de ahora</translation>
    </message>
    <message>
        <source>Update set</source>
        <translation>Actualizaciones</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>place</source>
        <translation>lugar</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>columna %1, fila %2</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>rumbo</translation>
    </message>
    <message>
        <source>Click a character to see its values.</source>
        <translation>Haz clic en un personaje para ver sus valores.</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>El mundo</translation>
    </message>
    <message>
        <source>Pause or take a step, to see that step’s update set.</source>
        <translation>Pausa o da un paso para ver las actualizaciones de ese paso.</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>aplicada</translation>
    </message>
    <message>
        <source>clashed</source>
        <translation>en conflicto</translation>
    </message>
    <message>
        <source>hit a solid</source>
        <translation>chocó con un sólido</translation>
    </message>
    <message>
        <source>hit the edge</source>
        <translation>chocó con el borde</translation>
    </message>
    <message>
        <source>Firings not shown: %1</source>
        <translation>Activaciones sin mostrar: %1</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Director</translation>
    </message>
    <message>
        <source>No rule fired in this step.</source>
        <translation>Ninguna regla actuó en este paso.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nadie</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 aquí</translation>
    </message>
</context>
<context>
    <name>mimica::KeyButton</name>
    <message>
        <source>An arrow, a letter, a digit, Space or Enter</source>
        <translation>Una flecha, una letra, un número, Espacio o Enter</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pulsa una tecla…</translation>
    </message>
</context>
<context>
    <name>mimica::KeyPad</name>
    <message>
        <source>The game’s keys</source>
        <translation>Las teclas del juego</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
</context>
<context>
    <name>mimica::KeyframeForm</name>
    <message>
        <source>Keyframe</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Remove this keyframe</source>
        <translation>Quitar este fotograma clave</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Add a keyframe at the playhead</source>
        <translation>Añadir un fotograma clave en el cursor</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grados</translation>
    </message>
    <message>
        <source>Size in percent</source>
        <translation>Tamaño en porcentaje</translation>
    </message>
    <message>
        <source>Opacity in percent</source>
        <translation>Opacidad en porcentaje</translation>
    </message>
    <message>
        <source>Change Keyframe</source>
        <translation>Cambiar fotograma clave</translation>
    </message>
    <message>
        <source>First move the playhead into this act.</source>
        <translation>Primero lleva el cursor dentro de este acto.</translation>
    </message>
    <message>
        <source>Add Keyframe</source>
        <translation>Añadir fotograma clave</translation>
    </message>
    <message>
        <source>Remove Keyframe</source>
        <translation>Quitar fotograma clave</translation>
    </message>
    <message>
        <source>At step %1</source>
        <translation>En el paso %1</translation>
    </message>
</context>
<context>
    <name>mimica::LabelEditor</name>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>mimica::LabelEdits</name>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>mimica::LearningPanel</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Own way</source>
        <translation>A su manera</translation>
    </message>
    <message>
        <source>Learn from Correction</source>
        <translation>Aprender de una corrección</translation>
    </message>
    <message>
        <source>The rules fit all the examples as they are.</source>
        <translation>Las reglas ya cumplen todos los ejemplos.</translation>
    </message>
    <message>
        <source>Keep the examples</source>
        <translation>Guardar los ejemplos</translation>
    </message>
    <message>
        <source>Mimica found no rule that fits this and all that you showed before. It only looks three cells far. If something further away matters, click it.</source>
        <translation>Mimica no encontró una regla que cumpla esto y todo lo que mostraste antes. Solo mira a tres casillas. Si importa algo más lejano, haz clic en ello.</translation>
    </message>
    <message>
        <source>Keep it as an example anyway</source>
        <translation>Guardarlo como ejemplo igualmente</translation>
    </message>
    <message>
        <source>Is this what you mean?</source>
        <translation>¿Quieres decir esto?</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Propuesta</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Usar esta</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Not sure? Click what should happen here.</source>
        <translation>¿Dudas? Haz clic en lo que debe pasar aquí.</translation>
    </message>
    <message>
        <source>Two examples that disagree</source>
        <translation>Dos ejemplos que se contradicen</translation>
    </message>
    <message>
        <source>These two look the same, but you asked for different things. Which is right?</source>
        <translation>Estos dos se ven iguales, pero pediste cosas distintas. ¿Cuál es el correcto?</translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>Solo este</translation>
    </message>
    <message>
        <source>Sometimes one, sometimes the other</source>
        <translation>A veces uno, a veces el otro</translation>
    </message>
</context>
<context>
    <name>mimica::LegendDialog</name>
    <message>
        <source>Text levels</source>
        <translation>Niveles de texto</translation>
    </message>
    <message>
        <source>New letter</source>
        <translation>Nueva letra</translation>
    </message>
    <message>
        <source>Read a level…</source>
        <translation>Leer un nivel…</translation>
    </message>
    <message>
        <source>Read a level</source>
        <translation>Leer un nivel</translation>
    </message>
    <message>
        <source>Save as text…</source>
        <translation>Guardar como texto…</translation>
    </message>
    <message>
        <source>Save the stage as a level</source>
        <translation>Guardar el escenario como nivel</translation>
    </message>
    <message>
        <source>level.txt</source>
        <translation>nivel.txt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The legend: what each letter stands for</source>
        <translation>La leyenda: qué significa cada letra</translation>
    </message>
    <message>
        <source>A level can be typed in any text editor, one letter for each cell. Reading it replaces the scene.</source>
        <translation>Un nivel se puede escribir en cualquier editor de texto, con una letra por casilla. Al leerlo, reemplaza la escena.</translation>
    </message>
    <message>
        <source>Change Legend</source>
        <translation>Cambiar leyenda</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>una casilla vacía</translation>
    </message>
    <message>
        <source>Add a character to this letter</source>
        <translation>Añadir un personaje a esta letra</translation>
    </message>
    <message>
        <source>Delete this letter</source>
        <translation>Eliminar esta letra</translation>
    </message>
    <message>
        <source>Saved, but with a “?” on each cell that no letter stands for. Add letters for those.</source>
        <translation>Se guardó, pero con un “?” en cada casilla que no tiene letra. Añade letras para ellas.</translation>
    </message>
    <message>
        <source>Read Level</source>
        <translation>Leer nivel</translation>
    </message>
    <message>
        <source>Text levels (*.txt *.xsb *.sok *.cells *.rle);;All files (*)</source>
        <translation>Niveles de texto (*.txt *.xsb *.sok *.cells *.rle);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Text levels (*.txt *.xsb *.sok)</source>
        <translation>Niveles de texto (*.txt *.xsb *.sok)</translation>
    </message>
    <message>
        <source>Sokoban levels and patterns for Life can be read too.</source>
        <translation>También se pueden leer niveles de Sokoban y patrones del Juego de la Vida.</translation>
    </message>
    <message>
        <source>The level has taken the place of what was in this scene. Undo brings that back.</source>
        <translation>El nivel ha ocupado el lugar de lo que había en esta escena. Deshacer lo recupera.</translation>
    </message>
</context>
<context>
    <name>mimica::Lesson</name>
    <message>
        <source>What next?</source>
        <translation>¿Y ahora?</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>Make a character: press New, pick a picture, and press Make it.</source>
        <translation>Crea un personaje: pulsa Nuevo, elige una imagen y pulsa Crear.</translation>
    </message>
    <message>
        <source>Drag your character from the Cast, on the left, onto the stage.</source>
        <translation>Arrastra tu personaje desde el Elenco, a la izquierda, al escenario.</translation>
    </message>
    <message>
        <source>It does not know what to do yet. Press Teach, to show it.</source>
        <translation>Todavía no sabe qué hacer. Pulsa Enseñar para mostrárselo.</translation>
    </message>
    <message>
        <source>Drag your character one cell forward, the way its arrow points.</source>
        <translation>Arrastra tu personaje una casilla hacia donde apunta su flecha.</translation>
    </message>
    <message>
        <source>The card on the right shows before and after. That is a rule! Press Done to keep it.</source>
        <translation>La tarjeta de la derecha muestra el antes y el después. ¡Es una regla! Pulsa Listo para guardarla.</translation>
    </message>
    <message>
        <source>Press Play, and watch it follow your rule again and again.</source>
        <translation>Pulsa Jugar y mira cómo sigue tu regla una y otra vez.</translation>
    </message>
    <message>
        <source>You made that happen! Now press Why? to ask your character what it has just done.</source>
        <translation>¡Eso lo hiciste tú! Ahora pulsa ¿Por qué? y pregúntale a tu personaje qué acaba de hacer.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Mimica has worked out a better rule. Press “Use this” to keep it.</source>
        <translation>Mimica ha encontrado una regla mejor. Pulsa «Usar esta» para quedártela.</translation>
    </message>
    <message>
        <source>Press Play, and it turns at every edge. You have finished the lesson. Well done!</source>
        <translation>Pulsa Jugar, y girará en cada borde. Has terminado la lección. ¡Muy bien!</translation>
    </message>
    <message>
        <source>Show what it should have done: drag the round arrow in front of it, so that it turns away from the edge.</source>
        <translation>Muestra lo que debió hacer: arrastra la flecha redonda que tiene delante, para que dé la espalda al borde.</translation>
    </message>
    <message>
        <source>Why? tells you what each rule did. When your character is stuck at the edge, press “No, like this”.</source>
        <translation>«¿Por qué?» te dice qué hizo cada regla. Cuando tu personaje se atasque en el borde, pulsa «No, así».</translation>
    </message>
</context>
<context>
    <name>mimica::LevelPicker</name>
    <message>
        <source>Pick a level</source>
        <translation>Elige un nivel</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Use this level</source>
        <translation>Usar este nivel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>mimica::ListenButton</name>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>No se encontró ningún altavoz ni auriculares.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
</context>
<context>
    <name>mimica::LogFollower</name>
    <message>
        <source>The last row has no number in that column.</source>
        <translation>La última fila no tiene número en esa columna.</translation>
    </message>
</context>
<context>
    <name>mimica::LooksDialog</name>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Qué cambia</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation>Valor más bajo</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Valor más alto</translation>
    </message>
    <message>
        <source>Look at the lowest</source>
        <translation>Aspecto en el más bajo</translation>
    </message>
    <message>
        <source>Look at the highest</source>
        <translation>Aspecto en el más alto</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Its size</source>
        <translation>Su tamaño</translation>
    </message>
    <message>
        <source>Its turn</source>
        <translation>Su giro</translation>
    </message>
    <message>
        <source>Its opacity</source>
        <translation>Su opacidad</translation>
    </message>
    <message>
        <source>Its tint</source>
        <translation>Su tinte</translation>
    </message>
    <message>
        <source>shows</source>
        <translation>muestra</translation>
    </message>
    <message>
        <source>As the value goes from</source>
        <translation>Cuando el valor va de</translation>
    </message>
    <message>
        <source>the look goes from</source>
        <translation>el aspecto va de</translation>
    </message>
    <message>
        <source>Link a look</source>
        <translation>Enlazar un aspecto</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Let characters show a value</source>
        <translation>Haz que los personajes muestren un valor</translation>
    </message>
    <message>
        <source>Only their pictures change. Rules see them as before.</source>
        <translation>Solo cambian sus dibujos. Las reglas los ven como antes.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>There is no value to show yet. Make one under Values.</source>
        <translation>Aún no hay ningún valor que mostrar. Crea uno en Valores.</translation>
    </message>
    <message>
        <source>Change Looks</source>
        <translation>Cambiar aspectos</translation>
    </message>
    <message>
        <source>A number on it</source>
        <translation>Un número encima</translation>
    </message>
    <message>
        <source>A bar on it</source>
        <translation>Una barra encima</translation>
    </message>
    <message>
        <source>A line from it</source>
        <translation>Una línea desde él</translation>
    </message>
</context>
<context>
    <name>mimica::ManualWindow</name>
    <message>
        <source>Manual – Mimica</source>
        <translation>Manual – Mimica</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual (en inglés)</translation>
    </message>
</context>
<context>
    <name>mimica::MicrophoneDialog</name>
    <message>
        <source>my sound</source>
        <translation>mi sonido</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Guardarlo</translation>
    </message>
    <message>
        <source>Record a sound</source>
        <translation>Grabar un sonido</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Press Record, and make your sound. It can last up to %1 seconds.</source>
        <translation>Pulsa Grabar y haz tu sonido. Puede durar hasta %1 segundos.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that the microphone is switched on, come closer, and try again.</source>
        <translation>No se oyó nada. Comprueba que el micrófono esté encendido, acércate y prueba otra vez.</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, and try again.</source>
        <translation>No se encontró ningún micrófono. Conecta uno y prueba otra vez.</translation>
    </message>
    <message>
        <source>The browser does not let Mimica use the microphone. Allow it beside the page’s address, and try again.</source>
        <translation>El navegador no deja que Mimica use el micrófono. Permítelo junto a la dirección de la página y prueba otra vez.</translation>
    </message>
    <message>
        <source>A browser gives the microphone only to an https page, or one opened from a file.</source>
        <translation>Un navegador solo da el micrófono a una página https, o a una abierta desde un archivo.</translation>
    </message>
    <message>
        <source>The microphone does not answer. Another program may be using it.</source>
        <translation>El micrófono no responde. Puede que otro programa lo esté usando.</translation>
    </message>
    <message>
        <source>Waiting for the microphone…</source>
        <translation>Esperando al micrófono…</translation>
    </message>
    <message>
        <source>Recording… Seconds: %1 of %2</source>
        <translation>Grabando… Segundos: %1 de %2</translation>
    </message>
    <message>
        <source>Your sound lasts %1 seconds, without the silence at its ends.</source>
        <translation>Tu sonido dura %1 segundos, sin el silencio de los extremos.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
</context>
<context>
    <name>mimica::MimeFiles</name>
    <message>
        <source>“%1” is not a file.</source>
        <translation>“%1” no es un archivo.</translation>
    </message>
    <message>
        <source>That is too much at once. Bring a few files at a time.</source>
        <translation>Es demasiado de una vez. Trae unos pocos archivos cada vez.</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>That is only a link. Copy the picture itself, or save it as a file first.</source>
        <translation>Eso es solo un enlace. Copia la imagen misma, o guárdala antes como archivo.</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>No hay ninguna imagen que pegar. Primero copia una.</translation>
    </message>
    <message>
        <source>Only the first %1 pictures were taken.</source>
        <translation>Solo se usaron las primeras %1 imágenes.</translation>
    </message>
</context>
<context>
    <name>mimica::MotionRow</name>
    <message>
        <source>How long it takes</source>
        <translation>Cuánto tarda</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Its value in each step</source>
        <translation>Su valor en cada paso</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>enseguida</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>when it gets there</source>
        <translation>cuando llega</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How it changes</source>
        <translation>Cómo cambia</translation>
    </message>
    <message>
        <source>Steadily</source>
        <translation>A ritmo constante</translation>
    </message>
    <message>
        <source>Gently at both ends</source>
        <translation>Suave en los extremos</translation>
    </message>
    <message>
        <source>By a formula</source>
        <translation>Con una fórmula</translation>
    </message>
    <message>
        <source>Without this, it starts from whatever it is then</source>
        <translation>Sin esto, parte del valor que tenga entonces</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>Dónde termina</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>By</source>
        <translation>En más</translation>
    </message>
    <message>
        <source>On and on</source>
        <translation>Sin parar</translation>
    </message>
    <message>
        <source>Add this much in every step</source>
        <translation>Sumar esto en cada paso</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Qué cambia</translation>
    </message>
    <message>
        <source>What else changes</source>
        <translation>Qué más cambia</translation>
    </message>
    <message>
        <source>Start value</source>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <source>Second start value</source>
        <translation>Segundo valor inicial</translation>
    </message>
    <message>
        <source>End value</source>
        <translation>Valor final</translation>
    </message>
    <message>
        <source>Second end value</source>
        <translation>Segundo valor final</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>x (to the right)</source>
        <translation>x (a la derecha)</translation>
    </message>
    <message>
        <source>y (down)</source>
        <translation>y (hacia abajo)</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>rumbo</translation>
    </message>
</context>
<context>
    <name>mimica::MusicField</name>
    <message>
        <source>Add Sound</source>
        <translation>Añadir sonido</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>No music</source>
        <translation>Sin música</translation>
    </message>
</context>
<context>
    <name>mimica::NetAnalyser</name>
    <message>
        <source>Markings seen</source>
        <translation>Marcados vistos</translation>
    </message>
    <message>
        <source>Markings seen: %1</source>
        <translation>Marcados vistos: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
</context>
<context>
    <name>mimica::NetCanvas</name>
    <message>
        <source>Net</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Space picks the next part, arrow keys move it, Enter uses the tool, and Delete deletes.</source>
        <translation>Espacio elige la siguiente parte, las flechas la mueven, Intro usa la herramienta y Supr elimina.</translation>
    </message>
    <message>
        <source>Delete Arc</source>
        <translation>Eliminar arco</translation>
    </message>
    <message>
        <source>Add Arc</source>
        <translation>Añadir arco</translation>
    </message>
    <message>
        <source>It cannot fire: a place before it has too few tokens.</source>
        <translation>No puede dispararse: un lugar anterior tiene muy pocas fichas.</translation>
    </message>
    <message>
        <source>Add Place</source>
        <translation>Añadir lugar</translation>
    </message>
    <message>
        <source>Add Transition</source>
        <translation>Añadir transición</translation>
    </message>
    <message>
        <source>Choose Place or Transition, and click here. Then join them with Arc.</source>
        <translation>Elige Lugar o Transición y haz clic aquí. Luego únelos con Arco.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>mimica::NetForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Switch on a rule…</source>
        <translation>Activar una regla…</translation>
    </message>
    <message>
        <source>Rules that ask for its tokens</source>
        <translation>Reglas que preguntan por sus fichas</translation>
    </message>
    <message>
        <source>In a run, it waits for</source>
        <translation>En una ronda, espera a</translation>
    </message>
    <message>
        <source>A new button on the dashboard</source>
        <translation>Un botón nuevo en el panel</translation>
    </message>
    <message>
        <source>Add Button</source>
        <translation>Añadir botón</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Change Tokens</source>
        <translation>Cambiar fichas</translation>
    </message>
    <message>
        <source>Change Weight</source>
        <translation>Cambiar peso</translation>
    </message>
    <message>
        <source>Change Event</source>
        <translation>Cambiar evento</translation>
    </message>
    <message>
        <source>Switch On a Rule</source>
        <translation>Activar una regla</translation>
    </message>
    <message>
        <source>First teach a character a rule.</source>
        <translation>Primero enseña una regla a un personaje.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Ninguna todavía.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>It holds tokens. While it has any, it can switch rules on.</source>
        <translation>Guarda fichas. Mientras tenga alguna, puede activar reglas.</translation>
    </message>
    <message>
        <source>Tokens at the start</source>
        <translation>Fichas al inicio</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>It takes tokens from the places before it, and gives tokens to those after it. One fires in each step.</source>
        <translation>Quita fichas de los lugares anteriores y da fichas a los siguientes. En cada paso se dispara una.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Its weight is how many tokens go along it at once.</source>
        <translation>Su peso es cuántas fichas pasan por él a la vez.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation>Nada elegido</translation>
    </message>
    <message>
        <source>Click a place, a transition or an arc. With Fire, click a green transition to move the tokens yourself.</source>
        <translation>Haz clic en un lugar, una transición o un arco. Con Disparar, haz clic en una transición verde para mover tú las fichas.</translation>
    </message>
</context>
<context>
    <name>mimica::NetWindow</name>
    <message>
        <source>Petri net – Mimica</source>
        <translation>Red de Petri – Mimica</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Petri nets (*.pnml *.xml)</source>
        <translation>Redes de Petri (*.pnml *.xml)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import a PNML file</source>
        <translation>Importar un archivo PNML</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export a PNML file</source>
        <translation>Exportar un archivo PNML</translation>
    </message>
    <message>
        <source>net</source>
        <translation>red</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Elegido</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Coverability graph</source>
        <translation>Grafo de cobertura</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 después de %2</translation>
    </message>
    <message>
        <source>Import Net</source>
        <translation>Importar red</translation>
    </message>
    <message>
        <source>This net has taken the place of the last one. Undo brings that back.</source>
        <translation>Esta red ha sustituido a la anterior. Deshacer la recupera.</translation>
    </message>
    <message>
        <source>That net could not be imported.</source>
        <translation>No se pudo importar esa red.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
</context>
<context>
    <name>mimica::NetWords</name>
    <message>
        <source>The search stopped at its limit of states.</source>
        <translation>La búsqueda paró en su límite de estados.</translation>
    </message>
    <message>
        <source>The search stopped at its limit of memory.</source>
        <translation>La búsqueda paró en su límite de memoria.</translation>
    </message>
    <message>
        <source>The search stopped at its limit of time.</source>
        <translation>La búsqueda paró en su límite de tiempo.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Se paró la búsqueda.</translation>
    </message>
    <message>
        <source>Unknown: %1</source>
        <translation>No se sabe %1</translation>
    </message>
    <message>
        <source>Markings that can be reached: %1. Firings between them: %2.</source>
        <translation>Marcados que se pueden alcanzar: %1. Disparos entre ellos: %2.</translation>
    </message>
    <message>
        <source>There is no end to the markings that can be reached.</source>
        <translation>Los marcados que se pueden alcanzar no tienen fin.</translation>
    </message>
    <message>
        <source>It has seen %1 markings.</source>
        <translation>Se han visto %1 marcados.</translation>
    </message>
    <message>
        <source>whether tokens can pile up without end.</source>
        <translation>si las fichas pueden acumularse sin fin.</translation>
    </message>
    <message>
        <source>It is safe: no place ever has more than one token.</source>
        <translation>Es segura: ningún lugar llega a tener más de una ficha.</translation>
    </message>
    <message>
        <source>It is bounded: no place ever has more than %1 tokens.</source>
        <translation>Es acotada: ningún lugar llega a tener más de %1 fichas.</translation>
    </message>
    <message>
        <source>It is unbounded: tokens can pile up without end on %1.</source>
        <translation>No es acotada: las fichas pueden acumularse sin fin en %1.</translation>
    </message>
    <message>
        <source>whether it can come to a deadlock.</source>
        <translation>si puede llegar a un bloqueo.</translation>
    </message>
    <message>
        <source>It can come to a deadlock, where nothing can fire.</source>
        <translation>Puede llegar a un bloqueo, en el que nada puede dispararse.</translation>
    </message>
    <message>
        <source>It has no deadlock: something can always fire.</source>
        <translation>No tiene bloqueos: siempre hay algo que puede dispararse.</translation>
    </message>
    <message>
        <source>whether some transition can never fire.</source>
        <translation>si alguna transición no puede dispararse nunca.</translation>
    </message>
    <message>
        <source>These transitions are dead, and can never fire: %1.</source>
        <translation>Estas transiciones están muertas, y nunca pueden dispararse: %1.</translation>
    </message>
    <message>
        <source>No transition is dead: each can fire at some time.</source>
        <translation>Ninguna transición está muerta: cada una puede dispararse en algún momento.</translation>
    </message>
    <message>
        <source>whether it is live.</source>
        <translation>si es viva.</translation>
    </message>
    <message>
        <source>It is live: whatever has happened, every transition can fire again.</source>
        <translation>Es viva: pase lo que pase, toda transición puede volver a dispararse.</translation>
    </message>
    <message>
        <source>It is not live: it can come to where “%1” can never fire again.</source>
        <translation>No es viva: puede llegar a un punto en que “%1” ya no puede dispararse.</translation>
    </message>
    <message>
        <source>whether it can always get back to its start.</source>
        <translation>si siempre puede volver al inicio.</translation>
    </message>
    <message>
        <source>It is reversible: it can always get back to its start.</source>
        <translation>Es reversible: siempre puede volver al inicio.</translation>
    </message>
    <message>
        <source>It is not reversible: it can come to where there is no way back to its start.</source>
        <translation>No es reversible: puede llegar a un punto sin vuelta al inicio.</translation>
    </message>
    <message>
        <source>whether it has a home state.</source>
        <translation>si tiene un estado de retorno.</translation>
    </message>
    <message>
        <source>Home states, which it can get to from anywhere: %1.</source>
        <translation>Estados de retorno, a los que puede llegar desde cualquier punto: %1.</translation>
    </message>
    <message>
        <source>It has no home state: there is no marking that it can get to from everywhere.</source>
        <translation>No tiene estado de retorno: no hay ningún marcado al que pueda llegar desde todas partes.</translation>
    </message>
    <message>
        <source>whether one firing can disable another transition.</source>
        <translation>si un disparo puede deshabilitar otra transición.</translation>
    </message>
    <message>
        <source>It is persistent: no firing disables another transition.</source>
        <translation>Es persistente: ningún disparo deshabilita otra transición.</translation>
    </message>
    <message>
        <source>It is not persistent: firing “%1” can disable “%2”.</source>
        <translation>No es persistente: disparar “%1” puede deshabilitar “%2”.</translation>
    </message>
    <message>
        <source>Tokens can pile up without end on “%1”.</source>
        <translation>Las fichas pueden acumularse sin fin en “%1”.</translation>
    </message>
    <message>
        <source>Unknown. The most tokens seen on “%1”: %2.</source>
        <translation>No se sabe. El máximo de fichas visto en “%1”: %2.</translation>
    </message>
    <message>
        <source>The most tokens that “%1” can have: %2.</source>
        <translation>El máximo de fichas que puede tener “%1”: %2.</translation>
    </message>
    <message>
        <source>whether %1 can be reached.</source>
        <translation>si se puede alcanzar %1.</translation>
    </message>
    <message>
        <source>%1 is where it starts.</source>
        <translation>%1 es donde empieza.</translation>
    </message>
    <message>
        <source>%1 can be reached. The shortest way (firings: %2) is %3.</source>
        <translation>Se puede alcanzar %1. El camino más corto (disparos: %2) es %3.</translation>
    </message>
    <message>
        <source>%1 can never be reached.</source>
        <translation>Nunca se puede alcanzar %1.</translation>
    </message>
    <message>
        <source>Unknown: how far “%1” and “%2” can get ahead of each other.</source>
        <translation>No se sabe cuánto pueden adelantarse “%1” y “%2” la una a la otra.</translation>
    </message>
    <message>
        <source>The distance is ∞: one of “%1” and “%2” can get any number of firings ahead.</source>
        <translation>La distancia es ∞: entre “%1” y “%2”, una puede adelantarse cualquier número de disparos.</translation>
    </message>
    <message>
        <source>The distance is %3: neither “%1” nor “%2” can get more firings ahead than that.</source>
        <translation>La distancia es %3: ni “%1” ni “%2” puede adelantarse más disparos que esos.</translation>
    </message>
</context>
<context>
    <name>mimica::NewClassDialog</name>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Nuevo personaje</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Is a kind of</source>
        <translation>Es un tipo de</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>What does it look like?</source>
        <translation>¿Cómo se ve?</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Cosa</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Crear %1</translation>
    </message>
</context>
<context>
    <name>mimica::NewValueDialog</name>
    <message>
        <source>Who has it?</source>
        <translation>¿Quién lo tiene?</translation>
    </message>
    <message>
        <source>Kind of value</source>
        <translation>Tipo de valor</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>Spreads each step</source>
        <translation>Se esparce en cada paso</translation>
    </message>
    <message>
        <source>Fades each step</source>
        <translation>Se pierde en cada paso</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Nuevo valor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The world: there is just one</source>
        <translation>El mundo: solo hay uno</translation>
    </message>
    <message>
        <source>Each %1 has its own</source>
        <translation>Cada %1 tiene el suyo</translation>
    </message>
    <message>
        <source>Every cell of the ground</source>
        <translation>Cada casilla del suelo</translation>
    </message>
    <message>
        <source>What should it be called?</source>
        <translation>¿Cómo se va a llamar?</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Crear</translation>
    </message>
</context>
<context>
    <name>mimica::NotationWindow</name>
    <message>
        <source>ASM notation</source>
        <translation>Notación ASM</translation>
    </message>
    <message>
        <source>Click a line to see its card. All the rules here run in parallel.</source>
        <translation>Haz clic en una línea para ver su tarjeta. Todas estas reglas se ejecutan en paralelo.</translation>
    </message>
    <message>
        <source>%1, in ASM notation</source>
        <translation>%1, en notación ASM</translation>
    </message>
</context>
<context>
    <name>mimica::OfferPanel</name>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>What about the %1?</source>
        <translation>¿Qué pasa con %1?</translation>
    </message>
    <message>
        <source>Eat it</source>
        <translation>Comérmelo</translation>
    </message>
    <message>
        <source>Push it</source>
        <translation>Empujarlo</translation>
    </message>
    <message>
        <source>Be stopped by it</source>
        <translation>Que me pare</translation>
    </message>
    <message>
        <source>Make one</source>
        <translation>Crear uno</translation>
    </message>
    <message>
        <source>It must be there</source>
        <translation>Tiene que estar ahí</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Mirar %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Moverme %1</translation>
    </message>
    <message>
        <source>All four arrows</source>
        <translation>Las cuatro flechas</translation>
    </message>
    <message>
        <source>W, A, S and D</source>
        <translation>W, A, S y D</translation>
    </message>
    <message>
        <source>Left or right</source>
        <translation>Izquierda o derecha</translation>
    </message>
    <message>
        <source>Just Left and Right</source>
        <translation>Solo Izquierda y Derecha</translation>
    </message>
    <message>
        <source>Just A and D</source>
        <translation>Solo A y D</translation>
    </message>
    <message>
        <source>Only if empty</source>
        <translation>Solo si está libre</translation>
    </message>
    <message>
        <source>Unless some %1 is there</source>
        <translation>Salvo si hay %1</translation>
    </message>
    <message>
        <source>When I touch the %1</source>
        <translation>Cuando toco a %1</translation>
    </message>
    <message>
        <source>Add 1 to %1</source>
        <translation>Sumar 1 a %1</translation>
    </message>
    <message>
        <source>Lose the game</source>
        <translation>Perder el juego</translation>
    </message>
    <message>
        <source>The %1 can fly off the stage</source>
        <translation>%1 puede salirse del escenario</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>A veces</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>The %1 disappears</source>
        <translation>%1 desaparece</translation>
    </message>
    <message>
        <source>I disappear</source>
        <translation>Desaparezco</translation>
    </message>
    <message>
        <source>Take 1 from %1</source>
        <translation>Restar 1 a %1</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Ganar el juego</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>Despacio</translation>
    </message>
    <message>
        <source>And whenever some %1 is ahead</source>
        <translation>Y siempre que haya %1 delante</translation>
    </message>
    <message>
        <source>When the player drags me onto the %1</source>
        <translation>Cuando el jugador me arrastra hasta %1</translation>
    </message>
    <message>
        <source>Follow the mouse</source>
        <translation>Seguir al ratón</translation>
    </message>
    <message>
        <source>Mouse: left and right</source>
        <translation>Ratón: a los lados</translation>
    </message>
    <message>
        <source>Mouse: up and down</source>
        <translation>Ratón: arriba y abajo</translation>
    </message>
    <message>
        <source>Face the mouse</source>
        <translation>Mirar al ratón</translation>
    </message>
    <message>
        <source>Bounce off the edges</source>
        <translation>Rebotar en los bordes</translation>
    </message>
    <message>
        <source>When I am clicked</source>
        <translation>Cuando hacen clic en mí</translation>
    </message>
    <message>
        <source>When I reach that edge</source>
        <translation>Cuando llego a ese borde</translation>
    </message>
    <message>
        <source>Back to my start</source>
        <translation>Volver a mi inicio</translation>
    </message>
    <message>
        <source>Go to “%1”</source>
        <translation>Ir a “%1”</translation>
    </message>
    <message>
        <source>Jump, and fall back</source>
        <translation>Saltar y caer</translation>
    </message>
    <message>
        <source>Bounce off the %1</source>
        <translation>Rebotar en %1</translation>
    </message>
    <message>
        <source>Snap onto it</source>
        <translation>Encajar encima</translation>
    </message>
    <message>
        <source>Anywhere along the top</source>
        <translation>Arriba, en cualquier lugar</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>Cada segundo</translation>
    </message>
</context>
<context>
    <name>mimica::PaintChooser</name>
    <message>
        <source>Paint with</source>
        <translation>Pintar con</translation>
    </message>
    <message>
        <source>Amount to paint</source>
        <translation>Cantidad para pintar</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
</context>
<context>
    <name>mimica::PaintTool</name>
    <message>
        <source>First click the character in the Cast that you want to paint with.</source>
        <translation>Primero haz clic en el personaje del Elenco con el que quieres pintar.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>That is too much to paint. A stage holds at most %1 characters.</source>
        <translation>Es demasiado para pintar. En un escenario caben como máximo %1 personajes.</translation>
    </message>
</context>
<context>
    <name>mimica::PainterDialog</name>
    <message>
        <source>Paint a background</source>
        <translation>Pintar un fondo</translation>
    </message>
    <message>
        <source>Paint a picture</source>
        <translation>Pintar una imagen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Flip over</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Start from a picture that is ready</source>
        <translation>Empezar con una imagen ya hecha</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Bring in a picture from a file</source>
        <translation>Traer una imagen de un archivo</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>There is nothing to keep yet. Paint something first.</source>
        <translation>Aún no hay nada que guardar. Primero pinta algo.</translation>
    </message>
    <message>
        <source>background</source>
        <translation>fondo</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>dibujo</translation>
    </message>
    <message>
        <source>Keep your picture?</source>
        <translation>¿Guardar tu imagen?</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Descartarla</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Pintar a %1</translation>
    </message>
    <message>
        <source>My picture</source>
        <translation>Mi imagen</translation>
    </message>
    <message>
        <source>If you throw it away, only Undo brings it back.</source>
        <translation>Si la tiras, solo Deshacer la recupera.</translation>
    </message>
    <message>
        <source>Cut up</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Cut a sheet of pictures into frames</source>
        <translation>Recortar una hoja de imágenes en fotogramas</translation>
    </message>
    <message>
        <source>Its Pictures by Direction come before the flip-book.</source>
        <translation>Sus Imágenes por dirección tienen prioridad sobre el dibujo animado.</translation>
    </message>
</context>
<context>
    <name>mimica::PartForm</name>
    <message>
        <source>Starts at step</source>
        <translation>Empieza en el paso</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>On the stage between its acts too</source>
        <translation>En escena también entre sus actos</translation>
    </message>
    <message>
        <source>Add an act…</source>
        <translation>Añadir un acto…</translation>
    </message>
    <message>
        <source>How it changes</source>
        <translation>Cómo cambia</translation>
    </message>
    <message>
        <source>Change Character</source>
        <translation>Cambiar personaje</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Change Act</source>
        <translation>Cambiar acto</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Lo que cambia</translation>
    </message>
    <message>
        <source>One that changes: %1</source>
        <translation>Uno que cambia: %1</translation>
    </message>
    <message>
        <source>Add Act</source>
        <translation>Añadir acto</translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation>Nada elegido</translation>
    </message>
    <message>
        <source>The operations then work on all tracks that are shown. Click a track to pick it, and hold Ctrl to pick more. Unfold a track to see its characters and their acts.</source>
        <translation>Así, las operaciones valen para todas las pistas visibles. Haz clic en una pista para elegirla, y mantén Ctrl para elegir más. Despliega una pista para ver sus personajes y sus actos.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Course of actions</source>
        <translation>Curso de acciones</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Acto</translation>
    </message>
    <message>
        <source>“%1” %2 “%3”: it %4.</source>
        <translation>“%1” %2 “%3”: %4.</translation>
    </message>
</context>
<context>
    <name>mimica::PasteTool</name>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>This scene is too small for all of it. Characters left out: %1.</source>
        <translation>Esta escena es muy pequeña para todo eso. Personajes que quedaron fuera: %1.</translation>
    </message>
</context>
<context>
    <name>mimica::PhysicsForm</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Cae</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>The player can drag it</source>
        <translation>El jugador puede arrastrarlo</translation>
    </message>
    <message>
        <source>The view follows it</source>
        <translation>La vista lo sigue</translation>
    </message>
    <message>
        <source>It goes the way that it faces, by itself</source>
        <translation>Avanza solo hacia donde mira</translation>
    </message>
    <message>
        <source>It lands on solid characters</source>
        <translation>Aterriza sobre los personajes sólidos</translation>
    </message>
    <message>
        <source>A scene that is too large for the window scrolls</source>
        <translation>Una escena que no cabe en la ventana se desplaza</translation>
    </message>
    <message>
        <source>How every %1 moves</source>
        <translation>Cómo se mueve cada %1</translation>
    </message>
    <message>
        <source>cells a second</source>
        <translation>casillas por segundo</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravedad</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Change How It Moves</source>
        <translation>Cambiar cómo se mueve</translation>
    </message>
</context>
<context>
    <name>mimica::PictureFilter</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mías</translation>
    </message>
</context>
<context>
    <name>mimica::PictureGrid</name>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Paint my own</source>
        <translation>Pintar la mía</translation>
    </message>
    <message>
        <source>Paint on this one</source>
        <translation>Pintar sobre esta</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>My picture</source>
        <translation>Mi imagen</translation>
    </message>
    <message>
        <source>There are several new pictures. Click the one that you want.</source>
        <translation>Hay varias imágenes nuevas. Haz clic en la que quieras.</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elige una imagen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>No picture here. Try another word, or paint your own.</source>
        <translation>Aquí no hay imágenes. Prueba con otra palabra, o pinta la tuya.</translation>
    </message>
    <message>
        <source>Cut into frames…</source>
        <translation>Recortar en fotogramas…</translation>
    </message>
    <message>
        <source>Flip-book</source>
        <translation>Dibujo animado</translation>
    </message>
    <message>
        <source>Its pictures take turns, so that it looks alive</source>
        <translation>Sus imágenes se turnan, para que parezca vivo</translation>
    </message>
</context>
<context>
    <name>mimica::PictureImporter</name>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elige una imagen</translation>
    </message>
</context>
<context>
    <name>mimica::PictureLibrary</name>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Suelos</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Gente</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstruos</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Vehículos</translation>
    </message>
    <message>
        <source>Game pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Decorado</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciencia</translation>
    </message>
    <message>
        <source>player, boy, girl</source>
        <translation>jugador, jugadora, niño, niña, chico, chica</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>enemigo</translation>
    </message>
    <message>
        <source>spaceship</source>
        <translation>nave espacial</translation>
    </message>
    <message>
        <source>bullet, laser</source>
        <translation>bala, láser</translation>
    </message>
    <message>
        <source>bat, paddle, pong, breakout</source>
        <translation>paleta, pala, raqueta, pong, breakout</translation>
    </message>
    <message>
        <source>brick, square</source>
        <translation>ladrillo, cuadrado</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>fruta</translation>
    </message>
    <message>
        <source>rubbish, trash</source>
        <translation>basura, papelera</translation>
    </message>
    <message>
        <source>money, treasure</source>
        <translation>dinero, tesoro</translation>
    </message>
    <message>
        <source>ground, floor</source>
        <translation>suelo, piso</translation>
    </message>
</context>
<context>
    <name>mimica::PictureStrip</name>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Use as the usual picture</source>
        <translation>Usar como imagen normal</translation>
    </message>
    <message>
        <source>Its pictures</source>
        <translation>Sus imágenes</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>%1 (usual)</source>
        <translation>%1 (normal)</translation>
    </message>
    <message>
        <source>Move this picture up</source>
        <translation>Subir esta imagen</translation>
    </message>
    <message>
        <source>Move this picture down</source>
        <translation>Bajar esta imagen</translation>
    </message>
</context>
<context>
    <name>mimica::PlacePicker</name>
    <message>
        <source>Drag out the area</source>
        <translation>Arrastra para marcar la zona</translation>
    </message>
    <message>
        <source>Click the spot</source>
        <translation>Haz clic en el lugar</translation>
    </message>
</context>
<context>
    <name>mimica::PlacementForm</name>
    <message>
        <source>0° is right, 90° is up</source>
        <translation>0° es a la derecha, 90° es hacia arriba</translation>
    </message>
    <message>
        <source>How this %1 starts</source>
        <translation>Cómo empieza %1</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Its kind works this out at the start. A number that you type here takes the place of that.</source>
        <translation>Su tipo calcula esto al empezar. Si escribes aquí un número, se usa ese.</translation>
    </message>
</context>
<context>
    <name>mimica::PreferenceMenus</name>
    <message>
        <source>Advanced Mode</source>
        <translation>Modo avanzado</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Like This Computer</source>
        <translation>Como este equipo</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claros</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuros</translation>
    </message>
    <message>
        <source>Smooth Motion</source>
        <translation>Movimiento suave</translation>
    </message>
</context>
<context>
    <name>mimica::PrintCommands</name>
    <message>
        <source>There are no rule cards yet.</source>
        <translation>Aún no hay tarjetas de reglas.</translation>
    </message>
    <message>
        <source>Press Teach to make the first one.</source>
        <translation>Pulsa Enseñar para crear la primera.</translation>
    </message>
    <message>
        <source>Print rule cards</source>
        <translation>Imprimir tarjetas de reglas</translation>
    </message>
    <message>
        <source>The rule cards are not printed.</source>
        <translation>Las tarjetas no se imprimieron.</translation>
    </message>
    <message>
        <source>Check the printer and the page numbers, or export the cards as PDF.</source>
        <translation>Revisa la impresora y los números de página, o exporta las tarjetas como PDF.</translation>
    </message>
    <message>
        <source>Export rule cards</source>
        <translation>Exportar tarjetas de reglas</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The rule cards are not saved.</source>
        <translation>Las tarjetas no se guardaron.</translation>
    </message>
</context>
<context>
    <name>mimica::Problems</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The file could not be saved: %1.</source>
        <translation>No se pudo guardar el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the %1 MB that Mimica can open.</source>
        <translation>El archivo supera los %1 MB que Mimica puede abrir.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is not a Mimica project or an ASM-OBJ file: it does not begin as XML.</source>
        <translation>Esto no es un proyecto de Mimica ni un archivo ASM-OBJ: no empieza como XML.</translation>
    </message>
    <message>
        <source>The file&apos;s XML is damaged: %1.</source>
        <translation>El XML del archivo está dañado: %1.</translation>
    </message>
    <message>
        <source>The file ends too soon; it may have been only partly copied or saved.</source>
        <translation>El archivo termina antes de tiempo; quizá solo se copió o se guardó una parte.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not follow the file format: %2.</source>
        <translation>&lt;%1&gt; no sigue el formato del archivo: %2.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not belong at this place in &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; no va en este lugar de &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>Something is missing from &lt;%1&gt;, which should hold: %2.</source>
        <translation>Falta algo en &lt;%1&gt;, que debería contener: %2.</translation>
    </message>
    <message>
        <source>&lt;%2&gt; cannot have an attribute “%1”.</source>
        <translation>&lt;%2&gt; no puede tener un atributo “%1”.</translation>
    </message>
    <message>
        <source>&lt;%2&gt; needs the attribute “%1”.</source>
        <translation>&lt;%2&gt; necesita el atributo “%1”.</translation>
    </message>
    <message>
        <source>There is text inside &lt;%1&gt;, where none belongs.</source>
        <translation>Hay texto dentro de &lt;%1&gt;, donde no debe haberlo.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be at least %3.</source>
        <translation>“%1” es %2, pero debe ser al menos %3.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be at most %3.</source>
        <translation>“%1” es %2, pero debe ser como máximo %3.</translation>
    </message>
    <message>
        <source>The text “%1” has a symbol in it that cannot be saved.</source>
        <translation>El texto “%1” tiene un símbolo que no se puede guardar.</translation>
    </message>
    <message>
        <source>A Mimica file cannot have a DOCTYPE; remove that line.</source>
        <translation>Un archivo de Mimica no puede tener DOCTYPE; quita esa línea.</translation>
    </message>
    <message>
        <source>This is not a Mimica project or an ASM-OBJ file: it begins with &lt;%1&gt;.</source>
        <translation>Esto no es un proyecto de Mimica ni un archivo ASM-OBJ: empieza con &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>This is an ASM-OBJ file, which can be played and run, but a .mimica project is needed here.</source>
        <translation>Este es un archivo ASM-OBJ, que se puede jugar y ejecutar, pero aquí hace falta un proyecto .mimica.</translation>
    </message>
    <message>
        <source>The file needs a newer Mimica: its format is version %1, and this Mimica reads up to %2.</source>
        <translation>El archivo necesita una versión más nueva de Mimica: su formato es la versión %1, y aquí se lee hasta la %2.</translation>
    </message>
    <message>
        <source>Rules or expressions are nested more than %1 deep.</source>
        <translation>Hay reglas o expresiones anidadas en más de %1 niveles.</translation>
    </message>
    <message>
        <source>The picture “%1” is damaged, or is of a kind that Mimica cannot show.</source>
        <translation>La imagen “%1” está dañada o es de un tipo que Mimica no puede mostrar.</translation>
    </message>
    <message>
        <source>“%1” is not a picture that Mimica can read: PNG, JPEG, GIF, WebP or SVG.</source>
        <translation>“%1” no es una imagen que Mimica pueda leer: PNG, JPEG, GIF, WebP o SVG.</translation>
    </message>
    <message>
        <source>The stage and the goals are locked in this challenge. Press Teach to show a character what to do.</source>
        <translation>En este reto, el escenario y las metas están bloqueados. Pulsa Enseñar para mostrarle a un personaje qué hacer.</translation>
    </message>
    <message>
        <source>Goal %2 of this challenge needs “%1”, so that has to stay.</source>
        <translation>La meta %2 de este reto necesita “%1”, así que debe quedarse.</translation>
    </message>
    <message>
        <source>“%1” is locked in this challenge, so it cannot be changed.</source>
        <translation>“%1” tiene candado en este reto, así que no se puede cambiar.</translation>
    </message>
    <message>
        <source>This project is not a challenge: it has no goals.</source>
        <translation>Este proyecto no es un reto: no tiene metas.</translation>
    </message>
    <message>
        <source>This is not an answer to the challenge “%1”.</source>
        <translation>Esto no es una respuesta al reto “%1”.</translation>
    </message>
    <message>
        <source>No character with the id %1 was on the stage in the last step.</source>
        <translation>En el último paso no había en el escenario ningún personaje con el id %1.</translation>
    </message>
    <message>
        <source>The picture “%1” is more than %2 pixels wide or high.</source>
        <translation>La imagen “%1” mide más de %2 píxeles de ancho o de alto.</translation>
    </message>
    <message>
        <source>The picture “%1” links to another file; save it with everything embedded.</source>
        <translation>La imagen “%1” enlaza a otro archivo; guárdala con todo incrustado.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name: use 1 to %2 characters on one line, with no stray spaces.</source>
        <translation>“%1” no sirve como nombre: usa de 1 a %2 caracteres en una línea, sin espacios de sobra.</translation>
    </message>
    <message>
        <source>The name “%1” is already in use.</source>
        <translation>El nombre “%1” ya está en uso.</translation>
    </message>
    <message>
        <source>Two parts of the project have the same id, %1.</source>
        <translation>Dos partes del proyecto tienen el mismo id, %1.</translation>
    </message>
    <message>
        <source>There can be at most %1 kinds of character.</source>
        <translation>Puede haber como máximo %1 tipos de personaje.</translation>
    </message>
    <message>
        <source>A character, or the world, can have at most %1 values.</source>
        <translation>Un personaje, o el mundo, puede tener como máximo %1 valores.</translation>
    </message>
    <message>
        <source>One condition can have at most %1 searches, counting each “and” and “or” that joins them.</source>
        <translation>Una condición puede tener como máximo %1 búsquedas, contando cada “y” y cada “o” que las une.</translation>
    </message>
    <message>
        <source>There is no kind of character called “%1”.</source>
        <translation>No hay ningún tipo de personaje llamado “%1”.</translation>
    </message>
    <message>
        <source>%1 has no attribute called “%2”.</source>
        <translation>%1 no tiene ningún atributo llamado “%2”.</translation>
    </message>
    <message>
        <source>There is no variable called “%1” at this place in the rule.</source>
        <translation>No hay ninguna variable llamada “%1” en este lugar de la regla.</translation>
    </message>
    <message>
        <source>There is no world variable called “%1”.</source>
        <translation>No hay ninguna variable del mundo llamada “%1”.</translation>
    </message>
    <message>
        <source>There is no function called “%1”.</source>
        <translation>No hay ninguna función llamada “%1”.</translation>
    </message>
    <message>
        <source>The function %1 has no parameter called “%2”.</source>
        <translation>La función %1 no tiene ningún parámetro llamado “%2”.</translation>
    </message>
    <message>
        <source>There is no picture called “%1”.</source>
        <translation>No hay ninguna imagen llamada “%1”.</translation>
    </message>
    <message>
        <source>There is no scene called “%1”.</source>
        <translation>No hay ninguna escena llamada “%1”.</translation>
    </message>
    <message>
        <source>“%1” is not a key; the keys are Up, Down, Left, Right, Space, Enter, A to Z and 0 to 9.</source>
        <translation>“%1” no es una tecla; las teclas son Up, Down, Left, Right, Space, Enter, de A a Z y de 0 a 9.</translation>
    </message>
    <message>
        <source>The function %1 needs its parameter “%2”.</source>
        <translation>La función %1 necesita su parámetro “%2”.</translation>
    </message>
    <message>
        <source>%1 has no parent; only VisibleClass may be without one.</source>
        <translation>%1 no tiene clase madre; solo VisibleClass puede no tenerla.</translation>
    </message>
    <message>
        <source>Following the parents of %1 goes round in a circle; nothing can be a kind of itself.</source>
        <translation>Las clases madre de %1 forman un círculo; nada puede ser un tipo de sí mismo.</translation>
    </message>
    <message>
        <source>The function %1 has the wrong number of arguments: it takes %2 and is given %3.</source>
        <translation>La función %1 tiene un número incorrecto de argumentos: necesita %2 y recibe %3.</translation>
    </message>
    <message>
        <source>A value of type %1 is needed here, but this one is of type %2.</source>
        <translation>Aquí hace falta un valor de tipo %1, pero este es de tipo %2.</translation>
    </message>
    <message>
        <source>The parameter “%1” must be given the variable of a ChooseRule.</source>
        <translation>El parámetro “%1” debe recibir la variable de una ChooseRule.</translation>
    </message>
    <message>
        <source>The parameter “%1” must be given a constant.</source>
        <translation>El parámetro “%1” debe recibir una constante.</translation>
    </message>
    <message>
        <source>An image rule may only test values and set this.image, without chance or external functions.</source>
        <translation>Una regla de imagen solo puede comprobar valores y asignar this.image, sin azar ni funciones externas.</translation>
    </message>
    <message>
        <source>Something refers to the id %1, which is missing or cannot be used there.</source>
        <translation>Algo hace referencia al id %1, que no existe o no se puede usar ahí.</translation>
    </message>
    <message>
        <source>“%2” is not a possible value for “%1”.</source>
        <translation>“%2” no es un valor posible para “%1”.</translation>
    </message>
    <message>
        <source>A project&apos;s first class must be VisibleClass, with the id 1 and no parent.</source>
        <translation>La primera clase de un proyecto debe ser VisibleClass, con el id 1 y sin clase madre.</translation>
    </message>
    <message>
        <source>A character of the kind %1 stands outside the scene “%2”.</source>
        <translation>Un personaje del tipo %1 está fuera de la escena “%2”.</translation>
    </message>
    <message>
        <source>The level is empty; it needs at least one row of symbols.</source>
        <translation>El nivel está vacío; necesita al menos una fila de símbolos.</translation>
    </message>
    <message>
        <source>A scene can have at most %1 cells each way and %2 characters.</source>
        <translation>Una escena puede tener como máximo %1 casillas por lado y %2 personajes.</translation>
    </message>
    <message>
        <source>“%1” stands for nothing, because there is no legend yet.</source>
        <translation>“%1” no significa nada, porque aún no hay leyenda.</translation>
    </message>
    <message>
        <source>“%1” is not in the legend, whose symbols are “%2”.</source>
        <translation>“%1” no está en la leyenda, cuyos símbolos son “%2”.</translation>
    </message>
    <message>
        <source>In step %1, %2 is set to both %3 (by %4, rule %5) and %6 (by %7, rule %8).</source>
        <translation>En el paso %1, %2 recibe a la vez %3 (de %4, regla %5) y %6 (de %7, regla %8).</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) got no usable number from “%4”; it may have divided by zero or grown too large.</source>
        <translation>En el paso %1, %2 (regla %3) no obtuvo un número válido de “%4”; quizá se dividió entre cero o creció demasiado.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) used a character that it had not found.</source>
        <translation>En el paso %1, %2 (regla %3) usó un personaje que no había encontrado.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) made a text longer than %4 bytes.</source>
        <translation>En el paso %1, %2 (regla %3) creó un texto de más de %4 bytes.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) would have brought the stage to more than %4 characters.</source>
        <translation>En el paso %1, %2 (regla %3) habría dejado el escenario con más de %4 personajes.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) gave up searching after %4 tries; look in a smaller area.</source>
        <translation>En el paso %1, %2 (regla %3) dejó de buscar tras %4 intentos; busca en una zona más pequeña.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) kept calling “%4” without end. A method that calls itself never stops.</source>
        <translation>En el paso %1, %2 (regla %3) llamó a “%4” sin parar. Un método que se llama a sí mismo nunca termina.</translation>
    </message>
    <message>
        <source>There is no method “%1” to call here.</source>
        <translation>Aquí no hay ningún método “%1” al que llamar.</translation>
    </message>
    <message>
        <source>There is no sound “%1”.</source>
        <translation>No hay ningún sonido “%1”.</translation>
    </message>
    <message>
        <source>There is no level %1 in this file; its last level is number %2.</source>
        <translation>No hay nivel %1 en este archivo; el último es el número %2.</translation>
    </message>
    <message>
        <source>The formula makes no sense from “%1” on.</source>
        <translation>La fórmula no se entiende a partir de “%1”.</translation>
    </message>
    <message>
        <source>The formula stops too early. A number or a “)” may be missing.</source>
        <translation>La fórmula termina antes de tiempo. Quizá falta un número o un “)”.</translation>
    </message>
    <message>
        <source>A formula can have at most %1 letters.</source>
        <translation>Una fórmula puede tener como máximo %1 letras.</translation>
    </message>
    <message>
        <source>There is no value called “%1” here.</source>
        <translation>Aquí no hay ningún valor llamado “%1”.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) called the function %4, which failed.</source>
        <translation>En el paso %1, %2 (regla %3) llamó a la función %4, que falló.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>“%1” no es true (verdadero) ni false (falso).</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, or is too large.</source>
        <translation>“%1” no es un número entero, o es demasiado grande.</translation>
    </message>
    <message>
        <source>“%1” is not a number, such as 3 or -0.5.</source>
        <translation>“%1” no es un número, como 3 o -0.5.</translation>
    </message>
    <message>
        <source>“%1” cannot be a value of type %2.</source>
        <translation>“%1” no puede ser un valor de tipo %2.</translation>
    </message>
    <message>
        <source>These values would each wait for the next, in a circle: %1. To use a value from the step before, write earlier(name).</source>
        <translation>Estos valores se esperarían unos a otros, en círculo: %1. Para usar un valor del paso anterior, escribe earlier(nombre).</translation>
    </message>
    <message>
        <source>The formula of “%1” cannot use “%2”: luck, keys and clicks are for rules.</source>
        <translation>La fórmula de “%1” no puede usar “%2”: la suerte, las teclas y los clics son para las reglas.</translation>
    </message>
    <message>
        <source>“%1” follows a formula or data, so nothing else can set it.</source>
        <translation>“%1” sigue una fórmula o unos datos, así que nada más puede cambiarlo.</translation>
    </message>
    <message>
        <source>There can be many of “%1”. Put it inside count( ), or one of its values inside sum( ), mean( ), min( ) or max( ).</source>
        <translation>Puede haber muchos de “%1”. Ponlo dentro de count( ), o uno de sus valores dentro de sum( ), mean( ), min( ) o max( ).</translation>
    </message>
    <message>
        <source>At step %1, the formula of “%2” has no value, and a rule needs one. It may have divided by zero or taken the mean of nobody.</source>
        <translation>En el paso %1, la fórmula de “%2” se quedó sin valor, y una regla lo necesita. Quizá dividió entre cero o calculó la media de nadie.</translation>
    </message>
    <message>
        <source>A dashboard can have at most %1 gadgets, and as many linked looks.</source>
        <translation>Un panel puede tener como máximo %1 instrumentos, y otros tantos aspectos enlazados.</translation>
    </message>
    <message>
        <source>No column of numbers was found in the file.</source>
        <translation>No se encontró ninguna columna de números en el archivo.</translation>
    </message>
    <message>
        <source>A quotation mark in row %1 is never closed.</source>
        <translation>Hay unas comillas en la fila %1 que nunca se cierran.</translation>
    </message>
    <message>
        <source>“%2” in row %1 is not a number.</source>
        <translation>“%2”, en la fila %1, no es un número.</translation>
    </message>
    <message>
        <source>Row %1 has no number in this column; fill it in, or delete the row.</source>
        <translation>La fila %1 no tiene número en esta columna; rellénala o borra la fila.</translation>
    </message>
    <message>
        <source>Row %1 has %2 cells, where the others have %3.</source>
        <translation>La fila %1 tiene %2 celdas, y las demás tienen %3.</translation>
    </message>
    <message>
        <source>Row %1, “%2”, seems to sum up the others; delete it from the file.</source>
        <translation>La fila %1, “%2”, parece resumir las demás; bórrala del archivo.</translation>
    </message>
    <message>
        <source>Data can have at most %1 rows.</source>
        <translation>Los datos pueden tener como máximo %1 filas.</translation>
    </message>
    <message>
        <source>Only an ordinary file can be followed, not a device, a pipe or a folder.</source>
        <translation>Solo se puede seguir un archivo normal, no un dispositivo, una tubería o una carpeta.</translation>
    </message>
    <message>
        <source>There is no way from %1 to %2 in steps of %3.</source>
        <translation>No se puede ir de %1 a %2 en saltos de %3.</translation>
    </message>
    <message>
        <source>An experiment can have at most %1 runs.</source>
        <translation>Un experimento puede tener como máximo %1 rondas.</translation>
    </message>
    <message>
        <source>There is no world variable or kind of character called “%1” to measure.</source>
        <translation>No hay ninguna variable del mundo ni tipo de personaje llamado “%1” que medir.</translation>
    </message>
    <message>
        <source>That time cannot be kept as an exact fraction. Use rounder numbers.</source>
        <translation>Ese tiempo no cabe en una fracción exacta. Usa números más redondos.</translation>
    </message>
    <message>
        <source>An act must last for some time.</source>
        <translation>Un acto debe durar algún tiempo.</translation>
    </message>
    <message>
        <source>The timeline goes from step 0 to step %1.</source>
        <translation>La línea de tiempo va del paso 0 al paso %1.</translation>
    </message>
    <message>
        <source>An act must change something.</source>
        <translation>Un acto debe cambiar algo.</translation>
    </message>
    <message>
        <source>An act’s keyframes must go in order from its start to its end.</source>
        <translation>Los fotogramas clave de un acto deben ir en orden, del principio al final.</translation>
    </message>
    <message>
        <source>These parts would be tied to each other in a circle.</source>
        <translation>Estas partes quedarían atadas unas a otras en círculo.</translation>
    </message>
    <message>
        <source>For that relation, it must be shorter than the other.</source>
        <translation>Para esa relación, debe ser más corto que el otro.</translation>
    </message>
    <message>
        <source>For that relation, it must be longer than the other.</source>
        <translation>Para esa relación, debe ser más largo que el otro.</translation>
    </message>
    <message>
        <source>Nothing would be left, because nothing happens at that time.</source>
        <translation>No quedaría nada, porque en ese tiempo no pasa nada.</translation>
    </message>
    <message>
        <source>A timeline can have at most %1 parts, %2 keyframes and %3 ties. Use fewer steps or characters.</source>
        <translation>Una línea de tiempo puede tener como máximo %1 partes, %2 fotogramas clave y %3 lazos. Usa menos pasos o personajes.</translation>
    </message>
    <message>
        <source>There is no camera called “%1”.</source>
        <translation>No hay ninguna cámara llamada “%1”.</translation>
    </message>
    <message>
        <source>There is nothing to film: no steps, or an empty timeline.</source>
        <translation>No hay nada que filmar: ningún paso, o una línea de tiempo vacía.</translation>
    </message>
    <message>
        <source>“%1” is neither an .mp4 file, nor a .gif file, nor a folder.</source>
        <translation>“%1” no es un archivo .mp4, ni un archivo .gif, ni una carpeta.</translation>
    </message>
    <message>
        <source>MP4 and GIF films need the program ffmpeg, which is not installed. PNG frames work without it.</source>
        <translation>Las películas MP4 y GIF necesitan el programa ffmpeg, que no está instalado. Los fotogramas PNG funcionan sin él.</translation>
    </message>
    <message>
        <source>The program ffmpeg could not write the film. It said “%1”.</source>
        <translation>El programa ffmpeg no pudo escribir la película. Dijo “%1”.</translation>
    </message>
    <message>
        <source>Two acts compete. From step %2 to step %3, both would change “%4” for “%1”.</source>
        <translation>Dos actos compiten. Del paso %2 al paso %3, los dos cambiarían “%4” de “%1”.</translation>
    </message>
    <message>
        <source>A net can have at most %1 places, as many transitions, and %2 arcs.</source>
        <translation>Una red puede tener como mucho %1 lugares, otras tantas transiciones y %2 arcos.</translation>
    </message>
    <message>
        <source>A project can have at most %1 places and world values together.</source>
        <translation>Un proyecto puede tener como mucho %1 lugares y valores del mundo en total.</translation>
    </message>
    <message>
        <source>An arc must join a place and a transition, and only one can go each way.</source>
        <translation>Un arco debe unir un lugar y una transición, y solo puede haber uno en cada sentido.</translation>
    </message>
    <message>
        <source>This net has %1, which Mimica does not support, and without which it would behave differently.</source>
        <translation>Esta red tiene algo que Mimica no admite (%1), y sin ello se comportaría de otra forma.</translation>
    </message>
    <message>
        <source>This is neither a PNML file nor a project with a Petri net.</source>
        <translation>Esto no es un archivo PNML ni un proyecto con una red de Petri.</translation>
    </message>
    <message>
        <source>The file has more than the %1 parts that Mimica can open.</source>
        <translation>El archivo tiene más de las %1 partes que Mimica puede abrir.</translation>
    </message>
    <message>
        <source>The scenes hold more than %1 characters in all.</source>
        <translation>Las escenas tienen más de %1 personajes en total.</translation>
    </message>
    <message>
        <source>A project can have at most %1 pictures, and as many sounds.</source>
        <translation>Un proyecto puede tener como mucho %1 imágenes, y otros tantos sonidos.</translation>
    </message>
    <message>
        <source>The picture “%1” has too much in it to draw. Save it as a PNG file instead.</source>
        <translation>La imagen “%1” tiene demasiadas cosas para dibujarla. Guárdala como archivo PNG.</translation>
    </message>
    <message>
        <source>The sound “%1” is too long. Ten minutes of stereo at 48 kHz is the most.</source>
        <translation>El sonido “%1” es demasiado largo. El máximo es diez minutos en estéreo a 48 kHz.</translation>
    </message>
    <message>
        <source>There are more “%2” parts than the %1 that a file can hold.</source>
        <translation>Hay más partes “%2” de las %1 que caben en un archivo.</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>colores</translation>
    </message>
    <message>
        <source>guards</source>
        <translation>guardas</translation>
    </message>
    <message>
        <source>capacities</source>
        <translation>capacidades</translation>
    </message>
    <message>
        <source>priorities</source>
        <translation>prioridades</translation>
    </message>
    <message>
        <source>time intervals</source>
        <translation>intervalos de tiempo</translation>
    </message>
    <message>
        <source>sub-nets</source>
        <translation>subredes</translation>
    </message>
    <message>
        <source>inhibitor arcs</source>
        <translation>arcos inhibidores</translation>
    </message>
    <message>
        <source>reset arcs</source>
        <translation>arcos de reinicio</translation>
    </message>
    <message>
        <source>transport arcs</source>
        <translation>arcos de transporte</translation>
    </message>
    <message>
        <source>The project would be larger than the %1 MB that Mimica can save and open.</source>
        <translation>El proyecto ocuparía más de los %1 MB que Mimica puede guardar y abrir.</translation>
    </message>
    <message>
        <source>The letters in the file cannot be read; save it again as text, with the encoding UTF-8.</source>
        <translation>No se pueden leer las letras del archivo; guárdalo de nuevo como texto, con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>The sound “%1” is damaged, or is not a WAV, MP3, OGG or FLAC file.</source>
        <translation>El sonido “%1” está dañado, o no es un archivo WAV, MP3, OGG ni FLAC.</translation>
    </message>
    <message>
        <source>“%1” was taken for a title, not a row, since most of its symbols are not in the legend.</source>
        <translation>“%1” se tomó por un título y no por una fila, porque la mayoría de sus símbolos no están en la leyenda.</translation>
    </message>
    <message>
        <source>This pattern is made for the rule “%1”, and not for Conway’s Life.</source>
        <translation>Este patrón está hecho para la regla “%1”, y no para el Juego de la Vida de Conway.</translation>
    </message>
    <message>
        <source>“%2” in row %1 could have decimals or thousands; write it without a sign between thousands, or with another number of decimals.</source>
        <translation>“%2”, en la fila %1, puede tener decimales o millares; escríbelo sin separador de miles, o con otra cantidad de decimales.</translation>
    </message>
    <message>
        <source>“%2” in row %1 could be one number or two; above it, put the name of the value, or a name for each column.</source>
        <translation>“%2”, en la fila %1, puede ser un número o dos; pon encima el nombre del valor, o un nombre para cada columna.</translation>
    </message>
    <message>
        <source>“%2” in row %1 could be a number or the name of its column; put a word in the name.</source>
        <translation>“%2”, en la fila %1, puede ser un número o el nombre de su columna; pon una palabra en el nombre.</translation>
    </message>
    <message>
        <source>This is not a file of plain text. In a spreadsheet, choose Save As, and then CSV.</source>
        <translation>Este no es un archivo de texto simple. En una hoja de cálculo, elige Guardar como, y luego CSV.</translation>
    </message>
    <message>
        <source>It is not clear which column is meant. Call that one, and no other, “%1”.</source>
        <translation>No está claro qué columna hay que usar. Llama “%1” a esa, y a ninguna otra.</translation>
    </message>
    <message>
        <source>immediate transitions</source>
        <translation>transiciones inmediatas</translation>
    </message>
    <message>
        <source>This browser could not make the film. It said “%1”.</source>
        <translation>Este navegador no pudo crear la película. Dijo “%1”.</translation>
    </message>
    <message>
        <source>This copy of Mimica was built without the player that a shared page needs. Build that with “./run web”, or share from Mimica in a browser.</source>
        <translation>Esta copia de Mimica se compiló sin el reproductor que necesita una página compartida. Compílalo con “./run web”, o comparte desde Mimica en un navegador.</translation>
    </message>
    <message>
        <source>This web page holds no Mimica project. Only a page that Share has made can be opened.</source>
        <translation>Esta página web no contiene ningún proyecto de Mimica. Solo se puede abrir una página creada con Compartir.</translation>
    </message>
    <message>
        <source>In this link, “%1” must be a whole number from 0 to %2.</source>
        <translation>En este enlace, “%1” debe ser un número entero de 0 a %2.</translation>
    </message>
    <message>
        <source>A project can have at most %1 values on its cells, scents included.</source>
        <translation>Un proyecto puede tener como máximo %1 valores en sus casillas, contando los olores.</translation>
    </message>
    <message>
        <source>A starting value must be for one of the character’s own values, and cannot look at other characters.</source>
        <translation>Un valor inicial debe ser para uno de los valores propios del personaje, y no puede mirar a otros personajes.</translation>
    </message>
    <message>
        <source>“%1” is not a number on every cell.</source>
        <translation>“%1” no es un número en cada casilla.</translation>
    </message>
    <message>
        <source>“%1” is not a value that holds a character.</source>
        <translation>“%1” no es un valor que guarde un personaje.</translation>
    </message>
    <message>
        <source>That would be more than %1 measurements. Measure less often, or take fewer runs or steps.</source>
        <translation>Serían más de %1 mediciones. Mide con menos frecuencia, o usa menos rondas o pasos.</translation>
    </message>
</context>
<context>
    <name>mimica::ProposalWords</name>
    <message>
        <source>…unless %1</source>
        <translation>…salvo si %1</translation>
    </message>
    <message>
        <source>…whenever %1</source>
        <translation>…siempre que %1</translation>
    </message>
    <message>
        <source>…only if %1</source>
        <translation>…solo si %1</translation>
    </message>
    <message>
        <source>…whether or not %1</source>
        <translation>…sin importar si %1</translation>
    </message>
    <message>
        <source>…%1 instead</source>
        <translation>…y en su lugar, %1</translation>
    </message>
    <message>
        <source>Every %1 does it in its own way.</source>
        <translation>Cada %1 lo hace a su manera.</translation>
    </message>
    <message>
        <source>A new rule for every %1.</source>
        <translation>Una regla nueva para cada %1.</translation>
    </message>
    <message>
        <source>The rule is for every %1.</source>
        <translation>La regla es para cada %1.</translation>
    </message>
    <message>
        <source>This rule comes first.</source>
        <translation>Esta regla va primero.</translation>
    </message>
    <message>
        <source>Switch this rule on.</source>
        <translation>Activar esta regla.</translation>
    </message>
    <message>
        <source>…on either side</source>
        <translation>…por cualquiera de los dos lados</translation>
    </message>
    <message>
        <source>…only as it is drawn</source>
        <translation>…solo como está dibujada</translation>
    </message>
    <message>
        <source>…in every direction</source>
        <translation>…en todas las direcciones</translation>
    </message>
    <message>
        <source>…by the directions of the screen</source>
        <translation>…según las direcciones de la pantalla</translation>
    </message>
    <message>
        <source>…whichever way it faces</source>
        <translation>…mire hacia donde mire</translation>
    </message>
    <message>
        <source>…and otherwise %1</source>
        <translation>…y si no, %1</translation>
    </message>
    <message>
        <source>…but if %1, %2</source>
        <translation>…pero si %1, %2</translation>
    </message>
    <message>
        <source>The same rule, arranged differently.</source>
        <translation>La misma regla, ordenada de otra forma.</translation>
    </message>
    <message>
        <source>“%1” is a new family, of %2 and %3.</source>
        <translation>«%1» es una familia nueva, de %2 y %3.</translation>
    </message>
    <message>
        <source>Delete this rule: %1</source>
        <translation>Eliminar esta regla: %1</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>You taught: %1.</source>
        <translation>Enseñaste: %1.</translation>
    </message>
    <message>
        <source>You corrected: %1.</source>
        <translation>Corregiste: %1.</translation>
    </message>
    <message>
        <source>Sometimes: %1.</source>
        <translation>A veces: %1.</translation>
    </message>
    <message>
        <source>…unless the edge is in the way</source>
        <translation>…salvo si el borde lo impide</translation>
    </message>
    <message>
        <source>This is also for every %1.</source>
        <translation>Esto vale también para cada %1.</translation>
    </message>
</context>
<context>
    <name>mimica::PupilPane</name>
    <message>
        <source>Your comment</source>
        <translation>Tu comentario</translation>
    </message>
    <message>
        <source>Your comment. It is saved beside the hand-in, and goes into the CSV table.</source>
        <translation>Tu comentario. Se guarda junto a la entrega y va a la tabla CSV.</translation>
    </message>
    <message>
        <source>The pupil’s work</source>
        <translation>El trabajo del estudiante</translation>
    </message>
    <message>
        <source>No rule was made or changed.</source>
        <translation>No se creó ni se cambió ninguna regla.</translation>
    </message>
    <message>
        <source>%1 is set to %2.</source>
        <translation>%1 está en %2.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Click a hand-in to read that pupil’s own rules, and to comment on them.</source>
        <translation>Haz clic en una entrega para leer las reglas de ese estudiante y comentarlas.</translation>
    </message>
</context>
<context>
    <name>mimica::Quantity</name>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>%1 count</source>
        <translation>Total de %1</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>rumbo</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, según %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Deslizador</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Read-out</source>
        <translation>Indicador</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>X-Y plot</source>
        <translation>Gráfica X-Y</translation>
    </message>
</context>
<context>
    <name>mimica::QuestionBox</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Please type a whole number.</source>
        <translation>Escribe un número entero.</translation>
    </message>
    <message>
        <source>Please type a number.</source>
        <translation>Escribe un número.</translation>
    </message>
    <message>
        <source>Please type true or false.</source>
        <translation>Escribe true (sí) o false (no).</translation>
    </message>
</context>
<context>
    <name>mimica::RecordDialog</name>
    <message>
        <source>Steps recorded</source>
        <translation>Pasos grabados</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Record a run</source>
        <translation>Grabar una ronda</translation>
    </message>
    <message>
        <source>Who is recorded</source>
        <translation>A quién se graba</translation>
    </message>
    <message>
        <source>Which run goes onto the timeline?</source>
        <translation>¿Qué ronda va a la línea de tiempo?</translation>
    </message>
    <message>
        <source>Record a Run</source>
        <translation>Grabar una ronda</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Decorado</translation>
    </message>
</context>
<context>
    <name>mimica::RegionField</name>
    <message>
        <source>Only in an area that I drag out</source>
        <translation>Solo en una zona que yo marque</translation>
    </message>
</context>
<context>
    <name>mimica::RelationForm</name>
    <message>
        <source>Relation that ties it</source>
        <translation>Relación que lo ata</translation>
    </message>
    <message>
        <source>Tied to</source>
        <translation>Atado a</translation>
    </message>
    <message>
        <source>Relation to look for</source>
        <translation>Relación que se busca</translation>
    </message>
    <message>
        <source>is free</source>
        <translation>está libre</translation>
    </message>
    <message>
        <source>Parts in that relation</source>
        <translation>Partes en esa relación</translation>
    </message>
    <message>
        <source>This one always…</source>
        <translation>Este siempre…</translation>
    </message>
    <message>
        <source>Find those of which each…</source>
        <translation>Buscar lo que…</translation>
    </message>
    <message>
        <source>Untie</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Atar</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>No hay ninguno.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
</context>
<context>
    <name>mimica::RepairMenu</name>
    <message>
        <source>Use “%1” instead</source>
        <translation>Usar “%1” en su lugar</translation>
    </message>
    <message>
        <source>There is no other. Make a new one called “%1”</source>
        <translation>No hay otro. Crea uno nuevo llamado “%1”</translation>
    </message>
</context>
<context>
    <name>mimica::RowList</name>
    <message>
        <source>Remove this row</source>
        <translation>Quitar esta fila</translation>
    </message>
</context>
<context>
    <name>mimica::Ruler</name>
    <message>
        <source>Ruler</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Tracks, characters and acts</source>
        <translation>Pistas, personajes y actos</translation>
    </message>
</context>
<context>
    <name>mimica::RulesPane</name>
    <message>
        <source>Empty rule</source>
        <translation>Regla vacía</translation>
    </message>
    <message>
        <source>Make a rule on its card, instead of showing it on the stage</source>
        <translation>Crear una regla en su tarjeta, en vez de mostrarla en el escenario</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Start with the New button in the Cast, to make your first character.</source>
        <translation>Empieza con el botón Nuevo del Elenco para crear tu primer personaje.</translation>
    </message>
    <message>
        <source>Click a character, in the Cast or on the stage, to see its rules.</source>
        <translation>Haz clic en un personaje, en el Elenco o en el escenario, para ver sus reglas.</translation>
    </message>
    <message>
        <source>The Director’s rules belong to no character. Goals say when a scene is won or lost.</source>
        <translation>Las reglas del Director no son de ningún personaje. Las metas dicen cuándo se gana o se pierde una escena.</translation>
    </message>
    <message>
        <source>No rules yet. Press Teach, and show what every %1 does.</source>
        <translation>Aún no hay reglas. Pulsa Enseñar y muestra qué hace cada %1.</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Añadir regla</translation>
    </message>
    <message>
        <source>For the scene “%1”</source>
        <translation>Para la escena “%1”</translation>
    </message>
    <message>
        <source>For every scene</source>
        <translation>Para todas las escenas</translation>
    </message>
    <message>
        <source>Find a rule</source>
        <translation>Buscar regla</translation>
    </message>
    <message>
        <source>Type a word, to find it in the rules of every character</source>
        <translation>Escribe una palabra para buscarla en las reglas de todos los personajes</translation>
    </message>
    <message>
        <source>Show these rules</source>
        <translation>Mostrar estas reglas</translation>
    </message>
    <message>
        <source>Fold these rules away</source>
        <translation>Plegar estas reglas</translation>
    </message>
    <message>
        <source>No rule has those words.</source>
        <translation>Ninguna regla tiene esas palabras.</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>Mover la regla</translation>
    </message>
</context>
<context>
    <name>mimica::RunActions</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation>Volver un paso atrás</translation>
    </message>
    <message>
        <source>Take just one step</source>
        <translation>Dar un solo paso</translation>
    </message>
    <message>
        <source>Put everything back where it starts</source>
        <translation>Poner todo donde empieza</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>mimica::RunStatus</name>
    <message>
        <source>The same seed gives the same luck</source>
        <translation>La misma semilla da la misma suerte</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to go back and forth through the run</source>
        <translation>Arrastra para ir atrás y adelante en la partida</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>The same luck in every run</source>
        <translation>La misma suerte en cada partida</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Seed %1, pinned</source>
        <translation>Semilla %1, fija</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
</context>
<context>
    <name>mimica::ScatterDialog</name>
    <message>
        <source>First click the character in the Cast that you want to scatter.</source>
        <translation>Primero haz clic en el personaje del Elenco que quieres esparcir.</translation>
    </message>
    <message>
        <source>Also on top of other characters</source>
        <translation>También encima de otros personajes</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Esparcir</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up, down, left or right</source>
        <translation>Arriba, abajo, izquierda o derecha</translation>
    </message>
    <message>
        <source>Any way at all</source>
        <translation>Cualquier rumbo</translation>
    </message>
    <message>
        <source>Scatter %1 over the stage</source>
        <translation>Esparcir %1 por el escenario</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Free cells: %1</source>
        <translation>Casillas libres: %1</translation>
    </message>
    <message>
        <source>Anew in every run…</source>
        <translation>De nuevo en cada ronda…</translation>
    </message>
    <message>
        <source>There is no room for so many: each needs a cell of its own. Choose fewer, or a larger area or stage.</source>
        <translation>No hay sitio para tantos: cada uno necesita su casilla. Elige menos, o una zona o un escenario más grande.</translation>
    </message>
</context>
<context>
    <name>mimica::SceneEditor</name>
    <message>
        <source>Press New in the Cast to make a character.</source>
        <translation>Pulsa Nuevo en el Elenco para crear un personaje.</translation>
    </message>
    <message>
        <source>Drag a character here from the Cast.</source>
        <translation>Arrastra aquí un personaje del Elenco.</translation>
    </message>
    <message>
        <source>Teach It</source>
        <translation>Enseñarle</translation>
    </message>
    <message>
        <source>See as It Sees</source>
        <translation>Ver con sus ojos</translation>
    </message>
    <message>
        <source>How It Starts…</source>
        <translation>Cómo empieza…</translation>
    </message>
    <message>
        <source>Change Character</source>
        <translation>Cambiar personaje</translation>
    </message>
    <message>
        <source>Click where the copy should go. Or use the arrow keys and Enter.</source>
        <translation>Haz clic donde quieras poner la copia. O usa las flechas y Enter.</translation>
    </message>
    <message>
        <source>Speed, Gravity, Dragging…</source>
        <translation>Velocidad, gravedad, arrastre…</translation>
    </message>
    <message>
        <source>Change the Text</source>
        <translation>Cambiar el texto</translation>
    </message>
    <message>
        <source>No, like this</source>
        <translation>No, así</translation>
    </message>
</context>
<context>
    <name>mimica::SceneMenu</name>
    <message>
        <source>Winning and Losing</source>
        <translation>Ganar y perder</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Nueva escena</translation>
    </message>
    <message>
        <source>Copy This Scene</source>
        <translation>Copiar esta escena</translation>
    </message>
    <message>
        <source>Start With This Scene</source>
        <translation>Empezar con esta escena</translation>
    </message>
    <message>
        <source>Reorder Scenes</source>
        <translation>Ordenar escenas</translation>
    </message>
    <message>
        <source>Delete This Scene</source>
        <translation>Eliminar esta escena</translation>
    </message>
    <message>
        <source>Delete Scene</source>
        <translation>Eliminar escena</translation>
    </message>
    <message>
        <source>Add Scene</source>
        <translation>Añadir escena</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Random Set-up…</source>
        <translation>Sorteo inicial…</translation>
    </message>
</context>
<context>
    <name>mimica::SceneSelection</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
</context>
<context>
    <name>mimica::SceneSettings</name>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Stage settings</source>
        <translation>Ajustes del escenario</translation>
    </message>
    <message>
        <source>Stop there</source>
        <translation>Se detienen</translation>
    </message>
    <message>
        <source>Come back on the other side</source>
        <translation>Vuelven por el otro lado</translation>
    </message>
    <message>
        <source>Disappear</source>
        <translation>Desaparecen</translation>
    </message>
    <message>
        <source>Go on for ever</source>
        <translation>Siguen sin fin</translation>
    </message>
    <message>
        <source>Who acts</source>
        <translation>Quién actúa</translation>
    </message>
    <message>
        <source>Everyone together</source>
        <translation>Todos a la vez</translation>
    </message>
    <message>
        <source>Some, at random</source>
        <translation>Algunos, al azar</translation>
    </message>
    <message>
        <source>One after another</source>
        <translation>Uno tras otro</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Este proyecto</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>Esta escena</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Cells down</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>At the edge, characters</source>
        <translation>En el borde, los personajes</translation>
    </message>
    <message>
        <source>In each step, who acts</source>
        <translation>En cada paso actúan</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Change Settings</source>
        <translation>Cambiar ajustes</translation>
    </message>
    <message>
        <source>Characters that no longer fit: %1. Undo brings them back.</source>
        <translation>Personajes que ya no caben: %1. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
</context>
<context>
    <name>mimica::SelectTool</name>
    <message>
        <source>Press Reset first, to move characters. Or press Teach, to show a rule.</source>
        <translation>Para mover personajes, pulsa antes Reiniciar. O pulsa Enseñar para mostrar una regla.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
</context>
<context>
    <name>mimica::Sentences</name>
    <message>
        <source>any empty cell</source>
        <translation>cualquier casilla vacía</translation>
    </message>
    <message>
        <source>any cell with no %1</source>
        <translation>cualquier casilla sin %1</translation>
    </message>
    <message>
        <source>stay put</source>
        <translation>me quedo en mi lugar</translation>
    </message>
    <message>
        <source>keep %1 in place</source>
        <translation>dejo a %1 en su lugar</translation>
    </message>
    <message>
        <source>move</source>
        <translation>voy</translation>
    </message>
    <message>
        <source>push %1 and its whole row</source>
        <translation>empujo a %1 y toda su fila</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>muevo a %1</translation>
    </message>
    <message>
        <source>%1 %2 (on top of other moves)</source>
        <translation>%1 %2 (además de otros movimientos)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>keep my facing</source>
        <translation>mantengo mi rumbo</translation>
    </message>
    <message>
        <source>keep %1 from turning</source>
        <translation>no dejo girar a %1</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>giro</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>hago girar a %1</translation>
    </message>
    <message>
        <source>face</source>
        <translation>miro</translation>
    </message>
    <message>
        <source>make %1 face</source>
        <translation>hago que %1 mire</translation>
    </message>
    <message>
        <source>show</source>
        <translation>muestro</translation>
    </message>
    <message>
        <source>make %1 show</source>
        <translation>hago que %1 muestre</translation>
    </message>
    <message>
        <source>disappear</source>
        <translation>desaparezco</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>quito a %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>make %1 %2</source>
        <translation>creo %1 %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>cambio %1 a %2</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>sumo %1 a %2</translation>
    </message>
    <message>
        <source>take %1 from %2</source>
        <translation>resto %1 de %2</translation>
    </message>
    <message>
        <source>turn away from %1</source>
        <translation>giro en sentido contrario a %1</translation>
    </message>
    <message>
        <source>turn toward %1</source>
        <translation>giro hacia %1</translation>
    </message>
    <message>
        <source>turn the way %1 faces</source>
        <translation>giro hacia donde mira %1</translation>
    </message>
    <message>
        <source>%1 by at most %2°</source>
        <translation>%1, como máximo %2°</translation>
    </message>
    <message>
        <source>%1 (on top of other turns)</source>
        <translation>%1 (además de otros giros)</translation>
    </message>
    <message>
        <source>step %1 away from %2</source>
        <translation>me alejo %1 de %2</translation>
    </message>
    <message>
        <source>step %1 toward %2</source>
        <translation>avanzo %1 hacia %2</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>esparzo</translation>
    </message>
    <message>
        <source>make %1 spread</source>
        <translation>hago que %1 esparza</translation>
    </message>
    <message>
        <source>jump to</source>
        <translation>salto a</translation>
    </message>
    <message>
        <source>move %1 to</source>
        <translation>llevo a %1 hasta</translation>
    </message>
    <message>
        <source>go back to my start</source>
        <translation>vuelvo a donde empecé</translation>
    </message>
    <message>
        <source>send %1 back to its start</source>
        <translation>devuelvo a %1 a donde empezó</translation>
    </message>
    <message>
        <source>become</source>
        <translation>me convierto en</translation>
    </message>
    <message>
        <source>turn %1 into</source>
        <translation>convierto a %1 en</translation>
    </message>
    <message>
        <source>say</source>
        <translation>digo</translation>
    </message>
    <message>
        <source>make %1 say</source>
        <translation>hago que %1 diga</translation>
    </message>
    <message>
        <source>play the sound “%1”</source>
        <translation>toco el sonido “%1”</translation>
    </message>
    <message>
        <source>send %1 to %2</source>
        <translation>envío %1 a %2</translation>
    </message>
    <message>
        <source>send %1 to every %2</source>
        <translation>envío %1 a cada %2</translation>
    </message>
    <message>
        <source>start this scene again</source>
        <translation>reinicio esta escena</translation>
    </message>
    <message>
        <source>go to the scene “%1”</source>
        <translation>voy a la escena “%1”</translation>
    </message>
    <message>
        <source>do “%1” the inherited way</source>
        <translation>hago “%1” del modo heredado</translation>
    </message>
    <message>
        <source>do “%1”</source>
        <translation>hago “%1”</translation>
    </message>
    <message>
        <source>it</source>
        <translation>ese personaje</translation>
    </message>
    <message>
        <source>%1 (or touching)</source>
        <translation>%1 (o tocando)</translation>
    </message>
    <message>
        <source>meeting me</source>
        <translation>en contacto conmigo</translation>
    </message>
    <message>
        <source>meeting it</source>
        <translation>en contacto con ese personaje</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>en el escenario</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>a no más de %1</translation>
    </message>
    <message>
        <source>within %1 of it</source>
        <translation>a no más de %1 de ese personaje</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>%1 (where %2)</source>
        <translation>%1 (tal que %2)</translation>
    </message>
    <message>
        <source>%1 %2 × %3</source>
        <translation>%1 %2 × %3</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>algo distinto de %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nadie</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>%1 no</translation>
    </message>
    <message>
        <source>a nearest %1</source>
        <translation>%1 (más cerca)</translation>
    </message>
    <message>
        <source>something</source>
        <translation>algo</translation>
    </message>
    <message>
        <source>the %1 count %2 is not %3 %4</source>
        <translation>el número de %1 %2 no es %3 %4</translation>
    </message>
    <message>
        <source>the %1 count %2 is %3 %4</source>
        <translation>el número de %1 %2 es %3 %4</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>something is ahead</comment>
        <translation>%1 está %2</translation>
    </message>
    <message>
        <source>there is %1 %2</source>
        <translation>%1 está %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <comment>key</comment>
        <translation>la tecla %1 no %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>key</comment>
        <translation>la tecla %1 %2</translation>
    </message>
    <message>
        <source>I do not face</source>
        <translation>no miro</translation>
    </message>
    <message>
        <source>I face</source>
        <translation>miro</translation>
    </message>
    <message>
        <source>%1 does not face</source>
        <translation>%1 no mira</translation>
    </message>
    <message>
        <source>%1 faces</source>
        <translation>%1 mira</translation>
    </message>
    <message>
        <source>I do not show</source>
        <translation>no muestro</translation>
    </message>
    <message>
        <source>I show</source>
        <translation>muestro</translation>
    </message>
    <message>
        <source>%1 does not show</source>
        <translation>%1 no muestra</translation>
    </message>
    <message>
        <source>%1 shows</source>
        <translation>%1 muestra</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 no es %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>some %1 is left</source>
        <translation>aún queda %1</translation>
    </message>
    <message>
        <source>no %1 is left</source>
        <translation>ya no queda %1</translation>
    </message>
    <message>
        <source>the %1 count is not %2 %3</source>
        <translation>el número de %1 no es %2 %3</translation>
    </message>
    <message>
        <source>the %1 count is %2 %3</source>
        <translation>el número de %1 es %2 %3</translation>
    </message>
    <message>
        <source>a %1% chance fails</source>
        <translation>no hay suerte (%1%)</translation>
    </message>
    <message>
        <source>a %1% chance comes up</source>
        <translation>hay suerte (%1%)</translation>
    </message>
    <message>
        <source> for %1</source>
        <translation> para %1</translation>
    </message>
    <message>
        <source>it is not time (every %1 steps)</source>
        <translation>no es el momento (cada %1 pasos)</translation>
    </message>
    <message>
        <source>it is time (every %1 steps)</source>
        <translation>es el momento (cada %1 pasos)</translation>
    </message>
    <message>
        <source>%1 %2 step old</source>
        <translation>%1 %2 paso de edad</translation>
    </message>
    <message>
        <source>%1 %2 steps old</source>
        <translation>%1 %2 pasos de edad</translation>
    </message>
    <message>
        <source>I am not</source>
        <translation>no tengo</translation>
    </message>
    <message>
        <source>I am</source>
        <translation>tengo</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 no tiene</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 tiene</translation>
    </message>
    <message>
        <source>the stage is not clicked</source>
        <translation>no se hace clic en el escenario</translation>
    </message>
    <message>
        <source>the stage is clicked</source>
        <translation>se hace clic en el escenario</translation>
    </message>
    <message>
        <source>I am not clicked</source>
        <translation>no se hace clic en mí</translation>
    </message>
    <message>
        <source>I am clicked</source>
        <translation>se hace clic en mí</translation>
    </message>
    <message>
        <source>%1 is not clicked</source>
        <translation>no se hace clic en %1</translation>
    </message>
    <message>
        <source>%1 is clicked</source>
        <translation>se hace clic en %1</translation>
    </message>
    <message>
        <source>I am not at</source>
        <translation>no estoy en</translation>
    </message>
    <message>
        <source>I am at</source>
        <translation>estoy en</translation>
    </message>
    <message>
        <source>%1 is not at</source>
        <translation>%1 no está en</translation>
    </message>
    <message>
        <source>%1 is at</source>
        <translation>%1 está en</translation>
    </message>
    <message>
        <source>the message %1 has not come</source>
        <translation>no llega el mensaje %1</translation>
    </message>
    <message>
        <source>the message %1 has come</source>
        <translation>llega el mensaje %1</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>nada aún</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>none of (%1)</source>
        <translation>no se cumple nada de (%1)</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>character</source>
        <translation>personaje</translation>
    </message>
    <message>
        <source>The Director</source>
        <translation>El Director</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Cada %1</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>me quedo sin hacer nada</translation>
    </message>
    <message>
        <source>Otherwise, %1.</source>
        <translation>Si no, %1.</translation>
    </message>
    <message>
        <source>Always %1.</source>
        <translation>Siempre %1.</translation>
    </message>
    <message>
        <source>Otherwise, if %1, %2.</source>
        <translation>Si no, cuando %1, %2.</translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation>Si %1, %2.</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>entonces %1</translation>
    </message>
    <message>
        <source>The rule no longer finds one character to do this to, so it is taken out: “%1”. Undo brings it back.</source>
        <translation>La regla ya no encuentra un único personaje al que hacerle esto, así que se quitó: “%1”. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>me</source>
        <translation>mí</translation>
    </message>
    <message>
        <source>the new %1</source>
        <translation>%1 (que acabo de crear)</translation>
    </message>
    <message>
        <source>each such %1</source>
        <translation>cada %1 así</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>%1 (más cerca)</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>an %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the usual picture</source>
        <translation>la imagen normal</translation>
    </message>
    <message>
        <source>the picture “%1”</source>
        <translation>la imagen “%1”</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>my %1</source>
        <translation>mi %1</translation>
    </message>
    <message>
        <source>%1’s %2</source>
        <translation>%2 de %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>its centre is in the area</source>
        <translation>su centro está en la zona</translation>
    </message>
    <message>
        <source>it touches the area</source>
        <translation>toca la zona</translation>
    </message>
    <message>
        <source>I would touch it there</source>
        <translation>yo lo tocaría allí</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>se pulsa</translation>
    </message>
    <message>
        <source>held</source>
        <translation>se mantiene</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exactamente</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>menos de</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>más de</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como máximo</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>set it to</source>
        <translation>cambiar a</translation>
    </message>
    <message>
        <source>add</source>
        <translation>sumar</translation>
    </message>
    <message>
        <source>take away</source>
        <translation>restar</translation>
    </message>
    <message>
        <source>win the game</source>
        <translation>gano el juego</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>pierdo el juego</translation>
    </message>
    <message>
        <source>stop the run</source>
        <translation>detengo la partida</translation>
    </message>
    <message>
        <source>in this area</source>
        <translation>en esta zona</translation>
    </message>
    <message>
        <source>within a distance</source>
        <translation>a cierta distancia</translation>
    </message>
    <message>
        <source>the nearest one</source>
        <translation>el más cercano</translation>
    </message>
    <message>
        <source>one of them</source>
        <translation>uno de ellos</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>todos ellos</translation>
    </message>
    <message>
        <source>in this place</source>
        <translation>en este lugar</translation>
    </message>
    <message>
        <source>on any empty cell</source>
        <translation>en cualquier casilla vacía</translation>
    </message>
    <message>
        <source>any edge</source>
        <translation>un borde</translation>
    </message>
    <message>
        <source>the edge ahead</source>
        <translation>el borde de delante</translation>
    </message>
    <message>
        <source>the right edge</source>
        <translation>el borde derecho</translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation>el borde de arriba</translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation>el borde izquierdo</translation>
    </message>
    <message>
        <source>the bottom edge</source>
        <translation>el borde de abajo</translation>
    </message>
    <message>
        <source>toward it</source>
        <translation>hacia allí</translation>
    </message>
    <message>
        <source>away from it</source>
        <translation>en sentido contrario</translation>
    </message>
    <message>
        <source>the way it faces</source>
        <translation>hacia donde mira</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Counts when</source>
        <translation>Cuenta si</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>When it is</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>This much</source>
        <translation>Cuánto</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Times in 100</source>
        <translation>Veces de 100</translation>
    </message>
    <message>
        <source>Adds to other moves</source>
        <translation>Se suma a otros movimientos</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>With the whole row</source>
        <translation>Con toda la fila</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Empty of</source>
        <translation>Libre de</translation>
    </message>
    <message>
        <source>Which way</source>
        <translation>Hacia dónde</translation>
    </message>
    <message>
        <source>Turn at most</source>
        <translation>Giro máximo</translation>
    </message>
    <message>
        <source>Along the grid</source>
        <translation>Por la cuadrícula</translation>
    </message>
    <message>
        <source>Cells it reaches</source>
        <translation>Casillas que alcanza</translation>
    </message>
    <message>
        <source>It goes around</source>
        <translation>Debe rodear</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The inherited version</source>
        <translation>La versión heredada</translation>
    </message>
    <message>
        <source>Only as drawn</source>
        <translation>Solo como se ve</translation>
    </message>
    <message>
        <source>On either side</source>
        <translation>A cualquier lado</translation>
    </message>
    <message>
        <source>In any one of the four directions</source>
        <translation>En una de las cuatro direcciones</translation>
    </message>
    <message>
        <source>In all four directions at once</source>
        <translation>En las cuatro direcciones a la vez</translation>
    </message>
    <message>
        <source>All that fit</source>
        <translation>Todas las que encajen</translation>
    </message>
    <message>
        <source>The first that fits</source>
        <translation>La primera que encaje</translation>
    </message>
    <message>
        <source>One that fits, at random</source>
        <translation>Una que encaje, al azar</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>%1 %2 gently over %3 steps</source>
        <translation>%1 %2 suavemente en %3 pasos</translation>
    </message>
    <message>
        <source>%1 %2 over %3 steps</source>
        <translation>%1 %2 en %3 pasos</translation>
    </message>
    <message>
        <source>glide</source>
        <translation>me deslizo</translation>
    </message>
    <message>
        <source>make %1 and its whole row glide</source>
        <translation>deslizo %1 y toda su fila</translation>
    </message>
    <message>
        <source>make %1 glide</source>
        <translation>deslizo %1</translation>
    </message>
    <message>
        <source>give %1 the signal to start</source>
        <translation>doy la señal de inicio para %1</translation>
    </message>
    <message>
        <source>give %1 the signal to stop</source>
        <translation>doy la señal de parada para %1</translation>
    </message>
    <message>
        <source>start “%1” for %2</source>
        <translation>inicio “%1” para %2</translation>
    </message>
    <message>
        <source>stop “%1” for %2</source>
        <translation>detengo “%1” para %2</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>cada %1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>parada</translation>
    </message>
    <message>
        <source>Glide over steps</source>
        <translation>Pasos deslizándose</translation>
    </message>
    <message>
        <source>Gently at both ends</source>
        <translation>Suave en los extremos</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Señal</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>“%1” has no token</source>
        <translation>“%1” no tiene ficha</translation>
    </message>
    <message>
        <source>“%1” has a token</source>
        <translation>“%1” tiene una ficha</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation>Cambiar un valor</translation>
    </message>
    <message>
        <source>I turn toward it, or away</source>
        <translation>Giro hacia allí, o al revés</translation>
    </message>
    <message>
        <source>I step toward it, or away</source>
        <translation>Me acerco, o me alejo</translation>
    </message>
    <message>
        <source>Spread a scent</source>
        <translation>Esparcir un olor</translation>
    </message>
    <message>
        <source>Follow a scent</source>
        <translation>Seguir un olor</translation>
    </message>
    <message>
        <source>To any empty cell</source>
        <translation>A cualquier casilla vacía</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Volver a donde empezó</translation>
    </message>
    <message>
        <source>Become</source>
        <translation>Convertirse en</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Decir algo</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Tocar un sonido</translation>
    </message>
    <message>
        <source>Send it a message</source>
        <translation>Enviarle un mensaje</translation>
    </message>
    <message>
        <source>Send a message to every</source>
        <translation>Enviar un mensaje a cada</translation>
    </message>
    <message>
        <source>Start or stop it</source>
        <translation>Iniciar o detener</translation>
    </message>
    <message>
        <source>Start or stop every</source>
        <translation>Iniciar o detener cada</translation>
    </message>
    <message>
        <source>Go to a scene, or start again</source>
        <translation>Ir a una escena o reiniciarla</translation>
    </message>
    <message>
        <source>Do a method</source>
        <translation>Hacer un método</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>Una tecla</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>Un valor</translation>
    </message>
    <message>
        <source>How many are left</source>
        <translation>Cuántos quedan</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>By chance, for each</source>
        <translation>Al azar, para cada uno</translation>
    </message>
    <message>
        <source>Every few steps</source>
        <translation>Cada tantos pasos</translation>
    </message>
    <message>
        <source>Steps old</source>
        <translation>Edad en pasos</translation>
    </message>
    <message>
        <source>Is clicked</source>
        <translation>Recibe un clic</translation>
    </message>
    <message>
        <source>The stage is clicked</source>
        <translation>Se hace clic en el escenario</translation>
    </message>
    <message>
        <source>At an edge</source>
        <translation>En un borde</translation>
    </message>
    <message>
        <source>A place of the net has a token</source>
        <translation>Un lugar de la red tiene una ficha</translation>
    </message>
    <message>
        <source>A message has come</source>
        <translation>Llega un mensaje</translation>
    </message>
    <message>
        <source>Any of these…</source>
        <translation>Cualquiera de estas…</translation>
    </message>
    <message>
        <source>The same in all four directions.</source>
        <translation>Lo mismo en las cuatro direcciones.</translation>
    </message>
    <message>
        <source>The same for all four arrows.</source>
        <translation>Lo mismo con las cuatro flechas.</translation>
    </message>
    <message>
        <source>The same for W, A, S and D.</source>
        <translation>Lo mismo con W, A, S y D.</translation>
    </message>
    <message>
        <source>any scene</source>
        <translation>cualquier escena</translation>
    </message>
    <message>
        <source>the scene “%1”</source>
        <translation>la escena “%1”</translation>
    </message>
    <message>
        <source>When a scene starts</source>
        <translation>Cuando empieza una escena</translation>
    </message>
    <message>
        <source>%1 is not just starting</source>
        <translation>%1 no está empezando</translation>
    </message>
    <message>
        <source>%1 is just starting</source>
        <translation>%1 está empezando</translation>
    </message>
    <message>
        <source>In a scene</source>
        <translation>En una escena</translation>
    </message>
    <message>
        <source>we are not in %1</source>
        <translation>no estamos en %1</translation>
    </message>
    <message>
        <source>we are in %1</source>
        <translation>estamos en %1</translation>
    </message>
    <message>
        <source>touching me</source>
        <translation>tocándome</translation>
    </message>
    <message>
        <source>touching it</source>
        <translation>tocándolo</translation>
    </message>
    <message>
        <source>I touch %1</source>
        <translation>toco a %1</translation>
    </message>
    <message>
        <source>we touch</source>
        <translation>nos tocamos</translation>
    </message>
    <message>
        <source>we share or swap cells</source>
        <translation>compartimos o intercambiamos casillas</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Before my other rules look</source>
        <translation>Antes de que miren mis otras reglas</translation>
    </message>
    <message>
        <source>Or the same on the other side.</source>
        <translation>O lo mismo por el otro lado.</translation>
    </message>
    <message>
        <source>The same for the opposite key.</source>
        <translation>Lo mismo con la tecla contraria.</translation>
    </message>
    <message>
        <source>somewhere from %1 to %2</source>
        <translation>en algún lugar desde la %1 hasta la %2</translation>
    </message>
    <message>
        <source>%1, %2 times a second</source>
        <translation>%1, %2 veces por segundo</translation>
    </message>
    <message>
        <source>%1 at %2 a second</source>
        <translation>%1 a %2 por segundo</translation>
    </message>
    <message>
        <source>the middle of every such %1</source>
        <translation>donde está el centro del grupo de %1</translation>
    </message>
    <message>
        <source>Times a second (0: every step)</source>
        <translation>Veces por segundo (0: cada paso)</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>at random, by %1°</source>
        <translation>al azar, %1°</translation>
    </message>
    <message>
        <source>left by %1°</source>
        <translation>%1° a la izquierda</translation>
    </message>
    <message>
        <source>Of my own kind, with my values</source>
        <translation>De mi tipo, con mis valores</translation>
    </message>
    <message>
        <source>at a random place in an area</source>
        <translation>al azar dentro de una zona</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Desde la izquierda</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>one of my own kind</source>
        <translation>uno de mi tipo</translation>
    </message>
    <message>
        <source>End with some words…</source>
        <translation>Terminar con unas palabras…</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Ganar el juego</translation>
    </message>
    <message>
        <source>Lose the game</source>
        <translation>Perder el juego</translation>
    </message>
    <message>
        <source>%1, saying %2</source>
        <translation>%1, diciendo %2</translation>
    </message>
    <message>
        <source>turn the way %1 faces, on the whole</source>
        <translation>giro hacia donde mira, en promedio, %1</translation>
    </message>
    <message>
        <source>go right onto %1</source>
        <translation>me pongo justo sobre %1</translation>
    </message>
    <message>
        <source>Over and over, as music</source>
        <translation>Sin parar, como música</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Poner música</translation>
    </message>
    <message>
        <source>play the music “%1”</source>
        <translation>pongo la música “%1”</translation>
    </message>
    <message>
        <source>that is %1</source>
        <translation>en la memoria como %1</translation>
    </message>
    <message>
        <source>where I am dropped</source>
        <translation>donde me sueltan</translation>
    </message>
    <message>
        <source>where it is dropped</source>
        <translation>donde lo sueltan</translation>
    </message>
    <message>
        <source>%1 (the one with most %2)</source>
        <translation>%1 (el de mayor %2)</translation>
    </message>
    <message>
        <source>%1 (the one with least %2)</source>
        <translation>%1 (el de menor %2)</translation>
    </message>
    <message>
        <source>I am dropped on %1</source>
        <translation>me sueltan sobre %1</translation>
    </message>
    <message>
        <source>the mouse button is up</source>
        <translation>el botón del ratón está suelto</translation>
    </message>
    <message>
        <source>the mouse button is down</source>
        <translation>el botón del ratón está pulsado</translation>
    </message>
    <message>
        <source>touching %1</source>
        <translation>sobre %1</translation>
    </message>
    <message>
        <source>dragging %1</source>
        <translation>tirando de %1</translation>
    </message>
    <message>
        <source>dropping %1</source>
        <translation>soltándose de %1</translation>
    </message>
    <message>
        <source>left of %1</source>
        <translation>a la izquierda de %1</translation>
    </message>
    <message>
        <source>right of %1</source>
        <translation>a la derecha de %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>más arriba de %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>más abajo de %1</translation>
    </message>
    <message>
        <source>within %1 of %2</source>
        <translation>a no más de %1 de %2</translation>
    </message>
    <message>
        <source>the pointer is not %1</source>
        <translation>el puntero no está %1</translation>
    </message>
    <message>
        <source>the pointer is %1</source>
        <translation>el puntero está %1</translation>
    </message>
    <message>
        <source>I am dropped on it</source>
        <translation>me sueltan encima</translation>
    </message>
    <message>
        <source>the one that the value holds</source>
        <translation>el que el valor guarda</translation>
    </message>
    <message>
        <source>those that hold me in the value</source>
        <translation>los que me guardan en el valor</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>Cuál</translation>
    </message>
    <message>
        <source>any one</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>the one with most</source>
        <translation>el que tiene más</translation>
    </message>
    <message>
        <source>the one with least</source>
        <translation>el que tiene menos</translation>
    </message>
    <message>
        <source>Of what</source>
        <translation>De qué</translation>
    </message>
    <message>
        <source>Every few seconds</source>
        <translation>Cada tantos segundos</translation>
    </message>
    <message>
        <source>it is not time (every %1)</source>
        <translation>no es el momento (cada %1)</translation>
    </message>
    <message>
        <source>it is time (every %1)</source>
        <translation>es el momento (cada %1)</translation>
    </message>
    <message>
        <source>After some seconds</source>
        <translation>Tras unos segundos</translation>
    </message>
    <message>
        <source>%1 %2 old</source>
        <translation>%1 %2 de edad</translation>
    </message>
    <message>
        <source>The pointer</source>
        <translation>El puntero</translation>
    </message>
    <message>
        <source>touches</source>
        <translation>toca</translation>
    </message>
    <message>
        <source>is near</source>
        <translation>está cerca</translation>
    </message>
    <message>
        <source>is to the left</source>
        <translation>está a la izquierda</translation>
    </message>
    <message>
        <source>is to the right</source>
        <translation>está a la derecha</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>está más arriba</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>está más abajo</translation>
    </message>
    <message>
        <source>drags</source>
        <translation>arrastra</translation>
    </message>
    <message>
        <source>drops</source>
        <translation>suelta</translation>
    </message>
    <message>
        <source>clicks anywhere</source>
        <translation>hace clic donde sea</translation>
    </message>
    <message>
        <source>has its button down</source>
        <translation>tiene el botón pulsado</translation>
    </message>
    <message>
        <source>The button is held down</source>
        <translation>El botón se mantiene pulsado</translation>
    </message>
    <message>
        <source>The pointer touches me</source>
        <translation>El puntero me toca</translation>
    </message>
    <message>
        <source>The pointer is near, or to one side</source>
        <translation>El puntero está cerca, o a un lado</translation>
    </message>
    <message>
        <source>I am being dragged</source>
        <translation>Me están arrastrando</translation>
    </message>
    <message>
        <source>I am dropped</source>
        <translation>Me sueltan</translation>
    </message>
    <message>
        <source>A question is answered</source>
        <translation>Se responde una pregunta</translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation>La respuesta es</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>lo que sea</translation>
    </message>
    <message>
        <source>this</source>
        <translation>esta</translation>
    </message>
    <message>
        <source>not this</source>
        <translation>distinta de esta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>something other than %1</source>
        <translation>algo distinto de %1</translation>
    </message>
    <message>
        <source>the player has not just given %1 as %2</source>
        <translation>el jugador no ha respondido ahora %1 para %2</translation>
    </message>
    <message>
        <source>the player has just given %1 as %2</source>
        <translation>el jugador acaba de responder %1 para %2</translation>
    </message>
    <message>
        <source>%1 the scent “%2” for %3 cells (each %4 blocks it)</source>
        <translation>%1 el olor “%2” hasta %3 casillas (cada %4 lo bloquea)</translation>
    </message>
    <message>
        <source>Step uphill, to where there is more</source>
        <translation>Avanzar hacia donde hay más</translation>
    </message>
    <message>
        <source>uphill, toward more</source>
        <translation>hacia donde hay más</translation>
    </message>
    <message>
        <source>downhill, toward less</source>
        <translation>hacia donde hay menos</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>all eight cells around</source>
        <translation>las ocho casillas de alrededor</translation>
    </message>
    <message>
        <source>the four cells beside me that have some</source>
        <translation>las cuatro casillas a mi lado que tengan algo</translation>
    </message>
    <message>
        <source>step downhill, toward less %1</source>
        <translation>avanzo hacia donde hay menos %1</translation>
    </message>
    <message>
        <source>step uphill, toward more %1</source>
        <translation>avanzo hacia donde hay más %1</translation>
    </message>
    <message>
        <source>run from the scent “%1”</source>
        <translation>huyo del olor “%1”</translation>
    </message>
    <message>
        <source>follow the scent “%1”</source>
        <translation>sigo el olor “%1”</translation>
    </message>
    <message>
        <source>Turn uphill, to follow a trail</source>
        <translation>Girar para seguir un rastro</translation>
    </message>
    <message>
        <source>turn downhill, toward less %1</source>
        <translation>giro hacia donde hay menos %1</translation>
    </message>
    <message>
        <source>turn uphill, toward more %1</source>
        <translation>giro hacia donde hay más %1</translation>
    </message>
    <message>
        <source>set %1 to nobody</source>
        <translation>cambio %1 a nadie</translation>
    </message>
    <message>
        <source>Pen down</source>
        <translation>Bajar el lápiz</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Pen up</source>
        <translation>Levantar el lápiz</translation>
    </message>
    <message>
        <source>Rub out all trails</source>
        <translation>Borrar todos los trazos</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>Rainbow colour</source>
        <translation>Color del arcoíris</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>rub out all trails</source>
        <translation>borro todos los trazos</translation>
    </message>
    <message>
        <source>lift my pen</source>
        <translation>levanto mi lápiz</translation>
    </message>
    <message>
        <source>lift the pen of %1</source>
        <translation>levanto el lápiz de %1</translation>
    </message>
    <message>
        <source>rainbow colour %1</source>
        <translation>el color %1 del arcoíris</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>put my pen down</source>
        <translation>bajo mi lápiz</translation>
    </message>
    <message>
        <source>put the pen of %1 down</source>
        <translation>bajo el lápiz de %1</translation>
    </message>
    <message>
        <source>Follow the pointer</source>
        <translation>Seguir al puntero</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>any direction</source>
        <translation>cualquier dirección</translation>
    </message>
    <message>
        <source>only left and right</source>
        <translation>solo a los lados</translation>
    </message>
    <message>
        <source>only up and down</source>
        <translation>solo arriba y abajo</translation>
    </message>
    <message>
        <source>follow the pointer</source>
        <translation>sigo al puntero</translation>
    </message>
    <message>
        <source>move toward the pointer at %1 a second</source>
        <translation>voy hacia el puntero a %1 por segundo</translation>
    </message>
    <message>
        <source>move away from the pointer at %1 a second</source>
        <translation>me alejo del puntero a %1 por segundo</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Face the pointer</source>
        <translation>Mirar al puntero</translation>
    </message>
    <message>
        <source>turn away from the pointer</source>
        <translation>doy la espalda al puntero</translation>
    </message>
    <message>
        <source>face the pointer</source>
        <translation>miro al puntero</translation>
    </message>
    <message>
        <source>Bounce off the edges</source>
        <translation>Rebotar en los bordes</translation>
    </message>
    <message>
        <source>I bounce off it</source>
        <translation>Reboto en él</translation>
    </message>
    <message>
        <source>Where I hit it sets the angle</source>
        <translation>El ángulo depende de dónde choco</translation>
    </message>
    <message>
        <source>bounce off the edges</source>
        <translation>reboto en los bordes</translation>
    </message>
    <message>
        <source>bounce off %1 (where I hit it sets the angle)</source>
        <translation>reboto en %1 (el ángulo depende de dónde choco)</translation>
    </message>
    <message>
        <source>bounce off %1</source>
        <translation>reboto en %1</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>In the air too</source>
        <translation>También en el aire</translation>
    </message>
    <message>
        <source>%1 %2 high, even in the air</source>
        <translation>%1 %2 de alto, incluso en el aire</translation>
    </message>
    <message>
        <source>%1 %2 high</source>
        <translation>%1 %2 de alto</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>salto</translation>
    </message>
    <message>
        <source>make %1 jump</source>
        <translation>hago que %1 salte</translation>
    </message>
    <message>
        <source>Set the speed</source>
        <translation>Cambiar la velocidad</translation>
    </message>
    <message>
        <source>my speed</source>
        <translation>mi velocidad</translation>
    </message>
    <message>
        <source>the speed of %1</source>
        <translation>la velocidad de %1</translation>
    </message>
    <message>
        <source>set %1 to %2 a second</source>
        <translation>cambio %1 a %2 por segundo</translation>
    </message>
    <message>
        <source>add %1 a second to %2</source>
        <translation>aumento %2 en %1 por segundo</translation>
    </message>
    <message>
        <source>To a spot, here or in another scene</source>
        <translation>A un lugar, aquí o en otra escena</translation>
    </message>
    <message>
        <source>go to</source>
        <translation>voy a la</translation>
    </message>
    <message>
        <source>take %1 to</source>
        <translation>llevo a %1 hasta la</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>1 second</source>
        <translation>1 segundo</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>columna %1, fila %2</translation>
    </message>
    <message>
        <source>the %1 under %2</source>
        <translation>%1 (debajo de %2)</translation>
    </message>
    <message>
        <source>the total %1</source>
        <translation>%1 (en total)</translation>
    </message>
    <message>
        <source>the %1 here</source>
        <translation>%1 (aquí)</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>entre %1 y %2</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 casillas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a random number %1</source>
        <translation>un número al azar %1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Hacia delante</translation>
    </message>
    <message>
        <source>To my right</source>
        <translation>A mi derecha</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Count in</source>
        <translation>Contar en</translation>
    </message>
    <message>
        <source>Cells a second</source>
        <translation>Casillas por segundo</translation>
    </message>
    <message>
        <source>right onto it</source>
        <translation>justo encima</translation>
    </message>
    <message>
        <source>Grow or shrink</source>
        <translation>Crecer o encoger</translation>
    </message>
    <message>
        <source>grow by</source>
        <translation>aumento el tamaño un</translation>
    </message>
    <message>
        <source>shrink by</source>
        <translation>reduzco el tamaño un</translation>
    </message>
    <message>
        <source>take the size</source>
        <translation>pongo el tamaño al</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>make %1 %2</source>
        <comment>make the Cat grow by 20%</comment>
        <translation>%2 para %1</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Desvanecerse</translation>
    </message>
    <message>
        <source>fade out by</source>
        <translation>reduzco la opacidad un</translation>
    </message>
    <message>
        <source>fade in by</source>
        <translation>aumento la opacidad un</translation>
    </message>
    <message>
        <source>be visible to</source>
        <translation>pongo la opacidad al</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Esconderse</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>me escondo</translation>
    </message>
    <message>
        <source>stop hiding</source>
        <translation>dejo de esconderme</translation>
    </message>
    <message>
        <source>Stop hiding</source>
        <translation>Dejar de esconderse</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>escondo a %1</translation>
    </message>
    <message>
        <source>make %1 stop hiding</source>
        <translation>hago que %1 deje de esconderse</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>espero %1</translation>
    </message>
    <message>
        <source>Ask a question</source>
        <translation>Hacer una pregunta</translation>
    </message>
    <message>
        <source>ask %1 (the answer goes into %2)</source>
        <translation>pregunto %1 (la respuesta se guarda en %2)</translation>
    </message>
    <message>
        <source>Stop all sounds</source>
        <translation>Parar todos los sonidos</translation>
    </message>
    <message>
        <source>stop all sounds</source>
        <translation>paro todos los sonidos</translation>
    </message>
    <message>
        <source>Set the volume</source>
        <translation>Cambiar el volumen</translation>
    </message>
    <message>
        <source>set the volume to %1%</source>
        <translation>pongo el volumen al %1%</translation>
    </message>
    <message>
        <source>whose %1 is me</source>
        <translation>cuyo valor %1 soy yo</translation>
    </message>
    <message>
        <source>whose %1 it is</source>
        <translation>cuyo valor %1 es él</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
</context>
<context>
    <name>mimica::SetUpDialog</name>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Counted as</source>
        <translation>Contados como</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Also on top of other characters</source>
        <translation>También encima de otros personajes</translation>
    </message>
    <message>
        <source>This number:</source>
        <translation>Este número:</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>personajes</translation>
    </message>
    <message>
        <source>% of the free cells</source>
        <translation>% de las casillas libres</translation>
    </message>
    <message>
        <source>of the free cells (0 to 1)</source>
        <translation>de las casillas libres (0 a 1)</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>Mirando a la derecha</translation>
    </message>
    <message>
        <source>Facing up, down, left or right</source>
        <translation>Mirando arriba, abajo, a la izquierda o a la derecha</translation>
    </message>
    <message>
        <source>Facing any way at all</source>
        <translation>Mirando a cualquier lado</translation>
    </message>
    <message>
        <source>Scatter a character</source>
        <translation>Esparcir un personaje</translation>
    </message>
    <message>
        <source>Random set-up</source>
        <translation>Sorteo inicial</translation>
    </message>
    <message>
        <source>Who is scattered at the start of each run?</source>
        <translation>¿Quién se esparce al empezar cada ronda?</translation>
    </message>
    <message>
        <source>They land on new cells each time. Let a value say how many, and a slider or an experiment can change it.</source>
        <translation>Caen en casillas nuevas cada vez. Deja que un valor diga cuántos son, y un deslizador o un experimento podrá cambiarlo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>First make a character in the Cast.</source>
        <translation>Primero crea un personaje en el Elenco.</translation>
    </message>
    <message>
        <source>Change Set-up</source>
        <translation>Cambiar sorteo</translation>
    </message>
</context>
<context>
    <name>mimica::SheetDialog</name>
    <message>
        <source>Make the background see-through</source>
        <translation>Hacer transparente el fondo</translation>
    </message>
    <message>
        <source>Cut it</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Cut into frames</source>
        <translation>Recortar en fotogramas</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Leave it whole</source>
        <translation>Dejarla entera</translation>
    </message>
    <message>
        <source>Is each picture in a box of its own?</source>
        <translation>¿Está cada imagen en su propio recuadro?</translation>
    </message>
    <message>
        <source>Set how many columns and rows of pictures there are.</source>
        <translation>Indica cuántas columnas y filas de imágenes hay.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 frames are kept.</source>
        <translation>Solo se guardan los primeros %1 de %2 fotogramas.</translation>
    </message>
    <message>
        <source>%1 frames. Empty boxes are left out.</source>
        <translation>%1 fotogramas. Los recuadros vacíos quedan fuera.</translation>
    </message>
</context>
<context>
    <name>mimica::Sketch</name>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
</context>
<context>
    <name>mimica::SketchMenus</name>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Mirar %1</translation>
    </message>
    <message>
        <source>Adjust the turn…</source>
        <translation>Ajustar el giro…</translation>
    </message>
    <message>
        <source>Take the turn back</source>
        <translation>Quitar el giro</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>One cell forward</source>
        <translation>Una casilla hacia delante</translation>
    </message>
    <message>
        <source>One cell right</source>
        <translation>Una casilla a la derecha</translation>
    </message>
    <message>
        <source>With the whole row</source>
        <translation>Con toda la fila</translation>
    </message>
    <message>
        <source>Add it to other moves</source>
        <translation>Sumar a otros movimientos</translation>
    </message>
    <message>
        <source>Adjust the move…</source>
        <translation>Ajustar el movimiento…</translation>
    </message>
    <message>
        <source>Stay put</source>
        <translation>No moverse</translation>
    </message>
    <message>
        <source>Take the move back</source>
        <translation>Quitar el movimiento</translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation>Cambiar un valor</translation>
    </message>
    <message>
        <source>Give it a value</source>
        <translation>Darle un valor</translation>
    </message>
    <message>
        <source>Where it is made…</source>
        <translation>Dónde se crea…</translation>
    </message>
    <message>
        <source>It is not new: it must be there already</source>
        <translation>No es nuevo: ya debe estar ahí</translation>
    </message>
    <message>
        <source>Change picture…</source>
        <translation>Cambiar imagen…</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Keep the picture</source>
        <translation>Dejar la misma imagen</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Disappear</source>
        <translation>Desaparecer</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>%1, the inherited way</source>
        <translation>%1, del modo heredado</translation>
    </message>
    <message>
        <source>First make one, from a card’s … menu</source>
        <translation>Primero crea uno, en el menú … de una tarjeta</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Crear un personaje</translation>
    </message>
    <message>
        <source>Someone anywhere</source>
        <translation>Alguien en el escenario</translation>
    </message>
    <message>
        <source>Someone next to me</source>
        <translation>Alguien a mi lado</translation>
    </message>
    <message>
        <source>Someone next to it</source>
        <translation>Alguien a su lado</translation>
    </message>
    <message>
        <source>Someone under me</source>
        <translation>Alguien donde estoy</translation>
    </message>
    <message>
        <source>Someone under it</source>
        <translation>Alguien donde está</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>El más cercano</translation>
    </message>
    <message>
        <source>Someone within a distance</source>
        <translation>Alguien a cierta distancia</translation>
    </message>
    <message>
        <source>How many neighbours</source>
        <translation>Cuántos vecinos</translation>
    </message>
    <message>
        <source>Some %1 must be here</source>
        <translation>Aquí debe haber %1</translation>
    </message>
    <message>
        <source>No %1 may be here</source>
        <translation>Aquí no debe haber %1</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Cualquier cosa</translation>
    </message>
    <message>
        <source>Any %1</source>
        <translation>Cualquier %1</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Look for another</source>
        <translation>Buscar otro</translation>
    </message>
    <message>
        <source>Look around it for</source>
        <translation>Buscar a su alrededor</translation>
    </message>
    <message>
        <source>Where and how many…</source>
        <translation>Dónde y cuántos…</translation>
    </message>
    <message>
        <source>Ignore this place</source>
        <translation>Ignorar este lugar</translation>
    </message>
    <message>
        <source>About me</source>
        <translation>Sobre mí</translation>
    </message>
    <message>
        <source>About it</source>
        <translation>Sobre este personaje</translation>
    </message>
    <message>
        <source>A place is empty</source>
        <translation>Un lugar está vacío</translation>
    </message>
    <message>
        <source>New value…</source>
        <translation>Nuevo valor…</translation>
    </message>
    <message>
        <source>It has none. Give it one in the Family tree</source>
        <translation>No tiene ninguno. Dale uno en Familias</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>Glide over several steps…</source>
        <translation>Deslizarse en varios pasos…</translation>
    </message>
    <message>
        <source>Take it out of the rule</source>
        <translation>Quitarlo de la regla</translation>
    </message>
    <message>
        <source>Someone I touch</source>
        <translation>Alguien a quien toco</translation>
    </message>
    <message>
        <source>Someone it touches</source>
        <translation>Alguien a quien toca</translation>
    </message>
    <message>
        <source>At random, or by a value…</source>
        <translation>Al azar, o según un valor…</translation>
    </message>
    <message>
        <source>By any amount, or by a value…</source>
        <translation>Cualquier cantidad, o según un valor…</translation>
    </message>
    <message>
        <source>Bounce off</source>
        <translation>Rebotar en</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Cells and pen</source>
        <translation>Casillas y lápiz</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>One of my own kind, with my values</source>
        <translation>Uno de mi tipo, con mis valores</translation>
    </message>
    <message>
        <source>At a random place</source>
        <translation>En un lugar al azar</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>All of them, to sum up or act on</source>
        <translation>Todos ellos, para sumar o actuar sobre ellos</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>I am dropped on</source>
        <translation>Me sueltan sobre</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>When the game starts</source>
        <translation>Cuando empieza el juego</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>What is 6 × 7?</source>
        <translation>¿Cuánto es 6 × 7?</translation>
    </message>
    <message>
        <source>Keep the answer in “%1”</source>
        <translation>Guardar la respuesta en “%1”</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>respuesta</translation>
    </message>
    <message>
        <source>First ask one, with + Action</source>
        <translation>Primero haz una, con + Acción</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>Its colour and its sliders are in Values, under the stage. The Paint tool can paint it.</source>
        <translation>Su color y sus deslizadores están en Valores, bajo el escenario. Puedes pintarlo con Pintar.</translation>
    </message>
    <message>
        <source>smell</source>
        <translation>olor</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>rastro</translation>
    </message>
    <message>
        <source>New scent…</source>
        <translation>Nuevo olor…</translation>
    </message>
    <message>
        <source>New value on every cell…</source>
        <translation>Nuevo valor en cada casilla…</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>Set it to nobody</source>
        <translation>Cambiar a nadie</translation>
    </message>
    <message>
        <source>Remember it as</source>
        <translation>Recordarlo como</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>The one in “%1”</source>
        <translation>El que está en “%1”</translation>
    </message>
    <message>
        <source>Any %1 whose %2 is me</source>
        <translation>Cualquier %1 cuyo valor %2 sea yo</translation>
    </message>
    <message>
        <source>Any %1 whose %2 it is</source>
        <translation>Cualquier %1 cuyo valor %2 sea este personaje</translation>
    </message>
    <message>
        <source>The one with most</source>
        <translation>El que tiene más</translation>
    </message>
    <message>
        <source>The one with least</source>
        <translation>El que tiene menos</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>Mutate a value</source>
        <translation>Mutar un valor</translation>
    </message>
</context>
<context>
    <name>mimica::SketchPicture</name>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Before: click a cell that must be empty, or drop a character from the Cast</source>
        <translation>Antes: haz clic en una casilla que deba estar vacía, o suelta un personaje del Elenco</translation>
    </message>
    <message>
        <source>After: drag, turn or delete a character, or drop a new one from the Cast</source>
        <translation>Después: arrastra, gira o elimina un personaje, o suelta uno nuevo del Elenco</translation>
    </message>
</context>
<context>
    <name>mimica::SliderView</name>
    <message>
        <source>This sets up the stage, so press Reset to see what it does</source>
        <translation>Esto prepara el escenario; pulsa Reiniciar para ver el efecto</translation>
    </message>
</context>
<context>
    <name>mimica::SoundMenu</name>
    <message>
        <source>Tunes</source>
        <translation>Melodías</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Grabar…</translation>
    </message>
    <message>
        <source>That sound could not be used.</source>
        <translation>No se pudo usar ese sonido.</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Elige un sonido</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac)</source>
        <translation>Sonidos (*.wav *.mp3 *.ogg *.oga *.opus *.flac)</translation>
    </message>
</context>
<context>
    <name>mimica::SourceField</name>
    <message>
        <source>Starts as</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>What it starts as</source>
        <translation>Con qué valor empieza</translation>
    </message>
    <message>
        <source>Where its value comes from</source>
        <translation>De dónde viene su valor</translation>
    </message>
    <message>
        <source>Take the numbers from another file</source>
        <translation>Tomar los números de otro archivo</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Filas: %1</translation>
    </message>
    <message>
        <source>A starting value, which rules and sliders can change</source>
        <translation>Un valor inicial, que las reglas y los deslizadores pueden cambiar</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>Una fórmula</translation>
    </message>
    <message>
        <source>Numbers from a CSV file…</source>
        <translation>Números de un archivo CSV…</translation>
    </message>
</context>
<context>
    <name>mimica::SpeedSlider</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>1 step a second</source>
        <translation>1 paso por segundo</translation>
    </message>
    <message>
        <source>%1 steps a second</source>
        <translation>%1 pasos por segundo</translation>
    </message>
    <message>
        <source>The game now takes %1 steps a second, so that it moves smoothly.</source>
        <translation>Ahora el juego da %1 pasos por segundo, para moverse con suavidad.</translation>
    </message>
</context>
<context>
    <name>mimica::StageCommands</name>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Elegir todo</translation>
    </message>
    <message>
        <source>Copied. Use Paste in the Edit menu, here or in another scene.</source>
        <translation>Copiado. Usa Pegar en el menú Editar, aquí o en otra escena.</translation>
    </message>
    <message>
        <source>Who is to be copied? Click a character in the Cast first.</source>
        <translation>¿A quién quieres copiar? Primero haz clic en un personaje del Elenco.</translation>
    </message>
</context>
<context>
    <name>mimica::StagePane</name>
    <message>
        <source>At the start</source>
        <translation>Al empezar</translation>
    </message>
    <message>
        <source>Right now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Update set</source>
        <translation>Actualizaciones</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Read or save a level as text</source>
        <translation>Leer o guardar un nivel como texto</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Draw with the character that is picked in the Cast</source>
        <translation>Dibujar con el personaje elegido en el Elenco</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Rub characters out</source>
        <translation>Borrar personajes</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit the stage</source>
        <translation>Ver todo el escenario</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Esparcir</translation>
    </message>
    <message>
        <source>Put many of the character that is picked in the Cast on the stage, at random</source>
        <translation>Pone en el escenario, al azar, muchas copias del personaje elegido en el Elenco</translation>
    </message>
    <message>
        <source>Pick, move, turn and resize characters. Drag a box to pick several.</source>
        <translation>Elegir, mover y girar personajes, o cambiar su tamaño. Arrastra un recuadro para elegir varios.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Click on the stage, and type a title, a score or a button</source>
        <translation>Haz clic en el escenario y escribe un título, un marcador o un botón</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
</context>
<context>
    <name>mimica::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Press Play to start again</source>
        <translation>Pulsa Jugar para empezar de nuevo</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Escena: %1</translation>
    </message>
</context>
<context>
    <name>mimica::StageWindow</name>
    <message>
        <source>First person</source>
        <translation>1.ª persona</translation>
    </message>
    <message>
        <source>See the world as one character does. Click another to change places.</source>
        <translation>Mira el mundo como lo ve un personaje. Haz clic en otro para cambiar.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Press a key to start.</source>
        <translation>Pulsa una tecla para empezar.</translation>
    </message>
    <message>
        <source>In 3D</source>
        <translation>En 3D</translation>
    </message>
    <message>
        <source>Look through the character’s eyes</source>
        <translation>Mira con los ojos del personaje</translation>
    </message>
    <message>
        <source>The keys: %1.</source>
        <translation>Las teclas: %1.</translation>
    </message>
</context>
<context>
    <name>mimica::StartField</name>
    <message>
        <source>Starts as</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>What it starts as</source>
        <translation>Con qué valor empieza</translation>
    </message>
</context>
<context>
    <name>mimica::StoryboardDialog</name>
    <message>
        <source>Storyboard</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>Nueva escena</translation>
    </message>
    <message>
        <source>Tell a story, scene by scene</source>
        <translation>Cuenta una historia, escena por escena</translation>
    </message>
    <message>
        <source>Each scene is shot until its steps are over, or until somebody sends its message. Then the next begins.</source>
        <translation>Cada escena se rueda hasta que se acaban sus pasos, o hasta que alguien envía su mensaje. Entonces empieza la siguiente.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Name of scene %1</source>
        <translation>Nombre de la escena %1</translation>
    </message>
    <message>
        <source>a backdrop</source>
        <translation>un fondo</translation>
    </message>
    <message>
        <source>%1 (from before)</source>
        <translation>%1 (de antes)</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Decorado</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Actores</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Cámaras</translation>
    </message>
    <message>
        <source>Steps of scene %1</source>
        <translation>Pasos de la escena %1</translation>
    </message>
    <message>
        <source>no set time</source>
        <translation>sin tiempo fijo</translation>
    </message>
    <message>
        <source>Message that ends scene %1</source>
        <translation>Mensaje que termina la escena %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Shoot until</source>
        <translation>Rodar hasta</translation>
    </message>
    <message>
        <source>or the message</source>
        <translation>o el mensaje</translation>
    </message>
    <message>
        <source>Move scene %1 earlier</source>
        <translation>Adelantar la escena %1</translation>
    </message>
    <message>
        <source>Arrange it on the stage</source>
        <translation>Montarla en el escenario</translation>
    </message>
    <message>
        <source>Move scene %1 later</source>
        <translation>Atrasar la escena %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>The story takes at most %1 steps, which is %2 seconds.</source>
        <translation>La historia dura como máximo %1 pasos, es decir, %2 segundos.</translation>
    </message>
    <message>
        <source>Change Storyboard</source>
        <translation>Cambiar guion</translation>
    </message>
</context>
<context>
    <name>mimica::StudioActions</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>New Character…</source>
        <translation>Nuevo personaje…</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseñar</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Family tree</source>
        <translation>Familias</translation>
    </message>
    <message>
        <source>Third person</source>
        <translation>3.ª persona</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>1.ª persona</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Show the selected character what to do</source>
        <translation>Mostrarle al personaje elegido qué hacer</translation>
    </message>
    <message>
        <source>Go to the first lesson, the samples and your recent files</source>
        <translation>Ir a la primera lección, los ejemplos y tus archivos recientes</translation>
    </message>
    <message>
        <source>Ask a character what each of its rules has just done</source>
        <translation>Preguntarle a un personaje qué acaba de hacer cada una de sus reglas</translation>
    </message>
    <message>
        <source>Open another window on the whole stage</source>
        <translation>Abrir otra ventana con todo el escenario</translation>
    </message>
    <message>
        <source>Open a window that sees the world as the selected character does</source>
        <translation>Abrir una ventana que ve el mundo como el personaje elegido</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Deshacer el último cambio</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Volver a hacer el cambio</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Sliders, charts and experiments</source>
        <translation>Deslizadores, gráficas y experimentos</translation>
    </message>
    <message>
        <source>Fil&amp;m</source>
        <translation>&amp;Cine</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Cine</translation>
    </message>
    <message>
        <source>Stories, cameras, the timeline and export</source>
        <translation>Historias, cámaras, la línea de tiempo y exportación</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Make one web page that plays your game, to send to a friend</source>
        <translation>Crea una página web con tu juego, para enviársela a alguien</translation>
    </message>
    <message>
        <source>Play Full Screen</source>
        <translation>Jugar en pantalla completa</translation>
    </message>
    <message>
        <source>Play full screen</source>
        <translation>Jugar en pantalla completa</translation>
    </message>
    <message>
        <source>Play on the whole screen. Escape comes back.</source>
        <translation>Jugar en toda la pantalla. Con Esc vuelves.</translation>
    </message>
    <message>
        <source>No, like this</source>
        <translation>No, así</translation>
    </message>
    <message>
        <source>Did somebody do the wrong thing? Show what it should have done</source>
        <translation>¿Alguien se equivocó? Muestra lo que debió hacer</translation>
    </message>
</context>
<context>
    <name>mimica::StudioWindow</name>
    <message>
        <source>Cast</source>
        <translation>Elenco</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Stage – Mimica</source>
        <translation>Escenario – Mimica</translation>
    </message>
    <message>
        <source>Who is to learn? Click a character on the stage or in the Cast, then Teach.</source>
        <translation>¿Quién va a aprender? Haz clic en un personaje del escenario o del Elenco y pulsa Enseñar.</translation>
    </message>
    <message>
        <source>%1[*] – Mimica</source>
        <translation>%1[*] – Mimica</translation>
    </message>
    <message>
        <source>You are still teaching. Press Done to keep this rule, or Cancel.</source>
        <translation>Todavía estás enseñando. Pulsa Listo para guardar esta regla, o Cancelar.</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Press Play first. When somebody does the wrong thing, press “No, like this”.</source>
        <translation>Primero pulsa Jugar. Cuando alguien se equivoque, pulsa «No, así».</translation>
    </message>
    <message>
        <source>You are still correcting. Pick a rule to use, or press Cancel.</source>
        <translation>Todavía estás corrigiendo. Elige una regla o pulsa Cancelar.</translation>
    </message>
</context>
<context>
    <name>mimica::SweepResults</name>
    <message>
        <source>run</source>
        <translation>ronda</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>semilla</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
</context>
<context>
    <name>mimica::TeachBar</name>
    <message>
        <source>Pressed</source>
        <translation>Pulsada</translation>
    </message>
    <message>
        <source>Once for each press</source>
        <translation>Una sola vez al pulsarla</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Mantenida</translation>
    </message>
    <message>
        <source>Every step while the key is down</source>
        <translation>En cada paso, mientras no sueltes la tecla</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Only if empty</source>
        <translation>Si está libre</translation>
    </message>
    <message>
        <source>Unless…</source>
        <translation>Salvo si…</translation>
    </message>
    <message>
        <source>✓ Unless some %1 is there</source>
        <translation>✓ Salvo si allí hay %1</translation>
    </message>
    <message>
        <source>Unless some %1 is there</source>
        <translation>Salvo si allí hay %1</translation>
    </message>
    <message>
        <source>When key…</source>
        <translation>Con tecla…</translation>
    </message>
    <message>
        <source>When %1 is</source>
        <translation>Tecla %1</translation>
    </message>
    <message>
        <source>Glide…</source>
        <translation>Deslizar…</translation>
    </message>
    <message>
        <source>Take several steps to get there</source>
        <translation>Tardar varios pasos en llegar</translation>
    </message>
    <message>
        <source>Get there in one step</source>
        <translation>Llegar en un paso</translation>
    </message>
    <message>
        <source>Glide over %1 steps</source>
        <translation>Deslizarse en %1 pasos</translation>
    </message>
    <message>
        <source>Move or turn only if nobody is where it goes</source>
        <translation>Moverse o girar solo si no hay nadie adonde va</translation>
    </message>
    <message>
        <source>Do not move or turn if someone is where it goes</source>
        <translation>No moverse ni girar si hay alguien adonde va</translation>
    </message>
</context>
<context>
    <name>mimica::TeachPane</name>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Show what every %1 does</source>
        <translation>Muestra qué hace cada %1</translation>
    </message>
    <message>
        <source>Drag it, turn it or delete it. You can change other characters too.</source>
        <translation>Arrástralo, gíralo o elimínalo. También puedes cambiar otros personajes.</translation>
    </message>
    <message>
        <source>Does it matter what is nearby? Click a character or an empty cell. Then press Done.</source>
        <translation>¿Importa lo que hay cerca? Haz clic en un personaje o casilla vacía. Luego, en Listo.</translation>
    </message>
    <message>
        <source>Teach Rule</source>
        <translation>Enseñar regla</translation>
    </message>
    <message>
        <source>It has landed on someone. Choose on the card what happens, or press Done if nothing does.</source>
        <translation>Ha caído sobre alguien. Elige en la tarjeta qué pasa, o pulsa Listo si no pasa nada.</translation>
    </message>
    <message>
        <source>That makes a new one. If it should be there already, choose that on the card.</source>
        <translation>Así se crea uno nuevo. Si ya tiene que estar ahí, elígelo en la tarjeta.</translation>
    </message>
    <message>
        <source>What happens when they meet? Show it, or choose on the card.</source>
        <translation>¿Qué pasa cuando se encuentran? Muéstralo, o elige en la tarjeta.</translation>
    </message>
</context>
<context>
    <name>mimica::TeachView</name>
    <message>
        <source>Teaching stage</source>
        <translation>Escenario para enseñar</translation>
    </message>
    <message>
        <source>Arrow keys move, R turns, Delete removes, and Enter is Done.</source>
        <translation>Las flechas mueven, R gira, Supr quita y Enter es Listo.</translation>
    </message>
</context>
<context>
    <name>mimica::TemplateField</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Put in a value</source>
        <translation>Insertar un valor</translation>
    </message>
    <message>
        <source>There are no values yet. Make one with Values, under the stage.</source>
        <translation>Aún no hay valores. Crea uno en Valores, bajo el escenario.</translation>
    </message>
</context>
<context>
    <name>mimica::TimeField</name>
    <message>
        <source>“%1” is not a number such as 7, 3.5 or 10/3.</source>
        <translation>“%1” no es un número como 7, 3.5 o 10/3.</translation>
    </message>
</context>
<context>
    <name>mimica::TimelinePlayer</name>
    <message>
        <source>Playhead</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Scene behind the characters</source>
        <translation>Escena detrás de los personajes</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Change Scene</source>
        <translation>Cambiar escena</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>mimica::TimelinePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Move Character</source>
        <translation>Mover personaje</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>Añadir personaje</translation>
    </message>
</context>
<context>
    <name>mimica::TimelineState</name>
    <message>
        <source>It is tied to another part. Move that one, or choose “is free” to untie it.</source>
        <translation>Está atado a otra parte. Mueve esa, o elige “está libre” para soltarlo.</translation>
    </message>
    <message>
        <source>Change Timing</source>
        <translation>Cambiar tiempos</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>mimica::TimelineWindow</name>
    <message>
        <source>Timeline – Mimica</source>
        <translation>Línea de tiempo – Mimica</translation>
    </message>
    <message>
        <source>Record a Run…</source>
        <translation>Grabar una ronda…</translation>
    </message>
    <message>
        <source>Add a Character</source>
        <translation>Añadir personaje</translation>
    </message>
    <message>
        <source>First make a character in the Cast.</source>
        <translation>Primero crea un personaje en el Elenco.</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Export a Film…</source>
        <translation>Exportar una película…</translation>
    </message>
</context>
<context>
    <name>mimica::TimelineWords</name>
    <message>
        <source>place</source>
        <translation>lugar</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>rumbo</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamaño</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>opacidad</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>words</source>
        <translation>palabras</translation>
    </message>
    <message>
        <source>values</source>
        <translation>valores</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>escena</translation>
    </message>
    <message>
        <source>Steadily</source>
        <translation>A ritmo constante</translation>
    </message>
    <message>
        <source>Gently at both ends</source>
        <translation>Suave en los extremos</translation>
    </message>
    <message>
        <source>In a curve</source>
        <translation>En curva</translation>
    </message>
    <message>
        <source>In jumps</source>
        <translation>A saltos</translation>
    </message>
    <message>
        <source>is before</source>
        <translation>va antes de</translation>
    </message>
    <message>
        <source>meets</source>
        <translation>se encuentra con</translation>
    </message>
    <message>
        <source>overlaps</source>
        <translation>se solapa con</translation>
    </message>
    <message>
        <source>is finished by</source>
        <translation>es terminado por</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>contiene a</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>inicia</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>es igual a</translation>
    </message>
    <message>
        <source>is started by</source>
        <translation>es iniciado por</translation>
    </message>
    <message>
        <source>is during</source>
        <translation>ocurre durante</translation>
    </message>
    <message>
        <source>finishes</source>
        <translation>termina</translation>
    </message>
    <message>
        <source>is overlapped by</source>
        <translation>es solapado por</translation>
    </message>
    <message>
        <source>is met by</source>
        <translation>es encontrado por</translation>
    </message>
    <message>
        <source>is after</source>
        <translation>va después de</translation>
    </message>
    <message>
        <source>ends before the other begins</source>
        <translation>acaba antes de que empiece el otro</translation>
    </message>
    <message>
        <source>ends as the other begins</source>
        <translation>acaba cuando empieza el otro</translation>
    </message>
    <message>
        <source>begins first, and ends during the other</source>
        <translation>empieza antes y acaba durante el otro</translation>
    </message>
    <message>
        <source>begins first, and ends with the other</source>
        <translation>empieza antes y acaba con el otro</translation>
    </message>
    <message>
        <source>begins first, and ends last</source>
        <translation>empieza antes y acaba después</translation>
    </message>
    <message>
        <source>begins with the other, and ends first</source>
        <translation>empieza con el otro y acaba antes</translation>
    </message>
    <message>
        <source>begins and ends with the other</source>
        <translation>empieza y acaba con el otro</translation>
    </message>
    <message>
        <source>begins with the other, and ends last</source>
        <translation>empieza con el otro y acaba después</translation>
    </message>
    <message>
        <source>begins last, and ends first</source>
        <translation>empieza después y acaba antes</translation>
    </message>
    <message>
        <source>begins last, and ends with the other</source>
        <translation>empieza después y acaba con el otro</translation>
    </message>
    <message>
        <source>begins during the other, and ends last</source>
        <translation>empieza durante el otro y acaba después</translation>
    </message>
    <message>
        <source>begins as the other ends</source>
        <translation>empieza cuando acaba el otro</translation>
    </message>
    <message>
        <source>begins after the other ends</source>
        <translation>empieza después de que acabe el otro</translation>
    </message>
</context>
<context>
    <name>mimica::ToolBox</name>
    <message>
        <source>Filled shapes</source>
        <translation>Con relleno</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Pick colour</source>
        <translation>Tomar color</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Óvalo</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Fino</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Grueso</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Hola</translation>
    </message>
    <message>
        <source>Words to write</source>
        <translation>Palabras para escribir</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>mimica::TrackLanes</name>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Show Track</source>
        <translation>Mostrar pista</translation>
    </message>
    <message>
        <source>Hide Track</source>
        <translation>Ocultar pista</translation>
    </message>
    <message>
        <source>From step %1 to step %2</source>
        <translation>Del paso %1 al paso %2</translation>
    </message>
    <message>
        <source>Record a run, or add a character and drag it about in the picture.</source>
        <translation>Graba una ronda, o añade un personaje y arrástralo en la imagen.</translation>
    </message>
</context>
<context>
    <name>mimica::TrackTools</name>
    <message>
        <source>Operations on tracks</source>
        <translation>Operaciones con pistas</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Unión</translation>
    </message>
    <message>
        <source>Make the picked tracks one, each at its own time</source>
        <translation>Juntar las pistas elegidas, cada una en su tiempo</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Intersección</translation>
    </message>
    <message>
        <source>Keep the picked tracks only while all are going on</source>
        <translation>Conservar las pistas elegidas solo mientras ocurren todas</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Keep the track picked first only while the second is not going on</source>
        <translation>Conservar la primera pista elegida solo mientras no ocurre la segunda</translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation>Encadenar</translation>
    </message>
    <message>
        <source>Join the tracks end to end, in the order in which you picked them</source>
        <translation>Unir las pistas una tras otra, en el orden en que las elegiste</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>Make it slower or faster</source>
        <translation>Hacerlo más lento o más rápido</translation>
    </message>
    <message>
        <source>Times as long</source>
        <translation>Veces más largo</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Play it several times in a row</source>
        <translation>Reproducirlo varias veces seguidas</translation>
    </message>
    <message>
        <source>Times in all</source>
        <translation>Veces en total</translation>
    </message>
    <message>
        <source>It can only be repeated a whole number of times.</source>
        <translation>Solo se puede repetir un número entero de veces.</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>Tramo</translation>
    </message>
    <message>
        <source>Keep only the moment that matters</source>
        <translation>Conservar solo el momento que importa</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Del paso</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Al paso</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Make it earlier or later</source>
        <translation>Adelantarlo o atrasarlo</translation>
    </message>
    <message>
        <source>Steps later</source>
        <translation>Pasos más tarde</translation>
    </message>
    <message>
        <source>Stepwise</source>
        <translation>A saltos</translation>
    </message>
    <message>
        <source>Show only the keyframes, or all again</source>
        <translation>Mostrar solo los fotogramas clave, o todo de nuevo</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Make it go backwards</source>
        <translation>Hacer que vaya hacia atrás</translation>
    </message>
    <message>
        <source>Play Alone</source>
        <translation>Ver solo esto</translation>
    </message>
    <message>
        <source>Play only the picked tracks</source>
        <translation>Reproducir solo las pistas elegidas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Make a hidden copy of the picked track</source>
        <translation>Hacer una copia oculta de la pista elegida</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>mimica::TreeDiagram</name>
    <message>
        <source>Family tree</source>
        <translation>Familias</translation>
    </message>
    <message>
        <source>1 rule</source>
        <translation>1 regla</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <translation>%1 reglas</translation>
    </message>
    <message>
        <source>does “%1”</source>
        <translation>hace “%1”</translation>
    </message>
    <message>
        <source>own way to “%1”</source>
        <translation>su forma de “%1”</translation>
    </message>
    <message>
        <source>has “%1”</source>
        <translation>tiene “%1”</translation>
    </message>
</context>
<context>
    <name>mimica::Trial</name>
    <message>
        <source>Your rule did not fit this time. One of its conditions is not true here.</source>
        <translation>Tu regla no encajó esta vez. Una de sus condiciones no se cumple aquí.</translation>
    </message>
    <message>
        <source>Another rule got there first. %1</source>
        <translation>Otra regla llegó primero. %1</translation>
    </message>
    <message>
        <source>Your rule fits, but something solid is in the way.</source>
        <translation>Tu regla encaja, pero algo sólido está en el camino.</translation>
    </message>
    <message>
        <source>Your rule fits, but the edge of the stage is in the way.</source>
        <translation>Tu regla encaja, pero el borde del escenario está en el camino.</translation>
    </message>
    <message>
        <source>Your rule works, but another one happens too. %1</source>
        <translation>Tu regla funciona, pero también actúa otra. %1</translation>
    </message>
    <message>
        <source>It works, just as you showed it.</source>
        <translation>Funciona, tal como lo mostraste.</translation>
    </message>
</context>
<context>
    <name>mimica::TurningChooser</name>
    <message>
        <source>Turns</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>Se voltea</translation>
    </message>
    <message>
        <source>Stays upright</source>
        <translation>Queda de pie</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>When it faces another way, it…</source>
        <translation>Cuando mira hacia otro lado…</translation>
    </message>
</context>
<context>
    <name>mimica::ValueField</name>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número entero</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, like 3 or -10.</source>
        <translation>“%1” no es un número entero, como 3 o -10.</translation>
    </message>
    <message>
        <source>“%1” is not a number, like 3 or 2.5.</source>
        <translation>“%1” no es un número, como 3 o 2.5.</translation>
    </message>
</context>
<context>
    <name>mimica::VariableList</name>
    <message>
        <source>New value</source>
        <translation>Nuevo valor</translation>
    </message>
    <message>
        <source>A rule or a character needs it to be the kind of value that it is now.</source>
        <translation>Una regla o un personaje necesita que siga siendo de este tipo de valor.</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Cambiar valor</translation>
    </message>
    <message>
        <source>New Value</source>
        <translation>Nuevo valor</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>Values of the world</source>
        <translation>Valores del mundo</translation>
    </message>
    <message>
        <source>A value is something to count or remember, like a score.</source>
        <translation>Un valor es algo que se cuenta o se recuerda, como los puntos.</translation>
    </message>
    <message>
        <source>Its values</source>
        <translation>Sus valores</translation>
    </message>
    <message>
        <source>Each character can remember values of its own, like its energy.</source>
        <translation>Cada personaje puede recordar sus propios valores, como su energía.</translation>
    </message>
    <message>
        <source>From a spreadsheet…</source>
        <translation>De una hoja de cálculo…</translation>
    </message>
    <message>
        <source>data</source>
        <translation>datos</translation>
    </message>
    <message>
        <source>From its family it has: %1. They can start differently for this kind.</source>
        <translation>De su familia tiene: %1. En este tipo pueden empezar de otra forma.</translation>
    </message>
</context>
<context>
    <name>mimica::VariableRow</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Delete this value</source>
        <translation>Eliminar este valor</translation>
    </message>
    <message>
        <source>Name of the value</source>
        <translation>Nombre del valor</translation>
    </message>
    <message>
        <source>Kind of value</source>
        <translation>Tipo de valor</translation>
    </message>
    <message>
        <source>A character</source>
        <translation>Un personaje</translation>
    </message>
    <message>
        <source>On every cell</source>
        <translation>En cada casilla</translation>
    </message>
    <message>
        <source>Show on the stage</source>
        <translation>Mostrar en el escenario</translation>
    </message>
</context>
<context>
    <name>mimica::VerdictRow</name>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
</context>
<context>
    <name>mimica::WarningWords</name>
    <message>
        <source>This can never happen: “%1” and “%2” cannot both be true.</source>
        <translation>Esto nunca puede pasar: “%1” y “%2” no pueden cumplirse a la vez.</translation>
    </message>
    <message>
        <source>This can never happen: it cannot both “%1” and “%2”.</source>
        <translation>Esto nunca puede pasar: no se puede hacer “%1” y “%2” a la vez.</translation>
    </message>
    <message>
        <source>This cannot happen yet: no scene has any %1, and no rule makes one.</source>
        <translation>Esto aún no puede pasar: no hay %1 en ninguna escena, y ninguna regla crea ese personaje.</translation>
    </message>
    <message>
        <source>This cannot happen yet: no rule sends the message “%1”.</source>
        <translation>Esto aún no puede pasar: ninguna regla envía el mensaje “%1”.</translation>
    </message>
    <message>
        <source>This cannot happen yet: no rule says to do its method.</source>
        <translation>Esto aún no puede pasar: ninguna regla manda hacer su método.</translation>
    </message>
    <message>
        <source>This can never happen: whenever it fits, an earlier rule fits first. %1</source>
        <translation>Esto nunca puede pasar: siempre que encaja, una regla anterior encaja primero. %1</translation>
    </message>
    <message>
        <source>Whenever this fits, a rule above fits too and wins. Try moving this one up. %1</source>
        <translation>Siempre que esta encaja, una regla de más arriba también encaja y gana. Prueba a subir esta. %1</translation>
    </message>
    <message>
        <source>This rule cannot run without the value “%1”.</source>
        <translation>Esta regla no puede funcionar sin el valor “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the character “%1”.</source>
        <translation>Esta regla no puede funcionar sin el personaje “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the method “%1”.</source>
        <translation>Esta regla no puede funcionar sin el método “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the animated value “%1”.</source>
        <translation>Esta regla no puede funcionar sin el valor animado “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the picture “%1”.</source>
        <translation>Esta regla no puede funcionar sin la imagen “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the sound “%1”.</source>
        <translation>Esta regla no puede funcionar sin el sonido “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the scene “%1”.</source>
        <translation>Esta regla no puede funcionar sin la escena “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the place “%1”.</source>
        <translation>Esta regla no puede funcionar sin el lugar “%1”.</translation>
    </message>
    <message>
        <source>It runs again once that is back, or you choose another.</source>
        <translation>Volverá a funcionar cuando eso vuelva, o cuando elijas otro.</translation>
    </message>
    <message>
        <source>“%1” compares a character’s value with itself. To compare two, pick the other in the formula’s list.</source>
        <translation>“%1” compara el valor de un personaje consigo mismo. Para comparar dos, elige el otro en la lista de la fórmula.</translation>
    </message>
</context>
<context>
    <name>mimica::WelcomePage</name>
    <message>
        <source>Show your characters what to do, and watch them do it.</source>
        <translation>Muéstrales a tus personajes qué hacer y mira cómo lo hacen.</translation>
    </message>
    <message>
        <source>My first lesson</source>
        <translation>Mi primera lección</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Back to my project</source>
        <translation>Volver a mi proyecto</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciencia</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Historias</translation>
    </message>
    <message>
        <source>Nets</source>
        <translation>Redes</translation>
    </message>
</context>
<context>
    <name>mimica::WhyPane</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Click a character to ask it. Back and Step go to other steps.</source>
        <translation>Haz clic en un personaje para preguntarle. Atrás y Paso van a otros pasos.</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Press Step, and each rule will say what it did.</source>
        <translation>Aún no ha pasado nada. Pulsa Paso y cada regla dirá qué hizo.</translation>
    </message>
    <message>
        <source>That character was not on the stage when this step began. Click another.</source>
        <translation>Ese personaje no estaba en el escenario al empezar este paso. Haz clic en otro.</translation>
    </message>
    <message>
        <source>What %1 saw in step %2</source>
        <translation>Lo que vio %1 en el paso %2</translation>
    </message>
    <message>
        <source>%1 has no rules, so it did nothing.</source>
        <translation>%1 no tiene reglas, así que no hizo nada.</translation>
    </message>
</context>
<context>
    <name>mimica::WhyView</name>
    <message>
        <source>The stage before the step</source>
        <translation>El escenario antes del paso</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>este</translation>
    </message>
</context>
<context>
    <name>mimica::Workspace</name>
    <message>
        <source>Paused, because the rule that you marked has just happened. Press Why? to see more.</source>
        <translation>En pausa, porque la regla que marcaste acaba de ocurrir. Pulsa ¿Por qué? para ver más.</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>Añadir personaje</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>The stage is back at the start, so that you can change it.</source>
        <translation>El escenario volvió al principio, para que puedas cambiarlo.</translation>
    </message>
    <message>
        <source>This character is scattered anew in each run. To change that, choose Scenes, Random Set-up.</source>
        <translation>Este personaje se esparce de nuevo en cada ronda. Para cambiarlo, elige Escenas, Sorteo inicial.</translation>
    </message>
    <message>
        <source>Cancelled. If you want it after all, press Undo.</source>
        <translation>Cancelado. Si al final lo quieres, pulsa Deshacer.</translation>
    </message>
    <message>
        <source>A rule needs something that it no longer has, so it waits. Look at the cards of: %1.</source>
        <translation>Una regla necesita algo que ya no tiene, así que espera. Mira las tarjetas de: %1.</translation>
    </message>
    <message>
        <source>%1 rules need something that they no longer have, so they wait. Look at the cards of: %2.</source>
        <translation>%1 reglas necesitan algo que ya no tienen, así que esperan. Mira las tarjetas de: %2.</translation>
    </message>
    <message>
        <source>Something that you showed earlier no longer happens. Look at the examples of: %1.</source>
        <translation>Algo que mostraste antes ya no ocurre. Mira los ejemplos de: %1.</translation>
    </message>
</context>
<context>
    <name>mimica::controls</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>mimica::dialogs</name>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>“%1” ya existe.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazarlo</translation>
    </message>
</context>
<context>
    <name>mimica::platform</name>
    <message>
        <source>What is it called? You will find the file among your downloads.</source>
        <translation>¿Cómo se llama? Encontrarás el archivo en tus descargas.</translation>
    </message>
</context>
</TS>
