<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>mimica::ActingCard</name>
    <message>
        <source>It is a camera.</source>
        <translation>É uma câmera.</translation>
    </message>
    <message>
        <source>It comes on later.</source>
        <translation>Entra mais tarde.</translation>
    </message>
    <message>
        <source>It goes along into the next scene.</source>
        <translation>Continua na cena seguinte.</translation>
    </message>
    <message>
        <source>Animated values: %1.</source>
        <translation>Valores animados: %1.</translation>
    </message>
    <message>
        <source>Aim…</source>
        <translation>Apontar…</translation>
    </message>
    <message>
        <source>Animate…</source>
        <translation>Animar…</translation>
    </message>
    <message>
        <source>It can fly off the stage.</source>
        <translation>Pode sair voando do palco.</translation>
    </message>
    <message>
        <source>It disappears at an age of %1, counted in steps.</source>
        <translation>Desaparece com a idade de %1, contada em passos.</translation>
    </message>
    <message>
        <source>It disappears when it is told to stop.</source>
        <translation>Desaparece quando mandam parar.</translation>
    </message>
    <message>
        <source>It goes forward at %1 cells a second.</source>
        <translation>Anda para a frente a %1 casas por segundo.</translation>
    </message>
    <message>
        <source>It falls.</source>
        <translation>Cai.</translation>
    </message>
    <message>
        <source>The player can drag it.</source>
        <translation>O jogador pode arrastá-lo.</translation>
    </message>
    <message>
        <source>The view follows it.</source>
        <translation>A tela o acompanha.</translation>
    </message>
    <message>
        <source>It has no speed or gravity.</source>
        <translation>Não tem velocidade nem gravidade.</translation>
    </message>
    <message>
        <source>Speed…</source>
        <translation>Velocidade…</translation>
    </message>
</context>
<context>
    <name>mimica::AmountField</name>
    <message>
        <source>At random from</source>
        <translation>Ao acaso, de</translation>
    </message>
    <message>
        <source>At random up to</source>
        <translation>Ao acaso, até</translation>
    </message>
    <message>
        <source>Or…</source>
        <translation>Ou…</translation>
    </message>
    <message>
        <source>A random number, a value or a formula</source>
        <translation>Um número ao acaso, um valor ou uma fórmula</translation>
    </message>
    <message>
        <source>to</source>
        <comment>from 1 to 6</comment>
        <translation>a</translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>Um número fixo</translation>
    </message>
    <message>
        <source>A fixed value</source>
        <translation>Um valor fixo</translation>
    </message>
    <message>
        <source>At random, from … to …</source>
        <translation>Ao acaso, de … a …</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>Um valor</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>Uma fórmula</translation>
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
        <translation>Uma transição</translation>
    </message>
    <message>
        <source>The other transition</source>
        <translation>A outra transição</translation>
    </message>
    <message>
        <source>Marking to reach</source>
        <translation>Marcação a alcançar</translation>
    </message>
    <message>
        <source>Can this marking be reached?</source>
        <translation>Esta marcação pode ser alcançada?</translation>
    </message>
    <message>
        <source>How full can a place get?</source>
        <translation>Quanto um lugar pode encher?</translation>
    </message>
    <message>
        <source>Synchronic distance</source>
        <translation>Distância síncrona</translation>
    </message>
    <message>
        <source>Type the tokens on %1.</source>
        <translation>Digite as fichas de %1.</translation>
    </message>
    <message>
        <source>Type a whole number for each place. There are %1.</source>
        <translation>Digite um número inteiro para cada lugar. São %1.</translation>
    </message>
</context>
<context>
    <name>mimica::AnalysisTools</name>
    <message>
        <source>Explore: Can It Be Won?</source>
        <translation>Explorar: dá para ganhar?</translation>
    </message>
    <message>
        <source>Petri Net</source>
        <translation>Rede de Petri</translation>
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
        <translation>logo</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>Com atraso de</translation>
    </message>
    <message>
        <source>Goes off</source>
        <translation>Sai</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Goes along into the next scene</source>
        <translation>Continua na cena seguinte</translation>
    </message>
    <message>
        <source>Seen from the side</source>
        <translation>Visto de lado</translation>
    </message>
    <message>
        <source>Add an animated value</source>
        <translation>Adicionar um valor animado</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>What changes by itself?</source>
        <translation>O que muda sozinho?</translation>
    </message>
    <message>
        <source>A cell is %1 pixels wide. A rule gives a signal with the action “Start or stop”.</source>
        <translation>Uma casa tem %1 pixels de largura. Uma regra dá um sinal com a ação “Iniciar ou parar”.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>A value that each character has of its own, so that they come on one after another</source>
        <translation>Um valor próprio de cada personagem, para que entrem um depois do outro</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Stands up</source>
        <translation>Fica em pé</translation>
    </message>
    <message>
        <source>Lies flat</source>
        <translation>Fica deitado</translation>
    </message>
    <message>
        <source>Is a block</source>
        <translation>É um bloco</translation>
    </message>
    <message>
        <source>glide</source>
        <translation>deslizar</translation>
    </message>
    <message>
        <source>Flies off the stage, where others stop at the edge</source>
        <translation>Sai do palco, onde os outros param na borda</translation>
    </message>
</context>
<context>
    <name>mimica::AnswerBuilder</name>
    <message>
        <source>part %1 of its condition is false</source>
        <translation>a parte %1 da condição é falsa</translation>
    </message>
    <message>
        <source>the Director</source>
        <translation>o Diretor</translation>
    </message>
    <message>
        <source>a new character</source>
        <translation>um novo personagem</translation>
    </message>
    <message>
        <source>This rule is switched off.</source>
        <translation>Esta regra está desligada.</translation>
    </message>
    <message>
        <source>It was not needed, because an earlier part of its card fitted.</source>
        <translation>Não foi preciso, porque uma parte anterior do cartão serviu.</translation>
    </message>
    <message>
        <source>It did not fit, because the stage ends where it looks.</source>
        <translation>Não serviu, porque o palco acaba onde ela procura.</translation>
    </message>
    <message>
        <source>It did not fit, because %1.</source>
        <translation>Não serviu, porque %1.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Veja %1.</translation>
    </message>
    <message>
        <source>It happened.</source>
        <translation>Aconteceu.</translation>
    </message>
    <message>
        <source>It fitted, but the edge of the stage was in the way.</source>
        <translation>Serviu, mas a borda do palco estava no caminho.</translation>
    </message>
    <message>
        <source>It fitted, but %1 was in the way, and both are solid.</source>
        <translation>Serviu, mas %1 estava no caminho, e os dois são sólidos.</translation>
    </message>
    <message>
        <source>It fitted, but it wanted to do two different things at once.</source>
        <translation>Serviu, mas queria fazer duas coisas diferentes ao mesmo tempo.</translation>
    </message>
    <message>
        <source>It fitted, but it lost to another of its rules. %1</source>
        <translation>Serviu, mas perdeu para outra regra deste personagem. %1</translation>
    </message>
    <message>
        <source>It fitted, but %1 got there first. %2</source>
        <translation>Serviu, mas %1 chegou primeiro. %2</translation>
    </message>
    <message>
        <source>It was not tried, because this character acts only every %1 steps.</source>
        <translation>Não foi tentada, porque este personagem só age a cada %1 passos.</translation>
    </message>
    <message>
        <source>It was not tried, because this character had no turn in this step.</source>
        <translation>Não foi tentada, porque este personagem não teve a vez neste passo.</translation>
    </message>
    <message>
        <source>It was not tried, because no rule said to do “%1”.</source>
        <translation>Não foi tentada, porque nenhuma regra mandou fazer “%1”.</translation>
    </message>
    <message>
        <source>It was not tried, because every %1 does “%2” differently.</source>
        <translation>Não foi tentada, porque cada %1 faz “%2” de outro jeito.</translation>
    </message>
    <message>
        <source>It was not tried, because it was another rule’s turn in its group.</source>
        <translation>Não foi tentada, porque era a vez de outra regra do grupo.</translation>
    </message>
    <message>
        <source>It was not tried, because an earlier rule of its group fitted. %1</source>
        <translation>Não foi tentada, porque uma regra anterior do grupo serviu. %1</translation>
    </message>
    <message>
        <source>It was not tried, because luck picked another rule of its group. %1</source>
        <translation>Não foi tentada, porque outra regra do grupo foi sorteada. %1</translation>
    </message>
    <message>
        <source>It compared %1 with %2.</source>
        <translation>Comparou %1 com %2.</translation>
    </message>
    <message>
        <source>It was not tried, because this character was gone by then, or the game was over.</source>
        <translation>Não foi testada, porque este personagem já tinha sumido, ou o jogo tinha acabado.</translation>
    </message>
    <message>
        <source>It was not tried, because it is still waiting or gliding from last time.</source>
        <translation>Não foi tentada, porque ainda está esperando ou deslizando desde a última vez.</translation>
    </message>
    <message>
        <source>It fitted, but there was nothing to do this time.</source>
        <translation>Serviu, mas desta vez não havia nada para fazer.</translation>
    </message>
</context>
<context>
    <name>mimica::AnswerList</name>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Não precisou</translation>
    </message>
    <message>
        <source>It lost</source>
        <translation>Perdeu</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Não tentou</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligada</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Mostrar o cartão</translation>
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
        <translation>Basta uma das que estão marcadas</translation>
    </message>
    <message>
        <source>Add two or more conditions to the card, and then tick them here.</source>
        <translation>Ponha duas ou mais condições no cartão e depois marque-as aqui.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>mimica::BackdropField</name>
    <message>
        <source>Repeat it in every cell</source>
        <translation>Repetir em cada casa</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sem imagem</translation>
    </message>
    <message>
        <source>Background picture</source>
        <translation>Imagem de fundo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Paint…</source>
        <translation>Pintar…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Only the colour</source>
        <translation>Só a cor</translation>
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
        <translation>cheia em</translation>
    </message>
    <message>
        <source>The bar is full at</source>
        <translation>A barra fica cheia em</translation>
    </message>
    <message>
        <source>Show on the character</source>
        <translation>Mostrar no personagem</translation>
    </message>
    <message>
        <source>On it:</source>
        <translation>Nele:</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Não mostrar</translation>
    </message>
    <message>
        <source>Show a line</source>
        <translation>Uma linha</translation>
    </message>
    <message>
        <source>Show number</source>
        <translation>Um número</translation>
    </message>
    <message>
        <source>Show bar</source>
        <translation>Uma barra</translation>
    </message>
</context>
<context>
    <name>mimica::BranchEditor</name>
    <message>
        <source>+ Condition</source>
        <translation>+ Condição</translation>
    </message>
    <message>
        <source>+ Action</source>
        <translation>+ Ação</translation>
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
        <translation>Sobre</translation>
    </message>
    <message>
        <source>“%1” is among your downloads.</source>
        <translation>“%1” está nos seus downloads.</translation>
    </message>
    <message>
        <source>Open it in Mimica, to see its rules and make it your own.</source>
        <translation>Abra no Mimica para ver as regras e deixar do seu jeito.</translation>
    </message>
    <message>
        <source>This link cannot be replayed.</source>
        <translation>Este link não pode ser reproduzido.</translation>
    </message>
</context>
<context>
    <name>mimica::ButtonView</name>
    <message>
        <source>Set to %1</source>
        <translation>Definir como %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Somar %1</translation>
    </message>
    <message>
        <source>Do it now</source>
        <translation>Fazer agora</translation>
    </message>
    <message>
        <source>next step</source>
        <translation>próximo passo</translation>
    </message>
</context>
<context>
    <name>mimica::CameraDialog</name>
    <message>
        <source>Follows</source>
        <translation>Segue</translation>
    </message>
    <message>
        <source>Turns as it turns</source>
        <translation>Gira junto</translation>
    </message>
    <message>
        <source>Far things</source>
        <translation>Coisas distantes</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Aim the camera</source>
        <translation>Apontar a câmera</translation>
    </message>
    <message>
        <source>What it sees</source>
        <translation>O que ela vê</translation>
    </message>
    <message>
        <source>How the film begins, with all cameras</source>
        <translation>Como o filme começa, com todas as câmeras</translation>
    </message>
    <message>
        <source>Each number is one of the camera’s values, so rules, animated values and the timeline can change it.</source>
        <translation>Cada número é um valor da câmera, e por isso regras, valores animados e a linha do tempo podem mudá-lo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>Keep their size</source>
        <translation>Mantêm o tamanho</translation>
    </message>
    <message>
        <source>Look smaller (perspective)</source>
        <translation>Ficam menores (perspectiva)</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losango</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Coração</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> pixels</translation>
    </message>
    <message>
        <source>Aim Camera</source>
        <translation>Apontar câmera</translation>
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
        <translation>1ª pessoa</translation>
    </message>
    <message>
        <source>Third person</source>
        <translation>3ª pessoa</translation>
    </message>
    <message>
        <source>The scene’s cameras</source>
        <translation>As câmeras da cena</translation>
    </message>
</context>
<context>
    <name>mimica::CameraPresets</name>
    <message>
        <source>Whole Stage</source>
        <translation>Palco inteiro</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Turning With It</source>
        <translation>Girando com ele</translation>
    </message>
    <message>
        <source>Through Its Eyes</source>
        <translation>Pelos olhos dele</translation>
    </message>
    <message>
        <source>From the Side</source>
        <translation>De lado</translation>
    </message>
    <message>
        <source>Split Screen</source>
        <translation>Tela dividida</translation>
    </message>
    <message>
        <source>Picture in Picture</source>
        <translation>Imagem na imagem</translation>
    </message>
    <message>
        <source>Dissolve to a Close-up</source>
        <translation>Fusão para um close</translation>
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
        <source>zoom</source>
        <translation>zoom</translation>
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
        <source>dissolve</source>
        <translation>fusão</translation>
    </message>
    <message>
        <source>Wide Camera</source>
        <translation>Câmera geral</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
</context>
<context>
    <name>mimica::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Tela de pintura</translation>
    </message>
    <message>
        <source>The arrow keys move the pen. The space bar puts it down and lifts it.</source>
        <translation>As setas movem o lápis. A barra de espaço abaixa e levanta o lápis.</translation>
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
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>The same rule is also on: %1.</source>
        <translation>A mesma regra também está em: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>They could be one family, and share one card.</source>
        <translation>Eles podem ser uma família e usar um cartão só.</translation>
    </message>
    <message>
        <source>One card could serve every %1, also the kinds that lack it now.</source>
        <translation>Um cartão só pode valer para cada %1, até para os tipos que ainda não o têm.</translation>
    </message>
    <message>
        <source>One card could serve every %1.</source>
        <translation>Um cartão só pode valer para cada %1.</translation>
    </message>
    <message>
        <source>Share Rule</source>
        <translation>Compartilhar regra</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>Escolher outro…</translation>
    </message>
    <message>
        <source>Mend Rule</source>
        <translation>Consertar regra</translation>
    </message>
    <message>
        <source>It moves on the old way while it turns, so it can slide past a turning.</source>
        <translation>Enquanto vira, continua pelo caminho antigo, e pode passar de uma esquina.</translation>
    </message>
    <message>
        <source>Turn first, then move</source>
        <translation>Primeiro virar, depois andar</translation>
    </message>
    <message>
        <source>It moves, and so does every %1, so they can pass through each other.</source>
        <translation>Ele se move, e cada %1 também, então podem se atravessar.</translation>
    </message>
    <message>
        <source>Do it when we touch</source>
        <translation>Fazer quando nos tocarmos</translation>
    </message>
    <message>
        <source>Every %1 that it makes will stop at the edge, and stay there.</source>
        <translation>Cada %1 que ele cria vai parar na borda e ficar lá.</translation>
    </message>
    <message>
        <source>Let them fly off the stage</source>
        <translation>Deixar que saiam do palco</translation>
    </message>
    <message>
        <source>It will stop at the edge, and stay there.</source>
        <translation>Ele vai parar na borda e ficar lá.</translation>
    </message>
    <message>
        <source>Let everybody come back on the other side</source>
        <translation>Deixar que todos voltem pelo outro lado</translation>
    </message>
    <message>
        <source>When the last %1 is gone, nobody is left to run this rule.</source>
        <translation>Quando não houver mais %1, não sobra ninguém para seguir esta regra.</translation>
    </message>
    <message>
        <source>Give it to the Director</source>
        <translation>Passar para o Diretor</translation>
    </message>
</context>
<context>
    <name>mimica::CardHeader</name>
    <message>
        <source>Who follows this rule</source>
        <translation>Quem segue esta regra</translation>
    </message>
    <message>
        <source>The pictures turn with the character: right means forward</source>
        <translation>As imagens viram com o personagem: direita quer dizer para a frente</translation>
    </message>
    <message>
        <source>The pictures are as on the screen, whichever way the character faces</source>
        <translation>As imagens ficam como na tela, não importa para onde o personagem olha</translation>
    </message>
    <message>
        <source>My directions</source>
        <translation>Minhas direções</translation>
    </message>
    <message>
        <source>Screen directions</source>
        <translation>Direções da tela</translation>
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
        <translation>Descer</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direções</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Copy To</source>
        <translation>Copiar para</translation>
    </message>
    <message>
        <source>Copy Rule</source>
        <translation>Copiar regra</translation>
    </message>
    <message>
        <source>Stop Pausing Here</source>
        <translation>Não pausar mais aqui</translation>
    </message>
    <message>
        <source>Pause When It Happens</source>
        <translation>Pausar quando acontecer</translation>
    </message>
    <message>
        <source>Show ASM-OBJ</source>
        <translation>Mostrar ASM-OBJ</translation>
    </message>
    <message>
        <source>A rule of %1 in ASM-OBJ</source>
        <translation>Uma regra de %1 em ASM-OBJ</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>Apagar regra</translation>
    </message>
    <message>
        <source>Put in a Group</source>
        <translation>Pôr em um grupo</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Novo: %1</translation>
    </message>
    <message>
        <source>Take Out of Its Group</source>
        <translation>Tirar do grupo</translation>
    </message>
    <message>
        <source>Make It a Method</source>
        <translation>Transformar em método</translation>
    </message>
    <message>
        <source>act</source>
        <translation>agir</translation>
    </message>
    <message>
        <source>Do This Differently</source>
        <translation>Fazer de outro jeito</translation>
    </message>
    <message>
        <source>Name and Note…</source>
        <translation>Nome e anotação…</translation>
    </message>
    <message>
        <source>Name and note</source>
        <translation>Nome e anotação</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anotação</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Name Rule</source>
        <translation>Dar nome à regra</translation>
    </message>
</context>
<context>
    <name>mimica::CardPainting</name>
    <message>
        <source>It also has the rules of every %1.</source>
        <translation>Também tem as regras de cada %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, rule %2</source>
        <translation>%1, regra %2</translation>
    </message>
    <message>
        <source>Screen directions</source>
        <translation>Direções da tela</translation>
    </message>
    <message>
        <source>My directions</source>
        <translation>Minhas direções</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Desligada</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Senão</translation>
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
        <translation>Clique para abrir esta regra, ou arraste-a para outro lugar</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Desligada</translation>
    </message>
    <message>
        <source>Open it for advice</source>
        <translation>Abra para ver uma dica</translation>
    </message>
    <message>
        <source>Pauses when it happens</source>
        <translation>Pausa quando acontece</translation>
    </message>
</context>
<context>
    <name>mimica::CardWidget</name>
    <message>
        <source>On</source>
        <translation>Ligada</translation>
    </message>
    <message>
        <source>Do this differently</source>
        <translation>Fazer de outro jeito</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Pauses when it happens</source>
        <translation>Pausa quando acontece</translation>
    </message>
    <message>
        <source>See it in four directions, or make it wider</source>
        <translation>Ver nas quatro direções, ou fazer valer para mais casos</translation>
    </message>
    <message>
        <source>A rule that is off does nothing</source>
        <translation>Uma regra desligada não faz nada</translation>
    </message>
    <message>
        <source>Click to stop pausing here</source>
        <translation>Clique para não pausar mais aqui</translation>
    </message>
    <message>
        <source>Switch Rule On</source>
        <translation>Ligar regra</translation>
    </message>
    <message>
        <source>Switch Rule Off</source>
        <translation>Desligar regra</translation>
    </message>
    <message>
        <source>Share Rule</source>
        <translation>Compartilhar regra</translation>
    </message>
    <message>
        <source>Change it in %1</source>
        <translation>Mudar em %1</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Senão</translation>
    </message>
    <message>
        <source>Add Otherwise</source>
        <translation>Adicionar senão</translation>
    </message>
    <message>
        <source>What to do when this does not fit</source>
        <translation>O que fazer quando isto não servir</translation>
    </message>
    <message>
        <source>Remove this otherwise</source>
        <translation>Remover este senão</translation>
    </message>
    <message>
        <source>Remove Otherwise</source>
        <translation>Remover senão</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Mudar regra</translation>
    </message>
    <message>
        <source>Change Directions</source>
        <translation>Mudar direções</translation>
    </message>
    <message>
        <source>Close this rule</source>
        <translation>Fechar esta regra</translation>
    </message>
</context>
<context>
    <name>mimica::CastPane</name>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Make a new kind of character</source>
        <translation>Criar um novo tipo de personagem</translation>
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
        <translation>Enter põe um no palco.</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Diretor</translation>
    </message>
    <message>
        <source>Rules that belong to no character, and the goals of each scene</source>
        <translation>Regras que não são de nenhum personagem, e as metas de cada cena</translation>
    </message>
    <message>
        <source>%1: locked in this challenge</source>
        <translation>%1: não pode mudar neste desafio</translation>
    </message>
    <message>
        <source>%1: a rule needs something that it no longer has</source>
        <translation>%1: uma regra precisa de algo que não tem mais</translation>
    </message>
    <message>
        <source>%1: drag it onto the stage, or onto another character to make it a kind of that one</source>
        <translation>%1: arraste para o palco, ou sobre outro personagem para que seja um tipo dele</translation>
    </message>
    <message>
        <source>Take it out of its family</source>
        <translation>Tirar da família</translation>
    </message>
    <message>
        <source>Make it a kind of %1</source>
        <translation>Tornar um tipo de %1</translation>
    </message>
</context>
<context>
    <name>mimica::CauseWords</name>
    <message>
        <source>In step %1, %2 left the stage.</source>
        <translation>No passo %1, %2 saiu do palco.</translation>
    </message>
    <message>
        <source>In step %1, %2 was removed.</source>
        <translation>No passo %1, removeram %2.</translation>
    </message>
    <message>
        <source>In step %1, %2 was sent back to its start.</source>
        <translation>No passo %1, mandaram %2 de volta ao início.</translation>
    </message>
    <message>
        <source>In step %1, %2 was moved.</source>
        <translation>No passo %1, moveram %2.</translation>
    </message>
    <message>
        <source>In step %1, %2 became something else.</source>
        <translation>No passo %1, %2 virou outra coisa.</translation>
    </message>
    <message>
        <source>In step %1, it went from %2 to %3.</source>
        <translation>No passo %1, foi de %2 para %3.</translation>
    </message>
    <message>
        <source>the Director</source>
        <translation>o Diretor</translation>
    </message>
    <message>
        <source>That was done by %1.</source>
        <translation>Quem fez isso foi %1.</translation>
    </message>
    <message>
        <source>No rule did that: it went over the edge, or its time was up.</source>
        <translation>Nenhuma regra fez isso: passou da borda, ou o tempo dele acabou.</translation>
    </message>
    <message>
        <source>No rule did that: the dashboard did.</source>
        <translation>Nenhuma regra fez isso: foi o painel.</translation>
    </message>
    <message>
        <source>What happened to me?</source>
        <translation>O que aconteceu comigo?</translation>
    </message>
    <message>
        <source>Who changed “%1”?</source>
        <translation>Quem mudou “%1”?</translation>
    </message>
    <message>
        <source>One of its own rules did that.</source>
        <translation>Foi uma das regras dele mesmo.</translation>
    </message>
</context>
<context>
    <name>mimica::CellValueField</name>
    <message>
        <source>Spreads each step</source>
        <translation>Espalha a cada passo</translation>
    </message>
    <message>
        <source>by a slider</source>
        <translation>por controle</translation>
    </message>
    <message>
        <source>diffusion</source>
        <translation>difusão</translation>
    </message>
    <message>
        <source>Fades each step</source>
        <translation>Some a cada passo</translation>
    </message>
    <message>
        <source>evaporation</source>
        <translation>evaporação</translation>
    </message>
    <message>
        <source>Fades by</source>
        <translation>Some em</translation>
    </message>
    <message>
        <source>Starts at random, up to</source>
        <translation>Começa ao acaso, até</translation>
    </message>
    <message>
        <source>At random up to</source>
        <translation>Ao acaso, até</translation>
    </message>
    <message>
        <source>Colour the cells</source>
        <translation>Colorir as casas</translation>
    </message>
    <message>
        <source>The colour is full at</source>
        <translation>A cor fica cheia em</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>the most</source>
        <translation>o máximo</translation>
    </message>
    <message>
        <source>Spreads</source>
        <translation>Espalha</translation>
    </message>
    <message>
        <source>Fades</source>
        <translation>Some</translation>
    </message>
    <message>
        <source>full at</source>
        <translation>cheia em</translation>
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
        <translation>Apagar</translation>
    </message>
</context>
<context>
    <name>mimica::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruções</translation>
    </message>
    <message>
        <source>What should your pupils make happen?</source>
        <translation>O que seus alunos devem fazer acontecer?</translation>
    </message>
    <message>
        <source>Locked classes</source>
        <translation>Classes trancadas</translation>
    </message>
    <message>
        <source>Rules for every character</source>
        <translation>Regras para todos os personagens</translation>
    </message>
    <message>
        <source>Tick those that pupils must not change. The scenes and the Director are always locked.</source>
        <translation>Marque as que os alunos não podem mudar. As cenas e o Diretor ficam sempre trancados.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>Adicionar meta</translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation>Remover esta meta</translation>
    </message>
    <message>
        <source>What must be true?</source>
        <translation>O que tem que ser verdade?</translation>
    </message>
    <message>
        <source>Give the challenge a title. Hand-ins are recognised by it.</source>
        <translation>Dê um título ao desafio. É por ele que as entregas são reconhecidas.</translation>
    </message>
    <message>
        <source>Say what must be true for this goal, with + Condition.</source>
        <translation>Diga o que tem que ser verdade nesta meta, com + Condição.</translation>
    </message>
    <message>
        <source>Change Challenge</source>
        <translation>Mudar desafio</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>A question for them to answer in writing, if you like</source>
        <translation>Uma pergunta para responderem por escrito, se você quiser</translation>
    </message>
    <message>
        <source>Open sliders</source>
        <translation>Controles liberados</translation>
    </message>
    <message>
        <source>Tick those that pupils may set, so as to meet the goals.</source>
        <translation>Marque os que os alunos podem ajustar para cumprir as metas.</translation>
    </message>
</context>
<context>
    <name>mimica::ChallengePanel</name>
    <message>
        <source>Challenge</source>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruções</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Conferindo…</translation>
    </message>
    <message>
        <source>Show this goal’s scene</source>
        <translation>Mostrar a cena desta meta</translation>
    </message>
    <message>
        <source>You did it! Press Play to watch.</source>
        <translation>Você conseguiu! Aperte Jogar para ver.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>Write your answer here</source>
        <translation>Escreva sua resposta aqui</translation>
    </message>
    <message>
        <source>Write Answer</source>
        <translation>Escrever resposta</translation>
    </message>
</context>
<context>
    <name>mimica::ChartData</name>
    <message>
        <source>step</source>
        <translation>passo</translation>
    </message>
    <message>
        <source>how many</source>
        <translation>quantos</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>passos</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>below</source>
        <translation>abaixo de</translation>
    </message>
    <message>
        <source>%1 (earlier run %2)</source>
        <translation>%1 (rodada anterior %2)</translation>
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
        <translation>Você copiou %1, com as regras. Use Colar no menu Editar, aqui ou em outro projeto.</translation>
    </message>
    <message>
        <source>Paste Character</source>
        <translation>Colar personagem</translation>
    </message>
    <message>
        <source>That character cannot be pasted. %1</source>
        <translation>Não dá para colar esse personagem. %1</translation>
    </message>
    <message>
        <source>%1 is in the Cast now, with its pictures and rules.</source>
        <translation>%1 agora está no Elenco, com suas imagens e regras.</translation>
    </message>
    <message>
        <source>These came along: %1.</source>
        <translation>Vieram junto: %1.</translation>
    </message>
    <message>
        <source>It uses these, which were here already: %1.</source>
        <translation>Ele usa estes, que já estavam aqui: %1.</translation>
    </message>
</context>
<context>
    <name>mimica::ClassCommands</name>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sem imagem</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Trocar imagem</translation>
    </message>
    <message>
        <source>New Kind of This…</source>
        <translation>Novo tipo deste…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Change Picture…</source>
        <translation>Trocar imagem…</translation>
    </message>
    <message>
        <source>Paint…</source>
        <translation>Pintar…</translation>
    </message>
    <message>
        <source>Pictures by Direction…</source>
        <translation>Imagens por direção…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Animate…</source>
        <translation>Animar…</translation>
    </message>
    <message>
        <source>Aim…</source>
        <translation>Apontar…</translation>
    </message>
    <message>
        <source>Change Body</source>
        <translation>Mudar o corpo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>Minúsculo</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeno</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>Uma casa</translation>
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
        <translation>Dois personagens sólidos não podem ficar no mesmo lugar</translation>
    </message>
    <message>
        <source>The View Follows It</source>
        <translation>A tela o acompanha</translation>
    </message>
    <message>
        <source>Flip-book…</source>
        <translation>Desenho animado…</translation>
    </message>
    <message>
        <source>Speed, Gravity, Dragging…</source>
        <translation>Velocidade, gravidade, arrastar…</translation>
    </message>
</context>
<context>
    <name>mimica::ClassForm</name>
    <message>
        <source>Change…</source>
        <translation>Trocar…</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Largura em pixels</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Altura em pixels</translation>
    </message>
    <message>
        <source>Higher layers are in front</source>
        <translation>Camadas mais altas ficam na frente</translation>
    </message>
    <message>
        <source>It acts once in so many steps</source>
        <translation>Age uma vez a cada tantos passos</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Turns with it</source>
        <translation>Vira junto</translation>
    </message>
    <message>
        <source>Flips left and right</source>
        <translation>Espelha para os lados</translation>
    </message>
    <message>
        <source>Stays upright</source>
        <translation>Fica em pé</translation>
    </message>
    <message>
        <source>Two solid characters cannot be in the same place</source>
        <translation>Dois personagens sólidos não podem ficar no mesmo lugar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Is a kind of</source>
        <translation>É um tipo de</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>By direction…</source>
        <translation>Por direção…</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>A imagem</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Camada</translation>
    </message>
    <message>
        <source>Acts every</source>
        <translation>Age a cada</translation>
    </message>
    <message>
        <source>step(s)</source>
        <translation>passo(s)</translation>
    </message>
