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
</context>
</TS>
