<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Content</name>
    <message>
        <source>Crowd</source>
        <translation>Multidão</translation>
    </message>
    <message>
        <source>Walkers turn right at a wall or at each other, and when two want the same cell, one waits. Paint more walkers and watch the doorways.</source>
        <translation>Cada Pedestre vira à direita ao topar com uma parede ou com outro. Se dois querem a mesma casa, um espera. Pinte mais pedestres e observe as portas.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Pedestre</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Praça</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Epidemia</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Saudável</translation>
    </message>
    <message>
        <source>Sick</source>
        <translation>Doente</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Imune</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Parque</translation>
    </message>
    <message>
        <source>Flocking</source>
        <translation>Revoada</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pássaro</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Céu</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>Fogo na floresta</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árvore</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fogo</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Cinzas</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Água</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Floresta</translation>
    </message>
    <message>
        <source>Frogger</source>
        <translation>Frogger</translation>
    </message>
    <message>
        <source>Hop with the arrow keys. Dodge the traffic, ride the logs and put a frog on every lily. Try faster cars, or shorter logs.</source>
        <translation>Pule com as setas. Desvie do trânsito, suba nos troncos e ponha um sapo em cada folha. Tente carros mais rápidos ou troncos mais curtos.</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Grama</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Areia</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Estrada</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Arbusto</translation>
    </message>
    <message>
        <source>Lily</source>
        <translation>Folha</translation>
    </message>
    <message>
        <source>SafeFrog</source>
        <translation>Sapo salvo</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Tronco</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Veículo</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Caminhão</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>River road</source>
        <translation>Estrada do rio</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Invasores</translation>
    </message>
    <message>
        <source>Left and Right move, Space fires. Hide under the shields and stop every invader before they land. Try making them drop more bombs.</source>
        <translation>Esquerda e Direita movem, Espaço atira. Use os escudos e pare todos os invasores antes que pousem. Tente fazê-los soltar mais bombas.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Chão</translation>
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
        <translation>Míssil</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>Céu noturno</translation>
    </message>
    <message>
        <source>Langton's ant</source>
        <translation>Formiga de Langton</translation>
    </message>
    <message>
        <source>The ant turns right on white and left on black, and flips the cell. Speed it up and wait: out of the mess it builds a road.</source>
        <translation>A formiga vira à direita no branco e à esquerda no preto, e troca a cor da casa. Acelere e espere: da bagunça ela faz uma estrada.</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Preto</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Formiga</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Jogo da Vida</translation>
    </message>
    <message>
        <source>A cell lives on with 2 or 3 neighbours, and a new one is born beside exactly 3. Paint a few cells and see what they grow into.</source>
        <translation>Uma célula continua viva com 2 ou 3 vizinhas, e uma nova nasce ao lado de exatamente 3. Pinte algumas células e veja no que dá.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Célula</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Coração</translation>
    </message>
    <message>
        <source>Simple Pacman</source>
        <translation>Pacman simples</translation>
    </message>
    <message>
        <source>Press Play, then steer with the arrow keys. Eat every vitamin and keep away from the ghosts.</source>
        <translation>Aperte Jogar e guie com as setas. Coma todas as vitaminas e fuja dos fantasmas.</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Tijolo</translation>
    </message>
    <message>
        <source>Vitamin</source>
        <translation>Vitamina</translation>
    </message>
    <message>
        <source>Moveable</source>
        <translation>Móvel</translation>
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
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Steer with the arrow keys and eat every vitamin. After a pill you can eat ghosts! Try making them stay scared for longer.</source>
        <translation>Guie com as setas e coma todas as vitaminas. Depois de uma pílula, dá para comer fantasmas! Tente deixá-los assustados por mais tempo.</translation>
    </message>
    <message>
        <source>Pill</source>
        <translation>Pílula</translation>
    </message>
    <message>
        <source>ScaredGhost</source>
        <translation>Assustado</translation>
    </message>
    <message>
        <source>First maze</source>
        <translation>Primeiro labirinto</translation>
    </message>
    <message>
        <source>Second maze</source>
        <translation>Segundo labirinto</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Left and Right run, Up or Space jumps. Get every coin, then reach the door. Jump on slimes, not spikes! Try weaker gravity.</source>
        <translation>Esquerda e Direita correm, Cima ou Espaço pula. Pegue todas as moedas e vá até a porta. Pule nas gosmas, não nos espinhos! Tente menos gravidade.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuvem</translation>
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
        <translation>Moeda</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Perigo</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Espinho</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Gosma</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Herói</translation>
    </message>
    <message>
        <source>Coin hills</source>
        <translation>Morros das moedas</translation>
    </message>
    <message>
        <source>Falling sand</source>
        <translation>Areia caindo</translation>
    </message>
    <message>
        <source>Sand falls, or slides off to either side. Click a wall to knock it out, or paint your own ramps and more sand.</source>
        <translation>A areia cai ou escorrega para um dos lados. Clique em uma parede para derrubá-la, ou pinte suas rampas e mais areia.</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Funil</translation>
    </message>
    <message>
        <source>Schelling's neighbours</source>
        <translation>Vizinhos de Schelling</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelha</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Cidade</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Cobrinha</translation>
    </message>
    <message>
        <source>Steer with the arrow keys. Eat apples until your length is 20, and never hit a wall or yourself. Try adding more apples or rocks.</source>
        <translation>Guie com as setas. Coma maçãs até chegar ao tamanho 20, sem bater na parede nem no próprio corpo. Tente pôr mais maçãs ou pedras.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeça</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Rabo</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Pomar</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>Sokoban</translation>
    </message>
    <message>
        <source>Use the arrow keys to push every box onto a goal. You cannot pull, so if you get stuck, press R to start again.</source>
        <translation>Use as setas para empurrar cada caixa até um alvo. Não dá para puxar; se empacar, aperte R para recomeçar.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caixa</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Depósito</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Trânsito</translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation>Rodovia</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>Pedestres</translation>
    </message>
    <message>
        <source>Each walker goes forward, and turns right at a wall. Paint more walls and see where they get trapped.</source>
        <translation>Cada pedestre anda para a frente e vira à direita na parede. Pinte mais paredes e veja onde eles ficam presos.</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>Pátio</translation>
    </message>
    <message>
        <source>Wolves, sheep and grass</source>
        <translation>Lobos, ovelhas e grama</translation>
    </message>
    <message>
        <source>Sheep eat grass and wolves eat sheep. Watch their numbers rise and fall, then make the grass grow faster or take the wolves away.</source>
        <translation>Ovelhas comem grama e lobos comem ovelhas. Veja os números subirem e descerem, depois faça a grama crescer mais rápido ou tire os lobos.</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Animal</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Ovelha</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Hop to the Lily</source>
        <translation>Pule até a Folha</translation>
    </message>
    <message>
        <source>Teach your first rule.</source>
        <translation>Ensine sua primeira regra.</translation>
    </message>
    <message>
        <source>The Frog wants to sit on the Lily, but it does not know how to hop.
1. Click the Frog, and press Teach.
2. Drag it one cell toward the Lily.
3. Press Done, and then Play.</source>
        <translation>O Sapo quer sentar na Folha, mas não sabe pular.
