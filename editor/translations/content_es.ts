<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Content</name>
    <message>
        <source>Crowd</source>
        <translation>Multitud</translation>
    </message>
    <message>
        <source>Walkers turn right at a wall or at each other, and when two want the same cell, one waits. Paint more walkers and watch the doorways.</source>
        <translation>Los caminantes giran a la derecha ante una pared u otro caminante, y si dos quieren la misma casilla, uno espera. Pinta más y observa las puertas.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Plaza</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Epidemia</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Sano</translation>
    </message>
    <message>
        <source>Sick</source>
        <translation>Enfermo</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Inmune</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Parque</translation>
    </message>
    <message>
        <source>Flocking</source>
        <translation>Bandada</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pájaro</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>Incendio forestal</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Ceniza</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Frogger</source>
        <translation>Frogger</translation>
    </message>
    <message>
        <source>Hop with the arrow keys. Dodge the traffic, ride the logs and put a frog on every lily. Try faster cars, or shorter logs.</source>
        <translation>Salta con las flechas. Esquiva el tráfico, súbete a los troncos y pon una rana en cada nenúfar. Prueba con autos más rápidos o troncos más cortos.</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Carretera</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Arbusto</translation>
    </message>
    <message>
        <source>Lily</source>
        <translation>Nenúfar</translation>
    </message>
    <message>
        <source>SafeFrog</source>
        <translation>RanaSalvada</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Tronco</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Camión</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>River road</source>
        <translation>Camino del río</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Invasores</translation>
    </message>
    <message>
        <source>Left and Right move, Space fires. Hide under the shields and stop every invader before they land. Try making them drop more bombs.</source>
        <translation>Izquierda y Derecha mueven, Espacio dispara. Escóndete bajo los escudos y detén a los invasores antes de que aterricen. Haz que suelten más bombas.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Invader</source>
        <translation>Invasor</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Misil</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>Cielo nocturno</translation>
    </message>
    <message>
        <source>Langton's ant</source>
        <translation>Hormiga de Langton</translation>
    </message>
    <message>
        <source>The ant turns right on white and left on black, and flips the cell. Speed it up and wait: out of the mess it builds a road.</source>
        <translation>La hormiga gira a la derecha en lo blanco y a la izquierda en una mancha, y cambia el color de la casilla. Acelera y espera: del caos sale un camino.</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Mancha</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Hormiga</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Juego de la vida</translation>
    </message>
    <message>
        <source>A cell lives on with 2 or 3 neighbours, and a new one is born beside exactly 3. Paint a few cells and see what they grow into.</source>
        <translation>Una célula sigue viva con 2 o 3 vecinas, y nace una nueva junto a exactamente 3. Pinta unas cuantas células y mira en qué se convierten.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Célula</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Simple Pacman</source>
        <translation>Pacman sencillo</translation>
    </message>
    <message>
        <source>Press Play, then steer with the arrow keys. Eat every vitamin and keep away from the ghosts.</source>
        <translation>Pulsa Jugar y muévete con las flechas. Cómete todas las vitaminas y aléjate de los fantasmas.</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Vitamin</source>
        <translation>Vitamina</translation>
    </message>
    <message>
        <source>Moveable</source>
        <translation>Móvil</translation>
    </message>
    <message>
        <source>Pacman</source>
        <translation>Pacman</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Steer with the arrow keys and eat every vitamin. After a pill you can eat ghosts! Try making them stay scared for longer.</source>
        <translation>Muévete con las flechas y cómete todas las vitaminas. ¡Tras una píldora puedes comer fantasmas! Haz que sigan asustados más tiempo.</translation>
    </message>
    <message>
        <source>Pill</source>
        <translation>Píldora</translation>
    </message>
    <message>
        <source>ScaredGhost</source>
        <translation>Asustado</translation>
    </message>
    <message>
        <source>First maze</source>
        <translation>Primer laberinto</translation>
    </message>
    <message>
        <source>Second maze</source>
        <translation>Segundo laberinto</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Left and Right run, Up or Space jumps. Get every coin, then reach the door. Jump on slimes, not spikes! Try weaker gravity.</source>
        <translation>Corre con Izquierda y Derecha, salta con Arriba o Espacio. Junta las monedas y llega a la puerta. ¡Pisa slimes, no púas! Prueba con menos gravedad.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nube</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Púa</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Slime</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>Coin hills</source>
        <translation>Colinas de monedas</translation>
    </message>
    <message>
        <source>Falling sand</source>
        <translation>Arena que cae</translation>
    </message>
    <message>
        <source>Sand falls, or slides off to either side. Click a wall to knock it out, or paint your own ramps and more sand.</source>
        <translation>La arena cae o resbala hacia un lado. Haz clic en una pared para quitarla, o pinta tus propias rampas y más arena.</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Embudo</translation>
    </message>
    <message>
        <source>Schelling's neighbours</source>
        <translation>Vecinos de Schelling</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Roja</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Steer with the arrow keys. Eat apples until your length is 20, and never hit a wall or yourself. Try adding more apples or rocks.</source>
        <translation>Muévete con las flechas. Come manzanas hasta medir 20, sin chocar con una pared ni con tu cuerpo. Prueba a añadir más manzanas o rocas.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Huerto</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>Sokoban</translation>
    </message>
    <message>
        <source>Use the arrow keys to push every box onto a goal. You cannot pull, so if you get stuck, press R to start again.</source>
        <translation>Usa las flechas para empujar cada caja hasta una meta. Solo puedes empujar: si te atascas, pulsa R para empezar de nuevo.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Almacén</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation>Autopista</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>Caminantes</translation>
    </message>
    <message>
        <source>Each walker goes forward, and turns right at a wall. Paint more walls and see where they get trapped.</source>
        <translation>Cada caminante avanza y gira a la derecha ante una pared. Pinta más paredes y mira dónde quedan atrapados.</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>Patio</translation>
    </message>
    <message>
        <source>Wolves, sheep and grass</source>
        <translation>Lobos, ovejas y hierba</translation>
    </message>
    <message>
        <source>Sheep eat grass and wolves eat sheep. Watch their numbers rise and fall, then make the grass grow faster or take the wolves away.</source>
        <translation>Las ovejas comen hierba y los lobos comen ovejas. Mira cómo suben y bajan sus números; luego haz que la hierba crezca más rápido o quita los lobos.</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Animal</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Oveja</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Hop to the Lily</source>
        <translation>Salta al Nenúfar</translation>
    </message>
    <message>
        <source>Teach your first rule.</source>
        <translation>Enseña tu primera regla.</translation>
    </message>
    <message>
        <source>The Frog wants to sit on the Lily, but it does not know how to hop.
1. Click the Frog, and press Teach.
2. Drag it one cell toward the Lily.
3. Press Done, and then Play.</source>
        <translation>La Rana quiere sentarse en el Nenúfar, pero no sabe saltar.
