<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>mimica::AnswerList</name>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::AnyOfForm</name>
    <message>
        <source>Any one of the ticked ones is enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add two or more conditions to the card, and then tick them here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::BackdropField</name>
    <message>
        <source>Repeat it in every cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::BranchEditor</name>
    <message>
        <source>+ Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of those: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must not be so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be so</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move the pen. The space bar puts it down and lifts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::CardAdvice</name>
    <message>
        <source>Share it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same rule is also on: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They could be one family, and share one card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card could serve every %1, also the kinds that lack it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card could serve every %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share Rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::CardHeader</name>
    <message>
        <source>Who follows this rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pictures turn with the character: right means forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pictures are as on the screen, whichever way the character faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen directions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::CardMenu</name>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Pausing Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause When It Happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show ASM-OBJ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule of %1 in ASM-OBJ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in a Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Out of Its Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make It a Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>act</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do This Differently</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::CardPainting</name>
    <message>
        <source>one of those: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also has the rules of every %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, rule %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::CardWidget</name>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do this differently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses when it happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See it in four directions, or make it wider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule that is off does nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to stop pausing here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Rule On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Rule Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do when this does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Directions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::CastPane</name>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new kind of character</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::CastTree</name>
    <message>
        <source>Cast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter puts one on the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: drag it onto the stage or a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Director</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules that belong to no character, and the goals of each scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should your pupils make happen?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules for every character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick those that pupils must not change. The scenes and the Director are always locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must be true?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the challenge a title. Hand-ins are recognised by it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what must be true for this goal, with + Condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Challenge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ChallengePanel</name>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this goal’s scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You did it! Press Play to watch.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Choices</name>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ClassClipboard</name>
    <message>
        <source>%1 is copied, with its rules. Use Paste in the Edit menu, here or in another project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That character cannot be pasted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the Cast now, with its pictures and rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These came along: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses these, which were here already: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ClassCommands</name>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Kind of This…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures by Direction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ClassForm</name>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher layers are in front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It acts once in so many steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two solid characters cannot be in the same place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a kind of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By direction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acts every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step(s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Body</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ClassView</name>
    <message>
        <source>Open a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the original…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No challenge is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teacher’s original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mimica projects (*.mimica)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file cannot be the original.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the original: your own file of the challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder that your pupils hand in to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage after step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been handed in to this folder yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand-ins that meet every goal: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking %1 of %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Classroom</name>
    <message>
        <source>Hand In…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your teacher a copy, with your name on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print Rule Cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Rule Cards as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock for Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class View…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the Challenge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make This a Challenge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can still change everything. The locks hold when this file is next opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instructions, locks and goals are gone. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ClauseForm</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one, again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ColourPalette</name>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More colours…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ConditionsEditor</name>
    <message>
        <source>Right-click a character to say what must be under it or near it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must not be so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be so</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Deletion</name>
    <message>
        <source>The legend for text levels uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What uses it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo brings it all back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is in use. Delete it anyway?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a kind of it, and would lose its rules and values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule would go. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule would be switched off. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters that would leave the scene “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters in the scene “%1” start with it set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::DialDialog</name>
    <message>
        <source>Choose its picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it in two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show ASM-OBJ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many directions?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a slice to turn the character that way. Drag a dot to move the edge of a slice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures by direction in ASM-OBJ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures of %1, by direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice %1° to %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One picture for all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::DialWidget</name>
    <message>
        <source>Dial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Directions</name>
    <message>
        <source>1 cell %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to my right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to my left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ahead of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the right of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the left of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>around %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the %1×%2 area %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tiny bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>my way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>my left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the opposite way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>my right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2°</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Document</name>
    <message>
        <source>Scene 1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::DraftCard</name>
    <message>
        <source>New rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::DropZone</name>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is to be copied? Click a character in the Cast first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a character, a picture or a sound first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rules can now play: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 A sound must be a WAV file, and a project opens from the File menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is this picture for?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be a new character, or the background of this scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ExpertTools</name>
    <message>
        <source>&amp;Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules in ASM Notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strict Mode: Stop at a Clash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run an ASM-OBJ File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export ASM-OBJ…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::FileCommands</name>
    <message>
        <source>Mimica projects (*.mimica)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is ASM-OBJ, not a project. To run it, switch on Advanced Mode in the View menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run an ASM-OBJ file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ASM-OBJ (*.xml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has been changed somewhere else since you opened it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window or another person may have saved it. To keep both, save yours under a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save under a new name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is not saved. Try Save As, in another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export ASM-OBJ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ASM-OBJ is not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you don’t, they will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mimica cannot keep a safety copy of your work. Save it yourself, soon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mimica closed before “%1” was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a safety copy from %1. Opening it changes no file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The safety copy could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::FolderField</name>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for hand-ins</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::FormulaField</name>
    <message>
        <source>Put in a value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::FormulaWords</name>
    <message>
        <source>facing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::FrameQuestion</name>
    <message>
        <source>Which did you mean?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My directions:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the screen:
%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::FrontDoor</name>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Generaliser</name>
    <message>
        <source>Instead:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one rule works in all four directions:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::GoalForm</name>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within so many steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After so many steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all of so many steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None are pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is pressed while the goal is checked, one word a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Left key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Up key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Down key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Right key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Space key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step without a key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::GoalWords</name>
    <message>
        <source>This goal has no condition yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After one step, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within %1 steps, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 steps, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all of %1 steps, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met in step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met: it works only with luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met: it goes wrong in step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met: the game ends in step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met: there are too many characters by step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met: the rules take too long to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::GroupHeader</name>
    <message>
        <source>+ Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More about this group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to “%1”, differently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an Empty Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also Do It the Inherited Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete, With Its Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::HandInDialog</name>
    <message>
        <source>Hand in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your teacher a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your teacher will tell you the folder. You can hand in again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder to put it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not handed in. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed in as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::HierarchyPane</name>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New kind of this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a character onto another to make it a kind of that one. It then follows those rules too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Incoming</name>
    <message>
        <source>“%1” is not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too much at once. Bring a few files at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is only a link. Copy the picture itself, or save it as a file first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 pictures were taken.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Inspector</name>
    <message>
        <source>Values right now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a character to see its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or take a step, to see that step’s update set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit a solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firings not shown: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Director</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule fired in this step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::KeyButton</name>
    <message>
        <source>An arrow, a letter, a digit, Space or Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::LegendDialog</name>
    <message>
        <source>Text levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text levels (*.txt *.xsb *.sok *.cells);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the stage as a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text levels (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level.txt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legend: what each letter stands for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level can be typed in any text editor, one letter for each cell. Reading it replaces the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a character to this letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, but with a “?” on each cell that no letter stands for. Add letters for those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Lesson</name>
    <message>
        <source>What next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a character: press New, pick a picture, and press Make it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag your character from the Cast, on the left, onto the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not know what to do yet. Press Teach, to show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag your character one cell forward, the way its arrow points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card on the right shows before and after. That is a rule! Press Done to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Play, and watch it follow your rule again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made that happen! Now press Why? to ask your character what it has just done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why? tells you what each rule did. You have finished the lesson. Well done!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::LevelPicker</name>
    <message>
        <source>Pick a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::LockMark</name>
    <message>
        <source>%1: locked in this challenge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Marking</name>
    <message>
        <source>the folder is missing, or closed to you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not met</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::NewClassDialog</name>
    <message>
        <source>No picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a kind of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does it look like?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::NotationWindow</name>
    <message>
        <source>ASM notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a line to see its card. All the rules here run in parallel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in ASM notation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::PaintTool</name>
    <message>
        <source>First click the character in the Cast that you want to paint with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::PainterDialog</name>
    <message>
        <source>Paint a background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a picture that is ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring in a picture from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to keep yet. Paint something first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your picture?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you throw it away, it is gone for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::PictureGrid</name>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint my own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint on this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are several new pictures. Click the one that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::PictureInlet</name>
    <message>
        <source>Pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::PictureStrip</name>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as the usual picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (usual)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::PlacementForm</name>
    <message>
        <source>0° is right, 90° is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How this %1 starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::PreferenceMenus</name>
    <message>
        <source>Advanced Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like This Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::PrintCommands</name>
    <message>
        <source>There are no rule cards yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Teach to make the first one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print rule cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule cards are not printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the printer and the page numbers, or export the cards as PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export rule cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule cards are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Problems</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the %1 MB that Mimica can open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Mimica project or an ASM-OBJ file: it does not begin as XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s XML is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends too soon; it may have been only partly copied or saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8 text; save it again with the encoding UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not follow the file format: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not belong at this place in &lt;%2&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something is missing from &lt;%1&gt;, which should hold: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%2&gt; cannot have an attribute “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%2&gt; needs the attribute “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is text inside &lt;%1&gt;, where none belongs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2, but must be at least %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2, but must be at most %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text “%1” has a symbol in it that cannot be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Mimica file cannot have a DOCTYPE; remove that line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Mimica project or an ASM-OBJ file: it begins with &lt;%1&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an ASM-OBJ file, which can be played and run, but a .mimica project is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file needs a newer Mimica: its format is version %1, and this Mimica reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules or expressions are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” is damaged, or is of a kind that Mimica cannot show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a picture that Mimica can read: PNG, JPEG, GIF, WebP or SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage and the goals are locked in this challenge. Press Teach to show a character what to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal %2 of this challenge needs “%1”, so that has to stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is locked in this challenge, so it cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project is not a challenge: it has no goals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an answer to the challenge “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No character with the id %1 was on the stage in the last step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” is more than %2 pixels wide or high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” links to another file; save it with everything embedded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be a name: use 1 to %2 characters on one line, with no stray spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is already in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two parts of the project have the same id, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be at most %1 kinds of character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character, or the world, can have at most %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One condition can have at most %1 searches, counting each “and” and “or” that joins them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kind of character called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no attribute called “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variable called “%1” at this place in the rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no world variable called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1 has no parameter called “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no scene called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a key; the keys are Up, Down, Left, Right, Space, Enter, A to Z and 0 to 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1 needs its parameter “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no parent; only VisibleClass may be without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following the parents of %1 goes round in a circle; nothing can be a kind of itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1 has the wrong number of arguments: it takes %2 and is given %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value of type %1 is needed here, but this one is of type %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter “%1” must be given the variable of a ChooseRule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter “%1” must be given a constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image rule may only test values and set this.image, without chance or external functions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something refers to the id %1, which is missing or cannot be used there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%2” is not a possible value for “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project&apos;s first class must be VisibleClass, with the id 1 and no parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character of the kind %1 stands outside the scene “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is empty; it needs at least one row of symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene can have at most %1 cells each way and %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” stands for nothing, because there is no legend yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the legend, whose symbols are “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1, %2 is set to both %3 (by %4, rule %5) and %6 (by %7, rule %8).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) got no usable number from “%4”; it may have divided by zero or grown too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) used a character that it had not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) made a text longer than %4 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) would have brought the stage to more than %4 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) gave up searching after %4 tries; look in a smaller area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) kept calling “%4” without end. A method that calls itself never stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound “%1” is damaged, or is not a WAV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no method “%1” to call here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sound “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project can have at most %1 different scents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level %1 in this file; its last level is number %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula makes no sense from “%1” on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula stops too early. A number or a “)” may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula can have at most %1 letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no value called “%1” here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1, %2 (rule %3) called the function %4, which failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number, or is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number, such as 3 or -0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be a value of type %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::RulesPane</name>
    <message>
        <source>Empty rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a rule on its card, instead of showing it on the stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the New button in the Cast, to make your first character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a character, in the Cast or on the stage, to see its rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Director’s rules belong to no character. Goals say when a scene is won or lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rules yet. Press Teach, and show what every %1 does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::RunActions</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take just one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put everything back where it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::RunStatus</name>
    <message>
        <source>The same seed gives the same luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to go back and forth through the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same luck in every run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1, pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::SceneEditor</name>
    <message>
        <source>Press New in the Cast to make a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a character here from the Cast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See as It Sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How It Starts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::SceneMenu</name>
    <message>
        <source>Winning and Losing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy This Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start With This Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete This Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::SceneSettings</name>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come back on the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disappear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on for ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some, at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One after another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the edge, characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each step, who acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters that no longer fit: %1. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::SelectTool</name>
    <message>
        <source>Press Reset first, to move characters. Or press Teach, to show a rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Sentences</name>
    <message>
        <source>any empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any cell with no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stay put</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep %1 in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>push %1 and its whole row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 (on top of other moves)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep my facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep %1 from turning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make %1 face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make %1 show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disappear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn away from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn toward %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn the way %1 faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by at most %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (on top of other turns)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1 away from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1 toward %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 the scent %2 for %3 cells (each %4 blocks it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make %1 spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run from the scent %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follow the scent %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jump to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1 to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go back to my start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>send %1 back to its start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>become</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn %1 into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make %1 say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play the sound “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>send %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>send %1 to every %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start this scene again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go to the scene “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do “%1” the inherited way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (or touching)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meeting me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meeting it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within %1 of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (where %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 × %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a nearest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 count %2 is not %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 count %2 is %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>something is ahead</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <comment>key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I do not face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I do not show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some %1 is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1 is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 count is not %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 count is %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1% chance fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1% chance comes up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not time (every %1 steps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is time (every %1 steps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 step old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 steps old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stage is not clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stage is clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am not clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am not at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message %1 has not come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message %1 has come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I do not smell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I smell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not smell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 smells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 or stronger)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Director</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise, if %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule no longer finds one character to do this to, so it is taken out: “%1”. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each such %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the usual picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>my %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its centre is in the area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it touches the area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I would touch it there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set it to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>win the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within a distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nearest one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>we have met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on any empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edge ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the right edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>toward it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the way it faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times in 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to other moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least this strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the whole row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells it reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inherited version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only as drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On either side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In any one of the four directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all four directions at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One that fits, at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Sketch</name>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::SketchMenus</name>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjust the turn…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the turn back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the whole row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to other moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjust the move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To any empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a scent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay put</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Become</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread a scent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it a message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I turn toward it, or away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I step toward it, or away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is made…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not new: it must be there already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disappear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds (*.wav)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That sound could not be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do a method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the inherited way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First make one, from a card’s … menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a message to every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a scene, or start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win, lose or stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone next to me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone next to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone under me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone under it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone I have met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone it has met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone within a distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some %1 must be here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 may be here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look around it for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where and how many…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore this place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smells a scent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By chance, for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of these…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage is clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every few steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message has come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New value…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has none. Give it one in the Family tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should it be called?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::SketchPicture</name>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before: click a cell that must be empty, or drop a character from the Cast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After: drag, turn or delete a character, or drop a new one from the Cast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::SpeedSlider</name>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 step a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps a second</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::StagePane</name>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read or save a level as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick, move and turn characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw with the character that is picked in the Cast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rub characters out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::StageView</name>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Play to start again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::StageWindow</name>
    <message>
        <source>First person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the world as one character does. Click another to change places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused, because the stage is filling up fast. Play goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a key to start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::StudioActions</name>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Character…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the selected character what to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the first lesson, the samples and your recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a character what each of its rules has just done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another window on the whole stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a window that sees the world as the selected character does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::StudioWindow</name>
    <message>
        <source>Cast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage – Mimica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is to learn? Click a character on the stage or in the Cast, then Teach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – Mimica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are still teaching. Press Done to keep this rule, or Cancel.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::TeachBar</name>
    <message>
        <source>Pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once for each press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step while the key is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move only if nobody is where it goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not move if someone is where it goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Unless some %1 is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless some %1 is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1 is</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::TeachPane</name>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what every %1 does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it, turn it or delete it. You can change other characters too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes a new one. If it should be there already, say so in its … menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does it matter what is nearby? Click a character or an empty cell. Then press Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach Rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::TeachView</name>
    <message>
        <source>Teaching stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys move, R turns, Delete removes, and Enter is Done.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ToolBox</name>
    <message>
        <source>Filled shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Huge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::TreeDiagram</name>
    <message>
        <source>Family tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Trial</name>
    <message>
        <source>Your rule did not fit this time. One of its conditions is not true here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another rule got there first. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rule fits, but something solid is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rule fits, but the edge of the stage is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rule works, but another one happens too. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works, just as you showed it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::TurningChooser</name>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it faces another way, it…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::ValueField</name>
    <message>
        <source>Yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number, like 3 or -10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number, like 3 or 2.5.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::VariableList</name>
    <message>
        <source>New value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule or a character needs it to be the kind of value that it is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of the world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is something to count or remember, like a score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its family it also has: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each character can remember values of its own, like its energy.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::VariableRow</name>
    <message>
        <source>Show on the stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it starts as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::WarningWords</name>
    <message>
        <source>This can never happen: “%1” and “%2” cannot both be true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This can never happen: it cannot both “%1” and “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot happen yet: no scene has any %1, and no rule makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot happen yet: no rule sends the message “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot happen yet: no rule says to do its method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This can never happen: whenever it fits, an earlier rule fits first. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whenever this fits, a rule above fits too and wins. Try moving this one up. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::WelcomePage</name>
    <message>
        <source>Show your characters what to do, and watch them do it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My first lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to my project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Why</name>
    <message>
        <source>part %1 of its condition is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Director</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule is switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not needed, because an earlier part of its card fitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not fit, because the stage ends where it looks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not fit, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It happened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fitted, but the edge of the stage was in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fitted, but %1 was in the way, and both are solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fitted, but it wanted to do two different things at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fitted, but it lost to another of its rules. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fitted, but %1 got there first. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not tried, because this character acts only every %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not tried, because this character had no turn in this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not tried, because no rule said to do “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not tried, because every %1 does “%2” differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not tried, because it was another rule’s turn in its group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not tried, because an earlier rule of its group fitted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not tried, because luck picked another rule of its group. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::WhyPane</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a character to ask it. Back and Step go to other steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has happened yet. Press Step, and each rule will say what it did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That character was not on the stage when this step began. Click another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 saw in step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no rules, so it did nothing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::WhyView</name>
    <message>
        <source>The stage before the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimica::Workspace</name>
    <message>
        <source>Paused, because the rule that you marked has just happened. Press Why? to see more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused, because the %1 count has shot up to %2. Does a rule make one in every step? Play goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule used a value, character, method or scene that it no longer has, so it is switched off. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rules used a value, character, method or scene that they no longer have, so they are switched off. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage is back at the start, so that you can change it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