1. Clique no Sapo e aperte Ensinar.
2. Arraste o Sapo uma casa na direção da Folha.
3. Aperte Pronto e depois Jogar.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Lagoa</translation>
    </message>
    <message>
        <source>Park the Car</source>
        <translation>Estacione o Carro</translation>
    </message>
    <message>
        <source>Make a rule that knows when to stop.</source>
        <translation>Crie uma regra que sabe a hora de parar.</translation>
    </message>
    <message>
        <source>Drive the Car to the yellow Spot. Do not crash through the Wall!
Teach the Car to move one cell forward. Before you press Done, press Unless… and choose the Wall.</source>
        <translation>Leve o Carro até a Vaga amarela. Não atravesse a Parede!
Ensine o Carro a andar uma casa para a frente. Antes de apertar Pronto, aperte Exceto… e escolha a Parede.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Vaga</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casinha</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Rua</translation>
    </message>
    <message>
        <source>Hungry Pacman</source>
        <translation>Pacman com fome</translation>
    </message>
    <message>
        <source>Make one character change another.</source>
        <translation>Faça um personagem mudar outro.</translation>
    </message>
    <message>
        <source>Help Pacman eat every Vitamin. He needs two rules.
1. Teach him to move forward, unless a Brick is there.
2. Press Teach again. Click the Vitamin in front of him, and delete it.</source>
        <translation>Ajude o Pacman a comer cada Vitamina. Ele precisa de duas regras.
1. Ensine-o a andar para a frente, exceto se houver Tijolo lá.
2. Aperte Ensinar de novo. Clique na Vitamina na frente dele e apague-a.</translation>
    </message>
    <message>
        <source>Ant in a Maze</source>
        <translation>Formiga no labirinto</translation>
    </message>
    <message>
        <source>Turn at every corner.</source>
        <translation>Vire em cada esquina.</translation>
    </message>
    <message>
        <source>Lead the Ant to the Apple.
1. Teach it to move forward, unless there is Dirt.
2. Press Play, and Pause when it is stuck.
3. Press Teach. Click the Dirt in front, then click the Ant. Drag its round handle down, so that it turns right. Press Done.</source>
        <translation>Leve a Formiga até a Maçã.
1. Ensine-a a andar, exceto se houver Terra.
2. Aperte Jogar, e Pausar quando ela parar.
3. Aperte Ensinar. Clique na Terra à frente e depois na Formiga. Arraste o botão redondo dela para baixo, para virar à direita. Aperte Pronto.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Robot on the Moon</source>
        <translation>Robô na Lua</translation>
    </message>
    <message>
        <source>Steer with the arrow keys.</source>
        <translation>Guie com as setas.</translation>
    </message>
    <message>
        <source>Steer the Robot to its Rocket with the arrow keys.
1. Press Teach, then When key…, and press an arrow key. Drag the Robot one cell that way.
2. Choose All four arrows, and press Done. Then press Play and drive!</source>
        <translation>Guie o Robô até o Foguete com as setas.
1. Aperte Ensinar, depois Se a tecla…, e aperte uma seta do teclado. Arraste o Robô uma casa para esse lado.
2. Escolha As quatro setas e aperte Pronto. Depois, aperte Jogar e pilote!</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>ET</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Rain and Flowers</source>
        <translation>Chuva e flores</translation>
    </message>
    <message>
        <source>Make new characters appear.</source>
        <translation>Faça novos personagens aparecerem.</translation>
    </message>
    <message>
        <source>The Cloud can already drift. Now make one Flower grow on each brown patch of Soil, and nowhere else.
Teach the Cloud: click the Soil below it, then drag a Flower from the Cast to the cell just above that Soil.</source>
        <translation>A Nuvem já sabe flutuar. Agora faça nascer uma Flor em cada Canteiro marrom, e em nenhum outro lugar.
Ensine a Nuvem: clique no Canteiro abaixo dela e arraste uma Flor do Elenco para a casa logo acima desse Canteiro.</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Canteiro</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Treasure Hunt</source>
        <translation>Caça ao tesouro</translation>
    </message>
    <message>
        <source>Keep a score.</source>
        <translation>Conte os pontos.</translation>
    </message>
    <message>
        <source>A Coin is worth 1 point, and a Star 5. Collect them all!
1. Press Teach. Click the Coin in front, then its bin. Click the Hero, then …, Change a value, score. Press OK and Done.
2. Press Step until a Star is in front. Teach that too, but change the 1 to 5.</source>
        <translation>Cada Moeda vale 1 ponto, e cada Estrela, 5.
1. Aperte Ensinar. Clique na Moeda à frente e na lixeira dela. Clique no Herói, depois em …, Mudar um valor, score. Aperte OK e Pronto.
2. Aperte Passo até chegar a uma Estrela. Ensine isso também, mas troque o 1 por 5.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>One Big Family</source>
        <translation>Uma grande família</translation>
    </message>
    <message>
        <source>Teach a whole family at once.</source>
        <translation>Ensine uma família inteira de uma vez.</translation>
    </message>
    <message>
        <source>Teach the Cat, and every Animal learns it!
1. Move forward, unless a Tree is there.
2. Press Step until an Apple is in front. Teach: click the Apple, then its bin.
3. Press Step until a Tree is in front. Teach: click the Tree, then the Cat, and turn it round.</source>
        <translation>Ensine o Gato, e cada Animal aprende!