1. Haz clic en la Rana y pulsa Enseñar.
2. Arrástrala una casilla hacia el Nenúfar.
3. Pulsa Listo y luego Jugar.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Estanque</translation>
    </message>
    <message>
        <source>Park the Car</source>
        <translation>Estaciona el Auto</translation>
    </message>
    <message>
        <source>Make a rule that knows when to stop.</source>
        <translation>Crea una regla que sepa cuándo parar.</translation>
    </message>
    <message>
        <source>Drive the Car to the yellow Spot. Do not crash through the Wall!
Teach the Car to move one cell forward. Before you press Done, press Unless… and choose the Wall.</source>
        <translation>Lleva el Auto al Sitio amarillo. ¡No atravieses la Pared!
Enséñale al Auto a avanzar una casilla. Antes de pulsar Listo, pulsa Salvo si… y elige la Pared.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Sitio</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Calle</translation>
    </message>
    <message>
        <source>Hungry Pacman</source>
        <translation>Pacman hambriento</translation>
    </message>
    <message>
        <source>Make one character change another.</source>
        <translation>Haz que un personaje cambie a otro.</translation>
    </message>
    <message>
        <source>Help Pacman eat every Vitamin. He needs two rules.
1. Teach him to move forward, unless a Brick is there.
2. Press Teach again. Click the Vitamin in front of him, and delete it.</source>
        <translation>Ayuda a Pacman a comerse cada Vitamina. Necesita dos reglas.
1. Enséñale a avanzar, salvo si hay un Ladrillo.
2. Pulsa Enseñar otra vez. Haz clic en la Vitamina que tiene delante y elimínala.</translation>
    </message>
    <message>
        <source>Ant in a Maze</source>
        <translation>Hormiga en el laberinto</translation>
    </message>
    <message>
        <source>Turn at every corner.</source>
        <translation>Gira en cada esquina.</translation>
    </message>
    <message>
        <source>Lead the Ant to the Apple.
1. Teach it to move forward, unless there is Dirt.
2. Press Play, and Pause when it is stuck.
3. Press Teach. Click the Dirt in front, then click the Ant. Drag its round handle down, so that it turns right. Press Done.</source>
        <translation>Lleva a la Hormiga hasta la Manzana.
1. Enséñale a avanzar, salvo si hay Tierra.
2. Pulsa Jugar, y Pausa cuando se atasque.
3. Pulsa Enseñar. Haz clic en la Tierra de delante y luego en la Hormiga. Arrastra su botón redondo hacia abajo para que gire a la derecha. Pulsa Listo.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Robot on the Moon</source>
        <translation>Robot en la Luna</translation>
    </message>
    <message>
        <source>Steer with the arrow keys.</source>
        <translation>Muévete con las flechas.</translation>
    </message>
    <message>
        <source>Steer the Robot to its Rocket with the arrow keys.
1. Press Teach, then When key…, and press an arrow key. Drag the Robot one cell that way.
2. Choose All four arrows, and press Done. Then press Play and drive!</source>
        <translation>Lleva al Robot hasta su Cohete con las flechas.
1. Pulsa Enseñar, luego Con tecla… y pulsa una flecha. Arrastra al Robot una casilla hacia ese lado.
2. Elige Las cuatro flechas y pulsa Listo. Luego, ¡pulsa Jugar y guíalo!</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Alien</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Rain and Flowers</source>
        <translation>Lluvia y flores</translation>
    </message>
    <message>
        <source>Make new characters appear.</source>
        <translation>Haz aparecer personajes nuevos.</translation>
    </message>
    <message>
        <source>The Cloud can already drift. Now make one Flower grow on each brown patch of Soil, and nowhere else.
Teach the Cloud: click the Soil below it, then drag a Flower from the Cast to the cell just above that Soil.</source>
        <translation>La Nube ya sabe moverse. Ahora haz que crezca una Flor en cada trozo marrón de Barro, y en ningún otro lugar.
Enséñale a la Nube: haz clic en el Barro que tiene debajo y arrastra una Flor del Elenco a la casilla justo encima de ese Barro.</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Barro</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Treasure Hunt</source>
        <translation>Búsqueda del tesoro</translation>
    </message>
    <message>
        <source>Keep a score.</source>
        <translation>Cuenta los puntos.</translation>
    </message>
    <message>
        <source>A Coin is worth 1 point, and a Star 5. Collect them all!
1. Press Teach. Click the Coin in front, then its bin. Click the Hero, then …, Change a value, score. Press OK and Done.
2. Press Step until a Star is in front. Teach that too, but change the 1 to 5.</source>
        <translation>Cada Moneda vale 1 punto y cada Estrella, 5.
1. Pulsa Enseñar. Haz clic en la Moneda de delante y en su papelera. Haz clic en el Héroe, luego en …, Cambiar un valor, score. Pulsa Aceptar y Listo.
2. Pulsa Paso hasta llegar a una Estrella. Enséñale eso también, pero cambia el 1 por 5.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>One Big Family</source>
        <translation>Una gran familia</translation>
    </message>
    <message>
        <source>Teach a whole family at once.</source>
        <translation>Enseña a toda una familia a la vez.</translation>
    </message>
    <message>
        <source>Teach the Cat, and every Animal learns it!
1. Move forward, unless a Tree is there.
2. Press Step until an Apple is in front. Teach: click the Apple, then its bin.
3. Press Step until a Tree is in front. Teach: click the Tree, then the Cat, and turn it round.</source>
        <translation>¡Enséñale al Gato y cada Animal aprenderá!