</context>
<context>
    <name>mimica::ClassView</name>
    <message>
        <source>Open a copy</source>
        <translation>Abrir uma cópia</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Class view</source>
        <translation>Painel da turma</translation>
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
        <translation>Escolher o original…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Conferir de novo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>No challenge is chosen</source>
        <translation>Nenhum desafio escolhido</translation>
    </message>
    <message>
        <source>The teacher’s original</source>
        <translation>O original do professor</translation>
    </message>
    <message>
        <source>Mimica projects (*.mimica)</source>
        <translation>Projetos do Mimica (*.mimica)</translation>
    </message>
    <message>
        <source>That file cannot be the original.</source>
        <translation>Esse arquivo não pode ser o original.</translation>
    </message>
    <message>
        <source>Choose the original: your own file of the challenge.</source>
        <translation>Escolha o original: o seu próprio arquivo do desafio.</translation>
    </message>
    <message>
        <source>Choose the folder that your pupils hand in to.</source>
        <translation>Escolha a pasta onde seus alunos fazem as entregas.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Palco</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Aluno</translation>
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
        <translation>O palco depois do passo %1</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Nothing has been handed in to this folder yet.</source>
        <translation>Nada foi entregue nesta pasta ainda.</translation>
    </message>
    <message>
        <source>Hand-ins that meet every goal: %1 of %2</source>
        <translation>Entregas que cumprem todas as metas: %1 de %2</translation>
    </message>
    <message>
        <source>Checking %1 of %2…</source>
        <translation>Conferindo %1 de %2…</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Exportar os resultados</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tabelas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Salvo como “%1”.</translation>
    </message>
    <message>
        <source>The results are not saved.</source>
        <translation>Os resultados não foram salvos.</translation>
    </message>
    <message>
        <source>Choose all the files that your pupils have handed in.</source>
        <translation>Escolha todos os arquivos que seus alunos entregaram.</translation>
    </message>
    <message>
        <source>The comment is not saved. %1</source>
        <translation>O comentário não foi salvo. %1</translation>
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
        <translation>Dar ao professor uma cópia com o seu nome</translation>
    </message>
    <message>
        <source>Print Rule Cards…</source>
        <translation>Imprimir cartões de regras…</translation>
    </message>
    <message>
        <source>Export Rule Cards as PDF…</source>
        <translation>Exportar cartões de regras em PDF…</translation>
    </message>
    <message>
        <source>&amp;Teacher</source>
        <translation>&amp;Professor</translation>
    </message>
    <message>
        <source>Unlock for Editing</source>
        <translation>Destrancar para editar</translation>
    </message>
    <message>
        <source>Remove the Challenge</source>
        <translation>Remover o desafio</translation>
    </message>
    <message>
        <source>Class View…</source>
        <translation>Painel da turma…</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Edit the Challenge…</source>
        <translation>Editar o desafio…</translation>
    </message>
    <message>
        <source>Make This a Challenge…</source>
        <translation>Transformar em desafio…</translation>
    </message>
    <message>
        <source>You can still change everything. The locks hold when this file is next opened.</source>
        <translation>Você ainda pode mudar tudo. As trancas valem quando este arquivo for aberto de novo.</translation>
    </message>
    <message>
        <source>Remove Challenge</source>
        <translation>Remover desafio</translation>
    </message>
    <message>
        <source>The instructions, locks and goals are gone. Undo brings them back.</source>
        <translation>As instruções, trancas e metas foram removidas. Desfazer traz tudo de volta.</translation>
    </message>
    <message>
        <source>That file could not be opened.</source>
        <translation>Não deu para abrir esse arquivo.</translation>
    </message>
</context>
<context>
    <name>mimica::ClauseChip</name>
    <message>
        <source>one of those: %1</source>
        <translation>uma dessas: %1</translation>
    </message>
    <message>
        <source>Must not be so</source>
        <translation>Não pode ser assim</translation>
    </message>
    <message>
        <source>Must be so</source>
        <translation>Tem que ser assim</translation>
    </message>
    <message>
        <source>Something that this needs is missing</source>
        <translation>Falta algo de que isto precisa</translation>
    </message>
</context>
<context>
    <name>mimica::ClauseForm</name>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> casas</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Qualquer coisa</translation>
    </message>
    <message>
        <source>This one, again</source>
        <translation>Esta, de novo</translation>
    </message>
    <message>
        <source>The whole character</source>
        <translation>O personagem inteiro</translation>
    </message>
    <message>
        <source>Any scene</source>
        <translation>Qualquer cena</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Esta</translation>
    </message>
    <message>
        <source>There can be many of those. Put the value inside sum( ), mean( ), min( ) or max( ).</source>
        <translation>Pode haver muitos desses. Ponha o valor dentro de sum( ), mean( ), min( ) ou max( ).</translation>
    </message>
</context>
<context>
    <name>mimica::ColourButton</name>
    <message>
        <source>Colour…</source>
        <translation>Cor…</translation>
    </message>
</context>
<context>
    <name>mimica::ColourPalette</name>
    <message>
        <source>Black</source>
        <translation>Preto</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <translation>Cinza-escuro</translation>
    </message>
    <message>
        <source>Light grey</source>
        <translation>Cinza-claro</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Dark brown</source>
        <translation>Marrom-escuro</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrom</translation>
    </message>
    <message>
        <source>Dark red</source>
        <translation>Vermelho-escuro</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Pêssego</translation>
    </message>
    <message>
        <source>Tan</source>
        <translation>Caramelo</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>Verde-escuro</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Verde-claro</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Azul-claro</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <translation>Azul-escuro</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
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
        <translation>Lilás</translation>
    </message>
    <message>
        <source>My colour</source>
        <translation>Minha cor</translation>
    </message>
    <message>
        <source>More colours…</source>
        <translation>Mais cores…</translation>
    </message>
</context>
<context>
    <name>mimica::ColumnDialog</name>
    <message>
        <source>“%1” cannot be used.</source>
        <translation>Não dá para usar “%1”.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.log);;All files (*)</source>
        <translation>Tabelas (*.csv *.tsv *.txt *.log);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Numbers from a file</source>
        <translation>Números de um arquivo</translation>
    </message>
    <message>
        <source>Follow a file</source>
        <translation>Acompanhar um arquivo</translation>
    </message>
    <message>
        <source>After the last row, begin again</source>
        <translation>Depois da última linha, recomeçar</translation>
    </message>
    <message>
        <source>Use this column</source>
        <translation>Usar esta coluna</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
    <message>
        <source>Its last number is %1.</source>
        <translation>O último número dela é %1.</translation>
    </message>
    <message>
        <source>Its last row has no number.</source>
        <translation>A última linha dela não tem número.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>passo</translation>
    </message>
    <message>
        <source>Rows: %1, one for each step. The first is %2, and the last is %3.</source>
        <translation>Linhas: %1, uma para cada passo. A primeira é %2, e a última é %3.</translation>
    </message>
    <message>
        <source>Check the separator: “%2” in row %1 could be one number or two.</source>
        <translation>Confira o separador: “%2”, na linha %1, pode ser um número ou dois.</translation>
    </message>
    <message>
        <source>Check the decimal sign: “%2” in row %1 could have decimals or thousands.</source>
        <translation>Confira o sinal decimal: “%2”, na linha %1, pode ter decimais ou milhares.</translation>
    </message>
    <message>
        <source>Check the first row: “%2” in row %1 was taken for a name.</source>
        <translation>Confira a primeira linha: “%2”, na linha %1, foi entendido como um nome.</translation>
    </message>
    <message>
        <source>Check the last row: row %1, “%2”, seems to sum up the others, so it is left out.</source>
        <translation>Confira a última linha: a linha %1, “%2”, parece resumir as outras, por isso ficou de fora.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>O arquivo</translation>
    </message>
    <message>
        <source>Which column? Click it.</source>
        <translation>Qual coluna? Clique nela.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Vírgula</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Ponto e vírgula</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulação</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>None: one column</source>
        <translation>Nenhum: uma só coluna</translation>
    </message>
    <message>
        <source>Point, as in 2.5</source>
        <translation>Ponto, como em 2.5</translation>
    </message>
    <message>
        <source>Comma, as in 2,5</source>
        <translation>Vírgula, como em 2,5</translation>
    </message>
    <message>
        <source>Hold the last value</source>
        <translation>Manter o último valor</translation>
    </message>
    <message>
        <source>Skip the row</source>
        <translation>Pular a linha</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primeira linha</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Última linha</translation>
    </message>
    <message>
        <source>At a gap</source>
        <translation>Se faltar um número</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Decimal sign</source>
        <translation>Sinal decimal</translation>
    </message>
    <message>
        <source>Gaps: %1.</source>
        <translation>Números que faltam: %1.</translation>
    </message>
</context>
<context>
    <name>mimica::ConditionsEditor</name>
    <message>
        <source>Right-click a character to say what must be under it or near it</source>
        <translation>Clique com o botão direito em um personagem para dizer o que deve estar embaixo ou perto dele</translation>
    </message>
    <message>
        <source>+ Condition</source>
        <translation>+ Condição</translation>
    </message>
</context>
<context>
    <name>mimica::Consequences</name>
    <message>
        <source>The legend for text levels uses it.</source>
        <translation>A legenda das fases em texto usa isso.</translation>
    </message>
    <message>
        <source>What uses it</source>
        <translation>O que usa isso</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Undo brings it all back.</source>
        <translation>Desfazer traz tudo de volta.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>“%1” is in use. Delete it anyway?</source>
        <translation>“%1” está em uso. Apagar mesmo assim?</translation>
    </message>
    <message>
        <source>%1 is a kind of it, and would lose its rules and values.</source>
        <translation>%1 é um tipo disso e perderia suas regras e valores.</translation>
    </message>
    <message>
        <source>This rule would go. %1</source>
        <translation>Esta regra sumiria. %1</translation>
    </message>
    <message>
        <source>Characters that would leave the scene “%1”: %2</source>
        <translation>Personagens que sairiam da cena “%1”: %2</translation>
    </message>
    <message>
        <source>Characters in the scene “%1” start with it set.</source>
        <translation>Há personagens na cena “%1” que começam com isso definido.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Apagar %1</translation>
    </message>
    <message>
        <source>“%1” would lose its formula.</source>
        <translation>“%1” perderia a sua fórmula.</translation>
    </message>
    <message>
        <source>The dashboard uses it.</source>
        <translation>O painel usa isso.</translation>
    </message>
    <message>
        <source>The set-up of the scene “%1” uses it.</source>
        <translation>O sorteio da cena “%1” usa isso.</translation>
    </message>
    <message>
        <source>The animation or the camera of %1 uses it.</source>
        <translation>A animação ou a câmera de %1 usa isso.</translation>
    </message>
    <message>
        <source>The timeline uses it.</source>
        <translation>A linha do tempo usa isso.</translation>
    </message>
    <message>
        <source>This rule would stop, and wait for what it needs. %1</source>
        <translation>Esta regra pararia, e esperaria pelo que precisa. %1</translation>
    </message>
    <message>
        <source>A transition of the net waits for it, and would no longer fire.</source>
        <translation>Uma transição da rede espera por isso, e não dispararia mais.</translation>
    </message>
    <message>
        <source>“%1” would lose something that its family gives it. Change its family anyway?</source>
        <translation>“%1” perderia algo que sua família lhe dá. Mudar a família mesmo assim?</translation>
    </message>
    <message>
        <source>Change Family</source>
        <translation>Mudar família</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Deixar como está</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Mudar</translation>
    </message>
</context>
<context>
    <name>mimica::CorrectionPane</name>
    <message>
        <source>Pick a rule on the right. To help, click what mattered.</source>
        <translation>Escolha uma regra à direita. Para ajudar, clique no que importou.</translation>
    </message>
    <message>
        <source>Got it. Press Play, and see what it does now.</source>
        <translation>Entendi. Aperte Jogar e veja o que acontece agora.</translation>
    </message>
    <message>
        <source>Who did the wrong thing?</source>
        <translation>Quem errou?</translation>
    </message>
    <message>
        <source>What should it have done?</source>
        <translation>O que devia ter feito?</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Depois</translation>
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
        <translation>Clique nele. Se já sumiu, aperte Antes.</translation>
    </message>
    <message>
        <source>What it did</source>
        <translation>O que fez</translation>
    </message>
    <message>
        <source>It should not have done that</source>
        <translation>Não devia ter feito isso</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Outro personagem</translation>
    </message>
    <message>
        <source>In step %1, the %2 did nothing.</source>
        <translation>No passo %1, %2 não fez nada.</translation>
    </message>
    <message>
        <source>In step %1, the %2 stayed where it was, but a rule of it happened.</source>
        <translation>No passo %1, %2 ficou onde estava, mas uma regra sua aconteceu.</translation>
    </message>
    <message>
        <source>In step %1, the %2 did this: %3.</source>
        <translation>No passo %1, %2 fez isto: %3.</translation>
    </message>
    <message>
        <source>Drag it, turn it or delete it. Not this step? Press Earlier or Later.</source>
        <translation>Arraste, gire ou apague. Não é este passo? Aperte Antes ou Depois.</translation>
    </message>
    <message>
        <source>Its rules do just that here. Perhaps it was another step, or somebody else got in its way.</source>
        <translation>As regras fazem exatamente isso aqui. Talvez tenha sido em outro passo, ou alguém ficou no caminho.</translation>
    </message>
    <message>
        <source>The %1 disappears</source>
        <translation>%1 desaparece</translation>
    </message>
    <message>
        <source>It goes there already. What else should happen?</source>
        <translation>Ele já vai para lá. O que mais deve acontecer?</translation>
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
        <translation>Espaço vai para a próxima marcação.</translation>
    </message>
    <message>
        <source>Click a marking to put its tokens on the net. ω stands for as many as you like.</source>
        <translation>Clique numa marcação para pôr as fichas dela na rede. ω quer dizer quantas você quiser.</translation>
    </message>
    <message>
        <source>Only the part nearest to the start is drawn.</source>
        <translation>Só a parte mais perto do começo é desenhada.</translation>
    </message>
</context>
<context>
    <name>mimica::CrowdWords</name>
    <message>
        <source>Paused, because the %1 count has shot up to %2. Press Play to go on.</source>
        <translation>Pausado, porque a contagem de %1 disparou para %2. Aperte Jogar para continuar.</translation>
    </message>
    <message>
        <source>This rule keeps making more: %1</source>
        <translation>Esta regra não para de criar mais: %1</translation>
    </message>
</context>
<context>
    <name>mimica::CueField</name>
    <message>
        <source> steps</source>
        <translation> passos</translation>
    </message>
    <message>
        <source>%1: steps</source>
        <translation>%1: passos</translation>
    </message>
    <message>
        <source>after</source>
        <translation>depois de</translation>
    </message>
    <message>
        <source>at a signal</source>
        <translation>a um sinal</translation>
    </message>
</context>
<context>
    <name>mimica::DashboardEditor</name>
    <message>
        <source>Drag a slider or a chart down here.
Or drag a character from the Cast, to chart how many there are.</source>
        <translation>Arraste um controle deslizante ou um gráfico para cá.
Ou arraste um personagem do Elenco, para ver num gráfico quantos há.</translation>
    </message>
    <message>
        <source>Pick a value</source>
        <translation>Escolha um valor</translation>
    </message>
    <message>
        <source>Change this gadget</source>
        <translation>Mudar este instrumento</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controla</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Mostra</translation>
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
        <translation>Mover para antes</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Mover para depois</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>mimica::DashboardPane</name>
    <message>
        <source>Add</source>
        <translation>Pôr</translation>
    </message>
    <message>
        <source>Show the sliders, charts and other gadgets</source>
        <translation>Mostrar os controles, os gráficos e outros instrumentos</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Sorteio</translation>
    </message>
    <message>
        <source>Scatter characters anew in each run</source>
        <translation>Espalhar personagens de novo a cada rodada</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Visual</translation>
    </message>
    <message>
        <source>Let a character’s size, turn or colour show a value</source>
        <translation>Fazer o tamanho, o giro ou a cor de um personagem mostrar um valor</translation>
    </message>
    <message>
        <source>Network of values</source>
        <translation>Rede de valores</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Sets a number</source>
        <translation>Define um número</translation>
    </message>
    <message>
        <source>Sets a yes-or-no value</source>
        <translation>Define um valor de sim ou não</translation>
    </message>
    <message>
        <source>Changes a value once, at each press</source>
        <translation>Muda um valor uma vez, a cada toque</translation>
    </message>
    <message>
        <source>Takes a number from a file that another program keeps writing</source>
        <translation>Lê um número de um arquivo que outro programa vai escrevendo</translation>
    </message>
    <message>
        <source>Shows a value</source>
        <translation>Mostra um valor</translation>
    </message>
    <message>
        <source>Shows how values change from step to step</source>
        <translation>Mostra como os valores mudam passo a passo</translation>
    </message>
    <message>
        <source>Shows how many have each value</source>
        <translation>Mostra quantos têm cada valor</translation>
    </message>
    <message>
        <source>Shows one value against another</source>
        <translation>Mostra um valor em função de outro</translation>
    </message>
</context>
<context>
    <name>mimica::DependencyGraph</name>
    <message>
        <source>Set-up of %1</source>
        <translation>Sorteio de %1</translation>
    </message>
    <message>
        <source>Look of %1</source>
        <translation>Visual de %1</translation>
    </message>
    <message>
        <source>Rules of %1</source>
        <translation>Regras de %1</translation>
    </message>
    <message>
        <source>The Director</source>
        <translation>O Diretor</translation>
    </message>
</context>
<context>
    <name>mimica::DependencyGraphWindow</name>
    <message>
        <source>Network of values</source>
        <translation>Rede de valores</translation>
    </message>
    <message>
        <source>A change travels along the arrows, from left to right. A dashed arrow carries an earlier value.</source>
        <translation>Uma mudança segue as setas, da esquerda para a direita. Uma seta tracejada leva um valor anterior.</translation>
    </message>
    <message>
        <source>There are no values yet.</source>
        <translation>Ainda não há valores.</translation>
    </message>
</context>
<context>
    <name>mimica::DialDialog</name>
    <message>
        <source>Choose its picture…</source>
        <translation>Escolher imagem…</translation>
    </message>
    <message>
        <source>Split it in two</source>
        <translation>Dividir em duas</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Show ASM-OBJ</source>
        <translation>Mostrar ASM-OBJ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>How many directions?</source>
        <translation>Quantas direções?</translation>
    </message>
    <message>
        <source>Click a slice to turn the character that way. Drag a dot to move the edge of a slice.</source>
        <translation>Clique em uma fatia para virar o personagem para lá. Arraste um ponto para mover a borda da fatia.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Change Directions</source>
        <translation>Mudar direções</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Trocar imagem</translation>
    </message>
    <message>
        <source>Pictures by direction in ASM-OBJ</source>
        <translation>Imagens por direção em ASM-OBJ</translation>
    </message>
    <message>
        <source>Pictures of %1, by direction</source>
        <translation>Imagens de %1, por direção</translation>
    </message>
    <message>
        <source>Slice %1° to %2°</source>
        <translation>Fatia de %1° a %2°</translation>
    </message>
    <message>
        <source>One picture for all</source>
        <translation>Uma imagem para todas</translation>
    </message>
</context>
<context>
    <name>mimica::DialWidget</name>
    <message>
        <source>Dial</source>
        <translation>Roda de direções</translation>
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
        <translation>1 casa %1</translation>
    </message>
    <message>
        <source>%1 cells %2</source>
        <translation>%1 casas %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>à frente</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>atrás</translation>
    </message>
    <message>
        <source>to my right</source>
        <translation>à minha direita</translation>
    </message>
    <message>
        <source>to my left</source>
        <translation>à minha esquerda</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>à direita</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>à esquerda</translation>
    </message>
    <message>
        <source>below</source>
        <translation>abaixo</translation>
    </message>
    <message>
        <source>above</source>
        <translation>acima</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aqui</translation>
    </message>
    <message>
        <source>ahead of</source>
        <translation>à frente</translation>
    </message>
    <message>
        <source>to the right of</source>
        <translation>à direita</translation>
    </message>
    <message>
        <source>to the left of</source>
        <translation>à esquerda</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>por baixo %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>around %1</source>
        <translation>em volta %1</translation>
    </message>
    <message>
        <source>me</source>
        <translation>de mim</translation>
    </message>
    <message>
        <source>in the %1×%2 area %3</source>
        <translation>na área de %1×%2 %3</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 casa</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 casas</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>para a frente</translation>
    </message>
    <message>
        <source>back</source>
        <translation>para trás</translation>
    </message>
    <message>
        <source>right</source>
        <translation>para a direita</translation>
    </message>
    <message>
        <source>left</source>
        <translation>para a esquerda</translation>
    </message>
    <message>
        <source>down</source>
        <translation>para baixo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>para cima</translation>
    </message>
    <message>
        <source>a tiny bit</source>
        <translation>um pouquinho</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>para %1°</translation>
    </message>
    <message>
        <source>my way</source>
        <translation>para o mesmo lado que eu</translation>
    </message>
    <message>
        <source>my left</source>
        <translation>para a minha esquerda</translation>
    </message>
    <message>
        <source>the opposite way</source>
        <translation>para o lado oposto</translation>
    </message>
    <message>
        <source>my right</source>
        <translation>para a minha direita</translation>
    </message>
    <message>
        <source>around</source>
        <translation>para trás</translation>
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
        <translation>Menor número de passos: %1.</translation>
    </message>
    <message>
        <source>The fewest steps found: %1.</source>
        <translation>Menor número de passos encontrado: %1.</translation>
    </message>
    <message>
        <source>Yes, it can be won.</source>
        <translation>Sim, dá para ganhar.</translation>
    </message>
    <message>
        <source>No, it can never be won.</source>
        <translation>Não, nunca dá para ganhar.</translation>
    </message>
    <message>
        <source>Unknown. No way to win was found.</source>
        <translation>Não se sabe. Nenhum jeito de ganhar foi encontrado.</translation>
    </message>
    <message>
        <source>You are stuck from the start: it can never be won.</source>
        <translation>Você está sem saída desde o começo: nunca dá para ganhar.</translation>
    </message>
    <message>
        <source>Yes, you can get stuck, so that it can no longer be won.</source>
        <translation>Sim, você pode ficar sem saída, e aí não dá mais para ganhar.</translation>
    </message>
    <message>
        <source>No. As long as the game goes on, it can still be won.</source>
        <translation>Não. Enquanto o jogo continuar, ainda dá para ganhar.</translation>
    </message>
    <message>
        <source>Unknown. No way to get stuck could be proved.</source>
        <translation>Não se sabe. Não foi possível provar nenhum jeito de ficar sem saída.</translation>
    </message>
    <message>
        <source>Yes, that is how it starts.</source>
        <translation>Sim, é assim que começa.</translation>
    </message>
    <message>
        <source>Yes, it can happen.</source>
        <translation>Sim, pode acontecer.</translation>
    </message>
    <message>
        <source>No, it can never happen.</source>
        <translation>Não, nunca pode acontecer.</translation>
    </message>
    <message>
        <source>Unknown. It was not seen to happen.</source>
        <translation>Não se sabe. Não foi visto acontecer.</translation>
    </message>
    <message>
        <source>Every rule can fire.</source>
        <translation>Todas as regras podem agir.</translation>
    </message>
    <message>
        <source>These rules can never fire:</source>
        <translation>Estas regras nunca podem agir:</translation>
    </message>
    <message>
        <source>Unknown. These rules were not seen to fire:</source>
        <translation>Não se sabe. Estas regras não foram vistas agindo:</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>esperar</translation>
    </message>
    <message>
        <source>It also takes a lot of luck: no seed was found that gives it.</source>
        <translation>Também é preciso muita sorte: não foi encontrada nenhuma semente que dê nisso.</translation>
    </message>
    <message>
        <source>The transition “%1”</source>
        <translation>A transição “%1”</translation>
    </message>
    <message>
        <source>It saw everything that can happen. States: %1.</source>
        <translation>A busca viu tudo o que pode acontecer. Estados: %1.</translation>
    </message>
    <message>
        <source>Some chances, such as scattering or any empty cell, have too many outcomes to try them all.</source>
        <translation>Alguns sorteios, como espalhar ou qualquer casa vazia, têm resultados demais para tentar todos.</translation>
    </message>
    <message>
        <source>In some steps, too many things can happen to try them all.</source>
        <translation>Em alguns passos, podem acontecer coisas demais para tentar todas.</translation>
    </message>
    <message>
        <source>Some rules go by the numbers of characters, which the search leaves out.</source>
        <translation>Algumas regras dependem dos números dos personagens, que a busca deixa de fora.</translation>
    </message>
    <message>
        <source>A step failed. %1</source>
        <translation>Um passo falhou. %1</translation>
    </message>
    <message>
        <source>It stopped once it knew the answer. States: %1.</source>
        <translation>A busca parou quando soube a resposta. Estados: %1.</translation>
    </message>
    <message>
        <source>It did not see everything. States: %1.</source>
        <translation>A busca não viu tudo. Estados: %1.</translation>
    </message>
    <message>
        <source>keep %1 down</source>
        <translation>segurar %1</translation>
    </message>
    <message>
        <source>click in column %1, row %2</source>
        <translation>clique na coluna %1, linha %2</translation>
    </message>
    <message>
        <source>It did not try every combination of keys and clicks.</source>
        <translation>Não tentou todas as combinações de teclas e cliques.</translation>
    </message>
    <message>
        <source>It does not move the dashboard’s controls. Untick Dashboard to ask what happens without them.</source>
        <translation>Não mexe nos controles do painel. Desmarque Painel para perguntar o que acontece sem eles.</translation>
    </message>
    <message>
        <source>Some rules use a function that the search knows nothing about.</source>
        <translation>Algumas regras usam uma função que a busca não conhece.</translation>
    </message>
    <message>
        <source>There may still be one. Try a smaller scene, or ask whether one part of the way can happen.</source>
        <translation>Ainda assim, pode existir uma. Tente uma cena menor, ou pergunte se uma parte do caminho pode acontecer.</translation>
    </message>
    <message>
        <source>It does not move the pointer, or drag with it.</source>
        <translation>Não move o ponteiro nem arrasta com ele.</translation>
    </message>
    <message>
        <source>It does not answer questions.</source>
        <translation>Não responde a perguntas.</translation>
    </message>
</context>
<context>
    <name>mimica::Document</name>
    <message>
        <source>Scene 1</source>
        <translation>Cena 1</translation>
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
        <translation>Nova regra</translation>
    </message>
</context>
<context>
    <name>mimica::DropZone</name>
    <message>
        <source>Copy Character</source>
        <translation>Copiar personagem</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a character, a picture or a sound first.</source>
        <translation>Não há nada para colar. Primeiro copie um personagem, uma imagem ou um som.</translation>
    </message>
    <message>
        <source>Add Sound</source>
        <translation>Adicionar som</translation>
    </message>
    <message>
        <source>Your rules can now play: %1.</source>
        <translation>Agora suas regras podem tocar: %1.</translation>
    </message>
    <message>
        <source>What is this picture for?</source>
        <translation>Para que é esta imagem?</translation>
    </message>
    <message>
        <source>It can be a new character, or the background of this scene.</source>
        <translation>Ela pode ser um novo personagem ou o fundo desta cena.</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Novo personagem</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Trocar fundo</translation>
    </message>
    <message>
        <source>%1 A sound must be a WAV, MP3, OGG or FLAC file.</source>
        <translation>%1 Um som deve ser um arquivo WAV, MP3, OGG ou FLAC.</translation>
    </message>
</context>
<context>
    <name>mimica::ExampleRow</name>
    <message>
        <source>Example</source>
        <translation>Exemplo</translation>
    </message>
    <message>
        <source>The rules no longer do this</source>
        <translation>As regras não fazem mais isto</translation>
    </message>
    <message>
        <source>The rules do this</source>
        <translation>As regras fazem isto</translation>
    </message>
    <message>
        <source>Forget this example</source>
        <translation>Esquecer este exemplo</translation>
    </message>
    <message>
        <source>Forget Example</source>
        <translation>Esquecer exemplo</translation>
    </message>
</context>
<context>
    <name>mimica::ExamplesHeading</name>
    <message>
        <source>Examples (%1)</source>
        <translation>Exemplos (%1)</translation>
    </message>
    <message>
        <source>What you have shown. After every change, Mimica checks that the rules still do it.</source>
        <translation>O que você mostrou. Depois de cada mudança, o Mimica confere se as regras ainda fazem isso.</translation>
    </message>
    <message>
        <source>✓ The rules fit</source>
        <translation>✓ As regras os cumprem</translation>
    </message>
    <message>
        <source>The rules do not fit %1</source>
        <translation>Não cumpridos: %1</translation>
    </message>
    <message>
        <source>Mend the rules</source>
        <translation>Consertar as regras</translation>
    </message>
</context>
<context>
    <name>mimica::ExperimentForm</name>
    <message>
        <source>Value to vary</source>
        <translation>Valor a variar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>Em saltos de</translation>
    </message>
    <message>
        <source>Vary a value</source>
        <translation>Variar um valor</translation>
    </message>
    <message>
        <source>Runs of each setting</source>
        <translation>Rodadas de cada ajuste</translation>
    </message>
    <message>
        <source>Steps in a run, at most</source>
        <translation>Máximo de passos por rodada</translation>
    </message>
    <message>
        <source>Seed of the first run</source>
        <translation>Semente da primeira rodada</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>O que medir</translation>
    </message>
    <message>
        <source>What changes?</source>
        <translation>O que muda?</translation>
    </message>
    <message>
        <source>There is no other value to vary. Put a slider on the dashboard to make one.</source>
        <translation>Não há outro valor para variar. Ponha um controle deslizante no painel para criar um.</translation>
    </message>
    <message>
        <source>Measure every … steps</source>
        <translation>Medir a cada … passos</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>Parar quando</translation>
    </message>
    <message>
        <source>Stop when it is</source>
        <translation>Parar quando for</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>Parar em</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>no fim</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exatamente</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>no máximo</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>pelo menos</translation>
    </message>
    <message>
        <source>What is measured?</source>
        <translation>O que se mede?</translation>
    </message>
    <message>
        <source>Never stop early</source>
        <translation>Nunca parar antes</translation>
    </message>
    <message>
        <source>Stop when %1 is</source>
        <translation>Parar quando %1 for</translation>
    </message>
