name: learning
brief: Studying a new subject as an adult, from enrolling to sitting the exam.
nouns: [coursework, syllabus]

variants:
  - title: astronomy course
    handle: astronomy
    goal: pass my astronomy exam and be able to find 25 objects in the night sky
    options:
      textbook: [The Patient Observer, Orbits and Light, A Map of the Heavens, Beyond the Atmosphere]
      weakest topic: [stellar evolution, orbital mechanics, celestial coordinates, spectroscopy]
  - title: Latin course
    handle: Latin
    goal: pass my Latin exam and read 10 poems in the original
    options:
      textbook: [Via Prima, The Roman Reader, Steps to Virgil, Voices from the Forum]
      weakest topic: [subjunctive clauses, deponent verbs, ablative absolutes, indirect statements]
  - title: geology course
    handle: geology
    goal: pass my geology exam and recognise 40 kinds of rock by sight
    options:
      textbook: [The Restless Crust, Stone and Strata, Deep Time Explained, Hammer and Lens]
      weakest topic: [plate tectonics, metamorphic facies, crystal symmetry, radiometric dating]
  - title: calculus course
    handle: calculus
    goal: pass my calculus exam and solve 300 problems unaided on the way
    options:
      textbook: [Slopes and Areas, The Gentle Infinite, Curves in Motion, From Zeno to Newton]
      weakest topic: [integration by parts, Taylor series, implicit differentiation, polar coordinates]
  - title: botany course
    handle: botany
    goal: pass my botany exam and identify 60 wild plants
    options:
      textbook: [Root and Branch, The Green Kingdom, Leaf by Leaf, From Spore to Seed]
      weakest topic: [photosynthesis, floral anatomy, plant hormones, fern life cycles]
  - title: Mandarin course
    handle: Mandarin
    goal: pass my Mandarin exam and read 600 characters
    options:
      textbook: [Bamboo Bridge, The Open Gate, Brush and Voice, Crossing the Yangtze]
      weakest topic: [tone pairs, aspect particles, stroke order, directional complements]
  - title: meteorology course
    handle: meteorology
    goal: pass my meteorology exam and make 50 forecasts of my own
    options:
      textbook: [The Moving Air, Fronts and Fog, An Ocean Overhead, Behind the Barometer]
      weakest topic: [lapse rates, jet streams, synoptic charts, cloud microphysics]

