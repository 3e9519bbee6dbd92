name: creative-writing
brief: "Planning and drafting a novel, keeping its people, places and plot consistent as they change."
nouns: [novel, story]

variants:
  - title: smuggling novel
    handle: smuggling
    goal: finish my smuggling novel and send it to 10 agents
    options:
      main location: [Gullhaven, Blackwater Quay, Polmarrow, Saltings End]
      key object: [brass spyglass, forged manifest, tin lantern, tide almanac]
  - title: starship novel
    handle: starship
    goal: finish my starship novel and enter it for 3 prizes
    options:
      main location: [Kepler Reach, Tantalus Ring, Halcyon Deck, Cinder Station]
      key object: [cracked visor, seed canister, captain's logbook, dead beacon]
  - title: circus novel
    handle: circus
    goal: finish my circus novel and put it in the hands of 50 readers
    options:
      main location: [Tanner's Common, Vellmar, Starling Fields, Port Sorrow]
      key object: [sequinned mask, frayed tightrope, ringmaster's whistle, marked tarot deck]
  - title: dragon novel
    handle: dragon
    goal: finish my dragon novel as the first of 3 books
    options:
      main location: [Emberfall, Karrow Vale, Highmarch, Ysmere]
      key object: [petrified egg, iron crown, bone flute, scorched banner]
  - title: heist novel
    handle: heist
    goal: finish my heist novel and pitch it to 8 publishers
    options:
      main location: [Montclair Bay, Sable City, Port Lazare, Vantry]
      key object: [skeleton key, fake emerald, stopped wristwatch, stolen blueprint]
  - title: ghost novel
    handle: ghost
    goal: finish my ghost novel and read from it at 4 open mic nights
    options:
      main location: [Harrowmere, Coldwell Abbey, Wether Fen, Thornby Moor]
      key object: [music box, clouded mirror, mourning locket, porcelain doll]
  - title: espionage novel
    handle: espionage
    goal: finish my espionage novel and sell 500 copies myself
    options:
      main location: [Marienstadt, Zelnik Crossing, Ostrel, Lake Verin]
      key object: [hollow coin, cipher pad, torn photograph, silver cigarette case]

attributes:
  - name: protagonist
    options: [Isolde Crane, Jory Penhale, Nell Sparrow, Caspian Roe, Thea Marlowe, Emeric Dunn]
    refer: [what my hero is called, the name of my lead]
    tell: ["My main character is called {value}.", "The character we follow throughout is {value}."]
    suggest: ["For your main character I'd try {value}, which is easy to say and hard to forget."]
    asides: ["A woman in my writing group has a hero called {value}, and I'm a little envious."]
    reasons: [the old name turned up in a bestseller, the old name sounded wrong read aloud]
    advice:
      - >-
        Give them something to want on the very first page, however small, and let us watch how they go about getting
        it. Method reveals more than description: whether they charm, bargain, lie or simply wait. Then make sure that
        the large events follow from their decisions. If the plot would unfold in the same way with them asleep
        upstairs, go back to the last turning point and hand them a choice with a price on either side.
      - |-
        Skip the long questionnaire and answer the few things that generate scenes:

        - What do they want badly enough to behave foolishly?
        - What are they unusually good at?
        - What do they believe about themselves that isn't true?
        - Whose opinion can still hurt them?

        Write a short scene for each answer, outside the book if you like. On the practical side, avoid giving anyone else the same initial, as readers skim names and confuse similar shapes.
      - >-
        Readers will follow someone they don't much like, provided that person is trying hard at something and notices
        the world in a particular way. Give your lead a trade or an obsession that colours what they see, and an opinion
        that you don't share. Show them with a superior, a dependant and an old friend, behaving differently with each.
        The contradictions between those versions will do more to make them real than any account of their childhood.
    context:
      - >-
        I can hear how they talk and I know what's in their pockets, but so far they mostly stand about observing
        things. How do I bring them to life?
      - >-
        I went through lists of names for ages, and having something to call them has made the whole book feel
        alarmingly real.
      - >-
        My worry is that they're just me in a better coat, while all the minor characters seem to have personalities of
        their own.
  - name: main location
    refer: [where the action happens, the place I invented for it]
    tell: ["The book takes place in {value}.", "The world of the book is a place called {value}."]
    suggest: ["You could place it all in {value}, a name with some atmosphere of its own."]
    asides: ["I once abandoned a short piece about a place called {value}."]
    reasons: [the old place never came alive for me, the old place was too like one in another book]
    advice:
      - >-
        Show it through what the locals have stopped noticing: the smell that visitors remark on, the door everyone
        avoids, the noise whose absence would wake them. A few exact, unexpected details persuade better than a
        panorama. Bring them in while somebody is trying to get something done, so that the place helps or hinders.
        Return to the same corners as the story darkens, and readers will feel the change without your having to
        announce it.
      - |-
        Work out how the place runs, and plots will follow:

        - Who holds power, officially and in practice?
        - How do people earn a living, and what's scarce?
        - Where can you go to be unobserved?
        - How hard is it to leave?
        - What happened here that nobody discusses?

        Sketch a rough map with journey times, so that you stay consistent. Invent the rest only when a scene needs it, and let most of what you know stay off the page.
      - >-
        Nobody sees a place neutrally, so decide what it means to whoever is looking. Someone desperate to leave and
        someone who has just come home will pick out different things in the same room. Use sound, temperature and
        what's underfoot as well as sight. For each important scene, choose the spot where that conversation would be
        most awkward to have. If it could be moved anywhere else without loss, the setting isn't yet doing its share.
    context:
      - >-
        I've drawn a map on the back of an envelope and I can picture the light there, but on the page it feels like
        painted scenery.
      - >-
        It borrows a little from somewhere I stayed as a child, though I've bent it so far that nobody would know. How
        do I make it convincing?
      - >-
        Inventing the place is the part I enjoy most, and I could easily spend all my time on it without anybody ever
        doing anything.
  - name: target length
    numbers: {low: 60000, high: 98000, step: 2000, format: "{n} words"}
    refer: [how long the finished book should be, the overall size I'm going for]
    tell: ["I'm aiming for {value} in all.", "The finished draft should come to {value}."]
    suggest: ["I'd aim for {value} in all, which is a comfortable size for a novel."]
    asides: ["A man in my writing group has {value} and says he's barely past the prologue."]
    reasons_up: [a subplot has earned more room, the middle needs space to breathe]
    reasons_down: [I've cut a whole subplot, I want it leaner and faster]
    advice:
      - >-
        Treat it as a guide to proportion, with about half going to the middle and the rest shared between getting in
        and getting out. Mark where the big turns ought to fall, and compare as you reach them. If the story is still
        warming up well past the first mark, you've learned something useful early. Most drafts miss their total a
        little and revision evens that out, so don't pad or starve a scene to fit.
      - |-
        Turn the total into something you can picture:

        - Draft a few typical scenes and find their average size.
        - Work out roughly how many such scenes the book will hold.
        - List those you already know, and see how large the gap is.

        If you're short, add a complication with consequences, since extra description won't fill it. If you're over, remove a subplot or combine minor characters. Check what is usual for debuts in your genre, too.
      - >-
        Length comes mostly from the number of people and problems you take on, because every thread has to be
        introduced, developed and paid off. Keep the cast in check and the size tends to follow. Learn your own habit as
        well. Some writers draft bare dialogue and must add the world later, while others explain everything and must
        cut. Revise a sample scene, see which way it moves, and allow for that in the rough draft.
    context:
      - >-
        The longest thing I've ever finished was a short story, so a figure like that is hard even to picture. How
        should I think about it?
      - >-
        I pulled some favourites off my shelf and compared their thickness, which is hardly scientific but gave me a
        feel for the thing.
      - >-
        I can't yet tell whether I have too much story or too little, and I swing between both fears in the same
        sitting.
  - name: point of view
    options: [first person, close third, second person, omniscient third]
    refer: [the narrative perspective I chose, how the narration is voiced]
    tell: ["I'm telling the story in {value}.", "The narration will be in {value}."]
    suggest: ["I'd try telling it in {value}, and test that on a quiet scene and a loud one."]
    asides: ["The book on my bedside table is in {value}, and its author makes it look easy."]
    reasons: [I rewrote a scene another way and it came alive, the voice kept slipping]
    advice:
      - >-
        Decide what the narration can't know or won't say, and hold to it. Readers accept almost any arrangement if it's
        established early, but they feel cheated when a rule bends just to hide a secret. Settle where the telling
        stands in time as well, whether inside events or looking back on them. Read a passage aloud now and then, which
        is the quickest way to hear it drift, and keep your best sample nearby as a tuning fork.
      - |-
        When you reread a scene, check the narration for these slips:

        - Knowledge that this telling has no way of having.
        - Comparisons drawn from your world instead of the book's.
        - Needless filters, such as noticed, felt and realised.
        - Jumps between minds that the reader hasn't been prepared for.

        Mark them and keep drafting, unless the same slip keeps recurring. A persistent mistake sometimes shows that the story wants something your present rules don't allow it.
      - >-
        Within any perspective you can still control distance, from a wide view of the street to the exact texture of a
        thought. Move in for decisions and shocks, and draw back to cover time or give the reader air. Do it by degrees,
        as a sudden leap feels like a mistake. Give the narration an attitude, too. What it lingers on, skips and finds
        funny will make the voice distinctive far more than the choice of pronoun does.
    context:
      - >-
        I tried the same paragraph several ways, and this was the version that sounded like a real book. What do I need
        to watch for?
      - >-
        I tend to pick up the voice of whatever I've been reading, so I'm not confident of holding it steady all the way
        through.
      - >-
        The technical side of narration is new to me, as I've always written by ear and only noticed when something felt
        wrong.
    compare:
      figure: suggested trial run
      numbers: {low: 6, high: 24, step: 2, format: "{n} pages"}
      lowest: shortest
      notes:
        - "It changes what you can fairly keep from the reader, so check your secrets against it."
        - "Try it on a crowded scene, where any weakness in the voice shows quickly."
        - "It depends on a consistent attitude, which may take some drafting to find."
        - "Read a novel that uses it well, and watch how the exposition is handled."
        - "You would need to establish its rules early, before the reader assumes different ones."
      verdict: >-
        Ask what the reader must know, and must not know, at the biggest moments of the story, and rule out any voice
        that makes that awkward. Then write the same scene in those that remain. Choose the version you want to go on
        writing, however long it took to settle.
  - name: antagonist
    options: [Silas Vorn, Madame Orlo, Corvin Hale, Augusta Pike, Lazlo Grimm, Odile Thrace]
    refer: [who my hero is up against, who my baddie is]
    tell: ["The villain is {value}.", "The character standing in my hero's way is {value}."]
    suggest: ["For the villain I'd try {value}, a name that can sound polite or threatening."]
    asides: ["My nephew's board game has a villain called {value}, with a tremendous cloak."]
    reasons: [the old villain was too obvious, a minor character turned out far more frightening]
    advice:
      - >-
        Write a page in which they're the hero, so that their reasons hold up. They should want something understandable
        and differ from the rest of us mainly in what they'll do to get it. Give them a loyalty, a real grievance and a
        line they believe they'd never cross. Then let them be right about your lead in some painful respect. An
        opponent who tells the truth is much harder to dismiss than one who merely threatens.
      - |-
        Plot the book from their side, including everything that happens out of sight:

        - What would they achieve if nobody interfered?
        - What people and resources can they call on?
        - When do they first take your hero seriously?
        - How do they adapt after each setback?

        Have them make the smartest move available every time. If that would end the story, give them a believable constraint, such as a reputation to protect, and never a convenient lapse of intelligence.
      - >-
        Let them win early, and make the loss permanent, or nobody will fear them. After that you can keep them off
        stage for long stretches and show their reach through other people: a friend who stops talking, a favour
        suddenly withdrawn. When they do appear, courtesy is often more unsettling than rage. Bind them to your lead by
        a debt, a history or a shared need, so that neither can sensibly just walk away.
    context:
      - >-
        So far they do little except turn up and be sinister, and I can feel the cardboard wobbling. How do I make them
        a real threat?
      - >-
        I'm a fairly mild person and I dislike conflict, so I keep letting my hero off lightly whenever they share a
        scene.
      - >-
        Their lines come to me more easily than anybody else's, usually while I'm washing up, which is a little
        disturbing when I think about it.
  - name: fatal flaw
    options: [stubborn pride, compulsive lying, cowardice, jealousy, blind loyalty, recklessness]
    refer: [my hero's great weakness, the failing my lead has to overcome]
    tell: ["What keeps undoing my main character is {value}.", "At heart, my main character's trouble is {value}."]
    suggest: ["I'd give your main character {value}, so that the worst trouble is self-inflicted."]
    asides: ["The detective in the series I'm watching is ruined by {value} in every episode."]
    reasons: [the old weakness never cost anything, the scenes I've written point somewhere else]
    advice:
      - >-
        Let it pay off at first, so that giving it up is a real loss. Most lasting faults began as a way of staying
        safe, and your lead should have good evidence that this one works. Then change the circumstances until the same
        habit starts costing more than it earns. Have the bill land on somebody they care about. Readers will stay with
        a person who behaves badly if they can see the fear underneath it.
      - |-
        Show it in choices, and build those into a sequence:

        - An early moment when it looks almost like a virtue.
        - A warning that your lead brushes aside.
        - A disaster that wouldn't have happened without it.
        - An attempt to change, followed by a relapse.
        - A last temptation, with everything at stake.

        Vary the circumstances so that it doesn't become a tic, and avoid having a wise friend diagnose it. The reader should get there before the character does.
      - >-
        Work out what your lead calls it, because nobody thinks of their own failing by its proper name. They'll have a
        flattering account, and the gap between that and their behaviour gives you irony for free. Surround them with
        someone who indulges it, someone who suffers from it and someone who has it worse. If they change, keep the
        change small and expensive. A single different action at the crucial moment convinces more than a cure.
    context:
      - >-
        I've known someone like that, and loved them, so I want it to be maddening without making readers give up. How
        do I handle it?
      - >-
        In my earlier attempts the hero's only fault was caring too much, and I'm determined to give this one something
        that does damage.
      - >-
        It's uncomfortably near to something I do myself, which may be why I keep explaining it on the page and making
        excuses.
  - name: key object
    refer: [the item the plot turns on, what everyone in the book is chasing]
    tell: ["Everything hinges on the {value}.", "The thing everyone is after is the {value}."]
    suggest: ["I'd hang the plot on the {value}, which can mean something different to everyone who holds it."]
    asides: ["A film I saw recently made great play with its {value}."]
    reasons: [my first idea left a hole in the plot, I saw something in a museum that fits far better]
    advice:
      - >-
        Plant it early, in a scene that seems to be about something else, and give it a distinctive physical detail that
        lets readers recognise it later without being told. Have someone handle it, so that it has weight and texture.
        Each time it returns, change what it means: a curiosity, then a bargaining counter, then an accusation. By the
        end, what your lead chooses to do with it can express a change that would sound false in dialogue.
      - |-
        Keep a custody list, because readers notice. For every scene it affects, write down:

        - Where it really is, and who has it.
        - Who believes it to be somewhere else.
        - What each person thinks it is good for.
        - What condition it's in.

        The gaps between truth and belief will suggest new scenes. Also answer the obvious question of why nobody simply sells, copies or destroys it, and do so before the reader thinks to ask.
      - >-
        Readers care about a thing only as much as they care about the people who want it. Give each pursuer a different
        private reason, such as proof, freedom or a link to somebody lost. Make holding it a problem in itself, so that
        getting it starts fresh trouble. Then try swapping it for a bag of money. If the plot works just as well, tie
        its particular nature more tightly to the secret at the heart of the book.
    context:
      - >-
        I can see it so clearly that I could draw it, but I'm less sure why sensible people would wreck their lives over
        it.
      - >-
        I've always liked stories where a single thing passes from hand to hand, though I'm afraid of mine feeling like
        a mere excuse for the plot.
      - >-
        Already I've caught it being in different places at the same time, and the book has hardly got going. How do I
        handle it well?
  - name: chapter count
    numbers: {low: 18, high: 42, step: 2, format: "{n} chapters"}
    refer: [how many chapters I'm planning, how the outline is divided up]
    tell: ["I'm splitting the book into {value}.", "The outline comes to {value}."]
    suggest: ["I'd split it into {value}, and let their lengths vary."]
    asides: ["The thriller I've just finished had {value}, and every one ended with a door opening."]
    reasons_up: [I've broken up the longest stretches, the last act was too rushed]
    reasons_down: [I've merged the slow parts, the opening took too long to get going]
    advice:
      - >-
        Something should be different by the end of each, or it can be merged with its neighbour. Write a line for every
        chapter saying who wants what, what goes wrong and what they decide as a result. Then try joining the lines with
        because or but. Wherever only and then will fit, the chain of cause has broken. Leave the distant ones sketchy,
        since you will know far more by the time you reach them.
      - |-
        Vary how they close, so that the rhythm doesn't get predictable:

        - On a decision whose result we haven't seen.
        - On a discovery that alters what came before.
        - In the middle of danger, used sparingly.
        - On a quiet image, after something large.

        Whichever you use, open the following chapter by quickly establishing who, where and when. Try cutting the last paragraph of each, too, as drafts often run on past the natural break to tidy up.
      - >-
        Let their lengths differ. Long chapters allow a reader to sink in and short ones quicken the pulse, so uniform
        size throws away a useful tool. Think in scenes while drafting, and group them by the question they raise and
        answer. Give each chapter a working name based on its main event, which makes rearranging much easier than
        numbers do. If you can't find a name, that chapter probably lacks an event and needs another look.
    context:
      - >-
        Having it in pieces makes the thing less frightening, although I'm never sure where a break should fall. What
        makes a chapter feel complete?
      - "I do most of my own reading in bed, and I'd love to write the sort of book that keeps the lamp on."
      - >-
        Some of the boxes in my outline are crammed, while others just say that things get worse, which isn't much to go
        on.
  - name: midpoint twist
    options: [mentor's betrayal, faked death, secret sibling, false confession, switched identity]
    refer: [the surprise in the middle, the revelation at the centre of the book]
    tell: ["Halfway through, the reader finds out about the {value}.", "The big reversal halfway is the {value}."]
    suggest: ["Halfway through I'd reveal the {value}, which makes the reader rethink all that came before."]
    asides: ["My mother's favourite soap has just done the {value} again."]
    reasons: [my writing group guessed the old surprise at once, the old surprise changed nothing that followed]
    advice:
      - >-
        Leave fair clues, each with an innocent explanation. The best hiding place is a detail that seems to have done
        its job already, as a joke or a bit of character, so that readers stop wondering about it. Offer them a
        plausible wrong theory to be pleased with. Don't worry if a few guess shortly beforehand, since that is a
        pleasure too. The real failure is a revelation that nobody could possibly have seen coming.
      - |-
        It should change what your hero does as well as what they know, so check it against these:

        - Which plan does it make impossible?
        - Which relationship can't go on as before?
        - Which earlier scene now means something else?
        - What new question does it open?

        If the later part of your outline would survive without it, strengthen the consequences. Put the discovery at the worst possible moment, and let it come from your lead's own digging.
      - >-
        Write out the true sequence of events from the side of whoever knows the secret. Their behaviour must make sense
        both ways, as it first appears and as it really is, and they shouldn't be acting purely to fool the reader. When
        the moment comes, deliver it in a short, concrete beat and hold back the explanation. Give your lead time to
        deny it and be hurt by it, because the feeling is what makes the surprise last.
    context:
      - >-
        The idea arrived in the shower and made me gasp, but now that I know it, I can't imagine anybody failing to
        guess. How do I pull it off?
      - >-
        As a reader I hate being cheated, so I want people to flick back and find that it was all there in front of
        them.
      - >-
        My previous attempts at a novel all died somewhere around halfway, and I'm hoping this will be enough to carry
        me across.
    compare:
      figure: estimated groundwork
      numbers: {low: 10, high: 40, step: 5, format: "{n} pages"}
      lowest: lightest
      notes:
        - "Experienced readers have met it before, so its force would lie in the consequences."
        - It needs somebody to have a convincing reason for keeping quiet so long.
        - It would give several early conversations a different meaning on a later reading.
        - You would have to work out carefully who knows the truth at each stage.
        - It works best if your lead has had reasons for not wanting to see it.
      verdict: >-
        Pick whichever would hurt your lead most and leave them unable to carry on as before. Sketch the scenes that
        would follow each, and see where the ideas come fastest. Groundwork can be added in revision, so a lighter load
        is a poor reason to take a weaker surprise.
  - name: finale
    options: [bittersweet homecoming, hollow victory, noble sacrifice, uneasy truce, narrow escape]
    refer: [how the book finishes, what happens in the last pages]
    tell: ["The book closes with the {value}.", "Everything builds to the {value} in the final scene."]
    suggest: ["I'd close with the {value}, provided that your hero's own choice brings it about."]
    asides: ["A play I saw closed with the usual {value}, and half the audience groaned."]
    reasons: [the old finish felt unearned, the characters have outgrown what I planned for them]
    advice:
      - >-
        Echo an image from the opening, so that the reader feels the distance travelled. The same room, gesture or
        phrase will carry a new meaning if the person has changed, and you won't need to explain it. Stop soon after the
        main question is answered. Settle the lesser threads beforehand where you can, and leave something small
        unresolved, so that these people seem to go on living after the book has been shut.
      - |-
        An ending feels earned when you can say yes to these:

        - Does your lead's own choice bring it about?
        - Has everything they use been shown earlier?
        - Does it cost something that we've seen them value?
        - Does it answer the question that the beginning raised?

        Work backwards from any no, and put the repair earlier in the book. Trouble in the last pages nearly always comes from something that wasn't set up in the first half.
      - >-
        Keep a different outcome believable for as long as possible, since an ending only moves us if things might have
        gone otherwise. Separate what your lead wanted from what they needed, and decide which they get, as the mixture
        sets the tone. Write the biggest moment in your plainest prose and trust the reader to feel it. If the
        characters have outgrown the plan by the time you arrive, draft their version as well and compare.
    context:
      - >-
        I've had the last image in my head for a while, and it gives me a lump in the throat. How do I make sure that
        it's earned?
      - >-
        So many books I've loved have fallen apart in the closing stretch, and I'd hate to do that to anyone who stuck
        with mine.
      - >-
        Knowing where I'm heading is a comfort, though I'm a little afraid of marching the characters there whether they
        like it or not.
    compare:
      figure: estimated space to land it
      numbers: {low: 8, high: 32, step: 4, format: "{n} pages"}
      lowest: briefest
      notes:
        - It will only convince if your lead's own decision is what brings it about.
        - The early part of the book would need to hint at this kind of mood.
        - It leaves room for a closing image that echoes something from the start.
        - Readers would need to understand beforehand exactly what stands to be lost.
        - Your supporting characters would each need a believable part to play in it.
      verdict: >-
        Think about the feeling you want to leave behind, and about what your first pages promise. Write a rough closing
        paragraph for each and read them after a break. The right ending usually feels both unwelcome to somebody and
        unavoidable, and it deserves whatever space it takes.
  - name: weekly quota
    numbers: {low: 2000, high: 5500, step: 250, format: "{n} words"}
    refer: [how much I draft in a week, the pace I've set myself]
    tell: ["I'm going to write {value} a week.", "I'm holding myself to {value} a week."]
    suggest: ["I'd write {value} a week, which lets a bad day be made up on a good one."]
    asides: ["An author I heard interviewed does {value} a week, in a shed, by hand."]
    reasons_up: [the scenes are coming faster now, I've started writing on the bus]
    reasons_down: [I was burning out, work has got busier]
    advice:
      - >-
        Count new material only, and don't go back to tinker yet. When you think of a fix for an earlier scene, put it
        on a list and carry on as though it were made. Spread the total across fewer sittings than you expect to have,
        so that losing one isn't a crisis. If you miss a week, start afresh instead of carrying the debt, because a
        growing backlog ends more novels than slow progress ever does.
      - |-
        Make each sitting easy to begin:

        - Sketch the scene in a few lines first, including what changes in it.
        - Stop partway through something you know how to finish.
        - Put a bracket where a name or fact is missing, and move on.
        - Keep a tally somewhere you can see it.

        Look at the tally now and then for the conditions that suit you. Place and preparation usually explain the good sittings better than inspiration does.
      - >-
        Do your thinking away from the desk, on walks or in queues, so that you sit down already knowing what happens.
        Get a good share done early in the week, before other things have had a chance to go wrong. On a flat day, write
        just the dialogue and fill in the rest later. If you keep falling short, or it's eating into your sleep, lower
        the target, since a pace you can sustain gets there sooner.
    context:
      - >-
        Until now I've written only when the mood took me, which turns out to be mainly on holiday. How do I keep it up?
      - >-
        I'm good at starting regimes and bad at surviving the first interruption, after which I tend to avoid the whole
        thing out of shame.
      - >-
        My writing has to fit around work and everything else, so it mostly happens at the kitchen table with people
        wandering through.
  - name: beta reader
    options: [Henrietta, Alasdair, Anouk, Ravi, Clementine, Tomasz]
    refer: [who sees the draft first, the friend giving me feedback on the book]
    tell: ["{value} has agreed to read the book before anyone else.", "I'm giving the draft to {value} for comments."]
    asides: ["My friend {value} only reads biographies."]
    reasons: [the friend who offered is too busy now, I need someone who'll be blunter with me]
    advice:
      - >-
        Ask where they were bored or confused, and keep the remedies to yourself. A friend is an authority on their own
        experience of the book, though seldom on how to mend it. Tell them what stage it's at and that typos can be
        ignored. Make it easy to be honest by asking which part they'd cut if forced, and say that if they stop reading,
        the place where they stopped is the most useful thing they can tell you.
      - |-
        Give them a few questions to answer at natural breaks:

        - What do you think will happen now?
        - Who do you care about, and who do you mix up?
        - Was there anything you didn't believe?
        - Where did you put it down?

        Predictions made along the way show whether your hints are working, which hindsight can't. Send the book in whatever form they like reading, agree when you'll talk, and resist asking how far they've got.
      - >-
        Listen without explaining, since you won't be there to explain to anyone else. Start by having them tell the
        story back to you, because what they leave out or get wrong shows what is really on the page. Ask what they
        loved as well, so that you don't revise it away. Thank them, then let the comments sit before changing anything.
        The remark that annoys you most is often the one you already suspected was true.
    context:
      - >-
        Nobody has seen the whole thing, and the thought of somebody I know turning the pages makes me feel slightly
        ill. How do I get useful comments?
      - >-
        We've swapped books for years and often disagree about them, but I'm afraid that friendship will make the
        verdict too kind.
      - "I know that I get defensive about my writing, and I would like to come out of this with the friendship intact."
  - name: draft deadline
    date: {earliest: 14, latest: 60}
    refer: [the day I mean to have it done, when the full text is due]
    tell: ["I'll have the draft finished by {value}.", "I've promised myself a complete draft by {value}."]
    asides: ["A poet I know has a collection due on {value} and has written the title."]
    reasons_up: [the middle needs more work than I thought, I lost time to a bad cold]
    reasons_down: [a competition closes sooner than I realised, I'm further along than I expected]
    advice:
      - >-
        If time gets short, summarise a scene in brackets and move on. Reaching the end teaches you what the book is
        about, and some of the scenes you skipped will turn out to be unnecessary. Decide now what counts as finished,
        such as a story that a stranger could follow from start to close, so that the standard doesn't creep upwards.
        Plan a proper break afterwards, and you'll come back to it with fresh eyes.
      - |-
        Count what's left in scenes, which are easier to schedule than a vague remainder:

        - List every scene still unwritten.
        - Mark those that the ending can't do without.
        - Set them against the sittings you really have free.
        - Leave the last stretch empty for overruns.

        Write the essential ones first, even out of order. Check the list regularly, and if it's growing faster than you cross things off, stop admitting new subplots until the draft is complete.
      - >-
        Expect resistance near the end, often disguised as a brilliant idea for another book or an urgent need to
        rewrite the beginning. Jot those down and carry on. Arrange to report progress to somebody who will ask, and
        clear what you can from your diary for the final push. Should you fall well behind, choose deliberately between
        a simpler story and a later finish. Either is better than letting the day slide past and avoiding the
        manuscript.
    context:
      - >-
        Nobody is making me do this, which is exactly why it could drift for years without something on the calendar.
        How do I make sure I get there?
      - >-
        I've told a couple of friends, in the hope that embarrassment will succeed where willpower has always let me
        down before.
      - >-
        When I think about it I feel excited and sick in roughly equal parts, since there are still holes in the story.
  - name: editing budget
    numbers: {low: 800, high: 2200, step: 100, format: "${n}"}
    refer: [what I can pay a professional to go over it, the money I've kept for an editor]
    tell: ["I can spend {value} on a freelance editor.", "I've put by {value} for professional editing."]
    suggest: ["I'd keep {value} for a freelance editor, and spend it on structure before commas."]
    asides: ["Someone in my writing group paid an editor {value} and ignored every comment."]
    reasons_up: [the first quotes were higher than I expected, I sold a short piece to a magazine]
    reasons_down: [the boiler needed repairs, I've decided to do the proofreading myself]
    advice:
      - >-
        Ask for a sample edit of a few pages before you commit, and look for someone who makes the prose more like you
        at your best. Check that they work in your genre, and speak to a past client. Get the scope, price and delivery
        in writing, with payment in stages. Be wary of anyone who promises publication or sales, or who approached you
        out of the blue, since a good editor can guarantee neither.
      - |-
        Know which service you're buying, as they come in a natural order:

        - An assessment gives you a report on the whole book.
        - A developmental edit goes deeply into plot and character.
        - A copy edit deals with correctness and consistency.
        - A proofread catches the last slips.

        Spend on structure before commas. If money is tight, an assessment often teaches the most for the price. You don't need any paid editing in order to approach agents.
      - >-
        Fix all that you can see yourself first, and use your free readers, so that you pay only for what you can't get
        elsewhere. Most editors charge by length or by time, which means that a tighter, cleaner manuscript costs less.
        Tell them your ceiling and your main worry, and ask what they would do within it. Keep a little back for
        follow-up questions, and treat it as money spent on learning, without counting on earning it back.
    context:
      - >-
        That's a lot for me to spend on something that may never earn a penny, so I want it to count. How do I get the
        most from it?
      - >-
        I've looked at a few editors' websites and come away baffled by all the different services, which seem to
        overlap with each other.
      - >-
        I have never paid anyone to look at my writing, and I wouldn't know a good professional from a confident
        chancer.

constraints:
  - name: pen name
    options: [Robin Ashgrove, Morgan Tell, Alex Winterbourne, Kit Lanyon, Sasha Merrow]
    refer: [what I call myself in print, the byline on my fiction]
    tell: ["I publish any fiction as {value}.", "My fiction goes out under the name {value}."]
    asides: ["A man I know writes westerns as {value}, and thinks nobody has guessed."]
    reasons: [another writer already uses my old pseudonym, people kept misspelling my old pseudonym]
    advice:
      - >-
        Search bookshops and the web for it, including near spellings, to make sure you won't be confused with another
        writer. Then use exactly the same form everywhere that readers might look, as stray initials can split your work
        across separate listings. Set up an email address for it and claim the obvious account names. Say it aloud a few
        times too, since you may have to answer to it in a room full of strangers.
      - |-
        Keep clear about which name goes where:

        - Covers, biographies and anything for readers carry the pseudonym.
        - Contracts, tax forms and payments need your legal name.
        - Letters to agents usually give both, joined by "writing as".
        - Competitions have their own rules, and often want no name on the entry.

        Check your document's properties before sending it, because they may show the name on your computer account. Tell anyone you work with which you prefer in public.
      - >-
        Decide how secret it needs to be, because an open alias takes almost no effort while a private one takes steady
        care. Photographs, shared accounts and proud relatives are the usual leaks, so assume that a determined person
        could make the connection. Write a biography that is true but selective, and don't invent experience or
        credentials to go with the name. Readers happily accept a pseudonym, but they resent finding that a life story
        was made up.
    context:
      - >-
        I like keeping the writing apart from my working life, and I find I'm braver on the page as somebody else. Is
        there anything I should set up?
      - >-
        My real name gets misheard by everybody, and it still gives me a small thrill to see the other one typed under a
        title.
      - >-
        Hardly anyone I know has heard about this, and I haven't thought through the practical side of having another
        name at all.
  - name: favourite author
    options: [Ursula Le Guin, Daphne du Maurier, Kazuo Ishiguro, Toni Morrison, Hilary Mantel, Italo Calvino]
    fixed: true
    refer: [the writer I admire most, whose books I love best]
    tell: ["No writer means more to me than {value}.", "The writer I reread every year is {value}."]
    asides: ["My aunt has read everything by {value} and lends the books to nobody."]
    advice:
      - >-
        Copy out a page you love by hand, and you'll see how it's made. Going that slowly shows you where the sentences
        turn, how little is described and what is left unsaid. Then close the book and write a passage of your own that
        makes the same moves with entirely different material. Treat it as an exercise and keep it out of your draft.
        The technique will stay with you after the borrowed manner has worn off.
      - |-
        Reread with a particular problem in mind, and take a favourite scene apart:

        - Where does it begin, and what has been skipped?
        - What do you want to know at each point?
        - What is dramatised, and what is summarised?
        - How does it get out?

        Then look at how one of your own scenes answers the same questions. Bear in mind that you're comparing a rough draft with something revised many times and professionally edited.
      - >-
        Try to name what you love in that work, as precisely as you can. It may be a kind of moral attention or a way of
        handling time, and that deeper quality is what you can pursue without sounding like a copy. Read the writers who
        influenced them, and somebody wholly unlike them, so that no single voice dominates your ear. Their earliest
        book is worth a look as well, since you can often see the joins.
    context:
      - >-
        Those books are the reason I wanted to write at all, though they can also make my own pages look hopeless. How
        do I learn from them?
      - "My copies are falling apart, and I still can't see how it's done, because I get swept up and forget to look."
      - >-
        After a spell of rereading I catch myself producing a rather bad imitation, right down to the rhythm of the
        sentences.
  - name: off-limits subject
    options: [animal cruelty, torture, terminal illness, harm to children, drowning]
    fixed: true
    refer: [the thing I refuse to write about, the topic I keep out of my fiction]
    tell: ["I won't have {value} in anything I write.", "I can't bear {value} in fiction, so never suggest it."]
    asides: ["A friend gave up on a series because of all the {value} in it."]
    advice:
      - >-
        There are plenty of other ways to raise the stakes, and the strongest are usually particular to the character.
        Losing a home, a good name or the trust of a friend can be devastating if we've seen what it means to them.
        Spend time establishing what your people cherish, then threaten exactly that. Every writer has ground they don't
        cover, and readers never notice the absence of something the story hasn't led them to expect.
      - |-
        If a plot seems to be heading that way, ask what job the event would do and find another means:

        - To show that someone is dangerous, let them ruin a person calmly.
        - To create urgency, close off a chance for good.
        - To bring guilt, have a promise broken at the worst moment.
        - To cause grief, end a friendship.

        The substitute is often fresher than the first idea, which tends to be borrowed from other books.
      - >-
        Tell anyone who helps with your work where the line is, so that they don't keep proposing things you'll refuse.
        A plain statement is enough, and you owe no reason. The same applies when swapping manuscripts, where asking
        about content beforehand is ordinary good manners. For tension, rely on anticipation: let the reader see a
        threat that a character hasn't noticed, and make them wait. Dread usually grips harder than anything shown in
        full.
    context:
      - >-
        I've put down otherwise good books because of it, and I don't want to spend my own free time there. Can a story
        still have teeth without it?
      - >-
        People sometimes tell me that a serious writer should be willing to go anywhere, but I know what I can live
        with.
      - "I'd prefer not to go into why. I do want real darkness in my fiction, just not of that particular kind."

milestones:
  - title: Find the premise
    settles: [protagonist, main location, point of view, target length]
    steps:
      - do: write the opening page
        uses: [protagonist, point of view]
        say:
          - "When the house goes quiet I'm going to {value}."
          - "I've circled it long enough, and after this I shall {value}."
        done: >-
          The book has a beginning at last. I stared at the screen for ages, and then it came in a rush and sounded
          almost right.
        how: |-
          Start with somebody in a particular place, wanting something, at a moment when things are slightly off. Aim to give the reader:

          - A voice they'd like to spend time with.
          - Enough bearings to picture what is happening.
          - A small question that needs answering.

          Hold back the history, and keep named people to a minimum. Try a few different ways in and continue with the liveliest. You'll probably replace it when you know the ending, so it only has to get you moving.
        start: >-
          Put down a plain sentence in which your lead does something with their hands, somewhere specific. Follow it
          with whatever interrupts them. Don't delete anything until you have reached the bottom of the sheet, however
          clumsy it looks.
      - do: start a series bible
        uses: [main location, notes app]
        say: ["Before the details run away from me I want to {value}.", "My job for a rainy afternoon is to {value}."]
        done: >-
          There's now a reference file for all my people and places. Filling it in showed me that somebody's eyes had
          already changed colour.
        how: >-
          Keep it small enough that you'll maintain it. Have sections for people, places, the order of events and the
          rules of your world, with a short entry for each item. Enter facts as they appear in the draft, with the scene
          where they occur, and keep mere ideas apart from what readers have been told. Update it at the end of a
          sitting. When something changes, keep the old version alongside, so you know what to search for.
        start: >-
          Make a single document with headings for people and places, then go through what you've written and copy in
          every name and fixed detail. Invent nothing new yet, since the aim is to capture what's already there.
    talk:
      - context: >-
          Half the advice I read says that outlines kill a book, and the other half says I'll get hopelessly lost
          without one. Both sides sound very sure.
        ask: Should I plan it all or just start writing?
        answer: |-
          Know the next few scenes and roughly where you're heading. That's enough to keep moving, and it leaves the {title} room to surprise you. Everyone does the structural work eventually, either before the draft or after it, so the question is when you'd find it least painful.

          Your own history is the best guide:

          - If you tend to stall because you don't know what happens, plan more.
          - If you lose interest when you know everything, plan less.
          - If you keep planning and never begin, write a scene today.
          - If the plot depends on a concealed truth, work out at least that much first.

          A good compromise is a single sheet with the starting situation, a few large turns and a possible ending. Draft towards the nearest turn, then stop and revise the sheet in the light of what you found. When the pages and the plan disagree, favour whichever is more interesting.
      - context: >-
          I was browsing in a shop and picked up a book whose blurb sounded horribly like mine. I put it back and went
          home in a sulk.
        ask: What if my idea has been done before?
        answer: |-
          It has, and readers don't mind. People who love a kind of story go looking for more of it, and a blurb strips away nearly everything that makes books differ. What they haven't had is the things you notice, so be specific wherever another writer would be general.

          Try listing what a reader would expect from your premise: the usual hero, the usual setting, the scene that always comes. Keep those you love, since they're part of the promise. For the others, discard your first idea and your second, which are probably borrowed, and see what turns up after that. Draw on something you know at first hand, such as a job, a family habit or a particular embarrassment.

          If that other book unsettles you, leave it until your draft is done. Afterwards it may be useful, because agents and booksellers like to know what yours would sit beside.
      - context: >-
          I have a mood, a place and some people I'm fond of, but when I describe it to anyone they wait politely for
          the rest.
        ask: How can I tell whether my idea is big enough for a novel?
        answer: |-
          What you have is a situation, and it becomes a story when somebody in it has to act. See whether you can fill in each of these:

          | Part | Question |
          | --- | --- |
          | Desire | What is your lead trying to get or keep? |
          | Opposition | Who has good reason to stop them? |
          | Stakes | What is lost if they fail? |
          | Urgency | Why can't it wait? |
          | Trap | Why can't they walk away? |

          An idea is big enough when attempts to solve the problem create further problems. If a frank conversation or a single brave act would settle everything, you have a short story, which is no disgrace.

          For a quick trial, list as many scenes as you can that you'd look forward to writing. If they come easily and differ from each other, go ahead. If they're all versions of the same moment, add a person who wants something incompatible.
  - title: Build the plot
    settles: [antagonist, fatal flaw, key object, chapter count]
    steps:
      - do: draft the first confrontation
        uses: [antagonist, fatal flaw]
        say:
          - "I'm working up the nerve to {value}, probably at my coming sitting."
          - "The treat I've promised myself for later is to {value}."
        done: >-
          My hero and the villain have finally clashed on the page. It came out quieter than I'd planned, and much
          nastier for it.
        how: >-
          Give each of them something to get from the encounter, and a reason why they can't simply leave or fight. Let
          it begin politely, with the real subject underneath. Have each change tactics when the first approach fails,
          so that the advantage passes back and forth. Your lead should come off worse, partly through their own fault,
          and give away something without realising. Keep the opponent's full strength in reserve, and end as soon as
          the damage is done.
        start: >-
          Write a line for each of them saying what they want from the other and what they're hiding. Then do the
          exchange as bare dialogue, with no gestures or scenery, until somebody says something they can't take back.
      - do: lay out index cards
        uses: [chapter count, target length]
        say:
          - "As soon as I can clear the dining table I'll {value}."
          - "I've bought the stationery, so now I have no excuse not to {value}."
        done: >-
          The whole plot has been spread across my floor, scene by scene. I could see the thin patch straight away,
          which was sobering but useful.
        how: |-
          Use a card for each scene, and keep to what will fit on it:

          - Who is there, and what they want.
          - What goes wrong.
          - What is different afterwards.

          Place the big turning points first, then fill the gaps, leaving blanks where you don't know. Mark each thread with a colour and stand back to see where any disappears for too long. Try moving a revelation earlier. Photograph the arrangement before you gather it up or change it.
        start: >-
          Write cards only for the scenes you can already see vividly, in whatever order they come. Put the earliest at
          the left of the table and the latest at the right, and space the others roughly between them.
      - do: invent the artefact's history
        uses: [key object, main location]
        say: ["On my walk tomorrow I mean to {value}.", "It's bothering me enough that I'll soon have to {value}."]
        done: >-
          I know where the thing came from now, and whose hands it has passed through. One of the former owners is
          threatening to become a character.
        how: >-
          Decide who made it and for what ordinary purpose, then trace how it changed hands. Make each transfer a small
          story involving a gift, a debt or a theft, and let at least one leave a visible mark. Write both the true
          account and the version that people tell, since the difference can feed your plot. Connect it to somebody
          still living. Most of this should stay out of the book, surfacing only where it changes what a person does.
        start: >-
          Picture a scratch, stain or repair on it, and write a paragraph about the day that happened. Whoever was
          holding it then is your first former owner, and you can work forwards and backwards from them.
    talk:
      - context: >-
          I read a conversation from my draft out loud, and everyone sounded like a witness giving evidence. They all
          answer each other so fully and politely.
        ask: My dialogue sounds wooden. How do I loosen it?
        answer: |-
          Have each speaker want something they won't ask for. Talk goes stiff when its only purpose is to inform the reader, and it wakes up when people are using it to get their way. Then go through the scene like this:

          1. Cut the greetings, and start at the first line with any friction.
          2. Remove whatever both speakers already know.
          3. Let somebody dodge a question, or answer a different one.
          4. Replace a stated feeling with something they do.
          5. Shorten the speeches, and allow fragments.

          So if she asks whether he's leaving, he needn't say that he is and feels guilty. He can ask whether she's seen his other boot.

          Give them a task to be getting on with, which supplies pauses and evasions. Keep the speech tags plain, and read it aloud again, changing anything your mouth tries to say differently.
      - context: >-
          So much happened to these people before the book begins, and every time I try to explain it the scene grinds
          to a halt while somebody gazes out of a window.
        ask: How do I get backstory in without stopping everything?
        answer: |-
          Hold it back until the reader wants it, then give less than they want. The way to create that appetite is to show the effect before the cause. If a woman always takes the long way round to avoid a certain door, we'll wait eagerly to learn why, and the explanation arrives as a reward.

          It goes down best when somebody uses it as a weapon. People bring up the past to accuse, excuse or plead, and they disagree about what happened, so an argument can deliver history while moving the present along. Failing that, a brisk sentence of plain telling is better than a contrived conversation.

          Try removing all of it from your early pages and giving them to somebody fresh. Put back only what they needed to follow the action. Being curious is good for a reader, and it's only confusion that you have to cure.
      - context: >-
          Looking at my list of events, I can see that plenty happens, but it feels like a string of beads. I could swap
          most of them round.
        ask: How do I make each event lead to the next?
        answer: |-
          Make your lead's response to each problem the cause of the following one. A simple cycle will do it:

          1. They try something, for a reason we understand.
          2. It fails, or succeeds at an unexpected price.
          3. They take in what that means.
          4. They choose a new course from worse alternatives.

          Go through your list backwards, asking of each event what made it happen. Wherever the answer is chance, or that you needed it to, look for a way to make it somebody's doing. The guard needn't happen to be there if your lead's earlier lie caused the watch to be doubled.

          Coincidence is fine for getting people into trouble, but feels like cheating when it gets them out. Make sure, too, that each event uses something up, such as money, time or goodwill. When losses carry forward, the order can't be swapped and the pressure rises by itself.
  - title: Get through the middle
    settles: [midpoint twist, finale, weekly quota]
    steps:
      - do: plant the early clues
        uses: [midpoint twist, key object]
        say:
          - "Now for the sneaky part, because I'm about to go back and {value}."
          - "Some time soon, with a pot of tea, I intend to {value}."
        done: >-
          The hints are tucked into the first part of the book. They look glaring to me, but I suppose they would,
          knowing what I know.
        how: |-
          List the traces that the truth would naturally leave, and share them among different scenes and people. Then disguise each:

          - Put it in the middle of a list of ordinary things.
          - Follow it at once with something more dramatic.
          - Let a character explain it wrongly.
          - Make it an absence, something that should have happened and didn't.

          Begin faintly and grow bolder. Keep track of where they all are, so that a later cut doesn't remove one unnoticed.
        start: >-
          Write the speech in which your lead, knowing everything, says what they should have noticed. Each item in that
          speech is a hint you need, so find an existing scene where it could pass without comment.
      - do: reserve regular desk time
        uses: [weekly quota, best time to focus]
        say:
          - "I'll be negotiating with my diary shortly, since I need to {value}."
          - "The sensible thing, which I'll do once we finish here, is to {value}."
        done: >-
          My writing sessions are fixed in the diary now, and I've warned everyone. It felt a bit self-important, but
          nobody seemed to mind.
        how: >-
          Work out how many sittings you need from your usual pace, then add a spare. Attach them to something that
          already happens, such as getting home or clearing a meal, so that starting needs no decision. Use the same
          place where you can, with the phone elsewhere. Tell the people around you when you'll emerge. Agree with
          yourself on a minimum for bad days, even just opening the file and adding a sentence, to keep the habit alive.
        start: >-
          Find the slot in your week that is least often taken by anything else, and enter it as a repeating
          appointment. Keep just that for a while, then add others when it has stopped needing an effort.
      - do: rough out the climax
        uses: [finale, antagonist]
        say:
          - "I'm itching to jump ahead and {value}, so that's coming up."
          - "To give myself something to steer by, I've resolved to {value}."
        done: >-
          The big final scene exists in a scrappy form. It's full of brackets and shouting, but I know who does what and
          why.
        how: >-
          Write it fast, in the present tense if that helps, as though describing a film to a friend. Get down your
          lead's plan, how it fails, the choice that failure forces and what the choice costs. Sketch the space so that
          you know where everyone stands. Don't stop for good sentences. Afterwards, list every skill, object and piece
          of knowledge that the scene relies on, because each needs to appear earlier in the book.
        start: >-
          Begin with the decisive moment itself, and put down in a sentence what your lead does that they couldn't have
          done at the outset. Then ask what must happen just before to leave them no easier way.
    talk:
      - context: >-
          I made the mistake of rereading from the beginning when I was tired, and it all seemed flat and obvious.
          There's a fresh blank document winking at me.
        ask: I suddenly hate everything I've written. Should I start again?
        answer: |-
          Not today. Nearly everyone feels this partway through, when the novelty has gone and the end isn't yet in sight. You also know every surprise in advance, so of course it seems obvious to you.

          After some rest, try to make the complaint specific. If all you can say is that it's bad, that is probably fatigue, and a short break will do more than a rewrite. If you can name the trouble, such as a lead with nothing to do or a wrong turn at a particular scene, that's useful. Write down the fix, carry on as if you had made it, and judge the {title} when it's whole.

          Starting again mostly gets you a better beginning and the same crisis at the same place. Delete nothing while you feel like this. Skip ahead to a scene you've been longing to write, and see whether the pleasure comes back.
      - context: >-
          There's a conversation in a kitchen that contains some of my best writing, and I have a nasty suspicion that
          nothing actually happens in it.
        ask: How do I tell whether a scene deserves to stay?
        answer: |-
          Take it out and see what breaks. If the scenes on either side join up and nothing later depends on it, it isn't yet earning its place. Before deciding, ask:

          - Does somebody want something here, and meet resistance?
          - Is anything different at the end, even just what a person believes?
          - Does the reader learn something that they can't get elsewhere?
          - Would a later moment hurt less without it?

          That last question protects quiet scenes. A happy meal may change nothing in the plot and still be the reason we mind when the household breaks up.

          If it fails them all and you love it, give it a job. Move a necessary revelation into it from some duller scene, and cut that instead. Otherwise, lift out its best line for use elsewhere and put the rest in an offcuts file, where you can visit it.
      - context: >-
          My characters have spent a long while travelling about and discussing their situation. I'm bored writing it,
          so I dread to think how it reads.
        ask: What can I do about a middle that sags?
        answer: |-
          A middle usually sags because the situation has stopped changing, and people are marking time until the ending you've planned. Go back to the last place where you were interested and try one of these:

          - Let the opponent act first, and take away something your lead relies on.
          - Bring forward a secret you were saving, and deal with the consequences.
          - Give your lead what they wanted, and make it a disaster.
          - Force a choice between people they care about.
          - Set a nearer goal, with a time limit.

          Use the cast you already have, since new arrivals tend to widen a story without tightening it. Ask who has been treated badly so far and what they might do about it.

          As for the travelling, you're allowed to skip it. A sentence can cover a whole journey, and readers will gladly meet everyone again at the moment when something goes wrong.
  - title: Prepare for readers
    settles: [draft deadline, beta reader, editing budget]
    steps:
      - do: arrange the feedback round
        uses: [beta reader, draft deadline]
        say:
          - "Gulp, but the time has nearly come to {value}."
          - "I keep telling myself that by the end of the week I'll {value}."
        done: >-
          It's all agreed with my reader, including how I'll send it and when we'll talk. Asking was the hard part, and
          they seemed pleased.
        how: |-
          Ask properly, saying how long the book is and what kind of story, and leave room for a no. Then agree:

          - When it will arrive, and in what form.
          - When you'd like to hear back.
          - What sort of comments you want, and what to ignore.
          - That it isn't to be passed on.

          Freeze a copy so that you're both discussing the same text. Don't send corrections while they're reading, and have something else to work on meanwhile.
        start: >-
          Write down the doubts about the book that keep you awake, and turn them into neutral questions that don't give
          away the answer you're hoping for. With those ready, the message to your reader will be easy.
      - do: gather some freelancers' quotes
        uses: [editing budget, target length]
        say:
          - "Purely to see what things cost, I plan to {value}."
          - "There's some admin ahead of me, as I ought to {value}."
        done: >-
          I've had prices back from several editors. They vary more than I expected, and so does the amount of interest
          they showed in the book.
        how: >-
          Shortlist editors from a professional association's directory or from writers you trust, looking for
          experience in your genre. Send each the same brief, with the length, a short synopsis, a sample and the kind
          of help you want. Ask what you'd receive, whether follow-up is included and when they're free. Compare the
          replies on scope as well as price, since the same service name can cover quite different amounts of work, and
          check references before paying a deposit.
        start: >-
          Put together a short description of the book and a sample from the middle, which shows its true condition
          better than your polished opening. With those in a folder, each enquiry takes only a moment to send.
    talk:
      - context: >-
          I have a list of problems that runs from a hole in the plot to my overuse of shrugging, and I keep picking off
          the easy ones.
        ask: In what order should I revise?
        answer: |-
          Largest things first, so that you never perfect a page you're about to cut. Rest the draft, read it through without correcting, and then work down the levels:

          | Level | What to ask |
          | --- | --- |
          | Story | Do events follow from choices, and does the ending answer the beginning? |
          | People | Does each want something, and behave accordingly? |
          | Scenes | Does each change something, and start late enough? |
          | Sentences | Are they clear, exact and in the right voice? |
          | Surface | Are spelling and punctuation consistent? |

          Sort your list under those headings, and you'll probably find that several small complaints share a large cause. Solve the plot hole in summary before touching the text, since it's far cheaper to try out alternatives in a paragraph.

          Save a fresh copy for each round and keep to a single kind of problem. The shrugging can wait, and a search will find it all at the end.
      - context: >-
          When I've shared pieces before, somebody has always wanted more of the very thing that somebody else wanted
          cut. I ended up changing everything and pleasing nobody.
        ask: What do I do when people's comments contradict each other?
        answer: |-
          Look at where they stumbled, since that's often the same spot. They're usually right that something is wrong, and often wrong about the cure. If one wants a character removed and another wants more of her, both may be telling you that she doesn't yet affect the story.

          So translate each suggestion back into the reaction behind it, asking what they felt at that point if you can. Then consider who is speaking. Somebody who never reads your kind of book can spot confusion as well as anyone, but may be objecting to the very things its readers come for.

          Act when several people trip in the same place, or when a lone remark gives you a sinking feeling of recognition. Leave the rest. It helps to write down what you want the book to do before reading any comments, so that you have something to measure them against.
      - context: >-
          I can imagine going on changing things for the rest of my life, because every time I open the file I find
          something else to fiddle with.
        ask: How will I know when it's ready to show people?
        answer: |-
          It depends on who is going to see it, since each kind of reader needs a different degree of finish:

          - **A trusted friend** needs a complete story that can be followed without your explanations.
          - **A paid editor** should get the best you can manage alone, so that you aren't buying advice you already had.
          - **Agents or the public** should see something that has been read by others, revised and carefully checked.

          For the first of these, you're ready when you have fixed the large problems you know how to fix and are left with questions only a reader can answer. Another sign is that your changes have become sideways moves, and you catch yourself restoring what you took out last time.

          Don't wait to feel confident, as that may never come. It's easier to hear criticism before every sentence has been polished, because you're still willing to move the walls.

tasks:
  - ask:
      - Give me a teaser line that names my hero and where the action happens.
      - People keep asking what it's about. Give me a sentence with my lead and the location in it.
    uses: [protagonist, main location]
    answer: |-
      Try this: "Everyone in {main location} has something to hide, and {protagonist} is about to find out what."

      It gives a listener a person, a place and a question, which is about all they can take in at a first hearing. Say it and then stop, so that they have room to ask for more. When you want a sharper version, replace "something to hide" with the oddest concrete detail you can offer without spoiling the plot.
    context:
      - >-
        I was cornered at a party and asked about my book, and I said that it was sort of complicated and then fled to
        the kitchen.
      - >-
        I'd like something short to pin above my desk, partly to keep me on course and partly to make it feel like a
        real book.
  - ask:
      - A writers' workshop form asks for the projected size and the perspective it's told from. What do I put?
      - An agent's form wants the expected word count and the narrative perspective. Fill those in for me.
    uses: [target length, point of view]
    answer: |-
      Put: "A novel of about {target length}, told in {point of view}."

      If the form has separate boxes, give just the bare answer in each. Say that the length is projected unless the draft is complete, and don't apologise for it or explain your reasons. Where there's room, add the genre and the tense, since whoever reads these is mainly trying to picture what kind of book it is and whether it suits them.
    context:
      - >-
        Forms make me oddly nervous, as if the wrong answer in a little box will expose me as somebody who isn't a
        proper writer.
      - >-
        I'm filling in the dull parts of an application first, in the hope of building up speed for the bit about my
        artistic aims.
  - ask:
      - "Write a back cover blurb with my hero, their enemy and the item they're fighting over."
      - "I need a logline with the lead, the opponent and what they're both chasing."
    uses: [protagonist, antagonist, key object]
    answer: |-
      How about this:

      "{protagonist} has a last chance to reach the {key object}. Unfortunately, {antagonist} knows it. As friends grow scarce and every favour turns out to have a price, getting there first begins to look like the easy part. The hard part will be deciding what it's worth, and who should have to pay."

      The first couple of sentences can stand alone as a logline. For a cover, add a detail that could belong only to your book.
    context:
      - >-
        I think that seeing it described the way a publisher would describe it might help me believe in the thing on the
        bad days.
      - >-
        Whenever I try to sum up the conflict, I drag in every subplot and end up with something longer than the scene
        I'm avoiding.
  - ask:
      - Suggest a scene in which my baddie exploits my hero's weakness.
      - I need a moment where the opponent turns my lead's worst trait against them. Any ideas?
    uses: [antagonist, fatal flaw]
    answer: |-
      Have {antagonist} offer a bargain that only someone given to {fatal flaw} would take, and let a friend pay for it.

      Set it somewhere your lead feels safe. The offer should be truthful in every detail, and the friend should advise against it in just the way that guarantees it'll be accepted. Let your hero leave feeling that they've won. Reveal the cost in a later scene, when the opponent politely points out that nobody forced them.
    context:
      - >-
        The trouble in my story all seems to come from bad luck at the moment, and I'd like some of it to feel horribly
        personal.
      - >-
        I have a writing session coming and nothing in the tank. Something with a bit of cruelty and cleverness would
        get me going.
  - ask:
      - "Write the spoiler paragraph of my synopsis, covering the surprise in the middle and the ending."
      - An agent wants to know the big reveal and how it ends. Give me two sentences.
    uses: [midpoint twist, finale]
    answer: |-
      Here it is: "When the {midpoint twist} comes to light, every alliance shifts and the original plan becomes impossible. The choices that follow, each more costly than the last, lead to the {finale}."

      When you fit it into the synopsis, name the person who makes the decisive choice and say what they give up. Keep it in the present tense and resist teasing. The reader is checking that the ending grows out of what came before.
    context:
      - >-
        It goes against all my instincts to give the game away, but I gather that people in publishing want to be told
        everything.
      - >-
        My summary is fine until the halfway point, and then it goes coy and starts asking rhetorical questions like a
        film trailer.
  - ask:
      - "Set up a progress tracker with my overall word count, a row per chapter and the pace I've set."
      - >-
        I'm making a wall chart. What's the total word count, how many chapter boxes do I draw, and what's my goal for
        each week?
    uses: [target length, chapter count, weekly quota]
    answer: |-
      Set it out like this:

      - At the top, a bar running up to {target length}, to shade as you go.
      - Beneath it, a row for each of the {chapter count}, with boxes for sketched, drafted and revised.
      - Along the bottom, a running line to compare with {weekly quota} a week.

      Update it at the same point each week. Credit yourself with what you wrote even if you later cut it, or good editing will look like going backwards.
    context:
      - >-
        I'm childishly motivated by colouring things in, and I've just bought a large sheet of card and some new felt
        pens.
      - >-
        Progress on a novel is so invisible that I often feel I've done nothing, and I'd like some evidence to look at.
  - ask:
      - "Draft an email to the friend who's giving me feedback, saying when they can expect the whole thing."
      - "Who's waiting to see the manuscript, and when should I tell them to expect it? Write the message."
    uses: [beta reader, draft deadline]
    answer: |-
      Send this:

      "Dear {beta reader},

      Thank you again for offering to read my novel. It should be ready for you by {draft deadline}. Would you like it printed or as a file? Don't trouble with typos, but please mark wherever your attention wanders or you stop believing it. Honesty will help me far more than kindness, and if the timing has become awkward, do say so.

      With thanks, and some nerves."
    context:
      - >-
        If I tell somebody that it's coming, I'll be too embarrassed to back out, which is more or less the whole idea.
      - >-
        People's lives fill up, and it seems only fair to give some warning before I drop an entire novel into
        somebody's lap.
  - ask:
      - "Draft an enquiry to an editor with the word count and what I can pay, signed with my pseudonym."
      - >-
        I want a quote for a manuscript assessment. Write the email under my pseudonym, giving the book's size and my
        price ceiling.
    uses: [target length, editing budget, pen name]
    answer: |-
      Here is one:

      "Hello,

      I am looking for editorial help with a novel of about {target length}. My main concerns are structure, pace and character. What could you offer for {editing budget}? I'd be glad to know what that would include, when you are available and whether you can show me an example of your work. I can send a synopsis and an extract.

      Best wishes,
      {pen name}"

      Add the genre before you send it.
    context:
      - >-
        I've found somebody whose website I like, and I want to sound businesslike even though I have never done this
        before.
      - >-
        Talking about money makes me squirm, so I'd prefer to have it all stated in the first message and avoid any
        haggling.
  - ask:
      - "Write a short bio with my pseudonym and my greatest literary influence, and mention where this book is set."
      - >-
        I need an "about the author" line under my pseudonym, with a nod to my literary hero and to the book's setting.
    uses: [pen name, favourite author, main location]
    answer: |-
      Try this: "{pen name} learned to write by rereading {favourite author}, and spends most days in {main location}, which does not exist. The rest of the time goes on ordinary life, where the dialogue is worse and nothing can be revised."

      That suits a programme or a website. For an agent, go plainer and add any real experience that bears on the book. There's no need to mention a lack of publications, since everyone starts without them.
    context:
      - >-
        Writing about myself is far harder than writing about invented people, especially as I have no prizes or
        publications to list.
      - >-
        Everybody else's little biography seems to mention a cat and a degree, and I'd like mine to have a bit more
        charm.
  - ask:
      - "Describe my hero's arc in a line, from their weakness to the ending."
      - How does my lead's worst trait connect to the way the book ends? One sentence will do.
    uses: [fatal flaw, finale]
    answer: |-
      Here is the line: "Someone ruled by {fatal flaw} loses more and more to it, until facing it at last makes the {finale} possible."

      To see whether the draft bears that out, find the scene where the habit serves them well, the scene where it does the worst damage and the scene where they act against it. The first and last should resemble each other closely enough that a reader feels the difference without being told.
    context:
      - >-
        I've been so busy with who goes where that I've lost sight of what the story means for the person at the centre
        of it.
      - >-
        Somebody asked me how my hero changes, and I gave a long list of things that happen, which I realise isn't the
        same.
  - after_change_to: protagonist
    ask:
      - "Redo my teaser line, including the setting and who they're up against."
      - "Give me a fresh one-line pitch for them, with the baddie and the setting in it."
    uses: [main location, antagonist]
    answer: "The new version: \"Nobody in {main location} expected much of {protagonist}, least of all {antagonist}.\""
  - after_change_to: main location
    ask:
      - "How should I handle my hero's arrival there, given the perspective I chose?"
      - "Suggest a first scene there for my lead, in the narrative perspective I'm using."
    uses: [protagonist, point of view]
    answer: >-
      Bring {protagonist} into {main location} with an urgent errand. Stay in {point of view}, and describe only what
      gets in the way.
  - after_change_to: point of view
    ask:
      - "Suggest a test scene for the new voice, with my hero and the item the plot turns on."
      - I'd like to try it out on a scene where my lead finds what everyone's chasing. Set it up for me.
    uses: [protagonist, key object]
    answer: >-
      Write the moment when {protagonist} first touches the {key object}, in {point of view}. Notice what you can now
      reveal, and what you must hide.
  - after_change_to: target length
    ask:
      - "Redo the top of my progress tracker, with the number of chapter rows and the pace I've set."
      - "Update my wall chart, which also shows how the outline is divided and my goal for each week."
    uses: [chapter count, weekly quota]
    answer: >-
      It now reads {target length} across {chapter count}, at {weekly quota} a week. Adjust the middle before you touch
      either end.
  - after_change_to: antagonist
    ask:
      - Give them an entrance that plays on my hero's weakness and involves the item the plot turns on.
      - How should they first appear? I want it to touch on my lead's worst trait and on what everyone's chasing.
    uses: [fatal flaw, key object]
    answer: >-
      Let {antagonist} arrive as a helper, asking lightly about the {key object}, and leave having spotted your hero's
      {fatal flaw}.
  - after_change_to: key object
    ask:
      - How can I tie it to the surprise in the middle and to my baddie?
      - "Why would my hero's enemy want it, and how could it set up the big reveal?"
    uses: [midpoint twist, antagonist]
    answer: >-
      Make the {key object} the only proof of the {midpoint twist}. That gives {antagonist} a reason to want it that the
      reader grasps only later.
  - after_change_to: midpoint twist
    ask:
      - "Redo the spoiler paragraph of my synopsis, following my hero from there to the same ending."
      - Sum up in a sentence how my lead gets from that to the ending I've planned.
    uses: [finale, protagonist]
    answer: >-
      The new version: "Shaken by the {midpoint twist}, {protagonist} abandons the old plan, and sets a course that
      leads to the {finale}."
  - after_change_to: finale
    ask:
      - >-
        How do I make that grow out of my hero's weakness? And remind me what I said I'd never put in a book, so I don't
        drift into it.
      - How does my lead's worst trait cause that? Add a note for my editor on the one topic I won't include.
    uses: [fatal flaw, off-limits subject]
    answer: >-
      Offer a last chance to give in to {fatal flaw}, and let the {finale} follow from refusing it. You ruled out
      {off-limits subject}, and it can hit hard without that.
  - after_change_to: beta reader
    ask:
      - Write them a note saying how big the book will be and when to expect it.
      - They've asked how much reading it is and when it will arrive. Write my reply.
    uses: [target length, draft deadline]
    answer: >-
      Send this: "Thank you, {beta reader}! It will be about {target length}, and should be ready by {draft deadline}."
  - after_change_to: draft deadline
    ask:
      - "Email the friend who's giving me feedback, and mention the pace I'm keeping up."
      - "Write to my first reader with the news, and tell them how much I'm drafting each week."
    uses: [beta reader, weekly quota]
    answer: >-
      Try this: "{beta reader}, the new date is {draft deadline}. I am doing {weekly quota} a week, so feel free to
      nag."

aliases:
  Ursula Le Guin: Le Guin
  Daphne du Maurier: du Maurier
  Kazuo Ishiguro: Ishiguro
  Toni Morrison: Morrison
  Italo Calvino: Calvino
  omniscient third: third-person omniscient

appointments:
  - critique circle
  - author talk
  - fiction masterclass
  - chat with a literary agent
  - bookshop reading
  - plotting workshop
  - call with the cover artist

kickoff: |-
  A novel is too big to hold in your head, so the trick is to settle a few things at a time and keep producing pages while you do. For the {title}, I'd work in this order:

  1. **Find the premise.** Decide whose story it is, where it happens and how it sounds.
  2. **Build the plot.** Set somebody against your lead, and give them both something to lose.
  3. **Get through the middle.** Know what you're steering towards, and find a pace you can live with.
  4. **Prepare for readers.** Finish, let it rest, and then ask for help.

  Expect to change your mind as the characters come alive. When you do, write onwards as though it had always been that way, and leave the earlier pages for revision. A whole bad draft is worth more than a perfect beginning.

wrap_up: >-
  Before you close the file on the {title}, save a complete copy somewhere separate, along with your outline and
  offcuts. Write yourself a short letter about what came easily, where you stalled and which scenes you still love,
  because that tells you how you work better than any craft book. Thank whoever read for you. Then leave it alone for a
  good while and read for pleasure. Characters and places keep well in a drawer, and what you learned goes with you into
  whatever you write next.

preparation:
  critique circle: >-
    Choose a passage that stands fairly well alone, and send it in the format the group prefers, with a line of context
    and the question you most want answered. Read the others' work with equal care. On the day, write down what people
    say without defending anything, and decide later what to use.
  author talk: >-
    Read some of the speaker's work beforehand, and pick a moment where you can't see how the effect was achieved. A
    brief question about that will get a better answer than asking where ideas come from. Take something to write on,
    and leave your own manuscript at home.
  fiction masterclass: >-
    Do any set reading, and bring a printed scene that is giving you trouble, since you'll learn more from that than
    from your best work. Be ready to describe the book in a sentence. Try the exercises with your own characters, so
    that you come away with material you can use.
  chat with a literary agent: >-
    Look at whom they represent and what they say they want. Practise a short spoken pitch covering your lead, the
    problem and the stakes, and think of some recent books yours would sit beside. Be truthful about how finished it is.
    Bring questions, and know that reputable agents don't charge reading fees.
  bookshop reading: >-
    Check whether you need a ticket and whether there are slots for the audience. If you might read, choose a short
    passage that needs little explaining, print it large and time it aloud. If you're listening, watch for where the
    room goes still. Ask the bookseller what is selling in your genre.
  plotting workshop: >-
    Write the story so far as a list of events, with a line for each, and mark the place where you stop knowing what
    happens. Bring blank cards and a clear statement of what your lead wants. Be prepared to give away the ending,
    because nobody can help with a plot they have to guess.
  call with the cover artist: >-
    Collect recent covers from your genre that you like and dislike, and look at them at thumbnail size. Prepare a short
    description of the mood and the intended reader. Ask what the price includes, how revisions work, where the images
    come from and which formats you'll have the right to use.

worksheets:
  - name: plot outline
    row: sequence
    size: 6
    ordered: true
    columns:
      - name: length
        numbers: {low: 2000, high: 22000, step: 500, format: "{n} words"}
        adds_up: true
        at_most: target length
        report:
          name: drafted length
          say:
            - "My rough version of {row} has come out at {value}."
            - "I totted up the scenes, and {row} runs to {value}."
            - "What I've written of {row} stands at {value}."
            - "The counter tells me that {row} is {value} at present."
          replies:
            - >-
              While {row} is fresh, write a few lines on where it leaves everyone: what they know, what they want and
              what they're carrying. That will save a good deal of rereading when you pick up their threads.
            - >-
              Resist polishing it just yet. List anything you invented along the way, such as names, promises and
              injuries, because those unplanned details are both the commonest source of contradictions and the best
              source of later scenes.
            - >-
              See which scene in {row} you wrote fastest and which you had to drag out. The difference often shows where
              your real interest lies, and that's worth knowing before you plan the stretch that follows.
            - >-
              Back that up somewhere away from your computer before you do anything else. Then read only its last scene
              and ask what question it leaves open, since that question is what will pull you into the following part.
            - >-
              A count tells you more when you set it beside the events. Go through {row} and mark each place where the
              situation changes, then look at the longest gap between marks when the time comes to revise.
            - >-
              Check how much of that is played out moment by moment and how much is summary. Rough drafts often
              dramatise the arrivals and meals, then hurry through the quarrel, and swapping those round can transform a
              passage.
    ask: >-
      Could you break the book into its big movements and give each a length? At the moment it's a fog with a few bright
      scenes in it, and I have no idea whether I'm dawdling or rushing. I'd like something to steer by as I draft.
    intro: >-
      Here is a shape for the story, in the order a reader would meet it. Each line is a run of scenes with a single
      dramatic job, and may spread over several chapters. The lengths show where the weight falls, which is what readers
      experience as pace.
    outro: >-
      Under each line, jot down the scenes you already know and the event that closes it. Bare patches are normal at
      this stage. If the draft pulls away from these proportions, ask whether you've found something alive or are
      putting off a hard scene, and adjust only for the first.
    occasions:
      - "I'm about to sit down for a long session, and I'd like to know how much road I have before I set off down it."
      - >-
        My writing group wants to hear about the shape of the book, and I'd prefer to give them real figures instead of
        waving my arms.
      - >-
        I've taped a long strip of paper along the hall to draw the story to scale, and I'm standing here with the pen.
      - "A new scene came to me on the bus, and before I fall in love with it I need to see whether there's room."
      - >-
        I've been taking apart a novel I admire to see where its turns fall, and now I want to hold mine up against it.
      - >-
        I'm setting up folders for the manuscript with a target on each, and my scribbled copy of the plan has had tea
        spilled on it.
    pressures:
      - >-
        I told the whole story aloud to a friend, and I could see from her face exactly where it drags and where it
        gabbles.
      - >-
        A minor character has walked in and started mattering, which is delightful, but it has thrown out the balance of
        the whole book.
      - >-
        My writing group went through the plan and agreed, for the first time in history, that the weight is in the
        wrong places.
      - >-
        I woke up with the answer to a plot problem that's been nagging me, and it means sharing out the space
        differently.
      - >-
        Rereading my pages has shown me that the book is about something slightly different from what I thought, so the
        proportions need another look.
      - >-
        I've drawn the tension as a line on graph paper, and it has a long plateau and a cliff where there ought to be a
        slope.
    checks:
      - >-
        Look at where the big turns now fall in the book as a whole. A long run without any change of direction will
        feel slow however good the scenes are, and turns packed together tend to cancel each other out.
      - >-
        Whenever a stretch shrinks, list what it was setting up. A lost scene often holds the only mention of something
        that matters later, and that detail will need a new home before the payoff arrives.
      - >-
        Length and pace aren't the same thing. A long passage with an urgent question hanging over it reads quickly,
        while a short one with nothing at stake drags, so check what the reader is waiting for in each.
      - >-
        Think in whole scenes when you adjust these figures. Adding or dropping an event changes the story cleanly,
        whereas stretching or squeezing every scene a little tends to leave the prose either padded or breathless.
      - >-
        Follow each important character along the plan and see whether anybody vanishes for too long. A brief
        appearance, or even being talked about, keeps a person alive in the mind of the reader until they're needed
        again.
      - >-
        Leave the pages you've already written alone for now. Put a line in the margin saying what should change, and
        draft onwards to the new shape, since it may well move again before you reach the end.
    rows:
      - key: the ordinary world
        refer: my hero's life before the trouble starts
        cells: {length: [4000, 9000]}
        why: Readers need to see what your lead has to lose before it is threatened.
        up:
          - >-
            Nobody will care what my hero loses unless they've lived in it for a while, and at present we barely get our
            coats off.
          - "I've introduced a whole crowd of people in a heap at the start, and they need room to arrive separately."
        down:
          - "A friend read the start and asked, very kindly, when the story was going to begin. I took the point."
          - >-
            Most of that early material was me getting to know everybody, and the reader doesn't need to watch me do it.
        more: >-
          Give this stretch a small story of its own, with a goal and a setback, so that it never becomes a tour. Use it
          to show the relationship that will be strained later and the skill that will matter. Let a sign of the coming
          trouble pass almost unnoticed.
        less: >-
          Find a single scene that shows your lead at work, among their people and making their usual mistake. Start
          there, as near to the disruption as you can. The rest of their old life can be glimpsed afterwards, through
          what they miss and what they keep trying to do.
        ask: >-
          I understand that I should show normal life before wrecking it, but normal life is by definition the dull
          part, and it's the first thing anyone will read. How do I make {row} gripping when nothing has happened yet?
        guide: |-
          Normal needn't mean peaceful. Show an arrangement that is already under strain, which your lead is working hard to keep going. A debt being juggled or a lie being maintained gives you tension before the main plot arrives.

          Choose a day when something small is at stake, and use it to establish:

          - What your lead is good at, shown in action.
          - Who or what they'd hate to lose.
          - What is missing, though they would deny it.
          - What kind of book this is, in its humour and its dangers.

          Leave out waking, dressing and looking in mirrors, and explain only what the present moment requires. Readers are happy to pick up the rules by watching.

          Include a place or a ritual that you can return to much later, when it will show how far things have moved.
      - key: the inciting incident
        refer: the event that sets everything off
        cells: {length: [3000, 8000]}
        after: [the ordinary world]
        why: Something breaks the routine and raises the question that the ending must answer.
        up:
          - >-
            The event that changes everything is over in a blink, and my hero accepts it as calmly as a change in the
            weather.
          - >-
            I don't yet believe that anyone would take such a risk, so I need space to close off the sensible
            alternatives.
        down:
          - >-
            My hero dithers for ages about getting involved, when every reader knows from the cover that they're going
            to.
          - >-
            I've got several separate shocks doing the job of starting the story, and a single clean blow would hit
            harder.
        more: >-
          Play the event out in full, then follow your lead's attempt to carry on as before. Let them try the reasonable
          remedies, such as asking for help or passing the problem on, and show why each fails. Their eventual
          commitment will then feel like a decision with a cost.
        less: >-
          Put the shock and the decision in the same scene, by making the event destroy the way back. Let it happen
          directly to your lead, so that nobody has to report it. Any reluctance can travel with them as grumbling or
          dread while they're already on the move.
        ask: >-
          I have something dramatic to start the plot with, but it feels as though it could have happened to anybody,
          and my hero could quite reasonably shrug and go home. What does {row} need in order to really hook them?
        guide: |-
          It needs to strike the exact place where this person is vulnerable. Size matters very little: a letter can do more than an explosion if it comes from the right sender. Ask what your lead has built their life around avoiding, and let the event demand precisely that.

          Then make going home impossible or unbearable. They might be implicated, owe somebody, or be offered the thing they've always wanted. The strongest version combines a push with a pull, so that they have an admitted reason for getting involved and a private one.

          Check that it raises a question which a reader could put simply, and which your ending answers. Chance is allowed to play a part here, but the response must be a choice. If another member of your cast would react in the same way, keep looking.
      - key: the early trials
        refer: my hero's first fumbling attempts at the problem
        cells: {length: [13000, 22000]}
        after: [the inciting incident]
        why: "Your lead tries the old methods on a new problem, gathering allies and enemies."
        up:
          - "This is the fun that made me want to write the book, and I'm hurrying through it as if it were homework."
          - >-
            My hero gets good at everything suspiciously fast, and I want some proper failures before anything starts to
            go right.
        down:
          - >-
            Those first adventures are all really the same adventure in different hats, and I could lose some without
            anybody noticing.
          - >-
            I'm having such a nice time with the preliminaries that the real danger doesn't show its face for far too
            long.
        more: >-
          Add an attempt that differs in kind, calling for charm where the last needed nerve, and let it succeed in a
          way that stores up trouble. Use the room to build alliances through shared work. Deliver the particular
          pleasures that your premise promises, since readers came for these.
        less: >-
          Keep the first failure and the attempt that changes the situation, and summarise whatever lies between. Make
          each remaining episode do several jobs, so that an ally is introduced during a setback that also teaches a
          rule. Combining helpers into a single person saves a surprising amount of space.
        ask: >-
          Once my hero has set out, I have a list of obstacles for them to get past, and it's starting to feel like a
          video game with levels. How do I stop {row} from being just a series of episodes?
        guide: |-
          Let each attempt leave a mark that the following one has to deal with. Avoid clean wins and clean losses, and use outcomes like these:

          - They succeed, but somebody dangerous notices.
          - They fail, and lose a resource in trying.
          - They get what they came for, and it isn't what they thought.
          - They are rescued, and now owe a favour.

          Run a relationship underneath, so that while the tasks change, trust is steadily growing or wearing away. That gives readers a continuous story to follow across separate events.

          Have your lead keep applying their habitual approach, with results just good enough to stop them questioning it. Finally, aim the whole run at a specific near goal. If readers know what it's all for, they can feel progress, and you can pull the floor away when it's reached.
      - key: the love story
        refer: the romantic thread
        cells: {length: [7000, 14000]}
        after: [the inciting incident]
        why: A growing attachment gives your lead something new to want and to endanger.
        up:
          - >-
            Those characters light up whenever they're in a room together, and I keep having to drag them apart for the
            plot.
          - >-
            At present they go from strangers to devoted with nothing in between, and even I don't know what they see in
            each other.
        down:
          - "The romance is taking over, and people keep stopping to gaze at each other when they ought to be running."
          - "I put the courtship in because I felt that a novel should have it, and my lack of enthusiasm is showing."
        more: >-
          Give them something to do together, and let intimacy grow by distinct steps: noticing, relying, confiding and
          risking. Include a disagreement in which both are partly right. Spend some of the room on the other person's
          own aims, so that they have a life which loving your lead would disrupt.
        less: >-
          Fold the relationship into scenes that the main plot needs anyway, carrying it in glances and small favours.
          Giving them a shared past saves the whole business of meeting. Keep the moment when trust is offered and the
          moment when it's strained, and let readers supply the rest.
        ask: >-
          I keep telling the reader that these people are drawn to each other, but on the page they just exchange
          remarks and notice each other's eyes. How do I give {row} some real charge, and tie it to everything else?
        guide: |-
          Attraction convinces when it's specific. Decide what each sees in the other that everybody else misses, and show them seeing it. Being accurately noticed is more intimate than being admired, and it can be unwelcome, which gives you friction.

          Then find a real reason for them to hold back. A misunderstanding that a sentence would clear up soon irritates, whereas opposed loyalties or incompatible futures can last a whole book. Draw that obstacle from the main plot, so that progress in either causes trouble in the other.

          In their scenes, let the talk be about something else. Give them a private joke or a small habit that can come back with a changed meaning. Leave the declaration as late as you can, and have an action say it first, preferably an action that costs the person something.
      - key: the flashback strand
        refer: the scenes set in the past
        cells: {length: [5000, 11000]}
        after: [the inciting incident]
        why: "An earlier story, released at the right moment, changes how we read the present."
        up:
          - >-
            What happened years ago has turned out to be the heart of the book, and it deserves to be lived through
            properly.
          - "A character who's gone before the story opens is only a name so far, and I want readers to miss them."
        down:
          - >-
            Every time I go back in time the tension drains away, and I can imagine people flicking ahead to the
            present.
          - >-
            I find the old events are more haunting when they're only hinted at, and spelling them out makes them
            smaller.
        more: >-
          Shape the past as a story with its own desire, suspense and turning point. Let it contradict the version that
          people have been telling in the present. Include some happiness, which gives the later damage its weight, and
          finish each visit on something that alters the scene we return to.
        less: >-
          Dramatise only the moment that can't be conveyed in any other way, and put it where the reader most wants it.
          Let the rest emerge through objects, habits and quarrels in the present. A few sharp lines of recollection can
          suggest years without ever leaving the room.
        ask: >-
          There are events from long before the main action that I really want to show in full, but I know that readers
          often groan when a book jumps backwards. How do I handle {row} so that they're glad to go?
        guide: |-
          Send them back only when the present has raised a question that the past can answer. If they already want to know why these friends no longer speak, the jump feels like progress. Then take care over the mechanics:

          - Leave at a pause, never in the middle of urgent action.
          - Signal the time in the first line, with a concrete difference.
          - Use the past perfect to get in, then drop into your normal tense.
          - Write a real scene, with conflict and an uncertain result.
          - Come back to something recognisable from the moment you left.

          Since we know who survives, the suspense has to come from how and why. Arrange the pieces in order of revelation, which needn't be the order they happened in, and make sure that your lead acts differently after the last is disclosed.
      - key: the tightening net
        refer: the stretch where the enemy closes in
        cells: {length: [13000, 22000]}
        after: [the early trials]
        why: "The opposition strikes back, and your lead's choices become fewer and more expensive."
        up:
          - "Things go from fine to hopeless almost overnight, and I want the reader to feel each door closing in turn."
          - "My villain has hardly had a chance to be clever, and this is where they ought to be at their best."
        down:
          - "It's setback after setback through there, and I've gone numb writing it, so a reader surely would as well."
          - >-
            I've got people being caught and getting away repeatedly, and they finish up exactly where they began each
            time.
        more: >-
          Take away your lead's supports separately, giving each loss a scene and a consequence. Let allies disagree for
          good reasons, and include a plan that very nearly works. A short spell of warmth or comedy will make the
          following blow land harder than another disaster would on its own.
        less: >-
          Choose the losses that are hardest to reverse, and let each cause the following one directly. Compress the
          story's clock so that there's no time to regroup and discuss. The opponent's preparations can happen out of
          sight, leaving readers to meet only the results, which is often more frightening.
        ask: >-
          I know that the pressure is supposed to keep rising in the later part of the book, but my only idea is to make
          each danger bigger and louder than the last. How else can I escalate through {row}?
        guide: |-
          Go closer instead of bigger. A threat to the whole world is abstract, while a threat to the only person who still trusts your lead is not. There are several dials you can turn:

          - **Time:** the chance comes sooner than expected.
          - **Refuge:** a safe place stops being safe.
          - **Trust:** an ally has a reason to waver.
          - **Conscience:** the remaining ways forward are all shabby.
          - **Exposure:** an earlier lie is about to come out.

          Turn a different dial in each scene, and don't let any slip back. Wherever possible, make the trouble a consequence of something your lead did earlier and thought they'd got away with.

          Keep them active, making intelligent plans against an opponent who learns. Readers feel pressure only while they still have hope, so always leave a way out in view until you're ready to close it.
      - key: the lowest ebb
        refer: the point where all seems lost
        cells: {length: [4000, 9000]}
        after: [the early trials, the tightening net]
        why: Defeat strips away the old excuses and forces your lead to choose differently.
        up:
          - >-
            My hero loses everything and bounces back by the following morning, which makes the loss look as though it
            didn't matter.
          - "The real change of heart happens here, and I've been skating over it because it's painful for me to write."
        down:
          - >-
            There's an awful lot of lying about and brooding at the bottom, and my sympathy runs out before my hero's
            does.
          - >-
            I've explained the great realisation several times over, when a single gesture would probably say it much
            better than I do.
        more: >-
          Let your lead really give up, and show what that life would look like. Give them an encounter with somebody
          they've wronged, who needn't forgive them. Build the recovery from small practical acts, so that we watch a
          decision forming and are never simply told that it has.
        less: >-
          Find a single concrete image of the loss and stay with it briefly, without commentary. Cut the recital of
          everything that has gone wrong, as readers were there. Move from that image to an action which shows the
          change, and let the grief continue underneath the scenes that follow.
        ask: >-
          When my hero hits rock bottom, all I can think of is to have them sit in the rain feeling sorry until a friend
          gives them a talking-to. How do I write {row} without it turning into wallowing?
        guide: |-
          Give them something to do. Despair shows best through an ordinary task, such as packing, returning a borrowed thing or laying a place for somebody who won't come. Keep the prose plain and let the character hold back, because readers tend to supply the feeling that a person on the page refuses to express.

          Make sure that the defeat is partly their own work. Bad luck produces only self-pity, whereas responsibility gives them something to discover. The turn comes when they stop telling the excuse they've relied on since the beginning.

          Instead of a pep talk, use something already planted: a remark they dismissed, or a kindness they did and forgot. It should offer no solution, only a different way of seeing. Then end on a small, difficult act, such as an apology, made with no promise that it will help.
      - key: the showdown
        refer: the final clash with the enemy
        cells: {length: [8000, 15000]}
        after: [the early trials, the tightening net, the lowest ebb]
        why: "The central conflict is settled here, by a choice that only your lead can make."
        up:
          - >-
            After a whole book of waiting, the last battle of wills is over almost at once, and it feels like a swindle.
          - >-
            Several of my supporting cast have earned a moment at the end, and just now they're standing about holding
            coats.
        down:
          - >-
            My big finish has so many reversals that it's turning into farce, with people getting up again after they're
            beaten.
          - "What matters at the end is a single decision, and I've buried it under a great heap of running about."
        more: >-
          Build it in phases, with the plan, its collapse and the improvisation that follows each changing who has the
          advantage. Settle the supporting characters' business on the way in, so that the stage gradually clears. Slow
          right down at the decisive moment, and let the opponent make their best case.
        less: >-
          Begin with everyone already in place, and skip any explanation of a plan that we're about to watch. Keep a
          single reversal and the choice it forces. Resolve lesser enemies beforehand, and cut the speeches, since by
          now readers should know what is at stake without being reminded.
        ask: >-
          I've been building towards the final meeting for so long that I'm frightened of it, and my attempts read like
          stage directions for a lot of people moving about. What makes {row} satisfying instead of merely busy?
        guide: |-
          It satisfies when the outer struggle can only be settled by answering the inner one. Put your lead where the old habit offers an easy way out and anything else will cost them dearly. The action exists to force that choice.

          To keep it clear and gripping:

          - Establish the layout earlier in the book, so that you needn't describe it now.
          - Tell us what your lead is trying to do at every moment.
          - Report only the moves that change the odds.
          - Use nothing that hasn't been planted, but use it unexpectedly.
          - Keep rescuers away until the decision has been made.

          Let the opponent be at full strength, and if they fall, let it be through something true to their nature. Vary the speed, with a moment of stillness just before the end, and don't take back the cost afterwards.
      - key: the aftermath
        refer: the winding down once it is all decided
        cells: {length: [2000, 6000]}
        after: [the showdown]
        why: A little quiet lets readers see what has changed and take leave of everyone.
        up:
          - "The book slams shut the moment the danger is over, and I'd like people to have time to feel what it cost."
          - "There's a relationship left hanging at the end, and I know I'd be furious about that if I were the reader."
        down:
          - "I seem to have written several endings in a row, because I can't bear to say goodbye to any of them."
          - >-
            I'm accounting for the future of every last character like a school newsletter, and it's smothering the
            final image.
        more: >-
          Show the cost as well as the relief, including something that can't be put right. Give the most important
          relationship a proper scene, with a little tension left in it. Then let your lead meet an everyday situation
          from early in the book and handle it in a new way.
        less: >-
          Choose a single scene that implies the rest. Who is present, who is absent and what they're doing can answer
          most questions without a report. Clear up any necessary explanations before the crisis, and finish on an
          action or an image, cutting whatever reflection follows it.
        ask: >-
          Once the main conflict is over I don't know how long to hang around, or how many loose ends I'm obliged to
          tie. I dislike endings that are too neat. What belongs in {row}, and what can I leave open?
        guide: |-
          Answer the questions you made the reader ask, and leave open those that life would. If you dangled a mystery, they are owed its solution. Whether a mended friendship will last can be left to them. Sort your threads like this:

          - **Promises:** settle these on the page.
          - **Relationships:** show the direction, without the whole future.
          - **Background matters:** give them a passing mention or nothing.

          Deal with them in rising order of feeling, so that you end on what matters most. Avoid a gathering at which somebody explains the plot, and don't let anyone state the moral.

          To keep it from being too neat, leave a loss unrepaired or a person unreconciled. Then look at your last few paragraphs and try stopping at each in turn. The true ending is often a little earlier than the one you wrote.
  - name: revision plan
    row: pass
    size: 5
    columns:
      - name: time
        numbers: {low: 3, high: 50, step: 1, format: "{n} hours"}
        adds_up: true
        report:
          name: time spent
          say:
            - "Going by my diary, I've put {value} into {row}."
            - "I kept a tally, and {row} took {value}."
            - "Up to now {row} has had {value} of my life."
            - "All told, I spent {value} on {row}."
          replies:
            - >-
              Write down the faults that kept recurring during {row}, while you can still name them. A short list of
              your own habits is more useful than any general guide, both for this book and for the following one.
            - >-
              Save that version under a clear name before going on. If a later change turns out to be a mistake, you'll
              be able to return to this point without unpicking everything else you have done since.
            - >-
              Sort whatever {row} turned up into things that affect the whole story and things confined to a scene. Deal
              with the first kind before the second, as a large repair often makes several small ones unnecessary.
            - >-
              Think about where that time went. If a particular stretch of the book took far more than its share, there
              may be a deeper problem with it, and rewriting it fresh could be quicker than further patching.
            - >-
              Take a short break from the manuscript after {row}, and read something by somebody else. Close work makes
              you temporarily blind to your own pages, and the following job will go better with a rested eye.
            - >-
              Put a passage from before beside the same passage now, and read both aloud. It's the simplest way to see
              what the effort bought, and to catch any place where you've smoothed away something you liked.
      - name: rigour
        options: [light-touch, workmanlike, forensic]
    ask: >-
      I know that the draft will need a lot of work, and I'm afraid of just going round and round it, changing things at
      random. Could you set out the separate passes, with time for each and how deep to go? Then I could see an end to
      it.
    intro: >-
      Each of these passes looks for a single kind of problem, because nobody can judge plot and punctuation in the same
      reading. The times are for working at the desk, and the depth shows how fussy to be. Some can begin on finished
      portions while you're still drafting others.
    outro: >-
      Do whatever might remove whole scenes before anything that improves sentences. Save a separate copy of the
      manuscript as you begin each pass, and keep a list for problems that belong to a different one. Trying a pass on a
      sample chapter will soon show how realistic its allowance is.
    occasions:
      - >-
        I'm thinking of booking some leave to work on the manuscript, and I need to know what I could sensibly get
        through.
      - >-
        A friend has offered me her empty flat as a retreat, and I want to arrive with a definite job instead of good
        intentions.
      - >-
        My calendar is open and I'm pencilling in the editing work, before the rest of life gets there and takes the
        good slots.
      - >-
        Someone in my writing group wants to compare how we each go about rewriting, and I'd like to quote my plan
        correctly.
      - >-
        I'm making a checklist for the front of my manuscript folder, and I'm not sure that the figures in my head are
        the current ones.
      - >-
        The whole business of rewriting looked like a mountain when I woke up, and seeing it as actual amounts usually
        calms me down.
    pressures:
      - >-
        Work is about to get heavier, so there's no more time to be had, and whatever I add has to be taken from
        something else.
      - >-
        I tried revising a sample chapter against the clock, and the things I expected to be quick were slow, and the
        other way about.
      - >-
        My writing group has read an extract, and what bothered them wasn't at all what I'd been planning to spend my
        effort on.
      - >-
        I dipped into some pages that I hadn't seen for ages, and their strengths and faults are quite different from
        what I'd assumed.
      - >-
        I heard an editor describe why she gives up on manuscripts, and it has made me rethink where my own effort
        should go.
      - >-
        A change I've made to the story has ripples running all through the book, so the old division of labour no
        longer fits.
    checks:
      - >-
        Decide what would count as finished before you begin a pass. Without a stopping rule, each turns into general
        tinkering, and the opening gets polished again while the later part of the book is never reached.
      - >-
        Attention fades as you go through a manuscript, so the end usually gets the weakest work. For any pass that
        doesn't depend on reading in order, try starting in the later part of the book.
      - >-
        Finding a problem and fixing it are separate jobs, and the fixing is much harder to predict. Leave some time
        outside the plan for writing new scenes, since almost every revision turns out to need a few.
      - >-
        Match the job to the kind of sitting. Anything that needs the whole story in your head wants a long, clear
        stretch, whereas searches and small corrections fit well into scraps of time when you're tired.
      - >-
        Mark the passages that already work, and be slow to touch them. It's quite possible to revise the life out of a
        book, and the rough version of a scene sometimes has an energy worth keeping.
      - >-
        Keep a short log of what you change and where. An alteration in an early scene often has consequences much
        later, and the log lets you follow them up without rereading the entire manuscript each time.
    rows:
      - key: the cold read
        refer: going straight through it as a stranger would
        cells: {time: [7, 15], rigour: [light-touch, workmanlike]}
        why: "Reading without correcting shows you the book you wrote, with its real pace."
        up:
          - >-
            I've only ever seen this book in fragments, and I want to go through it slowly enough to take in the whole.
          - "My first attempt at reading it was so full of wincing that I took nothing in, so I'll need another go."
        down:
          - >-
            If I give myself long over it I'll start correcting, and the point is to gallop through like an ordinary
            reader.
          - >-
            I've been over most of it so recently that there's little surprise to be had from another slow journey
            through.
        more: >-
          Read it through at natural speed, then go back over the places where your attention dropped and work out why.
          Pause at the big turns to write what a newcomer would expect and hope for. Finish with a letter to yourself
          about the book, as an editor would write.
        less: >-
          Put it on a device where you can't edit, and read in as few sittings as possible. Use quick marks in place of
          comments, just for bored, confused and good. Don't skip the parts you think you know, and afterwards write
          down only the largest problems.
        ask: >-
          Whenever I look at my own pages I either reach for the pen at once or want to crawl under the table. I can't
          imagine seeing them as a stranger would. How do I get anything useful from {row}?
        guide: |-
          Distance does most of the work, so leave the draft as long as you can bear and write something else meanwhile. Then disguise it, with a different typeface and a bookish layout, and take it to wherever you normally read for pleasure.

          Your job is to catch reactions, and explanations can wait. Mark where you:

          - Begin to skim.
          - Lose track of who or where.
          - Don't believe somebody.
          - Forget that you wrote it.

          Fix nothing, even typos, because stopping destroys your sense of pace. Expect to swing between pride and horror, and trust neither.

          As soon as you finish, write what the book seems to be about, which may differ from what you intended. Add its greatest strengths and its biggest problems. That sheet should govern the rest of the revision, and will stop you treating every flaw as equally urgent.
      - key: the scene inventory
        refer: listing what happens in each part of the draft
        cells: {time: [8, 20], rigour: [workmanlike, forensic]}
        why: "A list of what is really on the page exposes repeats, gaps and idle stretches."
        up:
          - "The draft has wandered so far from my plan that I no longer know what's in it, or in what order."
          - "I have several threads to keep track of, and I want to chart each of them properly through the whole book."
        down:
          - >-
            I've been jotting a summary after each sitting, so most of the list exists already and only needs pulling
            together.
          - >-
            My spreadsheet is sprouting columns and colours, and I can tell that it's becoming a way to avoid the actual
            rewriting.
        more: >-
          Add a column for each thread and for what the reader knows, then follow them down separately. Put in the size
          of every scene, so that you can compare space with importance. Use a copy of the list to try out cuts and new
          orders before disturbing the manuscript.
        less: >-
          Skim, and give each scene a single line saying what changes in it. Where you can't say, put a question mark
          and move on. Skip the columns and colour coding, and spend the time you have on the question marks, which are
          where most of the trouble lies.
        ask: >-
          People keep recommending that I make a list of every scene after writing it, which sounds like a great deal of
          clerical work for something I've already read. What should go into {row}, and what do I do with it afterwards?
        guide: |-
          It lets you see the whole book at a glance, which reading never does. Work from the actual pages, since your plan will flatter you. For each scene, put down:

          - Who is there, and where.
          - What the main person wants.
          - What has changed by the end.
          - Which later scene depends on it.

          Then read down the list for patterns. Look for neighbours that make the same change, long runs of people talking in rooms, threads that vanish, and important events that happen off stage. See how often your lead causes the change and how often they only hear of it.

          Give every scene a verdict of keep, cut, merge, move or rewrite, and add lines for those that are missing. The marked list becomes your set of instructions, so that each sitting starts with a definite job.
      - key: the timeline audit
        refer: making sure the days and journeys add up
        cells: {time: [4, 14], rigour: [workmanlike, forensic]}
        why: Impossible journeys and premature knowledge break a reader's trust faster than clumsy prose.
        up:
          - >-
            I've discovered somebody reacting to news that they don't receive until later, and I doubt that it's the
            only case.
          - >-
            After all my shuffling of scenes, there seems to be a full moon every night and an autumn that lasts for
            ever.
        down:
          - "The story runs in a pretty straight line, and I've been ticking off its days on a calendar as I go."
          - >-
            I'm fretting over gaps that no reader could ever detect, since I hardly mention when anything happens in the
            first place.
        more: >-
          Give each main character a track of their own, including what they do while out of sight. Follow every
          important piece of news from person to person, and check ages against past events. Then look at the slow
          things, such as healing, seasons and money running out.
        less: >-
          Check only the stretches where timing drives the plot, and any scenes that you've moved. Search for phrases
          like yesterday and the next morning, and make them vaguer wherever precision adds nothing. Readers seldom
          count the days unless you've invited them to by setting a clock running.
        ask: >-
          I wrote the scenes as they came to me, and I've been cheerfully vague about when anything happens. Now I
          suspect that some people are in different places at the same moment. What's the best way to tackle {row}?
        guide: |-
          Make a blank calendar for the story and pin down the event that can least be moved. Go through the draft collecting every hint of time, including meals, light and weather, and place each scene relative to that anchor. Then check:

          - Could everyone get from their last appearance to this one?
          - Has each person learned what they act on here?
          - Has anybody slept?
          - Do injuries and seasons move at a believable rate?

          List all the clashes before mending any, because a single shift may cure several or cause more. Choose the cheapest repair, which is usually changing a passing phrase or adding a line that lets time go by.

          Keep the calendar for yourself. Readers need only enough at the start of each scene to know roughly how long it has been since the last.
      - key: the motivation pass
        refer: checking why each character does what they do
        cells: {time: [12, 30], rigour: [workmanlike, forensic]}
        why: "Every large decision must make sense to the person taking it, given what they know."
        up:
          - "I keep being asked why my hero doesn't simply go for help, and my only answer is that there'd be no book."
          - "My supporting characters seem to exist just to be useful, and I want to give them reasons of their own."
        down:
          - >-
            The people are the part I'm surest of, and nobody who's seen the pages has questioned why they act as they
            do.
          - >-
            I've begun adding explanations for every little action, and it's making everybody less interesting than they
            were when I left them alone.
        more: >-
          Read each important character's scenes by themselves, in order, as though that person were the lead. Write a
          short account of events in their voice. Wherever they can't justify what they did, either give them an earlier
          pressure or let them do what they'd really do and follow the result.
        less: >-
          Look only at the decisions on which the plot turns, and at the main opponent's. For each, name the obvious
          easier course and make sure that something on the page rules it out. A line planted beforehand is usually
          enough, and works better than a paragraph of excuses afterwards.
        ask: >-
          There are places where somebody does a thing purely because I needed it done, and I can feel my own hand
          reaching into the scene. I don't want to rebuild the plot. How do I mend those during {row}?
        guide: |-
          Keep the action and change the circumstances until it becomes what that person would do. Start by asking what they want at that moment, what they believe, and what they would naturally try first. Then remove that natural course, or have them try it and fail.

          People can act foolishly, provided that it's their own kind of foolishness. If the plot needs a careful woman to take a wild risk, show us earlier the single subject on which she can't be careful. Put the preparation well ahead, where it reads as character, since a reason supplied on the spot sounds like an alibi.

          Another cheap repair is to hand the action to somebody else who already has cause. Watch for lines such as "for some reason" or "she didn't know why", which often mark the places where you didn't know either.
      - key: background research
        refer: looking up the facts I bluffed
        cells: {time: [6, 20], rigour: [light-touch, workmanlike, forensic]}
        why: "Even an invented place relies on real trades, tools and bodies behaving believably."
        up:
          - >-
            Somebody who knows the subject glanced at a scene and laughed in the wrong place, so my bluffing clearly
            isn't good enough.
          - >-
            The draft is peppered with brackets telling me to find out how things work, and there are far more than I'd
            realised.
        down:
          - "I vanish down a hole every time I look something up, and come back with marvellous facts that I can't use."
          - >-
            So much of this world is my own invention that being consistent matters more than anything I could find in a
            library.
        more: >-
          Go to first-hand sources, such as diaries, manuals and people who have done the work. Ask what it smells like,
          what goes wrong and what outsiders always misunderstand. If you can, have somebody knowledgeable read the
          relevant scenes, and try handling the tools or materials for yourself.
        less: >-
          List your open questions and answer only those on which the plot depends. For the rest, write around the gap,
          since a confident general statement is safer than a wrong particular. Look things up in a batch, and stop as
          soon as you have what the sentence needs.
        ask: >-
          I made up a good deal as I went along, about how things work and how long they take, and I dread the letter
          from an expert. But I could read for ever. How much {row} does a novel really need?
        guide: |-
          It needs enough to keep a well-informed reader from being jolted out of the story. Sort your doubts by what an error would cost:

          - **The plot depends on it.** Check early, with a reliable source.
          - **It portrays real people's lives or work.** Read their own accounts, and ask somebody.
          - **It's scenery.** Check quickly, or make it less specific.

          Be most suspicious of things you learned from other fiction, such as how easily locks open or people recover from a blow. For invented matters, borrow from the nearest real equivalent and keep to your own rules.

          Then use very little of what you find. An expert character takes most things for granted and notices only what is wrong or unusual. A single offhand detail of that kind earns more trust than a paragraph of explanation.
      - key: the dialogue polish
        refer: sharpening how everyone talks
        cells: {time: [8, 24], rigour: [light-touch, workmanlike, forensic]}
        why: Distinct voices and unspoken meanings make scenes quicker and people easier to tell apart.
        up:
          - "I covered up the names in a long conversation and couldn't tell who was speaking, and I wrote the thing."
          - So much of the book is carried by talk that any flatness there is going to show on nearly every page.
        down:
          - >-
            The conversations are what people compliment, and I'm wary of working them over until they lose their
            natural bounce.
          - >-
            I keep making everybody wittier, and they're starting to sound like guests on a panel show instead of people
            in trouble.
        more: >-
          Take the speakers separately, reading all of a character's lines together to hear whether they hold. Get a
          friend to read the crucial exchanges with you. For each of those, write out what the people really mean, then
          see how much of it you can remove from what they say.
        less: >-
          Concentrate on each main character's first appearance and on the big quarrels. Elsewhere, just trim the
          beginnings and ends of conversations, and cut places where people use each other's names or repeat what we've
          seen. Those quick deletions bring most of the gain for very little effort.
        ask: >-
          All my characters have my vocabulary and my sense of humour, from the grandest to the humblest. I don't want
          to resort to funny accents or catchphrases. How can I make them sound different from each other in {row}?
        guide: |-
          Start from how each person handles other people, since that shapes speech more than accent does. For every main speaker, decide:

          - Whether they ask, hint, order or bargain.
          - Whether they run on or make others wait.
          - Where their comparisons come from, such as a trade or a faith.
          - What they would never say outright.
          - What happens to their speech when they're frightened.

          Try it by having each of them refuse the same request. If the refusals are interchangeable, push them further apart. Ration the jokes, too, so that only some people are funny, and in different ways.

          Suggest region or class through rhythm and choice of phrase, leaving the spelling alone. Let voices shift with company, as nobody speaks to a superior the way they do to a sister, and those shifts reveal the relationship.
      - key: the line edit
        refer: going over the prose sentence by sentence
        cells: {time: [24, 50], rigour: [workmanlike, forensic]}
        after: [the cold read]
        why: Close work on the sentences removes clutter and lets the voice come through.
        up:
          - >-
            I drafted at such speed that whole pages are just the first phrase that came to hand, and they deserve
            better.
          - >-
            I worked carefully over a single scene and it improved so much that everything around it now looks shabby by
            comparison.
        down:
          - >-
            I tidy as I draft, whatever anybody advises, so the sentences are in better shape than the rest of the book.
          - "When I fuss over the prose for too long it goes stiff, and I end up preferring what I had at first."
        more: >-
          Read everything aloud, and stop wherever you stumble or run out of breath. Look at paragraphs as well as
          sentences, ending each on its strongest beat. Replace the first image that came to you with something this
          narrator would really notice, and work in short sittings to keep your ear fresh.
        less: >-
          Edit a sample closely to discover your commonest habits, then search the manuscript for those alone. Give full
          attention to the opening, the major turning points and the last pages. Elsewhere, prefer cutting to
          rephrasing, since it is quicker and much less likely to introduce new mistakes.
        ask: >-
          I can tell when a paragraph of mine is limp, but not why, so I push the phrases around and hope. I'm also wary
          of rules that would make me sound like everybody else. What should I look for in {row}?
        guide: |-
          Limpness usually comes from saying a thing more than is needed, or saying it approximately. Check for these:

          - An action followed by an explanation of what it showed.
          - Several details where the best would do alone.
          - Softeners such as rather, seemed and began to.
          - Stock gestures, especially nodding, sighing and turning.
          - A run of sentences with the same shape.
          - The important part buried in the middle of a sentence.

          Treat each as a reason to look, and keep whatever you meant. An adverb that surprises is doing work, and a long wandering sentence may be exactly how your narrator thinks.

          If a paragraph still won't come right, shut your eyes and picture the moment again, then write it fresh without looking. Vague prose is often a sign that you haven't yet seen the thing clearly.
      - key: the style sheet
        refer: my list of spellings and capitals
        cells: {time: [3, 10], rigour: [light-touch, workmanlike]}
        why: Settling spellings and conventions keeps invented names steady from beginning to end.
        up:
          - >-
            I've found the same invented name spelled several different ways, and I can't even say which of them I
            meant.
          - My world has so many titles and special terms that the capital letters are in a state of complete anarchy.
        down:
          - "There aren't many made-up terms in the book, and a quick search should settle the few that there are."
          - "I've been adding names to a list as I invent them, so this is mostly a matter of tidying what I have."
        more: >-
          Go beyond names to cover hyphens, numbers, italics and how thoughts and letters are shown. Add who calls whom
          what, since forms of address drift easily and carry meaning. List your deliberate oddities too, so that an
          editor won't correct them, then search the text for every entry.
        less: >-
          Choose a dictionary to settle ordinary spellings, and list only the names and terms you invented. Run the
          spelling checker and add the correct form of each, so that any variant shows up as an error. Leave the finer
          points of punctuation until the text has stopped changing.
        ask: >-
          I gather that professional editors keep a document of all the little decisions about spelling and so on, and
          that it helps if the author has begun it. I've never seen such a thing. What goes on {row}?
        guide: |-
          It holds any choice that could reasonably go either way, so that you only have to make it a single time. A plain document with a few headings is enough:

          - **General:** the dictionary you follow, and the kind of quotation marks.
          - **Names:** people and places in alphabetical order, with nicknames.
          - **Invented terms:** their capitals, plurals and any italics.
          - **Presentation:** thoughts, letters, numbers and scene breaks.
          - **Deliberate departures:** fragments or odd grammar that belong to a voice.

          Build it as you read, adding an entry whenever you hesitate. The alphabetical list has a side benefit, as it shows up names that look too alike.

          When applying it, step through the matches individually. Replacing everything at a stroke can alter the inside of other words, especially with a short name. Send it along with the manuscript to anybody who edits for you.
      - key: the submission package
        refer: the pitch letter and synopsis for the outside world
        cells: {time: [6, 18], rigour: [workmanlike, forensic]}
        why: "Describing the book to strangers is its own job, and often exposes weaknesses in the plot."
        up:
          - >-
            My attempt at a pitch makes the book sound like every other book, and it's all that most people will ever
            see.
          - >-
            Everyone I might send it to seems to want something slightly different, and tailoring it all is slower than
            I'd thought.
        down:
          - >-
            I'm getting ahead of myself by perfecting the sales talk, when the novel it describes still needs my
            attention more.
          - I've explained the story to so many people by now that the pitch has more or less written itself already.
        more: >-
          Write several pitches that start from different angles, and try them on people who know nothing about the
          book. Prepare both a brief synopsis and a fuller one. Read some recent novels that you could compare yours
          with, and look into each recipient so that your approach has a reason.
        less: >-
          Make a single good pitch paragraph and a plain synopsis, and reuse them with only the greeting and first lines
          changed. Follow the main thread and leave out the subplots entirely. Whatever you skip, read each recipient's
          instructions, because ignoring them is the quickest way to go unread.
        ask: >-
          Sooner or later I'll have to describe this book to people who can do something for it, and squeezing it into a
          letter feels impossible. What goes into {row}, and how do the pieces differ from each other?
        guide: |-
          There are usually these pieces, each with its own job:

          - **The letter** makes somebody want to read. Give the title, genre and length, then a paragraph on who wants what, what's in the way and what failure would cost. Add comparable recent books and a line about yourself.
          - **The synopsis** shows that the story works. Tell the main plot in the present tense, including the ending, with few names and clear causes.
          - **The sample** shows that you can write. Send the opening, plainly formatted.

          Be concrete throughout, since talk of secrets and journeys of discovery could describe anything. Leave out praise for your own book.

          Finish the manuscript before sending, and approach people in small batches so that you can learn from the response. If you publish it yourself, the same pitch becomes your cover copy.