</context>
<context>
    <name>mimica::ExperimentWindow</name>
    <message>
        <source>Measure to plot</source>
        <translation>Medida do gráfico</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Runs finished</source>
        <translation>Rodadas terminadas</translation>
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
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>Show this run on the stage</source>
        <translation>Mostrar esta rodada no palco</translation>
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
        <translation>Marque algo para medir.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Start (runs: %1)</source>
        <translation>Começar (rodadas: %1)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Change Experiment</source>
        <translation>Mudar experimento</translation>
    </message>
    <message>
        <source>The results appear here as the runs finish.</source>
        <translation>Os resultados aparecem aqui conforme as rodadas terminam.</translation>
    </message>
    <message>
        <source>Each dot is a run. The line is their mean, and the band is one standard deviation either side.</source>
        <translation>Cada ponto é uma rodada. A linha é a média, e a faixa é um desvio padrão para cada lado.</translation>
    </message>
    <message>
        <source>Only the first %1 lines are drawn; the table has all.</source>
        <translation>Só as primeiras %1 linhas são desenhadas; a tabela tem tudo.</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 runs.</source>
        <translation>Parou depois de %1 de %2 rodadas.</translation>
    </message>
    <message>
        <source>Runs that failed: %1.</source>
        <translation>Rodadas que falharam: %1.</translation>
    </message>
    <message>
        <source>This is run %1, which took %2 steps. Press Play to see it, or Experiment to go back.</source>
        <translation>Esta é a rodada %1, que levou %2 passos. Aperte Jogar para vê-la, ou Experimento para voltar.</translation>
    </message>
    <message>
        <source>This starts like run %1, but the project has changed, so it may go differently.</source>
        <translation>Começa como a rodada %1, mas o projeto mudou, então pode seguir de outro jeito.</translation>
    </message>
    <message>
        <source>Each line is the mean of the runs that got so far, and its band is one standard deviation either side.</source>
        <translation>Cada linha é a média das rodadas que chegaram até ali, e a faixa é um desvio padrão para cada lado.</translation>
    </message>
</context>
<context>
    <name>mimica::ExpertTools</name>
    <message>
        <source>&amp;Advanced</source>
        <translation>A&amp;vançado</translation>
    </message>
    <message>
        <source>Rules in ASM Notation</source>
        <translation>Regras em notação ASM</translation>
    </message>
    <message>
        <source>Strict Mode: Stop at a Clash</source>
        <translation>Modo estrito: parar em conflitos</translation>
    </message>
    <message>
        <source>Run an ASM-OBJ File…</source>
        <translation>Rodar um arquivo ASM-OBJ…</translation>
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
        <translation>Tempo máximo</translation>
    </message>
    <message>
        <source> seconds</source>
        <translation> segundos</translation>
    </message>
    <message>
        <source>Most memory</source>
        <translation>Memória máxima</translation>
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
        <translation>O que você quer saber?</translation>
    </message>
    <message>
        <source>Can it be won, and in how few steps?</source>
        <translation>Dá para ganhar, e em quantos passos?</translation>
    </message>
    <message>
        <source>Can I get stuck?</source>
        <translation>Posso ficar sem saída?</translation>
    </message>
    <message>
        <source>Can this ever happen?</source>
        <translation>Isto pode acontecer?</translation>
    </message>
    <message>
        <source>Which rules never fire?</source>
        <translation>Que regras nunca agem?</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>No máximo</translation>
    </message>
    <message>
        <source>No rule waits for a key.</source>
        <translation>Nenhuma regra espera por uma tecla.</translation>
    </message>
    <message>
        <source>Find Out</source>
        <translation>Descobrir</translation>
    </message>
    <message>
        <source>Unknown. The search was stopped.</source>
        <translation>Não se sabe. A busca foi parada.</translation>
    </message>
    <message>
        <source>First add a condition, to say what you are looking for.</source>
        <translation>Primeiro acrescente uma condição, para dizer o que você procura.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>It tries every click that matters.</source>
        <translation>Tenta todos os cliques que importam.</translation>
    </message>
    <message>
        <source>The player may use these, alone or together:</source>
        <translation>Quem joga pode usar isto, separado ou junto:</translation>
    </message>
    <message>
        <source>That is without using: %1.</source>
        <translation>Isso é sem usar: %1.</translation>
    </message>
    <message>
        <source>Mimica plays the scene “%1” in as many ways as it can. A big game may have too many to try them all.</source>
        <translation>O Mimica joga a cena “%1” de todas as maneiras que consegue. Um jogo grande pode ter maneiras demais para testar todas.</translation>
    </message>
</context>
<context>
    <name>mimica::ExportDialog</name>
    <message>
        <source>The timeline</source>
        <translation>A linha do tempo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Quadros por segundo</translation>
    </message>
    <message>
        <source>Frames written</source>
        <translation>Quadros gravados</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export a film</source>
        <translation>Exportar um filme</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>Vídeo (MP4)</translation>
    </message>
    <message>
        <source>Moving picture (GIF)</source>
        <translation>Imagem animada (GIF)</translation>
    </message>
    <message>
        <source>A folder of frames (PNG)</source>
        <translation>Uma pasta de quadros (PNG)</translation>
    </message>
    <message>
        <source>What shall the film show?</source>
        <translation>O que o filme vai mostrar?</translation>
    </message>
    <message>
        <source>“%1” is ready. Frames: %2</source>
        <translation>“%1” está pronto. Quadros: %2</translation>
    </message>
    <message>
        <source>Filming…</source>
        <translation>Filmando…</translation>
    </message>
    <message>
        <source>Stopped. Nothing was exported.</source>
        <translation>Interrompido. Nada foi exportado.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>With the dashboard</source>
        <translation>Com o painel</translation>
    </message>
    <message>
        <source>At the project’s speed it lasts %1 seconds. Only an MP4 film has sound.</source>
        <translation>Na velocidade do projeto, dura %1 segundos. Só um filme MP4 tem som.</translation>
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
        <translation>Imagens (*.png)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabelas (*.csv)</translation>
    </message>
</context>
<context>
    <name>mimica::FileCommands</name>
    <message>
        <source>Mimica projects (*.mimica)</source>
        <translation>Projetos do Mimica (*.mimica)</translation>
    </message>
    <message>
        <source>My project</source>
        <translation>Meu projeto</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (recuperado)</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir um projeto</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>That file could not be opened.</source>
        <translation>Não deu para abrir esse arquivo.</translation>
    </message>
    <message>
        <source>“%1” is ASM-OBJ, not a project. To run it, switch on Advanced Mode in the View menu.</source>
        <translation>“%1” é ASM-OBJ, não um projeto. Para rodá-lo, ligue o Modo avançado no menu Exibir.</translation>
    </message>
    <message>
        <source>Run an ASM-OBJ file</source>
        <translation>Rodar um arquivo ASM-OBJ</translation>
    </message>
    <message>
        <source>ASM-OBJ (*.xml)</source>
        <translation>ASM-OBJ (*.xml)</translation>
    </message>
    <message>
        <source>“%1” has been changed somewhere else since you opened it.</source>
        <translation>“%1” foi mudado em outro lugar depois que você o abriu.</translation>
    </message>
    <message>
        <source>Another window or another person may have saved it. To keep both, save yours under a new name.</source>
        <translation>Outra janela ou outra pessoa pode ter salvado o arquivo. Para ficar com os dois, salve o seu com outro nome.</translation>
    </message>
    <message>
        <source>Save under a new name</source>
        <translation>Salvar com outro nome</translation>
    </message>
    <message>
        <source>Replace theirs</source>
        <translation>Substituir o outro</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Salvar o projeto</translation>
    </message>
    <message>
        <source>The project is not saved. Try Save As, in another folder.</source>
        <translation>O projeto não foi salvo. Tente Salvar como, em outra pasta.</translation>
    </message>
    <message>
        <source>Export ASM-OBJ</source>
        <translation>Exportar ASM-OBJ</translation>
    </message>
    <message>
        <source>The ASM-OBJ is not saved.</source>
        <translation>O ASM-OBJ não foi salvo.</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Salvar as mudanças em “%1”?</translation>
    </message>
    <message>
        <source>If you don’t, they will be lost.</source>
        <translation>Se você não salvar, elas serão perdidas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Não salvar</translation>
    </message>
    <message>
        <source>Mimica cannot keep a safety copy of your work. Save it yourself, soon.</source>
        <translation>O Mimica não consegue guardar uma cópia de segurança do seu trabalho. Salve logo por conta própria.</translation>
    </message>
    <message>
        <source>Mimica closed before “%1” was saved.</source>
        <translation>O Mimica fechou antes de “%1” ser salvo.</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Abrir a cópia</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Jogar fora</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>The safety copy could not be opened.</source>
        <translation>Não deu para abrir a cópia de segurança.</translation>
    </message>
    <message>
        <source>Save your own copy</source>
        <translation>Salve a sua própria cópia</translation>
    </message>
    <message>
        <source>%1 (my answer)</source>
        <translation>%1 (minha resposta)</translation>
    </message>
    <message>
        <source>That file is the challenge itself. Save your answer under another name.</source>
        <translation>Esse arquivo é o próprio desafio. Salve a sua resposta com outro nome.</translation>
    </message>
    <message>
        <source>A teacher who wants to change the challenge chooses Teacher, Unlock for Editing.</source>
        <translation>Para mudar o desafio, o professor escolhe Professor, Destrancar para editar.</translation>
    </message>
    <message>
        <source>There is a safety copy from %1. Open it to get your work back.</source>
        <translation>Há uma cópia de segurança de %1. Abra-a para recuperar o seu trabalho.</translation>
    </message>
    <message>
        <source>Projects, levels and patterns (*.mimica *.html *.xsb *.sok *.cells *.rle)</source>
        <translation>Projetos, fases e padrões (*.mimica *.html *.xsb *.sok *.cells *.rle)</translation>
    </message>
    <message>
        <source>The page is not made.</source>
        <translation>A página não foi criada.</translation>
    </message>
    <message>
        <source>Share as a web page</source>
        <translation>Compartilhar como página da web</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas da web (*.html)</translation>
    </message>
    <message>
        <source>“%1” is ready. Send that one file to a friend: it plays in any browser.</source>
        <translation>“%1” está pronto. Mande esse arquivo para quem quiser: dá para jogar em qualquer navegador.</translation>
    </message>
    <message>
        <source>It is saved as your newest download, and under Home in this browser.</source>
        <translation>Está salvo como o seu download mais recente, e em Início neste navegador.</translation>
    </message>
</context>
<context>
    <name>mimica::FilmTools</name>
    <message>
        <source>Storyboard…</source>
        <translation>Roteiro…</translation>
    </message>
    <message>
        <source>Animate This Character…</source>
        <translation>Animar este personagem…</translation>
    </message>
    <message>
        <source>New Camera</source>
        <translation>Nova câmera</translation>
    </message>
    <message>
        <source>Aim a Camera</source>
        <translation>Apontar uma câmera</translation>
    </message>
    <message>
        <source>Watch Through</source>
        <translation>Ver por</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Export a Film…</source>
        <translation>Exportar um filme…</translation>
    </message>
    <message>
        <source>First make one, with New Camera</source>
        <translation>Primeiro crie uma, em Nova câmera</translation>
    </message>
    <message>
        <source>First click a character on the stage or in the Cast.</source>
        <translation>Primeiro clique em um personagem no palco ou no Elenco.</translation>
    </message>
    <message>
        <source>Whom is the camera to follow? First click a character on the stage or in the Cast.</source>
        <translation>Quem a câmera vai seguir? Primeiro clique em um personagem no palco ou no Elenco.</translation>
    </message>
    <message>
        <source>The camera is on the stage. Press Play to see through it.</source>
        <translation>A câmera está no palco. Aperte Jogar para ver por ela.</translation>
    </message>
</context>
<context>
    <name>mimica::FlipBookChooser</name>
    <message>
        <source>Flip-book</source>
        <translation>Desenho animado</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>While moving</source>
        <translation>Ao andar</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>Imagens por segundo</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>por segundo</translation>
    </message>
    <message>
        <source>Preview of the flip-book</source>
        <translation>Prévia do desenho animado</translation>
    </message>
</context>
<context>
    <name>mimica::FolderField</name>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Escolher pasta…</translation>
    </message>
    <message>
        <source>The folder for hand-ins</source>
        <translation>A pasta das entregas</translation>
    </message>
    <message>
        <source>Choose the files…</source>
        <translation>Escolher os arquivos…</translation>
    </message>
</context>
<context>
    <name>mimica::FootageField</name>
    <message>
        <source>What was just played, from step</source>
        <translation>O que acabou de ser jogado, do passo</translation>
    </message>
    <message>
        <source>A new run, without keys, of at most</source>
        <translation>Uma rodada nova, sem teclas, de até</translation>
    </message>
    <message>
        <source>Steps of the new run</source>
        <translation>Passos da rodada nova</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Primeiro passo</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Último passo</translation>
    </message>
    <message>
        <source>to</source>
        <translation>ao</translation>
    </message>
</context>
<context>
    <name>mimica::FormulaField</name>
    <message>
        <source>Put in a value</source>
        <translation>Inserir um valor</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>One step ago</source>
        <translation>Um passo atrás</translation>
    </message>
</context>
<context>
    <name>mimica::FormulaWords</name>
    <message>
        <source>facing</source>
        <translation>direção</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>relógio</translation>
    </message>
    <message>
        <source>current</source>
        <translation>atual</translation>
    </message>
    <message>
        <source>start</source>
        <translation>início</translation>
    </message>
    <message>
        <source>%1, over all cells</source>
        <translation>%1, em todas as casas</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distância</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>rumo</translation>
    </message>
    <message>
        <source>%1, over all found</source>
        <translation>%1, entre todos os encontrados</translation>
    </message>
</context>
<context>
    <name>mimica::FrameQuestion</name>
    <message>
        <source>Which did you mean?</source>
        <translation>O que você quis dizer?</translation>
    </message>
    <message>
        <source>My directions:
%1</source>
        <translation>Minhas direções:
%1</translation>
    </message>
    <message>
        <source>On the screen:
%1</source>
        <translation>Na tela:
%1</translation>
    </message>
</context>
<context>
    <name>mimica::FullScreenPlay</name>
    <message>
        <source>Back to the studio (Esc)</source>
        <translation>Voltar ao estúdio (Esc)</translation>
    </message>
</context>
<context>
    <name>mimica::GadgetEdits</name>
    <message>
        <source>Add Gadget</source>
        <translation>Adicionar instrumento</translation>
    </message>
    <message>
        <source>Change Gadget</source>
        <translation>Mudar instrumento</translation>
    </message>
    <message>
        <source>Remove Gadget</source>
        <translation>Remover instrumento</translation>
    </message>
    <message>
        <source>A chart can have at most %1 lines.</source>
        <translation>Um gráfico pode ter no máximo %1 linhas.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Na horizontal</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Na vertical</translation>
    </message>
    <message>
        <source>New value…</source>
        <translation>Novo valor…</translation>
    </message>
    <message>
        <source>First make a character or a value</source>
        <translation>Primeiro crie um personagem ou um valor</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Novo valor</translation>
    </message>
    <message>
        <source>What is it called?</source>
        <translation>Como ele se chama?</translation>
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
        <translation>Em saltos de</translation>
    </message>
    <message>
        <source>A press</source>
        <translation>Um toque</translation>
    </message>
    <message>
        <source>adds the number</source>
        <translation>soma o número</translation>
    </message>
    <message>
        <source>sets it to the number</source>
        <translation>define como o número</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>mimica::GadgetTools</name>
    <message>
        <source>Export this chart</source>
        <translation>Exportar este gráfico</translation>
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
        <translation>Acompanhar um arquivo…</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>Parar de acompanhar</translation>
    </message>
</context>
<context>
    <name>mimica::GameWindow</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
</context>
<context>
    <name>mimica::GeneralisationPanel</name>
    <message>
        <source>Instead:</source>
        <translation>Ou então:</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>qualquer %1</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>qualquer um</translation>
    </message>
    <message>
        <source>some %1</source>
        <translation>com %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>sem %1</translation>
    </message>
    <message>
        <source>This one rule works in all four directions:</source>
        <translation>Esta mesma regra vale nas quatro direções:</translation>
    </message>
</context>
<context>
    <name>mimica::GoalForm</name>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Within so many steps</source>
        <translation>Em até tantos passos</translation>
    </message>
    <message>
        <source>After so many steps</source>
        <translation>Depois de tantos passos</translation>
    </message>
    <message>
        <source>For all of so many steps</source>
        <translation>Durante tantos passos</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>None are pressed</source>
        <translation>Nenhuma é apertada</translation>
    </message>
    <message>
        <source>What is pressed while the goal is checked, one word a step</source>
        <translation>O que é apertado enquanto a meta é conferida, uma palavra por passo</translation>
    </message>
    <message>
        <source>Add the Left key</source>
        <translation>Adicionar a tecla Esquerda</translation>
    </message>
    <message>
        <source>Add the Up key</source>
        <translation>Adicionar a tecla Cima</translation>
    </message>
    <message>
        <source>Add the Down key</source>
        <translation>Adicionar a tecla Baixo</translation>
    </message>
    <message>
        <source>Add the Right key</source>
        <translation>Adicionar a tecla Direita</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Add the Space key</source>
        <translation>Adicionar a tecla Espaço</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Add a step without a key</source>
        <translation>Adicionar um passo sem tecla</translation>
    </message>
</context>
<context>
    <name>mimica::GoalWords</name>
    <message>
        <source>This goal has no condition yet.</source>
        <translation>Esta meta ainda não tem condição.</translation>
    </message>
    <message>
        <source>After one step, %1.</source>
        <translation>Depois de um passo, %1.</translation>
    </message>
    <message>
        <source>Within %1 steps, %2.</source>
        <translation>Em até %1 passos, %2.</translation>
    </message>
    <message>
        <source>After %1 steps, %2.</source>
        <translation>Depois de %1 passos, %2.</translation>
    </message>
    <message>
        <source>For all of %1 steps, %2.</source>
        <translation>Durante todos os %1 passos, %2.</translation>
    </message>
    <message>
        <source>Keys: %1. %2</source>
        <translation>Teclas: %1. %2</translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation>Em “%1”: %2</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>esperar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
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
        <translation>Cumprida no passo %1.</translation>
    </message>
    <message>
        <source>Met.</source>
        <translation>Cumprida.</translation>
    </message>
    <message>
        <source>Not met: it works only with luck.</source>
        <translation>Não cumprida: só funciona com sorte.</translation>
    </message>
    <message>
        <source>Not met: it goes wrong in step %1.</source>
        <translation>Não cumprida: dá errado no passo %1.</translation>
    </message>
    <message>
        <source>Not met yet.</source>
        <translation>Ainda não cumprida.</translation>
    </message>
    <message>
        <source>Not met: the game ends in step %1.</source>
        <translation>Não cumprida: o jogo acaba no passo %1.</translation>
    </message>
    <message>
        <source>Not met: there are too many characters by step %1.</source>
        <translation>Não cumprida: há personagens demais no passo %1.</translation>
    </message>
    <message>
        <source>Not met: the rules take too long to run.</source>
        <translation>Não cumprida: as regras demoram demais para rodar.</translation>
    </message>
    <message>
        <source>Not met. %1</source>
        <translation>Não cumprida. %1</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>Metas cumpridas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>mimica::Grader</name>
    <message>
        <source>the folder is missing, or closed to you</source>
        <translation>a pasta não existe, ou você não tem acesso a ela</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>Goals met</source>
        <translation>Metas cumpridas</translation>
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
        <translation>cumprida</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>não cumprida</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
</context>
<context>
    <name>mimica::GroupHeader</name>
    <message>
        <source>+ Win</source>
        <translation>+ Ganhar</translation>
    </message>
    <message>
        <source>+ Lose</source>
        <translation>+ Perder</translation>
    </message>
    <message>
        <source>More about this group</source>
        <translation>Mais sobre este grupo</translation>
    </message>
    <message>
        <source>Goals of “%1”</source>
        <translation>Metas de “%1”</translation>
    </message>
    <message>
        <source>How to “%1”</source>
        <translation>Como “%1”</translation>
    </message>
    <message>
        <source>How to “%1”, differently</source>
        <translation>Como “%1”, de outro jeito</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>Mudar grupo</translation>
    </message>
    <message>
        <source>Add an Empty Rule</source>
        <translation>Adicionar regra vazia</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Also Do It the Inherited Way</source>
        <translation>Fazer também do jeito herdado</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <source>Delete, With Its Rules</source>
        <translation>Apagar, com as regras</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>How to…</source>
        <translation>Como…</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Adicionar regra</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Quando %1</translation>
    </message>
    <message>
        <source>When something else happens…</source>
        <translation>Quando acontecer outra coisa…</translation>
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
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Give your teacher a copy</source>
        <translation>Dê uma cópia ao professor</translation>
    </message>
    <message>
        <source>Your teacher will tell you the folder. You can hand in again later.</source>
        <translation>Seu professor vai dizer qual é a pasta. Você pode entregar de novo depois.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose it is.</source>
        <translation>Digite seu nome, para o professor saber de quem é.</translation>
    </message>
    <message>
        <source>Choose the folder to put it in.</source>
        <translation>Escolha a pasta da entrega.</translation>
    </message>
    <message>
        <source>There is no such folder. Choose another.</source>
        <translation>Essa pasta não existe. Escolha outra.</translation>
    </message>
    <message>
        <source>It is not handed in. %1</source>
        <translation>Não foi entregue. %1</translation>
    </message>
    <message>
        <source>Handed in as “%1”.</source>
        <translation>Entregue como “%1”.</translation>
    </message>
    <message>
        <source>The copy goes to your downloads. Send that file to your teacher.</source>
        <translation>A cópia vai para os seus downloads. Mande esse arquivo para quem dá a aula.</translation>
    </message>
</context>
<context>
    <name>mimica::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual (em inglês)</translation>
    </message>
    <message>
        <source>About Mimica</source>
        <translation>Sobre o Mimica</translation>
    </message>
    <message>
        <source>Make games and simulations by showing what should happen.</source>
        <translation>Crie jogos e simulações mostrando o que deve acontecer.</translation>
    </message>
    <message>
        <source>It uses Qt %1. Qt Charts is under version 3 of the GNU General Public License.</source>
        <translation>Usa o Qt %1. O Qt Charts está sob a versão 3 da Licença Pública Geral GNU.</translation>
    </message>
</context>
<context>
    <name>mimica::HierarchyPane</name>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>New kind of this</source>
        <translation>Novo tipo deste</translation>
    </message>
    <message>
        <source>Its rules</source>
        <translation>Suas regras</translation>
    </message>
    <message>
        <source>Back to the stage</source>
        <translation>Voltar ao palco</translation>
    </message>
    <message>
        <source>Drag a character onto another to make it a kind of that one. It then follows those rules too.</source>
        <translation>Arraste um personagem sobre outro para que ele seja um tipo desse outro. Aí ele também segue as regras dele.</translation>
    </message>
</context>
<context>
    <name>mimica::HomeScreen</name>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
</context>
<context>
    <name>mimica::Inspector</name>
    <message>
        <source>Values right now</source>
        <translation>Valores agora</translation>
    </message>
    <message>
        <source>Update set</source>
        <translation>Conjunto de atualizações</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quem</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Atualizações</translation>
    </message>
    <message>
        <source>place</source>
        <translation>lugar</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>coluna %1, linha %2</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>direção</translation>
    </message>
    <message>
        <source>Click a character to see its values.</source>
        <translation>Clique em um personagem para ver os valores dele.</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>O mundo</translation>
    </message>
    <message>
        <source>Pause or take a step, to see that step’s update set.</source>
        <translation>Pause ou dê um passo para ver o conjunto de atualizações desse passo.</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>aplicada</translation>
    </message>
    <message>
        <source>clashed</source>
        <translation>em conflito</translation>
    </message>
    <message>
        <source>hit a solid</source>
        <translation>bateu em um sólido</translation>
    </message>
    <message>
        <source>hit the edge</source>
        <translation>bateu na borda</translation>
    </message>
    <message>
        <source>Firings not shown: %1</source>
        <translation>Disparos não mostrados: %1</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Diretor</translation>
    </message>
    <message>
        <source>No rule fired in this step.</source>
        <translation>Nenhuma regra disparou neste passo.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>ninguém</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 aqui</translation>
    </message>
</context>
<context>
    <name>mimica::KeyButton</name>
    <message>
        <source>An arrow, a letter, a digit, Space or Enter</source>
        <translation>Uma seta, uma letra, um número, Espaço ou Enter</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Aperte uma tecla…</translation>
    </message>
</context>
<context>
    <name>mimica::KeyPad</name>
    <message>
        <source>The game’s keys</source>
        <translation>As teclas do jogo</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
</context>
<context>
    <name>mimica::KeyframeForm</name>
    <message>
        <source>Keyframe</source>
        <translation>Quadro-chave</translation>
    </message>
    <message>
        <source>Remove this keyframe</source>
        <translation>Remover este quadro-chave</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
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
        <translation>Cena</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Add a keyframe at the playhead</source>
        <translation>Adicionar um quadro-chave no cursor</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Graus</translation>
    </message>
    <message>
        <source>Size in percent</source>
        <translation>Tamanho em porcentagem</translation>
    </message>
    <message>
        <source>Opacity in percent</source>
        <translation>Opacidade em porcentagem</translation>
    </message>
    <message>
        <source>Change Keyframe</source>
        <translation>Mudar quadro-chave</translation>
    </message>
    <message>
        <source>First move the playhead into this act.</source>
        <translation>Primeiro leve o cursor para dentro deste ato.</translation>
    </message>
    <message>
        <source>Add Keyframe</source>
        <translation>Adicionar quadro-chave</translation>
    </message>
    <message>
        <source>Remove Keyframe</source>
        <translation>Remover quadro-chave</translation>
    </message>
    <message>
        <source>At step %1</source>
        <translation>No passo %1</translation>
    </message>
</context>
<context>
    <name>mimica::LabelEditor</name>
    <message>
        <source>Button</source>
        <translation>Botão</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Preto</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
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
        <translation>Pronto</translation>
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
        <translation>pontos</translation>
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
        <translation>Do seu jeito</translation>
    </message>
    <message>
        <source>Learn from Correction</source>
        <translation>Aprender com uma correção</translation>
    </message>
    <message>
        <source>The rules fit all the examples as they are.</source>
        <translation>As regras já cumprem todos os exemplos.</translation>
    </message>
    <message>
        <source>Keep the examples</source>
        <translation>Guardar os exemplos</translation>
    </message>
    <message>
        <source>Mimica found no rule that fits this and all that you showed before. It only looks three cells far. If something further away matters, click it.</source>
        <translation>O Mimica não achou uma regra que cumpra isto e tudo o que você mostrou antes. Ele só olha até três casas. Se algo mais distante importa, clique nisso.</translation>
    </message>
    <message>
        <source>Keep it as an example anyway</source>
        <translation>Guardar como exemplo mesmo assim</translation>
    </message>
    <message>
        <source>Is this what you mean?</source>
        <translation>É isto que você quer dizer?</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Proposta</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Usar esta</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Not sure? Click what should happen here.</source>
        <translation>Em dúvida? Clique no que deve acontecer aqui.</translation>
    </message>
    <message>
        <source>Two examples that disagree</source>
        <translation>Dois exemplos que se contradizem</translation>
    </message>
    <message>
        <source>These two look the same, but you asked for different things. Which is right?</source>
        <translation>Estes dois parecem iguais, mas você pediu coisas diferentes. Qual está certo?</translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>Só este</translation>
    </message>
    <message>
        <source>Sometimes one, sometimes the other</source>
        <translation>Às vezes um, às vezes o outro</translation>
    </message>
</context>
<context>
    <name>mimica::LegendDialog</name>
    <message>
        <source>Text levels</source>
        <translation>Fases em texto</translation>
    </message>
    <message>
        <source>New letter</source>
        <translation>Nova letra</translation>
    </message>
    <message>
        <source>Read a level…</source>
        <translation>Ler uma fase…</translation>
    </message>
    <message>
        <source>Read a level</source>
        <translation>Ler uma fase</translation>
    </message>
    <message>
        <source>Save as text…</source>
        <translation>Salvar como texto…</translation>
    </message>
    <message>
        <source>Save the stage as a level</source>
        <translation>Salvar o palco como fase</translation>
    </message>
    <message>
        <source>level.txt</source>
        <translation>fase.txt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>The legend: what each letter stands for</source>
        <translation>A legenda: o que cada letra quer dizer</translation>
    </message>
    <message>
        <source>A level can be typed in any text editor, one letter for each cell. Reading it replaces the scene.</source>
        <translation>Dá para digitar uma fase em qualquer editor de texto, com uma letra para cada casa. Ler a fase substitui a cena.</translation>
    </message>
    <message>
        <source>Change Legend</source>
        <translation>Mudar legenda</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espaço</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>uma casa vazia</translation>
    </message>
    <message>
        <source>Add a character to this letter</source>
        <translation>Adicionar um personagem a esta letra</translation>
    </message>
    <message>
        <source>Delete this letter</source>
        <translation>Apagar esta letra</translation>
    </message>
    <message>
        <source>Saved, but with a “?” on each cell that no letter stands for. Add letters for those.</source>
        <translation>Foi salva, mas com um “?” em cada casa que não tem letra. Adicione letras para elas.</translation>
    </message>
    <message>
        <source>Read Level</source>
        <translation>Ler fase</translation>
    </message>
    <message>
        <source>Text levels (*.txt *.xsb *.sok *.cells *.rle);;All files (*)</source>
        <translation>Fases em texto (*.txt *.xsb *.sok *.cells *.rle);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Text levels (*.txt *.xsb *.sok)</source>
        <translation>Fases em texto (*.txt *.xsb *.sok)</translation>
    </message>
    <message>
        <source>Sokoban levels and patterns for Life can be read too.</source>
        <translation>Também é possível ler fases de Sokoban e padrões do Jogo da Vida.</translation>
    </message>
    <message>
        <source>The level has taken the place of what was in this scene. Undo brings that back.</source>
        <translation>A fase tomou o lugar do que havia nesta cena. Desfazer traz isso de volta.</translation>
    </message>
