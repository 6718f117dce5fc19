<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Content</name>
    <message>
        <source>Crowd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkers turn right at a wall or at each other, and when two want the same cell, one waits. Paint more walkers and watch the doorways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sick pass it on, then get well and stay immune. Click healthy people to vaccinate them and keep the cases low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Immune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Park</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flocking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bird is the leader: each avoids bumps, copies its neighbours and stays close. Switch off one card and see what the flock does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire jumps from tree to tree, and the forest slowly grows back. Click a tree to light it, or paint water to stop the flames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frogger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hop with the arrow keys. Dodge the traffic, ride the logs and put a frog on every lily. Try faster cars, or shorter logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SafeFrog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>River road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right move, Space fires. Hide under the shields and stop every invader before they land. Try making them drop more bombs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Langton's ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ant turns right on white and left on black, and flips the cell. Speed it up and wait: out of the mess it builds a road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell lives on with 2 or 3 neighbours, and a new one is born beside exactly 3. Paint a few cells and see what they grow into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple Pacman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Play, then steer with the arrow keys. Eat every vitamin and keep away from the ghosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vitamin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moveable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pacman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer with the arrow keys and eat every vitamin. After a pill you can eat ghosts! Try making them stay scared for longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ScaredGhost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right run, Up or Space jumps. Get every coin, then reach the door. Jump on slimes, not spikes! Try weaker gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Danger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coin hills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand falls, or slides off to either side. Click a wall to knock it out, or paint your own ramps and more sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schelling's neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A family moves if fewer than 3 of its 8 neighbours are like it. Watch the town divide, then try 2 or 4 instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer with the arrow keys. Eat apples until your length is 20, and never hit a wall or yourself. Try adding more apples or rocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the arrow keys to push every box onto a goal. You cannot pull, so if you get stuck, press R to start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A car moves when the cell ahead is free. Lower lanes are busier: which jams clear up, and which way do the others travel?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each walker goes forward, and turns right at a wall. Paint more walls and see where they get trapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wolves, sheep and grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheep eat grass and wolves eat sheep. Watch their numbers rise and fall, then make the grass grow faster or take the wolves away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hop to the Lily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach your first rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Frog wants to sit on the Lily, but it does not know how to hop.
1. Click the Frog, and press Teach.
2. Drag it one cell toward the Lily.
3. Press Done, and then Play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Park the Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a rule that knows when to stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive the Car to the yellow Spot. Do not crash through the Wall!
Teach the Car to move one cell forward. Before you press Done, press Unless… and choose the Wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hungry Pacman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one character change another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help Pacman eat every Vitamin. He needs two rules.
1. Teach him to move forward, unless a Brick is there.
2. Press Teach again. Click the Vitamin in front of him, and delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ant in a Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn at every corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead the Ant to the Apple.
1. Teach it to move forward, unless there is Dirt.
2. Press Play, and Pause when it is stuck.
3. Press Teach. Click the Dirt in front of it, and turn the Ant to its right with the round handle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot on the Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer the Robot to its Rocket. It needs one rule for each arrow key.
Press Teach, then When key…, and press an arrow key. Drag the Robot one cell that way.
With all four rules, press Play and drive!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alien</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rain and Flowers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make new characters appear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Cloud can already drift. Now make one Flower grow on each brown patch of Soil, and nowhere else.
Teach the Cloud: click the Soil below it, then drag a Flower from the Cast to the cell just above that Soil.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure Hunt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Coin is worth 1 point, and a Star is worth 5. Collect them all!
Teach the Hero: click the Coin in front and delete it. Then click the Hero, open its … handle, and add 1 to the score.
Step on to a Star, and teach that too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Big Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach a whole family at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat, Dog and Sheep are locked. But each is a kind of Animal, and does whatever every Animal does!
Click Animal in the Cast, and teach it to walk, to eat an Apple, and to turn round at a Tree. Drag those from the Cast onto the cell in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alien</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box-done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>director</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dirt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ghost-blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ghost-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ghost-left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ghost-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hero-jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>house-blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>house-red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invader-2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pacman-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pacman-left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pacman-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pacman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>person-immune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>person-sick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sheep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snake-body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snake-head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spikes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tree-burning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>truck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vitamin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wolf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>desert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>farm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>town</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