attributes:
  - name: exam date
    date: {earliest: 10, latest: 45}
    refer: [the day of my final, when the real test is]
    tell: ["I sit the exam on {value}.", "I'm entered for the sitting on {value}."]
    asides: ["My niece has her driving test on {value}, and she's calmer than I am."]
    reasons_up: [the earlier sitting was oversubscribed, I need longer to get through the material]
    reasons_down: [a place came up at an earlier sitting, the later sitting clashes with a wedding]
    context:
      - >-
        Seeing it written down has made the whole thing feel real. I haven't sat in an exam room since school, so how
        should I use the run-up?
      - >-
        My habit with any deadline is to ignore it and then panic, and I'd like to behave differently for this. Where do
        I begin?
      - >-
        I've already warned the family that I'll be poor company as it gets close. What I can't judge is how to pace
        myself until then.
    advice:
      - >-
        Plan backwards from the day. Reserve the final stretch for whole papers and light review, put a catch-up gap
        before that, and spread the remaining topics over what is left. If they don't fit, decide now which lightly
        examined ones to cover only in outline. Check the closing date for entries as well, because it often falls long
        before the sitting, and late entry can be expensive or impossible.
      - |-
        Divide the run-up into phases, each with its own job:

        - **Coverage:** meet every topic, accepting that some will stay shaky for now.
        - **Repair:** go back to whatever costs you most marks, and mix topics together.
        - **Rehearsal:** work against the clock, in the format of the real paper.
        - **Taper:** stop taking on anything new, and protect your sleep.

        Move on when the calendar says so, since coverage will otherwise swallow everything.
      - >-
        A distant deadline exerts no pull, so give yourself nearer ones that somebody else can see, such as handing in a
        piece of work or explaining a finished unit. Put the difficult topics early, because they need several visits
        with some forgetting in between. Ask for the day off work now, and read the rules on illness and deferral while
        you are well and calm enough to take them in.
  - name: weekly study time
    numbers: {low: 4, high: 12, format: "{n} hours"}
    refer: [how much of each week I give to studying, the time I put in over a week]
    tell: ["I can give the course {value} a week.", "I'm setting aside {value} a week to study."]
    suggest: ["I'd aim for {value} a week, spread out so that nothing has time to fade."]
    asides: ["A woman on the student forum claims to do {value} a week, with twins."]
    reasons_up: [work has gone quiet, I've given up a television habit]
    reasons_down: [I've taken on extra work, I kept falling short and feeling bad about it]
    context:
      - >-
        It has to come out of evenings and weekends, around a job that doesn't always finish when it should. How do I
        get the most from it?
      - >-
        Last time I tried to learn something, I saved it all for the weekend and then resented it. I'd like a better
        pattern now.
      - >-
        I went through my calendar honestly to see what could give way, and it was mostly television. I'm keen not to
        waste what I've freed up.
    advice:
      - >-
        Spread it over most days if you can. Each return makes you fetch the material again after a little forgetting,
        and that effort is what makes it last. Give your freshest sittings to new or difficult ideas, and your tired
        ones to routine review. Keep a day entirely free, and treat a missed sitting as gone instead of owed, because a
        growing debt is what makes people stop opening the book.
      - |-
        What goes into the time matters as much as its length:

        - Open each sitting by recalling the previous one with everything shut.
        - Spend at least half of it producing answers, as opposed to reading or watching.
        - Decide the task beforehand, so that you don't use your best attention on choosing.
        - Stop with the following task written down.

        Tidying files and hunting for better resources feel like study, but shouldn't be counted.
      - >-
        Attach the sittings to things that already happen, such as getting home or clearing the table, so that starting
        doesn't depend on mood. Tell the people you live with which slots are taken. For a while, jot down when you
        really started and stopped, since most people overestimate. If the same slot keeps failing, move it to another
        part of the week before you conclude that you lack discipline.
  - name: target score
    numbers: {low: 64, high: 92, step: 2, format: "{n}%"}
    refer: [the result I'm hoping for, the grade that would satisfy me]
    tell: ["I'm aiming for {value} in the exam.", "I'll be happy with a mark of {value}."]
    suggest: ["I'd aim for {value}, which is a clear pass without demanding perfection."]
    asides: ["My uncle got {value} in an exam decades ago and still brings it up."]
    reasons_up: [the exercises are going better than I expected, the next level asks for a higher mark]
    reasons_down: [the pressure was spoiling the fun, I saw how hard the questions really are]
    context:
      - >-
        Nobody else will care what I get, but I know I work better with something to aim at. How should it shape the way
        I study?
      - >-
        I scraped through most things at school and have always wondered what I could do if I tried properly. This is
        partly about finding out.
      - >-
        Part of me worries that naming a figure will make every bad exercise feel like a disaster. I'd like to use it
        sensibly.
    advice:
      - >-
        Turn the mark into a plan for the paper. Look at how the credit is divided between sections, and work out what
        you would need from each, leaning on those you find reliable. Most candidates lose more through misreading,
        missing steps and unfinished answers than through the really hard parts. Securing the routine material is
        therefore the cheapest way up, and the showpiece at the end can wait until that is done.
      - |-
        Use it as a gauge, with a few rules:

        - Count only work done unaided and against the clock.
        - Mark strictly to the published scheme, with no credit for what you meant.
        - Follow the trend across several attempts, since papers vary in difficulty.
        - Aim a little above it at home, because nerves usually cost something.

        Early results will sit well below it, simply because you haven't covered the whole course yet.
      - >-
        Find out what work at that standard looks like. Examiners' reports and sample scripts show what separates each
        band, and it is usually precision and complete reasoning more than extra facts. Put an answer of your own beside
        a sample and list the differences. Then set weekly aims that you control, such as exercises attempted and
        corrected, and look at the overall mark only now and then to check your direction.
  - name: college
    options: [Brackenfield Institute, Larchmont Academy, Tidewater Online, Corvid Open School, Halden Polytechnic]
    refer: [who runs the classes, the institution I'm enrolled at]
    tell: ["I'm taking the course through {value}.", "I've signed up for classes with {value}."]
    asides: ["My neighbour did a cookery diploma with {value} and has the certificate framed."]
    reasons: [my class was merged into one I can't attend, the recorded lectures were hopeless]
    context:
      - >-
        Their welcome pack is enormous and I can't tell which parts matter. What should I be getting out of them, apart
        from the classes?
      - >-
        I haven't been a student anywhere for years, and I feel a bit shy about asking the staff for things I may be
        entitled to.
      - I'm paying for this out of my own savings, so I want to make proper use of whatever comes with the place.
    advice:
      - >-
        Get hold of the course specification before anything else. It lists what you must be able to do, and the
        examiners are bound by it in a way that lecturers are not. Turn it into a checklist and tick an item only when
        you have done it unaided. Confirm too whether enrolment includes entry for the exam, since these are often
        separate forms with separate charges and different closing dates.
      - |-
        Ask the course office a few things early, while nothing is urgent:

        - Which pieces of work get individual comments, and how quickly?
        - Are classes recorded, and how long do the recordings stay available?
        - Where are old papers and examiners' reports kept?
        - What happens if work or illness makes you miss a deadline?

        Get the answers by email, so that you have something to point to if the staff change.
      - >-
        The most valuable thing any provider offers is a knowledgeable person looking at your work, and it is usually
        the least used. Hand in the optional pieces, even when they are rough, and go to drop-in times with a specific
        difficulty. Post on the student forum early, including attempts to help others. Staff tend to be flexible with
        someone they already know, so tell them about problems before a deadline passes.
    compare:
      figure: course fee
      numbers: {low: 320, high: 880, step: 20, format: "${n}"}
      lowest: cheapest
      notes:
        - Classes are recorded, which helps if your work sometimes runs into the evening.
        - Former students praise the written comments, though marked work can be slow to come back.
        - The groups are fairly small, so it is hard to hide but easy to ask.
        - It moves briskly through the opening units and assumes some reading between classes.
        - You can pay by instalments, but read the withdrawal terms before you sign.
      verdict: >-
        Compare what the fee includes, especially exam entry and individual marking, since a low price can hide both.
        Then ask to see a sample class. The best choice is usually the one whose schedule you could still keep in your
        busiest month, with someone who answers when you're stuck.
  - name: textbook
    refer: [the book I'm learning from, the title of my main book]
    tell: ["I'm working from a book called {value}.", "The book I'll follow is {value}."]
    suggest: ["I'd follow {value}, and do each chapter's exercises before moving on."]
    asides: ["I saw someone on the train with a very battered copy of {value}."]
    reasons: [the other book has no solutions in the back, the other book skips too many steps]
    context:
      - >-
        I tend to read books like this as if they were novels, nodding along, and then find I can't do a single
        exercise. How should I use it?
      - >-
        My copy is second-hand, with somebody else's pencil marks that stop abruptly a few chapters in. I'd like to get
        further than they did.
      - >-
        I wasted a whole evening comparing reviews, so I'm glad to stop shopping and get on with it. Is there a good way
        to tackle a chapter?
    advice:
      - >-
        Begin each chapter at the end, with the summary and exercises, so that you know what the reading is for. Then
        take a section at a time, shut the book and write down its main point in your own words. Try the exercises
        before you feel ready, because getting stuck tells you exactly what to reread. A slow pace is normal with this
        kind of book and says nothing about your ability.
      - |-
        A little setting up will save you trouble later:

        - Match the contents page to the syllabus, and mark the chapters you can skip.
        - Check that your edition has the same numbering as the class uses.
        - Look for the publisher's list of corrections, as printed solutions are sometimes wrong.
        - Find the glossary and the answers, and flag both.

        After that, keep a pen moving whenever it is open, and attempt things before the author shows you.
      - >-
        Treat it as your main route and resist collecting others, since every author has different terms and switching
        can feel like progress. When a passage defeats you, mark the exact sentence, read to the end of the section and
        come back. If it is still opaque the following day, consult another source for that point alone. Leave some
        exercises in each chapter untouched, so that you have fresh ones for revision.
  - name: tutor
    options: [Ottoline, Raphael, Shirin, Benedikt, Adaeze, Fergus]
    refer: [who teaches me privately, the person who coaches me]
    tell: ["I'm having private lessons with {value}.", "{value} has agreed to tutor me."]
    asides: ["My colleague's son has violin lessons with someone called {value}."]
    reasons: [my teacher is moving abroad, my teacher and I could no longer find a time]
    context:
      - >-
        I've never had private teaching before, and I'm slightly afraid of looking slow with nobody else to hide behind.
        How do I make it count?
      - >-
        In class I never get to ask the thing I'm really confused about, because by then everyone has moved on. That's
        what I want this for.
      - >-
        We had a short chat and I came away feeling hopeful. I'd hate to waste the lessons by turning up with nothing
        prepared.
    advice:
      - >-
        Send your failed attempts ahead, with the place where you lost the thread marked, so that the lesson starts at
        the difficulty. During it, hold the pen and think aloud. Watching an expert is pleasant but hides your
        misunderstandings, whereas hearing you reason lets them find the cause. Before you leave, do a similar exercise
        with no help, and try another the following day to see whether it has held.
      - |-
        A simple shape keeps a private lesson useful:

        - Start by redoing something from last time, unaided.
        - Spend the middle on a difficulty that you chose and sent in beforehand.
        - Ask for a hint before you ask for an explanation.
        - End by saying what you've learnt, and agreeing what to practise.

        Say so straight away when you don't follow. Nodding politely is the most expensive thing you can do there.
      - >-
        Give them the syllabus and a piece of your marked work at the outset, and ask what they would tackle first.
        Adults often have a small gap from years ago that causes trouble everywhere, and a good teacher will go back for
        it without fuss. After a few lessons, judge by what you can now do alone. If they do most of the talking, ask
        for more time attempting things while they watch.
  - name: lesson fee limit
    numbers: {low: 30, high: 75, step: 5, format: "${n}"}
    refer: [the most I'll spend on a private lesson, my price ceiling for tuition]
    tell: ["I won't pay more than {value} a lesson.", "I can afford up to {value} for each lesson."]
    suggest: ["I'd pay up to {value} a lesson, and save the lessons for what you can't crack alone."]
    asides: ["A friend pays {value} a lesson for tennis and hasn't improved at all."]
    reasons_up: [rates have risen everywhere, I got some birthday money]
    reasons_down: [I'd rather have more lessons at a lower price, I had an unexpected bill]
    context:
      - >-
        I'm hopeless at talking about money and usually agree to whatever I'm quoted. What should I sort out so that I
        get good value?
      - >-
        This comes out of the same pot as holidays and birthdays, so I need to feel that each lesson has earned its
        place.
      - >-
        The rates I've seen advertised are all over the place, and I can't tell what the dearer people are offering that
        the others aren't.
    advice:
      - >-
        Compare what the price covers as well as the headline rate. Lesson lengths differ, and some teachers include
        marking and short queries between meetings while others charge for them. Knowledge of your particular exam is
        usually worth more than grand qualifications. State your ceiling plainly at the start. If it falls short, ask
        about an online lesson, a quieter slot or a shorter meeting before you think of stretching it.
      - |-
        Settle the terms in a short message before any money moves:

        - How long a lesson lasts, and whether preparation and marking are included.
        - How much notice either of you must give to cancel.
        - Whether there is a discount for a block, and when unused lessons expire.
        - Whether travel, materials or an agency's charge come on top.

        Have a trial first, since a discount is no saving with someone who doesn't suit you.
      - >-
        Keep paid time for what you cannot get free, which is diagnosis and comment on your own work. First explanations
        and routine drill can come from the book. Meeting less often with good preparation tends to achieve more than
        frequent lessons you arrive at cold. Sharing with a classmate at a similar level can cut the cost too. Hold some
        money back for the final stretch, when you will know exactly what to ask.
  - name: study spot
    options: [attic room, central library, Marigold Café, spare bedroom, community centre]
    refer: [where I go to study, the place I sit down with my books]
    tell: ["I'll do my studying in the {value}.", "I get most done in the {value}, so that's where I'll be."]
    asides: ["A classmate works in the {value}, and swears by it."]
    reasons: [the other place has got too noisy, the chair in the other place was unbearable]
    context:
      - >-
        I've tried working on the sofa and it always ends with me asleep or on my phone. How do I make a place feel like
        work?
      - >-
        Getting started is the hard part for me. When I've actually sat down with everything open, I'm usually fine for
        a good while.
      - >-
        I lose a silly amount of time hunting for pens, chargers and the right page, so having a regular base ought to
        help.
    advice:
      - >-
        Use the same opening moves whenever you sit down there: phone away, book open, the task written at the top of a
        page. Repetition turns the place into a cue, so that starting takes less resolve. Take your breaks somewhere
        else, even if only by standing at a window. Before leaving, write down exactly where to begin next time, since a
        vague start is what most often turns into browsing.
      - |-
        Remove the small obstacles before they become excuses:

        - Keep a bag or box packed with everything you need, including a charger.
        - Put your phone where you would have to stand up to reach it.
        - Have earplugs handy, as nearby speech disturbs reading more than steady noise.
        - Raise the book or screen, and get light on the page.

        Choose a fallback place as well, so that an interruption doesn't cost you the whole sitting.
      - >-
        Judge the place by what you finish there, which may differ from how pleasant it feels. Download what you need
        beforehand so that you can work offline, and keep a scrap of paper for stray errands that occur to you. As the
        exam gets closer, do an occasional sitting somewhere unfamiliar, at a bare desk and without music. You want to
        know that you can think without your usual comforts around you.
    compare:
      figure: typical noise level
      numbers: {low: 32, high: 62, step: 2, format: "{n} decibels"}
      lowest: quietest
      notes:
        - There is enough table space to keep a book and a pad open together.
        - The light is good by day, though it can feel gloomy in the evening.
        - You may be interrupted now and then, so it suits shorter tasks best.
        - The seating is fine for a while, but you will want to get up and stretch.
        - Sockets are scarce there, so arrive with everything charged and your materials downloaded.
      verdict: >-
        Noise matters most when it is speech you can follow, so the figure tells only part of the story. Think about
        which place you would still go to when tired, and whether it is free when you are. Try the same kind of task in
        each and compare what you finish.
  - name: weakest topic
    refer: [the area I find hardest, the part of the material that trips me up]
    tell: ["What I struggle with most is {value}.", "I lose more marks on {value} than on anything else."]
    asides: ["Someone in my class is in despair over {value}, poor man."]
    reasons: [the old sticking point has finally clicked, I went through my marked work properly]
    context:
      - >-
        I can follow it while someone else is explaining, and then it falls apart as soon as I'm alone with an exercise.
        What would you do?
      - >-
        I've caught myself skipping those pages and polishing the parts I already like, which I know is exactly the
        wrong way round.
      - It's got to the point where I tense up when I see it on the page, before I've even read what is being asked.
    advice:
      - >-
        Narrow it down before you study it again. Collect your recent wrong answers and find the first line in each
        where things went astray. Often they share a cause, and it may belong to an earlier chapter that this one relies
        on. Repair that piece with very easy exercises until it is dull, then work back up. Rereading the whole topic
        tends to spend most of your effort on the parts you already know.
      - |-
        Take the support away gradually instead of all at a stroke:

        1. Study a complete solution, saying why each move is made.
        2. Cover its ending and finish it yourself.
        3. Do a similar exercise from the start, with the book shut.
        4. Try another after a few days, mixed in with other topics.

        If you come unstuck, go back a stage. The last is the one that shows whether you can spot it unannounced.
      - >-
        Give it short, frequent visits at the start of a sitting, while you are fresh, and follow each with something
        you enjoy. Long battles mostly teach you to dread it. Put a case where the idea applies beside a similar one
        where it doesn't, and say what the difference is. Look at how it is marked as well, because the opening parts
        are often routine and earn credit even when you can't finish.
  - name: flashcard app
    options: [Anki, Quizlet, Brainscape, RemNote, Mochi]
    refer: [my spaced repetition program, where my decks are kept]
    tell: ["My flashcards are going into {value}.", "I'm drilling my cards with {value}."]
    suggest: ["I'd put your flashcards in {value}, so that you can go through them on your phone."]
    asides: ["My cousin got through nursing school with {value} and talks about it like a religion."]
    reasons: [syncing kept failing, my classmates share their decks somewhere else]
    context:
      - >-
        I made paper ones at school and mostly enjoyed colouring them in. I'd like these to do some real work, so what
        makes a good one?
      - >-
        There are a lot of new terms to hold on to, and I have dead time in queues and on the bus that could go to them.
      - >-
        I know I could happily lose a weekend fiddling with settings and layouts, so I'd prefer to hear what really
        matters.
    advice:
      - >-
        Put a single fact on each, with a front that allows only a single right answer. Long lists and whole paragraphs
        are the ones you will keep failing. Write them yourself after you have understood the material, since a
        downloaded deck is full of things you have never met. Say or write the answer before turning over, and grade
        yourself honestly, because a feeling of familiarity is easily mistaken for knowing.
      - |-
        Leave most settings alone and put the effort into what you write:

        - Ask for something specific, instead of giving a bare heading.
        - Add a short example on the back, to keep the fact attached to its use.
        - Make a reversed copy only if you need the knowledge in both directions.
        - Tag by chapter, but review everything together.

        Check how to export the deck too, so that your work isn't trapped in the program.
      - >-
        Be choosy about what goes in, because everything you add is a small standing commitment. Terms, forms, rules and
        easily confused pairs are ideal, whereas long procedures need full exercises on paper. Your own mistakes are the
        best source. When something keeps coming back wrong, rewrite it, split it or add a contrasting example instead
        of hammering at it. Delete freely anything that turns out to be outside the syllabus.
  - name: daily review quota
    numbers: {low: 20, high: 80, step: 5, format: "{n} cards"}
    refer: [how many flashcards I do in a day, the size of my daily drill]
    tell: ["I'll get through {value} a day.", "I'm holding myself to {value} a day."]
    suggest: ["I'd do {value} a day, which is few enough to manage when you're tired."]
    asides: ["A student on the forum does {value} a day in the bath."]
    reasons_up: [I'm finishing my reviews with time to spare, the deck has grown]
    reasons_down: [I started dreading the drill, the drill was crowding out the exercises]
    context:
      - >-
        I've abandoned this sort of thing before, after a holiday left me with a backlog I couldn't face. How do I keep
        it manageable?
      - >-
        My idea is to do them while the kettle boils or on the way to work, so that they never eat into proper desk
        time.
      - I'm the sort of person who gets obsessed with a streak and then gives up entirely on the day it breaks.
    advice:
      - >-
        Clear what is due before adding anything new. Every new item comes back several times in its first weeks, so an
        enthusiastic evening of adding creates a bulge that arrives later. If you regularly reach your limit with
        reviews still waiting, pause new material until the queue shrinks. After a missed day, just do the usual amount.
        The schedule tolerates lateness far better than you will tolerate a punishing catch-up.
      - |-
        A few habits keep the drill light enough to last:

        - Tie it to something you do daily anyway, such as the first hot drink.
        - If an answer won't come after a real try, turn over and count it wrong.
        - Suspend anything you fail repeatedly, until you can rewrite it.
        - Stop at your limit, even on a good day.

        On a dreadful day, doing a handful keeps the habit alive, and that is enough.
      - >-
        Watch how often you are right as well as how many you do. Getting most of them with a little effort means the
        spacing is working. If you miss a great many, you are probably adding too fast or drilling things you never
        understood. Split the batch if your attention fades, since tapping through on autopilot achieves little. Keep it
        as a warm-up, because the exam will ask you to use these facts in longer answers.
  - name: study partner
    options: [Wendell, Lucinda, Hamid, Saoirse, Kenji, Marisol]
    refer: [the classmate I revise with, the fellow student I've teamed up with]
    tell: ["I've paired up with {value} from my class.", "{value} and I are going to revise together."]
    asides: ["{value} from my class prefers to work alone."]
    reasons: [the classmate I was working with has dropped out, the last pairing was all chat and no work]
    context:
      - >-
        We get on well, which is partly what worries me, as I can see us chatting the whole time. How do we make it
        useful?
      - >-
        Studying alone has been lonelier than I expected, and I'm much less likely to skip something when another person
        is waiting for me.
      - >-
        We seem to be good at different parts of the course, and I'm not sure how to work together without somebody just
        being carried.
    advice:
      - >-
        Agree on the exercises beforehand and attempt them separately, then use the meeting for the places where your
        answers differ. Each of you should defend your version before anyone opens the solutions. Let whoever is less
        sure explain first, as otherwise the stronger person gets all the practice. If you can't settle something, write
        it down for a teacher, because a pair can easily talk each other into the same mistake.
      - |-
        Give each meeting the same running order, so that nobody has to be the strict one:

        - Quiz each other on last time's material, with books shut.
        - Take turns to explain something you prepared, while the other keeps asking why.
        - Swap written answers and mark them against the scheme.
        - Fix what you will each bring next time.

        Save the chat for the end, where it works as a reward for having finished.
      - >-
        Marking each other's work is the best use of a partner, since you will see gaps in their reasoning that you'd
        forgive in your own. Avoid dividing the syllabus between you, because each of you learns only the half you
        prepared. Keep a regular slot and send a brief message between meetings saying what you did. Check the rules on
        collaboration too, and write up anything that is assessed entirely on your own.
  - name: practice goal
    numbers: {low: 3, high: 9, format: "{n} mock exams"}
    refer: [how many past papers I mean to do, the number of timed papers I'm planning]
    tell: ["I want to do {value} before the real thing.", "I'm going to fit in {value} altogether."]
    suggest: ["I'd do {value} altogether, with a gap after each to fix what it shows up."]
    asides: ["A former student told me she did {value} for her retake."]
    reasons_up: [I found more old question sets online, my timing needs more work]
    reasons_down: [marking takes longer than I thought, some of the old question sets are out of date]
    context:
      - >-
        Running out of time was always my downfall at school, even when I knew the material. How do I get the most out
        of each attempt?
      - >-
        I'm nervous about the first, because I suspect it will show me how much I've been kidding myself with the book
        open.
      - >-
        Finding a clear stretch at home with no interruptions takes some negotiating, so I want each attempt to be worth
        the trouble.
    advice:
      - >-
        Make the conditions real: a single sitting, a visible clock, and nothing on the desk that you won't have on the
        day. When time is up, change pen colour and carry on. What you add afterwards shows the marks you lose to pace,
        and what stays blank shows those you lose to knowledge. The remedies are different, so it is worth knowing which
        you need before you sit another paper.
      - |-
        Treat each paper as a cycle, of which sitting it is only the start:

        1. Work through it against the clock, unaided.
        2. Mark it strictly the following day.
        3. Sort the lost marks into not known, misread, slipped and not reached.
        4. Repair the biggest group, then redo those parts from scratch.

        Don't begin another until the cycle is complete, or you will simply measure the same weaknesses again with a fresh paper.
      - >-
        Sit the first before you feel ready, since its job is to direct your revision and a low mark costs nothing. Keep
        the most recent paper unseen until near the end, as it will be closest in style to yours. Check older ones
        against the current syllabus. Try at least a couple at the same time of day as the real thing, and leave enough
        room after the last to put right what it reveals.
  - name: exam venue
    options: [Pemberton Hall, Eastgate Assembly Rooms, Whitcombe House, Riverside Testing Centre]
    refer: [where the test is held, where I have to turn up on the day]
    tell: ["I'll be sitting the exam at {value}.", "My seat for the exam is at {value}."]
    asides: ["My sister took her accountancy exams at {value} and remembers only the cold."]
    reasons: [the other building is closed for repairs, the organisers have reshuffled the candidates]
    context:
      - >-
        I've never been inside the building, and not knowing what to expect is the kind of thing that keeps me awake.
        What should I find out?
      - >-
        I have a recurring dream about wandering down corridors while the exam starts without me, so I'd like the
        practical side nailed down.
      - >-
        The joining instructions are a page of small print, and I'm worried about being turned away over something
        trivial that I overlooked.
    advice:
      - >-
        Read the candidate instructions for the reporting time, which is earlier than the start, and for the
        identification they accept. The name on it needs to match your entry. Find out which entrance and room are used,
        since large buildings often send candidates round the side. Aim to arrive with enough slack to survive a
        cancelled bus, and keep the organiser's phone number on paper in case you are held up.
      - |-
        Pack the evening before, working from their own list of what is allowed:

        - Photo identification and your candidate details.
        - Spare pens and any permitted equipment, in a clear bag.
        - Water in a plain bottle, with the label removed.
        - Layers, because such rooms are rarely the right temperature.

        Ask where phones and watches must be left. Having either on you can count as misconduct, even when it is switched off and forgotten.
      - >-
        If you can, see the place beforehand, so that on the day only the paper is new. Find the toilets and somewhere
        calm to wait, away from people comparing what they revised. Confirm any agreed adjustments directly with the
        centre, as these don't always get passed on. When you're seated, tell the invigilator straight away about a
        wobbly desk, glare or a clock you can't see, since all are easily fixed before the start.
    compare:
      figure: distance from home
      numbers: {low: 3, high: 27, step: 2, format: "{n} km"}
      lowest: nearest
      notes:
        - Public transport stops close by, although services are thinner early in the day.
        - Candidates sit in a large shared room, so expect some coughing and shuffling.
        - There is somewhere to wait indoors, and a place to leave your bag.
        - Parking nearby is limited, so allow extra time if you mean to drive.
        - Seats tend to go early there, so ask about availability before making plans.
      verdict: >-
        A dependable journey matters more than a short one, so look at how you would get to each if your first plan
        failed. Then check that it can provide any adjustments you need. If they still seem level, prefer the place you
        could easily visit beforehand.

constraints:
  - name: attention span
    numbers: {low: 15, high: 35, step: 5, format: "{n} minutes"}
    refer: [how long I can work before I need a break, how long I last before my mind wanders]
    tell: ["With any desk work, my mind wanders after {value}.", "I need a break every {value}, whatever I'm reading or writing."]
    asides: ["My brother says he drifts off after {value}, even in films."]
    reasons_up: [I've been sleeping better, I've turned off all my notifications]
    reasons_down: [I timed myself honestly, I've been more tired lately]
    context:
      - >-
        Past that point my eyes keep moving down the page but nothing goes in. I used to put it down to laziness. Can I
        work around it?
      - It's the same at work, where I get up to make tea far more often than anybody could possibly need tea.
      - >-
        I've tried forcing myself to sit there for longer, and all I get is a stiff neck and the same paragraph over and
        over.
    advice:
      - >-
        Cut the work to fit the stretch. Give each block a single job with a visible end, such as an exercise attempted
        or a section summarised, and stop while you are still thinking clearly. In the break, stand up and look at
        something distant, but stay away from feeds and messages, which are hard to leave. Begin the following block by
        saying what the last one achieved, and the break becomes a little revision too.
      - |-
        Short stretches work well when the joins are tidy:

        - Lay out everything you need before the timer starts.
        - Park stray thoughts on a scrap of paper, to deal with later.
        - Leave a line saying where you had got to before you get up.
        - Time the break as well as the work.

        After a few rounds, take a proper rest. Switching between reading and writing also helps, as each tires you differently.
      - >-
        Attention usually lasts longer when you are producing something than when you are taking it in, so turn passive
        work into active work wherever possible. Sleep, hunger and a phone within sight all shorten it. For occasions
        when you can't leave the desk, practise a seated reset: put the pen down, look up, roll your shoulders and
        breathe out slowly. That lets you treat a long task as a series of short ones.
  - name: favourite kind of explanation
    options: [worked examples, everyday analogies, labelled diagrams, guided questioning, historical anecdotes]
    refer: [how I like new things explained, the way of teaching that suits me]
    tell: ["I take in new ideas best through {value}.", "If you're explaining anything to me, use {value}."]
    asides: ["My old schoolteacher was devoted to {value}, whatever the subject."]
    reasons: [I noticed what I actually remember afterwards]
    context:
      - >-
        I only realised it when I thought about which teachers I could still quote years later. How can I make use of
        that on my own?
      - >-
        A bare definition slides straight off me, however often I read it, and then the right presentation makes it seem
        obvious all along.
      - >-
        At school I assumed I was slow whenever an explanation didn't land. These days I'm more willing to go and ask
        for another.
    advice:
      - >-
        Use it as your way in, then make sure you can leave it behind. When an idea has clicked, state it in the formal
        terms of the subject and apply it to a case you haven't seen. A satisfying explanation can give a strong feeling
        of understanding that vanishes when the details change. If you can say where the explanation stops being
        accurate or complete, you have probably grasped the idea itself.
      - |-
        You will get more from that style by producing it than by consuming it:

        - Find a good explanation of that kind, and go through it slowly.
        - Put it away and rebuild it yourself.
        - Make your own for a neighbouring idea.
        - Check yours against the book, looking for what it leaves out.

        The places where yours won't come together are the ones to take to a teacher, as they mark the real gaps.
      - >-
        A preference is useful because it keeps you interested, but don't let it narrow your sources. Some ideas are
        best shown, some told and some simply practised, whoever is learning them. Start with the form you like, then
        meet the same idea in a different form and work out how the parts correspond. Ask teachers for it specifically
        when you are stuck, since most have several explanations ready and offer only their usual.

milestones:
  - title: Enrol and set a target
    settles: [college, exam date, weekly study time, target score]
    steps:
      - do: send the registration form
        uses: [college, exam date]
        say:
          - "When I can find my passport, I'm going to {value}."
          - "None of this is official until I {value}, so that's my job after today."
        done: >-
          My application has gone in, and the office has acknowledged it. It took longer to find my old certificates
          than to fill in the boxes.
        how: |-
          Mistakes here tend to surface on exam day, so go slowly:

          - Give your name exactly as it appears on your identification.
          - Copy the course code and the sitting from the official listing.
          - Declare any need for adjustments, even if the evidence will follow.
          - Read the refund terms before paying.

          Keep a copy with the receipt, and chase if no confirmation arrives, because submitting and being accepted are separate things.
        start: >-
          Open it and read to the end without filling anything in. List the documents it asks for and put them in a pile
          beside you, since a missing certificate or photograph is the usual reason these get left half finished.
      - do: draw up a timetable
        uses: [weekly study time, best time to focus]
        say:
          - "I'll sit down with the family calendar shortly and {value}."
          - "Before the week runs away from me, I mean to {value}."
        done: >-
          My study slots are all in the calendar now, with a copy on the fridge. Fitting them round everything else was
          easier than I'd feared.
        how: >-
          Enter the immovable things first, including travel, meals and the evenings when you are always worn out. Place
          study in what remains, giving the hardest work to the slots where you are most alert. Label each with a kind
          of task, so that you needn't decide on the spot. Leave a spare slot for whatever gets displaced, keep a day
          clear, and run it for a while before judging it.
        start: >-
          Look back at last week as it really went, and mark the gaps in which you were both free and awake. Choose the
          most dependable of them and make it a repeating calendar entry, then build the rest around that.
    talk:
      - ask: Am I too out of practice to learn something like this?
        context: >-
          I opened the sample material last night and had to read the first page over and over. Everyone else on the
          forum sounds as if they left school yesterday.
        answer: |-
          No. What has gone rusty is a set of habits, such as sitting with something difficult and working without quick feedback, and those come back with use. Adults may take a little longer over rote learning, but they have far more to connect new ideas to, and they have usually chosen to be there.

          Expect {handle} to feel slow at first. In any new subject nearly every sentence contains an unfamiliar term, so your attention is used up before you reach the point. As the basic vocabulary becomes automatic, the same pages get much easier. The people who sound confident on a forum are also a poor sample, since the puzzled ones tend not to post.

          For now, keep sittings short, learn the core terms deliberately and do the easiest exercises without embarrassment. Save a piece of your early work. Looking back at it in a month will tell you more than comparing yourself with anyone else.
      - ask: Is highlighting and rereading any use?
        context: >-
          At school my whole method was a pack of coloured pens and going over the chapter until it looked familiar.
          I've just bought the pens again, out of habit.
        answer: |-
          Not much on their own. They make the page familiar, and familiarity feels like knowledge until you face an empty answer sheet. Each has a more useful relative that takes about the same time:

          | Instead of | Try |
          |---|---|
          | Colouring a definition | Covering it and saying it in your own words |
          | Going over the chapter again | Writing what you can recall, then checking |
          | Copying out a solution | Hiding it and predicting each line |
          | Finishing a topic and leaving it | Returning to it after a gap |

          These feel harder and you will make more mistakes, which is why people drift back to the pens. The effort is what does the good, provided that you check your answers afterwards.

          The pens still have a use. Finish a section first, then mark only the sentence that carries the idea, and write something in the margin that it would answer.
      - ask: How do I find out whether I'm missing something the course takes for granted?
        context: >-
          The description says that no previous study is needed, but I've been caught out by that phrase before. My
          schooling was patchy, and a long time ago.
        answer: |-
          Try the work itself, since course descriptions are written to encourage you. A short check now saves a good deal of confusion later:

          1. Ask whether there is an entry quiz or a preparatory unit, and do it unaided.
          2. Read an early chapter and list every term or move that the author uses without explaining.
          3. Sort that list into things you used to know and things you have never met.
          4. Show it to whoever teaches the class, and ask which items matter soon.

          Things you used to know generally return after a few exercises. For the others, a school-level guide is often the best source, because it explains more and assumes less.

          Avoid postponing the course until you feel fully prepared, as that can go on for ever. Repair what the opening units need, and deal with the rest just before you reach it, when you can see what it is for.
  - title: Build a routine
    settles: [textbook, study spot, tutor, lesson fee limit]
    steps:
      - do: summarise the opening chapters
        uses: [textbook, notes app]
        say:
          - "My plan for the coming sittings is to {value}."
          - "I don't want to read any further until I {value}, so I'll be doing that soon."
        done: >-
          I've boiled the first part of the book down to a few pages in my own words. It showed up several things I only
          thought I understood.
        how: |-
          Write with the book shut, or you will end up copying. For each chapter, put down:

          - The main idea, in a sentence a friend could follow.
          - The new terms, each with an example of your own.
          - What you should now be able to do.
          - Anything that still puzzles you.

          Then open the book and correct it in another colour. Those corrections are the part to revisit, so don't make a fair copy.
        start: >-
          Copy just the section headings of the first chapter on to an empty page, leaving space under each. Close the
          book and fill in what you can, however patchy, before you allow yourself to look anything up.
      - do: prepay some private tuition
        uses: [tutor, lesson fee limit]
        say:
          - "As soon as my wages land, I'll {value}."
          - "To stop myself backing out, I've decided I'm going to {value} before long."
        done: >-
          I've paid for a small block of lessons and have the receipt. We agreed the cancellation terms by message,
          which was less awkward than I expected.
        how: >-
          Buy a small block to begin with, and only after a trial lesson. Get the length of each lesson, the notice for
          cancelling and the treatment of unused credit in writing. Pay by a method that leaves a record, and confirm
          any bank details directly with the teacher. Put the lessons in the calendar straight away, spaced so that you
          have time to practise between them, and keep your own tally of those used.
        start: >-
          Send a short message asking what a block would cost, which regular slots are free and what happens if either
          of you is ill. Wait for the written reply, and check it against your ceiling before you transfer anything.
      - do: try a timed work block
        uses: [study spot, attention span]
        say:
          - "At my coming sitting I want to {value} and see how I get on."
          - "I've dug out the kitchen timer, because I'm about ready to {value}."
        done: >-
          I had a go at studying against the kitchen timer. The beginning was fidgety, but I got more finished than I
          usually do in a whole evening.
        how: |-
          Treat the first as an experiment:

          1. Write down a single task with a clear finish.
          2. Put the phone away and start a timer you can't see.
          3. Make a tick on scrap paper whenever you drift, then carry on.
          4. Stop when it rings, and get up.

          Afterwards, look at where the ticks bunch together. Early ones suggest the task was vague, and late ones suggest you were ready for the break.
        start: >-
          Choose an exercise that you know how to begin, and lay out only what it needs. Write the first line before you
          set the timer going, so that the clock starts with you already in motion.
    talk:
      - ask: What do I do on days when I have no motivation at all?
        context: >-
          Yesterday I got home, looked at the book and cleaned the oven instead. I do want to learn this, but you
          wouldn't have known it from watching me.
        answer: |-
          Shrink the job until it is silly to refuse. Willingness tends to arrive after you start, so the aim is only to begin, with real permission to stop. It helps to work out what kind of day it is:

          - **Tired:** do something routine, such as going over familiar terms, then rest.
          - **Unsure where to start:** write down the exact page and exercise, and do its first line.
          - **Dreading a hard part:** describe what confuses you, as if asking for help. That counts as work.
          - **Bored:** watch or read something about {handle} purely for interest.

          Decide on your smallest version now, while you are feeling reasonable, and try not to miss consecutive sittings. A single gap does no harm, but a run of them makes returning feel like an event.

          If most days are like this, look at the plan before blaming yourself. It may be too heavy, or placed where you have no energy left.
      - ask: How long should I stay stuck before I look at the solution?
        context: >-
          I spent most of last night glaring at the same exercise, too proud to turn to the back. Other times I give in
          almost immediately and feel I've cheated.
        answer: |-
          Stay with it while you are still producing new things to try, and stop when you are only repeating them. Before you look, run through a few moves: restate what is being asked, list what you have been given, try a simpler version, and find the nearest example in the chapter. If none of those opens anything up, more glaring won't either.

          Then use the solution as a series of hints. Cover it, reveal only the first line you didn't have, and try to carry on alone. Ask yourself what in the wording should have suggested that move, because that is the part you can take to other problems.

          Mark the exercise and do it again from nothing after a day or so. Following a solution is easy, and only the fresh attempt shows whether you own it. With a brand new topic, look sooner, as you have little to struggle with yet.
      - ask: What's the best way to catch up after falling behind the class?
        context: >-
          A friend on another course got ill, missed a stretch and never went back, because the pile looked impossible.
          I can easily imagine doing the same thing myself.
        answer: |-
          Rejoin the class where it is now, and fill in behind you selectively. People who insist on doing everything in order stay behind permanently, because the course moves as fast as they do.

          1. List what you missed, by topic instead of by page.
          2. Ask the teacher which of those the current unit depends on.
          3. For those, read the summary, study an example and do a few central exercises.
          4. Put the remainder on a list for the revision period.
          5. Ask early for an extension on anything assessed.

          Go to the live class even if you follow only part of it. You will pick up more than you expect, and it keeps you among people who notice when you're missing.

          Give the backlog a small, fixed share of each week, and resist trying to clear it in a heroic weekend. That usually leaves you too tired for the following week's work.
  - title: Close the gaps
    settles: [weakest topic, flashcard app, daily review quota, study partner]
    steps:
      - do: configure the deck settings
        uses: [flashcard app, daily review quota]
        say:
          - "Some quiet evening soon I intend to {value}."
          - "The app is still as it came, so what I have to do now is {value}."
        done: >-
          The app is set up the way I want it, with my limits in and syncing switched on. I managed to leave the clever
          options alone.
        how: >-
          Set the daily review limit first, if the program has one, and keep the allowance of new items well below it,
          since each newcomer returns several times. Leave the spacing at its defaults until you have some history to
          judge by. Turn on syncing or backup, and choose a single reminder at a moment when you are usually free.
          Finally, run a short review on your phone to see that everything displays properly.
        start: >-
          Add a handful of real items from your latest chapter, so that you have something to try things on. Then open
          the options and find the daily limits, ignoring every other control until those are right.
      - do: swap some homemade quizzes
        uses: [study partner, weakest topic]
        say:
          - "My classmate and I have agreed that we'll {value} before we meet again."
          - "Coming up for me is the fun bit, where I get to {value}."
        done: >-
          We each wrote a set of posers for the other and traded them. Writing mine taught me more than answering
          theirs, which I hadn't expected.
        how: |-
          Writing the quiz is half the benefit, so take some care:

          - Agree the chapters, and keep it short enough to finish.
          - Mix plain facts with items that ask why, or apply an idea to a new case.
          - Include something you recently got wrong yourself.
          - Write the answers separately, with page references.

          Do each other's with books shut, then talk through any disputes. An ambiguous item often reveals a distinction that neither of you had noticed.
        start: >-
          Go through your recent corrections and pick the mistake that surprised you most. Write something that would
          tempt another person into the same trap, along with its right answer, and let that set the standard for the
          rest.
    talk:
      - ask: Why do I forget things I understood perfectly well before?
        context: >-
          I went back to an early chapter that I'd sailed through, and it was like reading a stranger's work. My own
          handwriting was in the margin, agreeing with it.
        answer: |-
          Understanding something and being able to call it up later are separate achievements. When you first met the idea, the explanation was in front of you and every exercise was on the same subject, so you never had to find it for yourself. Without that practice it fades quickly, for everyone.

          Less has gone than it seems. You will relearn the chapter far faster than you learnt it, and each recovery lasts longer than the one before. The trick is to come back at widening gaps: soon after the first meeting, then after several days, then after some weeks. At each visit, try to produce the idea before looking, since the effort of dredging it up is what strengthens it.

          An easy way to build this in is to begin every sitting with an exercise from an older chapter, chosen at random. If it goes well, leave that topic longer. If it doesn't, bring it back sooner.
      - ask: How can I tell whether I really understand something?
        context: >-
          In class everything seems clear and I nod along with the rest. Then somebody at home asks what I learnt, and I
          hear myself trailing off mid-sentence.
        answer: |-
          Go by what you can do with the book shut, because the feeling of clarity mostly reflects how good the teacher was. Try these, which get harder as they go:

          1. **State it** in plain words, to someone who knows no {handle}.
          2. **Illustrate it** with an example that wasn't in the lesson.
          3. **Bound it** by giving a case that looks similar but doesn't qualify.
          4. **Vary it** by saying what would follow if a detail changed.
          5. **Spot it** in a mixed set, where no heading tells you it is needed.

          Wherever you reach for jargon or wave your hands, there is a gap, and you now know exactly what to look up.

          Do this a day or more after the class, when the teacher's phrases have stopped echoing. It also helps to predict how you will do before checking an answer. Being confident and wrong is the result that most deserves your attention.
      - ask: Should I stick to a topic until I've mastered it, or mix several together?
        context: >-
          When I do a whole page on the same thing, I get nearly everything right by the end. On the mixed review pages
          I suddenly look like a beginner again.
        answer: |-
          Do both, in that order. A page on a single topic teaches you to carry out a method, but it tells you which method to use. The exam won't, and choosing is a skill of its own.

          | Stage | What to do | Move on when |
          |---|---|---|
          | New | Similar exercises together | You manage several without looking back |
          | Settling | Alternate with a topic you confuse it with | You can say what tells them apart |
          | Established | Shuffle it with everything so far | You recognise it without a heading |

          Your success rate will drop when you start mixing. That is a more honest reading of where you are, and what you learn this way tends to last better.

          A quick version is to go down a mixed page without solving anything, just naming the approach each item needs and the clue that told you. Then work in full only those you were unsure about.
  - title: Prepare for the day
    settles: [practice goal, exam venue]
    steps:
      - do: print the old question sets
        uses: [practice goal, college]
        say:
          - "When I'm near a machine with some ink in it, I'll {value}."
          - "I can't work properly from a screen, so my errand now is to {value}."
        done: >-
          The past papers are all on real paper now, in a folder, with the mark schemes in a separate envelope. I
          managed not to peek.
        how: >-
          Download from the official source and check each paper's code against your own course, as formats change.
          Include any inserts or reference sheets, and keep the original size so that figures and answer spaces are
          true. Put the mark schemes somewhere separate. File the papers from oldest to newest without reading them,
          since a glimpse spoils them as a measure, and add a cover sheet to each for your result and main mistakes.
        start: >-
          Make a folder on your computer and save each paper with its mark scheme, named by year. Run off just the front
          page of the first, to check the scaling and margins before you commit the whole pile.
      - do: set some revision priorities
        uses: [target score, weakest topic]
        say:
          - "I can't go over everything, so after this I need to {value}."
          - "With my marked work spread over the table, I'm planning to {value}."
        done: >-
          I've ranked the topics by where I'm losing most marks. The list is shorter than my worrying suggested, and my
          favourite chapter is at the bottom.
        how: |-
          Rate each topic on how heavily it is examined and how you do on it unaided, using marked work as the evidence. Then sort them:

          - **Common and shaky:** start here, and return often.
          - **Common and secure:** keep ticking over with brief practice.
          - **Rare and shaky:** learn the basics only.
          - **Rare and secure:** leave alone.

          Move up anything that other topics depend on, and sort again after each full paper.
        start: >-
          Put the syllabus headings down the side of a page, and beside each write how your last unaided attempt went.
          Where you have no evidence, try a quick exercise, because a feeling of confidence is an unreliable guide.
      - do: check the journey there
        uses: [exam venue, exam date]
        say:
          - "For my own peace of mind, I'm off to {value} when I get a free morning."
          - "The remaining practical thing on my list is to {value}."
        done: >-
          I did a dry run to the exam building and found the right door. It's round the side, so I'm very glad I went
          and looked.
        how: >-
          Plan for the reporting time, and for the same day of the week, since services and traffic vary. Look for
          engineering works or road closures, and count the walk from the stop or car park to the room itself. Choose a
          departure that would still get you in if it were cancelled and you took the following one. Work out a fallback
          as well, and write it on paper with a taxi number.
        start: >-
          Copy the full address from your entry confirmation into a route planner, instead of searching by name, as some
          places have several sites. Set it to arrive comfortably before the doors open, and see what it offers.
    talk:
      - ask: What if my mind goes blank in the room?
        context: >-
          It happened to me at school. I turned the paper over, recognised nothing, and sat listening to everyone else's
          pens. I can still feel it when I think about it.
        answer: |-
          A blank is a surge of alarm getting in the way, and it passes. The knowledge is still there. Have a routine ready so that you needn't invent anything at the time:

          1. Put the pen down and your feet flat on the floor.
          2. Breathe out slowly a few times, for longer than you breathe in.
          3. Turn to anything you can do, however small, and write it.
          4. Return to the hard part later, and jot down any related term, rule or sketch.

          Writing tends to bring the rest along with it, and partial working often earns credit anyway. Other people's pens tell you nothing about what they are writing.

          Rehearse the routine during your timed papers, whenever you hit something unfamiliar, so that it becomes a habit. If anxiety regularly stops you working even at home, speak to student support or your doctor beforehand. It responds well to help, and a smaller room or rest breaks may be possible.
      - ask: Is it worth cramming the night before?
        context: >-
          I know what I'm like, and on the last evening I'll want to go through the entire book. Sitting still and doing
          nothing would feel almost irresponsible.
        answer: |-
          A short review is fine, but a late night is a bad trade. You might add a few facts, and you would pay for them with slower reading and more slips across the whole paper. Opening an unfamiliar topic at that stage mostly produces alarm.

          Give the urge something limited to do. Look over a single page of your usual mistakes, try a couple of exercises that you know you can manage, and remind yourself how the paper is laid out. Decide beforehand when you will stop. Then pack your bag, set an alarm and a spare, eat an ordinary meal and do something undemanding.

          Go to bed at your usual time, since going very early tends to mean lying awake. If you sleep badly anyway, don't take it as a disaster. Plenty of people do well after a restless night, and the work of the preceding weeks is what you will be drawing on.
      - ask: How should I divide up my time once the paper is in front of me?
        context: >-
          I hate leaving anything unfinished, so I dig in on whatever is resisting me. Then I look up and find there are
          whole pages I haven't even seen.
        answer: |-
          Let the marks set the pace. Take a little off the total for reading and checking, share the rest in proportion to what each section is worth, and write the finishing time for each on the paper when you are allowed to start.

          - **Look through everything first,** including the back page, and see which parts are compulsory.
          - **Begin with something you can do,** to settle your nerves.
          - **Move on when the time is up,** leaving space and a mark in the margin.
          - **Come back in order of likely gain,** starting with whatever is nearly finished.
          - **Check for your own usual slips,** instead of rereading hopefully.

          The opening marks of any answer are the easiest to earn and the last are the hardest, so starting a fresh one nearly always pays better than perfecting the current one. If time does run short, set out your method or main points briefly. An outline can be given credit, whereas a blank can't.

tasks:
  - ask:
      - Write a note asking for the day of my final off work, and say which institution I'm enrolled at.
      - My calendar needs an entry for the real test, with the day and who runs my classes. What should it say?
    uses: [exam date, college]
    context:
      - The rota at work gets fixed a long way ahead, and if I don't speak up soon somebody else will take the slot.
      - >-
        I've been carrying the arrangements around in my head, and I nearly agreed to something else on top of them this
        morning.
    answer: |-
      This will do as a leave request, and the first line can go straight into your calendar:

      "Away on {exam date}, sitting my {handle} exam with {college}.

      I would like to take the whole day as leave, since the sitting is fixed and my phone will have to be off. I will hand over anything urgent beforehand, and can supply the entry confirmation if it is needed. Could you let me know when this is approved?"
  - ask:
      - Write me a pledge for the fridge door, with the weekly time I've promised and the result I'm after.
      - I want a motto for my phone's lock screen, saying how much I put in weekly and what grade it's for.
    uses: [weekly study time, target score]
    context:
      - >-
        I keep drifting towards the television after work, and I think seeing my own promise in writing might shame me
        back to the desk.
      - >-
        The novelty has worn off and the end is still out of sight, so I could do with something to look at on flat
        days.
    answer: |-
      Here is a version with a headline and some small print:

      "{weekly study time} a week, every week, all the way to {target score}.

      I start before I feel like it. I shut the book and try. A wrong answer shows me what to do tomorrow, and a missed day is just a missed day."

      Use the first line alone where space is tight, and move it now and then so that you keep seeing it.
  - ask:
      - Lay out a typical week, using the total time I have, how long I can focus at a stretch and the part of the day when I think best.
      - How should I split up my week's studying, given how much there is, how soon I tire and when I'm most alert?
    uses: [weekly study time, attention span, best time to focus]
    context:
      - >-
        At the moment I study whenever guilt strikes, which means some weeks are crammed and others have nearly nothing
        in them.
      - >-
        The people I live with have asked when they should leave me alone, and I realised I couldn't give them a proper
        answer.
    answer: |-
      Spread your {weekly study time} over most days, working {best time to focus}. Go in blocks of {attention span}, with a short walk between them.

      - **Early in the week:** meet the new material and try the easiest exercises.
      - **Midweek:** do harder ones with the book shut, and correct them.
      - **End of the week:** mix in older topics and list what to ask about.

      Keep a day clear, and let anything you miss go.
  - ask:
      - Draft an email to my private teacher, asking to spend next time on the area I find hardest.
      - Write to the person who teaches me one to one, saying what I most need help with.
    uses: [tutor, weakest topic]
    context:
      - >-
        Our last lesson wandered pleasantly over things I could already do, and I came away annoyed with myself for not
        steering it.
      - >-
        I've been told that lessons go better with some warning of what I need, but I always dither over how to put it.
    answer: |-
      Send this, with photos of your working attached:

      "Hi {tutor},

      Could we spend the next lesson on {weakest topic}? It is where I lose most marks, and I can't tell whether the trouble is the idea itself or something earlier. I will bring the exercises I got wrong. It would help if you could watch me attempt a fresh one and stop me where it goes astray, then suggest some practice to take home.

      Many thanks."
  - ask:
      - Give me a search phrase for videos on the area I find hardest, taught the way that suits me.
      - What should I search for to get my sticking point explained in the style I learn best from?
    uses: [weakest topic, favourite kind of explanation]
    context:
      - >-
        I've read the same pages so often that I could recite them without understanding a word, so I want to hear
        somebody else have a go.
      - >-
        Whenever I look online I end up with either children's cartoons or research seminars, and the evening disappears
        in sorting through them.
    answer: |-
      Search for: "{weakest topic} for beginners, taught through {favourite kind of explanation}".

      If the results are too shallow, replace "for beginners" with "common mistakes" or the name of your qualification. Favour teachers who say what level they are aiming at and who leave pauses for you to try things. Pick a single video, stop it before each answer to make your own attempt, and then do an exercise from your book to see whether it helped.
  - ask:
      - Invite the classmate I teamed up with to join me at my usual place, and say which book to bring.
      - Write to my revision buddy, suggesting we meet where I normally work and go through the set text.
    uses: [study partner, study spot, textbook]
    context:
      - >-
        We keep saying after class that we must get together, and then neither of us suggests anything definite, so it
        never happens.
      - >-
        I've been on my own with this chapter for too long, and I think some company would get me through the rest of
        it.
    answer: |-
      Try this:

      "{study partner}, fancy joining me in the {study spot} for some revision? Bring {textbook} and the exercise that has annoyed you most. I thought we could each try the same few beforehand, compare where we differ, and then quiz each other with the books shut. Anything that beats us both can go to the teacher. Tell me which days suit you, and I promise to save the gossip for the end."
  - ask:
      - Word a recurring phone reminder that tells me which program to open for my decks and how many to do.
      - I've let my spaced repetition slide. Which program was I using, and how many should I do today?
    uses: [flashcard app, daily review quota]
    context:
      - My phone is the first thing I pick up in any spare moment, so it may as well point me at something useful.
      - >-
        I keep getting to bedtime and realising that the drill never crossed my mind all day, even though I had plenty
        of chances.
    answer: |-
      Set it to say: "Open {flashcard app} and do {daily review quota}, due ones first. Answer before you turn over."

      Have it go off when you are usually waiting for something, since a reminder that arrives while you're busy just teaches you to dismiss it. If a backlog has built up, stick to the usual amount and pause new items until it clears. On a bad day, do a handful and count the habit as kept.
  - ask:
      - Write an email to my private teacher about a block booking, stating my top price.
      - I'd like to negotiate a rate with the person who teaches me one to one. Draft it with the most I can spend.
    uses: [tutor, lesson fee limit]
    context:
      - >-
        Paying lesson by lesson is getting fiddly, and I'd like something settled. I just go red whenever I have to
        bring up money.
      - >-
        I've been going through my outgoings, and I want to know where I stand on tuition before I commit to anything
        else.
    answer: |-
      Here is a draft that is friendly and still clear:

      "Hi {tutor},

      I would like to book a block of lessons and pay up front. Could you do it for no more than {lesson fee limit} each? That is the top of what I can manage, but I can be flexible about slots or meet online if it helps. Please let me know how much notice you need for a cancellation, and what happens to unused lessons.

      Best wishes."
  - ask:
      - Draft a taxi booking for the big test, with the day and the destination.
      - A friend has offered me a lift to the real test. Text them where and on what day.
    uses: [exam venue, exam date]
    context:
      - >-
        I don't trust myself to deal with buses or parking when I'm that nervous, so I'd prefer to be delivered to the
        door.
      - >-
        Getting there is the part I keep fretting about, and I think I'd revise better if the transport were off my
        mind.
    answer: |-
      Send this, adding your address and the reporting time from your entry details:

      "Hello, I need a lift to {exam venue} on {exam date}. It is for an exam and they may not admit latecomers, so I would like to arrive with plenty of time to spare. Could you confirm that you can do it, and when you would collect me, allowing for traffic? My phone will be off inside, so I will sort out the return afterwards."
  - ask:
      - Set up a results table for my timed papers, with a row for each and the grade to compare against.
      - I want to chart my past paper results. How many am I doing, and where do I draw the line I'm trying to beat?
    uses: [practice goal, target score]
    context:
      - >-
        My results tend to end up scribbled on odd sheets, so I can never tell whether I'm improving or just had a kind
        paper.
      - I respond embarrassingly well to a line going up on a graph, and I'd like to put that weakness to some use.
    answer: |-
      Make a row for each of your {practice goal}, and draw the line to beat at {target score}. Use these columns:

      - **Paper:** its year and code.
      - **Mark:** what you earned within the time.
      - **Gap:** how far that is from the line.
      - **Main cause of lost marks:** not known, misread, slipped or not reached.
      - **Repair:** what you will practise before another attempt.

      Read the trend across several rows, as single papers vary.
  - ask:
      - Give me a routine for each chapter, from my set text to my summaries to my revision decks, with the tools I use.
      - Which book do I read from, which app do my summaries go in, and which one gets the facts to memorise?
    uses: [textbook, notes app, flashcard app]
    context:
      - >-
        I seem to treat every chapter differently, and bits of my work are scattered all over the place. I'd like a
        method I can repeat.
      - A new unit is about to start, and I want to go into it with a system instead of improvising as I did before.
    answer: |-
      Use the same loop each time:

      1. Skim the chapter's exercises in {textbook}, then read a section.
      2. Shut it and summarise the section in {notes app}, in your own words.
      3. Reopen it and correct what you wrote.
      4. Put whatever you forgot into {flashcard app}, a fact at a time.
      5. Do the exercises, saving a few for later.

      Come back to the saved ones after you have finished the following chapter.
  - after_change_to: exam date
    ask:
      - Redo my countdown note with the weekly time I've promised and the grade I'm after.
      - Update the pledge on my fridge, which also says how much I study weekly and the result I want.
    uses: [weekly study time, target score]
    answer: 'The new note: "{weekly study time} a week until {exam date}, heading for {target score}."'
  - after_change_to: college
    ask:
      - Write to their office asking to keep the day of my final, and mention the grade I'm after.
      - They've asked when I'm being tested and what result I'm working towards. Draft my reply.
    uses: [exam date, target score]
    answer: 'Here is a draft: "Dear {college}, can you confirm that I can still be examined on {exam date}? I am working towards {target score}."'
  - after_change_to: weekly study time
    ask:
      - Rebuild my week around how long I can focus at a stretch and the part of the day when I think best.
      - How should I split that up, given how soon I tire and when I'm most alert?
    uses: [attention span, best time to focus]
    answer: "Cut the {weekly study time} into blocks of {attention span}. Put the hardest ones {best time to focus}, and leave a day free."
  - after_change_to: target score
    ask:
      - Email my private teacher about it, and ask to concentrate on the area I find hardest.
      - Write to the person who teaches me one to one, with the news and the sticking point I need help on.
    uses: [tutor, weakest topic]
    answer: 'Send this: "{tutor}, I am now going for {target score}. Could we concentrate on {weakest topic}?"'
  - after_change_to: tutor
    ask:
      - Write them an introduction with the book I'm learning from and my top price.
      - They've asked which set text I use and what I can spend per session. Write my reply.
    uses: [textbook, lesson fee limit]
    answer: 'Try this: "Hello {tutor}, I am using {textbook}, and can pay up to {lesson fee limit} a lesson. I look forward to starting."'
  - after_change_to: textbook
    ask:
      - Which sticking point should I look up in it first, and which classmate needs to hear about the switch?
      - Where should I start in it, given what I find hardest? And who do I revise with that I ought to tell?
    uses: [weakest topic, study partner]
    answer: "Turn to what {textbook} says on {weakest topic}, as a fresh account often helps. Tell {study partner}, since your page numbers may no longer match."
  - after_change_to: weakest topic
    ask:
      - How should I attack it, using the kind of teaching that suits me and the program that holds my decks?
      - Suggest a way to relearn it in the style I learn best from, and say where to put the facts I need to memorise.
    uses: [favourite kind of explanation, flashcard app]
    answer: "Relearn {weakest topic} from the start through {favourite kind of explanation}. Then turn each mistake you make into a question in {flashcard app}."
  - after_change_to: flashcard app
    ask:
      - What daily number do I enter in its settings, and which deck should I move first, given what I find hardest?
      - Help me set it up with my usual daily load, starting with my sticking point.
    uses: [daily review quota, weakest topic]
    answer: "Set {flashcard app} to {daily review quota} a day. Move the deck on {weakest topic} first, since it can least afford a gap."
  - after_change_to: study partner
    ask:
      - Send them a hello that says where I usually work and the day of my final.
      - They've asked where I like to work and when my test is. Write my reply.
    uses: [study spot, exam date]
    answer: 'How about: "Hi {study partner}! I usually work in the {study spot}, and my exam is on {exam date}. Shall we make a start?"'
  - after_change_to: practice goal
    ask:
      - How should I space them, given my weekly time for studying and the day of my final?
      - Fit those in between now and the real test, within the time I have each week.
    uses: [weekly study time, exam date]
    answer: "Space the {practice goal} evenly, ending a little before {exam date}. Count them and their corrections inside your {weekly study time} a week."

appointments:
  [student adviser meeting, guest lecture, library induction, revision workshop, placement interview,
   exam technique webinar, class social]

worksheets:
  - name: weekly study plan
    row: activity
    size: 5
    columns:
      - name: time
        numbers: {low: 0.5, high: 3, step: 0.25, format: "{n} hours"}
        adds_up: true
        at_most: weekly study time
        report:
          name: time logged
          say:
            - "I kept a tally last week, and {row} came to {value}."
            - "Going by my timer, I really spent {value} on {row} last week."
            - "For the week just gone, my time logged on {row} is {value}."
            - "When I added up the sittings, I'd put {value} into {row}."
          replies:
            - >-
              A real figure is more useful than a good intention. Put beside it what you could do afterwards that you
              couldn't before, because time on {row} only matters for what it produces, and that is easy to lose sight
              of.
            - >-
              Any single week has its accidents, so wait for a few more before drawing conclusions. If the same pattern
              keeps appearing, look at where {row} falls in the day, as the slot often explains more than the activity
              does.
            - >-
              It's worth asking how much of that was settled attention and how much was setting up or drifting. Leaving
              the materials ready at the end of each sitting is the easiest way to improve the proportion without
              finding extra time.
            - >-
              Think about how it was spread, too. The same amount of {row} generally does more good across several days
              than in a lump, since each fresh start makes you call up what you did on the previous occasion.
            - >-
              Keep counting in the same way from week to week, with breaks either always in or always out. A rough tally
              made as you finish is more trustworthy than a careful reconstruction at the weekend, when the sittings
              have blurred together.
            - >-
              To see what it bought you, pick something you covered during {row} and try it cold in a few days. If it
              holds, the method is sound. If it doesn't, change how you work before changing how long.
    ask: >-
      When I sit down to study I just do whatever is on top of the pile, and I suspect it's mostly the comfortable
      things. Could you lay out a weekly study plan, with the different kinds of work and how much time each should get?
    intro: >-
      I've divided the week by kind of work instead of by topic, so that the same plan holds as the course moves on.
      Learning needs some taking in, some producing and some checking, and the first tends to crowd out the others
      unless each has its own allowance.
    outro: >-
      Treat these as amounts for the whole week, and break the larger ones across several days. Give the most demanding
      work to your freshest sittings. Run it as it stands for a little while, keeping a rough tally, and then adjust
      whichever activity you keep avoiding or overrunning.
    occasions:
      - >-
        I'm putting the coming week into my calendar before other people fill it for me, and I want the blocks to be the
        right size.
      - >-
        We're sorting out who cooks and who does the errands at home, and I've been asked to be specific about when I'm
        unavailable.
      - >-
        My teacher wants to know how I divide my effort outside class, and I'd like to give a better answer than a
        shrug.
      - >-
        I've got a long train ride coming up and thought I'd get some of the week's work done on it, if I pack the right
        things.
      - >-
        A classmate is struggling to get organised and asked how I do it. I don't want to pass on figures that I've half
        invented.
      - I'm making a tick chart for the wall above my desk, with a box to colour in for each bit of work I finish.
    pressures:
      - >-
        The course has moved into a new unit that is taught quite differently, and the way I've been dividing my week no
        longer suits it.
      - >-
        I got some marked work back, and the comments suggest that my effort is going in but not always to the right
        places.
      - >-
        My shifts have been rearranged, so my free time comes in different shapes now, and some kinds of work fit them
        better than others.
      - >-
        I looked back over my tally, and what I really do each week has drifted a fair way from what is written down.
      - >-
        The teacher has sent round advice on how successful students spent their time last year, and it made me look
        hard at my own balance.
      - >-
        We have relatives staying for a while, so quiet is harder to come by and I need to be cleverer about what I do
        when.
    checks:
      - >-
        Look at the balance between taking things in and producing them. A week made up mostly of watching and reading
        will feel smooth and leave little behind, so make sure that something each day is done with the book shut.
      - >-
        Check that each amount can be cut into sittings you really have. Work that needs a run-up is wasted in scraps of
        time, while light review fits almost anywhere and shouldn't be given your only long, quiet evening.
      - >-
        Order within the week matters as well as the amounts. Meet new material early, use it a day or so later, and
        return to it briefly at the end, so that the same idea gets several visits with sleep in between.
      - >-
        Allow for checking inside each figure. Finding out why an answer was wrong often takes as long as writing it,
        and it is the part that gets dropped when a slot has been filled to the brim.
      - >-
        Give any arrangement a fair run before you judge it. The more effective ways of studying tend to feel worse at
        first, because they expose what you don't know, so go by your unaided results instead of by comfort.
      - >-
        Decide beforehand which activity you would keep in a week when everything goes wrong. Having a smallest version
        ready means that a crisis at work costs you some progress without also costing you the habit of turning up.
    rows:
      - key: lecture viewing
        refer: watching the recorded classes
        cells: {time: [0.75, 2.5]}
        why: Shows what the teacher thinks is important, and gives each new topic a first shape.
        up:
          - >-
            The recordings have got much denser, and I'm having to stop and rewind so often that I never reach the end
            of one.
          - >-
            I've found that the teacher drops hints about the exam while talking, and none of them appear on the slides.
        down:
          - >-
            The recordings mostly repeat what's in the book, and I catch myself folding laundry in front of them without
            listening.
          - >-
            I've discovered the transcripts, and I can get what I need from those much faster than by sitting through
            the video.
        more: >-
          Spend the extra on pausing instead of on more videos. Stop before the teacher finishes an example and try to
          finish it yourself, then stop again at each change of subject and say what the last part established. Write
          down the position of anything that lost you, so that you can ask about that exact moment.
        less: >-
          Look through the slides first and watch only the parts you couldn't explain from them. Keep the opening and
          closing remarks, where teachers tend to say what matters and what is due. A slightly faster speed is fine for
          familiar ground, but return to normal for demonstrations, and don't rewatch anything just for reassurance.
        ask: >-
          I try to write down everything during lecture viewing, so I'm forever pausing, and I end up with pages of
          dictation that I never look at again. What should I really be doing while the recording plays?
        guide: |-
          Listen for the structure, and let the slides hold the detail. Dictation keeps your hand so busy that you have no attention left for whether it makes sense.

          - **Before:** glance at the title and headings, and write down what you hope to find out.
          - **During:** watch a whole segment without stopping, jotting only key terms and anything said that isn't on the screen.
          - **At each break:** pause and put the point into a sentence of your own.
          - **At examples:** stop the recording and attempt the following move first.
          - **After:** do a related exercise, the same day if you can.

          When you get lost, mark the place and let it run a little, because the explanation is often just ahead. Rewind only if you are still lost at the end of the segment. You should finish with less than a page, much of it things to try or ask.
      - key: close reading
        refer: going slowly through the set chapters
        cells: {time: [0.75, 2.5]}
        why: Supplies the exact definitions and reasoning that a spoken class has to hurry past.
        up:
          - >-
            I've been skimming the chapters, and it shows, because I keep missing the small conditions that the
            exercises turn on.
          - >-
            The book explains things better than the class does, and I always seem to be stopping just as it starts to
            make sense.
        down:
          - >-
            I've noticed that I hide in the book when I'm afraid of the exercises, going over pages I already
            understand.
          - >-
            The coming chapters cover ground that I've met before, so I don't need to crawl through every paragraph of
            them.
        more: >-
          Go deeper into the same pages instead of running ahead. After each paragraph, ask why it is true and how it
          follows from the last, and fill in any move that the author calls obvious. Invent your own example for each
          definition. Stay with the tables and figures too, since they often carry the main point.
        less: >-
          Let the exercises decide what you read. Take the chapter summary and definitions carefully, try something
          straight away, and go back only to the passage that you turn out to need. Skip the boxed digressions and
          anything outside the syllabus. Mark what you passed over, so that you know where to look if a gap appears
          later.
        ask: >-
          During close reading I often reach the bottom of a page and realise that nothing has gone in. I get through
          novels quickly, so it's disheartening to be this slow. Is there a technique for this sort of book?
        guide: |-
          Slow is the right speed. A novel repeats itself and forgives a lapse, whereas a teaching text says each thing only briefly and then builds on it. Losing the page usually means that you passed a term you didn't really know, or had nothing in particular to look for.

          Give yourself a purpose by turning the heading into something to be answered, and read until you can answer it. Then look away and say the answer. If you can't, go back to the last sentence you were sure of and move forward from there, looking for the word that tripped you. It is often an ordinary word being used in a technical sense.

          Keep paper beside you and do whatever the author does, whether that is a sketch, a classification or a line of working. Stop at the end of a section, while you can still say what it was about.
      - key: problem drills
        refer: repeating routine exercises until they come easily
        cells: {time: [0.75, 2.5]}
        why: Makes the basic moves automatic, which frees your attention for the harder parts.
        up:
          - >-
            I understand the methods but I'm painfully slow at them, and I have to look up the same basic moves every
            time.
          - >-
            The topics where I did pages of exercises are the only ones that have stayed with me, which seems a fairly
            strong hint.
        down:
          - >-
            I'm getting the routine exercises right without thinking now, and doing more of them feels like running on
            the spot.
          - >-
            I've been churning through exercises mechanically just to tick them off, and I don't believe I'm learning
            from the later ones.
        more: >-
          Add variety before you add volume. Bring in exercises from earlier chapters and shuffle them, so that you have
          to choose the method as well as carry it out. Check after every few, to avoid rehearsing a mistake. When you
          are reliably accurate, try a short run against the clock and see whether the accuracy survives.
        less: >-
          Sample each set instead of completing it. Try something from the beginning, the middle and the end, and move
          on if all go smoothly. Where you stumble, do its neighbours. For the rest, just say how you would start, which
          keeps up your skill at choosing a method for a fraction of the writing.
        ask: >-
          With problem drills I never know when I've done enough. Sometimes I stop after getting a couple right and it's
          gone by the following week, and sometimes I grind through the entire page. Is there a sensible stopping rule?
        guide: |-
          Stop for the day when you can do several in a row correctly, without looking anything up and without long hesitation. Carrying on past that point adds little. The remaining exercises are worth far more on another day, after you have had a chance to forget.

          1. Work until you get that clean run, checking as you go.
          2. Leave the rest of the page, and mark where you stopped.
          3. Return after a few days and try the following exercise cold.
          4. If it goes well, wait longer before returning. If not, work up to another clean run.

          Count an answer as clean only if you could say why the method applies. It is easy to copy the pattern of the previous exercise without noticing. If you keep failing in the same place, stop drilling and go back to the explanation, since repetition will only make the wrong move more fluent.
      - key: blank-page recall
        refer: writing out what I know with everything shut
        cells: {time: [0.5, 2]}
        why: Reveals what you can produce unaided, and strengthens it in the same act.
        up:
          - >-
            I tried writing out a chapter with the book shut and was shocked at how little came, so I clearly need more
            of that.
          - >-
            Whatever I've had to drag out of my own head seems to stay put, unlike the things I've merely looked over.
        down:
          - >-
            My sheets are coming out nearly complete these days, and I'm spending ages writing down things that I
            plainly know.
          - The current unit is more about doing than about knowing facts, so there isn't much for me to write out.
        more: >-
          Reach further back with the extra time. Alongside the latest topic, draw an older one at random and give it
          the same treatment. Push beyond lists of terms by adding an example and a reason for each point. When you run
          dry, wait a little before checking, because a further wave often arrives after the pause.
        less: >-
          Shorten the writing and keep the effort. Put down only headings and key words, or run through a topic in your
          head while walking and check it when you get in. Concentrate on whatever you left out last time. Always keep
          the comparison with the book, since that is where wrong ideas get caught.
        ask: >-
          When I attempt blank-page recall, I write a few lines and then just sit there feeling stupid. It's so much
          less pleasant than going over the chapter. Am I doing it wrong, or starting it too soon?
        guide: |-
          A few lines is a normal beginning, and the sitting there is part of the method. A completely empty sheet is a hard cue, though, so give yourself a frame that works for any topic:

          - What is it, in plain words?
          - What is an example, and what is a near miss?
          - What are its parts, rules or stages?
          - What is it used for, or what does it explain?
          - What is it easily confused with?

          When nothing more comes, open the book and add what you missed in another colour. Then shut it and write just those additions again. Repeat on a fresh sheet after a few days, and keep both so that you can see the coloured part shrink.

          If almost nothing comes even with the frame, take a smaller piece, such as a single section straight after reading it. You need some success for the effort to pay off.
      - key: the error log
        refer: keeping a record of my mistakes and their causes
        cells: {time: [0.5, 2]}
        why: Turns wrong answers into a short list of habits that you can actually fix.
        up:
          - >-
            I've lost marks for the very same slip on several pieces of work, and I only noticed when I laid them side
            by side.
          - >-
            There's a heap of corrected work on my desk that I've never gone through, and I suspect the useful lessons
            are all in there.
        down:
          - >-
            My record of mistakes has turned into a beautifully ruled art project, and keeping it up takes longer than
            fixing them.
          - Most of my old slips have stopped recurring, so there's much less to write up each week than there was.
        more: >-
          Use the time to rework old entries, since writing them down cures nothing by itself. Cover the correction,
          attempt the item afresh, and then find a similar one to try. Group the entries by cause and look for the
          largest family. Turn that into a specific check that you make before calling any answer finished.
        less: >-
          Record only the mistakes that repeat or that surprised you, with a page reference and a line on the cause.
          Don't copy out the exercise or the solution. Cross off anything you have since got right on separate
          occasions, and glance at the short list that remains just before you begin a piece of work.
        ask: >-
          Nearly every entry I make in the error log just says that I was careless, which doesn't seem to be helping me
          be any less careless. What should an entry contain if it's going to change anything?
        guide: |-
          Carelessness is a verdict, and you need a description. Find the first point at which the answer went wrong, and write what you were thinking there. Most mistakes then fall into a few kinds, each with its own remedy:

          | Kind | Sign | Remedy |
          |---|---|---|
          | Didn't know | The solution is news to you | Relearn that piece |
          | Confused | You used a neighbouring idea | Compare them side by side |
          | Misread | You answered something else | Underline the instruction |
          | Slipped | You see it immediately | Add a specific check |

          End each entry with an instruction that you could obey, such as rereading the wording before writing the final line. Telling yourself to concentrate doesn't qualify.

          Include lucky guesses as well, because they hide the same gaps. Then retry each item after a few days. An entry is closed only when you have got it right with no help.
      - key: concept mapping
        refer: drawing how the ideas link together
        cells: {time: [0.5, 2]}
        why: Joins separate chapters into a structure, so that each fact has somewhere to belong.
        up:
          - >-
            I know lots of separate facts but can't see how they fit, and anything that crosses between chapters floors
            me.
          - Sketching the links for the last unit was the first time it felt like a subject instead of a list.
        down:
          - >-
            My drawings have become enormous tangles that I enjoy making and never consult, so I doubt they're earning
            their time.
          - >-
            The present unit runs in a straight line from start to finish, and there isn't much to gain from drawing it.
        more: >-
          Work on the links between units, which is where the harder parts of a paper tend to come from. Take ideas from
          different chapters and try to write a true sentence joining them. Redraw an old map without looking and
          compare the versions. Any arrow that you can't put words to is something to look up or ask about.
        less: >-
          Save it for the end of a unit, and limit yourself to the central ideas on a single sheet, in pencil. Skip the
          colours and the software. In between, just add a sentence after each new topic saying which earlier idea it
          depends on, which gives you much of the benefit with no drawing.
        ask: >-
          My attempts at concept mapping come out as a spider, with the chapter title in the middle and the headings
          stuck round it. It looks tidy but tells me nothing new. How do I make something that helps me think?
        guide: |-
          The value is in the words on the arrows, and a spider has none. It only says that things belong to the chapter, which you knew already.

          Start with something the map must explain, such as how you tell similar cases apart or why a rule holds. Write the relevant ideas on scraps of paper, with the book shut, and move them about until the most general are at the top. Then join them, giving every arrow a verb: causes, requires, is a kind of, is an exception to. Each pair with its arrow should read as a sentence that is either true or false.

          Now look for links that run sideways between branches, as these are the ones the book seldom spells out. Finally, check your sentences against the text. An idea left hanging by a single vague arrow is usually the one you haven't understood, so begin your following sitting there.
      - key: written assignments
        refer: the homework that I hand in for marking
        cells: {time: [0.75, 2.5]}
        why: Gets an expert's eye on your reasoning while there is still time to correct it.
        up:
          - >-
            The pieces we hand in have got longer, and I dashed off the last so quickly that the comments were all about
            haste.
          - >-
            I get more from the marker's remarks than from anything else, so I'd like to start doing the optional pieces
            too.
        down:
          - >-
            I've been polishing my homework far beyond what is asked for, copying it out again for the sake of a
            crossing-out.
          - There's a lull in what we have to hand in, and the pieces that remain are much shorter than before.
        more: >-
          Split the work into separate visits: an unaided attempt, a revision with the book open, and a final check
          against the criteria. Mark which parts needed help, so that the grade doesn't flatter you. When it comes back,
          rewrite the weakest answer using the comments, which is the stage most people skip and the most instructive.
        less: >-
          Read the criteria first and do what they reward, in plain form. Set a stopping point and hand in what you
          have, with a line telling the marker where you were unsure. An imperfect piece gets you more useful comments
          than a late one. If you have to choose, do those that count towards your result.
        ask: >-
          When my written assignments come back, I look at the grade, feel pleased or wounded, and put them in a drawer.
          The comments say things like "develop this" or "unclear". How do I get something usable out of them?
        guide: |-
          Leave it until the sting or the glow has faded, then read your own answer before the comments, as if somebody else had written it. Markers use a shorthand that is worth translating:

          - **Unclear** usually means that a term was used loosely or a move was left out.
          - **Develop this** means that you stated something without giving the reason or the consequence.
          - **Relevant?** means that it may be true but doesn't answer what was asked.
          - **Show how** means that the result alone cannot earn full credit.

          Choose the comment that cost most, and rewrite that passage. Send it back with a short message asking whether this is what they meant, which most teachers are glad to answer.

          Then copy that point to the top of your next draft. Comments only help when they meet you before the following piece, and they can't do that from a drawer.
      - key: teaching aloud
        refer: explaining topics to an imaginary pupil
        cells: {time: [0.5, 2]}
        why: Exposes the vague patches that silent study lets you slide over without noticing.
        up:
          - >-
            I explained a topic to the cat and found a hole in my understanding straight away, so I want to make a habit
            of it.
          - >-
            I freeze when I'm asked to give my reasoning in class, and I think I need practice at saying these things.
        down:
          - >-
            I hardly ever have the place to myself now, and I feel too foolish lecturing the furniture with people
            listening.
          - >-
            My explanations have turned into recitations that I could give in my sleep, so they've stopped showing me
            anything new.
        more: >-
          Record yourself and listen back with the book open, checking for anything you skipped or bent. Then give the
          same explanation for a different listener, such as a child or a sceptical examiner. If a real person is
          willing, ask them to interrupt whenever they lose you, since their puzzlement will find gaps that you can't.
        less: >-
          Keep it for the idea that felt least secure this week, and give only the core: what it is, why it holds and an
          example. You can do that under your breath while washing up. Where speaking is awkward, write it as a short
          message to a friend who has never studied the subject.
        ask: >-
          I've heard that teaching aloud is among the best ways to learn, but when I try it I just repeat the book's
          sentences in a brighter voice. With no real pupil there, how do I stop fooling myself?
        guide: |-
          Set rules that make the book's sentences unusable, and play the awkward pupil yourself.

          1. Close everything and name your listener, ideally a real person who is bright but knows nothing of the subject.
          2. Begin with the difficulty that the idea solves, before you say what it is called.
          3. Use no technical term until you have explained it in ordinary words.
          4. Give an example that you made up, and go through it on paper as you talk.
          5. After each claim, ask why, and answer.

          Listen for words like "basically", "somehow" and "obviously", which tend to sit on top of a gap. When you hit such a place, jot it down and keep going to the end. Then look up only those points and try again, more briefly. Finish by restating it in the proper terms, as the examiner will expect those.
      - key: background listening
        refer: podcasts and talks around the subject
        cells: {time: [0.5, 2]}
        why: Keeps your curiosity alive, and makes the vocabulary familiar at little cost in effort.
        up:
          - The course has started to feel like a chore, and the podcasts are what remind me why I wanted to do it.
          - >-
            I've found a series that follows our units quite closely, and the classes make more sense when I've heard it
            first.
        down:
          - >-
            I've been counting podcasts as study when really they wash over me, and I couldn't tell you what the last
            was about.
          - >-
            The programmes I like have wandered a long way from the syllabus, and they're taking time that the exam
            needs.
        more: >-
          Choose episodes that match the unit you are on or about to start, so that the course and the programme support
          each other. Replaying a good one often gives more than finding another. When it ends, say what the main point
          was before anything else starts playing, and follow up a single thing that made you curious.
        less: >-
          Keep the series you look forward to most and unsubscribe from the rest, so that there is no queue to feel
          guilty about. Use the episode descriptions to pick out what touches the syllabus. Anything else can go on a
          list for after the exam, when it will be a pleasant way of staying in touch.
        ask: >-
          I enjoy background listening more than any other part of the week, which makes me suspect that it doesn't
          count. Does anything really go in that way, and how do I pick programmes that are worth the time?
        guide: |-
          Some of it goes in. Listening is good for the broad picture, for getting used to how the terms sound and for wanting to carry on, which matters over a long course. It is poor for exact detail and for anything you must be able to do yourself, so treat it as preparation for desk work.

          Choose material that you can mostly follow without effort, with a little that is new. If you are lost for long stretches, it is only noise. Prefer presenters who teach or work in the field and who say where their claims come from, and trust your course where they disagree, since popular accounts simplify.

          Pair it with something that uses no words, such as walking or ironing, because it cannot compete with email. Afterwards, tell somebody the most interesting thing you heard. If nothing comes to mind, enjoy that programme as entertainment and try another for study.
  - name: question bank
    row: question type
    size: 5
    columns:
      - name: quantity
        numbers: {low: 4, high: 60, step: 2, format: "{n} questions"}
        adds_up: true
        report:
          name: number attempted
          say:
            - "I counted up, and I've attempted {value} from {row} so far."
            - "My tally for {row} stands at {value} actually attempted."
            - "Going through my folder, I find I've really done {value} under {row}."
            - "On {row}, I've now worked my way through {value}."
          replies:
            - >-
              Go back through those and separate the ones you did unaided from the ones where you peeked. Both were
              useful, but only the first group tells you about the exam, and the others deserve a fresh attempt after a
              gap.
            - >-
              The count means most when every attempt has been marked. If any from {row} are still unchecked, do that
              before starting more, since a misunderstanding that goes uncorrected gets a little more practised each
              time you use it.
            - >-
              Have a look at which chapters they came from. Left to ourselves we pick what looks doable, so a tally can
              hide a topic that hasn't been touched at all. Draw the following batch from wherever the coverage is
              thinnest.
            - >-
              Compare your earliest attempts at {row} with the latest. If the mistakes have changed in kind, from not
              knowing how to begin to small slips near the end, that is progress even where the marks look much the
              same.
            - >-
              Pick out whichever of those taught you most, and put a star beside it. A small collection of starred items
              makes excellent material for the last days before the exam, when you won't want to face anything new.
            - >-
              Consider how long they took as well as how they went. When you can do {row} accurately at your own pace,
              try a few with a clock running, to learn whether speed is something you need to work on.
      - name: level
        options: [elementary, intermediate, higher-tier]
    ask: >-
      I've got exercises in the book, on handouts and all over the course website, and I only ever pick the sort I like.
      Could you lay out a question bank for me to work through, with how many of each type and how hard they should be?
    intro: >-
      This is sorted by the kind of thinking each type demands, so you can fill it from any chapter. Quick types can be
      done in quantity and show where the gaps are. Slower ones take more out of you, but they are closer to what earns
      the larger marks.
    outro: >-
      Collect references to the items instead of copying them out, and spread each type across the whole syllabus. Work
      in small mixed batches, marking as you go. If you get nearly all of a type right, choose harder ones, and if you
      can hardly start, drop back for a while.
    occasions:
      - >-
        I'm about to go through the book with a pad of sticky tabs, flagging what to attempt, and I need to know when to
        stop.
      - >-
        My teacher has offered to dig out some extra material for me, provided that I say exactly what I want and how
        much.
      - >-
        I'm putting dividers in a ring binder and making a tally sheet for the front of each section, so I want the
        figures right.
      - >-
        A classmate suggested that we share the job of hunting down exercises, and has asked me what I still need to
        collect.
      - >-
        I'm going away for a few days with no internet, so I have to download everything I mean to work on before I
        leave.
      - >-
        There's a free afternoon ahead of me for a change, and I'd like to see how big a dent I could make in the pile.
    pressures:
      - >-
        I've had a proper look at the specimen paper, and its mix of tasks isn't quite what I assumed when we drew this
        up.
      - >-
        The examiners' report for last year has come out, and it's quite pointed about where candidates threw their
        marks away.
      - >-
        We had a surprise quiz in class, and the things I did well and badly on were not the ones I would have
        predicted.
      - >-
        A former student has given me her folder of exercises, so what I have available to practise on has changed quite
        a bit.
      - Now that I've tried a few of each sort, I can see that some take far more out of me than others do.
      - >-
        My teacher glanced over my practice list and thought the proportions were a bit off for the stage I've reached.
    checks:
      - >-
        Equal counts don't mean equal effort, since a long item can take as much time as a page of short ones. Try a
        sample of each type with a clock nearby, and make sure the whole collection fits the time you have.
      - >-
        Hold the mix up against a recent paper. It needn't match exactly, because weak areas deserve extra, but any
        format that carries real marks there should be familiar to you well before you meet it in the room.
      - >-
        Only include items for which you can get a trustworthy answer, whether from a mark scheme, the back of the book
        or a teacher. Practice that can't be checked may simply make you more confident in a mistake.
      - >-
        Keep a few of each type unseen until late on. After you have met an item, getting it right may only mean that
        you recognise it, and you will want some clean evidence of where you stand.
      - >-
        Check the spread of topics within each type. It is easy to fill a quota from the early chapters, where exercises
        are plentiful and comfortable, and to leave the end of the syllabus with almost no practice.
      - >-
        Leave room for repeat attempts, which don't show in the totals. Redoing something you got wrong, after a gap and
        without help, usually teaches more than a new item, so don't let the count hurry you past it.
    rows:
      - key: multiple-choice items
        refer: the ones where I pick from a list of answers
        cells: {quantity: [24, 60], level: [elementary, intermediate]}
        why: Covers a lot of the syllabus quickly, and shows which ideas you confuse.
        up:
          - >-
            I keep narrowing it down to a pair of options and then choosing the wrong one, which is maddening and
            clearly needs work.
          - These are the only sort I can do on the bus, and I've nearly used up the ones I had.
        down:
          - >-
            I'm scoring well on these by elimination without really knowing the material, and it's giving me false
            comfort.
          - >-
            Ticking boxes has become my way of avoiding anything that needs a full sentence, and I ought to admit it.
        more: >-
          Make each do more work by explaining why every wrong option is wrong, and what mistake would lead someone to
          choose it. Mark how sure you were before you check. Confident errors point to a real misunderstanding and
          should be dealt with first, while correct guesses belong with the ones you missed.
        less: >-
          Use those you keep as a quick survey, taking a few from every unit instead of a run from the same chapter.
          Cover the options and produce your own answer first, which makes each worth more. Finish with a short timed
          batch near the exam, just to keep the pace and format familiar.
        ask: >-
          With multiple-choice items I often know the answer until I read the options, and then they all start to look
          plausible. I also change my mind a lot when checking. Is there a more disciplined way to go about them?
        guide: |-
          The wrong options are built from common mistakes, so they are meant to look plausible. Get your own answer in before they can work on you.

          1. Cover the options and read the opening carefully, underlining words such as "not", "always" and "best".
          2. Work out or predict the answer.
          3. Uncover them and read them all, even if the first seems to match.
          4. Cross out those you can give a reason against.
          5. If a pair remains, say exactly how they differ and reread the wording for that point.

          Change an answer when you have found a reason, such as a misread word or a rule you had overlooked. Changes of that kind help more often than they hurt, whatever people say about first instincts. Vague unease is not a reason. Find out whether wrong answers are penalised, and if they aren't, never leave a blank.
      - key: definition checks
        refer: the ones that ask what a term means
        cells: {quantity: [16, 44], level: [elementary, intermediate]}
        why: Secures the exact meanings on which every longer answer depends, and earns easy marks.
        up:
          - >-
            I keep getting half marks for saying roughly what a term means, and those ought to be the easiest marks on
            the paper.
          - The latest unit has brought a flood of new terms, and several of them sound almost the same to me.
        down:
          - I can rattle off the terms perfectly well now, and my trouble only starts when I have to use them.
          - >-
            My daily drill already covers most of the vocabulary, so writing it all out again here is doing the job
            over.
        more: >-
          Practise in both directions, giving the meaning from the term and the term from a description. Add an example
          and a near miss to each answer, which shows whether you understand the words you are reciting. Put similar
          terms in the same batch, so that you are forced to state the feature that separates them.
        less: >-
          Run down the glossary and tick what you could state exactly, then keep only the doubtful terms and those that
          the syllabus names. Say the answers instead of writing them. You can keep the others alive by briefly stating
          the meaning of each key term whenever you use it in a longer answer.
        ask: >-
          On definition checks I write something that seems right to me, and the mark scheme wants a particular phrase
          that I left out. Do I have to learn them word for word, or is there a better way?
        guide: |-
          You need the essential parts exactly, and the joining words can be your own. Most definitions name the broader kind of thing and then give the features that separate it from its neighbours. Marks are attached to those features, which is why a small omission costs so much.

          Take the official wording and underline each part that is doing a job. Then remove each in turn and ask what would wrongly be let in without it. When you have seen the case that a phrase is there to exclude, it stops seeming fussy and becomes hard to leave out.

          When you practise, count the parts in your answer against the original. Watch for the usual failures: giving an example instead of a meaning, reusing the term inside its own explanation, and saying what something is for without saying what it is. If the syllabus prints its own wording, prefer that to the book's.
      - key: end-of-chapter exercises
        refer: the sets printed in the book after each topic
        cells: {quantity: [20, 50], level: [elementary, intermediate, higher-tier]}
        why: Follows the order of teaching, with answers to hand, so gaps show up early.
        up:
          - >-
            I skipped the book's own sets for several chapters, and those are exactly the chapters that now feel like
            fog.
          - >-
            Our teacher let slip that the class quizzes are adapted from the book's sets, so they seem worth doing
            thoroughly.
        down:
          - The book's sets are much gentler than the real papers, and doing well on them has been flattering me.
          - My copy gives answers for only some of them, and I can't see the point of doing those I can't check.
        more: >-
          Go on to the later items in each set, where the author combines ideas and stops giving hints. Do some from
          older chapters too, copied on to slips and shuffled so that the heading doesn't give away the method. After
          each, ask what it was put there to teach, as good authors rarely include anything by accident.
        less: >-
          Ask your teacher which are the central ones, or choose a representative from each group of similar items.
          Prefer those with full solutions. Start in the middle of the set and go backwards only if you struggle, since
          the opening items mostly check that you have read the page and can safely be answered in your head.
        ask: >-
          I can do the first few end-of-chapter exercises, and then there's a sudden cliff where they stop resembling
          anything in the text. I usually give up at that point. How do I get across to the harder ones?
        guide: |-
          The cliff is where the author stops asking you to imitate and starts asking you to choose. The harder items are usually easy ones in disguise, and there are only a few disguises:

          - **Reversed:** you are given the usual result and asked for the starting point.
          - **Combined:** an idea from an earlier chapter is needed as well.
          - **Reworded:** a familiar case is described in unfamiliar terms.
          - **Exceptional:** the ordinary rule nearly applies, but a condition fails.

          Take the first that defeats you and set it beside the last you managed. Write down precisely what is different, and ask which disguise that suggests. Try removing the complication, solving the simpler version, and then putting it back.

          If you still need the solution, find the single move you were missing and name it. Getting across on a few items this way is worth more than finishing every easy one.
      - key: multi-step problems
        refer: the ones where each stage feeds into the following stage
        cells: {quantity: [8, 28], level: [intermediate, higher-tier]}
        why: Trains you to plan a route and keep your working clear along it.
        up:
          - >-
            I can do each stage when it's handed to me separately, but I get lost when I have to chain them together
            myself.
          - >-
            The long linked tasks carry far more marks than I'd realised, and I've hardly practised any from start to
            finish.
        down:
          - >-
            Each of these eats an entire sitting, and I keep failing on basics that I could fix faster somewhere else.
          - I've got the knack of planning these now, and my last several came out right with very little trouble.
        more: >-
          Work some in full and use others purely for planning, writing the stages you would go through and comparing
          them with the solution. Look for ones that draw on different units. When you finish, try to find another route
          to the same answer, which both checks it and loosens your dependence on a single pattern.
        less: >-
          Choose a few that differ as much as possible, and do those completely, under realistic conditions. Get further
          use from each by returning to it later with a detail changed. If a particular stage keeps letting you down,
          practise that stage alone instead of going through the whole chain just to reach it.
        ask: >-
          In multi-step problems I tend to start writing straight away, wander about, and end up with a page that even I
          can't follow. If I slip early on, everything after it is wrong. How should I organise them?
        guide: |-
          Separate deciding what to do from doing it. A short pause at the start usually saves far more than it costs.

          1. Write what you have been given and what you must end up with.
          2. Ask what you would need to know just before the end, and work backwards until you reach something you have.
          3. List those stages in a few words each.
          4. Carry them out down the page, labelling each result.
          5. Check that each result is plausible before building on it.

          Clear layout also protects you from the early slip. Many mark schemes give credit for sound reasoning from a wrong result, but only if the examiner can see what you did. If you can't get a stage at all, state a reasonable assumption and continue from there. Cross out abandoned work with a single line, and only when you have something to replace it.
      - key: unseen material
        refer: applying what I know to examples I have never met
        cells: {quantity: [6, 24], level: [intermediate, higher-tier]}
        why: Shows whether your knowledge travels beyond the particular cases you were taught with.
        up:
          - >-
            As soon as an example isn't from our book, I assume that we haven't covered it, even when it turns out we
            have.
          - >-
            I've been told that the examiners love an unfamiliar case, and I'd like the shock to wear off before the
            day.
        down:
          - >-
            I'm meeting strange examples before I've got the basics straight, and all they are doing is frightening me.
          - Good fresh examples are hard to find, and I'd prefer to keep the remaining ones until I know more.
        more: >-
          Borrow from other books and other exam boards at a similar standard, so that the wording and habits are
          different from your own author's. Before answering, write down which familiar idea you think is underneath and
          what told you so. Afterwards, pair each with the taught example it most resembles, and say what they share.
        less: >-
          Each is only new the first time, so don't waste any on a tired evening or with the book open. Attempt it
          properly, and then spend a good while on the solution. In between, get a similar effect by altering a familiar
          example and asking what would change as a result.
        ask: >-
          Faced with unseen material, my first reaction is that it's unfair and I was never taught this. By the time
          I've calmed down I have lost ages. Is there a reliable way into something that looks completely unfamiliar?
        guide: |-
          Begin from the fact that the examiner is bound by the syllabus. However strange the setting, the task can be done with what you have been taught, and anything else you need will be supplied. The unfamiliarity is deliberate, and everyone in the room is feeling it.

          Read what you are asked first, then go through the whole passage, figure or problem without stopping at the difficult parts. On another pass, mark everything you do recognise, including any footnotes and labels. Ask which topic those features belong to, and what you would do if this were an ordinary exercise on it.

          Then work outwards from what is certain. Write down the secure parts, use them to narrow the possibilities for the rest, and give your reason where you have to infer. Finally, check that your answer makes sense of this particular case. Reciting the general theory without applying it earns very little.
      - key: spot-the-flaw puzzles
        refer: finding what is wrong in somebody else's answer
        cells: {quantity: [6, 24], level: [elementary, intermediate]}
        why: Builds the checking skill that lets you catch your own slips before the marker does.
        up:
          - >-
            I read over my own answers and see nothing wrong, and then the marker finds something glaring, so my
            checking needs training.
          - >-
            Hunting for the blunder in a sample answer is oddly enjoyable, and it's made me much warier of the same
            traps.
        down:
          - >-
            Looking at so many wrong versions is muddling me, and I've started to doubt things that I used to get right.
          - >-
            I find the planted mistake almost immediately these days, so these have become more of a game than a
            stretch.
        more: >-
          Mix in some answers that are entirely correct, so that you can't assume a fault is there. For each flaw,
          explain what the writer was probably thinking and write out the repair. Your own work from a while ago makes
          excellent material when the corrections are covered, because it contains the mistakes you really make.
        less: >-
          Keep to topics that you already know fairly well, since wrong versions can confuse you while an idea is new.
          Choose those based on the traps that examiners complain about. Always end by writing the right version, and
          carry the habit over by checking your ordinary work as if a stranger had written it.
        ask: >-
          With spot-the-flaw puzzles I read the faulty answer and find myself agreeing with every line, because it
          sounds so confident. It's the same when I check my own work. What should I be looking for, and in what order?
        guide: |-
          Reading along with an argument carries you in its direction, so you need checks that cut across it. Go from the large to the small:

          - **The task:** does it answer what was asked, and all of it?
          - **The result:** is it plausible, and does it fit everything that was given?
          - **The rules:** for each that was used, were its conditions really met?
          - **The joins:** does each line follow from the last, especially after "so" or "clearly"?
          - **The details:** was anything miscopied, dropped or swapped for a lookalike?

          If you still can't see it, put the answer aside, do the task yourself, and find the first place where the versions part.

          For your own work, let a little time pass and check by a different route, such as going backwards from the result. Repeating the same route tends to repeat the same slip, with the same confidence.
      - key: compare-and-contrast tasks
        refer: the ones that ask how similar things differ
        cells: {quantity: [6, 22], level: [intermediate, higher-tier]}
        why: Sharpens the boundaries between neighbouring ideas, which is where many marks are lost.
        up:
          - >-
            I keep mixing up ideas that look alike, and I only discover it when I'm made to put them next to each other.
          - >-
            My last attempt came back with a remark that I'd described both things nicely and never actually compared
            them.
        down:
          - >-
            I've been through all the obvious pairs in the course, and I'm now inventing comparisons that nobody would
            ever set.
          - The pairs that used to confuse me have come apart in my mind, and I haven't muddled them for ages.
        more: >-
          Take the pairs from your own confusions as well as from the book. Build a small grid for each with the book
          shut, then turn it into sentences that mention both sides. Add a borderline case and argue where it belongs,
          since that shows whether you have found the difference that really decides the matter.
        less: >-
          Skip the full prose and write just the deciding difference for each pair, with an example on either side. Keep
          to pairs that you have really mixed up or that appear in old papers. Write out an occasional answer in full,
          so that you don't lose the knack of linking both halves in a sentence.
        ask: >-
          For compare-and-contrast tasks I write everything I know about the first thing, then everything about the
          second, and I get about half the marks. All the facts are there, so what is the marker looking for that I'm
          not giving?
        guide: |-
          The marker wants you to do the comparing, and separate descriptions leave that job to the reader. Organise by feature, so that both things appear in every point.

          1. Choose the features that matter, such as form, purpose, conditions and result.
          2. Make a quick grid, and fill in both sides for each feature.
          3. Write a sentence for each line, joined by "whereas", "both" or "unlike".
          4. Put the most important difference first, and say what follows from it.

          Make sure that each sentence compares like with like. Saying what the first looks like and what the second is used for gives the marker no contrast, even though both statements are true.

          Include similarities unless you are asked only for differences, as people often forget them and they are easy credit. Let the marks available tell you how many points to make, and leave out any fact that has no counterpart.
      - key: extended answers
        refer: the ones that need a page of connected argument
        cells: {quantity: [4, 16], level: [intermediate, higher-tier]}
        why: Practises choosing, ordering and justifying points at length, by hand and without help.
        up:
          - >-
            I haven't written at length by hand for years, and both my argument and my wrist give out halfway down the
            page.
          - My long responses ramble, and I only work out what I meant to say as I'm reaching the end of them.
        down:
          - I've nobody to mark the long pieces at the moment, and I don't trust my own opinion of them.
          - Writing these out in full takes so much from me that I put off studying altogether when the next is due.
        more: >-
          Write by hand and against the clock, then leave each for a day before marking it with the criteria beside you.
          Rewrite only the weakest paragraph. Vary the instruction, so that you practise explaining, justifying and
          evaluating, and get a teacher to mark an occasional piece to check that your own standard is about right.
        less: >-
          Plan more than you write. A brief outline with the conclusion, the main points in order and the support for
          each exercises most of the thinking, and can be checked against the mark scheme. Write out just the hardest
          paragraph. Save the complete attempts for occasions when somebody can give you comments on them.
        ask: >-
          In extended answers I pour out everything I know on the topic and hope that the right bits are in there
          somewhere. It fills the page, but the marks are middling. How do I make it read like an argument?
        guide: |-
          Decide what your answer is before you begin writing it. Look at the instruction, since describing, explaining and justifying are different jobs, and put your response to it in a single sentence. If you can't yet, you need a little more planning.

          Jot down the points that occur to you and strike out any that don't support that sentence, however hard they were to learn. Put the survivors in an order where each prepares for the following one. Give every point its own paragraph or stage, containing the claim, the evidence or working, and what it shows about the thing you were asked.

          The higher marks usually go to the links, so use "because" and "therefore" and make sure that they are earned. Skip any introduction that merely restates the task. At the end, read only your opening sentences in order. They should make sense as a short version of the whole.
      - key: quick-fire warm-ups
        refer: the very short ones for the start of a sitting
        cells: {quantity: [20, 56], level: [elementary]}
        why: Gets you started painlessly, and keeps the early units from fading while you move on.
        up:
          - Beginning with a few easy ones gets me over the hump of starting, and on those days I work much better.
          - >-
            The basics from the first units are slipping away while I concentrate on the new ones, and little reminders
            would help.
        down:
          - >-
            I linger over the easy openers because they make me feel clever, and my best concentration is gone before
            the real work.
          - >-
            Getting started isn't a struggle any more, and I'd prefer to go straight to the hard things while I'm fresh.
        more: >-
          Keep each batch as short as before and use them on more days. Draw from the last sitting, the last unit and
          the start of the course, so that everything comes round again. Write them on slips with the answers on the
          back, and add a new slip whenever a basic point trips you in longer work.
        less: >-
          Choose only those that rehearse something the day's main work will need, so that they double as preparation.
          Retire any that you have answered instantly several times. If starting becomes hard again, leave an exercise
          half finished at the end of a sitting, which gives you an easy way in at no extra cost.
        ask: >-
          I like the idea of quick-fire warm-ups, but I spend so long choosing them that the point is lost, and if I get
          something wrong I disappear into the book for the evening. How do I keep them quick?
        guide: |-
          Do the choosing at another time, and put off the repairs. The opening of a sitting should need no decisions.

          - **Prepare at the end.** As you finish a sitting, write a few short items on what you just did and drop them in a box.
          - **Draw blind.** Take a small handful without looking, so that old and new are mixed.
          - **Keep them tiny.** Each should need a word, a line or a rough sketch.
          - **Check together.** Answer the whole handful before turning any over.
          - **Park the misses.** Read the right answer, put the slip aside and begin your main work.

          Look at the parked slips at the end of the week. A stray miss can simply go back in the box, while several from the same topic tell you that it needs a proper visit. You should be getting most of them right, so make them easier if you aren't.

kickoff: |-
  Adults rarely fail a course for lack of ability. They lose it in an ordinary busy month, so I'd build the {title} around a routine that survives one.

  1. **Start from the exam.** Find the list of outcomes and a specimen paper, so that you know what you will be asked to do.
  2. **Fix the time before the materials.** A modest weekly commitment that you keep beats an ambitious one that you owe.
  3. **Answer more than you read.** Producing an answer with the book shut is what makes it last.
  4. **Get outside correction early.** You cannot see your own misunderstandings, but a teacher or classmate can.
  5. **Finish with full papers.** Leave the last stretch free for working against the clock.

  Expect the opening weeks to feel slow, since every page brings new vocabulary. That eases as ideas begin to connect.

wrap_up: >-
  Before you put the books away, write a page on how you studied: what made things stick, what only felt productive, and
  which weeks fell apart and why. That will serve you in any subject. Keep your own summaries and corrected answers, as
  they are the quickest way back in, and pass on or cancel the rest. Ask for a record of any units you completed. If you
  want to keep what you have learnt, give it an occasional use that you enjoy, with nobody marking it.

preparation:
  student adviser meeting: >-
    Take your enrolment details and an honest account of your work and caring commitments. Ask how deferrals and resits
    work, what the last point for withdrawing without a charge is, and whether there is any hardship funding. If you
    might need adjustments in the exam, raise it now, because gathering the evidence can be slow.
  guest lecture: >-
    Read a short introduction to the speaker's field beforehand, so that the vocabulary isn't all new. Go in with
    something you want to find out, and write down the main claim and the evidence for it instead of copying slides.
    Afterwards, spend the journey home working out where it touches your own syllabus.
  library induction: >-
    Bring your student login and the reading list, and try finding a real item while a librarian is there to help. Ask
    how to reach electronic books from home, how reservations and loans from other libraries work, and whether old
    papers are kept. Get the name of the subject librarian, who can save you a lot of searching.
  revision workshop: >-
    Pick out a few problems that you attempted and got wrong, and bring your working as well as the wording. A teacher
    can do far more with a failed attempt than with a general plea for help. Skim the advertised topics first, and leave
    some time afterwards to redo what was demonstrated without looking.
  placement interview: >-
    Its purpose is to find the right class for you, so there is nothing to gain from cramming. Bring any old
    certificates and a sample of recent work, and be ready to say what you can do unaided. Ask what the class assumes
    you already know, and how easily you could move if the level proves wrong.
  exam technique webinar: >-
    Check the joining link and your sound beforehand, and have a specimen paper open so that you can try each tip on
    something real. Ask how partial credit is given and what examiners most often complain about. Find out whether there
    will be a recording, then choose a single habit to try in your next timed attempt.
  class social: >-
    There is little to prepare, but it is your easiest chance to meet people who will share what you missed when you're
    away. Asking why someone chose the course nearly always starts a conversation. See whether there is a group chat,
    swap numbers with anyone you get on with, and feel free to leave early.