</context>
<context>
    <name>mimica::Lesson</name>
    <message>
        <source>What next?</source>
        <translation>E agora?</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Sair da lição</translation>
    </message>
    <message>
        <source>Make a character: press New, pick a picture, and press Make it.</source>
        <translation>Crie um personagem: aperte Novo, escolha uma imagem e aperte Criar.</translation>
    </message>
    <message>
        <source>Drag your character from the Cast, on the left, onto the stage.</source>
        <translation>Arraste seu personagem do Elenco, à esquerda, para o palco.</translation>
    </message>
    <message>
        <source>It does not know what to do yet. Press Teach, to show it.</source>
        <translation>Ele ainda não sabe o que fazer. Aperte Ensinar para mostrar a ele.</translation>
    </message>
    <message>
        <source>Drag your character one cell forward, the way its arrow points.</source>
        <translation>Arraste seu personagem uma casa para a frente, para onde a seta aponta.</translation>
    </message>
    <message>
        <source>The card on the right shows before and after. That is a rule! Press Done to keep it.</source>
        <translation>O cartão à direita mostra o antes e o depois. Isso é uma regra! Aperte Pronto para guardá-la.</translation>
    </message>
    <message>
        <source>Press Play, and watch it follow your rule again and again.</source>
        <translation>Aperte Jogar e veja seu personagem seguir a regra sem parar.</translation>
    </message>
    <message>
        <source>You made that happen! Now press Why? to ask your character what it has just done.</source>
        <translation>Foi você que fez isso! Agora aperte Por quê? para perguntar ao personagem o que ele fez.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Mimica has worked out a better rule. Press “Use this” to keep it.</source>
        <translation>O Mimica achou uma regra melhor. Aperte “Usar esta” para ficar com ela.</translation>
    </message>
    <message>
        <source>Press Play, and it turns at every edge. You have finished the lesson. Well done!</source>
        <translation>Aperte Jogar, e ele vira em cada borda. Você terminou a lição. Muito bem!</translation>
    </message>
    <message>
        <source>Show what it should have done: drag the round arrow in front of it, so that it turns away from the edge.</source>
        <translation>Mostre o que devia ter feito: arraste a seta redonda à frente dele, para que fique de costas para a borda.</translation>
    </message>
    <message>
        <source>Why? tells you what each rule did. When your character is stuck at the edge, press “No, like this”.</source>
        <translation>“Por quê?” conta o que cada regra fez. Quando seu personagem parar na borda, aperte “Não, assim”.</translation>
    </message>
</context>
<context>
    <name>mimica::LevelPicker</name>
    <message>
        <source>Pick a level</source>
        <translation>Escolha uma fase</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Use this level</source>
        <translation>Usar esta fase</translation>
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
        <translation>Nenhum alto-falante ou fone de ouvido foi encontrado.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ouvir</translation>
    </message>
</context>
<context>
    <name>mimica::LogFollower</name>
    <message>
        <source>The last row has no number in that column.</source>
        <translation>A última linha não tem número nessa coluna.</translation>
    </message>
</context>
<context>
    <name>mimica::LooksDialog</name>
    <message>
        <source>Character</source>
        <translation>Personagem</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>O que muda</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation>Menor valor</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Maior valor</translation>
    </message>
    <message>
        <source>Look at the lowest</source>
        <translation>Visual no menor valor</translation>
    </message>
    <message>
        <source>Look at the highest</source>
        <translation>Visual no maior valor</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Its size</source>
        <translation>Seu tamanho</translation>
    </message>
    <message>
        <source>Its turn</source>
        <translation>Seu giro</translation>
    </message>
    <message>
        <source>Its opacity</source>
        <translation>Sua opacidade</translation>
    </message>
    <message>
        <source>Its tint</source>
        <translation>Seu tom</translation>
    </message>
    <message>
        <source>shows</source>
        <translation>mostra</translation>
    </message>
    <message>
        <source>As the value goes from</source>
        <translation>Quando o valor vai de</translation>
    </message>
    <message>
        <source>the look goes from</source>
        <translation>o visual vai de</translation>
    </message>
    <message>
        <source>Link a look</source>
        <translation>Ligar um visual</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Visual</translation>
    </message>
    <message>
        <source>Let characters show a value</source>
        <translation>Faça os personagens mostrarem um valor</translation>
    </message>
    <message>
        <source>Only their pictures change. Rules see them as before.</source>
        <translation>Só os desenhos mudam. As regras os veem como antes.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>There is no value to show yet. Make one under Values.</source>
        <translation>Ainda não há valor para mostrar. Crie um em Valores.</translation>
    </message>
    <message>
        <source>Change Looks</source>
        <translation>Mudar visuais</translation>
    </message>
    <message>
        <source>A number on it</source>
        <translation>Um número nele</translation>
    </message>
    <message>
        <source>A bar on it</source>
        <translation>Uma barra nele</translation>
    </message>
    <message>
        <source>A line from it</source>
        <translation>Uma linha saindo dele</translation>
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
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual (em inglês)</translation>
    </message>
</context>
<context>
    <name>mimica::MicrophoneDialog</name>
    <message>
        <source>my sound</source>
        <translation>meu som</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Record a sound</source>
        <translation>Gravar um som</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Press Record, and make your sound. It can last up to %1 seconds.</source>
        <translation>Aperte Gravar e faça o seu som. Ele pode durar até %1 segundos.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that the microphone is switched on, come closer, and try again.</source>
        <translation>Não deu para ouvir nada. Veja se o microfone está ligado, chegue mais perto e tente de novo.</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, and try again.</source>
        <translation>Nenhum microfone foi encontrado. Conecte um e tente de novo.</translation>
    </message>
    <message>
        <source>The browser does not let Mimica use the microphone. Allow it beside the page’s address, and try again.</source>
        <translation>O navegador não deixa o Mimica usar o microfone. Dê a permissão ao lado do endereço da página e tente de novo.</translation>
    </message>
    <message>
        <source>A browser gives the microphone only to an https page, or one opened from a file.</source>
        <translation>O navegador só libera o microfone para uma página https, ou aberta de um arquivo.</translation>
    </message>
    <message>
        <source>The microphone does not answer. Another program may be using it.</source>
        <translation>O microfone não responde. Talvez outro programa o esteja usando.</translation>
    </message>
    <message>
        <source>Waiting for the microphone…</source>
        <translation>Esperando o microfone…</translation>
    </message>
    <message>
        <source>Recording… Seconds: %1 of %2</source>
        <translation>Gravando… Segundos: %1 de %2</translation>
    </message>
    <message>
        <source>Your sound lasts %1 seconds, without the silence at its ends.</source>
        <translation>Seu som dura %1 segundos, sem o silêncio das pontas.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Gravar</translation>
    </message>
</context>
<context>
    <name>mimica::MimeFiles</name>
    <message>
        <source>“%1” is not a file.</source>
        <translation>“%1” não é um arquivo.</translation>
    </message>
    <message>
        <source>That is too much at once. Bring a few files at a time.</source>
        <translation>É muita coisa de uma vez. Traga poucos arquivos por vez.</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagem</translation>
    </message>
    <message>
        <source>That is only a link. Copy the picture itself, or save it as a file first.</source>
        <translation>Isso é só um link. Copie a própria imagem, ou salve-a antes como arquivo.</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>Não há imagem para colar. Copie uma primeiro.</translation>
    </message>
    <message>
        <source>Only the first %1 pictures were taken.</source>
        <translation>Só as primeiras %1 imagens foram trazidas.</translation>
    </message>
</context>
<context>
    <name>mimica::MotionRow</name>
    <message>
        <source>How long it takes</source>
        <translation>Quanto tempo leva</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Its value in each step</source>
        <translation>Seu valor em cada passo</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Começa</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>logo</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>when it gets there</source>
        <translation>quando chegar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>How it changes</source>
        <translation>Como muda</translation>
    </message>
    <message>
        <source>Steadily</source>
        <translation>Por igual</translation>
    </message>
    <message>
        <source>Gently at both ends</source>
        <translation>Suave nas pontas</translation>
    </message>
    <message>
        <source>By a formula</source>
        <translation>Por uma fórmula</translation>
    </message>
    <message>
        <source>Without this, it starts from whatever it is then</source>
        <translation>Sem isto, parte do valor que tiver na hora</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>Onde termina</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Em mais</translation>
    </message>
    <message>
        <source>On and on</source>
        <translation>Sem parar</translation>
    </message>
    <message>
        <source>Add this much in every step</source>
        <translation>Somar isto a cada passo</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>O que muda</translation>
    </message>
    <message>
        <source>What else changes</source>
        <translation>O que mais muda</translation>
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
        <translation>Nenhum outro</translation>
    </message>
    <message>
        <source>x (to the right)</source>
        <translation>x (para a direita)</translation>
    </message>
    <message>
        <source>y (down)</source>
        <translation>y (para baixo)</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>direção</translation>
    </message>
</context>
<context>
    <name>mimica::MusicField</name>
    <message>
        <source>Add Sound</source>
        <translation>Adicionar som</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>No music</source>
        <translation>Sem música</translation>
    </message>
</context>
<context>
    <name>mimica::NetAnalyser</name>
    <message>
        <source>Markings seen</source>
        <translation>Marcações vistas</translation>
    </message>
    <message>
        <source>Markings seen: %1</source>
        <translation>Marcações vistas: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analisar</translation>
    </message>
</context>
<context>
    <name>mimica::NetCanvas</name>
    <message>
        <source>Net</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Space picks the next part, arrow keys move it, Enter uses the tool, and Delete deletes.</source>
        <translation>Espaço escolhe a próxima parte, as setas a movem, Enter usa a ferramenta e Delete apaga.</translation>
    </message>
    <message>
        <source>Delete Arc</source>
        <translation>Apagar arco</translation>
    </message>
    <message>
        <source>Add Arc</source>
        <translation>Acrescentar arco</translation>
    </message>
    <message>
        <source>It cannot fire: a place before it has too few tokens.</source>
        <translation>Não pode disparar: um lugar antes dela tem poucas fichas.</translation>
    </message>
    <message>
        <source>Add Place</source>
        <translation>Acrescentar lugar</translation>
    </message>
    <message>
        <source>Add Transition</source>
        <translation>Acrescentar transição</translation>
    </message>
    <message>
        <source>Choose Place or Transition, and click here. Then join them with Arc.</source>
        <translation>Escolha Lugar ou Transição e clique aqui. Depois ligue-os com Arco.</translation>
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
        <translation>Nome</translation>
    </message>
    <message>
        <source>Switch on a rule…</source>
        <translation>Ligar uma regra…</translation>
    </message>
    <message>
        <source>Rules that ask for its tokens</source>
        <translation>Regras que perguntam pelas suas fichas</translation>
    </message>
    <message>
        <source>In a run, it waits for</source>
        <translation>Numa rodada, espera por</translation>
    </message>
    <message>
        <source>A new button on the dashboard</source>
        <translation>Um botão novo no painel</translation>
    </message>
    <message>
        <source>Add Button</source>
        <translation>Acrescentar botão</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Change Tokens</source>
        <translation>Mudar fichas</translation>
    </message>
    <message>
        <source>Change Weight</source>
        <translation>Mudar peso</translation>
    </message>
    <message>
        <source>Change Event</source>
        <translation>Mudar evento</translation>
    </message>
    <message>
        <source>Switch On a Rule</source>
        <translation>Ligar uma regra</translation>
    </message>
    <message>
        <source>First teach a character a rule.</source>
        <translation>Primeiro ensine uma regra a um personagem.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Nenhuma ainda.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>It holds tokens. While it has any, it can switch rules on.</source>
        <translation>Guarda fichas. Enquanto tiver alguma, pode ligar regras.</translation>
    </message>
    <message>
        <source>Tokens at the start</source>
        <translation>Fichas no começo</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transição</translation>
    </message>
    <message>
        <source>It takes tokens from the places before it, and gives tokens to those after it. One fires in each step.</source>
        <translation>Tira fichas dos lugares antes dela e dá fichas aos que vêm depois. Uma dispara em cada passo.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Its weight is how many tokens go along it at once.</source>
        <translation>O peso é quantas fichas passam por ele de uma vez.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation>Nada escolhido</translation>
    </message>
    <message>
        <source>Click a place, a transition or an arc. With Fire, click a green transition to move the tokens yourself.</source>
        <translation>Clique num lugar, numa transição ou num arco. Com Disparar, clique numa transição verde para você mesmo mover as fichas.</translation>
    </message>
</context>
<context>
    <name>mimica::NetWindow</name>
    <message>
        <source>Petri net – Mimica</source>
        <translation>Rede de Petri – Mimica</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transição</translation>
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
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>Arrumar</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Ver tudo</translation>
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
        <translation>Importar um arquivo PNML</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export a PNML file</source>
        <translation>Exportar um arquivo PNML</translation>
    </message>
    <message>
        <source>net</source>
        <translation>rede</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Escolhido</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Coverability graph</source>
        <translation>Grafo de cobertura</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 depois de %2</translation>
    </message>
    <message>
        <source>Import Net</source>
        <translation>Importar rede</translation>
    </message>
    <message>
        <source>This net has taken the place of the last one. Undo brings that back.</source>
        <translation>Esta rede ficou no lugar da anterior. Desfazer traz a outra de volta.</translation>
    </message>
    <message>
        <source>That net could not be imported.</source>
        <translation>Não foi possível importar essa rede.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Palco</translation>
    </message>
</context>
<context>
    <name>mimica::NetWords</name>
    <message>
        <source>The search stopped at its limit of states.</source>
        <translation>A busca parou no seu limite de estados.</translation>
    </message>
    <message>
        <source>The search stopped at its limit of memory.</source>
        <translation>A busca parou no seu limite de memória.</translation>
    </message>
    <message>
        <source>The search stopped at its limit of time.</source>
        <translation>A busca parou no seu limite de tempo.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>A busca foi parada.</translation>
    </message>
    <message>
        <source>Unknown: %1</source>
        <translation>Não se sabe %1</translation>
    </message>
    <message>
        <source>Markings that can be reached: %1. Firings between them: %2.</source>
        <translation>Marcações que podem ser alcançadas: %1. Disparos entre elas: %2.</translation>
    </message>
    <message>
        <source>There is no end to the markings that can be reached.</source>
        <translation>As marcações que podem ser alcançadas não têm fim.</translation>
    </message>
    <message>
        <source>It has seen %1 markings.</source>
        <translation>Foram vistas %1 marcações.</translation>
    </message>
    <message>
        <source>whether tokens can pile up without end.</source>
        <translation>se as fichas podem se acumular sem fim.</translation>
    </message>
    <message>
        <source>It is safe: no place ever has more than one token.</source>
        <translation>É segura: nenhum lugar chega a ter mais de uma ficha.</translation>
    </message>
    <message>
        <source>It is bounded: no place ever has more than %1 tokens.</source>
        <translation>É limitada: nenhum lugar chega a ter mais de %1 fichas.</translation>
    </message>
    <message>
        <source>It is unbounded: tokens can pile up without end on %1.</source>
        <translation>É ilimitada: as fichas podem se acumular sem fim em %1.</translation>
    </message>
    <message>
        <source>whether it can come to a deadlock.</source>
        <translation>se ela pode chegar a um impasse.</translation>
    </message>
    <message>
        <source>It can come to a deadlock, where nothing can fire.</source>
        <translation>Pode chegar a um impasse, em que nada pode disparar.</translation>
    </message>
    <message>
        <source>It has no deadlock: something can always fire.</source>
        <translation>Não tem impasse: sempre há algo que pode disparar.</translation>
    </message>
    <message>
        <source>whether some transition can never fire.</source>
        <translation>se alguma transição nunca pode disparar.</translation>
    </message>
    <message>
        <source>These transitions are dead, and can never fire: %1.</source>
        <translation>Estas transições estão mortas, e nunca podem disparar: %1.</translation>
    </message>
    <message>
        <source>No transition is dead: each can fire at some time.</source>
        <translation>Nenhuma transição está morta: cada uma pode disparar em algum momento.</translation>
    </message>
    <message>
        <source>whether it is live.</source>
        <translation>se ela é viva.</translation>
    </message>
    <message>
        <source>It is live: whatever has happened, every transition can fire again.</source>
        <translation>É viva: aconteça o que acontecer, toda transição pode disparar de novo.</translation>
    </message>
    <message>
        <source>It is not live: it can come to where “%1” can never fire again.</source>
        <translation>Não é viva: pode chegar a um ponto em que “%1” nunca mais pode disparar.</translation>
    </message>
    <message>
        <source>whether it can always get back to its start.</source>
        <translation>se ela sempre pode voltar ao começo.</translation>
    </message>
    <message>
        <source>It is reversible: it can always get back to its start.</source>
        <translation>É reversível: sempre pode voltar ao começo.</translation>
    </message>
    <message>
        <source>It is not reversible: it can come to where there is no way back to its start.</source>
        <translation>Não é reversível: pode chegar a um ponto sem volta para o começo.</translation>
    </message>
    <message>
        <source>whether it has a home state.</source>
        <translation>se ela tem um estado de retorno.</translation>
    </message>
    <message>
        <source>Home states, which it can get to from anywhere: %1.</source>
        <translation>Estados de retorno, aos quais pode chegar de qualquer ponto: %1.</translation>
    </message>
    <message>
        <source>It has no home state: there is no marking that it can get to from everywhere.</source>
        <translation>Não tem estado de retorno: não há marcação a que possa chegar de todos os pontos.</translation>
    </message>
    <message>
        <source>whether one firing can disable another transition.</source>
        <translation>se um disparo pode desabilitar outra transição.</translation>
    </message>
    <message>
        <source>It is persistent: no firing disables another transition.</source>
        <translation>É persistente: nenhum disparo desabilita outra transição.</translation>
    </message>
    <message>
        <source>It is not persistent: firing “%1” can disable “%2”.</source>
        <translation>Não é persistente: disparar “%1” pode desabilitar “%2”.</translation>
    </message>
    <message>
        <source>Tokens can pile up without end on “%1”.</source>
        <translation>As fichas podem se acumular sem fim em “%1”.</translation>
    </message>
    <message>
        <source>Unknown. The most tokens seen on “%1”: %2.</source>
        <translation>Não se sabe. O máximo de fichas visto em “%1”: %2.</translation>
    </message>
    <message>
        <source>The most tokens that “%1” can have: %2.</source>
        <translation>O máximo de fichas que “%1” pode ter: %2.</translation>
    </message>
    <message>
        <source>whether %1 can be reached.</source>
        <translation>se %1 pode ser alcançada.</translation>
    </message>
    <message>
        <source>%1 is where it starts.</source>
        <translation>%1 é onde ela começa.</translation>
    </message>
    <message>
        <source>%1 can be reached. The shortest way (firings: %2) is %3.</source>
        <translation>%1 pode ser alcançada. O caminho mais curto (disparos: %2) é %3.</translation>
    </message>
    <message>
        <source>%1 can never be reached.</source>
        <translation>%1 nunca pode ser alcançada.</translation>
    </message>
    <message>
        <source>Unknown: how far “%1” and “%2” can get ahead of each other.</source>
        <translation>Não se sabe quanto “%1” e “%2” podem passar à frente uma da outra.</translation>
    </message>
    <message>
        <source>The distance is ∞: one of “%1” and “%2” can get any number of firings ahead.</source>
        <translation>A distância é ∞: entre “%1” e “%2”, uma pode ficar qualquer número de disparos à frente.</translation>
    </message>
    <message>
        <source>The distance is %3: neither “%1” nor “%2” can get more firings ahead than that.</source>
        <translation>A distância é %3: nem “%1” nem “%2” pode ficar mais disparos à frente do que isso.</translation>
    </message>
</context>
<context>
    <name>mimica::NewClassDialog</name>
    <message>
        <source>No picture</source>
        <translation>Sem imagem</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Novo personagem</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Is a kind of</source>
        <translation>É um tipo de</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nenhum outro</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>What does it look like?</source>
        <translation>Como ele é?</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Coisa</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Criar %1</translation>
    </message>
</context>
<context>
    <name>mimica::NewValueDialog</name>
    <message>
        <source>Who has it?</source>
        <translation>De quem é?</translation>
    </message>
    <message>
        <source>Kind of value</source>
        <translation>Tipo de valor</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Começa em</translation>
    </message>
    <message>
        <source>Spreads each step</source>
        <translation>Espalha a cada passo</translation>
    </message>
    <message>
        <source>Fades each step</source>
        <translation>Some a cada passo</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Novo valor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>The world: there is just one</source>
        <translation>Do mundo: há um só</translation>
    </message>
    <message>
        <source>Each %1 has its own</source>
        <translation>Cada %1 tem o seu</translation>
    </message>
    <message>
        <source>Every cell of the ground</source>
        <translation>De cada casa do chão</translation>
    </message>
    <message>
        <source>What should it be called?</source>
        <translation>Qual vai ser o nome?</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Criar</translation>
    </message>
</context>
<context>
    <name>mimica::NotationWindow</name>
    <message>
        <source>ASM notation</source>
        <translation>Notação ASM</translation>
    </message>
    <message>
        <source>Click a line to see its card. All the rules here run in parallel.</source>
        <translation>Clique em uma linha para ver o cartão dela. Todas as regras aqui rodam em paralelo.</translation>
    </message>
    <message>
        <source>%1, in ASM notation</source>
        <translation>%1, em notação ASM</translation>
    </message>
</context>
<context>
    <name>mimica::OfferPanel</name>
    <message>
        <source>score</source>
        <translation>pontos</translation>
    </message>
    <message>
        <source>What about the %1?</source>
        <translation>E quanto a %1?</translation>
    </message>
    <message>
        <source>Eat it</source>
        <translation>Comer</translation>
    </message>
    <message>
        <source>Push it</source>
        <translation>Empurrar</translation>
    </message>
    <message>
        <source>Be stopped by it</source>
        <translation>Parar nele</translation>
    </message>
    <message>
        <source>Make one</source>
        <translation>Criar um</translation>
    </message>
    <message>
        <source>It must be there</source>
        <translation>Tem que estar ali</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Olhar %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Andar %1</translation>
    </message>
    <message>
        <source>All four arrows</source>
        <translation>As quatro setas</translation>
    </message>
    <message>
        <source>W, A, S and D</source>
        <translation>W, A, S e D</translation>
    </message>
    <message>
        <source>Left or right</source>
        <translation>Esquerda ou direita</translation>
    </message>
    <message>
        <source>Just Left and Right</source>
        <translation>Só Esquerda e Direita</translation>
    </message>
    <message>
        <source>Just A and D</source>
        <translation>Só A e D</translation>
    </message>
    <message>
        <source>Only if empty</source>
        <translation>Só se estiver livre</translation>
    </message>
    <message>
        <source>Unless some %1 is there</source>
        <translation>Exceto se houver %1</translation>
    </message>
    <message>
        <source>When I touch the %1</source>
        <translation>Quando eu tocar em %1</translation>
    </message>
    <message>
        <source>Add 1 to %1</source>
        <translation>Somar 1 a %1</translation>
    </message>
    <message>
        <source>Lose the game</source>
        <translation>Perder o jogo</translation>
    </message>
    <message>
        <source>The %1 can fly off the stage</source>
        <translation>%1 pode sair do palco</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>Às vezes</translation>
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
        <translation>Eu desapareço</translation>
    </message>
    <message>
        <source>Take 1 from %1</source>
        <translation>Tirar 1 de %1</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Ganhar o jogo</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>Devagar</translation>
    </message>
    <message>
        <source>And whenever some %1 is ahead</source>
        <translation>E sempre que houver %1 à frente</translation>
    </message>
    <message>
        <source>When the player drags me onto the %1</source>
        <translation>Quando o jogador me arrastar até %1</translation>
    </message>
    <message>
        <source>Follow the mouse</source>
        <translation>Seguir o mouse</translation>
    </message>
    <message>
        <source>Mouse: left and right</source>
        <translation>Mouse: para os lados</translation>
    </message>
    <message>
        <source>Mouse: up and down</source>
        <translation>Mouse: cima e baixo</translation>
    </message>
    <message>
        <source>Face the mouse</source>
        <translation>Olhar para o mouse</translation>
    </message>
    <message>
        <source>Bounce off the edges</source>
        <translation>Quicar nas bordas</translation>
    </message>
    <message>
        <source>When I am clicked</source>
        <translation>Quando clicarem em mim</translation>
    </message>
    <message>
        <source>When I reach that edge</source>
        <translation>Quando eu chegar a essa borda</translation>
    </message>
    <message>
        <source>Back to my start</source>
        <translation>Voltar ao meu início</translation>
    </message>
    <message>
        <source>Go to “%1”</source>
        <translation>Ir para “%1”</translation>
    </message>
    <message>
        <source>Jump, and fall back</source>
        <translation>Pular e cair</translation>
    </message>
    <message>
        <source>Bounce off the %1</source>
        <translation>Quicar em %1</translation>
    </message>
    <message>
        <source>Snap onto it</source>
        <translation>Encaixar nele</translation>
    </message>
    <message>
        <source>Anywhere along the top</source>
        <translation>Em qualquer lugar do topo</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>A cada segundo</translation>
    </message>
</context>
<context>
    <name>mimica::PaintChooser</name>
    <message>
        <source>Paint with</source>
        <translation>Pintar com</translation>
    </message>
    <message>
        <source>Amount to paint</source>
        <translation>Quantidade para pintar</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personagens</translation>
    </message>
</context>
<context>
    <name>mimica::PaintTool</name>
    <message>
        <source>First click the character in the Cast that you want to paint with.</source>
        <translation>Primeiro clique, no Elenco, no personagem com que você quer pintar.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>That is too much to paint. A stage holds at most %1 characters.</source>
        <translation>É coisa demais para pintar. Em um palco cabem no máximo %1 personagens.</translation>
    </message>
</context>
<context>
    <name>mimica::PainterDialog</name>
    <message>
        <source>Paint a background</source>
        <translation>Pintar um fundo</translation>
    </message>
    <message>
        <source>Paint a picture</source>
        <translation>Pintar uma imagem</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelhar</translation>
    </message>
    <message>
        <source>Flip over</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Galeria</translation>
    </message>
    <message>
        <source>Start from a picture that is ready</source>
        <translation>Começar com uma imagem pronta</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Bring in a picture from a file</source>
        <translation>Trazer uma imagem de um arquivo</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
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
        <translation>Ainda não há nada para guardar. Pinte algo primeiro.</translation>
    </message>
    <message>
        <source>background</source>
        <translation>fundo</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>desenho</translation>
    </message>
    <message>
        <source>Keep your picture?</source>
        <translation>Guardar sua imagem?</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Jogar fora</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Pintar %1</translation>
    </message>
    <message>
        <source>My picture</source>
        <translation>Minha imagem</translation>
    </message>
    <message>
        <source>If you throw it away, only Undo brings it back.</source>
        <translation>Se você jogar fora, só Desfazer a traz de volta.</translation>
    </message>
    <message>
        <source>Cut up</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Cut a sheet of pictures into frames</source>
        <translation>Recortar uma folha de imagens em quadros</translation>
    </message>
    <message>
        <source>Its Pictures by Direction come before the flip-book.</source>
        <translation>As Imagens por direção têm prioridade sobre o desenho animado.</translation>
    </message>
</context>
<context>
    <name>mimica::PartForm</name>
    <message>
        <source>Starts at step</source>
        <translation>Começa no passo</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>On the stage between its acts too</source>
        <translation>No palco também entre os atos</translation>
    </message>
    <message>
        <source>Add an act…</source>
        <translation>Adicionar um ato…</translation>
    </message>
    <message>
        <source>How it changes</source>
        <translation>Como muda</translation>
    </message>
    <message>
        <source>Change Character</source>
        <translation>Mudar personagem</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Change Act</source>
        <translation>Mudar ato</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>O que ele muda</translation>
    </message>
    <message>
        <source>One that changes: %1</source>
        <translation>Um que muda: %1</translation>
    </message>
    <message>
        <source>Add Act</source>
        <translation>Adicionar ato</translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation>Nada escolhido</translation>
    </message>
    <message>
        <source>The operations then work on all tracks that are shown. Click a track to pick it, and hold Ctrl to pick more. Unfold a track to see its characters and their acts.</source>
        <translation>Assim, as operações valem para todas as faixas à mostra. Clique em uma faixa para escolhê-la, e segure Ctrl para escolher mais. Abra uma faixa para ver seus personagens e os atos deles.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Faixa</translation>
    </message>
    <message>
        <source>Course of actions</source>
        <translation>Curso de ações</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Ato</translation>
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
        <translation>Colar</translation>
    </message>
    <message>
        <source>This scene is too small for all of it. Characters left out: %1.</source>
        <translation>Esta cena é pequena demais para tudo isso. Personagens que ficaram de fora: %1.</translation>
    </message>
</context>
<context>
    <name>mimica::PhysicsForm</name>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Cai</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>The player can drag it</source>
        <translation>O jogador pode arrastá-lo</translation>
    </message>
    <message>
        <source>The view follows it</source>
        <translation>A tela o acompanha</translation>
    </message>
    <message>
        <source>It goes the way that it faces, by itself</source>
        <translation>Anda sozinho para onde olha</translation>
    </message>
    <message>
        <source>It lands on solid characters</source>
        <translation>Pousa em personagens sólidos</translation>
    </message>
    <message>
        <source>A scene that is too large for the window scrolls</source>
        <translation>Uma cena que não cabe na janela vai rolando</translation>
    </message>
    <message>
        <source>How every %1 moves</source>
        <translation>Como cada %1 se move</translation>
    </message>
    <message>
        <source>cells a second</source>
        <translation>casas por segundo</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravidade</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Change How It Moves</source>
        <translation>Mudar como se move</translation>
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
        <translation>Minhas</translation>
    </message>
</context>
<context>
    <name>mimica::PictureGrid</name>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Paint my own</source>
        <translation>Pintar a minha</translation>
    </message>
    <message>
        <source>Paint on this one</source>
        <translation>Pintar nesta</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De um arquivo…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>My picture</source>
        <translation>Minha imagem</translation>
    </message>
    <message>
        <source>There are several new pictures. Click the one that you want.</source>
        <translation>Há várias imagens novas. Clique na que você quer.</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Escolha uma imagem</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>No picture here. Try another word, or paint your own.</source>
        <translation>Nenhuma imagem aqui. Tente outra palavra, ou pinte a sua.</translation>
    </message>
    <message>
        <source>Cut into frames…</source>
        <translation>Recortar em quadros…</translation>
    </message>
    <message>
        <source>Flip-book</source>
        <translation>Desenho animado</translation>
    </message>
    <message>
        <source>Its pictures take turns, so that it looks alive</source>
        <translation>As imagens se revezam, para ele parecer vivo</translation>
    </message>