1. Avanzar, salvo si hay un Árbol.
2. Pulsa Paso hasta llegar a una Manzana. Enseña: haz clic en ella y en su papelera.
3. Pulsa Paso hasta llegar a un Árbol. Enseña: haz clic en él, luego en el Gato, y dale media vuelta.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>alien</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>hormiga</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>ash</source>
        <translation>ceniza</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>pelota</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abeja</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>pájaro</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>bomba</translation>
    </message>
    <message>
        <source>box-done</source>
        <translation>caja lista</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>ladrillo</translation>
    </message>
    <message>
        <source>car</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>célula</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nube</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>moneda</translation>
    </message>
    <message>
        <source>director</source>
        <translation>director</translation>
    </message>
    <message>
        <source>dirt</source>
        <translation>tierra</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>perro</translation>
    </message>
    <message>
        <source>door</source>
        <translation>puerta</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>fuego</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pez</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>flor</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>ghost-blue</source>
        <translation>fantasma azul</translation>
    </message>
    <message>
        <source>ghost-down</source>
        <translation>fantasma abajo</translation>
    </message>
    <message>
        <source>ghost-left</source>
        <translation>fantasma izquierda</translation>
    </message>
    <message>
        <source>ghost-up</source>
        <translation>fantasma arriba</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>meta</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>hierba</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>corazón</translation>
    </message>
    <message>
        <source>hero-jump</source>
        <translation>héroe saltando</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>héroe</translation>
    </message>
    <message>
        <source>house-blue</source>
        <translation>casa azul</translation>
    </message>
    <message>
        <source>house-red</source>
        <translation>casa roja</translation>
    </message>
    <message>
        <source>invader-2</source>
        <translation>invasor 2</translation>
    </message>
    <message>
        <source>invader</source>
        <translation>invasor</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave</translation>
    </message>
    <message>
        <source>lily</source>
        <translation>nenúfar</translation>
    </message>
    <message>
        <source>log</source>
        <translation>tronco</translation>
    </message>
    <message>
        <source>pacman-down</source>
        <translation>pacman abajo</translation>
    </message>
    <message>
        <source>pacman-left</source>
        <translation>pacman izquierda</translation>
    </message>
    <message>
        <source>pacman-up</source>
        <translation>pacman arriba</translation>
    </message>
    <message>
        <source>pacman</source>
        <translation>pacman</translation>
    </message>
    <message>
        <source>person-immune</source>
        <translation>persona inmune</translation>
    </message>
    <message>
        <source>person-sick</source>
        <translation>persona enferma</translation>
    </message>
    <message>
        <source>person</source>
        <translation>persona</translation>
    </message>
    <message>
        <source>pill</source>
        <translation>píldora</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>plataforma</translation>
    </message>
    <message>
        <source>road</source>
        <translation>carretera</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roca</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>cohete</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>arena</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>oveja</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>escudo</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>nave</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>disparo</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>slime</translation>
    </message>
    <message>
        <source>snake-body</source>
        <translation>cuerpo de serpiente</translation>
    </message>
    <message>
        <source>snake-head</source>
        <translation>cabeza de serpiente</translation>
    </message>
    <message>
        <source>spikes</source>
        <translation>púas</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>swift</source>
        <translation>vencejo</translation>
    </message>
    <message>
        <source>tile</source>
        <translation>baldosa</translation>
    </message>
    <message>
        <source>tree-burning</source>
        <translation>árbol en llamas</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árbol</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>camión</translation>
    </message>
    <message>
        <source>vitamin</source>
        <translation>vitamina</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>caminante</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>wolf</source>
        <translation>lobo</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>trabajador</translation>
    </message>
    <message>
        <source>cave</source>
        <translation>cueva</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>desierto</translation>
    </message>
    <message>
        <source>farm</source>
        <translation>granja</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>pradera</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mar</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>nieve</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>town</source>
        <translation>pueblo</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>Which way they face</source>
        <translation>Hacia dónde miran</translation>
    </message>
    <message>
        <source>Where they are, from left to right</source>
        <translation>Dónde están, de izquierda a derecha</translation>
    </message>
    <message>
        <source>The sick pass it on, then get well and stay immune. Click healthy people to vaccinate them, or use the sliders, to keep the cases low.</source>
        <translation>Los enfermos contagian, luego se curan y quedan inmunes. Haz clic en los sanos para vacunarlos, o usa los deslizadores, para tener pocos casos.</translation>
    </message>
    <message>
        <source>cases</source>
        <translation>casos</translation>
    </message>
    <message>
        <source>catching %</source>
        <translation>contagio %</translation>
    </message>
    <message>
        <source>steps ill</source>
        <translation>pasos enfermo</translation>
    </message>
    <message>
        <source>stay still</source>
        <translation>quedarse quieto</translation>
    </message>
    <message>
        <source>No bird is the leader: each avoids bumps, copies its neighbours and stays close. Flip one switch and see what the flock does.</source>
        <translation>Ningún pájaro es el líder: cada uno evita choques, imita a sus vecinos y se queda cerca. Cambia un interruptor y mira qué hace la bandada.</translation>
    </message>
    <message>
        <source>avoid bumps</source>
        <translation>evitar choques</translation>
    </message>
    <message>
        <source>copy neighbours</source>
        <translation>imitar vecinos</translation>
    </message>
    <message>
        <source>stay close</source>
        <translation>quedarse cerca</translation>
    </message>
    <message>
        <source>Which way they fly</source>
        <translation>Hacia dónde vuelan</translation>
    </message>
    <message>
        <source>Fire jumps only to the four trees next to it. Slide the density from 0.55 to 0.65, and play again: when does the fire get across?</source>
        <translation>El fuego solo salta a los cuatro árboles vecinos. Cambia la densidad de 0,55 a 0,65 y juega otra vez: ¿cuándo cruza el fuego?</translation>
    </message>
    <message>
        <source>density</source>
        <translation>densidad</translation>
    </message>
    <message>
        <source>burned</source>
        <translation>quemado</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Llama</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Share of the trees that has burned</source>
        <translation>Parte de los árboles que se ha quemado</translation>
    </message>
    <message>
        <source>Trees on fire</source>
        <translation>Árboles en llamas</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>Black cells</source>
        <translation>Casillas negras</translation>
    </message>
    <message>
        <source>Living cells</source>
        <translation>Células vivas</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>monedas</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>impulso</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>Average height of the sand</source>
        <translation>Altura media de la arena</translation>
    </message>
    <message>
        <source>A family moves if too few of its 8 neighbours are like it. Watch the town divide when each wants 3, then try 2 or 4 instead.</source>
        <translation>Una familia se muda si muy pocos de sus 8 vecinos son como ella. Mira cómo se divide el pueblo cuando cada una quiere 3, y luego prueba con 2 o 4.</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>mudanzas</translation>
    </message>
    <message>
        <source>alike wanted</source>
        <translation>iguales deseados</translation>
    </message>
    <message>
        <source>moving now</source>
        <translation>mudándose ahora</translation>
    </message>
    <message>
        <source>Families that move in each step</source>
        <translation>Familias que se mudan en cada paso</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>A car moves when the cell ahead is free. Which jams clear up, and which way do the others travel? What if drivers brake for no reason?</source>
        <translation>Un coche avanza si la casilla de delante está libre. ¿Qué atascos se deshacen y hacia dónde van los otros? ¿Y si los conductores frenan sin motivo?</translation>
    </message>
    <message>
        <source>braking %</source>
        <translation>frenazos %</translation>
    </message>
    <message>
        <source>cells driven</source>
        <translation>casillas recorridas</translation>
    </message>
    <message>
        <source>moving %</source>
        <translation>en marcha %</translation>
    </message>
    <message>
        <source>Cars that are moving</source>
        <translation>Coches en marcha</translation>
    </message>
    <message>
        <source>eaten</source>
        <translation>comidas</translation>
    </message>
    <message>
        <source>grass growth %</source>
        <translation>crecer hierba %</translation>
    </message>
    <message>
        <source>new wolf</source>
        <translation>nuevo lobo</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>cámara</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Ojos</translation>
    </message>
    <message>
        <source>Bouncing Ball</source>
        <translation>Pelota que rebota</translation>
    </message>
    <message>
        <source>Five acts, each tied to the one before. Open Film, Timeline, and make one act longer.</source>
        <translation>Cinco actos, cada uno atado al anterior. Abre Cine, Línea de tiempo, y alarga un acto.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>rolls on the table</source>
        <translation>rueda por la mesa</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>cae</translation>
    </message>
    <message>
        <source>bounces</source>
        <translation>rebota</translation>
    </message>
    <message>
        <source>bounces again</source>
        <translation>rebota otra vez</translation>
    </message>
    <message>
        <source>rolls to a stop</source>
        <translation>rueda hasta parar</translation>
    </message>
    <message>
        <source>spins</source>
        <translation>gira</translation>
    </message>
    <message>
        <source>Falling Stone</source>
        <translation>Piedra que cae</translation>
    </message>
    <message>
        <source>The Stone waits for a signal, and the Person gives it. Change gravity, or choose Film, Animate to see the Stone’s law.</source>
        <translation>La Piedra espera una señal, y la Persona la da. Cambia la gravedad, o elige Cine, Animar para ver la ley de la Piedra.</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravedad</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Salpicadura</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Acantilado</translation>
    </message>
    <message>
        <source>Look out below!</source>
        <translation>¡Cuidado abajo!</translation>
    </message>
    <message>
        <source>The Lost Star</source>
        <translation>La estrella perdida</translation>
    </message>
    <message>
        <source>A story of three scenes and two cameras. Press Play, then open Film, Storyboard, and give it another ending.</source>
        <translation>Una historia de tres escenas y dos cámaras. Pulsa Jugar, luego abre Cine, Guion, e inventa otro final.</translation>
    </message>
    <message>
        <source>Wide Camera</source>
        <translation>Cámara general</translation>
    </message>
    <message>
        <source>Close Camera</source>
        <translation>Cámara cercana</translation>
    </message>
    <message>
        <source>rises</source>
        <translation>sube</translation>
    </message>
    <message>
        <source>walks</source>
        <translation>camina</translation>
    </message>
    <message>
        <source>dissolve</source>
        <translation>fundido</translation>
    </message>
    <message>
        <source>The fall</source>
        <translation>La caída</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
    <message>
        <source>Home again</source>
        <translation>De vuelta a casa</translation>
    </message>
    <message>
        <source>Help, I am slipping!</source>
        <translation>¡Socorro, me resbalo!</translation>
    </message>
    <message>
        <source>I want to go home.</source>
        <translation>Quiero ir a casa.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Are you lost?</source>
        <translation>¿Te has perdido?</translation>
    </message>
    <message>
        <source>Take my rocket!</source>
        <translation>¡Toma mi cohete!</translation>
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
        <source>One Sphere</source>
        <translation>Una Esfera</translation>
    </message>
    <message>
        <source>Button 2 sends the sphere outside, and button 1 brings it back. Choose Run, Petri Net to watch the token.</source>
        <translation>El botón 2 manda la esfera afuera, y el botón 1 la trae de vuelta. Elige Partida, Red de Petri para ver la ficha.</translation>
    </message>
    <message>
        <source>button 1</source>
        <translation>botón 1</translation>
    </message>
    <message>
        <source>button 2</source>
        <translation>botón 2</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>radio</translation>
    </message>
    <message>
        <source>goes round</source>
        <translation>da vueltas</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>dentro</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>red sphere</source>
        <translation>esfera roja</translation>
    </message>
    <message>
        <source>blue sphere</source>
        <translation>esfera azul</translation>
    </message>
    <message>
        <source>two paths</source>
        <translation>dos caminos</translation>
    </message>
    <message>
        <source>four paths</source>
        <translation>cuatro caminos</translation>
    </message>
    <message>
        <source>Two Spheres</source>
        <translation>Dos Esferas</translation>
    </message>
    <message>
        <source>Keys 2 and 3 send a sphere outside; 1 and 4 bring it back. Can both be outside, and crash? Choose Run, Petri Net.</source>
        <translation>Las teclas 2 y 3 mandan una esfera afuera; 1 y 4 la traen de vuelta. ¿Pueden estar las dos fuera y chocar? Elige Partida, Red de Petri.</translation>
    </message>
    <message>
        <source>Sphere A</source>
        <translation>Esfera A</translation>
    </message>
    <message>
        <source>Sphere B</source>
        <translation>Esfera B</translation>
    </message>
    <message>
        <source>Traffic Lights</source>
        <translation>Semáforos</translation>
    </message>
    <message>
        <source>A net gives each road its turn. Can both ever be green? Choose Run, Petri Net, and ask before you play.</source>
        <translation>Una red da el turno a cada vía. ¿Pueden estar las dos en verde? Elige Partida, Red de Petri y pregunta antes de jugar.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Semáforo</translation>
    </message>
    <message>
        <source>Street Light</source>
        <translation>Semáforo de la Calle</translation>
    </message>
    <message>
        <source>Avenue Light</source>
        <translation>Semáforo de la Avenida</translation>
    </message>
    <message>
        <source>street green</source>
        <translation>calle verde</translation>
    </message>
    <message>
        <source>street amber</source>
        <translation>calle ámbar</translation>
    </message>
    <message>
        <source>street red</source>
        <translation>calle roja</translation>
    </message>
    <message>
        <source>avenue green</source>
        <translation>avenida verde</translation>
    </message>
    <message>
        <source>avenue amber</source>
        <translation>avenida ámbar</translation>
    </message>
    <message>
        <source>avenue red</source>
        <translation>avenida roja</translation>
    </message>
    <message>
        <source>avenue’s turn</source>
        <translation>turno de la avenida</translation>
    </message>
    <message>
        <source>street’s turn</source>
        <translation>turno de la calle</translation>
    </message>
    <message>
        <source>street slows</source>
        <translation>calle frena</translation>
    </message>
    <message>
        <source>street stops</source>
        <translation>calle para</translation>
    </message>
    <message>
        <source>street goes</source>
        <translation>calle avanza</translation>
    </message>
    <message>
        <source>avenue slows</source>
        <translation>avenida frena</translation>
    </message>
    <message>
        <source>avenue stops</source>
        <translation>avenida para</translation>
    </message>
    <message>
        <source>avenue goes</source>
        <translation>avenida avanza</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>red light</source>
        <translation>luz roja</translation>
    </message>
    <message>
        <source>amber light</source>
        <translation>luz ámbar</translation>
    </message>
    <message>
        <source>green light</source>
        <translation>luz verde</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>cruce</translation>
    </message>
    <message>
        <source>Ants</source>
        <translation>Hormigas</translation>
    </message>
    <message>
        <source>An ant that finds food marks its way home, and the others follow the mark. How much more do they gather with trails than without? What if the trails fade very fast?</source>
        <translation>Una hormiga que encuentra comida marca su camino a casa, y las demás siguen la marca. ¿Cuánto más recogen con rastros que sin ellos? ¿Y si los rastros se borran muy rápido?</translation>
    </message>
    <message>
        <source>trails</source>
        <translation>rastros</translation>
    </message>
    <message>
        <source>gathered</source>
        <translation>recogido</translation>
    </message>
    <message>
        <source>spreading %</source>
        <translation>difusión %</translation>
    </message>
    <message>
        <source>fading %</source>
        <translation>evaporación %</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>rastro</translation>
    </message>
    <message>
        <source>food</source>
        <translation>comida</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Hormiguero</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Caminar</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Deambular</translation>
    </message>
    <message>
        <source>Searcher</source>
        <translation>Buscadora</translation>
    </message>
    <message>
        <source>Look for food</source>
        <translation>Buscar comida</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Cargadora</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Llevarla a casa</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Rompeladrillos</translation>
    </message>
    <message>
        <source>Move the paddle with the pointer, and click to serve. Aim with the ends of the paddle, catch the stars and break every brick. Try a faster ball.</source>
        <translation>Mueve la paleta con el puntero y haz clic para sacar. Apunta con los extremos de la paleta, atrapa las estrellas y rompe todos los ladrillos. Prueba con una pelota más rápida.</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>volando</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Follow the pointer</source>
        <translation>Seguir al puntero</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Change the speed to make the game easier or harder.</source>
        <translation>Cambia la velocidad para que el juego sea más fácil o más difícil.</translation>
    </message>
    <message>
        <source>Bounce off the walls</source>
        <translation>Rebotar en las paredes</translation>
    </message>
    <message>
        <source>Bounce off the paddle</source>
        <translation>Rebotar en la paleta</translation>
    </message>
    <message>
        <source>Where the ball hits the paddle sets its angle, so you can aim.</source>
        <translation>El ángulo depende de dónde da la pelota en la paleta, así que puedes apuntar.</translation>
    </message>
    <message>
        <source>Hit a brick</source>
        <translation>Golpear un ladrillo</translation>
    </message>
    <message>
        <source>One card serves for every kind of brick. Each kind knows how it breaks.</source>
        <translation>Una tarjeta sirve para todos los tipos de ladrillo. Cada tipo sabe cómo se rompe.</translation>
    </message>
    <message>
        <source>Missed!</source>
        <translation>¡Fallaste!</translation>
    </message>
    <message>
        <source>When the ball hits me</source>
        <translation>Cuando me da la pelota</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Romperse</translation>
    </message>
    <message>
        <source>Steel brick</source>
        <translation>Ladrillo de acero</translation>
    </message>
    <message>
        <source>Only crack</source>
        <translation>Solo agrietarse</translation>
    </message>
    <message>
        <source>A cracked brick breaks like any other, so steel takes two hits.</source>
        <translation>Un ladrillo agrietado se rompe como cualquier otro, así que el acero necesita dos golpes.</translation>
    </message>
    <message>
        <source>Cracked brick</source>
        <translation>Ladrillo agrietado</translation>
    </message>
    <message>
        <source>Star brick</source>
        <translation>Ladrillo estrella</translation>
    </message>
    <message>
        <source>Drop a star</source>
        <translation>Soltar una estrella</translation>
    </message>
    <message>
        <source>It also breaks, like every brick.</source>
        <translation>También se rompe, como todos los ladrillos.</translation>
    </message>
    <message>
        <source>Get caught</source>
        <translation>Dejarse atrapar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Click to serve</source>
        <translation>Clic para sacar</translation>
    </message>
    <message>
        <source>Show while the ball waits</source>
        <translation>Verse mientras la pelota espera</translation>
    </message>
    <message>
        <source>No bricks left</source>
        <translation>No quedan ladrillos</translation>
    </message>
    <message>
        <source>You broke every brick! Score: {score}</source>
        <translation>¡Rompiste todos los ladrillos! Puntos: {score}</translation>
    </message>
    <message>
        <source>No lives left</source>
        <translation>No quedan vidas</translation>
    </message>
    <message>
        <source>Out of balls. Score: {score}</source>
        <translation>No quedan pelotas. Puntos: {score}</translation>
    </message>
    <message>
        <source>Cave Run</source>
        <translation>Carrera en la cueva</translation>
    </message>
    <message>
        <source>Left and Right run, and Space or Up jumps. Jump on slimes, go through the door and find the crystal. Try building more of the cave.</source>
        <translation>Corre con Izquierda y Derecha, y salta con Espacio o Arriba. Pisa los slimes, cruza la puerta y encuentra el cristal. Prueba a construir más cueva.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>The card is mirrored, so it works for Left too.</source>
        <translation>La tarjeta se refleja, así que también sirve para Izquierda.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Gravity is a setting of the Hero, so coming down needs no card.</source>
        <translation>La gravedad es un ajuste del Héroe, así que para bajar no hace falta una tarjeta.</translation>
    </message>
    <message>
        <source>Squash a slime</source>
        <translation>Aplastar un slime</translation>
    </message>
    <message>
        <source>It only works from the air.</source>
        <translation>Solo funciona desde el aire.</translation>
    </message>
    <message>
        <source>Get hurt</source>
        <translation>Hacerse daño</translation>
    </message>
    <message>
        <source>The card rests while it waits, which gives you time to get away.</source>
        <translation>La tarjeta descansa mientras espera, y eso te da tiempo para escapar.</translation>
    </message>
    <message>
        <source>Run out of health</source>
        <translation>Quedarse sin salud</translation>
    </message>
    <message>
        <source>Ouch! Try again. Coins: {coins}</source>
        <translation>¡Ay! Prueba otra vez. Monedas: {coins}</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Turn round at a wall</source>
        <translation>Dar la vuelta ante una pared</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Fly up and down</source>
        <translation>Volar arriba y abajo</translation>
    </message>
    <message>
        <source>Get collected</source>
        <translation>Dejarse recoger</translation>
    </message>
    <message>
        <source>Heal the hero</source>
        <translation>Curar al héroe</translation>
    </message>
    <message>
        <source>Lead into the cave</source>
        <translation>Llevar a la cueva</translation>
    </message>
    <message>
        <source>The hero takes her health along.</source>
        <translation>El héroe se lleva su salud consigo.</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <source>You found the crystal! Coins: {coins}</source>
        <translation>¡Encontraste el cristal! Monedas: {coins}</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Colinas</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Cueva</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Luciérnagas</translation>
    </message>
    <message>
        <source>Each firefly flashes by its own clock, and sets the clock back when it sees a flash. Nobody leads. Do they ever flash together? How far must they see?</source>
        <translation>Cada luciérnaga destella según su propio reloj, y lo atrasa cuando ve un destello. Nadie manda. ¿Llegan a destellar juntas? ¿Hasta dónde tienen que ver?</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>vista</translation>
    </message>
    <message>
        <source>steps between flashes</source>
        <translation>pasos entre destellos</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Luciérnaga</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Volar</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Apagada</translation>
    </message>
    <message>
        <source>Wait for my turn</source>
        <translation>Esperar mi turno</translation>
    </message>
    <message>
        <source>Flashing</source>
        <translation>Encendida</translation>
    </message>
    <message>
        <source>Go dark</source>
        <translation>Apagarse</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>All particles start at the same speed, and they bump without losing energy. Do they keep the same speed? Watch the histogram, and compare the mean speed with the energy.</source>
        <translation>Todas las partículas empiezan a la misma velocidad, y chocan sin perder energía. ¿Mantienen la misma velocidad? Mira el histograma y compara la velocidad media con la energía.</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>partículas</translation>
    </message>
    <message>
        <source>starting speed</source>
        <translation>velocidad inicial</translation>
    </message>
    <message>
        <source>meanSpeed</source>
        <translation>velocidad media</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Partícula</translation>
    </message>
    <message>
        <source>How fast do we meet?</source>
        <translation>¿A qué velocidad chocamos?</translation>
    </message>
    <message>
        <source>Swap our speeds along the line between us</source>
        <translation>Intercambiar velocidades en la línea que nos une</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Each cell shares its heat with its neighbours. The hottest cell cools, but does the total change? Drag the thermometer: where does it first get warmer, and then cooler?</source>
        <translation>Cada casilla comparte su calor con sus vecinas. La más caliente se enfría, pero ¿cambia el total? Arrastra el termómetro: ¿dónde se calienta primero y luego se enfría?</translation>
    </message>
    <message>
        <source>cooling %</source>
        <translation>enfriamiento %</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>calor</translation>
    </message>
    <message>
        <source>hottest</source>
        <translation>la más caliente</translation>
    </message>
    <message>
        <source>at the thermometer</source>
        <translation>en el termómetro</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Termómetro</translation>
    </message>
    <message>
        <source>Read the heat here</source>
        <translation>Leer el calor de aquí</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>¡Ay!</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Each spin likes to point the way its four neighbours do, but heat shakes it. Raise the temperature slowly: where does the magnet stop being a magnet?</source>
        <translation>Cada espín tiende a apuntar como sus cuatro vecinos, pero el calor lo sacude. Sube la temperatura despacio: ¿cuándo deja el imán de ser un imán?</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>temperatura</translation>
    </message>
    <message>
        <source>magnetisation</source>
        <translation>magnetización</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Espín</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltearse</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Hierro</translation>
    </message>
    <message>
        <source>zoom</source>
        <translation>zoom</translation>
    </message>
    <message>
        <source>Natural selection</source>
        <translation>Selección natural</translation>
    </message>
    <message>
        <source>Birds eat the moth that stands out most, and young moths are a little lighter or darker than their parent. All start grey. What do they look like later, on each side? And with no mutation?</source>
        <translation>Los pájaros se comen la polilla que más destaca, y las crías son algo más claras u oscuras que su madre. Todas empiezan grises. ¿Cómo son después, en cada lado? ¿Y sin mutación?</translation>
    </message>
    <message>
        <source>mutation</source>
        <translation>mutación</translation>
    </message>
    <message>
        <source>hunger %</source>
        <translation>hambre %</translation>
    </message>
    <message>
        <source>bark</source>
        <translation>corteza</translation>
    </message>
    <message>
        <source>mean contrast</source>
        <translation>contraste medio</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Polilla</translation>
    </message>
    <message>
        <source>Flutter</source>
        <translation>Revolotear</translation>
    </message>
    <message>
        <source>Stand out</source>
        <translation>Destacar</translation>
    </message>
    <message>
        <source>Lay an egg where there is room</source>
        <translation>Poner un huevo donde haya sitio</translation>
    </message>
    <message>
        <source>Eat the one that stands out</source>
        <translation>Comerse la que destaca</translation>
    </message>
    <message>
        <source>Two trees</source>
        <translation>Dos árboles</translation>
    </message>
    <message>
        <source>Growing network</source>
        <translation>Red que crece</translation>
    </message>
    <message>
        <source>Each newcomer picks a link at random and joins one of its two ends, so whoever has many links gets more. What share of the nodes is left with just one link?</source>
        <translation>Cada nodo nuevo elige un enlace al azar y se une a uno de sus dos extremos, así que quien tiene muchos enlaces consigue más. ¿Qué parte de los nodos se queda con un solo enlace?</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>hojas</translation>
    </message>
    <message>
        <source>most links</source>
        <translation>máximo de enlaces</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Keep my distance</source>
        <translation>Guardar la distancia</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Añadir un nodo</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Grr!</source>
        <translation>¡Grr!</translation>
    </message>
    <message>
        <source>Get every coin first!</source>
        <translation>¡Primero junta todas las monedas!</translation>
    </message>
    <message>
        <source>Pong</source>
        <translation>Pong</translation>
    </message>
    <message>
        <source>A game for two. Green moves with W and S, and Blue with Up and Down. Space serves, and the first to five points wins. Try making the ball speed up more.</source>
        <translation>Un juego para dos. Verde se mueve con W y S, y Azul con Arriba y Abajo. Espacio saca, y gana quien llegue primero a cinco puntos. Haz que la pelota acelere más.</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>Green paddle</source>
        <translation>Paleta verde</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Blue paddle</source>
        <translation>Paleta azul</translation>
    </message>
    <message>
        <source>Bounce off a paddle</source>
        <translation>Rebotar en una paleta</translation>
    </message>
    <message>
        <source>Where the ball hits sets its angle. Each hit makes it a little faster.</source>
        <translation>El ángulo depende de dónde da la pelota. Cada golpe la hace un poco más rápida.</translation>
    </message>
    <message>
        <source>A point for Green</source>
        <translation>Un punto para Verde</translation>
    </message>
    <message>
        <source>The next serve goes to the player who missed.</source>
        <translation>El siguiente saque va hacia el jugador que falló.</translation>
    </message>
    <message>
        <source>A point for Blue</source>
        <translation>Un punto para Azul</translation>
    </message>
    <message>
        <source>Green score</source>
        <translation>Marcador verde</translation>
    </message>
    <message>
        <source>Blue score</source>
        <translation>Marcador azul</translation>
    </message>
    <message>
        <source>Space serves</source>
        <translation>Espacio saca</translation>
    </message>
    <message>
        <source>Green keys</source>
        <translation>Teclas de Verde</translation>
    </message>
    <message>
        <source>W and S</source>
        <translation>W y S</translation>
    </message>
    <message>
        <source>Blue keys</source>
        <translation>Teclas de Azul</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Arriba y Abajo</translation>
    </message>
    <message>
        <source>Green gets five</source>
        <translation>Verde llega a cinco</translation>
    </message>
    <message>
        <source>Green wins, {green} to {blue}!</source>
        <translation>¡Gana Verde, {green} a {blue}!</translation>
    </message>
    <message>
        <source>Blue gets five</source>
        <translation>Azul llega a cinco</translation>
    </message>
    <message>
        <source>Blue wins, {blue} to {green}!</source>
        <translation>¡Gana Azul, {blue} a {green}!</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Cancha</translation>
    </message>
    <message>
        <source>Quiz Trip</source>
        <translation>Viaje de preguntas</translation>
    </message>
    <message>
        <source>Tell the robot your name, then type a number to answer each question. Three right answers out of four win. Try changing a question and its answer.</source>
        <translation>Dile tu nombre al robot y luego escribe un número para responder cada pregunta. Ganas con tres aciertos de cuatro. Prueba a cambiar una pregunta y su respuesta.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>respuesta</translation>
    </message>
    <message>
        <source>Ask the name</source>
        <translation>Preguntar el nombre</translation>
    </message>
    <message>
        <source>Hello! Welcome to my quiz.</source>
        <translation>¡Hola! Este es mi juego de preguntas.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Greet the player</source>
        <translation>Saludar al jugador</translation>
    </message>
    <message>
        <source>A name in curly brackets shows that value.</source>
        <translation>Un nombre entre llaves muestra ese valor.</translation>
    </message>
    <message>
        <source>Nice to meet you, {name}! Off we go.</source>
        <translation>¡Mucho gusto, {name}! Allá vamos.</translation>
    </message>
    <message>
        <source>Tell the score</source>
        <translation>Decir los puntos</translation>
    </message>
    <message>
        <source>{name}, you got {score} out of 4.</source>
        <translation>{name}, acertaste {score} de 4.</translation>
    </message>
    <message>
        <source>Win with three or more</source>
        <translation>Ganar con tres o más</translation>
    </message>
    <message>
        <source>Well done, {name}! You got {score} out of 4.</source>
        <translation>¡Muy bien, {name}! Acertaste {score} de 4.</translation>
    </message>
    <message>
        <source>Good try, {name}! You got {score} out of 4.</source>
        <translation>¡Buen intento, {name}! Acertaste {score} de 4.</translation>
    </message>
    <message>
        <source>Asker</source>
        <translation>Preguntón</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>Una respuesta correcta</translation>
    </message>
    <message>
        <source>Everybody who asks a question shares this card.</source>
        <translation>Todos los que hacen una pregunta comparten esta tarjeta.</translation>
    </message>
    <message>
        <source>That’s right, {name}!</source>
        <translation>¡Correcto, {name}!</translation>
    </message>
    <message>
        <source>Ask my question</source>
        <translation>Hacer mi pregunta</translation>
    </message>
    <message>
        <source>Look at me closely!</source>
        <translation>¡Mírame bien!</translation>
    </message>
    <message>
        <source>How many legs does an ant have?</source>
        <translation>¿Cuántas patas tiene una hormiga?</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>Revisar la respuesta</translation>
    </message>
    <message>
        <source>No, I have 6 legs, like every insect.</source>
        <translation>No, tengo 6 patas, como todos los insectos.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Big fish</source>
        <translation>Pez grande</translation>
    </message>
    <message>
        <source>Count my little friends!</source>
        <translation>¡Cuenta a mis amiguitos!</translation>
    </message>
    <message>
        <source>How many little fish are there?</source>
        <translation>¿Cuántos pececitos hay?</translation>
    </message>
    <message>
        <source>No, there are 7 little fish.</source>
        <translation>No, hay 7 pececitos.</translation>
    </message>
    <message>
        <source>These are my three lambs.</source>
        <translation>Estos son mis tres corderos.</translation>
    </message>
    <message>
        <source>How many legs do three lambs have?</source>
        <translation>¿Cuántas patas tienen tres corderos?</translation>
    </message>
    <message>
        <source>No, 3 times 4 legs makes 12.</source>
        <translation>No, 3 por 4 patas son 12.</translation>
    </message>
    <message>
        <source>I have visited every planet!</source>
        <translation>¡He visitado todos los planetas!</translation>
    </message>
    <message>
        <source>How many planets go round the Sun?</source>
        <translation>¿Cuántos planetas giran alrededor del Sol?</translation>
    </message>
    <message>
        <source>No, there are 8 planets.</source>
        <translation>No, hay 8 planetas.</translation>
    </message>
    <message>
        <source>Little fish</source>
        <translation>Pececito</translation>
    </message>
    <message>
        <source>Swim to and fro</source>
        <translation>Nadar de un lado a otro</translation>
    </message>
    <message>
        <source>Lamb</source>
        <translation>Cordero</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Granja</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Alien Rain</source>
        <translation>Lluvia de aliens</translation>
    </message>
    <message>
        <source>Click Start. Left and Right move, and Space fires. Stop the aliens from landing until the time runs out. Try making them come more often.</source>
        <translation>Haz clic en Empezar. Izquierda y Derecha mueven, y Espacio dispara. No dejes aterrizar a los aliens hasta que se acabe el tiempo. Haz que vengan más a menudo.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Pilotar</translation>
    </message>
    <message>
        <source>The card rests while it waits. A shorter wait fires faster.</source>
        <translation>La tarjeta descansa mientras espera. Con una espera más corta, dispara más rápido.</translation>
    </message>
    <message>
        <source>Hit an alien</source>
        <translation>Dar a un alien</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Aterrizar</translation>
    </message>
    <message>
        <source>Quick alien</source>
        <translation>Alien rápido</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Grow and fade</source>
        <translation>Crecer y desvanecerse</translation>
    </message>
    <message>
        <source>Dancer</source>
        <translation>Bailarín</translation>
    </message>
    <message>
        <source>Go to and fro</source>
        <translation>Ir de un lado a otro</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Left and Right move. Space fires.</source>
        <translation>Izquierda y Derecha mueven. Espacio dispara.</translation>
    </message>
    <message>
        <source>Score sign</source>
        <translation>Cartel de puntos</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Puntos: {score}</translation>
    </message>
    <message>
        <source>Lives sign</source>
        <translation>Cartel de vidas</translation>
    </message>
    <message>
        <source>Lives: {lives}</source>
        <translation>Vidas: {lives}</translation>
    </message>
    <message>
        <source>Time sign</source>
        <translation>Cartel de tiempo</translation>
    </message>
    <message>
        <source>Time: {time}</source>
        <translation>Tiempo: {time}</translation>
    </message>
    <message>
        <source>Bad news</source>
        <translation>Mala noticia</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Good news</source>
        <translation>Buena noticia</translation>
    </message>
    <message>
        <source>You saved the planet!</source>
        <translation>¡Salvaste el planeta!</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Marcador final</translation>
    </message>
    <message>
        <source>Your score: {score}</source>
        <translation>Tus puntos: {score}</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>Botón Empezar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar el juego</translation>
    </message>
    <message>
        <source>Again button</source>
        <translation>Botón Otra vez</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Finish button</source>
        <translation>Botón Terminar</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Finish as the winner</source>
        <translation>Terminar ganando</translation>
    </message>
    <message>
        <source>You saved the planet with {score} points!</source>
        <translation>¡Salvaste el planeta con {score} puntos!</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prepararse</translation>
    </message>
    <message>
        <source>Values last from scene to scene, so each new game sets them back.</source>
        <translation>Los valores duran de una escena a otra, así que cada juego nuevo los reinicia.</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>Send an alien</source>
        <translation>Enviar un alien</translation>
    </message>
    <message>
        <source>Send quick ones near the end</source>
        <translation>Enviar a los rápidos cerca del final</translation>
    </message>
    <message>
        <source>Lose or win</source>
        <translation>Perder o ganar</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>¡A ordenar!</translation>
    </message>
    <message>
        <source>What a mess! Drag the food to the basket, the toys to the toy box and the rubbish to the bin. Try adding something of your own to tidy away.</source>
        <translation>¡Qué desorden! Arrastra la comida a la cesta, los juguetes a su caja y la basura a la papelera. Prueba a añadir algo tuyo para ordenar.</translation>
    </message>
    <message>
        <source>tidied</source>
        <translation>ordenados</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>errores</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Recipiente</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>Cesta</translation>
    </message>
    <message>
        <source>Toy box</source>
        <translation>Caja de juguetes</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Papelera</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Cosa</translation>
    </message>
    <message>
        <source>Grow under the pointer</source>
        <translation>Crecer bajo el puntero</translation>
    </message>
    <message>
        <source>The right place</source>
        <translation>El lugar correcto</translation>
    </message>
    <message>
        <source>The wrong place</source>
        <translation>El lugar equivocado</translation>
    </message>
    <message>
        <source>Dropping it on the floor is no mistake, but it still goes back.</source>
        <translation>Soltarla en el suelo no es un error, pero igual vuelve a su sitio.</translation>
    </message>
    <message>
        <source>Not in here!</source>
        <translation>¡Aquí no!</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Food goes in the basket</source>
        <translation>La comida va en la cesta</translation>
    </message>
    <message>
        <source>Yum!</source>
        <translation>¡Ñam!</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Juguete</translation>
    </message>
    <message>
        <source>Toys go in the toy box</source>
        <translation>Los juguetes van en su caja</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>¡Hurra!</translation>
    </message>
    <message>
        <source>Rubbish</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Rubbish goes in the bin</source>
        <translation>La basura va en la papelera</translation>
    </message>
    <message>
        <source>Stroll to and fro</source>
        <translation>Pasear de un lado a otro</translation>
    </message>
    <message>
        <source>Purr</source>
        <translation>Ronronear</translation>
    </message>
    <message>
        <source>Purr!</source>
        <translation>¡Rrrr!</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>Tidied: {tidied}</source>
        <translation>Ordenados: {tidied}</translation>
    </message>
    <message>
        <source>Food sign</source>
        <translation>Cartel de comida</translation>
    </message>
    <message>
        <source>Toys sign</source>
        <translation>Cartel de juguetes</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>Juguetes</translation>
    </message>
    <message>
        <source>Rubbish sign</source>
        <translation>Cartel de basura</translation>
    </message>
    <message>
        <source>All tidy</source>
        <translation>Todo ordenado</translation>
    </message>
    <message>
        <source>All tidy! Mistakes: {mistakes}</source>
        <translation>¡Todo ordenado! Errores: {mistakes}</translation>
    </message>
    <message>
        <source>Traffic jam</source>
        <translation>Atasco</translation>
    </message>
    <message>
        <source>Drivers speed up on a free road, and brake behind a slower car. Nobody crashes, so where do the jams come from, and which way do they move? How many cars does it take?</source>
        <translation>Los conductores aceleran con la vía libre y frenan detrás de un auto más lento. Nadie choca: ¿de dónde salen los atascos y hacia dónde se mueven? ¿Cuántos autos hacen falta?</translation>
    </message>
    <message>
        <source>cars</source>
        <translation>autos</translation>
    </message>
    <message>
        <source>speeding up</source>
        <translation>aceleración</translation>
    </message>
    <message>
        <source>braking</source>
        <translation>frenado</translation>
    </message>
    <message>
        <source>speed limit</source>
        <translation>límite de velocidad</translation>
    </message>
    <message>
        <source>mean speed</source>
        <translation>velocidad media</translation>
    </message>
    <message>
        <source>slowest</source>
        <translation>el más lento</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Conducir</translation>
    </message>
    <message>
        <source>Ring road</source>
        <translation>Circunvalación</translation>
    </message>
    <message>
        <source>Turtle drawing</source>
        <translation>Dibujo de tortuga</translation>
    </message>
    <message>
        <source>The turtle walks, turns, and walks a little farther each time. Which turn draws a square spiral, a triangle, a star? What does one degree more do?</source>
        <translation>La tortuga camina, gira y camina un poco más cada vez. ¿Qué giro dibuja una espiral cuadrada, un triángulo, una estrella? ¿Qué pasa con un grado más?</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>giro</translation>
    </message>
    <message>
        <source>growth</source>
        <translation>crecimiento</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Draw a side</source>
        <translation>Dibujar un lado</translation>
    </message>
    <message>
        <source>alien-2</source>
        <translation>alien 2</translation>
    </message>
    <message>
        <source>ant-carrying</source>
        <translation>hormiga cargada</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>globo</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plátano</translation>
    </message>
    <message>
        <source>basket</source>
        <translation>cesta</translation>
    </message>
    <message>
        <source>bin</source>
        <translation>papelera</translation>
    </message>
    <message>
        <source>bird-2</source>
        <translation>pájaro 2</translation>
    </message>
    <message>
        <source>block-blue</source>
        <translation>bloque azul</translation>
    </message>
    <message>
        <source>block-green</source>
        <translation>bloque verde</translation>
    </message>
    <message>
        <source>block-orange</source>
        <translation>bloque naranja</translation>
    </message>
    <message>
        <source>block-purple</source>
        <translation>bloque morado</translation>
    </message>
    <message>
        <source>block-red</source>
        <translation>bloque rojo</translation>
    </message>
    <message>
        <source>block-yellow</source>
        <translation>bloque amarillo</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>zanahoria</translation>
    </message>
    <message>
        <source>cat-2</source>
        <translation>gato 2</translation>
    </message>
    <message>
        <source>explosion</source>
        <translation>explosión</translation>
    </message>
    <message>
        <source>firefly-lit</source>
        <translation>luciérnaga encendida</translation>
    </message>
    <message>
        <source>firefly</source>
        <translation>luciérnaga</translation>
    </message>
    <message>
        <source>fish-2</source>
        <translation>pez 2</translation>
    </message>
    <message>
        <source>hero-2</source>
        <translation>héroe 2</translation>
    </message>
    <message>
        <source>moth</source>
        <translation>polilla</translation>
    </message>
    <message>
        <source>nest</source>
        <translation>nido</translation>
    </message>
    <message>
        <source>paddle-tall</source>
        <translation>paleta vertical</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>paleta</translation>
    </message>
    <message>
        <source>particle-orange</source>
        <translation>partícula naranja</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>partícula</translation>
    </message>
    <message>
        <source>racket</source>
        <translation>raqueta</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadrado</translation>
    </message>
    <message>
        <source>thermometer</source>
        <translation>termómetro</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortuga</translation>
    </message>
    <message>
        <source>Pacman scent</source>
        <translation>olor de Pacman</translation>
    </message>
    <message>
        <source>side</source>
        <translation>lado</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>The Clumsy Turtle</source>
        <translation>La tortuga torpe</translation>
    </message>
    <message>
        <source>Put it right without touching a card.</source>
        <translation>Arréglalo sin tocar una tarjeta.</translation>
    </message>
    <message>
        <source>The Turtle walks through everything. It should turn right instead, until it finds the Flag.&#10;1. Press Play. After a crash, press “No, like this”.&#10;2. Drag the Turtle’s round handle, so that it turns to its right. Press “Use this”.&#10;3. Press Play again, and correct the next crash too.</source>
        <translation>La Tortuga lo atraviesa todo. Debería girar a la derecha, hasta encontrar la Bandera.
1. Pulsa Jugar. Tras un choque, pulsa «No, así».
2. Arrastra el tirador redondo de la Tortuga, para que gire a su derecha. Pulsa «Usar esta».
3. Pulsa Jugar otra vez, y corrige también el siguiente choque.</translation>
    </message>
</context>
</TS>