1. Andar, exceto se houver uma Árvore.
2. Aperte Passo até chegar a uma Maçã. Ensine: clique nela e na lixeira dela.
3. Aperte Passo até chegar a uma Árvore. Ensine: clique nela, depois no Gato, e faça-o dar meia-volta.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>alienígena</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>formiga</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>maçã</translation>
    </message>
    <message>
        <source>ash</source>
        <translation>cinzas</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abelha</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>pássaro</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>bomba</translation>
    </message>
    <message>
        <source>box-done</source>
        <translation>caixa no alvo</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caixa</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>tijolo</translation>
    </message>
    <message>
        <source>car</source>
        <translation>carro</translation>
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
        <translation>nuvem</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>moeda</translation>
    </message>
    <message>
        <source>director</source>
        <translation>diretor</translation>
    </message>
    <message>
        <source>dirt</source>
        <translation>terra</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>cachorro</translation>
    </message>
    <message>
        <source>door</source>
        <translation>porta</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>fogo</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>peixe</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandeira</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>flor</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>sapo</translation>
    </message>
    <message>
        <source>ghost-blue</source>
        <translation>fantasma azul</translation>
    </message>
    <message>
        <source>ghost-down</source>
        <translation>fantasma para baixo</translation>
    </message>
    <message>
        <source>ghost-left</source>
        <translation>fantasma para a esquerda</translation>
    </message>
    <message>
        <source>ghost-up</source>
        <translation>fantasma para cima</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>alvo</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>grama</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>coração</translation>
    </message>
    <message>
        <source>hero-jump</source>
        <translation>herói pulando</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>herói</translation>
    </message>
    <message>
        <source>house-blue</source>
        <translation>casa azul</translation>
    </message>
    <message>
        <source>house-red</source>
        <translation>casa vermelha</translation>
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
        <translation>chave</translation>
    </message>
    <message>
        <source>lily</source>
        <translation>folha</translation>
    </message>
    <message>
        <source>log</source>
        <translation>tronco</translation>
    </message>
    <message>
        <source>pacman-down</source>
        <translation>pacman para baixo</translation>
    </message>
    <message>
        <source>pacman-left</source>
        <translation>pacman para a esquerda</translation>
    </message>
    <message>
        <source>pacman-up</source>
        <translation>pacman para cima</translation>
    </message>
    <message>
        <source>pacman</source>
        <translation>pacman</translation>
    </message>
    <message>
        <source>person-immune</source>
        <translation>pessoa imune</translation>
    </message>
    <message>
        <source>person-sick</source>
        <translation>pessoa doente</translation>
    </message>
    <message>
        <source>person</source>
        <translation>pessoa</translation>
    </message>
    <message>
        <source>pill</source>
        <translation>pílula</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>plataforma</translation>
    </message>
    <message>
        <source>road</source>
        <translation>estrada</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robô</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>pedra</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>foguete</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>areia</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>ovelha</translation>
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
        <translation>tiro</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>gosma</translation>
    </message>
    <message>
        <source>snake-body</source>
        <translation>corpo da cobra</translation>
    </message>
    <message>
        <source>snake-head</source>
        <translation>cabeça da cobra</translation>
    </message>
    <message>
        <source>spikes</source>
        <translation>espinhos</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrela</translation>
    </message>
    <message>
        <source>swift</source>
        <translation>andorinha</translation>
    </message>
    <message>
        <source>tile</source>
        <translation>ladrilho</translation>
    </message>
    <message>
        <source>tree-burning</source>
        <translation>árvore em chamas</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árvore</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>caminhão</translation>
    </message>
    <message>
        <source>vitamin</source>
        <translation>vitamina</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>pedestre</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>parede</translation>
    </message>
    <message>
        <source>water</source>
        <translation>água</translation>
    </message>
    <message>
        <source>wolf</source>
        <translation>lobo</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>trabalhador</translation>
    </message>
    <message>
        <source>cave</source>
        <translation>caverna</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>deserto</translation>
    </message>
    <message>
        <source>farm</source>
        <translation>fazenda</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>campo</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mar</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>neve</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espaço</translation>
    </message>
    <message>
        <source>town</source>
        <translation>cidade</translation>
    </message>
    <message>
        <source>score</source>
        <translation>pontos</translation>
    </message>
    <message>
        <source>Which way they face</source>
        <translation>Para onde olham</translation>
    </message>
    <message>
        <source>Where they are, from left to right</source>
        <translation>Onde estão, da esquerda para a direita</translation>
    </message>
    <message>
        <source>The sick pass it on, then get well and stay immune. Click healthy people to vaccinate them, or use the sliders, to keep the cases low.</source>
        <translation>Os doentes contagiam, depois saram e ficam imunes. Clique nos saudáveis para vaciná-los, ou use os controles, para ter poucos casos.</translation>
    </message>
    <message>
        <source>cases</source>
        <translation>casos</translation>
    </message>
    <message>
        <source>catching %</source>
        <translation>contágio %</translation>
    </message>
    <message>
        <source>steps ill</source>
        <translation>passos doente</translation>
    </message>
    <message>
        <source>stay still</source>
        <translation>ficar parado</translation>
    </message>
    <message>
        <source>No bird is the leader: each avoids bumps, copies its neighbours and stays close. Flip one switch and see what the flock does.</source>
        <translation>Nenhum pássaro é o líder: cada um evita batidas, imita os vizinhos e fica perto. Mude uma chave e veja o que o bando faz.</translation>
    </message>
    <message>
        <source>avoid bumps</source>
        <translation>evitar batidas</translation>
    </message>
    <message>
        <source>copy neighbours</source>
        <translation>imitar vizinhos</translation>
    </message>
    <message>
        <source>stay close</source>
        <translation>ficar perto</translation>
    </message>
    <message>
        <source>Which way they fly</source>
        <translation>Para onde voam</translation>
    </message>
    <message>
        <source>Fire jumps only to the four trees next to it. Slide the density from 0.55 to 0.65, and play again: when does the fire get across?</source>
        <translation>O fogo só pula para as quatro árvores vizinhas. Mude a densidade de 0,55 a 0,65 e jogue de novo: quando o fogo atravessa?</translation>
    </message>
    <message>
        <source>density</source>
        <translation>densidade</translation>
    </message>
    <message>
        <source>burned</source>
        <translation>queimado</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Chama</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Faísca</translation>
    </message>
    <message>
        <source>Share of the trees that has burned</source>
        <translation>Parte das árvores que queimou</translation>
    </message>
    <message>
        <source>Trees on fire</source>
        <translation>Árvores em chamas</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>Black cells</source>
        <translation>Casas pretas</translation>
    </message>
    <message>
        <source>Living cells</source>
        <translation>Células vivas</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>moedas</translation>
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
        <translation>Altura média da areia</translation>
    </message>
    <message>
        <source>A family moves if too few of its 8 neighbours are like it. Watch the town divide when each wants 3, then try 2 or 4 instead.</source>
        <translation>Uma família se muda se poucos dos seus 8 vizinhos são como ela. Veja a cidade se dividir quando cada uma quer 3, e depois tente 2 ou 4.</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>mudanças</translation>
    </message>
    <message>
        <source>alike wanted</source>
        <translation>iguais desejados</translation>
    </message>
    <message>
        <source>moving now</source>
        <translation>mudando agora</translation>
    </message>
    <message>
        <source>Families that move in each step</source>
        <translation>Famílias que se mudam a cada passo</translation>
    </message>
    <message>
        <source>length</source>
        <translation>comprimento</translation>
    </message>
    <message>
        <source>A car moves when the cell ahead is free. Which jams clear up, and which way do the others travel? What if drivers brake for no reason?</source>
        <translation>Um carro anda quando a casa à frente está livre. Quais engarrafamentos somem, e para onde vão os outros? E se os motoristas frearem à toa?</translation>
    </message>
    <message>
        <source>braking %</source>
        <translation>freadas %</translation>
    </message>
    <message>
        <source>cells driven</source>
        <translation>casas andadas</translation>
    </message>
    <message>
        <source>moving %</source>
        <translation>andando %</translation>
    </message>
    <message>
        <source>Cars that are moving</source>
        <translation>Carros que estão andando</translation>
    </message>
    <message>
        <source>eaten</source>
        <translation>comidas</translation>
    </message>
    <message>
        <source>grass growth %</source>
        <translation>crescer grama %</translation>
    </message>
    <message>
        <source>new wolf</source>
        <translation>novo lobo</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energia</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>câmera</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Olhos</translation>
    </message>
    <message>
        <source>Bouncing Ball</source>
        <translation>Bola quicando</translation>
    </message>
    <message>
        <source>Five acts, each tied to the one before. Open Film, Timeline, and make one act longer.</source>
        <translation>Cinco atos, cada um preso ao anterior. Abra Filme, Linha do tempo, e alongue um ato.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>rolls on the table</source>
        <translation>rola na mesa</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>cai</translation>
    </message>
    <message>
        <source>bounces</source>
        <translation>quica</translation>
    </message>
    <message>
        <source>bounces again</source>
        <translation>quica de novo</translation>
    </message>
    <message>
        <source>rolls to a stop</source>
        <translation>rola até parar</translation>
    </message>
    <message>
        <source>spins</source>
        <translation>gira</translation>
    </message>
    <message>
        <source>Falling Stone</source>
        <translation>Pedra caindo</translation>
    </message>
    <message>
        <source>The Stone waits for a signal, and the Person gives it. Change gravity, or choose Film, Animate to see the Stone’s law.</source>
        <translation>A Pedra espera um sinal, e a Pessoa o dá. Mude a gravidade, ou escolha Filme, Animar para ver a lei da Pedra.</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravidade</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Respingo</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Penhasco</translation>
    </message>
    <message>
        <source>Look out below!</source>
        <translation>Cuidado aí embaixo!</translation>
    </message>
    <message>
        <source>The Lost Star</source>
        <translation>A estrela perdida</translation>
    </message>
    <message>
        <source>A story of three scenes and two cameras. Press Play, then open Film, Storyboard, and give it another ending.</source>
        <translation>Uma história de três cenas e duas câmeras. Aperte Jogar, depois abra Filme, Roteiro, e invente outro final.</translation>
    </message>
    <message>
        <source>Wide Camera</source>
        <translation>Câmera geral</translation>
    </message>
    <message>
        <source>Close Camera</source>
        <translation>Câmera de perto</translation>
    </message>
    <message>
        <source>rises</source>
        <translation>sobe</translation>
    </message>
    <message>
        <source>walks</source>
        <translation>anda</translation>
    </message>
    <message>
        <source>dissolve</source>
        <translation>fusão</translation>
    </message>
    <message>
        <source>The fall</source>
        <translation>A queda</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Um amigo</translation>
    </message>
    <message>
        <source>Home again</source>
        <translation>De volta para casa</translation>
    </message>
    <message>
        <source>Help, I am slipping!</source>
        <translation>Socorro, estou escorregando!</translation>
    </message>
    <message>
        <source>I want to go home.</source>
        <translation>Quero ir para casa.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Obrigada!</translation>
    </message>
    <message>
        <source>Are you lost?</source>
        <translation>Você se perdeu?</translation>
    </message>
    <message>
        <source>Take my rocket!</source>
        <translation>Leve o meu foguete!</translation>
    </message>
    <message>
        <source>eye ahead</source>
        <translation>olho à frente</translation>
    </message>
    <message>
        <source>eye aside</source>
        <translation>olho ao lado</translation>
    </message>
    <message>
        <source>eye height</source>
        <translation>altura do olho</translation>
    </message>
    <message>
        <source>look ahead</source>
        <translation>mira à frente</translation>
    </message>
    <message>
        <source>look aside</source>
        <translation>mira ao lado</translation>
    </message>
    <message>
        <source>frame left</source>
        <translation>esquerda do quadro</translation>
    </message>
    <message>
        <source>frame top</source>
        <translation>topo do quadro</translation>
    </message>
    <message>
        <source>frame width</source>
        <translation>largura do quadro</translation>
    </message>
    <message>
        <source>frame height</source>
        <translation>altura do quadro</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>opacidade</translation>
    </message>
    <message>
        <source>One Sphere</source>
        <translation>Uma Esfera</translation>
    </message>
    <message>
        <source>Button 2 sends the sphere outside, and button 1 brings it back. Choose Run, Petri Net to watch the token.</source>
        <translation>O botão 2 manda a esfera para fora, e o botão 1 a traz de volta. Escolha Rodar, Rede de Petri para ver a ficha.</translation>
    </message>
    <message>
        <source>button 1</source>
        <translation>botão 1</translation>
    </message>
    <message>
        <source>button 2</source>
        <translation>botão 2</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>raio</translation>
    </message>
    <message>
        <source>goes round</source>
        <translation>dá voltas</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>dentro</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>fora</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>red sphere</source>
        <translation>esfera vermelha</translation>
    </message>
    <message>
        <source>blue sphere</source>
        <translation>esfera azul</translation>
    </message>
    <message>
        <source>two paths</source>
        <translation>dois caminhos</translation>
    </message>
    <message>
        <source>four paths</source>
        <translation>quatro caminhos</translation>
    </message>
    <message>
        <source>Two Spheres</source>
        <translation>Duas Esferas</translation>
    </message>
    <message>
        <source>Keys 2 and 3 send a sphere outside; 1 and 4 bring it back. Can both be outside, and crash? Choose Run, Petri Net.</source>
        <translation>As teclas 2 e 3 mandam uma esfera para fora; 1 e 4 a trazem de volta. As duas podem ficar fora e bater? Escolha Rodar, Rede de Petri.</translation>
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
        <translation>Uma rede dá a vez a cada via. As duas podem ficar verdes juntas? Escolha Rodar, Rede de Petri e pergunte antes de jogar.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Semáforo</translation>
    </message>
    <message>
        <source>Street Light</source>
        <translation>Semáforo da Rua</translation>
    </message>
    <message>
        <source>Avenue Light</source>
        <translation>Semáforo da Avenida</translation>
    </message>
    <message>
        <source>street green</source>
        <translation>rua verde</translation>
    </message>
    <message>
        <source>street amber</source>
        <translation>rua amarela</translation>
    </message>
    <message>
        <source>street red</source>
        <translation>rua vermelha</translation>
    </message>
    <message>
        <source>avenue green</source>
        <translation>avenida verde</translation>
    </message>
    <message>
        <source>avenue amber</source>
        <translation>avenida amarela</translation>
    </message>
    <message>
        <source>avenue red</source>
        <translation>avenida vermelha</translation>
    </message>
    <message>
        <source>avenue’s turn</source>
        <translation>vez da avenida</translation>
    </message>
    <message>
        <source>street’s turn</source>
        <translation>vez da rua</translation>
    </message>
    <message>
        <source>street slows</source>
        <translation>rua freia</translation>
    </message>
    <message>
        <source>street stops</source>
        <translation>rua para</translation>
    </message>
    <message>
        <source>street goes</source>
        <translation>rua anda</translation>
    </message>
    <message>
        <source>avenue slows</source>
        <translation>avenida freia</translation>
    </message>
    <message>
        <source>avenue stops</source>
        <translation>avenida para</translation>
    </message>
    <message>
        <source>avenue goes</source>
        <translation>avenida anda</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Cruzamento</translation>
    </message>
    <message>
        <source>red light</source>
        <translation>luz vermelha</translation>
    </message>
    <message>
        <source>amber light</source>
        <translation>luz amarela</translation>
    </message>
    <message>
        <source>green light</source>
        <translation>luz verde</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>cruzamento</translation>
    </message>
    <message>
        <source>Ants</source>
        <translation>Formigas</translation>
    </message>
    <message>
        <source>An ant that finds food marks its way home, and the others follow the mark. How much more do they gather with trails than without? What if the trails fade very fast?</source>
        <translation>A formiga que acha comida marca o caminho de casa, e as outras seguem a marca. Quanto elas juntam a mais com rastros do que sem? E se os rastros sumirem bem rápido?</translation>
    </message>
    <message>
        <source>trails</source>
        <translation>rastros</translation>
    </message>
    <message>
        <source>gathered</source>
        <translation>coletado</translation>
    </message>
    <message>
        <source>spreading %</source>
        <translation>difusão %</translation>
    </message>
    <message>
        <source>fading %</source>
        <translation>evaporação %</translation>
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
        <translation>Formigueiro</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Andar</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Vaguear</translation>
    </message>
    <message>
        <source>Searcher</source>
        <translation>Exploradora</translation>
    </message>
    <message>
        <source>Look for food</source>
        <translation>Procurar comida</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Carregadora</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Levar para casa</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Quebra-tijolos</translation>
    </message>
    <message>
        <source>Move the paddle with the pointer, and click to serve. Aim with the ends of the paddle, catch the stars and break every brick. Try a faster ball.</source>
        <translation>Mova a raquete com o ponteiro e clique para sacar. Mire com as pontas da raquete, pegue as estrelas e quebre todos os tijolos. Tente uma bola mais rápida.</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>voando</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Raquete</translation>
    </message>
    <message>
        <source>Follow the pointer</source>
        <translation>Seguir o ponteiro</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Change the speed to make the game easier or harder.</source>
        <translation>Mude a velocidade para deixar o jogo mais fácil ou mais difícil.</translation>
    </message>
    <message>
        <source>Bounce off the walls</source>
        <translation>Quicar nas paredes</translation>
    </message>
    <message>
        <source>Bounce off the paddle</source>
        <translation>Quicar na raquete</translation>
    </message>
    <message>
        <source>Where the ball hits the paddle sets its angle, so you can aim.</source>
        <translation>O ângulo depende de onde a bola bate na raquete, então dá para mirar.</translation>
    </message>
    <message>
        <source>Hit a brick</source>
        <translation>Acertar um tijolo</translation>
    </message>
    <message>
        <source>One card serves for every kind of brick. Each kind knows how it breaks.</source>
        <translation>Um cartão serve para todos os tipos de tijolo. Cada tipo sabe como quebra.</translation>
    </message>
    <message>
        <source>Missed!</source>
        <translation>Errou!</translation>
    </message>
    <message>
        <source>When the ball hits me</source>
        <translation>Quando a bola bate em mim</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Quebrar</translation>
    </message>
    <message>
        <source>Steel brick</source>
        <translation>Tijolo de aço</translation>
    </message>
    <message>
        <source>Only crack</source>
        <translation>Só rachar</translation>
    </message>
    <message>
        <source>A cracked brick breaks like any other, so steel takes two hits.</source>
        <translation>Um tijolo rachado quebra como qualquer outro, então o aço precisa de duas batidas.</translation>
    </message>
    <message>
        <source>Cracked brick</source>
        <translation>Tijolo rachado</translation>
    </message>
    <message>
        <source>Star brick</source>
        <translation>Tijolo estrela</translation>
    </message>
    <message>
        <source>Drop a star</source>
        <translation>Soltar uma estrela</translation>
    </message>
    <message>
        <source>It also breaks, like every brick.</source>
        <translation>Ele também quebra, como todo tijolo.</translation>
    </message>
    <message>
        <source>Get caught</source>
        <translation>Ser apanhada</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Click to serve</source>
        <translation>Clique para sacar</translation>
    </message>
    <message>
        <source>Show while the ball waits</source>
        <translation>Aparecer enquanto a bola espera</translation>
    </message>
    <message>
        <source>No bricks left</source>
        <translation>Acabaram os tijolos</translation>
    </message>
    <message>
        <source>You broke every brick! Score: {score}</source>
        <translation>Você quebrou todos os tijolos! Pontos: {score}</translation>
    </message>
    <message>
        <source>No lives left</source>
        <translation>Acabaram as vidas</translation>
    </message>
    <message>
        <source>Out of balls. Score: {score}</source>
        <translation>Acabaram as bolas. Pontos: {score}</translation>
    </message>
    <message>
        <source>Cave Run</source>
        <translation>Corrida na caverna</translation>
    </message>
    <message>
        <source>Left and Right run, and Space or Up jumps. Jump on slimes, go through the door and find the crystal. Try building more of the cave.</source>
        <translation>Esquerda e Direita correm, Espaço ou Cima pula. Pule nas gosmas, passe pela porta e ache o cristal. Tente construir mais da caverna.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>The card is mirrored, so it works for Left too.</source>
        <translation>O cartão é espelhado, então também serve para Esquerda.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Gravity is a setting of the Hero, so coming down needs no card.</source>
        <translation>A gravidade é um ajuste do Herói, então descer não precisa de cartão.</translation>
    </message>
    <message>
        <source>Squash a slime</source>
        <translation>Esmagar uma gosma</translation>
    </message>
    <message>
        <source>It only works from the air.</source>
        <translation>Só funciona vindo do ar.</translation>
    </message>
    <message>
        <source>Get hurt</source>
        <translation>Machucar-se</translation>
    </message>
    <message>
        <source>The card rests while it waits, which gives you time to get away.</source>
        <translation>O cartão descansa enquanto espera, e isso dá tempo para você fugir.</translation>
    </message>
    <message>
        <source>Run out of health</source>
        <translation>Ficar sem saúde</translation>
    </message>
    <message>
        <source>Ouch! Try again. Coins: {coins}</source>
        <translation>Ai! Tente de novo. Moedas: {coins}</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Turn round at a wall</source>
        <translation>Dar meia-volta na parede</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Morcego</translation>
    </message>
    <message>
        <source>Fly up and down</source>
        <translation>Voar para cima e para baixo</translation>
    </message>
    <message>
        <source>Get collected</source>
        <translation>Ser coletada</translation>
    </message>
    <message>
        <source>Heal the hero</source>
        <translation>Curar o herói</translation>
    </message>
    <message>
        <source>Lead into the cave</source>
        <translation>Levar para a caverna</translation>
    </message>
    <message>
        <source>The hero takes her health along.</source>
        <translation>O herói leva a saúde junto.</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganhar</translation>
    </message>
    <message>
        <source>You found the crystal! Coins: {coins}</source>
        <translation>Você achou o cristal! Moedas: {coins}</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Morros</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Caverna</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Vaga-lumes</translation>
    </message>
    <message>
        <source>Each firefly flashes by its own clock, and sets the clock back when it sees a flash. Nobody leads. Do they ever flash together? How far must they see?</source>
        <translation>Cada vaga-lume pisca pelo seu próprio relógio, e o atrasa quando vê outro piscar. Ninguém é o líder. Eles chegam a piscar juntos? Até onde precisam enxergar?</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>visão</translation>
    </message>
    <message>
        <source>steps between flashes</source>
        <translation>passos entre piscadas</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Vaga-lume</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Voar</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Apagado</translation>
    </message>
    <message>
        <source>Wait for my turn</source>
        <translation>Esperar a minha vez</translation>
    </message>
    <message>
        <source>Flashing</source>
        <translation>Aceso</translation>
    </message>
    <message>
        <source>Go dark</source>
        <translation>Apagar a luz</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noite</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Opa!</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gás</translation>
    </message>
    <message>
        <source>All particles start at the same speed, and they bump without losing energy. Do they keep the same speed? Watch the histogram, and compare the mean speed with the energy.</source>
        <translation>Todas as partículas começam com a mesma velocidade, e batem sem perder energia. Elas mantêm a mesma velocidade? Veja o histograma e compare a velocidade média com a energia.</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>partículas</translation>
    </message>
    <message>
        <source>starting speed</source>
        <translation>velocidade inicial</translation>
    </message>
    <message>
        <source>meanSpeed</source>
        <translation>velocidade média</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Partícula</translation>
    </message>
    <message>
        <source>How fast do we meet?</source>
        <translation>Com que velocidade nos batemos?</translation>
    </message>
    <message>
        <source>Swap our speeds along the line between us</source>
        <translation>Trocar as velocidades na linha entre nós</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Each cell shares its heat with its neighbours. The hottest cell cools, but does the total change? Drag the thermometer: where does it first get warmer, and then cooler?</source>
        <translation>Cada casa divide seu calor com as vizinhas. A mais quente esfria, mas o total muda? Arraste o termômetro: onde primeiro esquenta e depois esfria?</translation>
    </message>
    <message>
        <source>cooling %</source>
        <translation>resfriamento %</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>calor</translation>
    </message>
    <message>
        <source>hottest</source>
        <translation>a mais quente</translation>
    </message>
    <message>
        <source>at the thermometer</source>
        <translation>no termômetro</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Termômetro</translation>
    </message>
    <message>
        <source>Read the heat here</source>
        <translation>Ler o calor daqui</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Chapa</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>Ai!</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Ímã</translation>
    </message>
    <message>
        <source>Each spin likes to point the way its four neighbours do, but heat shakes it. Raise the temperature slowly: where does the magnet stop being a magnet?</source>
        <translation>Cada spin gosta de apontar como seus quatro vizinhos, mas o calor o sacode. Suba a temperatura devagar: quando o ímã deixa de ser ímã?</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>temperatura</translation>
    </message>
    <message>
        <source>magnetisation</source>
        <translation>magnetização</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Ferro</translation>
    </message>
    <message>
        <source>zoom</source>
        <translation>zoom</translation>
    </message>
    <message>
        <source>Natural selection</source>
        <translation>Seleção natural</translation>
    </message>
    <message>
        <source>Birds eat the moth that stands out most, and young moths are a little lighter or darker than their parent. All start grey. What do they look like later, on each side? And with no mutation?</source>
        <translation>Os pássaros comem a mariposa que mais se destaca, e os filhotes são um pouco mais claros ou escuros que a mãe. Todas começam cinza. Como ficam depois, de cada lado? E sem mutação?</translation>
    </message>
    <message>
        <source>mutation</source>
        <translation>mutação</translation>
    </message>
    <message>
        <source>hunger %</source>
        <translation>fome %</translation>
    </message>
    <message>
        <source>bark</source>
        <translation>casca</translation>
    </message>
    <message>
        <source>mean contrast</source>
        <translation>contraste médio</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Flutter</source>
        <translation>Esvoaçar</translation>
    </message>
    <message>
        <source>Stand out</source>
        <translation>Destacar-se</translation>
    </message>
    <message>
        <source>Lay an egg where there is room</source>
        <translation>Pôr um ovo onde houver espaço</translation>
    </message>
    <message>
        <source>Eat the one that stands out</source>
        <translation>Comer a que se destaca</translation>
    </message>
    <message>
        <source>Two trees</source>
        <translation>Duas árvores</translation>
    </message>
    <message>
        <source>Growing network</source>
        <translation>Rede que cresce</translation>
    </message>
    <message>
        <source>Each newcomer picks a link at random and joins one of its two ends, so whoever has many links gets more. What share of the nodes is left with just one link?</source>
        <translation>Cada nó novo sorteia uma ligação e se junta a uma das duas pontas, então quem tem muitas ligações ganha mais. Que parte dos nós fica com uma ligação só?</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>folhas</translation>
    </message>
    <message>
        <source>most links</source>
        <translation>máximo de ligações</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nó</translation>
    </message>
    <message>
        <source>Keep my distance</source>
        <translation>Manter distância</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Folha</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Adicionar um nó</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Teia</translation>
    </message>
    <message>
        <source>Grr!</source>
        <translation>Grr!</translation>
    </message>
    <message>
        <source>Get every coin first!</source>
        <translation>Primeiro pegue todas as moedas!</translation>
    </message>
    <message>
        <source>Pong</source>
        <translation>Pong</translation>
    </message>
    <message>
        <source>A game for two. Green moves with W and S, and Blue with Up and Down. Space serves, and the first to five points wins. Try making the ball speed up more.</source>
        <translation>Um jogo para dois. O Verde usa W e S, e o Azul, Cima e Baixo. Espaço saca, e ganha quem fizer cinco pontos primeiro. Tente fazer a bola acelerar mais.</translation>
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
        <translation>Raquete verde</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Blue paddle</source>
        <translation>Raquete azul</translation>
    </message>
    <message>
        <source>Bounce off a paddle</source>
        <translation>Quicar em uma raquete</translation>
    </message>
    <message>
        <source>Where the ball hits sets its angle. Each hit makes it a little faster.</source>
        <translation>O ângulo depende de onde a bola bate. Cada batida a deixa um pouco mais rápida.</translation>
    </message>
    <message>
        <source>A point for Green</source>
        <translation>Um ponto para o Verde</translation>
    </message>
    <message>
        <source>The next serve goes to the player who missed.</source>
        <translation>O próximo saque vai para o jogador que errou.</translation>
    </message>
    <message>
        <source>A point for Blue</source>
        <translation>Um ponto para o Azul</translation>
    </message>
    <message>
        <source>Green score</source>
        <translation>Placar verde</translation>
    </message>
    <message>
        <source>Blue score</source>
        <translation>Placar azul</translation>
    </message>
    <message>
        <source>Space serves</source>
        <translation>Espaço saca</translation>
    </message>
    <message>
        <source>Green keys</source>
        <translation>Teclas do Verde</translation>
    </message>
    <message>
        <source>W and S</source>
        <translation>W e S</translation>
    </message>
    <message>
        <source>Blue keys</source>
        <translation>Teclas do Azul</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Cima e Baixo</translation>
    </message>
    <message>
        <source>Green gets five</source>
        <translation>O Verde faz cinco</translation>
    </message>
    <message>
        <source>Green wins, {green} to {blue}!</source>
        <translation>O Verde ganhou, por {green} a {blue}!</translation>
    </message>
    <message>
        <source>Blue gets five</source>
        <translation>O Azul faz cinco</translation>
    </message>
    <message>
        <source>Blue wins, {blue} to {green}!</source>
        <translation>O Azul ganhou, por {blue} a {green}!</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Quadra</translation>
    </message>
    <message>
        <source>Quiz Trip</source>
        <translation>Viagem do quiz</translation>
    </message>
    <message>
        <source>Tell the robot your name, then type a number to answer each question. Three right answers out of four win. Try changing a question and its answer.</source>
        <translation>Diga seu nome ao robô e depois digite um número para responder a cada pergunta. Três acertos em quatro ganham. Tente mudar uma pergunta e a resposta dela.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>resposta</translation>
    </message>
    <message>
        <source>Ask the name</source>
        <translation>Perguntar o nome</translation>
    </message>
    <message>
        <source>Hello! Welcome to my quiz.</source>
        <translation>Olá! Boas-vindas ao meu quiz.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Qual é o seu nome?</translation>
    </message>
    <message>
        <source>Greet the player</source>
        <translation>Cumprimentar o jogador</translation>
    </message>
    <message>
        <source>A name in curly brackets shows that value.</source>
        <translation>Um nome entre chaves mostra esse valor.</translation>
    </message>
    <message>
        <source>Nice to meet you, {name}! Off we go.</source>
        <translation>Muito prazer, {name}! Vamos lá.</translation>
    </message>
    <message>
        <source>Tell the score</source>
        <translation>Dizer os pontos</translation>
    </message>
    <message>
        <source>{name}, you got {score} out of 4.</source>
        <translation>{name}, você acertou {score} de 4.</translation>
    </message>
    <message>
        <source>Win with three or more</source>
        <translation>Ganhar com três ou mais</translation>
    </message>
    <message>
        <source>Well done, {name}! You got {score} out of 4.</source>
        <translation>Muito bem, {name}! Você acertou {score} de 4.</translation>
    </message>
    <message>
        <source>Good try, {name}! You got {score} out of 4.</source>
        <translation>Boa tentativa, {name}! Você acertou {score} de 4.</translation>
    </message>
    <message>
        <source>Asker</source>
        <translation>Perguntador</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>Uma resposta certa</translation>
    </message>
    <message>
        <source>Everybody who asks a question shares this card.</source>
        <translation>Todos que fazem uma pergunta usam este mesmo cartão.</translation>
    </message>
    <message>
        <source>That’s right, {name}!</source>
        <translation>Isso mesmo, {name}!</translation>
    </message>
    <message>
        <source>Ask my question</source>
        <translation>Fazer minha pergunta</translation>
    </message>
    <message>
        <source>Look at me closely!</source>
        <translation>Olhe bem para mim!</translation>
    </message>
    <message>
        <source>How many legs does an ant have?</source>
        <translation>Quantas patas tem uma formiga?</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>Conferir a resposta</translation>
    </message>
    <message>
        <source>No, I have 6 legs, like every insect.</source>
        <translation>Não, eu tenho 6 patas, como todo inseto.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Big fish</source>
        <translation>Peixe grande</translation>
    </message>
    <message>
        <source>Count my little friends!</source>
        <translation>Conte os meus amiguinhos!</translation>
    </message>
    <message>
        <source>How many little fish are there?</source>
        <translation>Quantos peixinhos há?</translation>
    </message>
    <message>
        <source>No, there are 7 little fish.</source>
        <translation>Não, são 7 peixinhos.</translation>
    </message>
    <message>
        <source>These are my three lambs.</source>
        <translation>Estes são os meus três cordeiros.</translation>
    </message>
    <message>
        <source>How many legs do three lambs have?</source>
        <translation>Quantas patas têm três cordeiros?</translation>
    </message>
    <message>
        <source>No, 3 times 4 legs makes 12.</source>
        <translation>Não, 3 vezes 4 patas dá 12.</translation>
    </message>
    <message>
        <source>I have visited every planet!</source>
        <translation>Já visitei todos os planetas!</translation>
    </message>
    <message>
        <source>How many planets go round the Sun?</source>
        <translation>Quantos planetas giram em volta do Sol?</translation>
    </message>
    <message>
        <source>No, there are 8 planets.</source>
        <translation>Não, são 8 planetas.</translation>
    </message>
    <message>
        <source>Little fish</source>
        <translation>Peixinho</translation>
    </message>
    <message>
        <source>Swim to and fro</source>
        <translation>Nadar para lá e para cá</translation>
    </message>
    <message>
        <source>Lamb</source>
        <translation>Cordeiro</translation>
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
        <translation>Fazenda</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Alien Rain</source>
        <translation>Chuva de ETs</translation>
    </message>
    <message>
        <source>Click Start. Left and Right move, and Space fires. Stop the aliens from landing until the time runs out. Try making them come more often.</source>
        <translation>Clique em Começar. Esquerda e Direita movem, e Espaço atira. Não deixe os ETs pousarem até o tempo acabar. Tente fazê-los vir mais vezes.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tempo</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Pilotar</translation>
    </message>
    <message>
        <source>The card rests while it waits. A shorter wait fires faster.</source>
        <translation>O cartão descansa enquanto espera. Com uma espera menor, atira mais rápido.</translation>
    </message>
    <message>
        <source>Hit an alien</source>
        <translation>Acertar um ET</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Pousar</translation>
    </message>
    <message>
        <source>Quick alien</source>
        <translation>ET rápido</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>Grow and fade</source>
        <translation>Crescer e desbotar</translation>
    </message>
    <message>
        <source>Dancer</source>
        <translation>Dançarino</translation>
    </message>
    <message>
        <source>Go to and fro</source>
        <translation>Ir para lá e para cá</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Left and Right move. Space fires.</source>
        <translation>Esquerda e Direita movem. Espaço atira.</translation>
    </message>
    <message>
        <source>Score sign</source>
        <translation>Placa de pontos</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Pontos: {score}</translation>
    </message>
    <message>
        <source>Lives sign</source>
        <translation>Placa de vidas</translation>
    </message>
    <message>
        <source>Lives: {lives}</source>
        <translation>Vidas: {lives}</translation>
    </message>
    <message>
        <source>Time sign</source>
        <translation>Placa de tempo</translation>
    </message>
    <message>
        <source>Time: {time}</source>
        <translation>Tempo: {time}</translation>
    </message>
    <message>
        <source>Bad news</source>
        <translation>Má notícia</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Good news</source>
        <translation>Boa notícia</translation>
    </message>
    <message>
        <source>You saved the planet!</source>
        <translation>Você salvou o planeta!</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Placar final</translation>
    </message>
    <message>
        <source>Your score: {score}</source>
        <translation>Seus pontos: {score}</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>Botão Começar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Começar o jogo</translation>
    </message>
    <message>
        <source>Again button</source>
        <translation>Botão De novo</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Finish button</source>
        <translation>Botão Terminar</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Finish as the winner</source>
        <translation>Terminar ganhando</translation>
    </message>
    <message>
        <source>You saved the planet with {score} points!</source>
        <translation>Você salvou o planeta com {score} pontos!</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>Values last from scene to scene, so each new game sets them back.</source>
        <translation>Os valores passam de uma cena para outra, então cada jogo novo os reinicia.</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Contagem regressiva</translation>
    </message>
    <message>
        <source>Send an alien</source>
        <translation>Mandar um ET</translation>
    </message>
    <message>
        <source>Send quick ones near the end</source>
        <translation>Mandar os rápidos perto do fim</translation>
    </message>
    <message>
        <source>Lose or win</source>
        <translation>Perder ou ganhar</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalha</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>Hora de arrumar</translation>
    </message>
    <message>
        <source>What a mess! Drag the food to the basket, the toys to the toy box and the rubbish to the bin. Try adding something of your own to tidy away.</source>
        <translation>Que bagunça! Arraste a comida para a cesta, os brinquedos para a caixa e o lixo para a lixeira. Tente pôr alguma coisa sua para arrumar.</translation>
    </message>
    <message>
        <source>tidied</source>
        <translation>arrumados</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>erros</translation>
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
        <translation>Caixa de brinquedos</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Lixeira</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Coisa</translation>
    </message>
    <message>
        <source>Grow under the pointer</source>
        <translation>Crescer sob o ponteiro</translation>
    </message>
    <message>
        <source>The right place</source>
        <translation>O lugar certo</translation>
    </message>
    <message>
        <source>The wrong place</source>
        <translation>O lugar errado</translation>
    </message>
    <message>
        <source>Dropping it on the floor is no mistake, but it still goes back.</source>
        <translation>Soltar no chão não é erro, mas ela volta mesmo assim.</translation>
    </message>
    <message>
        <source>Not in here!</source>
        <translation>Aqui não!</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Food goes in the basket</source>
        <translation>Comida vai na cesta</translation>
    </message>
    <message>
        <source>Yum!</source>
        <translation>Nham!</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Brinquedo</translation>
    </message>
    <message>
        <source>Toys go in the toy box</source>
        <translation>Brinquedos vão na caixa</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Oba!</translation>
    </message>
    <message>
        <source>Rubbish</source>
        <translation>Lixo</translation>
    </message>
    <message>
        <source>Rubbish goes in the bin</source>
        <translation>Lixo vai na lixeira</translation>
    </message>
    <message>
        <source>Stroll to and fro</source>
        <translation>Passear para lá e para cá</translation>
    </message>
    <message>
        <source>Purr</source>
        <translation>Ronronar</translation>
    </message>
    <message>
        <source>Purr!</source>
        <translation>Ronrom!</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>Tidied: {tidied}</source>
        <translation>Arrumados: {tidied}</translation>
    </message>
    <message>
        <source>Food sign</source>
        <translation>Placa de comida</translation>
    </message>
    <message>
        <source>Toys sign</source>
        <translation>Placa de brinquedos</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>Brinquedos</translation>
    </message>
    <message>
        <source>Rubbish sign</source>
        <translation>Placa de lixo</translation>
    </message>
    <message>
        <source>All tidy</source>
        <translation>Tudo arrumado</translation>
    </message>
    <message>
        <source>All tidy! Mistakes: {mistakes}</source>
        <translation>Tudo arrumado! Erros: {mistakes}</translation>
    </message>
    <message>
        <source>Traffic jam</source>
        <translation>Engarrafamento</translation>
    </message>
    <message>
        <source>Drivers speed up on a free road, and brake behind a slower car. Nobody crashes, so where do the jams come from, and which way do they move? How many cars does it take?</source>
        <translation>Os motoristas aceleram com a pista livre e freiam atrás de um carro mais lento. Ninguém bate: de onde vêm os engarrafamentos, e para onde andam? Quantos carros são precisos?</translation>
    </message>
    <message>
        <source>cars</source>
        <translation>carros</translation>
    </message>
    <message>
        <source>speeding up</source>
        <translation>aceleração</translation>
    </message>
    <message>
        <source>braking</source>
        <translation>frenagem</translation>
    </message>
    <message>
        <source>speed limit</source>
        <translation>limite de velocidade</translation>
    </message>
    <message>
        <source>mean speed</source>
        <translation>velocidade média</translation>
    </message>
    <message>
        <source>slowest</source>
        <translation>o mais lento</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Dirigir</translation>
    </message>
    <message>
        <source>Ring road</source>
        <translation>Anel viário</translation>
    </message>
    <message>
        <source>Turtle drawing</source>
        <translation>Desenho da tartaruga</translation>
    </message>
    <message>
        <source>The turtle walks, turns, and walks a little farther each time. Which turn draws a square spiral, a triangle, a star? What does one degree more do?</source>
        <translation>A tartaruga anda, vira e anda um pouco mais a cada vez. Que giro desenha uma espiral quadrada, um triângulo, uma estrela? O que um grau a mais faz?</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>giro</translation>
    </message>
    <message>
        <source>growth</source>
        <translation>crescimento</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Draw a side</source>
        <translation>Desenhar um lado</translation>
    </message>
    <message>
        <source>alien-2</source>
        <translation>alienígena 2</translation>
    </message>
    <message>
        <source>ant-carrying</source>
        <translation>formiga carregando</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>balão</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>basket</source>
        <translation>cesta</translation>
    </message>
    <message>
        <source>bin</source>
        <translation>lixeira</translation>
    </message>
    <message>
        <source>bird-2</source>
        <translation>pássaro 2</translation>
    </message>
    <message>
        <source>block-blue</source>
        <translation>bloco azul</translation>
    </message>
    <message>
        <source>block-green</source>
        <translation>bloco verde</translation>
    </message>
    <message>
        <source>block-orange</source>
        <translation>bloco laranja</translation>
    </message>
    <message>
        <source>block-purple</source>
        <translation>bloco roxo</translation>
    </message>
    <message>
        <source>block-red</source>
        <translation>bloco vermelho</translation>
    </message>
    <message>
        <source>block-yellow</source>
        <translation>bloco amarelo</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>cenoura</translation>
    </message>
    <message>
        <source>cat-2</source>
        <translation>gato 2</translation>
    </message>
    <message>
        <source>explosion</source>
        <translation>explosão</translation>
    </message>
    <message>
        <source>firefly-lit</source>
        <translation>vaga-lume aceso</translation>
    </message>
    <message>
        <source>firefly</source>
        <translation>vaga-lume</translation>
    </message>
    <message>
        <source>fish-2</source>
        <translation>peixe 2</translation>
    </message>
    <message>
        <source>hero-2</source>
        <translation>herói 2</translation>
    </message>
    <message>
        <source>moth</source>
        <translation>mariposa</translation>
    </message>
    <message>
        <source>nest</source>
        <translation>ninho</translation>
    </message>
    <message>
        <source>paddle-tall</source>
        <translation>raquete em pé</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>raquete</translation>
    </message>
    <message>
        <source>particle-orange</source>
        <translation>partícula laranja</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>partícula</translation>
    </message>
    <message>
        <source>racket</source>
        <translation>raquete de tênis</translation>
    </message>
    <message>
        <source>square</source>
        <translation>quadrado</translation>
    </message>
    <message>
        <source>thermometer</source>
        <translation>termômetro</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tartaruga</translation>
    </message>
    <message>
        <source>Pacman scent</source>
        <translation>cheiro do Pacman</translation>
    </message>
    <message>
        <source>side</source>
        <translation>lado</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandeira</translation>
    </message>
    <message>
        <source>The Clumsy Turtle</source>
        <translation>A tartaruga desastrada</translation>
    </message>
    <message>
        <source>Put it right without touching a card.</source>
        <translation>Conserte sem mexer em um cartão.</translation>
    </message>
    <message>
        <source>The Turtle walks through everything. It should turn right instead, until it finds the Flag.&#10;1. Press Play. After a crash, press “No, like this”.&#10;2. Drag the Turtle’s round handle, so that it turns to its right. Press “Use this”.&#10;3. Press Play again, and correct the next crash too.</source>
        <translation>A Tartaruga atravessa tudo. Ela devia virar à direita, até achar a Bandeira.
1. Aperte Jogar. Depois de uma batida, aperte “Não, assim”.
2. Arraste a alça redonda da Tartaruga, para que vire à direita dela. Aperte “Usar esta”.
3. Aperte Jogar de novo, e corrija também a próxima batida.</translation>
    </message>
</context>
</TS>