</context>
<context>
    <name>mimica::PictureImporter</name>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imagens (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Escolha uma imagem</translation>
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
        <translation>Pisos</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Gente</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animais</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstros</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Veículos</translation>
    </message>
    <message>
        <source>Game pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciências</translation>
    </message>
    <message>
        <source>player, boy, girl</source>
        <translation>jogador, jogadora, menino, menina</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>inimigo</translation>
    </message>
    <message>
        <source>spaceship</source>
        <translation>nave espacial, espaçonave</translation>
    </message>
    <message>
        <source>bullet, laser</source>
        <translation>bala, laser</translation>
    </message>
    <message>
        <source>bat, paddle, pong, breakout</source>
        <translation>raquete, rebatedor, pong, breakout</translation>
    </message>
    <message>
        <source>brick, square</source>
        <translation>tijolo, quadrado</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>fruta</translation>
    </message>
    <message>
        <source>rubbish, trash</source>
        <translation>lixo</translation>
    </message>
    <message>
        <source>money, treasure</source>
        <translation>dinheiro, tesouro</translation>
    </message>
    <message>
        <source>ground, floor</source>
        <translation>chão, piso</translation>
    </message>
</context>
<context>
    <name>mimica::PictureStrip</name>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Use as the usual picture</source>
        <translation>Usar como imagem normal</translation>
    </message>
    <message>
        <source>Its pictures</source>
        <translation>Suas imagens</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagem %1</translation>
    </message>
    <message>
        <source>%1 (usual)</source>
        <translation>%1 (normal)</translation>
    </message>
    <message>
        <source>Move this picture up</source>
        <translation>Subir esta imagem</translation>
    </message>
    <message>
        <source>Move this picture down</source>
        <translation>Descer esta imagem</translation>
    </message>
</context>
<context>
    <name>mimica::PlacePicker</name>
    <message>
        <source>Drag out the area</source>
        <translation>Arraste para marcar a área</translation>
    </message>
    <message>
        <source>Click the spot</source>
        <translation>Clique no lugar</translation>
    </message>
</context>
<context>
    <name>mimica::PlacementForm</name>
    <message>
        <source>0° is right, 90° is up</source>
        <translation>0° é para a direita, 90° é para cima</translation>
    </message>
    <message>
        <source>How this %1 starts</source>
        <translation>Como %1 começa</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Its kind works this out at the start. A number that you type here takes the place of that.</source>
        <translation>O tipo dele calcula isto no início. Se você digitar um número aqui, vale o seu número.</translation>
    </message>
</context>
<context>
    <name>mimica::PreferenceMenus</name>
    <message>
        <source>Advanced Mode</source>
        <translation>Modo avançado</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Like This Computer</source>
        <translation>Como neste computador</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claras</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuras</translation>
    </message>
    <message>
        <source>Smooth Motion</source>
        <translation>Movimento suave</translation>
    </message>
</context>
<context>
    <name>mimica::PrintCommands</name>
    <message>
        <source>There are no rule cards yet.</source>
        <translation>Ainda não há cartões de regras.</translation>
    </message>
    <message>
        <source>Press Teach to make the first one.</source>
        <translation>Aperte Ensinar para criar o primeiro.</translation>
    </message>
    <message>
        <source>Print rule cards</source>
        <translation>Imprimir cartões de regras</translation>
    </message>
    <message>
        <source>The rule cards are not printed.</source>
        <translation>Os cartões de regras não foram impressos.</translation>
    </message>
    <message>
        <source>Check the printer and the page numbers, or export the cards as PDF.</source>
        <translation>Confira a impressora e os números das páginas, ou exporte os cartões em PDF.</translation>
    </message>
    <message>
        <source>Export rule cards</source>
        <translation>Exportar cartões de regras</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The rule cards are not saved.</source>
        <translation>Os cartões de regras não foram salvos.</translation>
    </message>
</context>
<context>
    <name>mimica::Problems</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Não dá para ler o arquivo: %1.</translation>
    </message>
    <message>
        <source>The file could not be saved: %1.</source>
        <translation>Não deu para salvar o arquivo: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the %1 MB that Mimica can open.</source>
        <translation>O arquivo passa dos %1 MB que o Mimica consegue abrir.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>This is not a Mimica project or an ASM-OBJ file: it does not begin as XML.</source>
        <translation>Isto não é um projeto do Mimica nem um arquivo ASM-OBJ: não começa como XML.</translation>
    </message>
    <message>
        <source>The file&apos;s XML is damaged: %1.</source>
        <translation>O XML do arquivo está danificado: %1.</translation>
    </message>
    <message>
        <source>The file ends too soon; it may have been only partly copied or saved.</source>
        <translation>O arquivo acaba cedo demais; talvez só uma parte tenha sido copiada ou salva.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not follow the file format: %2.</source>
        <translation>&lt;%1&gt; não segue o formato do arquivo: %2.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not belong at this place in &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; não pode ficar neste lugar de &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>Something is missing from &lt;%1&gt;, which should hold: %2.</source>
        <translation>Falta algo em &lt;%1&gt;, que deveria ter: %2.</translation>
    </message>
    <message>
        <source>&lt;%2&gt; cannot have an attribute “%1”.</source>
        <translation>&lt;%2&gt; não pode ter um atributo “%1”.</translation>
    </message>
    <message>
        <source>&lt;%2&gt; needs the attribute “%1”.</source>
        <translation>&lt;%2&gt; precisa do atributo “%1”.</translation>
    </message>
    <message>
        <source>There is text inside &lt;%1&gt;, where none belongs.</source>
        <translation>Há texto dentro de &lt;%1&gt;, onde não deveria haver.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be at least %3.</source>
        <translation>“%1” é %2, mas tem que ser pelo menos %3.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be at most %3.</source>
        <translation>“%1” é %2, mas tem que ser no máximo %3.</translation>
    </message>
    <message>
        <source>The text “%1” has a symbol in it that cannot be saved.</source>
        <translation>O texto “%1” tem um símbolo que não pode ser salvo.</translation>
    </message>
    <message>
        <source>A Mimica file cannot have a DOCTYPE; remove that line.</source>
        <translation>Um arquivo do Mimica não pode ter DOCTYPE; remova essa linha.</translation>
    </message>
    <message>
        <source>This is not a Mimica project or an ASM-OBJ file: it begins with &lt;%1&gt;.</source>
        <translation>Isto não é um projeto do Mimica nem um arquivo ASM-OBJ: começa com &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>This is an ASM-OBJ file, which can be played and run, but a .mimica project is needed here.</source>
        <translation>Este é um arquivo ASM-OBJ, que dá para jogar e rodar, mas aqui é preciso um projeto .mimica.</translation>
    </message>
    <message>
        <source>The file needs a newer Mimica: its format is version %1, and this Mimica reads up to %2.</source>
        <translation>O arquivo precisa de um Mimica mais novo: o formato dele é a versão %1, e este Mimica lê até a %2.</translation>
    </message>
    <message>
        <source>Rules or expressions are nested more than %1 deep.</source>
        <translation>Há regras ou expressões umas dentro das outras em mais de %1 níveis.</translation>
    </message>
    <message>
        <source>The picture “%1” is damaged, or is of a kind that Mimica cannot show.</source>
        <translation>A imagem “%1” está danificada ou é de um tipo que o Mimica não consegue mostrar.</translation>
    </message>
    <message>
        <source>“%1” is not a picture that Mimica can read: PNG, JPEG, GIF, WebP or SVG.</source>
        <translation>“%1” não é uma imagem que o Mimica consiga ler: PNG, JPEG, GIF, WebP ou SVG.</translation>
    </message>
    <message>
        <source>The stage and the goals are locked in this challenge. Press Teach to show a character what to do.</source>
        <translation>O palco e as metas estão trancados neste desafio. Aperte Ensinar para mostrar a um personagem o que fazer.</translation>
    </message>
    <message>
        <source>Goal %2 of this challenge needs “%1”, so that has to stay.</source>
        <translation>A meta %2 deste desafio precisa de “%1”, então isso tem que ficar.</translation>
    </message>
    <message>
        <source>“%1” is locked in this challenge, so it cannot be changed.</source>
        <translation>Este desafio trancou “%1”, então não dá para mudar isso.</translation>
    </message>
    <message>
        <source>This project is not a challenge: it has no goals.</source>
        <translation>Este projeto não é um desafio: ele não tem metas.</translation>
    </message>
    <message>
        <source>This is not an answer to the challenge “%1”.</source>
        <translation>Isto não é uma resposta ao desafio “%1”.</translation>
    </message>
    <message>
        <source>No character with the id %1 was on the stage in the last step.</source>
        <translation>Nenhum personagem com o id %1 estava no palco no último passo.</translation>
    </message>
    <message>
        <source>The picture “%1” is more than %2 pixels wide or high.</source>
        <translation>A imagem “%1” tem mais de %2 pixels de largura ou de altura.</translation>
    </message>
    <message>
        <source>The picture “%1” links to another file; save it with everything embedded.</source>
        <translation>A imagem “%1” depende de outro arquivo; salve-a com tudo embutido.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name: use 1 to %2 characters on one line, with no stray spaces.</source>
        <translation>“%1” não pode ser um nome: use de 1 a %2 caracteres em uma linha, sem espaços sobrando.</translation>
    </message>
    <message>
        <source>The name “%1” is already in use.</source>
        <translation>O nome “%1” já está em uso.</translation>
    </message>
    <message>
        <source>Two parts of the project have the same id, %1.</source>
        <translation>Duas partes do projeto têm o mesmo id, %1.</translation>
    </message>
    <message>
        <source>There can be at most %1 kinds of character.</source>
        <translation>Pode haver no máximo %1 tipos de personagem.</translation>
    </message>
    <message>
        <source>A character, or the world, can have at most %1 values.</source>
        <translation>Um personagem, ou o mundo, pode ter no máximo %1 valores.</translation>
    </message>
    <message>
        <source>One condition can have at most %1 searches, counting each “and” and “or” that joins them.</source>
        <translation>Uma condição pode ter no máximo %1 buscas, contando cada “e” e “ou” entre elas.</translation>
    </message>
    <message>
        <source>There is no kind of character called “%1”.</source>
        <translation>Não há nenhum tipo de personagem chamado “%1”.</translation>
    </message>
    <message>
        <source>%1 has no attribute called “%2”.</source>
        <translation>%1 não tem nenhum atributo chamado “%2”.</translation>
    </message>
    <message>
        <source>There is no variable called “%1” at this place in the rule.</source>
        <translation>Não há nenhuma variável chamada “%1” neste ponto da regra.</translation>
    </message>
    <message>
        <source>There is no world variable called “%1”.</source>
        <translation>Não há nenhuma variável do mundo chamada “%1”.</translation>
    </message>
    <message>
        <source>There is no function called “%1”.</source>
        <translation>Não há nenhuma função chamada “%1”.</translation>
    </message>
    <message>
        <source>The function %1 has no parameter called “%2”.</source>
        <translation>A função %1 não tem nenhum parâmetro chamado “%2”.</translation>
    </message>
    <message>
        <source>There is no picture called “%1”.</source>
        <translation>Não há nenhuma imagem chamada “%1”.</translation>
    </message>
    <message>
        <source>There is no scene called “%1”.</source>
        <translation>Não há nenhuma cena chamada “%1”.</translation>
    </message>
    <message>
        <source>“%1” is not a key; the keys are Up, Down, Left, Right, Space, Enter, A to Z and 0 to 9.</source>
        <translation>“%1” não é uma tecla; as teclas são Up, Down, Left, Right, Space, Enter, A a Z e 0 a 9.</translation>
    </message>
    <message>
        <source>The function %1 needs its parameter “%2”.</source>
        <translation>A função %1 precisa do parâmetro “%2”.</translation>
    </message>
    <message>
        <source>%1 has no parent; only VisibleClass may be without one.</source>
        <translation>%1 não tem classe mãe; só VisibleClass pode ficar sem uma.</translation>
    </message>
    <message>
        <source>Following the parents of %1 goes round in a circle; nothing can be a kind of itself.</source>
        <translation>As classes mães de %1 formam um círculo; nada pode ser um tipo de si mesmo.</translation>
    </message>
    <message>
        <source>The function %1 has the wrong number of arguments: it takes %2 and is given %3.</source>
        <translation>A função %1 tem o número errado de argumentos: ela pede %2 e recebeu %3.</translation>
    </message>
    <message>
        <source>A value of type %1 is needed here, but this one is of type %2.</source>
        <translation>Aqui é preciso um valor do tipo %1, mas este é do tipo %2.</translation>
    </message>
    <message>
        <source>The parameter “%1” must be given the variable of a ChooseRule.</source>
        <translation>O parâmetro “%1” tem que receber a variável de uma ChooseRule.</translation>
    </message>
    <message>
        <source>The parameter “%1” must be given a constant.</source>
        <translation>O parâmetro “%1” tem que receber uma constante.</translation>
    </message>
    <message>
        <source>An image rule may only test values and set this.image, without chance or external functions.</source>
        <translation>Uma regra de imagem só pode testar valores e definir this.image, sem sorteios nem funções externas.</translation>
    </message>
    <message>
        <source>Something refers to the id %1, which is missing or cannot be used there.</source>
        <translation>Algo se refere ao id %1, que não existe ou não pode ser usado ali.</translation>
    </message>
    <message>
        <source>“%2” is not a possible value for “%1”.</source>
        <translation>“%2” não é um valor possível para “%1”.</translation>
    </message>
    <message>
        <source>A project&apos;s first class must be VisibleClass, with the id 1 and no parent.</source>
        <translation>A primeira classe de um projeto tem que ser VisibleClass, com o id 1 e sem classe mãe.</translation>
    </message>
    <message>
        <source>A character of the kind %1 stands outside the scene “%2”.</source>
        <translation>Um personagem do tipo %1 está fora da cena “%2”.</translation>
    </message>
    <message>
        <source>The level is empty; it needs at least one row of symbols.</source>
        <translation>A fase está vazia; ela precisa de pelo menos uma linha de símbolos.</translation>
    </message>
    <message>
        <source>A scene can have at most %1 cells each way and %2 characters.</source>
        <translation>Uma cena pode ter no máximo %1 casas de cada lado e %2 personagens.</translation>
    </message>
    <message>
        <source>“%1” stands for nothing, because there is no legend yet.</source>
        <translation>“%1” não quer dizer nada, porque ainda não há legenda.</translation>
    </message>
    <message>
        <source>“%1” is not in the legend, whose symbols are “%2”.</source>
        <translation>“%1” não está na legenda, que tem os símbolos “%2”.</translation>
    </message>
    <message>
        <source>In step %1, %2 is set to both %3 (by %4, rule %5) and %6 (by %7, rule %8).</source>
        <translation>No passo %1, %2 recebe ao mesmo tempo %3 (de %4, regra %5) e %6 (de %7, regra %8).</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) got no usable number from “%4”; it may have divided by zero or grown too large.</source>
        <translation>No passo %1, %2 (regra %3) não conseguiu um número válido com “%4”; talvez a conta tenha dividido por zero ou crescido demais.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) used a character that it had not found.</source>
        <translation>No passo %1, %2 (regra %3) usou um personagem que não tinha encontrado.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) made a text longer than %4 bytes.</source>
        <translation>No passo %1, %2 (regra %3) criou um texto com mais de %4 bytes.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) would have brought the stage to more than %4 characters.</source>
        <translation>No passo %1, %2 (regra %3) deixaria o palco com mais de %4 personagens.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) gave up searching after %4 tries; look in a smaller area.</source>
        <translation>No passo %1, %2 (regra %3) desistiu de procurar depois de %4 tentativas; procure em uma área menor.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) kept calling “%4” without end. A method that calls itself never stops.</source>
        <translation>No passo %1, %2 (regra %3) ficou chamando “%4” sem fim. Um método que chama a si mesmo nunca para.</translation>
    </message>
    <message>
        <source>There is no method “%1” to call here.</source>
        <translation>Não há nenhum método “%1” para chamar aqui.</translation>
    </message>
    <message>
        <source>There is no sound “%1”.</source>
        <translation>Não há nenhum som “%1”.</translation>
    </message>
    <message>
        <source>There is no level %1 in this file; its last level is number %2.</source>
        <translation>Não há fase %1 neste arquivo; a última é a de número %2.</translation>
    </message>
    <message>
        <source>The formula makes no sense from “%1” on.</source>
        <translation>A fórmula não faz sentido a partir de “%1”.</translation>
    </message>
    <message>
        <source>The formula stops too early. A number or a “)” may be missing.</source>
        <translation>A fórmula acaba cedo demais. Pode estar faltando um número ou um “)”.</translation>
    </message>
    <message>
        <source>A formula can have at most %1 letters.</source>
        <translation>Uma fórmula pode ter no máximo %1 letras.</translation>
    </message>
    <message>
        <source>There is no value called “%1” here.</source>
        <translation>Não há nenhum valor chamado “%1” aqui.</translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) called the function %4, which failed.</source>
        <translation>No passo %1, %2 (regra %3) chamou a função %4, que falhou.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>“%1” não é true (verdadeiro) nem false (falso).</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, or is too large.</source>
        <translation>“%1” não é um número inteiro, ou é grande demais.</translation>
    </message>
    <message>
        <source>“%1” is not a number, such as 3 or -0.5.</source>
        <translation>“%1” não é um número, como 3 ou -0.5.</translation>
    </message>
    <message>
        <source>“%1” cannot be a value of type %2.</source>
        <translation>“%1” não pode ser um valor do tipo %2.</translation>
    </message>
    <message>
        <source>These values would each wait for the next, in a circle: %1. To use a value from the step before, write earlier(name).</source>
        <translation>Estes valores ficariam esperando um pelo outro, em círculo: %1. Para usar um valor do passo anterior, escreva earlier(nome).</translation>
    </message>
    <message>
        <source>The formula of “%1” cannot use “%2”: luck, keys and clicks are for rules.</source>
        <translation>A fórmula de “%1” não pode usar “%2”: sorte, teclas e cliques são para as regras.</translation>
    </message>
    <message>
        <source>“%1” follows a formula or data, so nothing else can set it.</source>
        <translation>“%1” segue uma fórmula ou dados, então nada mais pode mudá-lo.</translation>
    </message>
    <message>
        <source>There can be many of “%1”. Put it inside count( ), or one of its values inside sum( ), mean( ), min( ) or max( ).</source>
        <translation>Pode haver vários de “%1”. Ponha-o dentro de count( ), ou um dos seus valores dentro de sum( ), mean( ), min( ) ou max( ).</translation>
    </message>
    <message>
        <source>At step %1, the formula of “%2” has no value, and a rule needs one. It may have divided by zero or taken the mean of nobody.</source>
        <translation>No passo %1, a fórmula de “%2” ficou sem valor, e uma regra precisa dele. Talvez ela tenha dividido por zero ou tirado a média de ninguém.</translation>
    </message>
    <message>
        <source>A dashboard can have at most %1 gadgets, and as many linked looks.</source>
        <translation>Um painel pode ter no máximo %1 instrumentos, e outros tantos visuais ligados.</translation>
    </message>
    <message>
        <source>No column of numbers was found in the file.</source>
        <translation>Nenhuma coluna de números foi encontrada no arquivo.</translation>
    </message>
    <message>
        <source>A quotation mark in row %1 is never closed.</source>
        <translation>Há aspas na linha %1 que nunca se fecham.</translation>
    </message>
    <message>
        <source>“%2” in row %1 is not a number.</source>
        <translation>“%2”, na linha %1, não é um número.</translation>
    </message>
    <message>
        <source>Row %1 has no number in this column; fill it in, or delete the row.</source>
        <translation>A linha %1 não tem número nesta coluna; preencha-a ou apague a linha.</translation>
    </message>
    <message>
        <source>Row %1 has %2 cells, where the others have %3.</source>
        <translation>A linha %1 tem %2 células, e as outras têm %3.</translation>
    </message>
    <message>
        <source>Row %1, “%2”, seems to sum up the others; delete it from the file.</source>
        <translation>A linha %1, “%2”, parece resumir as outras; apague-a do arquivo.</translation>
    </message>
    <message>
        <source>Data can have at most %1 rows.</source>
        <translation>Os dados podem ter no máximo %1 linhas.</translation>
    </message>
    <message>
        <source>Only an ordinary file can be followed, not a device, a pipe or a folder.</source>
        <translation>Só dá para acompanhar um arquivo comum, não um dispositivo, um pipe ou uma pasta.</translation>
    </message>
    <message>
        <source>There is no way from %1 to %2 in steps of %3.</source>
        <translation>Não dá para ir de %1 a %2 em saltos de %3.</translation>
    </message>
    <message>
        <source>An experiment can have at most %1 runs.</source>
        <translation>Um experimento pode ter no máximo %1 rodadas.</translation>
    </message>
    <message>
        <source>There is no world variable or kind of character called “%1” to measure.</source>
        <translation>Não há variável do mundo nem tipo de personagem chamado “%1” para medir.</translation>
    </message>
    <message>
        <source>That time cannot be kept as an exact fraction. Use rounder numbers.</source>
        <translation>Esse tempo não cabe em uma fração exata. Use números mais redondos.</translation>
    </message>
    <message>
        <source>An act must last for some time.</source>
        <translation>Um ato precisa durar algum tempo.</translation>
    </message>
    <message>
        <source>The timeline goes from step 0 to step %1.</source>
        <translation>A linha do tempo vai do passo 0 ao passo %1.</translation>
    </message>
    <message>
        <source>An act must change something.</source>
        <translation>Um ato precisa mudar alguma coisa.</translation>
    </message>
    <message>
        <source>An act’s keyframes must go in order from its start to its end.</source>
        <translation>Os quadros-chave de um ato precisam ir em ordem, do começo ao fim.</translation>
    </message>
    <message>
        <source>These parts would be tied to each other in a circle.</source>
        <translation>Estas partes ficariam presas umas às outras em círculo.</translation>
    </message>
    <message>
        <source>For that relation, it must be shorter than the other.</source>
        <translation>Para essa relação, precisa ser mais curto que o outro.</translation>
    </message>
    <message>
        <source>For that relation, it must be longer than the other.</source>
        <translation>Para essa relação, precisa ser mais longo que o outro.</translation>
    </message>
    <message>
        <source>Nothing would be left, because nothing happens at that time.</source>
        <translation>Não sobraria nada, porque nada acontece nesse tempo.</translation>
    </message>
    <message>
        <source>A timeline can have at most %1 parts, %2 keyframes and %3 ties. Use fewer steps or characters.</source>
        <translation>Uma linha do tempo pode ter no máximo %1 partes, %2 quadros-chave e %3 laços. Use menos passos ou personagens.</translation>
    </message>
    <message>
        <source>There is no camera called “%1”.</source>
        <translation>Não há câmera chamada “%1”.</translation>
    </message>
    <message>
        <source>There is nothing to film: no steps, or an empty timeline.</source>
        <translation>Não há o que filmar: nenhum passo, ou uma linha do tempo vazia.</translation>
    </message>
    <message>
        <source>“%1” is neither an .mp4 file, nor a .gif file, nor a folder.</source>
        <translation>“%1” não é um arquivo .mp4, nem um arquivo .gif, nem uma pasta.</translation>
    </message>
    <message>
        <source>MP4 and GIF films need the program ffmpeg, which is not installed. PNG frames work without it.</source>
        <translation>Filmes MP4 e GIF precisam do programa ffmpeg, que não está instalado. Quadros PNG funcionam sem ele.</translation>
    </message>
    <message>
        <source>The program ffmpeg could not write the film. It said “%1”.</source>
        <translation>O programa ffmpeg não conseguiu gravar o filme. Ele disse “%1”.</translation>
    </message>
    <message>
        <source>Two acts compete. From step %2 to step %3, both would change “%4” for “%1”.</source>
        <translation>Dois atos competem. Do passo %2 ao passo %3, os dois mudariam “%4” de “%1”.</translation>
    </message>
    <message>
        <source>A net can have at most %1 places, as many transitions, and %2 arcs.</source>
        <translation>Uma rede pode ter no máximo %1 lugares, outras tantas transições e %2 arcos.</translation>
    </message>
    <message>
        <source>A project can have at most %1 places and world values together.</source>
        <translation>Um projeto pode ter no máximo %1 lugares e valores do mundo, somados.</translation>
    </message>
    <message>
        <source>An arc must join a place and a transition, and only one can go each way.</source>
        <translation>Um arco deve ligar um lugar e uma transição, e só pode haver um em cada sentido.</translation>
    </message>
    <message>
        <source>This net has %1, which Mimica does not support, and without which it would behave differently.</source>
        <translation>Esta rede tem algo que o Mimica não aceita (%1), e sem isso ela se comportaria de outro jeito.</translation>
    </message>
    <message>
        <source>This is neither a PNML file nor a project with a Petri net.</source>
        <translation>Isto não é um arquivo PNML nem um projeto com uma rede de Petri.</translation>
    </message>
    <message>
        <source>The file has more than the %1 parts that Mimica can open.</source>
        <translation>O arquivo tem mais do que as %1 partes que o Mimica consegue abrir.</translation>
    </message>
    <message>
        <source>The scenes hold more than %1 characters in all.</source>
        <translation>As cenas têm mais de %1 personagens ao todo.</translation>
    </message>
    <message>
        <source>A project can have at most %1 pictures, and as many sounds.</source>
        <translation>Um projeto pode ter no máximo %1 imagens, e outros tantos sons.</translation>
    </message>
    <message>
        <source>The picture “%1” has too much in it to draw. Save it as a PNG file instead.</source>
        <translation>A imagem “%1” tem coisas demais para desenhar. Salve-a como arquivo PNG.</translation>
    </message>
    <message>
        <source>The sound “%1” is too long. Ten minutes of stereo at 48 kHz is the most.</source>
        <translation>O som “%1” é longo demais. O máximo é dez minutos em estéreo a 48 kHz.</translation>
    </message>
    <message>
        <source>There are more “%2” parts than the %1 that a file can hold.</source>
        <translation>Há mais partes “%2” do que as %1 que cabem em um arquivo.</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>cores</translation>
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
        <translation>intervalos de tempo</translation>
    </message>
    <message>
        <source>sub-nets</source>
        <translation>sub-redes</translation>
    </message>
    <message>
        <source>inhibitor arcs</source>
        <translation>arcos inibidores</translation>
    </message>
    <message>
        <source>reset arcs</source>
        <translation>arcos de reinício</translation>
    </message>
    <message>
        <source>transport arcs</source>
        <translation>arcos de transporte</translation>
    </message>
    <message>
        <source>The project would be larger than the %1 MB that Mimica can save and open.</source>
        <translation>O projeto teria mais do que os %1 MB que o Mimica consegue salvar e abrir.</translation>
    </message>
    <message>
        <source>The letters in the file cannot be read; save it again as text, with the encoding UTF-8.</source>
        <translation>Não é possível ler as letras do arquivo; salve-o de novo como texto, com a codificação UTF-8.</translation>
    </message>
    <message>
        <source>The sound “%1” is damaged, or is not a WAV, MP3, OGG or FLAC file.</source>
        <translation>O som “%1” está danificado, ou não é um arquivo WAV, MP3, OGG nem FLAC.</translation>
    </message>
    <message>
        <source>“%1” was taken for a title, not a row, since most of its symbols are not in the legend.</source>
        <translation>“%1” foi entendido como título, e não como linha, pois a maioria dos seus símbolos não está na legenda.</translation>
    </message>
    <message>
        <source>This pattern is made for the rule “%1”, and not for Conway’s Life.</source>
        <translation>Este padrão foi feito para a regra “%1”, e não para o Jogo da Vida de Conway.</translation>
    </message>
    <message>
        <source>“%2” in row %1 could have decimals or thousands; write it without a sign between thousands, or with another number of decimals.</source>
        <translation>“%2”, na linha %1, pode ter decimais ou milhares; escreva-o sem separador de milhares, ou com outra quantidade de decimais.</translation>
    </message>
    <message>
        <source>“%2” in row %1 could be one number or two; above it, put the name of the value, or a name for each column.</source>
        <translation>“%2”, na linha %1, pode ser um número ou dois; ponha acima o nome do valor, ou um nome para cada coluna.</translation>
    </message>
    <message>
        <source>“%2” in row %1 could be a number or the name of its column; put a word in the name.</source>
        <translation>“%2”, na linha %1, pode ser um número ou o nome da sua coluna; ponha uma palavra no nome.</translation>
    </message>
    <message>
        <source>This is not a file of plain text. In a spreadsheet, choose Save As, and then CSV.</source>
        <translation>Este não é um arquivo de texto simples. Em uma planilha, escolha Salvar como, e depois CSV.</translation>
    </message>
    <message>
        <source>It is not clear which column is meant. Call that one, and no other, “%1”.</source>
        <translation>Não está claro qual coluna usar. Dê a ela, e a nenhuma outra, o nome “%1”.</translation>
    </message>
    <message>
        <source>immediate transitions</source>
        <translation>transições imediatas</translation>
    </message>
    <message>
        <source>This browser could not make the film. It said “%1”.</source>
        <translation>Este navegador não conseguiu criar o filme. Ele disse “%1”.</translation>
    </message>
    <message>
        <source>This copy of Mimica was built without the player that a shared page needs. Build that with “./run web”, or share from Mimica in a browser.</source>
        <translation>Esta cópia do Mimica foi compilada sem o reprodutor de que uma página compartilhada precisa. Compile-o com “./run web”, ou compartilhe pelo Mimica no navegador.</translation>
    </message>
    <message>
        <source>This web page holds no Mimica project. Only a page that Share has made can be opened.</source>
        <translation>Esta página da web não contém nenhum projeto do Mimica. Só dá para abrir uma página criada com Compartilhar.</translation>
    </message>
    <message>
        <source>In this link, “%1” must be a whole number from 0 to %2.</source>
        <translation>Neste link, “%1” deve ser um número inteiro de 0 a %2.</translation>
    </message>
    <message>
        <source>A project can have at most %1 values on its cells, scents included.</source>
        <translation>Um projeto pode ter no máximo %1 valores nas casas, contando os cheiros.</translation>
    </message>
    <message>
        <source>A starting value must be for one of the character’s own values, and cannot look at other characters.</source>
        <translation>Um valor inicial tem que ser para um dos valores do próprio personagem, e não pode olhar para outros personagens.</translation>
    </message>
    <message>
        <source>“%1” is not a number on every cell.</source>
        <translation>“%1” não é um número em cada casa.</translation>
    </message>
    <message>
        <source>“%1” is not a value that holds a character.</source>
        <translation>“%1” não é um valor que guarda um personagem.</translation>
    </message>
    <message>
        <source>That would be more than %1 measurements. Measure less often, or take fewer runs or steps.</source>
        <translation>Seriam mais de %1 medições. Meça menos vezes, ou use menos rodadas ou passos.</translation>
    </message>
</context>
<context>
    <name>mimica::ProposalWords</name>
    <message>
        <source>…unless %1</source>
        <translation>…exceto se %1</translation>
    </message>
    <message>
        <source>…whenever %1</source>
        <translation>…sempre que %1</translation>
    </message>
    <message>
        <source>…only if %1</source>
        <translation>…só se %1</translation>
    </message>
    <message>
        <source>…whether or not %1</source>
        <translation>…sem importar se %1</translation>
    </message>
    <message>
        <source>…%1 instead</source>
        <translation>…e em vez disso, %1</translation>
    </message>
    <message>
        <source>Every %1 does it in its own way.</source>
        <translation>Cada %1 faz do seu jeito.</translation>
    </message>
    <message>
        <source>A new rule for every %1.</source>
        <translation>Uma regra nova para cada %1.</translation>
    </message>
    <message>
        <source>The rule is for every %1.</source>
        <translation>A regra vale para cada %1.</translation>
    </message>
    <message>
        <source>This rule comes first.</source>
        <translation>Esta regra vem primeiro.</translation>
    </message>
    <message>
        <source>Switch this rule on.</source>
        <translation>Ligar esta regra.</translation>
    </message>
    <message>
        <source>…on either side</source>
        <translation>…de qualquer um dos lados</translation>
    </message>
    <message>
        <source>…only as it is drawn</source>
        <translation>…só como está desenhada</translation>
    </message>
    <message>
        <source>…in every direction</source>
        <translation>…em todas as direções</translation>
    </message>
    <message>
        <source>…by the directions of the screen</source>
        <translation>…pelas direções da tela</translation>
    </message>
    <message>
        <source>…whichever way it faces</source>
        <translation>…para qualquer lado que esteja virado</translation>
    </message>
    <message>
        <source>…and otherwise %1</source>
        <translation>…e senão, %1</translation>
    </message>
    <message>
        <source>…but if %1, %2</source>
        <translation>…mas se %1, %2</translation>
    </message>
    <message>
        <source>The same rule, arranged differently.</source>
        <translation>A mesma regra, arrumada de outro jeito.</translation>
    </message>
    <message>
        <source>“%1” is a new family, of %2 and %3.</source>
        <translation>“%1” é uma família nova, de %2 e %3.</translation>
    </message>
    <message>
        <source>Delete this rule: %1</source>
        <translation>Excluir esta regra: %1</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>You taught: %1.</source>
        <translation>Você ensinou: %1.</translation>
    </message>
    <message>
        <source>You corrected: %1.</source>
        <translation>Você corrigiu: %1.</translation>
    </message>
    <message>
        <source>Sometimes: %1.</source>
        <translation>Às vezes: %1.</translation>
    </message>
    <message>
        <source>…unless the edge is in the way</source>
        <translation>…exceto se a borda impedir</translation>
    </message>
    <message>
        <source>This is also for every %1.</source>
        <translation>Isto vale também para cada %1.</translation>
    </message>
</context>
<context>
    <name>mimica::PupilPane</name>
    <message>
        <source>Your comment</source>
        <translation>Seu comentário</translation>
    </message>
    <message>
        <source>Your comment. It is saved beside the hand-in, and goes into the CSV table.</source>
        <translation>Seu comentário. Ele é salvo ao lado da entrega e vai para a tabela CSV.</translation>
    </message>
    <message>
        <source>The pupil’s work</source>
        <translation>O trabalho do aluno</translation>
    </message>
    <message>
        <source>No rule was made or changed.</source>
        <translation>Nenhuma regra foi criada ou mudada.</translation>
    </message>
    <message>
        <source>%1 is set to %2.</source>
        <translation>%1 está em %2.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Click a hand-in to read that pupil’s own rules, and to comment on them.</source>
        <translation>Clique em uma entrega para ler as regras desse aluno e comentá-las.</translation>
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
        <translation>direção</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, por %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 em função de %2</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Deslizante</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botão</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Read-out</source>
        <translation>Mostrador</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>X-Y plot</source>
        <translation>Gráfico X-Y</translation>
    </message>
</context>
<context>
    <name>mimica::QuestionBox</name>
    <message>
        <source>Your answer</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Please type a whole number.</source>
        <translation>Digite um número inteiro.</translation>
    </message>
    <message>
        <source>Please type a number.</source>
        <translation>Digite um número.</translation>
    </message>
    <message>
        <source>Please type true or false.</source>
        <translation>Digite true (sim) ou false (não).</translation>
    </message>
</context>
<context>
    <name>mimica::RecordDialog</name>
    <message>
        <source>Steps recorded</source>
        <translation>Passos gravados</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Gravar</translation>
    </message>
    <message>
        <source>Record a run</source>
        <translation>Gravar uma rodada</translation>
    </message>
    <message>
        <source>Who is recorded</source>
        <translation>Quem é gravado</translation>
    </message>
    <message>
        <source>Which run goes onto the timeline?</source>
        <translation>Qual rodada vai para a linha do tempo?</translation>
    </message>
    <message>
        <source>Record a Run</source>
        <translation>Gravar uma rodada</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Cenário</translation>
    </message>
</context>
<context>
    <name>mimica::RegionField</name>
    <message>
        <source>Only in an area that I drag out</source>
        <translation>Só em uma área que eu marcar</translation>
    </message>
</context>
<context>
    <name>mimica::RelationForm</name>
    <message>
        <source>Relation that ties it</source>
        <translation>Relação que o prende</translation>
    </message>
    <message>
        <source>Tied to</source>
        <translation>Preso a</translation>
    </message>
    <message>
        <source>Relation to look for</source>
        <translation>Relação a procurar</translation>
    </message>
    <message>
        <source>is free</source>
        <translation>está livre</translation>
    </message>
    <message>
        <source>Parts in that relation</source>
        <translation>Partes nessa relação</translation>
    </message>
    <message>
        <source>This one always…</source>
        <translation>Este sempre…</translation>
    </message>
    <message>
        <source>Find those of which each…</source>
        <translation>Procurar quem…</translation>
    </message>
    <message>
        <source>Untie</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Prender</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>Não há nenhum.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>E mais %1.</translation>
    </message>
</context>
<context>
    <name>mimica::RepairMenu</name>
    <message>
        <source>Use “%1” instead</source>
        <translation>Usar “%1” no lugar</translation>
    </message>
    <message>
        <source>There is no other. Make a new one called “%1”</source>
        <translation>Não há outro. Crie um novo chamado “%1”</translation>
    </message>
</context>
<context>
    <name>mimica::RowList</name>
    <message>
        <source>Remove this row</source>
        <translation>Remover esta linha</translation>
    </message>
</context>
<context>
    <name>mimica::Ruler</name>
    <message>
        <source>Ruler</source>
        <translation>Régua</translation>
    </message>
    <message>
        <source>Tracks, characters and acts</source>
        <translation>Faixas, personagens e atos</translation>
    </message>
</context>
<context>
    <name>mimica::RulesPane</name>
    <message>
        <source>Empty rule</source>
        <translation>Regra vazia</translation>
    </message>
    <message>
        <source>Make a rule on its card, instead of showing it on the stage</source>
        <translation>Criar uma regra no cartão, em vez de mostrá-la no palco</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Start with the New button in the Cast, to make your first character.</source>
        <translation>Comece pelo botão Novo, no Elenco, para criar seu primeiro personagem.</translation>
    </message>
    <message>
        <source>Click a character, in the Cast or on the stage, to see its rules.</source>
        <translation>Clique em um personagem, no Elenco ou no palco, para ver as regras dele.</translation>
    </message>
    <message>
        <source>The Director’s rules belong to no character. Goals say when a scene is won or lost.</source>
        <translation>As regras do Diretor não são de nenhum personagem. As metas dizem quando se ganha ou se perde uma cena.</translation>
    </message>
    <message>
        <source>No rules yet. Press Teach, and show what every %1 does.</source>
        <translation>Ainda não há regras. Aperte Ensinar e mostre o que cada %1 faz.</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Adicionar regra</translation>
    </message>
    <message>
        <source>For the scene “%1”</source>
        <translation>Para a cena “%1”</translation>
    </message>
    <message>
        <source>For every scene</source>
        <translation>Para todas as cenas</translation>
    </message>
    <message>
        <source>Find a rule</source>
        <translation>Buscar regra</translation>
    </message>
    <message>
        <source>Type a word, to find it in the rules of every character</source>
        <translation>Digite uma palavra para buscá-la nas regras de todos os personagens</translation>
    </message>
    <message>
        <source>Show these rules</source>
        <translation>Mostrar estas regras</translation>
    </message>
    <message>
        <source>Fold these rules away</source>
        <translation>Recolher estas regras</translation>
    </message>
    <message>
        <source>No rule has those words.</source>
        <translation>Nenhuma regra tem essas palavras.</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>Mover a regra</translation>
    </message>
</context>
<context>
    <name>mimica::RunActions</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation>Voltar um passo</translation>
    </message>
    <message>
        <source>Take just one step</source>
        <translation>Dar só um passo</translation>
    </message>
    <message>
        <source>Put everything back where it starts</source>
        <translation>Pôr tudo de volta onde começa</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>mimica::RunStatus</name>
    <message>
        <source>The same seed gives the same luck</source>
        <translation>A mesma semente dá a mesma sorte</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Drag to go back and forth through the run</source>
        <translation>Arraste para voltar e avançar na partida</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Passo %1</translation>
    </message>
    <message>
        <source>The same luck in every run</source>
        <translation>A mesma sorte em toda partida</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Seed %1, pinned</source>
        <translation>Semente %1, fixa</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semente %1</translation>
    </message>
</context>
<context>
    <name>mimica::ScatterDialog</name>
    <message>
        <source>First click the character in the Cast that you want to scatter.</source>
        <translation>Primeiro clique no personagem do Elenco que você quer espalhar.</translation>
    </message>
    <message>
        <source>Also on top of other characters</source>
        <translation>Também em cima de outros personagens</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Espalhar</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Up, down, left or right</source>
        <translation>Cima, baixo, esquerda ou direita</translation>
    </message>
    <message>
        <source>Any way at all</source>
        <translation>Qualquer direção</translation>
    </message>
    <message>
        <source>Scatter %1 over the stage</source>
        <translation>Espalhar %1 pelo palco</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>Free cells: %1</source>
        <translation>Casas livres: %1</translation>
    </message>
    <message>
        <source>Anew in every run…</source>
        <translation>De novo a cada rodada…</translation>
    </message>
    <message>
        <source>There is no room for so many: each needs a cell of its own. Choose fewer, or a larger area or stage.</source>
        <translation>Não há lugar para tantos: cada um precisa de uma casa. Escolha menos, ou uma área ou um palco maior.</translation>
    </message>
</context>
<context>
    <name>mimica::SceneEditor</name>
    <message>
        <source>Press New in the Cast to make a character.</source>
        <translation>Aperte Novo no Elenco para criar um personagem.</translation>
    </message>
    <message>
        <source>Drag a character here from the Cast.</source>
        <translation>Arraste um personagem do Elenco para cá.</translation>
    </message>
    <message>
        <source>Teach It</source>
        <translation>Ensinar</translation>
    </message>
    <message>
        <source>See as It Sees</source>
        <translation>Ver como ele vê</translation>
    </message>
    <message>
        <source>How It Starts…</source>
        <translation>Como ele começa…</translation>
    </message>
    <message>
        <source>Change Character</source>
        <translation>Mudar personagem</translation>
    </message>
    <message>
        <source>Click where the copy should go. Or use the arrow keys and Enter.</source>
        <translation>Clique onde a cópia deve ficar. Ou use as setas e Enter.</translation>
    </message>
    <message>
        <source>Speed, Gravity, Dragging…</source>
        <translation>Velocidade, gravidade, arrastar…</translation>
    </message>
    <message>
        <source>Change the Text</source>
        <translation>Mudar o texto</translation>
    </message>
    <message>
        <source>No, like this</source>
        <translation>Não, assim</translation>
    </message>
</context>
<context>
    <name>mimica::SceneMenu</name>
    <message>
        <source>Winning and Losing</source>
        <translation>Ganhar e perder</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Nova cena</translation>
    </message>
    <message>
        <source>Copy This Scene</source>
        <translation>Copiar esta cena</translation>
    </message>
    <message>
        <source>Start With This Scene</source>
        <translation>Começar por esta cena</translation>
    </message>
    <message>
        <source>Reorder Scenes</source>
        <translation>Reordenar cenas</translation>
    </message>
    <message>
        <source>Delete This Scene</source>
        <translation>Apagar esta cena</translation>
    </message>
    <message>
        <source>Delete Scene</source>
        <translation>Apagar cena</translation>
    </message>
    <message>
        <source>Add Scene</source>
        <translation>Adicionar cena</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Cena %1</translation>
    </message>
    <message>
        <source>Random Set-up…</source>
        <translation>Sorteio inicial…</translation>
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
        <translation>Virar</translation>
    </message>
</context>
<context>
    <name>mimica::SceneSettings</name>
    <message>
        <source>Change…</source>
        <translation>Trocar…</translation>
    </message>
    <message>
        <source>Stage settings</source>
        <translation>Ajustes do palco</translation>
    </message>
    <message>
        <source>Stop there</source>
        <translation>Param ali</translation>
    </message>
    <message>
        <source>Come back on the other side</source>
        <translation>Voltam pelo outro lado</translation>
    </message>
    <message>
        <source>Disappear</source>
        <translation>Somem</translation>
    </message>
    <message>
        <source>Go on for ever</source>
        <translation>Seguem para sempre</translation>
    </message>
    <message>
        <source>Who acts</source>
        <translation>Quem age</translation>
    </message>
    <message>
        <source>Everyone together</source>
        <translation>Todos juntos</translation>
    </message>
    <message>
        <source>Some, at random</source>
        <translation>Alguns, por sorteio</translation>
    </message>
    <message>
        <source>One after another</source>
        <translation>Um depois do outro</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Este projeto</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>Esta cena</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>Casas na largura</translation>
    </message>
    <message>
        <source>Cells down</source>
        <translation>Casas na altura</translation>
    </message>
    <message>
        <source>At the edge, characters</source>
        <translation>Na borda, os personagens</translation>
    </message>
    <message>
        <source>In each step, who acts</source>
        <translation>Quem age em cada passo</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>Change Settings</source>
        <translation>Mudar ajustes</translation>
    </message>
    <message>
        <source>Characters that no longer fit: %1. Undo brings them back.</source>
        <translation>Personagens que não cabem mais: %1. Desfazer traz todos de volta.</translation>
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
        <translation>Para mover personagens, aperte Reiniciar antes. Ou aperte Ensinar para mostrar uma regra.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Mudar tamanho</translation>
    </message>
</context>
<context>
    <name>mimica::Sentences</name>
    <message>
        <source>any empty cell</source>
        <translation>qualquer casa vazia</translation>
    </message>
    <message>
        <source>any cell with no %1</source>
        <translation>qualquer casa sem %1</translation>
    </message>
    <message>
        <source>stay put</source>
        <translation>ficar no lugar</translation>
    </message>
    <message>
        <source>keep %1 in place</source>
        <translation>manter %1 no lugar</translation>
    </message>
    <message>
        <source>move</source>
        <translation>andar</translation>
    </message>
    <message>
        <source>push %1 and its whole row</source>
        <translation>empurrar %1 e a fila toda</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>mover %1</translation>
    </message>
    <message>
        <source>%1 %2 (on top of other moves)</source>
        <translation>%1 %2 (além dos outros movimentos)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>keep my facing</source>
        <translation>manter minha direção</translation>
    </message>
    <message>
        <source>keep %1 from turning</source>
        <translation>não deixar %1 virar</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>virar</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>fazer %1 virar</translation>
    </message>
    <message>
        <source>face</source>
        <translation>olhar</translation>
    </message>
    <message>
        <source>make %1 face</source>
        <translation>fazer %1 olhar</translation>
    </message>
    <message>
        <source>show</source>
        <translation>mostrar</translation>
    </message>
    <message>
        <source>make %1 show</source>
        <translation>fazer %1 mostrar</translation>
    </message>
    <message>
        <source>disappear</source>
        <translation>sumir</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>remover %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>make %1 %2</source>
        <translation>criar %1 %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>mudar %1 para %2</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>somar %1 a %2</translation>
    </message>
    <message>
        <source>take %1 from %2</source>
        <translation>tirar %1 de %2</translation>
    </message>
    <message>
        <source>turn away from %1</source>
        <translation>virar de costas para %1</translation>
    </message>
    <message>
        <source>turn toward %1</source>
        <translation>virar para %1</translation>
    </message>
    <message>
        <source>turn the way %1 faces</source>
        <translation>virar para onde %1 olha</translation>
    </message>
    <message>
        <source>%1 by at most %2°</source>
        <translation>%1 (no máximo %2°)</translation>
    </message>
    <message>
        <source>%1 (on top of other turns)</source>
        <translation>%1 (além das outras viradas)</translation>
    </message>
    <message>
        <source>step %1 away from %2</source>
        <translation>andar %1 para longe de %2</translation>
    </message>
    <message>
        <source>step %1 toward %2</source>
        <translation>andar %1 na direção de %2</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>espalhar</translation>
    </message>
    <message>
        <source>make %1 spread</source>
        <translation>fazer %1 espalhar</translation>
    </message>
    <message>
        <source>jump to</source>
        <translation>pular para</translation>
    </message>
    <message>
        <source>move %1 to</source>
        <translation>levar %1 para</translation>
    </message>
    <message>
        <source>go back to my start</source>
        <translation>voltar para onde comecei</translation>
    </message>
    <message>
        <source>send %1 back to its start</source>
        <translation>mandar %1 de volta para onde começou</translation>
    </message>
    <message>
        <source>become</source>
        <translation>passar a ser</translation>
    </message>
    <message>
        <source>turn %1 into</source>
        <translation>transformar %1 em</translation>
    </message>
    <message>
        <source>say</source>
        <translation>dizer</translation>
    </message>
    <message>
        <source>make %1 say</source>
        <translation>fazer %1 dizer</translation>
    </message>
    <message>
        <source>play the sound “%1”</source>
        <translation>tocar o som “%1”</translation>
    </message>
    <message>
        <source>send %1 to %2</source>
        <translation>enviar %1 para %2</translation>
    </message>
    <message>
        <source>send %1 to every %2</source>
        <translation>enviar %1 para cada %2</translation>
    </message>
    <message>
        <source>start this scene again</source>
        <translation>recomeçar esta cena</translation>
    </message>
    <message>
        <source>go to the scene “%1”</source>
        <translation>ir para a cena “%1”</translation>
    </message>
    <message>
        <source>do “%1” the inherited way</source>
        <translation>fazer “%1” do jeito herdado</translation>
    </message>
    <message>
        <source>do “%1”</source>
        <translation>fazer “%1”</translation>
    </message>
    <message>
        <source>it</source>
        <translation>dali</translation>
    </message>
    <message>
        <source>%1 (or touching)</source>
        <translation>%1 (ou encostando)</translation>
    </message>
    <message>
        <source>meeting me</source>
        <translation>esbarrando em mim</translation>
    </message>
    <message>
        <source>meeting it</source>
        <translation>esbarrando nesse personagem</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>no palco</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>a até %1</translation>
    </message>
    <message>
        <source>within %1 of it</source>
        <translation>a até %1 dali</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 (e %2)</translation>
    </message>
    <message>
        <source>%1 (where %2)</source>
        <translation>%1 (em que %2)</translation>
    </message>
    <message>
        <source>%1 %2 × %3</source>
        <translation>%1 %2 × %3</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>não %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>ninguém</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>%1 não</translation>
    </message>
    <message>
        <source>a nearest %1</source>
        <translation>%1 mais perto</translation>
    </message>
    <message>
        <source>something</source>
        <translation>algo</translation>
    </message>
    <message>
        <source>the %1 count %2 is not %3 %4</source>
        <translation>o número de %1 %2 não é %3 %4</translation>
    </message>
    <message>
        <source>the %1 count %2 is %3 %4</source>
        <translation>o número de %1 %2 é %3 %4</translation>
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
        <translation>a tecla %1 não é %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>key</comment>
        <translation>a tecla %1 é %2</translation>
    </message>
    <message>
        <source>I do not face</source>
        <translation>não estou olhando</translation>
    </message>
    <message>
        <source>I face</source>
        <translation>estou olhando</translation>
    </message>
    <message>
        <source>%1 does not face</source>
        <translation>%1 não está olhando</translation>
    </message>
    <message>
        <source>%1 faces</source>
        <translation>%1 está olhando</translation>
    </message>
    <message>
        <source>I do not show</source>
        <translation>não mostro</translation>
    </message>
    <message>
        <source>I show</source>
        <translation>mostro</translation>
    </message>
    <message>
        <source>%1 does not show</source>
        <translation>%1 não mostra</translation>
    </message>
    <message>
        <source>%1 shows</source>
        <translation>%1 mostra</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 não é %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 é %2</translation>
    </message>
    <message>
        <source>some %1 is left</source>
        <translation>ainda há %1</translation>
    </message>
    <message>
        <source>no %1 is left</source>
        <translation>não há mais %1</translation>
    </message>
    <message>
        <source>the %1 count is not %2 %3</source>
        <translation>o número de %1 não é %2 %3</translation>
    </message>
    <message>
        <source>the %1 count is %2 %3</source>
        <translation>o número de %1 é %2 %3</translation>
    </message>
    <message>
        <source>a %1% chance fails</source>
        <translation>um sorteio com %1% de chance falha</translation>
    </message>
    <message>
        <source>a %1% chance comes up</source>
        <translation>um sorteio com %1% de chance dá certo</translation>
    </message>
    <message>
        <source> for %1</source>
        <translation> para %1</translation>
    </message>
    <message>
        <source>it is not time (every %1 steps)</source>
        <translation>não é hora (a cada %1 passos)</translation>
    </message>
    <message>
        <source>it is time (every %1 steps)</source>
        <translation>é hora (a cada %1 passos)</translation>
    </message>
    <message>
        <source>%1 %2 step old</source>
        <translation>%1 %2 passo de idade</translation>
    </message>
    <message>
        <source>%1 %2 steps old</source>
        <translation>%1 %2 passos de idade</translation>
    </message>
    <message>
        <source>I am not</source>
        <translation>não tenho</translation>
    </message>
    <message>
        <source>I am</source>
        <translation>tenho</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 não tem</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 tem</translation>
    </message>
    <message>
        <source>the stage is not clicked</source>
        <translation>o palco não recebe um clique</translation>
    </message>
    <message>
        <source>the stage is clicked</source>
        <translation>o palco recebe um clique</translation>
    </message>
    <message>
        <source>I am not clicked</source>
        <translation>não recebo um clique</translation>
    </message>
    <message>
        <source>I am clicked</source>
        <translation>recebo um clique</translation>
    </message>
    <message>
        <source>%1 is not clicked</source>
        <translation>%1 não recebe um clique</translation>
    </message>
    <message>
        <source>%1 is clicked</source>
        <translation>%1 recebe um clique</translation>
    </message>
    <message>
        <source>I am not at</source>
        <translation>não estou</translation>
    </message>
    <message>
        <source>I am at</source>
        <translation>estou</translation>
    </message>
    <message>
        <source>%1 is not at</source>
        <translation>%1 não está</translation>
    </message>
    <message>
        <source>%1 is at</source>
        <translation>%1 está</translation>
    </message>
    <message>
        <source>the message %1 has not come</source>
        <translation>a mensagem %1 não chegou</translation>
    </message>
    <message>
        <source>the message %1 has come</source>
        <translation>a mensagem %1 chegou</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>nada ainda</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>none of (%1)</source>
        <translation>nada disto vale (%1)</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>character</source>
        <translation>personagem</translation>
    </message>
    <message>
        <source>The Director</source>
        <translation>O Diretor</translation>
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
        <translation>Cima</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>ficar sem fazer nada</translation>
    </message>
    <message>
        <source>Otherwise, %1.</source>
        <translation>Senão, %1.</translation>
    </message>
    <message>
        <source>Always %1.</source>
        <translation>Sempre %1.</translation>
    </message>
    <message>
        <source>Otherwise, if %1, %2.</source>
        <translation>Senão, se %1, %2.</translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation>Se %1, %2.</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>então %1</translation>
    </message>
    <message>
        <source>The rule no longer finds one character to do this to, so it is taken out: “%1”. Undo brings it back.</source>
        <translation>A regra não acha mais um único personagem com quem fazer isto, então a ação foi tirada: “%1”. Desfazer traz de volta.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>me</source>
        <translation>mim</translation>
    </message>
    <message>
        <source>the new %1</source>
        <translation>%1 que criei</translation>
    </message>
    <message>
        <source>each such %1</source>
        <translation>cada %1 assim</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>%1 mais perto</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 %2</source>
        <translation>%1 %2</translation>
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
        <translation>a imagem normal</translation>
    </message>
    <message>
        <source>the picture “%1”</source>
        <translation>a imagem “%1”</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>my %1</source>
        <translation>meu valor %1</translation>
    </message>
    <message>
        <source>%1’s %2</source>
        <translation>%2 de %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>its centre is in the area</source>
        <translation>o centro dele está na área</translation>
    </message>
    <message>
        <source>it touches the area</source>
        <translation>ele encosta na área</translation>
    </message>
    <message>
        <source>I would touch it there</source>
        <translation>eu encostaria nele ali</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>apertada</translation>
    </message>
    <message>
        <source>held</source>
        <translation>segurada</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exatamente</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>menos de</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>mais de</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>no máximo</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>pelo menos</translation>
    </message>
    <message>
        <source>set it to</source>
        <translation>mudar para</translation>
    </message>
    <message>
        <source>add</source>
        <translation>somar</translation>
    </message>
    <message>
        <source>take away</source>
        <translation>tirar</translation>
    </message>
    <message>
        <source>win the game</source>
        <translation>ganhar o jogo</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>perder o jogo</translation>
    </message>
    <message>
        <source>stop the run</source>
        <translation>parar a partida</translation>
    </message>
    <message>
        <source>in this area</source>
        <translation>nesta área</translation>
    </message>
    <message>
        <source>within a distance</source>
        <translation>até uma distância</translation>
    </message>
    <message>
        <source>the nearest one</source>
        <translation>quem está mais perto</translation>
    </message>
    <message>
        <source>one of them</source>
        <translation>um deles</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>todos eles</translation>
    </message>
    <message>
        <source>in this place</source>
        <translation>neste lugar</translation>
    </message>
    <message>
        <source>on any empty cell</source>
        <translation>em qualquer casa vazia</translation>
    </message>
    <message>
        <source>any edge</source>
        <translation>em uma borda</translation>
    </message>
    <message>
        <source>the edge ahead</source>
        <translation>na borda à frente</translation>
    </message>
    <message>
        <source>the right edge</source>
        <translation>na borda direita</translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation>na borda de cima</translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation>na borda esquerda</translation>
    </message>
    <message>
        <source>the bottom edge</source>
        <translation>na borda de baixo</translation>
    </message>
    <message>
        <source>toward it</source>
        <translation>na direção dele</translation>
    </message>
    <message>
        <source>away from it</source>
        <translation>para longe dele</translation>
    </message>
    <message>
        <source>the way it faces</source>
        <translation>para onde ele olha</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personagem</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quem</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Para a direita</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Para baixo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Counts when</source>
        <translation>Conta quando</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>When it is</source>
        <translation>Quando é</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>É</translation>
    </message>
    <message>
        <source>This much</source>
        <translation>Quanto</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Times in 100</source>
        <translation>Vezes em 100</translation>
    </message>
    <message>
        <source>Adds to other moves</source>
        <translation>Soma com outros movimentos</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Mudança</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Procurar</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantos</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Borda</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensagem</translation>
    </message>
    <message>
        <source>With the whole row</source>
        <translation>Com a fila toda</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Onde</translation>
    </message>
    <message>
        <source>Empty of</source>
        <translation>Sem</translation>
    </message>
    <message>
        <source>Which way</source>
        <translation>Para onde</translation>
    </message>
    <message>
        <source>Turn at most</source>
        <translation>Virar no máximo</translation>
    </message>
    <message>
        <source>Along the grid</source>
        <translation>Pela grade</translation>
    </message>
    <message>
        <source>Cells it reaches</source>
        <translation>Alcance em casas</translation>
    </message>
    <message>
        <source>It goes around</source>
        <translation>Dá a volta em</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The inherited version</source>
        <translation>A versão herdada</translation>
    </message>
    <message>
        <source>Only as drawn</source>
        <translation>Só como no desenho</translation>
    </message>
    <message>
        <source>On either side</source>
        <translation>De qualquer um dos lados</translation>
    </message>
    <message>
        <source>In any one of the four directions</source>
        <translation>Em uma das quatro direções</translation>
    </message>
    <message>
        <source>In all four directions at once</source>
        <translation>Nas quatro direções de uma vez</translation>
    </message>
    <message>
        <source>All that fit</source>
        <translation>Todas que servem</translation>
    </message>
    <message>
        <source>The first that fits</source>
        <translation>A primeira que serve</translation>
    </message>
    <message>
        <source>One that fits, at random</source>
        <translation>Uma que serve, por sorteio</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>Uma de cada vez</translation>
    </message>
    <message>
        <source>%1 %2 gently over %3 steps</source>
        <translation>%1 %2 suavemente em %3 passos</translation>
    </message>
    <message>
        <source>%1 %2 over %3 steps</source>
        <translation>%1 %2 em %3 passos</translation>
    </message>
    <message>
        <source>glide</source>
        <translation>deslizar</translation>
    </message>
    <message>
        <source>make %1 and its whole row glide</source>
        <translation>deslizar %1 e toda a sua fila</translation>
    </message>
    <message>
        <source>make %1 glide</source>
        <translation>deslizar %1</translation>
    </message>
    <message>
        <source>give %1 the signal to start</source>
        <translation>dar o sinal de início para %1</translation>
    </message>
    <message>
        <source>give %1 the signal to stop</source>
        <translation>dar o sinal de parada para %1</translation>
    </message>
    <message>
        <source>start “%1” for %2</source>
        <translation>iniciar “%1” para %2</translation>
    </message>
    <message>
        <source>stop “%1” for %2</source>
        <translation>parar “%1” para %2</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>cada %1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>início</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>parada</translation>
    </message>
    <message>
        <source>Glide over steps</source>
        <translation>Passos deslizando</translation>
    </message>
    <message>
        <source>Gently at both ends</source>
        <translation>Suave nas pontas</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Sinal</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
    <message>
        <source>“%1” has no token</source>
        <translation>“%1” não tem ficha</translation>
    </message>
    <message>
        <source>“%1” has a token</source>
        <translation>“%1” tem uma ficha</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation>Mudar um valor</translation>
    </message>
    <message>
        <source>I turn toward it, or away</source>
        <translation>Eu viro para ele, ou de costas</translation>
    </message>
    <message>
        <source>I step toward it, or away</source>
        <translation>Eu me aproximo dele, ou me afasto</translation>
    </message>
    <message>
        <source>Spread a scent</source>
        <translation>Espalhar um cheiro</translation>
    </message>
    <message>
        <source>Follow a scent</source>
        <translation>Seguir um cheiro</translation>
    </message>
    <message>
        <source>To any empty cell</source>
        <translation>Para qualquer casa vazia</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>De volta ao início</translation>
    </message>
    <message>
        <source>Become</source>
        <translation>Passar a ser</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Dizer algo</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Tocar um som</translation>
    </message>
    <message>
        <source>Send it a message</source>
        <translation>Enviar uma mensagem a ele</translation>
    </message>
    <message>
        <source>Send a message to every</source>
        <translation>Enviar mensagem para cada</translation>
    </message>
    <message>
        <source>Start or stop it</source>
        <translation>Iniciar ou parar</translation>
    </message>
    <message>
        <source>Start or stop every</source>
        <translation>Iniciar ou parar cada</translation>
    </message>
    <message>
        <source>Go to a scene, or start again</source>
        <translation>Ir para uma cena, ou recomeçar</translation>
    </message>
    <message>
        <source>Do a method</source>
        <translation>Fazer um método</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>Uma tecla</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>Um valor</translation>
    </message>
    <message>
        <source>How many are left</source>
        <translation>Quantos restam</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Por sorteio</translation>
    </message>
    <message>
        <source>By chance, for each</source>
        <translation>Por sorteio, para cada um</translation>
    </message>
    <message>
        <source>Every few steps</source>
        <translation>A cada tantos passos</translation>
    </message>
    <message>
        <source>Steps old</source>
        <translation>Idade em passos</translation>
    </message>
    <message>
        <source>Is clicked</source>
        <translation>Recebe um clique</translation>
    </message>
    <message>
        <source>The stage is clicked</source>
        <translation>O palco recebe um clique</translation>
    </message>
    <message>
        <source>At an edge</source>
        <translation>Em uma borda</translation>
    </message>
    <message>
        <source>A place of the net has a token</source>
        <translation>Um lugar da rede tem uma ficha</translation>
    </message>
    <message>
        <source>A message has come</source>
        <translation>Chegou uma mensagem</translation>
    </message>
    <message>
        <source>Any of these…</source>
        <translation>Qualquer uma destas…</translation>
    </message>
    <message>
        <source>The same in all four directions.</source>
        <translation>O mesmo nas quatro direções.</translation>
    </message>
    <message>
        <source>The same for all four arrows.</source>
        <translation>O mesmo para as quatro setas.</translation>
    </message>
    <message>
        <source>The same for W, A, S and D.</source>
        <translation>O mesmo para W, A, S e D.</translation>
    </message>
    <message>
        <source>any scene</source>
        <translation>qualquer cena</translation>
    </message>
    <message>
        <source>the scene “%1”</source>
        <translation>a cena “%1”</translation>
    </message>
    <message>
        <source>When a scene starts</source>
        <translation>Quando uma cena começa</translation>
    </message>
    <message>
        <source>%1 is not just starting</source>
        <translation>%1 não está começando</translation>
    </message>
    <message>
        <source>%1 is just starting</source>
        <translation>%1 está começando</translation>
    </message>
    <message>
        <source>In a scene</source>
        <translation>Em uma cena</translation>
    </message>
    <message>
        <source>we are not in %1</source>
        <translation>%1 não está em andamento</translation>
    </message>
    <message>
        <source>we are in %1</source>
        <translation>%1 está em andamento</translation>
    </message>
    <message>
        <source>touching me</source>
        <translation>tocando em mim</translation>
    </message>
    <message>
        <source>touching it</source>
        <translation>tocando nele</translation>
    </message>
    <message>
        <source>I touch %1</source>
        <translation>eu toco em %1</translation>
    </message>
    <message>
        <source>we touch</source>
        <translation>nós nos tocamos</translation>
    </message>
    <message>
        <source>we share or swap cells</source>
        <translation>dividimos ou trocamos de casa</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Before my other rules look</source>
        <translation>Antes de as minhas outras regras olharem</translation>
    </message>
    <message>
        <source>Or the same on the other side.</source>
        <translation>Ou o mesmo do outro lado.</translation>
    </message>
    <message>
        <source>The same for the opposite key.</source>
        <translation>O mesmo para a tecla oposta.</translation>
    </message>
    <message>
        <source>somewhere from %1 to %2</source>
        <translation>em algum lugar da %1 até a %2</translation>
    </message>
    <message>
        <source>%1, %2 times a second</source>
        <translation>%1, %2 vezes por segundo</translation>
    </message>
    <message>
        <source>%1 at %2 a second</source>
        <translation>%1 a %2 por segundo</translation>
    </message>
    <message>
        <source>the middle of every such %1</source>
        <translation>onde fica o centro do grupo de %1</translation>
    </message>
    <message>
        <source>Times a second (0: every step)</source>
        <translation>Vezes por segundo (0: todo passo)</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>at random, by %1°</source>
        <translation>ao acaso, %1°</translation>
    </message>
    <message>
        <source>left by %1°</source>
        <translation>%1° para a esquerda</translation>
    </message>
    <message>
        <source>Of my own kind, with my values</source>
        <translation>Do meu tipo, com meus valores</translation>
    </message>
    <message>
        <source>at a random place in an area</source>
        <translation>ao acaso dentro de uma área</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Desde a esquerda</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Desde o topo</translation>
    </message>
    <message>
        <source>one of my own kind</source>
        <translation>um do meu tipo</translation>
    </message>
    <message>
        <source>End with some words…</source>
        <translation>Terminar com uma frase…</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Ganhar o jogo</translation>
    </message>
    <message>
        <source>Lose the game</source>
        <translation>Perder o jogo</translation>
    </message>
    <message>
        <source>%1, saying %2</source>
        <translation>%1, dizendo %2</translation>
    </message>
    <message>
        <source>turn the way %1 faces, on the whole</source>
        <translation>virar para onde %1 olha, em média</translation>
    </message>
    <message>
        <source>go right onto %1</source>
        <translation>ir bem para cima de %1</translation>
    </message>
    <message>
        <source>Over and over, as music</source>
        <translation>Sem parar, como música</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Tocar música</translation>
    </message>
    <message>
        <source>play the music “%1”</source>
        <translation>tocar a música “%1”</translation>
    </message>
    <message>
        <source>that is %1</source>
        <translation>na memória como %1</translation>
    </message>
    <message>
        <source>where I am dropped</source>
        <translation>onde me soltam</translation>
    </message>
    <message>
        <source>where it is dropped</source>
        <translation>onde o soltam</translation>
    </message>
    <message>
        <source>%1 (the one with most %2)</source>
        <translation>%1 (o de maior %2)</translation>
    </message>
    <message>
        <source>%1 (the one with least %2)</source>
        <translation>%1 (o de menor %2)</translation>
    </message>
    <message>
        <source>I am dropped on %1</source>
        <translation>me soltam sobre %1</translation>
    </message>
    <message>
        <source>the mouse button is up</source>
        <translation>o botão do mouse está solto</translation>
    </message>
    <message>
        <source>the mouse button is down</source>
        <translation>o botão do mouse está apertado</translation>
    </message>
    <message>
        <source>touching %1</source>
        <translation>tocando em %1</translation>
    </message>
    <message>
        <source>dragging %1</source>
        <translation>agarrado em %1</translation>
    </message>
    <message>
        <source>dropping %1</source>
        <translation>se soltando de %1</translation>
    </message>
    <message>
        <source>left of %1</source>
        <translation>à esquerda de %1</translation>
    </message>
    <message>
        <source>right of %1</source>
        <translation>à direita de %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>acima de %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>abaixo de %1</translation>
    </message>
    <message>
        <source>within %1 of %2</source>
        <translation>a até %1 de %2</translation>
    </message>
    <message>
        <source>the pointer is not %1</source>
        <translation>o ponteiro não está %1</translation>
    </message>
    <message>
        <source>the pointer is %1</source>
        <translation>o ponteiro está %1</translation>
    </message>
    <message>
        <source>I am dropped on it</source>
        <translation>me soltam sobre ele</translation>
    </message>
    <message>
        <source>the one that the value holds</source>
        <translation>quem o valor guarda</translation>
    </message>
    <message>
        <source>those that hold me in the value</source>
        <translation>quem me guarda no valor</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>Qual</translation>
    </message>
    <message>
        <source>any one</source>
        <translation>qualquer um</translation>
    </message>
    <message>
        <source>the one with most</source>
        <translation>quem tem mais</translation>
    </message>
    <message>
        <source>the one with least</source>
        <translation>quem tem menos</translation>
    </message>
    <message>
        <source>Of what</source>
        <translation>De quê</translation>
    </message>
    <message>
        <source>Every few seconds</source>
        <translation>A cada tantos segundos</translation>
    </message>
    <message>
        <source>it is not time (every %1)</source>
        <translation>não é hora (a cada %1)</translation>
    </message>
    <message>
        <source>it is time (every %1)</source>
        <translation>é hora (a cada %1)</translation>
    </message>
    <message>
        <source>After some seconds</source>
        <translation>Depois de alguns segundos</translation>
    </message>
    <message>
        <source>%1 %2 old</source>
        <translation>%1 %2 de idade</translation>
    </message>
    <message>
        <source>The pointer</source>
        <translation>O ponteiro</translation>
    </message>
    <message>
        <source>touches</source>
        <translation>toca</translation>
    </message>
    <message>
        <source>is near</source>
        <translation>está perto</translation>
    </message>
    <message>
        <source>is to the left</source>
        <translation>está à esquerda</translation>
    </message>
    <message>
        <source>is to the right</source>
        <translation>está à direita</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>está acima</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>está abaixo</translation>
    </message>
    <message>
        <source>drags</source>
        <translation>arrasta</translation>
    </message>
    <message>
        <source>drops</source>
        <translation>solta</translation>
    </message>
    <message>
        <source>clicks anywhere</source>
        <translation>clica em qualquer lugar</translation>
    </message>
    <message>
        <source>has its button down</source>
        <translation>está com o botão apertado</translation>
    </message>
    <message>
        <source>The button is held down</source>
        <translation>O botão está apertado</translation>
    </message>
    <message>
        <source>The pointer touches me</source>
        <translation>O ponteiro toca em mim</translation>
    </message>
    <message>
        <source>The pointer is near, or to one side</source>
        <translation>O ponteiro está perto, ou de um lado</translation>
    </message>
    <message>
        <source>I am being dragged</source>
        <translation>Estão me arrastando</translation>
    </message>
    <message>
        <source>I am dropped</source>
        <translation>Me soltam</translation>
    </message>
    <message>
        <source>A question is answered</source>
        <translation>Uma pergunta é respondida</translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation>A resposta é</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>qualquer coisa</translation>
    </message>
    <message>
        <source>this</source>
        <translation>esta</translation>
    </message>
    <message>
        <source>not this</source>
        <translation>diferente desta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>something other than %1</source>
        <translation>algo diferente de %1</translation>
    </message>
    <message>
        <source>the player has not just given %1 as %2</source>
        <translation>o jogador não respondeu agora %1 para %2</translation>
    </message>
    <message>
        <source>the player has just given %1 as %2</source>
        <translation>o jogador acabou de responder %1 para %2</translation>
    </message>
    <message>
        <source>%1 the scent “%2” for %3 cells (each %4 blocks it)</source>
        <translation>%1 o cheiro “%2” por %3 casas (cada %4 barra o cheiro)</translation>
    </message>
    <message>
        <source>Step uphill, to where there is more</source>
        <translation>Andar para onde há mais</translation>
    </message>
    <message>
        <source>uphill, toward more</source>
        <translation>para onde há mais</translation>
    </message>
    <message>
        <source>downhill, toward less</source>
        <translation>para onde há menos</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Tentar</translation>
    </message>
    <message>
        <source>all eight cells around</source>
        <translation>as oito casas em volta</translation>
    </message>
    <message>
        <source>the four cells beside me that have some</source>
        <translation>as quatro casas ao meu lado que tiverem algo</translation>
    </message>
    <message>
        <source>step downhill, toward less %1</source>
        <translation>andar para onde há menos %1</translation>
    </message>
    <message>
        <source>step uphill, toward more %1</source>
        <translation>andar para onde há mais %1</translation>
    </message>
    <message>
        <source>run from the scent “%1”</source>
        <translation>fugir do cheiro “%1”</translation>
    </message>
    <message>
        <source>follow the scent “%1”</source>
        <translation>seguir o cheiro “%1”</translation>
    </message>
    <message>
        <source>Turn uphill, to follow a trail</source>
        <translation>Virar para seguir um rastro</translation>
    </message>
    <message>
        <source>turn downhill, toward less %1</source>
        <translation>virar para onde há menos %1</translation>
    </message>
    <message>
        <source>turn uphill, toward more %1</source>
        <translation>virar para onde há mais %1</translation>
    </message>
    <message>
        <source>set %1 to nobody</source>
        <translation>mudar %1 para ninguém</translation>
    </message>
    <message>
        <source>Pen down</source>
        <translation>Abaixar a caneta</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Caneta</translation>
    </message>
    <message>
        <source>Pen up</source>
        <translation>Levantar a caneta</translation>
    </message>
    <message>
        <source>Rub out all trails</source>
        <translation>Apagar todos os traços</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>red</source>
        <translation>vermelho</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>laranja</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarelo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>roxo</translation>
    </message>
    <message>
        <source>black</source>
        <translation>preto</translation>
    </message>
    <message>
        <source>white</source>
        <translation>branco</translation>
    </message>
    <message>
        <source>Rainbow colour</source>
        <translation>Cor do arco-íris</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Espessura</translation>
    </message>
    <message>
        <source>rub out all trails</source>
        <translation>apagar todos os traços</translation>
    </message>
    <message>
        <source>lift my pen</source>
        <translation>levantar minha caneta</translation>
    </message>
    <message>
        <source>lift the pen of %1</source>
        <translation>levantar a caneta de %1</translation>
    </message>
    <message>
        <source>rainbow colour %1</source>
        <translation>cor %1 do arco-íris</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, em %2</translation>
    </message>
    <message>
        <source>put my pen down</source>
        <translation>abaixar minha caneta</translation>
    </message>
    <message>
        <source>put the pen of %1 down</source>
        <translation>abaixar a caneta de %1</translation>
    </message>
    <message>
        <source>Follow the pointer</source>
        <translation>Seguir o ponteiro</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>any direction</source>
        <translation>qualquer direção</translation>
    </message>
    <message>
        <source>only left and right</source>
        <translation>só para os lados</translation>
    </message>
    <message>
        <source>only up and down</source>
        <translation>só para cima e para baixo</translation>
    </message>
    <message>
        <source>follow the pointer</source>
        <translation>seguir o ponteiro</translation>
    </message>
    <message>
        <source>move toward the pointer at %1 a second</source>
        <translation>andar na direção do ponteiro a %1 por segundo</translation>
    </message>
    <message>
        <source>move away from the pointer at %1 a second</source>
        <translation>andar para longe do ponteiro a %1 por segundo</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Face the pointer</source>
        <translation>Olhar para o ponteiro</translation>
    </message>
    <message>
        <source>turn away from the pointer</source>
        <translation>virar de costas para o ponteiro</translation>
    </message>
    <message>
        <source>face the pointer</source>
        <translation>olhar para o ponteiro</translation>
    </message>
    <message>
        <source>Bounce off the edges</source>
        <translation>Quicar nas bordas</translation>
    </message>
    <message>
        <source>I bounce off it</source>
        <translation>Eu quico nele</translation>
    </message>
    <message>
        <source>Where I hit it sets the angle</source>
        <translation>O ângulo depende de onde eu bato</translation>
    </message>
    <message>
        <source>bounce off the edges</source>
        <translation>quicar nas bordas</translation>
    </message>
    <message>
        <source>bounce off %1 (where I hit it sets the angle)</source>
        <translation>quicar em %1 (o ângulo depende de onde eu bato)</translation>
    </message>
    <message>
        <source>bounce off %1</source>
        <translation>quicar em %1</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>In the air too</source>
        <translation>Também no ar</translation>
    </message>
    <message>
        <source>%1 %2 high, even in the air</source>
        <translation>%1 %2 de altura, mesmo no ar</translation>
    </message>
    <message>
        <source>%1 %2 high</source>
        <translation>%1 %2 de altura</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>pular</translation>
    </message>
    <message>
        <source>make %1 jump</source>
        <translation>fazer %1 pular</translation>
    </message>
    <message>
        <source>Set the speed</source>
        <translation>Mudar a velocidade</translation>
    </message>
    <message>
        <source>my speed</source>
        <translation>minha velocidade</translation>
    </message>
    <message>
        <source>the speed of %1</source>
        <translation>a velocidade de %1</translation>
    </message>
    <message>
        <source>set %1 to %2 a second</source>
        <translation>mudar %1 para %2 por segundo</translation>
    </message>
    <message>
        <source>add %1 a second to %2</source>
        <translation>aumentar %2 em %1 por segundo</translation>
    </message>
    <message>
        <source>To a spot, here or in another scene</source>
        <translation>Para um lugar, aqui ou em outra cena</translation>
    </message>
    <message>
        <source>go to</source>
        <translation>ir para a</translation>
    </message>
    <message>
        <source>take %1 to</source>
        <translation>levar %1 para a</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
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
        <translation>coluna %1, linha %2</translation>
    </message>
    <message>
        <source>the %1 under %2</source>
        <translation>%1 (embaixo de %2)</translation>
    </message>
    <message>
        <source>the total %1</source>
        <translation>%1 (no total)</translation>
    </message>
    <message>
        <source>the %1 here</source>
        <translation>%1 (aqui)</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>entre %1 e %2</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 casas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a random number %1</source>
        <translation>um número ao acaso %1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Para a frente</translation>
    </message>
    <message>
        <source>To my right</source>
        <translation>Para a minha direita</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Count in</source>
        <translation>Contar em</translation>
    </message>
    <message>
        <source>Cells a second</source>
        <translation>Casas por segundo</translation>
    </message>
    <message>
        <source>right onto it</source>
        <translation>bem em cima dele</translation>
    </message>
    <message>
        <source>Grow or shrink</source>
        <translation>Crescer ou encolher</translation>
    </message>
    <message>
        <source>grow by</source>
        <translation>crescer</translation>
    </message>
    <message>
        <source>shrink by</source>
        <translation>encolher</translation>
    </message>
    <message>
        <source>take the size</source>
        <translation>ficar com tamanho de</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>make %1 %2</source>
        <comment>make the Cat grow by 20%</comment>
        <translation>fazer %1 %2</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Desbotar</translation>
    </message>
    <message>
        <source>fade out by</source>
        <translation>desbotar</translation>
    </message>
    <message>
        <source>fade in by</source>
        <translation>aparecer mais</translation>
    </message>
    <message>
        <source>be visible to</source>
        <translation>ficar com opacidade de</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Esconder-se</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>esconder-se</translation>
    </message>
    <message>
        <source>stop hiding</source>
        <translation>reaparecer</translation>
    </message>
    <message>
        <source>Stop hiding</source>
        <translation>Reaparecer</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>esconder %1</translation>
    </message>
    <message>
        <source>make %1 stop hiding</source>
        <translation>fazer %1 reaparecer</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>esperar %1</translation>
    </message>
    <message>
        <source>Ask a question</source>
        <translation>Fazer uma pergunta</translation>
    </message>
    <message>
        <source>ask %1 (the answer goes into %2)</source>
        <translation>perguntar %1 (a resposta vai para %2)</translation>
    </message>
    <message>
        <source>Stop all sounds</source>
        <translation>Parar todos os sons</translation>
    </message>
    <message>
        <source>stop all sounds</source>
        <translation>parar todos os sons</translation>
    </message>
    <message>
        <source>Set the volume</source>
        <translation>Mudar o volume</translation>
    </message>
    <message>
        <source>set the volume to %1%</source>
        <translation>mudar o volume para %1%</translation>
    </message>
    <message>
        <source>whose %1 is me</source>
        <translation>cujo valor %1 sou eu</translation>
    </message>
    <message>
        <source>whose %1 it is</source>
        <translation>cujo valor %1 é ele</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
</context>
<context>
    <name>mimica::SetUpDialog</name>
    <message>
        <source>Character</source>
        <translation>Personagem</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantos</translation>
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
        <translation>Direção</translation>
    </message>
    <message>
        <source>Also on top of other characters</source>
        <translation>Também em cima de outros personagens</translation>
    </message>
    <message>
        <source>This number:</source>
        <translation>Este número:</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>personagens</translation>
    </message>
    <message>
        <source>% of the free cells</source>
        <translation>% das casas livres</translation>
    </message>
    <message>
        <source>of the free cells (0 to 1)</source>
        <translation>das casas livres (0 a 1)</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>Virados para a direita</translation>
    </message>
    <message>
        <source>Facing up, down, left or right</source>
        <translation>Virados para cima, baixo, esquerda ou direita</translation>
    </message>
    <message>
        <source>Facing any way at all</source>
        <translation>Virados para qualquer lado</translation>
    </message>
    <message>
        <source>Scatter a character</source>
        <translation>Espalhar um personagem</translation>
    </message>
    <message>
        <source>Random set-up</source>
        <translation>Sorteio inicial</translation>
    </message>
    <message>
        <source>Who is scattered at the start of each run?</source>
        <translation>Quem é espalhado no começo de cada rodada?</translation>
    </message>
    <message>
        <source>They land on new cells each time. Let a value say how many, and a slider or an experiment can change it.</source>
        <translation>Eles caem em casas novas a cada vez. Deixe um valor dizer quantos são, e um controle deslizante ou um experimento poderá mudá-lo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>First make a character in the Cast.</source>
        <translation>Primeiro crie um personagem no Elenco.</translation>
    </message>
    <message>
        <source>Change Set-up</source>
        <translation>Mudar sorteio</translation>
    </message>
</context>
<context>
    <name>mimica::SheetDialog</name>
    <message>
        <source>Make the background see-through</source>
        <translation>Deixar o fundo transparente</translation>
    </message>
    <message>
        <source>Cut it</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Cut into frames</source>
        <translation>Recortar em quadros</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Leave it whole</source>
        <translation>Deixar inteira</translation>
    </message>
    <message>
        <source>Is each picture in a box of its own?</source>
        <translation>Cada imagem está no seu próprio retângulo?</translation>
    </message>
    <message>
        <source>Set how many columns and rows of pictures there are.</source>
        <translation>Diga quantas colunas e linhas de imagens há.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 frames are kept.</source>
        <translation>Só ficam os primeiros %1 de %2 quadros.</translation>
    </message>
    <message>
        <source>%1 frames. Empty boxes are left out.</source>
        <translation>%1 quadros. Os retângulos vazios ficam de fora.</translation>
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
        <translation>Virar</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Virar %1</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Olhar %1</translation>
    </message>
    <message>
        <source>Adjust the turn…</source>
        <translation>Ajustar a virada…</translation>
    </message>
    <message>
        <source>Take the turn back</source>
        <translation>Desfazer a virada</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>One cell forward</source>
        <translation>Uma casa para a frente</translation>
    </message>
    <message>
        <source>One cell right</source>
        <translation>Uma casa para a direita</translation>
    </message>
    <message>
        <source>With the whole row</source>
        <translation>Com a fila toda</translation>
    </message>
    <message>
        <source>Add it to other moves</source>
        <translation>Somar com outros movimentos</translation>
    </message>
    <message>
        <source>Adjust the move…</source>
        <translation>Ajustar o movimento…</translation>
    </message>
    <message>
        <source>Stay put</source>
        <translation>Ficar no lugar</translation>
    </message>
    <message>
        <source>Take the move back</source>
        <translation>Desfazer o movimento</translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation>Mudar um valor</translation>
    </message>
    <message>
        <source>Give it a value</source>
        <translation>Dar um valor a ele</translation>
    </message>
    <message>
        <source>Where it is made…</source>
        <translation>Onde ele é criado…</translation>
    </message>
    <message>
        <source>It is not new: it must be there already</source>
        <translation>Ele não é novo: já tem que estar lá</translation>
    </message>
    <message>
        <source>Change picture…</source>
        <translation>Trocar imagem…</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Keep the picture</source>
        <translation>Manter a imagem</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Trazer de volta</translation>
    </message>
    <message>
        <source>Disappear</source>
        <translation>Sumir</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>%1, the inherited way</source>
        <translation>%1, do jeito herdado</translation>
    </message>
    <message>
        <source>First make one, from a card’s … menu</source>
        <translation>Primeiro crie um, no menu … de um cartão</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Criar um personagem</translation>
    </message>
    <message>
        <source>Someone anywhere</source>
        <translation>Alguém em qualquer lugar</translation>
    </message>
    <message>
        <source>Someone next to me</source>
        <translation>Alguém ao meu lado</translation>
    </message>
    <message>
        <source>Someone next to it</source>
        <translation>Alguém ao lado dele</translation>
    </message>
    <message>
        <source>Someone under me</source>
        <translation>Alguém por baixo de mim</translation>
    </message>
    <message>
        <source>Someone under it</source>
        <translation>Alguém por baixo dele</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>Quem está mais perto</translation>
    </message>
    <message>
        <source>Someone within a distance</source>
        <translation>Alguém até uma distância</translation>
    </message>
    <message>
        <source>How many neighbours</source>
        <translation>Quantos vizinhos</translation>
    </message>
    <message>
        <source>Some %1 must be here</source>
        <translation>Tem que haver %1 aqui</translation>
    </message>
    <message>
        <source>No %1 may be here</source>
        <translation>Não pode haver %1 aqui</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Qualquer coisa</translation>
    </message>
    <message>
        <source>Any %1</source>
        <translation>Qualquer %1</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Procurar</translation>
    </message>
    <message>
        <source>Look for another</source>
        <translation>Procurar outro</translation>
    </message>
    <message>
        <source>Look around it for</source>
        <translation>Procurar em volta dele</translation>
    </message>
    <message>
        <source>Where and how many…</source>
        <translation>Onde e quantos…</translation>
    </message>
    <message>
        <source>Ignore this place</source>
        <translation>Ignorar este lugar</translation>
    </message>
    <message>
        <source>About me</source>
        <translation>Sobre mim</translation>
    </message>
    <message>
        <source>About it</source>
        <translation>Sobre ele</translation>
    </message>
    <message>
        <source>A place is empty</source>
        <translation>Um lugar está vazio</translation>
    </message>
    <message>
        <source>New value…</source>
        <translation>Novo valor…</translation>
    </message>
    <message>
        <source>It has none. Give it one in the Family tree</source>
        <translation>Ele não tem nenhum. Crie um em Famílias</translation>
    </message>
    <message>
        <source>score</source>
        <translation>pontos</translation>
    </message>
    <message>
        <source>Glide over several steps…</source>
        <translation>Deslizar em vários passos…</translation>
    </message>
    <message>
        <source>Take it out of the rule</source>
        <translation>Tirar da regra</translation>
    </message>
    <message>
        <source>Someone I touch</source>
        <translation>Alguém em quem eu toco</translation>
    </message>
    <message>
        <source>Someone it touches</source>
        <translation>Alguém em quem ele toca</translation>
    </message>
    <message>
        <source>At random, or by a value…</source>
        <translation>Ao acaso, ou conforme um valor…</translation>
    </message>
    <message>
        <source>By any amount, or by a value…</source>
        <translation>Qualquer quantidade, ou conforme um valor…</translation>
    </message>
    <message>
        <source>Bounce off</source>
        <translation>Quicar em</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Caneta</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Visual</translation>
    </message>
    <message>
        <source>Cells and pen</source>
        <translation>Casas e caneta</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>One of my own kind, with my values</source>
        <translation>Um do meu tipo, com meus valores</translation>
    </message>
    <message>
        <source>At a random place</source>
        <translation>Em um lugar ao acaso</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>All of them, to sum up or act on</source>
        <translation>Todos eles, para somar ou agir sobre eles</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>I am dropped on</source>
        <translation>Me soltam sobre</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>When the game starts</source>
        <translation>Quando o jogo começa</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Qual é o seu nome?</translation>
    </message>
    <message>
        <source>What is 6 × 7?</source>
        <translation>Quanto é 6 × 7?</translation>
    </message>
    <message>
        <source>Keep the answer in “%1”</source>
        <translation>Guardar a resposta em “%1”</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>resposta</translation>
    </message>
    <message>
        <source>First ask one, with + Action</source>
        <translation>Primeiro faça uma, com + Ação</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energia</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>Its colour and its sliders are in Values, under the stage. The Paint tool can paint it.</source>
        <translation>A cor e os controles dele ficam em Valores, embaixo do palco. Dá para pintá-lo com Pintar.</translation>
    </message>
    <message>
        <source>smell</source>
        <translation>cheiro</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>rastro</translation>
    </message>
    <message>
        <source>New scent…</source>
        <translation>Novo cheiro…</translation>
    </message>
    <message>
        <source>New value on every cell…</source>
        <translation>Novo valor em cada casa…</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Mudar para %1</translation>
    </message>
    <message>
        <source>Set it to nobody</source>
        <translation>Mudar para ninguém</translation>
    </message>
    <message>
        <source>Remember it as</source>
        <translation>Lembrar dele como</translation>
    </message>
    <message>
        <source>target</source>
        <translation>alvo</translation>
    </message>
    <message>
        <source>The one in “%1”</source>
        <translation>Quem está em “%1”</translation>
    </message>
    <message>
        <source>Any %1 whose %2 is me</source>
        <translation>Qualquer %1 cujo valor %2 seja eu</translation>
    </message>
    <message>
        <source>Any %1 whose %2 it is</source>
        <translation>Qualquer %1 cujo valor %2 seja ele</translation>
    </message>
    <message>
        <source>The one with most</source>
        <translation>Quem tem mais</translation>
    </message>
    <message>
        <source>The one with least</source>
        <translation>Quem tem menos</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distância</translation>
    </message>
    <message>
        <source>Mutate a value</source>
        <translation>Fazer mutação em um valor</translation>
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
        <translation>Depois</translation>
    </message>
    <message>
        <source>Before: click a cell that must be empty, or drop a character from the Cast</source>
        <translation>Antes: clique em uma casa que tem que estar vazia, ou solte um personagem do Elenco</translation>
    </message>
    <message>
        <source>After: drag, turn or delete a character, or drop a new one from the Cast</source>
        <translation>Depois: arraste, vire ou apague um personagem, ou solte um novo do Elenco</translation>
    </message>
</context>
<context>
    <name>mimica::SliderView</name>
    <message>
        <source>This sets up the stage, so press Reset to see what it does</source>
        <translation>Isto prepara o palco; aperte Reiniciar para ver o efeito</translation>
    </message>
</context>
<context>
    <name>mimica::SoundMenu</name>
    <message>
        <source>Tunes</source>
        <translation>Melodias</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De um arquivo…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Gravar…</translation>
    </message>
    <message>
        <source>That sound could not be used.</source>
        <translation>Não deu para usar esse som.</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Escolha um som</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac)</source>
        <translation>Sons (*.wav *.mp3 *.ogg *.oga *.opus *.flac)</translation>
    </message>
</context>
<context>
    <name>mimica::SourceField</name>
    <message>
        <source>Starts as</source>
        <translation>Começa com</translation>
    </message>
    <message>
        <source>What it starts as</source>
        <translation>Com quanto começa</translation>
    </message>
    <message>
        <source>Where its value comes from</source>
        <translation>De onde vem o valor</translation>
    </message>
    <message>
        <source>Take the numbers from another file</source>
        <translation>Pegar os números de outro arquivo</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Linhas: %1</translation>
    </message>
    <message>
        <source>A starting value, which rules and sliders can change</source>
        <translation>Um valor inicial, que regras e controles podem mudar</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>Uma fórmula</translation>
    </message>
    <message>
        <source>Numbers from a CSV file…</source>
        <translation>Números de um arquivo CSV…</translation>
    </message>
</context>
<context>
    <name>mimica::SpeedSlider</name>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>Mudar velocidade</translation>
    </message>
    <message>
        <source>1 step a second</source>
        <translation>1 passo por segundo</translation>
    </message>
    <message>
        <source>%1 steps a second</source>
        <translation>%1 passos por segundo</translation>
    </message>
    <message>
        <source>The game now takes %1 steps a second, so that it moves smoothly.</source>
        <translation>Agora o jogo dá %1 passos por segundo, para se mover suavemente.</translation>
    </message>
</context>
<context>
    <name>mimica::StageCommands</name>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Selecionar tudo</translation>
    </message>
    <message>
        <source>Copied. Use Paste in the Edit menu, here or in another scene.</source>
        <translation>Copiado. Use Colar no menu Editar, aqui ou em outra cena.</translation>
    </message>
    <message>
        <source>Who is to be copied? Click a character in the Cast first.</source>
        <translation>Quem você quer copiar? Primeiro clique em um personagem do Elenco.</translation>
    </message>
</context>
<context>
    <name>mimica::StagePane</name>
    <message>
        <source>At the start</source>
        <translation>No início</translation>
    </message>
    <message>
        <source>Right now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>Update set</source>
        <translation>Atualizações</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Cenas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Read or save a level as text</source>
        <translation>Ler ou salvar uma fase como texto</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Draw with the character that is picked in the Cast</source>
        <translation>Desenhar com o personagem escolhido no Elenco</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Rub characters out</source>
        <translation>Apagar personagens</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Afastar</translation>
    </message>
    <message>
        <source>Fit the stage</source>
        <translation>Ver o palco todo</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Espalhar</translation>
    </message>
    <message>
        <source>Put many of the character that is picked in the Cast on the stage, at random</source>
        <translation>Põe no palco, ao acaso, muitas cópias do personagem escolhido no Elenco</translation>
    </message>
    <message>
        <source>Pick, move, turn and resize characters. Drag a box to pick several.</source>
        <translation>Escolher, mover e virar personagens, ou mudar o tamanho. Arraste um retângulo para escolher vários.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Click on the stage, and type a title, a score or a button</source>
        <translation>Clique no palco e digite um título, um placar ou um botão</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>À mão</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Balde</translation>
    </message>
</context>
<context>
    <name>mimica::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Palco</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você ganhou!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Press Play to start again</source>
        <translation>Aperte Jogar para recomeçar</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Cena: %1</translation>
    </message>
</context>
<context>
    <name>mimica::StageWindow</name>
    <message>
        <source>First person</source>
        <translation>1ª pessoa</translation>
    </message>
    <message>
        <source>See the world as one character does. Click another to change places.</source>
        <translation>Veja o mundo como um personagem vê. Clique em outro para trocar de lugar.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>Press a key to start.</source>
        <translation>Aperte uma tecla para começar.</translation>
    </message>
    <message>
        <source>In 3D</source>
        <translation>Em 3D</translation>
    </message>
    <message>
        <source>Look through the character’s eyes</source>
        <translation>Veja pelos olhos do personagem</translation>
    </message>
    <message>
        <source>The keys: %1.</source>
        <translation>As teclas: %1.</translation>
    </message>
</context>
<context>
    <name>mimica::StartField</name>
    <message>
        <source>Starts as</source>
        <translation>Começa com</translation>
    </message>
    <message>
        <source>What it starts as</source>
        <translation>Com quanto começa</translation>
    </message>
</context>
<context>
    <name>mimica::StoryboardDialog</name>
    <message>
        <source>Storyboard</source>
        <translation>Roteiro</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>Nova cena</translation>
    </message>
    <message>
        <source>Tell a story, scene by scene</source>
        <translation>Conte uma história, cena por cena</translation>
    </message>
    <message>
        <source>Each scene is shot until its steps are over, or until somebody sends its message. Then the next begins.</source>
        <translation>Cada cena é filmada até seus passos acabarem, ou até alguém enviar a sua mensagem. Então começa a seguinte.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Name of scene %1</source>
        <translation>Nome da cena %1</translation>
    </message>
    <message>
        <source>a backdrop</source>
        <translation>um fundo</translation>
    </message>
    <message>
        <source>%1 (from before)</source>
        <translation>%1 (de antes)</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Atores</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Câmeras</translation>
    </message>
    <message>
        <source>Steps of scene %1</source>
        <translation>Passos da cena %1</translation>
    </message>
    <message>
        <source>no set time</source>
        <translation>sem tempo fixo</translation>
    </message>
    <message>
        <source>Message that ends scene %1</source>
        <translation>Mensagem que encerra a cena %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhuma</translation>
    </message>
    <message>
        <source>Shoot until</source>
        <translation>Filmar até</translation>
    </message>
    <message>
        <source>or the message</source>
        <translation>ou a mensagem</translation>
    </message>
    <message>
        <source>Move scene %1 earlier</source>
        <translation>Adiantar a cena %1</translation>
    </message>
    <message>
        <source>Arrange it on the stage</source>
        <translation>Arrumar no palco</translation>
    </message>
    <message>
        <source>Move scene %1 later</source>
        <translation>Atrasar a cena %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Cena %1</translation>
    </message>
    <message>
        <source>The story takes at most %1 steps, which is %2 seconds.</source>
        <translation>A história leva no máximo %1 passos, ou seja, %2 segundos.</translation>
    </message>
    <message>
        <source>Change Storyboard</source>
        <translation>Mudar roteiro</translation>
    </message>
</context>
<context>
    <name>mimica::StudioActions</name>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>New Character…</source>
        <translation>Novo personagem…</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Ensinar</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>Family tree</source>
        <translation>Famílias</translation>
    </message>
    <message>
        <source>Third person</source>
        <translation>3ª pessoa</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>1ª pessoa</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Show the selected character what to do</source>
        <translation>Mostrar ao personagem escolhido o que fazer</translation>
    </message>
    <message>
        <source>Go to the first lesson, the samples and your recent files</source>
        <translation>Ir para a primeira lição, os exemplos e seus arquivos recentes</translation>
    </message>
    <message>
        <source>Ask a character what each of its rules has just done</source>
        <translation>Perguntar a um personagem o que cada regra dele acabou de fazer</translation>
    </message>
    <message>
        <source>Open another window on the whole stage</source>
        <translation>Abrir outra janela com o palco todo</translation>
    </message>
    <message>
        <source>Open a window that sees the world as the selected character does</source>
        <translation>Abrir uma janela que vê o mundo como o personagem escolhido</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Rodar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Novo projeto</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Desfazer a última mudança</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Fazer a mudança de novo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>Sliders, charts and experiments</source>
        <translation>Controles, gráficos e experimentos</translation>
    </message>
    <message>
        <source>Fil&amp;m</source>
        <translation>Fil&amp;me</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Filme</translation>
    </message>
    <message>
        <source>Stories, cameras, the timeline and export</source>
        <translation>Histórias, câmeras, a linha do tempo e exportação</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartilhar…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Make one web page that plays your game, to send to a friend</source>
        <translation>Crie uma página da web com o seu jogo, para mandar a alguém</translation>
    </message>
    <message>
        <source>Play Full Screen</source>
        <translation>Jogar em tela cheia</translation>
    </message>
    <message>
        <source>Play full screen</source>
        <translation>Jogar em tela cheia</translation>
    </message>
    <message>
        <source>Play on the whole screen. Escape comes back.</source>
        <translation>Jogar na tela inteira. Esc volta.</translation>
    </message>
    <message>
        <source>No, like this</source>
        <translation>Não, assim</translation>
    </message>
    <message>
        <source>Did somebody do the wrong thing? Show what it should have done</source>
        <translation>Alguém errou? Mostre o que devia ter feito</translation>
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
        <translation>Regras</translation>
    </message>
    <message>
        <source>Stage – Mimica</source>
        <translation>Palco – Mimica</translation>
    </message>
    <message>
        <source>Who is to learn? Click a character on the stage or in the Cast, then Teach.</source>
        <translation>Quem vai aprender? Clique em um personagem no palco ou no Elenco e depois em Ensinar.</translation>
    </message>
    <message>
        <source>%1[*] – Mimica</source>
        <translation>%1[*] – Mimica</translation>
    </message>
    <message>
        <source>You are still teaching. Press Done to keep this rule, or Cancel.</source>
        <translation>Você ainda está ensinando. Aperte Pronto para guardar esta regra, ou Cancelar.</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>Press Play first. When somebody does the wrong thing, press “No, like this”.</source>
        <translation>Primeiro aperte Jogar. Quando alguém errar, aperte “Não, assim”.</translation>
    </message>
    <message>
        <source>You are still correcting. Pick a rule to use, or press Cancel.</source>
        <translation>Você ainda está corrigindo. Escolha uma regra ou aperte Cancelar.</translation>
    </message>
</context>
<context>
    <name>mimica::SweepResults</name>
    <message>
        <source>run</source>
        <translation>rodada</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>semente</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>passos</translation>
    </message>
    <message>
        <source>step</source>
        <translation>passo</translation>
    </message>
</context>
<context>
    <name>mimica::TeachBar</name>
    <message>
        <source>Pressed</source>
        <translation>Apertada</translation>
    </message>
    <message>
        <source>Once for each press</source>
        <translation>Uma vez a cada aperto</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Segurada</translation>
    </message>
    <message>
        <source>Every step while the key is down</source>
        <translation>Em todo passo, enquanto você segura a tecla</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sem tecla</translation>
    </message>
    <message>
        <source>Only if empty</source>
        <translation>Só se vazia</translation>
    </message>
    <message>
        <source>Unless…</source>
        <translation>Exceto…</translation>
    </message>
    <message>
        <source>✓ Unless some %1 is there</source>
        <translation>✓ Exceto se houver %1 lá</translation>
    </message>
    <message>
        <source>Unless some %1 is there</source>
        <translation>Exceto se houver %1 lá</translation>
    </message>
    <message>
        <source>When key…</source>
        <translation>Se a tecla…</translation>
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
        <translation>Levar vários passos para chegar lá</translation>
    </message>
    <message>
        <source>Get there in one step</source>
        <translation>Chegar em um passo</translation>
    </message>
    <message>
        <source>Glide over %1 steps</source>
        <translation>Deslizar em %1 passos</translation>
    </message>
    <message>
        <source>Move or turn only if nobody is where it goes</source>
        <translation>Andar ou virar só se não houver ninguém aonde vai</translation>
    </message>
    <message>
        <source>Do not move or turn if someone is where it goes</source>
        <translation>Não andar nem virar se houver alguém aonde vai</translation>
    </message>
</context>
<context>
    <name>mimica::TeachPane</name>
    <message>
        <source>Try it</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Show what every %1 does</source>
        <translation>Mostre o que cada %1 faz</translation>
    </message>
    <message>
        <source>Drag it, turn it or delete it. You can change other characters too.</source>
        <translation>Arraste, vire ou apague o personagem. Você também pode mudar os outros.</translation>
    </message>
    <message>
        <source>Does it matter what is nearby? Click a character or an empty cell. Then press Done.</source>
        <translation>O que está perto importa? Clique em um personagem ou casa vazia. Depois, em Pronto.</translation>
    </message>
    <message>
        <source>Teach Rule</source>
        <translation>Ensinar regra</translation>
    </message>
    <message>
        <source>It has landed on someone. Choose on the card what happens, or press Done if nothing does.</source>
        <translation>Ele caiu sobre alguém. Escolha no cartão o que acontece, ou aperte Pronto se nada acontece.</translation>
    </message>
    <message>
        <source>That makes a new one. If it should be there already, choose that on the card.</source>
        <translation>Isso cria um novo. Se ele já deve estar ali, escolha isso no cartão.</translation>
    </message>
    <message>
        <source>What happens when they meet? Show it, or choose on the card.</source>
        <translation>O que acontece quando eles se encontram? Mostre, ou escolha no cartão.</translation>
    </message>
</context>
<context>
    <name>mimica::TeachView</name>
    <message>
        <source>Teaching stage</source>
        <translation>Palco de ensinar</translation>
    </message>
    <message>
        <source>Arrow keys move, R turns, Delete removes, and Enter is Done.</source>
        <translation>As setas movem, R vira, Delete remove e Enter é Pronto.</translation>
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
        <translation>Inserir um valor</translation>
    </message>
    <message>
        <source>There are no values yet. Make one with Values, under the stage.</source>
        <translation>Ainda não há valores. Crie um em Valores, embaixo do palco.</translation>
    </message>
</context>
<context>
    <name>mimica::TimeField</name>
    <message>
        <source>“%1” is not a number such as 7, 3.5 or 10/3.</source>
        <translation>“%1” não é um número como 7, 3.5 ou 10/3.</translation>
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
        <translation>Cena atrás dos personagens</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Para o início</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Change Scene</source>
        <translation>Mudar cena</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>mimica::TimelinePreview</name>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Move Character</source>
        <translation>Mover personagem</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>Adicionar personagem</translation>
    </message>
</context>
<context>
    <name>mimica::TimelineState</name>
    <message>
        <source>It is tied to another part. Move that one, or choose “is free” to untie it.</source>
        <translation>Está preso a outra parte. Mova aquela, ou escolha “está livre” para soltar.</translation>
    </message>
    <message>
        <source>Change Timing</source>
        <translation>Mudar tempos</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
</context>
<context>
    <name>mimica::TimelineWindow</name>
    <message>
        <source>Timeline – Mimica</source>
        <translation>Linha do tempo – Mimica</translation>
    </message>
    <message>
        <source>Record a Run…</source>
        <translation>Gravar uma rodada…</translation>
    </message>
    <message>
        <source>Add a Character</source>
        <translation>Adicionar personagem</translation>
    </message>
    <message>
        <source>First make a character in the Cast.</source>
        <translation>Primeiro crie um personagem no Elenco.</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Afastar</translation>
    </message>
    <message>
        <source>Export a Film…</source>
        <translation>Exportar um filme…</translation>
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
        <translation>direção</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamanho</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>opacidade</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagem</translation>
    </message>
    <message>
        <source>words</source>
        <translation>fala</translation>
    </message>
    <message>
        <source>values</source>
        <translation>valores</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>cena</translation>
    </message>
    <message>
        <source>Steadily</source>
        <translation>Por igual</translation>
    </message>
    <message>
        <source>Gently at both ends</source>
        <translation>Suave nas pontas</translation>
    </message>
    <message>
        <source>In a curve</source>
        <translation>Em curva</translation>
    </message>
    <message>
        <source>In jumps</source>
        <translation>Aos saltos</translation>
    </message>
    <message>
        <source>is before</source>
        <translation>vem antes de</translation>
    </message>
    <message>
        <source>meets</source>
        <translation>encontra</translation>
    </message>
    <message>
        <source>overlaps</source>
        <translation>sobrepõe</translation>
    </message>
    <message>
        <source>is finished by</source>
        <translation>é terminado por</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>contém</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>inicia</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>é igual a</translation>
    </message>
    <message>
        <source>is started by</source>
        <translation>é iniciado por</translation>
    </message>
    <message>
        <source>is during</source>
        <translation>ocorre durante</translation>
    </message>
    <message>
        <source>finishes</source>
        <translation>termina</translation>
    </message>
    <message>
        <source>is overlapped by</source>
        <translation>é sobreposto por</translation>
    </message>
    <message>
        <source>is met by</source>
        <translation>é encontrado por</translation>
    </message>
    <message>
        <source>is after</source>
        <translation>vem depois de</translation>
    </message>
    <message>
        <source>ends before the other begins</source>
        <translation>acaba antes de o outro começar</translation>
    </message>
    <message>
        <source>ends as the other begins</source>
        <translation>acaba quando o outro começa</translation>
    </message>
    <message>
        <source>begins first, and ends during the other</source>
        <translation>começa antes e acaba durante o outro</translation>
    </message>
    <message>
        <source>begins first, and ends with the other</source>
        <translation>começa antes e acaba com o outro</translation>
    </message>
    <message>
        <source>begins first, and ends last</source>
        <translation>começa antes e acaba depois</translation>
    </message>
    <message>
        <source>begins with the other, and ends first</source>
        <translation>começa com o outro e acaba antes</translation>
    </message>
    <message>
        <source>begins and ends with the other</source>
        <translation>começa e acaba com o outro</translation>
    </message>
    <message>
        <source>begins with the other, and ends last</source>
        <translation>começa com o outro e acaba depois</translation>
    </message>
    <message>
        <source>begins last, and ends first</source>
        <translation>começa depois e acaba antes</translation>
    </message>
    <message>
        <source>begins last, and ends with the other</source>
        <translation>começa depois e acaba com o outro</translation>
    </message>
    <message>
        <source>begins during the other, and ends last</source>
        <translation>começa durante o outro e acaba depois</translation>
    </message>
    <message>
        <source>begins as the other ends</source>
        <translation>começa quando o outro acaba</translation>
    </message>
    <message>
        <source>begins after the other ends</source>
        <translation>começa depois de o outro acabar</translation>
    </message>
</context>
<context>
    <name>mimica::ToolBox</name>
    <message>
        <source>Filled shapes</source>
        <translation>Formas cheias</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Balde</translation>
    </message>
    <message>
        <source>Pick colour</source>
        <translation>Pegar cor</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Oval</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Fino</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Grosso</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Olá</translation>
    </message>
    <message>
        <source>Words to write</source>
        <translation>Palavras para escrever</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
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
        <translation>Faixas</translation>
    </message>
    <message>
        <source>Show Track</source>
        <translation>Mostrar faixa</translation>
    </message>
    <message>
        <source>Hide Track</source>
        <translation>Ocultar faixa</translation>
    </message>
    <message>
        <source>From step %1 to step %2</source>
        <translation>Do passo %1 ao passo %2</translation>
    </message>
    <message>
        <source>Record a run, or add a character and drag it about in the picture.</source>
        <translation>Grave uma rodada, ou adicione um personagem e arraste-o na imagem.</translation>
    </message>
</context>
<context>
    <name>mimica::TrackTools</name>
    <message>
        <source>Operations on tracks</source>
        <translation>Operações com faixas</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>União</translation>
    </message>
    <message>
        <source>Make the picked tracks one, each at its own time</source>
        <translation>Juntar as faixas escolhidas, cada uma no seu tempo</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Interseção</translation>
    </message>
    <message>
        <source>Keep the picked tracks only while all are going on</source>
        <translation>Manter as faixas escolhidas só enquanto todas acontecem</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
    <message>
        <source>Keep the track picked first only while the second is not going on</source>
        <translation>Manter a primeira faixa escolhida só enquanto a segunda não acontece</translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation>Emendar</translation>
    </message>
    <message>
        <source>Join the tracks end to end, in the order in which you picked them</source>
        <translation>Emendar as faixas, na ordem em que você as escolheu</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Make it slower or faster</source>
        <translation>Deixar mais lento ou mais rápido</translation>
    </message>
    <message>
        <source>Times as long</source>
        <translation>Vezes mais longo</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Play it several times in a row</source>
        <translation>Tocar várias vezes seguidas</translation>
    </message>
    <message>
        <source>Times in all</source>
        <translation>Vezes ao todo</translation>
    </message>
    <message>
        <source>It can only be repeated a whole number of times.</source>
        <translation>Só dá para repetir um número inteiro de vezes.</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>Trecho</translation>
    </message>
    <message>
        <source>Keep only the moment that matters</source>
        <translation>Manter só o momento que importa</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Do passo</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Ao passo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Make it earlier or later</source>
        <translation>Adiantar ou atrasar</translation>
    </message>
    <message>
        <source>Steps later</source>
        <translation>Passos mais tarde</translation>
    </message>
    <message>
        <source>Stepwise</source>
        <translation>Aos saltos</translation>
    </message>
    <message>
        <source>Show only the keyframes, or all again</source>
        <translation>Mostrar só os quadros-chave, ou tudo de novo</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Make it go backwards</source>
        <translation>Fazer andar para trás</translation>
    </message>
    <message>
        <source>Play Alone</source>
        <translation>Ver só isto</translation>
    </message>
    <message>
        <source>Play only the picked tracks</source>
        <translation>Tocar só as faixas escolhidas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Make a hidden copy of the picked track</source>
        <translation>Fazer uma cópia oculta da faixa escolhida</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>mimica::TreeDiagram</name>
    <message>
        <source>Family tree</source>
        <translation>Famílias</translation>
    </message>
    <message>
        <source>1 rule</source>
        <translation>1 regra</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <translation>%1 regras</translation>
    </message>
    <message>
        <source>does “%1”</source>
        <translation>faz “%1”</translation>
    </message>
    <message>
        <source>own way to “%1”</source>
        <translation>seu jeito de “%1”</translation>
    </message>
    <message>
        <source>has “%1”</source>
        <translation>tem “%1”</translation>
    </message>
</context>
<context>
    <name>mimica::Trial</name>
    <message>
        <source>Your rule did not fit this time. One of its conditions is not true here.</source>
        <translation>Sua regra não serviu desta vez. Uma das condições dela não é verdade aqui.</translation>
    </message>
    <message>
        <source>Another rule got there first. %1</source>
        <translation>Outra regra chegou primeiro. %1</translation>
    </message>
    <message>
        <source>Your rule fits, but something solid is in the way.</source>
        <translation>Sua regra serve, mas há algo sólido no caminho.</translation>
    </message>
    <message>
        <source>Your rule fits, but the edge of the stage is in the way.</source>
        <translation>Sua regra serve, mas a borda do palco está no caminho.</translation>
    </message>
    <message>
        <source>Your rule works, but another one happens too. %1</source>
        <translation>Sua regra funciona, mas outra também acontece. %1</translation>
    </message>
    <message>
        <source>It works, just as you showed it.</source>
        <translation>Funciona, do jeito que você mostrou.</translation>
    </message>
</context>
<context>
    <name>mimica::TurningChooser</name>
    <message>
        <source>Turns</source>
        <translation>Vira</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>Espelha</translation>
    </message>
    <message>
        <source>Stays upright</source>
        <translation>Fica em pé</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>When it faces another way, it…</source>
        <translation>Quando olha para outro lado, ele…</translation>
    </message>
</context>
<context>
    <name>mimica::ValueField</name>
    <message>
        <source>Yes or no</source>
        <translation>Sim ou não</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número inteiro</translation>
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
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, like 3 or -10.</source>
        <translation>“%1” não é um número inteiro, como 3 ou -10.</translation>
    </message>
    <message>
        <source>“%1” is not a number, like 3 or 2.5.</source>
        <translation>“%1” não é um número, como 3 ou 2.5 (com ponto, não vírgula).</translation>
    </message>
</context>
<context>
    <name>mimica::VariableList</name>
    <message>
        <source>New value</source>
        <translation>Novo valor</translation>
    </message>
    <message>
        <source>A rule or a character needs it to be the kind of value that it is now.</source>
        <translation>Uma regra ou um personagem precisa que este valor continue sendo do mesmo tipo.</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Mudar valor</translation>
    </message>
    <message>
        <source>New Value</source>
        <translation>Novo valor</translation>
    </message>
    <message>
        <source>score</source>
        <translation>pontos</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energia</translation>
    </message>
    <message>
        <source>Values of the world</source>
        <translation>Valores do mundo</translation>
    </message>
    <message>
        <source>A value is something to count or remember, like a score.</source>
        <translation>Um valor é algo para contar ou lembrar, como os pontos.</translation>
    </message>
    <message>
        <source>Its values</source>
        <translation>Seus valores</translation>
    </message>
    <message>
        <source>Each character can remember values of its own, like its energy.</source>
        <translation>Cada personagem pode lembrar seus próprios valores, como a energia.</translation>
    </message>
    <message>
        <source>From a spreadsheet…</source>
        <translation>De uma planilha…</translation>
    </message>
    <message>
        <source>data</source>
        <translation>dados</translation>
    </message>
    <message>
        <source>From its family it has: %1. They can start differently for this kind.</source>
        <translation>Da família, ele tem: %1. Neste tipo, eles podem começar diferentes.</translation>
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
        <translation>Apagar este valor</translation>
    </message>
    <message>
        <source>Name of the value</source>
        <translation>Nome do valor</translation>
    </message>
    <message>
        <source>Kind of value</source>
        <translation>Tipo de valor</translation>
    </message>
    <message>
        <source>A character</source>
        <translation>Um personagem</translation>
    </message>
    <message>
        <source>On every cell</source>
        <translation>Em cada casa</translation>
    </message>
    <message>
        <source>Show on the stage</source>
        <translation>Mostrar no palco</translation>
    </message>
</context>
<context>
    <name>mimica::VerdictRow</name>
    <message>
        <source>Show me</source>
        <translation>Mostre</translation>
    </message>
</context>
<context>
    <name>mimica::WarningWords</name>
    <message>
        <source>This can never happen: “%1” and “%2” cannot both be true.</source>
        <translation>Isto nunca vai acontecer: “%1” e “%2” não podem ser verdade ao mesmo tempo.</translation>
    </message>
    <message>
        <source>This can never happen: it cannot both “%1” and “%2”.</source>
        <translation>Isto nunca vai acontecer: não dá para “%1” e “%2” ao mesmo tempo.</translation>
    </message>
    <message>
        <source>This cannot happen yet: no scene has any %1, and no rule makes one.</source>
        <translation>Isto ainda não pode acontecer: nenhuma cena tem %1, e nenhuma regra cria esse personagem.</translation>
    </message>
    <message>
        <source>This cannot happen yet: no rule sends the message “%1”.</source>
        <translation>Isto ainda não pode acontecer: nenhuma regra envia a mensagem “%1”.</translation>
    </message>
    <message>
        <source>This cannot happen yet: no rule says to do its method.</source>
        <translation>Isto ainda não pode acontecer: nenhuma regra manda fazer este método.</translation>
    </message>
    <message>
        <source>This can never happen: whenever it fits, an earlier rule fits first. %1</source>
        <translation>Isto nunca vai acontecer: sempre que esta regra serve, uma anterior serve primeiro. %1</translation>
    </message>
    <message>
        <source>Whenever this fits, a rule above fits too and wins. Try moving this one up. %1</source>
        <translation>Sempre que esta regra serve, uma de cima também serve e ganha. Tente subir esta. %1</translation>
    </message>
    <message>
        <source>This rule cannot run without the value “%1”.</source>
        <translation>Esta regra não funciona sem o valor “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the character “%1”.</source>
        <translation>Esta regra não funciona sem o personagem “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the method “%1”.</source>
        <translation>Esta regra não funciona sem o método “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the animated value “%1”.</source>
        <translation>Esta regra não funciona sem o valor animado “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the picture “%1”.</source>
        <translation>Esta regra não funciona sem a imagem “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the sound “%1”.</source>
        <translation>Esta regra não funciona sem o som “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the scene “%1”.</source>
        <translation>Esta regra não funciona sem a cena “%1”.</translation>
    </message>
    <message>
        <source>This rule cannot run without the place “%1”.</source>
        <translation>Esta regra não funciona sem o lugar “%1”.</translation>
    </message>
    <message>
        <source>It runs again once that is back, or you choose another.</source>
        <translation>Ela volta a funcionar quando isso voltar, ou quando você escolher outro.</translation>
    </message>
    <message>
        <source>“%1” compares a character’s value with itself. To compare two, pick the other in the formula’s list.</source>
        <translation>“%1” compara o valor de um personagem com ele mesmo. Para comparar dois, escolha o outro na lista da fórmula.</translation>
    </message>
</context>
<context>
    <name>mimica::WelcomePage</name>
    <message>
        <source>Show your characters what to do, and watch them do it.</source>
        <translation>Mostre aos seus personagens o que fazer e veja-os em ação.</translation>
    </message>
    <message>
        <source>My first lesson</source>
        <translation>Minha primeira lição</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Novo projeto</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir arquivo</translation>
    </message>
    <message>
        <source>Back to my project</source>
        <translation>Voltar ao meu projeto</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciências</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Histórias</translation>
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
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>Click a character to ask it. Back and Step go to other steps.</source>
        <translation>Clique em um personagem para perguntar a ele. Voltar e Passo levam a outros passos.</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Press Step, and each rule will say what it did.</source>
        <translation>Nada aconteceu ainda. Aperte Passo, e cada regra vai dizer o que fez.</translation>
    </message>
    <message>
        <source>That character was not on the stage when this step began. Click another.</source>
        <translation>Esse personagem não estava no palco quando este passo começou. Clique em outro.</translation>
    </message>
    <message>
        <source>What %1 saw in step %2</source>
        <translation>O que %1 viu no passo %2</translation>
    </message>
    <message>
        <source>%1 has no rules, so it did nothing.</source>
        <translation>%1 não tem regras, então não fez nada.</translation>
    </message>
</context>
<context>
    <name>mimica::WhyView</name>
    <message>
        <source>The stage before the step</source>
        <translation>O palco antes do passo</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>este aqui</translation>
    </message>
</context>
<context>
    <name>mimica::Workspace</name>
    <message>
        <source>Paused, because the rule that you marked has just happened. Press Why? to see more.</source>
        <translation>Pausado, porque a regra que você marcou acabou de acontecer. Aperte Por quê? para ver mais.</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>Adicionar personagem</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>The stage is back at the start, so that you can change it.</source>
        <translation>O palco voltou ao início, para você poder mudá-lo.</translation>
    </message>
    <message>
        <source>This character is scattered anew in each run. To change that, choose Scenes, Random Set-up.</source>
        <translation>Este personagem é espalhado de novo a cada rodada. Para mudar isso, escolha Cenas, Sorteio inicial.</translation>
    </message>
    <message>
        <source>Cancelled. If you want it after all, press Undo.</source>
        <translation>Cancelado. Se mudar de ideia, aperte Desfazer.</translation>
    </message>
    <message>
        <source>A rule needs something that it no longer has, so it waits. Look at the cards of: %1.</source>
        <translation>Uma regra precisa de algo que não tem mais, por isso espera. Veja os cartões de: %1.</translation>
    </message>
    <message>
        <source>%1 rules need something that they no longer have, so they wait. Look at the cards of: %2.</source>
        <translation>%1 regras precisam de algo que não têm mais, por isso esperam. Veja os cartões de: %2.</translation>
    </message>
    <message>
        <source>Something that you showed earlier no longer happens. Look at the examples of: %1.</source>
        <translation>Algo que você mostrou antes não acontece mais. Veja os exemplos de: %1.</translation>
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
        <translation>Nada foi exportado.</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>“%1” já existe.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Quer substituí-lo?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Substituir</translation>
    </message>
</context>
<context>
    <name>mimica::platform</name>
    <message>
        <source>What is it called? You will find the file among your downloads.</source>
        <translation>Como ele se chama? Você vai achar o arquivo nos seus downloads.</translation>
    </message>
</context>
</TS>
