name: mental-health
brief: Working through one everyday emotional difficulty, with a therapist, small daily habits and people to lean on.
nouns: [wellbeing plan, wellbeing work]

variants:
  - title: burnout recovery
    handle: burnout
    goal: come back from burnout and have 4 weekends in a row free of work
    options:
      main trigger: [overflowing inboxes, back-to-back meetings, last-minute requests, weekend work messages]
      small challenge: [declining an extra duty, leaving work on time, taking a proper lunch break, delegating a chore]
  - title: social anxiety work
    handle: social anxiety
    goal: say yes to 6 invitations in spite of my social anxiety
    options:
      main trigger: [crowded parties, unexpected phone calls, group introductions, awkward silences]
      small challenge: [chatting to a cashier, speaking up in a meeting, going to a café alone, paying a stranger a compliment]
  - title: perfectionism work
    handle: perfectionism
    goal: loosen my perfectionism enough to finish 5 things I've been fiddling with
    options:
      main trigger: [critical comments, blank pages, vague instructions, tiny typos]
      small challenge: [sharing a rough sketch, sending a message unchecked, leaving the dishes overnight, admitting a mistake]
  - title: loneliness plan
    handle: loneliness
    goal: ease my loneliness by making 3 friends nearby
    options:
      main trigger: [empty weekends, unanswered texts, photos of parties, solitary dinners]
      small challenge: [inviting a neighbour round, ringing an old classmate, volunteering locally, chatting to a cashier]
  - title: self-esteem work
    handle: self-esteem
    goal: build my self-esteem until I can list 20 things I like about myself
    options:
      main trigger: [critical comments, unflattering photos, school reunions, comparisons with siblings]
      small challenge: [accepting praise gracefully, voicing a disagreement, wearing bolder clothes, asking for a favour]
  - title: overthinking plan
    handle: overthinking
    goal: cut the time I lose to overthinking by 50%
    options:
      main trigger: [unanswered texts, news headlines, vague instructions, big purchases]
      small challenge: [ordering without dithering, sending a message unchecked, skipping the reviews, going out unplanned]
  - title: people-pleasing work
    handle: people-pleasing
    goal: get on top of my people-pleasing by saying no 10 times
    options:
      main trigger: [last-minute requests, disappointed faces, family guilt trips, raised voices]
      small challenge: [declining an extra duty, voicing a disagreement, returning a faulty purchase, asking for a favour]

attributes:
  - name: therapist
    options: [Miriam Adler, Jonah Reyes, Thandi Moss, Eleanor Voss, Samir Nassar, Bridget Lowe]
    cues: [counselling with]
    refer: [who my counsellor is, who I see for support]
    tell: ["I'm having counselling with {value}.", "I'll be going to {value} for talking therapy."]
    asides: ["A colleague saw {value} after her divorce, and speaks very warmly of the experience."]
    reasons: [the person I was seeing is taking a long break, the fit with the person I was seeing wasn't right]
    context:
      - >-
        It took me months to send the enquiry, and I nearly deleted it even then. Now I'm wondering how to make good use
        of the visits.
      - >-
        I'm much more used to being the listener, so talking about myself at length is going to feel very strange for a
        while.
      - >-
        My worry is that I'll turn up, say everything's fine out of sheer habit, and go home again. How do people get
        past that?
    advice:
      - >-
        The working relationship matters a great deal, whatever the method. Over the first few visits, see whether you
        feel listened to, and whether you both have the same idea of what you are working towards. Nerves are normal,
        but feeling judged or confused is worth saying aloud. A good counsellor will welcome that, and putting it right
        is often useful in itself. If the fit stays poor, you can ask to be referred on.
      - |-
        It is entirely proper to ask some practical things early on:

        - Which professional body are they registered with?
        - How do they usually work with difficulties like yours?
        - What stays confidential, and what are the exceptions?
        - Can you contact them between visits, and who should you ring if it's urgent?

        Tell them about any medication and any earlier counselling, including what didn't help, so that you aren't taken down the same road again.
      - >-
        Bring a particular moment from the week instead of a general report, since there is more to learn from the
        detail of a bad afternoon than from a summary. Jot it down when it happens, and read it out if speaking is hard.
        Raise the thing you least want to mention near the start, even if only to say that it exists. Afterwards, leave
        yourself a quiet gap and write a line about what struck you.
    compare:
      figure: fee per visit
      numbers: {low: 60, high: 140, step: 5, format: "${n}"}
      lowest: cheapest
      notes:
        - Works in a fairly structured way, with something to try between visits.
        - Offers a short introductory call, so you can get a feel for the fit.
        - Sees people both online and in person, which helps in a crowded week.
        - Has some evening slots, although there may be a short wait for those.
        - Keeps a few reduced-rate places, so it is worth asking about those directly.
      verdict: >-
        Check each person's registration and their experience with your kind of difficulty, then speak to them briefly
        if you can. A higher fee doesn't mean better care. Choose someone you could imagine telling an embarrassing
        thing to, at a price you can keep paying without it becoming another worry.
  - name: therapy block
    numbers: {low: 8, high: 20, step: 2, format: "{n} sessions"}
    cues: [signed up for]
    refer: [how much counselling I've agreed to, how many times I'll see my counsellor in all]
    tell: ["I've signed up for {value} of counselling in all.", "The counselling will run to {value} altogether."]
    asides: ["My cousin had {value} of counselling some years ago."]
    reasons_up: [there's more to unpack than I thought, some extra funding came through]
    reasons_down: [we're getting on faster than expected, my cover pays for less than I thought]
    context:
      - >-
        Having an end in view makes it less daunting, though part of me is already anxious about using them up on the
        wrong things.
      - I have no idea what progress is supposed to look like along the way. How should I think about pacing it?
      - It's a real commitment of money and energy for me, so I'd like to come out of it with something that lasts.
    advice:
      - >-
        Agree early on what you would be doing differently if the work went well, in terms that somebody else could
        observe. Then take stock together about halfway, while there is still room to change direction. Progress tends
        to be uneven, and a hard week doesn't mean it is failing. If nothing has shifted by that review, or you are
        feeling steadily worse, say so plainly and ask about another approach or a word with your doctor.
      - |-
        A course of counselling usually has a rough shape:

        - **Opening:** telling the story, and agreeing what to work on.
        - **Middle:** trying things between visits, and learning from how they went.
        - **Review:** checking what has moved and what hasn't.
        - **Ending:** gathering up what helped, and planning for dips.

        The middle often feels hardest, when the relief of talking has worn off and change is still new. That is the time to keep turning up.
      - >-
        Much of the change happens between visits, so leave each with something small to notice or try, and report back
        honestly when you didn't do it. Keep the appointments regular at first, as long gaps get spent on catching up.
        Ask whether the final ones can be spread further apart, which lets you practise managing alone with support
        still ahead. Find out too whether a missed appointment comes out of the total.
  - name: main trigger
    cues: [set me off, get to me]
    refer: [what I find hardest to cope with, the situations that upset me most]
    tell: ["I've noticed that {value} set me off more than anything.", "It's {value} that get to me most."]
    asides: ["A friend told me she dreads {value}."]
    reasons: [my diary shows a different pattern from the one I'd assumed, talking it over has made things clearer]
    context:
      - >-
        It sounds so small when I say it, but the feeling can hang around for the rest of the day. What do I do with
        knowing that?
      - >-
        My stomach drops before I've even had a proper thought, and afterwards I'm cross with myself for reacting at
        all.
      - I only saw it when I looked back over several bad days and asked what had happened just before each of them.
    advice:
      - >-
        A strong reaction to something ordinary usually comes from what it seems to say about you or about what will
        happen. Next time, when you have settled, write down the bare event and then the meaning you gave it, on
        separate lines. Ask what else it could have meant. You needn't argue yourself out of the feeling. Seeing that
        there was an interpretation in the middle gives you something to work on in counselling.
      - |-
        For a while, just watch the sequence, and write a few words on each part:

        - What was happening, and how tired or hungry you were.
        - The first sign in your body.
        - What went through your mind.
        - What you did to get relief, and how you felt later.

        The last is often the most useful, because whatever brings quick relief can also keep the pattern going. Look at it with curiosity, and stop if it turns into brooding.
      - >-
        Knowing the situation lets you prepare for it. Decide on a small response beforehand, such as naming the feeling
        and waiting a little before you act, and plan something kind for afterwards. Reduce any strain that is truly
        unnecessary, but be wary of arranging your whole life to avoid it, as that tends to make it loom larger. A
        quicker recovery is usually the first sign of change, well before the reaction itself softens.
  - name: calming technique
    options: [box breathing, progressive muscle relaxation, sensory grounding, slow humming, cold water splashing]
    cues: [steady myself]
    refer: [what I do to settle down in a bad moment, my way of getting through a wobble]
    tell: ["I'm going to use {value} to steady myself.", "When I feel overwhelmed, I'll turn to {value}."]
    suggest: ["I'd try {value} when you feel overwhelmed, since it gives your attention somewhere simple to go."]
    asides: ["A presenter on the radio said she relies on {value} before going on air."]
    reasons: [the other exercise just made me fidgety, I tried something else in counselling and it worked better]
    context:
      - >-
        When I'm wound up, every sensible idea goes straight out of my head, so I need something simple. How do I make
        it stick?
      - I felt a bit silly trying it, to be honest, but my shoulders did come down from around my ears.
      - >-
        Until now my only method has been to grit my teeth and wait, which leaves me wrung out for the rest of the day.
    advice:
      - >-
        Practise when you are already fairly calm, so that the moves are familiar before you need them. Attach a short
        go to something you do daily, then try it on mild annoyances before relying on it in a hard moment. Keep it
        gentle, and stop if you feel dizzy, sore or more panicky. If you have a heart or breathing condition, or an
        injury, check with your doctor that the exercise suits you.
      - |-
        Give it a beginning and an end, so that it leads somewhere:

        1. Say to yourself what you are feeling, in a word.
        2. Do the exercise slowly, without checking whether it is working.
        3. Look around and take in where you are.
        4. Choose a small thing to do now, and do it.

        It only has to turn the feeling down a notch. Being able to carry on while still somewhat shaken counts as it having worked.
      - >-
        Use it early, at the first tightening, since any method is harder to reach for at the peak. Think of it as a way
        to stay in the situation while the feeling passes. If it becomes something you must do perfectly in order to be
        safe, mention that in counselling. Work out a discreet version or a place to go when you're in public, and have
        another option for days when it doesn't take.
  - name: meditation length
    numbers: {low: 6, high: 20, step: 2, format: "{n} minutes"}
    cues: [sit quietly]
    refer: [how long my daily mindfulness lasts, the time I give to mindfulness each day]
    tell: ["I'm going to sit quietly for {value} a day.", "I'll meditate for {value} each day."]
    suggest: ["I'd sit quietly for {value} a day, which is short enough to keep up."]
    asides: ["My neighbour meditates for {value} a day on her balcony, in all weathers."]
    reasons_up: [I'm only just settling when the timer goes, I've started to look forward to meditating]
    reasons_down: [I kept skipping my practice, I was getting restless towards the end]
    context:
      - >-
        My mind chatters from the moment I close my eyes, and I usually conclude that I'm no good at it. Is there a
        knack?
      - >-
        I've started and dropped this habit several times, always by being too grand about it in the first week and then
        missing a day.
      - It will be about the only part of my day when nobody wants anything from me, and I'd like to protect it.
    advice:
      - >-
        Your mind will wander, and noticing that it has is the skill you are practising. Choose something plain to rest
        your attention on, such as sounds or the feeling of your feet, and return to it without comment as often as
        needed. A restless sitting is as useful as a calm one. If it ever leaves you panicky, numb or flooded with
        painful things, open your eyes, stop and mention it in counselling.
      - |-
        Make it easy to begin and hard to fail:

        - Put it straight after something you already do daily.
        - Use an ordinary chair, with your eyes open if you prefer.
        - Set a soft timer, so that you needn't watch the clock.
        - On a crowded day, take a few attentive breaths and count that.

        If keeping still makes you more agitated, walk slowly instead and attend to your steps. It is the same practice in another posture.
      - >-
        Regularity matters more than length, so stay with a comfortable amount until it feels ordinary. Avoid grading
        each sitting by how peaceful it was. Any benefit tends to show elsewhere, as a slightly longer gap between being
        provoked and reacting, and it takes some weeks to appear. If you keep dozing, sit more upright or move it
        earlier. When the timer goes, carry the same attention into whatever you do first.
  - name: meditation app
    options: [Headspace, Insight Timer, Smiling Mind, Medito, Plum Village]
    cues: [guided recordings]
    refer: [where my mindfulness audio comes from, what I open on my phone for mindfulness]
    tell: ["I'm using {value} for guided recordings.", "I've put {value} on my phone to talk me through meditating."]
    suggest: ["I'd try {value} for guided recordings, starting with its material for beginners."]
    asides: ["My niece's school uses {value} with the children."]
    reasons: [the narrator's voice had begun to grate, I'd been through everything I liked on the old app]
    context:
      - >-
        Left in silence I just plan dinner, so having a voice to follow helps. There's a bewildering amount on there,
        though. Where do I start?
      - I'm aware of the irony of using my phone to calm down, when it's the source of about half my agitation.
      - >-
        I have a graveyard of self-improvement apps that I opened a couple of times, and I'd like this not to join them.
    advice:
      - >-
        Pick an introductory series and follow it in order, since browsing the library can take longer than the
        practice. The voice matters more than the theme, so change teacher if it grates. Repeating a recording you like
        is perfectly good. Leave anything that promises to release deep emotions until you have talked it over in
        counselling, and now and then try a little silence at the end, so that the skill becomes your own.
      - |-
        Set it up so that it asks as little of you as possible:

        - Turn off streaks and promotional alerts, as a missed day shouldn't feel like failing.
        - Download a favourite for when there is no signal.
        - Put the icon well away from your messages.
        - Silence calls before you press play.

        Look at the privacy settings before entering anything about your mood, and if there is a trial, check when it turns into a charge.
      - >-
        Choose tomorrow's recording when you finish today's, so that you can start without passing through the rest of
        your phone. Then lay the screen face down and out of reach. Keep daytime practice separate from anything you
        play to fall asleep, since they train different things. After a few weeks, ask whether you feel any steadier in
        ordinary life. The app is an aid to your other support, and you can drop it if it isn't helping.
  - name: journal style
    options: [gratitude lists, thought records, unsent letters, mood doodles, stream of consciousness]
    cues: [journalling]
    refer: [how I get my feelings on paper, the kind of reflective writing I do]
    tell: ["My journalling will take the form of {value}.", "I'm filling my notebook with {value}."]
    suggest: ["I'd try {value} for your journalling, with no pressure to do it well."]
    asides: ["A memoir I'm reading says its author got through a bad year on {value}."]
    reasons: [the old way had become a chore, the old way had me going round in circles]
    context:
      - >-
        I own several beautiful notebooks with only the first page used, because I freeze at the thought of spoiling
        them. How do I keep going?
      - >-
        Things seem to shrink a bit when they're on paper, whereas in my head they just go round and round getting
        louder.
      - >-
        My teenage diary was pure wallowing, and I'd like this to leave me feeling clearer instead of worse. Is there a
        way to make sure?
    advice:
      - >-
        Keep it brief and particular. A real moment from today gives you more than a general account of how you are, and
        a cheap notebook is easier to be honest in than a lovely one. Set a stopping point before you begin, and end
        with something you would say to a friend in the same position. It needn't be daily. After a gap, carry on from
        today with no apology or catching up.
      - |-
        Check now and then that it is helping, since reflecting and brooding can look alike:

        - Useful entries arrive somewhere, even if only at a name for the feeling.
        - Brooding ones repeat the same charge and keep asking why.
        - Afterwards you should generally feel a little clearer, even if sad.

        If you regularly feel worse, shorten it or pause, and take that to counselling. Very painful events are best approached with support instead of alone on the page.
      - >-
        Sort out privacy first, because you will censor yourself if anyone might look. Choose a regular moment that
        isn't the last thing before sleep, and follow it with something ordinary, such as washing up, to mark the end.
        Look back only occasionally, on a steady day, for what recurs and what helped. You can bring a page to your
        counsellor if that's easier than explaining, but you never owe it to anyone.
  - name: small challenge
    cues: [comfort zone]
    refer: [the scary thing I've agreed to practise, the experiment I set myself]
    tell: ["My step outside my comfort zone is {value}.", "To stretch myself, I'm going to have a go at {value}."]
    suggest: ["You could have a go at {value}, if that feels like a stretch you can manage."]
    asides: ["My sister thinks nothing of {value}."]
    reasons: [the last experiment no longer feels like a stretch, my counsellor and I found a better fit]
    context:
      - >-
        Other people seem to do it without a second thought, but my palms are damp just from typing it. How should I go
        about it?
      - >-
        I've been finding reasons to avoid it for so long that I no longer know what would really happen if I did it.
      - >-
        I can already hear myself planning to wait until I feel more confident, and I know that day isn't going to come
        by itself.
    advice:
      - >-
        Treat it as an experiment. Beforehand, write down exactly what you fear will happen and how you would know if it
        had. Afterwards, put down what really took place, as a camera would have seen it, and how you coped. Feeling
        uncomfortable doesn't mean that the prediction came true. Keep the review short, and count the attempt as the
        success, since other people's reactions are not in your control.
      - |-
        Build up to it in stages that you choose yourself:

        - Find a version that makes you uneasy but that you are fairly sure you can do.
        - Decide when and where, so that you aren't waiting for the right mood.
        - Repeat it on several occasions before making it harder.
        - Change the setting or the people as it gets easier.

        If you back out, the stage was too big. Make it smaller and try again soon, without a telling-off.
      - >-
        Confidence generally comes after the doing, so expect to go in nervous. Look out for the little protections that
        you might add, such as over-preparing, apologising or asking for reassurance afterwards. They make it seem that
        you only got through because of them, so drop them gradually. Pick a situation that is safe and where little is
        at stake, keep your attention on what is around you, and tell your counsellor how it went.
  - name: comfort activity
    options: [jigsaw puzzles, knitting, baking bread, watercolour painting, repotting houseplants, origami]
    cues: [unwind with]
    refer: [the pastime that soothes me, what I do purely for pleasure]
    tell: ["I'm going to unwind with {value}.", "My treat after a hard day is {value}."]
    suggest: ["You might unwind with {value}, which would keep your hands busy and ask little of you."]
    asides: ["My dad has discovered {value} in retirement, and talks of nothing else."]
    reasons: [the other hobby had started to feel like homework, I tried something new at a friend's and loved it]
    context:
      - >-
        I can't think when I last did something that wasn't useful to somebody. I suspect I'll feel guilty the moment I
        sit down to it.
      - >-
        When my hands are busy, my head goes quieter. The trouble is that on the worst days I never think of starting.
      - >-
        I have a talent for turning hobbies into projects with targets, and I'd really like this to stay a pleasure. Any
        advice?
    advice:
      - >-
        Make starting nearly effortless, because the days when you need it most are those when you have least energy.
        Leave the things where you can see them, with an easy part ready to pick up. Don't wait to feel like it, since
        enjoyment often arrives a little way in. If nothing has given you any pleasure for a couple of weeks, tell your
        counsellor or doctor, as that is worth looking into.
      - |-
        A few rules will stop it from turning into another job:

        - You don't have to earn it by finishing everything else.
        - Choose something comfortably within your ability.
        - Make no promises about the results, to yourself or as presents.
        - Stop when you've had enough, even in the middle.

        Guilt may turn up anyway, especially if you aren't used to resting. Let it be there and carry on, and it will usually get quieter with repetition.
      - >-
        Give it your senses as well as your hands. Attend to the colours, the textures and the small sounds, and come
        back to those when you find yourself replaying the day. Keep the phone elsewhere and resist buying lots of
        equipment. Do it on ordinary evenings as well as hard ones, so that it doesn't come to stand for feeling bad,
        and now and then invite someone to potter alongside you.
    compare:
      figure: cost of getting started
      numbers: {low: 8, high: 44, step: 4, format: "${n}"}
      lowest: cheapest
      notes:
        - It keeps your hands occupied while asking very little of a tired mind.
        - You will need a bit of table space and somewhere to keep the things.
        - The first attempts can be fiddly, so begin with something very simple.
        - It works well alone, and is also easy to do alongside a friend.
        - You can see something for your effort, which is satisfying after a shapeless day.
      verdict: >-
        Picture yourself at the end of a draining day, and ask which of these you could still be bothered to begin. A
        flicker of interest is a better guide than what sounds wholesome. Borrow the materials or buy the minimum, so
        that you can change your mind without regret.
  - name: social media limit
    numbers: {low: 25, high: 55, step: 5, format: "{n} minutes"}
    cues: [scrolling]
    refer: [how long I let myself spend on my feeds, my daily screen time allowance]
    tell: ["I'm keeping scrolling to {value} a day.", "My social media limit is {value} a day."]
    suggest: ["I'd keep scrolling to {value} a day, which is easier to hold than a ban."]
    asides: ["My nephew is allowed {value} of scrolling a day."]
    reasons_up: [I was missing news from people I care about, the old figure was so strict that I ignored it]
    reasons_down: [I feel better on the days I use my phone less, I've hardly been missing my feeds]
    context:
      - >-
        I pick the phone up without deciding to, and surface ages later feeling that everyone else is managing life
        better. How do I hold to it?
      - >-
        I don't want to vanish altogether, because it's how I hear from some people I'm fond of. It's the aimless part
        that drags me down.
      - Bedtime is the worst for it. I'm too tired to do anything else and somehow not able to put the thing down.
    advice:
      - >-
        Put some friction between the impulse and the feed. Move the apps off your home screen, turn off their alerts
        and charge the phone outside the bedroom. Decide what you will reach for instead, and leave it in the places
        where you usually scroll. When you do go over, ask what you were feeling just before you picked it up.
        Tiredness, boredom and wanting company each call for a different answer.
      - |-
        What you do there matters as well as how long you stay:

        - Mute accounts that reliably leave you feeling worse, even if they are friends.
        - Go in for a purpose, such as replying to someone, and leave afterwards.
        - Turn off autoplay and suggested posts where you can.
        - Tell the people you care about how else to reach you.

        Check your mood as you close the app, and let that guide what you keep following.
      - >-
        Spend the allowance deliberately, in a sitting or so with a natural end, instead of in glances all day. Keep it
        away from waking and from bedtime, when it most easily colours your mood or takes your sleep. Expect some
        restlessness at first, which generally fades. If you overshoot, begin afresh the following day without docking
        anything, because a limit that brings shame tends to get abandoned, and the aim is only to feel better.
  - name: support group
    options: [Open Harbour, Kindred Voices, Willow Circle, Steady Together, Lamplight Collective]
    cues: [peer meetings]
    refer: [where I meet others going through the same, the community I've joined for this]
    tell: ["I'm going to the peer meetings run by {value}.", "I've put my name down with {value}, to meet people who understand."]
    asides: ["My aunt makes the tea for {value}, and has done for years."]
    reasons: [the other lot have stopped meeting, the other meetings were too big for me]
    context:
      - >-
        The idea of a circle of chairs makes me want to run, but I'd love to meet somebody who doesn't need it all
        explained.
      - >-
        I don't want to lean on the same couple of friends for everything. What should I expect from a room full of
        strangers?
      - >-
        Part of me thinks I won't be struggling enough to belong there, and another part thinks I'll cry as soon as I
        say my name.
    advice:
      - >-
        It is fine just to listen at first, and most people there will have felt the same on arriving. Message the
        organiser beforehand to ask how a meeting runs, and whether someone could meet you at the door. Share a little
        and see how it feels the following day before sharing more. Unless something seems wrong, go a few times before
        judging, since the mood varies a lot with who turns up.
      - |-
        A well-run group has some recognisable features:

        - The rules on confidentiality are stated, and someone keeps to them.
        - Nobody is pressed to speak, and nobody takes over.
        - People offer their own experience more than instructions.
        - The leader knows what to do if a member is in crisis.

        Leave any group that urges you to stop treatment, sells you things or makes it hard to go. It should sit comfortably alongside your professional care.
      - >-
        Listen for what you have in common instead of ranking whose troubles are worse, as there is no threshold for
        belonging. Other people's stories can stay with you, so plan something settling for afterwards. You can care
        about members without becoming their emergency contact, and it is fine to keep your number private. If you
        regularly come home heavier than you went, talk with your counsellor about whether it is the right room for you.
    compare:
      figure: usual attendance
      numbers: {low: 6, high: 24, step: 2, format: "{n} people"}
      lowest: smallest
      notes:
        - Newcomers are welcome to sit and listen for as long as they like.
        - Meetings follow a loose theme, with time for a cup of tea afterwards.
        - It is led by trained volunteers who have been through something similar themselves.
        - The same faces tend to come back, so it gets easier with each visit.
        - There is an online option for weeks when getting there feels like too much.
      verdict: >-
        A small gathering makes it easier to be known, and a larger one makes it easier to sit quietly until you are
        ready. Ask each how meetings are led and kept confidential. Then favour whichever you could get to on a low day,
        and visit before deciding.
  - name: early warning sign
    options: [jaw clenching, skipping meals, snapping at people, nail biting, ignoring the doorbell]
    cues: [giveaway]
    refer: [how I can tell I'm starting to slide, the first clue that I'm struggling]
    tell: ["The giveaway that I'm slipping is {value}.", "With me, a bad patch starts with {value}."]
    asides: ["With my brother, you can tell he's stressed from the {value}."]
    reasons: [I looked back and saw that something else comes first, someone close to me pointed out a better clue]
    context:
      - >-
        Looking back, it was there before every rough stretch I've had, and each time I brushed it off. What should I do
        when I spot it?
      - >-
        I'm generally the last to know that I'm struggling. I keep insisting that I'm fine until I very obviously am
        not.
      - >-
        I'd like to catch things sooner, but I don't want to end up anxiously inspecting myself all day for symptoms
        either.
    advice:
      - >-
        Take it as information, without telling yourself off. Look at what has changed lately in your sleep, your load
        and your contact with people, and put right whichever is easiest. Drop something optional and let somebody know.
        If it carries on or everyday tasks are becoming hard, contact your counsellor or doctor. Should you ever feel
        unsafe or think of harming yourself, ring a crisis line or the emergency services straight away.
      - |-
        Decide on your responses now, while you can think clearly:

        - **It happens on an odd day:** eat, rest and go easy on yourself.
        - **It keeps happening:** lighten the week and tell someone you trust.
        - **It is spreading into work, sleep or relationships:** get in touch with your counsellor or doctor.
        - **You feel unsafe:** ring a crisis line or the emergency services immediately.

        Keep the list and the phone numbers together, somewhere easy to find.
      - >-
        A brief weekly look back is enough, and is kinder than constant watching. Ask whether it has been more frequent
        than usual, since a single instance means little. Other people often see it first, so tell someone close what to
        look for and the words you would like them to use. Agree with yourself that you will act on it even if you feel
        fine, because small adjustments work best at that stage.
  - name: retreat date
    date: {earliest: 10, latest: 45, away_days: 1}
    cues: [day to myself]
    refer: [when I'm getting away on my own, the day I've kept clear for peace and quiet]
    tell: ["I'm taking a whole day to myself on {value}.", "My quiet day away is on {value}."]
    asides: ["A colleague is off to a spa on {value}, and is counting the days."]
    reasons_up: [a family visit has landed on the old day, work can't spare me until later]
    reasons_down: [I'd like the breather sooner, an earlier day has come free]
    context:
      - >-
        I can't think when I last had a day with nobody to answer to. I'm half longing for it and half afraid I'll waste
        it.
      - >-
        My usual trick is to give days like this away as soon as somebody asks. How do I make sure that it really
        happens?
      - >-
        I've noticed I'm already drawing up a list of improving things to do on it, which is probably missing the point.
    advice:
      - >-
        Guard it as you would a promise to someone else. Put it in any shared calendar, arrange cover for whatever
        depends on you, and have a sentence ready for requests, such as saying that you already have plans. Tell someone
        where you will be and when to expect you back. Keep the evening before and the morning after light, so that you
        aren't paying for the rest with a rush on either side.
      - |-
        Give the day a loose frame, since a wholly open one can be unsettling:

        - Somewhere to go, within easy reach.
        - A proper meal that you will look forward to.
        - Something gentle to do with your body or hands.
        - A way of ending, such as a bath or a chat with a friend.

        Leave the rest open, and keep errands out of it. If being alone starts to feel heavy, seeking company is a perfectly good use of the day.
      - >-
        Keep your expectations modest. When people finally stop, they often feel tired, restless or a bit tearful before
        they feel peaceful, and that doesn't mean the day has gone wrong. Avoid setting yourself big decisions to make.
        Silence your phone but keep it with you, and have an indoor alternative for bad weather. On the way home, think
        about which part did you most good, and whether a little of it could fit an ordinary week.

constraints:
  - name: peaceful place
    options: [canal towpath, rose garden, cathedral cloister, old boating pond, beech wood]
    refer: [where I go to clear my head, the spot where I feel most at ease]
    tell: ["I always feel calmer at the {value}.", "When I need some air, I head for the {value}."]
    asides: ["My neighbour takes her dog to the {value} every day."]
    reasons: [my old spot has been fenced off for repairs, I've found somewhere I like even more]
    context:
      - >-
        Something loosens as soon as I get there, though I couldn't tell you why. I'd like to make more of it than I do.
      - I tend to go only when things have already got bad, and then I wonder why I left it so long.
      - >-
        Nobody there knows me or needs anything from me, and I nearly always come home with things in better proportion.
    advice:
      - >-
        Go on ordinary days as well as hard ones, so that it stays a pleasure and the way there becomes automatic. A
        short visit counts. Try leaving your earphones out for part of it and looking for something that has changed
        since last time, which draws your attention outwards. If you find that you've spent the whole visit rehearsing
        an argument, stop, take in what is in front of you and begin again from there.
      - |-
        Make it easy to get to when you have little energy:

        - Keep suitable shoes and a coat by the door.
        - Know a short version of the visit as well as the full one.
        - Go in the light, and check any closing times.
        - Have an indoor substitute for foul weather.

        If you are very upset, tell someone where you're going or ask them along. A place can settle you, but some days call for a person too.
      - >-
        Work out what it is about the place that helps, whether that is the space, the quiet, the walk there or being
        among people without having to talk. You can then look for a little of the same thing near work or at home. Take
        a photograph or a short recording of its sounds for days when you can't go. Before leaving, choose the first
        small thing you will do on getting back, to soften the return.
  - name: soothing music
    options: [Nina Simone, Debussy, Brian Eno, Joni Mitchell, Bill Evans]
    refer: [who I listen to when I'm frazzled, the artist who always settles me]
    tell: ["Nothing settles me like listening to {value}.", "When I'm frazzled I put on {value}."]
    asides: ["The café down the road plays {value} all day long."]
    reasons: [I've played my old favourite to death, a friend lent me a record that I can't stop playing]
    context:
      - >-
        It goes back years with me, and the first few bars are usually enough to slow me down. Can I use that more
        deliberately?
      - >-
        I forget about it exactly when it would help most, and sit there stewing in silence with the headphones right
        beside me.
      - It's about the only thing that gets through when I'm too tired to read or to talk to anybody.
    advice:
      - >-
        Make a short playlist now and save it for offline use, so that you needn't choose anything or sit through
        adverts in a hard moment. Begin with a piece that is close to how you feel when unsettled, and let the later
        ones grow calmer. Turn off autoplay so that it has an ending. When it finishes, take that as your cue to do
        something small, such as eating or messaging a friend.
      - |-
        Try giving it a regular job in the day:

        - On the way home, to mark the end of work.
        - Before something you are dreading, in place of more rehearsing.
        - In the evening, with the lights low and the screen out of sight.

        Keep the volume moderate, and play it in good times too, so that it doesn't become tied to feeling bad. If a favourite starts to wear thin, rest it for a while.
      - >-
        Now and then, listen to a piece and do nothing else. Follow a single instrument or line all the way through, and
        go back to it whenever your thoughts pull you away. Pay attention to how you feel afterwards, because sad music
        can comfort on some days and deepen a low mood on others. If you are replaying the same track and sinking,
        change it, get up and move to another room.

milestones:
  - title: Understand it and find support
    settles: [therapist, therapy block, main trigger, calming technique]
    steps:
      - do: confirm the counselling agreement
        uses: [therapist, therapy block]
        say:
          - "There's an email waiting for me, and when I've read it properly I'll {value}."
          - "Before I lose my nerve, I'm going to {value}."
        done: >-
          I've signed my counsellor's terms and sent them back. I asked about the cancellation rule first, and got a
          perfectly friendly answer.
        how: |-
          Read it for the things that would be awkward to discover later:

          - The fee, and the notice needed to cancel.
          - What is confidential, and when they would have to tell someone.
          - How your records are stored, and what an insurer or employer sees.
          - Whether you can make contact between visits, and where to turn in a crisis.
          - How either of you can end the work.

          Query anything that differs from what you discussed, and keep a copy.
        start: >-
          Open the document and read it through with a pencil, marking anything that you don't understand or hadn't
          expected. Put those points in a single short email. Counsellors are used to being asked, and you needn't
          apologise for it.
      - do: make a coping card
        uses: [main trigger, calming technique]
        say:
          - "I've found an old postcard that's the right size, so soon I'll {value}."
          - "While things are fairly calm, my plan is to {value}."
        done: >-
          My little reminder for bad moments is written and tucked into my wallet. It took a few tries to get wording
          that sounded like me.
        how: >-
          Write for someone who is too upset to read much. On the front, name what is happening, give the first thing to
          do, and add a sentence that you really believe, such as that this has passed before. Plain and true works
          better than cheerful. On the back, put a person to ring and a crisis line. Photograph it for your phone, and
          read it over when calm so that the words are familiar.
        start: >-
          Think of the last hard moment that you got through, and write down what you wish somebody had said to you in
          the middle of it. Trim that to a single line, and put it at the top.
    talk:
      - ask: Other people have it much worse. Am I making a fuss?
        context: >-
          I still go to work and pay my bills, and from outside I look perfectly all right. I keep thinking that I'm
          taking a place from somebody in real trouble.
        answer: |-
          No. If it is wearing you down, it deserves attention, and you don't have to reach a crisis to qualify. Somebody will always have it worse, and by that rule hardly anyone could ask for help. Looking fine from outside also says little about what it costs you to keep it up.

          A more useful measure is what the difficulty takes from you. Think about how much of the day it occupies, what you have stopped doing because of it, and whether it is reaching your sleep or your relationships. If a friend gave you those same answers, you would probably be glad that they were seeing someone.

          Problems are generally easier to shift before they have become entrenched, so coming early is a sensible use of help. It is also worth repeating this doubt to your counsellor. The feeling that your needs don't count is often part of the difficulty, and may be a good place to begin.
      - ask: I felt worse after counselling this week. Is that normal?
        context: >-
          We got on to something that I don't usually talk about, and I held it together until the bus home. I was flat
          and tearful for the whole evening.
        answer: |-
          It is common to feel raw after talking about things you normally keep shut away. It usually settles within a day or so, and it neither proves that the work is going well nor that it is going badly. Some things make it easier:

          - Leave a gap afterwards, with a walk or some food before any demands.
          - Write a line about what came up, then put it aside.
          - Go easy on alcohol and on big conversations that evening.
          - Ask to spend the last part of each visit settling before you leave.

          Do tell your counsellor, because the pace is yours to adjust and they can't see what happens on the way home.

          Get in touch with them or your doctor sooner if it doesn't lift, if each week leaves you lower, or if you can't manage ordinary tasks. If you have thoughts of harming yourself or feel unsafe, ring a crisis line or the emergency services straight away.
      - ask: Is it worth seeing my doctor about this as well?
        context: >-
          I'm tired a lot of the time, and I can't tell what is mood and what is body. I never know how to put these
          things in a short appointment.
        answer: |-
          Yes, particularly with tiredness that has gone on for a while. Physical things such as thyroid trouble, low iron, poor sleep and the side effects of medicines can affect mood and energy, and a doctor can decide whether any need checking. They can also tell you what other help is available.

          Take a few lines on paper, and hand them over if speaking is hard:

          - What you have been feeling, and roughly since when.
          - What it stops you doing.
          - Any changes in sleep, appetite, weight or concentration.
          - Everything you take, including supplements, caffeine and alcohol.
          - What support you already have.

          Begin with the main thing instead of saving it for the door, and describe a bad day as well as an average one. Mention any thoughts of harming yourself, and seek help the same day if you have them. Before leaving, ask what should make you come back. Going doesn't commit you to any particular treatment.
  - title: Build small daily habits
    settles: [meditation length, meditation app, journal style]
    steps:
      - do: queue up some tracks
        uses: [meditation app, meditation length]
        say:
          - "When I've located my earphones, I want to {value}."
          - "So that I'm not choosing half asleep, I mean to {value} ahead of time."
        done: >-
          I've saved a handful of recordings in the app, ready to play. I had to sample several voices before finding
          somebody I could bear.
        how: |-
          A short list is better than a library:

          - A basic guided practice that fits your usual time.
          - A very brief one for crowded days.
          - Something with movement, for when you are too restless to sit.

          Listen to a little of each first, checking the voice and any sudden bells. Download them, put them in the order you will use them, and switch off autoplay. Then stay with that set for a while before browsing again.
        start: >-
          Go to the beginners' section, filter by length and play the opening of the first few results. Save the first
          whose voice you find easy to listen to, without hunting on in case there is a better one.
      - do: prepare a diary template
        uses: [journal style, notes app]
        say:
          - "An empty notebook puts me off, so I intend to {value} first."
          - "My job for a quiet evening is to {value}."
        done: >-
          I've set up a page with a few headings that I can copy each time. I filled it in last night, and it was
          pleasantly quick.
        how: >-
          Keep it short enough to complete when you are tired. A word for your mood, an open space for the main entry
          and a closing line on what you need tomorrow will do. Avoid rows of boxes and scores, which can make a hard
          day look like a failed one. Let every part be optional. If it lives on your phone, lock it, and after some
          real use delete any heading that you keep skipping.
        start: >-
          Write an entry about today with no structure at all, and see what you naturally put down. Turn the parts that
          felt useful into headings, in your own words, and save that as the page to copy.
      - do: try an outdoor practice
        uses: [calming technique, peaceful place]
        say:
          - "If the rain holds off, I'd like to {value} before long."
          - "I've only ever done this indoors, so the coming adventure is to {value}."
        done: >-
          I took my calming exercise out into the open air. I felt conspicuous to begin with, but nobody so much as
          glanced at me.
        how: |-
          Choose a fairly good day and somewhere that you feel safe, in the light.

          1. Walk for a little first, to let your pace drop.
          2. Find a spot to sit or stand, out of people's way.
          3. Keep your eyes open, and take in the sounds and the air.
          4. Do a discreet version of your usual exercise.
          5. Stay a moment before you reach for your phone.

          Interruptions are useful here, since real life will supply them too.
        start: >-
          Look at the forecast and pick an outing that you were going to make anyway. Add a short pause to it, at a
          bench or a view you already like, and take a warmer layer than you think you need.
    talk:
      - ask: I've missed several days and feel as if I've failed. How do I restart?
        context: >-
          It was all going nicely until I had a cold and a busy spell together. Now the notebook sits there looking at
          me, and I keep walking past it.
        answer: |-
          Pick the smallest piece and do just that today. There is nothing to catch up on, and what you practised before hasn't been wiped out. Gaps are part of every habit, so returning is a skill worth having in its own right.

          1. **Choose a single thing,** whichever you minded least.
          2. **Shrink it** to a line on the page or a few slow breaths.
          3. **Tie it to a moment** that will happen anyway, such as the kettle boiling.
          4. **Stay small** for several days, even if you feel like doing more.
          5. **Add the rest back** gradually, and only what you missed.

          Then look at what interrupted you, as you would for somebody else. Illness and busy spells will come again, so decide what the routine looks like in such a week, including the option of a deliberate pause.

          If the sense of failure is loud, mention it in counselling. These habits are there to support you, and you don't owe them anything.
      - ask: Being kind to myself feels fake. Is there any point?
        context: >-
          I tried telling myself that I'm doing wonderfully, as a book suggested, and actually laughed out loud. The
          harsh voice just sounds so much more like the truth.
        answer: |-
          It often feels false at first, largely because it is unfamiliar. The harsh version has had years of repetition, and familiar things sound true. Praise that you don't believe can make matters worse, though, so aim for fair if kind is too far.

          A fair statement includes everything that happened. Instead of calling yourself useless or wonderful, you might say that you were tired, you handled part of it badly, and you can put that part right tomorrow. Ask what you would say to a friend who had done the same, and whether your own version is really more accurate or only more severe.

          You can also skip the words and begin with actions. Eating when you are hungry, or going to bed instead of going over it again, is kindness that requires no belief. Many people fear they will stop trying without the harshness, but it is generally easier to face a mistake when you won't be savaged for it.
      - ask: How do I tell useful reflection from just going round in circles?
        context: >-
          I can spend a whole walk thinking hard about myself and come home feeling as if I've done some work. Oddly,
          I'm never any further forward afterwards.
        answer: |-
          Look at where the thinking goes, since both kinds feel serious while you are in them.

          | Reflecting | Circling |
          |---|---|
          | Deals with a particular occasion | Deals in always and never |
          | Asks what happened and what might help | Asks what is wrong with you |
          | Turns up something new | Replays the same scene |
          | Ends in a choice or some acceptance | Ends when you are interrupted |

          When you catch yourself at it, ask whether you have learnt anything since you began. If there is something you can do, write down the first move and when you will make it. If there isn't, name it as circling and turn to something that takes your attention, such as a conversation or a job with your hands.

          Don't try to force the thoughts out, which tends to bring them back. Let them run in the background while you do something else. You will have to redirect yourself many times, and that is how the habit weakens.
  - title: Practise in daily life
    settles: [small challenge, comfort activity, social media limit]
    steps:
      - do: rehearse with a friend
        uses: [small challenge, person I confide in]
        say:
          - "I'm not ready for the real thing until I {value}, so that comes first."
          - "Embarrassing as it will be, I've resolved to {value}."
        done: >-
          We acted it out at the kitchen table, with a lot of giggling at first. By the last run-through my voice had
          stopped wobbling.
        how: >-
          Tell them what the situation is and which moment you dread. Run it first with everything going smoothly, then
          with a mildly awkward turn, so that you find out you can recover. Swap roles as well, since seeing it from
          outside often shows how ordinary it looks. Ask what came across well and for a single suggestion. Stop after a
          few goes, before it becomes a script that you have to get right.
        start: >-
          Send a message saying that you are practising something you find hard, and asking whether they would spare a
          little of your next catch-up for it. Mention that you need a stand-in more than you need advice.
      - do: put together a cosy corner
        uses: [comfort activity, soothing music]
        say:
          - "There's a chair buried under laundry, and I have plans to clear it and {value}."
          - "As a treat for myself, I'll shortly {value}."
        done: >-
          I now have a snug spot with a lamp and a blanket, all from things I already owned. I sat there far longer than
          I meant to.
        how: |-
          Use what you have, and aim for comfort over looks:

          - A seat that faces away from work and chores.
          - A lamp with warm light, bright enough for your hobby.
          - Something soft, and somewhere to put a drink.
          - A basket with your things ready to pick up.
          - A way to play music without holding your phone.

          Keep laptops and bills out of it, and tell anyone you live with what it means when you are sitting there.
        start: >-
          Walk round your home in the evening and sit in a few possible places, seeing where your shoulders drop. Clear
          only that patch, carry a lamp over to it, and try it before you move anything else.
      - do: set a screen timer
        uses: [social media limit]
        say:
          - "Willpower clearly isn't enough, so I'm about to go into my phone's options and {value}."
          - "After we finish here, or soon at any rate, I must {value}."
        done: >-
          My phone now cuts off the feeds when I reach my allowance. It caught me out the very first evening, and I did
          put it down.
        how: >-
          Use the phone's own controls, and put all your feeds under a shared daily limit so that you can't just hop
          between them. Include their websites too. Leave calls, maps and messages from real people unrestricted, so
          that you can always reach support. Add a quiet period before bed. If you find yourself tapping past the
          warning without thinking, add a passcode and keep it somewhere that you have to get up to reach.
        start: >-
          Open the usage report in your phone's settings and see which apps really take the time, without scolding
          yourself over the total. Select those that leave you feeling worse, and apply the limit to them as a group.
    talk:
      - ask: How much should I tell people at work?
        context: >-
          A colleague asked whether I was all right, and I said something about hay fever. I don't like fibbing, but I
          don't want to become office news either.
        answer: |-
          Only as much as you want to. It is easier to add later than to take back, so start from what you would like to happen and tell each person enough for that.

          | Who | What might be enough |
          |---|---|
          | A passing colleague | "I've had a lot on, but thanks for asking." |
          | A friend at work | "I'm having a hard time and getting some help. Please keep it between us." |
          | Your manager | "I have a regular health appointment. Can we agree how to fit it in?" |

          With a manager, concentrate on what would help you do the job, and suggest when to review it. Ask who else will be told, and follow up with a short email so that the arrangement is written down.

          Formal adjustments may need more detail or a letter from your doctor, and your rights depend on where you live. A union or an independent advice service can explain them before you say anything.
      - ask: My mind races as soon as I lie down. What helps?
        context: >-
          I can be yawning on the sofa, and then the light goes off and my brain starts presenting every awkward thing
          I've said and everything I haven't done.
        answer: |-
          Bed is often the first quiet moment of the day, so everything that has been waiting turns up. It helps to give it an earlier slot.

          - **Earlier in the evening,** list what is on your mind, with a first move for anything you can act on.
          - **Before bed,** spend a while on something undemanding in low light.
          - **When thoughts arrive,** tell yourself that they are on the list, and turn to something neutral, such as picturing a familiar route.
          - **If you stay wide awake,** get up and do something dull until you are sleepy.
          - **In the morning,** get up at your usual time, however the night went.

          Turn the clock away, since working out how much sleep is left only wakes you further. Keep caffeine to the early part of the day, and bear in mind that alcohol tends to break up the night.

          If this goes on for weeks or affects your days, see your doctor, as there are good treatments.
      - ask: What do I do when people close to me don't like the ways I'm changing?
        context: >-
          Somebody remarked the other day that I don't seem like my old self, and it wasn't meant as a compliment. I've
          been chewing on it ever since.
        answer: |-
          Expect some friction, even from people who love you. They have arranged themselves around how you usually behave, and any change asks them to adjust without having chosen to. Their surprise doesn't show that you have done something wrong.

          Find a calm moment and ask what they have noticed. They may be worried about you, or afraid of mattering less, and both can be answered. You could say that you are trying to handle some things differently, that it may come out clumsily for a while, and that you still care about them. Listen for anything fair, since new behaviour often overshoots at first, and you can apologise for the manner while keeping the change.

          Then give it time and be consistent, as most people settle when they know what to expect. If somebody responds with threats, punishment or attempts to cut you off from support, that is a different matter. Put your safety first, and tell your counsellor.
  - title: Keep it going
    settles: [early warning sign, support group, retreat date]
    steps:
      - do: write a setback guide
        uses: [early warning sign, therapist]
        say:
          - "While I can still see things clearly, I ought to {value}, and I will."
          - "For the sake of my future self, I'm planning to {value}."
        done: >-
          I've got a page now on what to do if I start sliding. Putting it together was surprisingly reassuring, as I
          had more to include than I expected.
        how: |-
          Keep it to a page, in the voice you would use with a friend:

          - How a dip usually begins for you.
          - What has helped before, starting with the easiest.
          - What is tempting but makes it worse.
          - Who to tell, and the words you could use.
          - When to contact your counsellor or doctor.
          - Crisis and emergency numbers, for if you feel unsafe.

          Go through it in counselling, and give a copy to someone you trust.
        start: >-
          Think back to the last rough patch that eased, and list what you did around the time it began to lift, however
          small. Those things form the middle of the page, and the rest can be built round them.
      - do: book somewhere quiet nearby
        uses: [retreat date, home city]
        say:
          - "My day away won't feel real until I {value}, which I'll do when I get a moment."
          - "I've a few tabs open already, and I'm close to being ready to {value}."
        done: >-
          I've reserved a peaceful little place not far from home for my day off. I stopped comparing after a few, which
          is unusual for me.
        how: >-
          Choose an easy journey over an impressive destination, since travel can use up the rest you went for. A
          garden, a reading room or a retreat house with day places would all do. Ask whether any events or building
          work are planned, and whether there is food and shelter. Look for free cancellation and a price that won't nag
          at you. Save the confirmation, and tell someone where you will be.
        start: >-
          Decide how far you are willing to travel and what you can comfortably spend, before you look at anything. Then
          shortlist the first few places that fit, and check which of them is open on your day.
    talk:
      - ask: How will I know that I'm getting better?
        context: >-
          On a good day I think I've cracked it, and on a bad day I'm certain that nothing has changed at all. I can't
          be right both times.
        answer: |-
          Often the bad moments still come, but they pass sooner and stop you doing less. Mood colours your view of the past, so single days mislead in both directions. Compare this month with the start of your {title}, and look at things like these:

          - **Recovery:** how long an upset takes to fade.
          - **Range:** what you do now that you used to avoid.
          - **Awareness:** whether you catch the pattern during it, instead of days later.
          - **Tone:** how you speak to yourself after a slip.
          - **Room:** whether you have more attention for other people and for pleasure.

          What you do usually changes before how you feel, so there can be a stretch in which you are living more fully and are still uncomfortable.

          Ask someone who knows you what they have seen, and ask your counsellor whether a short questionnaire would help to show the trend. If it has been flat or downward for some weeks, that is a reason to review the approach together.
      - ask: I'm scared of sliding back once the counselling ends. What can I do?
        context: >-
          Knowing that I have somewhere to take things has been holding me up more than I realised. When I picture the
          calendar without it, I feel a bit sick.
        answer: |-
          Say so before it ends, because the ending is part of the work and this fear is a very usual one. It may help to look at how much has happened outside the room. Your counsellor wasn't there on the difficult days, and it was you who did something different.

          Write down together what has helped, how a dip tends to begin and what you will do first. Ask about spacing out the last visits or having a follow-up later, and find out how you would get back in touch. Afterwards, keep the old slot as an appointment with yourself: go for a walk and ask what you would have brought that week, and what they might have said.

          Expect some bad patches, and perhaps some sadness at the goodbye. A dip doesn't erase what you have learnt. If it lasts or starts to interfere with daily life, going back for more help is always allowed, and is best done early.
      - ask: Which of my habits should I keep up when I'm feeling well?
        context: >-
          As soon as things ease, I get busy and quietly drop everything that was helping. I also don't want to spend my
          entire life doing maintenance on myself.
        answer: |-
          Keep a small core, and let the rest become things you know how to pick up again. Sort them by what they have really done for you:

          - **Keep always:** the couple of things whose absence you feel soonest. For many people these are regular sleep and seeing someone they like.
          - **Keep occasionally:** whatever stops old avoidance from creeping back, practised as chances come up.
          - **Keep in reserve:** the more effortful exercises, for stressful spells.
          - **Let go:** anything you did only because you felt you should.

          Drop things singly, with a few weeks between, so that you can tell what mattered. This applies to habits only. Any change to prescribed medication needs to be agreed with whoever prescribes it.

          Put a brief monthly look back in your calendar, and bring out the reserve ahead of predictable strain, such as a house move or a heavy stretch at work. The habits that last tend to be those that have become an enjoyable part of ordinary life.

tasks:
  - ask:
      - Write me a few kind lines for my lock screen, naming what I find hardest and what I do to get through it.
      - I have a tough day coming. Give me an if-then sentence, with the situations that upset me and my way of settling down.
    uses: [main trigger, calming technique]
    context:
      - >-
        When it hits, I can't think of a single helpful thing, so I want the words to be there already without my having
        to find them.
      - I woke up with that tight feeling in my chest, and I'd like something short to hold on to if it gets worse.
    answer: |-
      Try this, and change any word that doesn't sound like you:

      "When {main trigger} get to me, I can pause and use {calming technique}. This is a familiar feeling, and it has passed before. I don't have to fix anything while it is loud. I only need to do the next small thing."

      The first sentence works alone if space is short. Read it over a few times while you're calm, so that it comes easily later.
  - ask:
      - My benefits form asks who I see and how many visits were agreed. Can you word the answer?
      - I'm claiming some of the cost back. Write the line that says who my counsellor is and the total number of visits.
    uses: [therapist, therapy block]
    context:
      - >-
        The paperwork has been sitting on the table for ages, because I hate describing any of this to strangers in an
        office.
      - There's only a small box to write in, and I don't want to give away more about myself than they really need.
    answer: |-
      You could write:

      "I am having counselling with {therapist}, and we have agreed on {therapy block} in all. I can provide receipts and the practitioner's registration details on request. Please tell me if you need anything further to process this, and who will have access to the information."

      There is no need to describe what you talk about unless they specifically require a reason. Check whether they want a referral letter, and keep a copy of what you send.
  - ask:
      - Lay out my daily quiet time, with what to open on my phone, how long to stay still and the kind of writing to do after.
      - I've lost the thread of my mindfulness routine. Which app was it, for how long, and what do I write afterwards?
    uses: [meditation app, meditation length, journal style]
    context:
      - If I have to make any decisions first thing, I end up making none and looking at my email instead.
      - >-
        Things have been so scattered lately that I'd like it spelled out simply, as if for somebody who has never done
        it.
    answer: |-
      Here it is in order:

      1. Silence your phone and settle somewhere comfortable, with your notebook beside you.
      2. Open {meditation app} and sit for {meditation length}, coming back gently whenever you drift.
      3. Stretch, and look around the room.
      4. Spend a moment on your {journal style}, and leave it there.

      On a crowded day, either half is enough by itself. If you have missed a while, just begin with today.
  - ask:
      - Today was rough. Plan me a gentle evening, with the hobby and the music I usually go for.
      - I'm drained. Put together a night in from the hobby that soothes me and the artist I always return to.
    uses: [comfort activity, soothing music]
    context:
      - >-
        Nothing terrible happened, it was just a long string of small things, and I've got no decisions left in me at
        all.
      - >-
        I've only just got in and I'm still sitting here in my coat. Left to myself I'll stare at the wall until
        bedtime.
    answer: |-
      I'm sorry it's been hard. Keep tonight very simple:

      1. Change into something soft and have something easy to eat.
      2. Turn the lights down and put on {soothing music}.
      3. Give yourself over to {comfort activity}, for only as long as it's pleasant.
      4. Write down anything that is nagging, and leave it for tomorrow.
      5. Go to bed at about your usual time.

      If you would like company, send someone a message. Nothing else needs doing.
  - ask:
      - Write a letter to the friend I lean on, telling them the first clue that I'm struggling, so they can look out for it.
      - Who should I ask to keep an eye on me, among my friends, and what should they watch for? Word it for me.
    uses: [person I confide in, early warning sign]
    context:
      - By the time I need help I'm usually past asking for it, so it seems wise to do the asking now.
      - >-
        I find it much easier to say this sort of thing in writing, but every draft of mine sounds either dramatic or
        jokey.
    answer: |-
      How about this:

      "{person I confide in}, I have a small favour to ask. I've learnt that {early warning sign} usually means I am having a hard time, often before I know it myself. If I mention it, or you spot it, would you check in? Just asking how I really am would be plenty. You wouldn't need to fix anything, as I have other support too, and it's fine to say if this isn't a good time."
  - ask:
      - Talk me through the scary thing I agreed to practise, and what to do if the nerves hit.
      - I want to try my experiment today. Give me a short pep talk about it, with my way of settling down.
    uses: [small challenge, calming technique]
    context:
      - >-
        I've put it off on several occasions now, and I can feel myself getting ready to come up with another excellent
        excuse.
      - >-
        I slept reasonably well and I'm feeling about as brave as I ever do, so I'd like to use it before it wears off.
    answer: >-
      Today is just about {small challenge}, and it needn't go smoothly. Before you start, say what you expect to
      happen, so that you can compare afterwards. Nerves are likely, and you can do this while having them. If they
      climb, use {calming technique}, then carry on if you can, or do a smaller version. When it's over, give yourself
      credit for trying and move on to something pleasant, without an inquest into how you came across.
  - ask:
      - Draft an email to my counsellor, asking to spend next time on what I find hardest and the experiment I set myself.
      - Write to my counsellor before we next meet. I want to cover the situations that upset me and the scary thing I'm practising.
    uses: [therapist, main trigger, small challenge]
    context:
      - >-
        I have a way of chatting about my week until the time is nearly up, and only reaching the real subject at the
        door.
      - >-
        If I put it in writing beforehand, I won't be able to wriggle out of it when I'm actually sitting in the chair.
    answer: |-
      Here is a draft:

      "Dear {therapist},

      Next time, could we talk about {main trigger}, and about how I am getting on with {small challenge}? I would like to go through a recent example slowly and work out what to try from here. I may steer away from it on the day, so please bring it up near the start if I don't. There is no need to reply before then.

      Thank you."
  - ask:
      - Make me a list of who I can turn to, with my counsellor, my closest friend and the community I've joined.
      - "I'd like a card for my wallet with who to contact on a bad day: my counsellor, my closest friend and my group."
    uses: [therapist, person I confide in, support group]
    context:
      - >-
        When I'm low I become convinced that there's nobody I could possibly bother, and I'd like some evidence to the
        contrary in my pocket.
      - >-
        I'm feeling fairly steady at the moment, which seems like the right time to get this sort of thing written down.
    answer: |-
      Copy this out, and add a phone number to each line:

      - **To talk or have company:** {person I confide in}.
      - **To work through what keeps happening:** {therapist}.
      - **To be among people who understand:** {support group}.
      - **If I can't cope or can't reach anyone:** a local crisis line.
      - **If I am in danger:** the emergency services.

      Put an opening sentence at the bottom too, such as "I'm having a hard day, can you talk?"
  - ask:
      - Write a calendar entry for my solo getaway, with when it is, a stop at my favourite spot and the hobby to come home to.
      - Plan my solo day off for me. When is it, where do I go to clear my head, and which hobby do I end on?
    uses: [retreat date, peaceful place, comfort activity]
    context:
      - >-
        Unless it's written down looking like a proper engagement, I know I'll end up spending it on laundry and
        errands.
      - >-
        I've started to look forward to it, and having a rough shape on paper would give me something nice to glance at.
    answer: |-
      Put this in as an all-day entry, marked busy:

      "{retreat date}, keep clear. Get up without hurrying and have a proper breakfast. Start at the {peaceful place}, and stay as long as I like. Lunch somewhere easy, then nothing planned. Come home before I'm tired, and end the day with {comfort activity}. No errands, and no need to feel any particular way."

      Let someone know roughly where you'll be, and change any of it on the day.
  - ask:
      - I'm adding two timers to my phone, for my feeds and for mindfulness. What should each be set to?
      - Write a sticky note with my daily allowance for my feeds and my daily time for mindfulness.
    uses: [social media limit, meditation length]
    context:
      - >-
        I'm hopeless at judging time by feel. The restful things seem to last for ever, and the others go by in a blink.
      - I'm having a tidy-up of my routines, and I'd like the figures in front of me instead of guessing each day.
    answer: |-
      Your feeds get {social media limit} a day, and sitting quietly gets {meditation length}.

      Set them up differently, as they do different jobs. The first is a ceiling, so use the phone's daily app limit and don't feel that you must use it all. The second is an invitation, so give it a countdown with a soft chime. If you can, do the sitting before you open any feed, while your attention is still your own.
  - after_change_to: therapist
    ask:
      - Write them a short introduction, with what I find hardest, what I do to settle down and how many visits were agreed.
      - I don't want to start from nothing. Draft a note telling them which situations upset me, how I get through a wobble and the total number of visits agreed.
    uses: [main trigger, calming technique, therapy block]
    answer: 'Try this: "Dear {therapist}, I struggle most with {main trigger}. I have been using {calming technique} in the moment, and the plan is for {therapy block} in all."'
  - after_change_to: main trigger
    ask:
      - Draft an email about it to my counsellor, asking whether my way of settling down still fits.
      - Write to my counsellor with that, and mention what I currently do to get through a bad moment.
    uses: [therapist, calming technique]
    answer: 'Here you go: "Dear {therapist}, I now think {main trigger} are the real difficulty. Is {calming technique} still a good fit?"'
  - after_change_to: therapy block
    ask:
      - Write to my counsellor confirming that, and saying which situations I most want to work on.
      - Draft an email to my counsellor agreeing to it, and asking to keep the focus on what I find hardest.
    uses: [therapist, main trigger]
    answer: 'Send this: "Dear {therapist}, to confirm, it is now {therapy block} in all. I would like to keep the focus on {main trigger}."'
  - after_change_to: calming technique
    ask:
      - Rewrite my plan for bad moments, starting from what usually upsets me and ending with the friend to ring.
      - Update my coping card, with the situations that upset me and which friend to call.
    uses: [main trigger, person I confide in]
    answer: "When {main trigger} get to you, pause and use {calming technique}. If it still feels heavy afterwards, ring {person I confide in}."
  - after_change_to: meditation length
    ask:
      - Redo my daily routine, with the app I use and the kind of writing I do afterwards.
      - Which app do I look in for something that long, and what do I write afterwards?
    uses: [meditation app, journal style]
    answer: "Find something on {meditation app} that lasts about {meditation length}, and follow it with your {journal style} as before."
  - after_change_to: small challenge
    ask:
      - Write to the friend I lean on, with what I'm attempting and the pastime I'll reward myself with.
      - I want my closest friend to hold me to it. Draft a note, and mention the hobby I'll relax with afterwards.
    uses: [person I confide in, comfort activity]
    answer: 'How about: "{person I confide in}, I am going to try {small challenge}. Wish me luck! However it goes, there will be {comfort activity} afterwards."'
  - after_change_to: social media limit
    ask:
      - When the timer runs out, what should I do with my hands, and who should I put on? Stick to my favourites.
      - Suggest what to do once I've used that up, with the hobby and the music I usually go for.
    uses: [comfort activity, soothing music]
    answer: "When your {social media limit} are up, leave the phone playing {soothing music} across the room, and turn to {comfort activity}."
  - after_change_to: early warning sign
    ask:
      - Update my steps for when I spot it, with what I do to settle down and which professional to contact.
      - What should I do in the moment when I notice that, and who do I book in with if it keeps up?
    uses: [calming technique, therapist]
    answer: "When you notice {early warning sign}, slow down and use {calming technique}. If it keeps happening, get in touch with {therapist}."
  - after_change_to: retreat date
    ask:
      - Write to the friend I lean on, saying when I'll be out of reach and which favourite spot I'll start from.
      - My closest friend will worry if I don't answer. Draft a note with the day and the spot where I go to clear my head.
    uses: [person I confide in, peaceful place]
    answer: 'Send this: "{person I confide in}, my quiet day is now {retreat date}. I will start at the {peaceful place} with my phone off, so do not worry."'
  - after_change_to: support group
    ask:
      - Write a hello to their organiser, mentioning what I find hardest and the scary thing I'm practising.
      - They ask newcomers what they struggle with and what they're trying out. Draft my introduction.
    uses: [main trigger, small challenge]
    answer: 'Try this: "Hello {support group}, I am new. I find {main trigger} hard and am working on {small challenge}. I may just listen at first."'

aliases:
  progressive muscle relaxation: PMR
  box breathing: square breathing
  jigsaw puzzles: jigsaws
  Brian Eno: Eno

appointments:
  [mindfulness taster, stress management seminar, sound bath, art therapy taster, call with the benefits adviser,
   guided forest walk, self-compassion workshop]

worksheets:
  - name: weekly recharge plan
    row: habit
    size: 5
    columns:
      - name: time
        numbers: {low: 0.5, high: 7, step: 0.5, format: "{n} hours"}
        adds_up: true
        report:
          name: time really spent
          say:
            - "Looking back over last week, {row} came to {value}."
            - "I kept a rough tally, and I really gave {value} to {row} last week."
            - "For the week just gone, the honest figure for {row} is {value}."
            - "Adding up the bits and pieces, I spent {value} on {row}."
          replies:
            - >-
              The figure is only information, and there is no mark attached to it. Think about how you felt just after
              {row} and later the same day, since that says more about its place in your week than the amount does.
            - >-
              It may help to look at the days when it happened most easily. There is usually something ordinary behind
              them, such as who was around or when you got home, and that is easier to repeat than a burst of resolve.
            - >-
              Weeks differ a good deal, so I wouldn't read much into any single one. After several you will see what is
              usual for {row}, and can shape the plan around the life that you really have.
            - >-
              Ask yourself whether it felt chosen or dutiful. The same stretch of time can restore you or drain you
              depending on that, and if it was mostly duty, a different form of {row} may suit you better.
            - >-
              A rough count like that is all you need. If keeping track ever starts to feel like being supervised, leave
              it for a while and just ask yourself at the end of the week what did you good.
            - >-
              That could be useful to mention in counselling, along with how your sleep and mood were over the same
              days. Links between what you do and how you feel are often easier to see with another person looking too.
      - name: priority
        options: [ring-fenced, movable, nice-to-have]
    ask: >-
      The things that keep me steady are always the first to go when I'm under strain, and then I wonder why I feel
      dreadful. Could you lay out a weekly recharge plan, with a few ordinary habits and roughly how much time each
      should get?
    intro: >-
      I've kept to ordinary things, because mood leans heavily on the body, on other people and on having some time that
      isn't owed to anyone. The amounts are for a whole week and include whatever you already do. The priority shows
      what to hold on to when things get crowded.
    outro: >-
      Start with whichever looks easiest, and bring the others in gradually. Doing part of it is worthwhile, and nothing
      carries over as a debt. If the plan itself begins to feel like another thing to fail at, that means it needs to be
      smaller, and it is worth mentioning in counselling.
    occasions:
      - >-
        I'm filling in the calendar for the coming week, and for a change I'd like to put my own things in before
        everybody else's.
      - >-
        My counsellor asked what I do to look after myself, and I'd like to take along something more definite than a
        vague wave.
      - >-
        Somebody has asked me to take on a regular commitment, and I want to see what it would be pushing out before I
        answer.
      - We're sharing out the jobs at home, and I've promised myself that I'll say clearly what time I need to keep.
      - >-
        I'm copying the plan on to a sheet for the inside of the wardrobe door, where I'll see it while getting dressed.
      - >-
        I've been feeling a bit frayed for a few days, and I want to compare how I've been living with what I intended.
    pressures:
      - >-
        My working pattern has shifted, so the free parts of my week fall in different places now and the old balance
        doesn't fit.
      - >-
        I've been watching which things really lift me and which only sound as if they should, and there were some
        surprises.
      - A relative needs more from me for a while, so I have to be choosier about how I use the time that is left.
      - >-
        The weather has turned and my energy has changed with it, so what felt natural a while ago is now a bit of a
        strain.
      - >-
        We went through my week in counselling, and I came away thinking that the proportions aren't quite right for me
        at present.
      - I've had a heavy cold and let everything drop, and as I pick it up again I'd like to arrange it differently.
    checks:
      - >-
        Picture the plan in a tired week as well as a good one. Each habit should have a version small enough to manage
        then, because those are the weeks when it matters most and when an ambitious amount gets dropped entirely.
      - >-
        Look for a mixture of pleasure, contact with people and a small sense of having done something. A week that has
        plenty of one and none of the others can still feel flat, however well it is filled.
      - >-
        Spread things across the days where you can. Saving all your recovery for the weekend leaves a long stretch with
        nothing in it, and puts a lot of pressure on a couple of days to make up for it.
      - >-
        Some habits can share the same slot, such as seeing a friend out of doors. That is a fair way to make room, so
        long as you don't end up making every pleasant thing serve several purposes.
      - >-
        Give each habit a place in the day as well as an amount. Something that follows a fixed event, like getting
        home, tends to happen, while something left for when you feel like it waits on a mood that may not come.
      - >-
        Leave some slack around all this. If every free moment has been assigned, even to nice things, a small delay can
        make the whole day feel like a failure, and the plan is meant to lower the pressure.
    rows:
      - key: gentle exercise
        refer: getting my body moving
        cells: {time: [1, 4.5], priority: [ring-fenced, movable]}
        why: Moving at an easy pace tends to lift mood, ease tension and help with sleep.
        up:
          - >-
            On the days when I've had a swim or a stroll, I'm noticeably less jumpy by the evening, and I'd like more
            days like that.
          - I sit still from morning to night, and all the tension seems to be collecting in my neck and shoulders.
        down:
          - >-
            I've started treating it as a target to hit, and I'm coming back more worn out and cross than when I left.
          - I'm on my feet much more at work these days, so by the evening my body has really had enough.
        more: >-
          Add another day before you make any outing longer or harder, and keep to a pace at which you could chat. Try a
          different kind for variety, perhaps with other people around. Build up gradually, and check with your doctor
          first if you have a health condition or get any pain, dizziness or unusual breathlessness.
        less: >-
          Keep it frequent and let it be short, since even a turn round the block can shift a mood. Fold some into
          journeys that you already make, and stand up to stretch between tasks. Hold on to the kind you enjoy most, and
          put away any tracker that makes a smaller amount look like a shortfall.
        ask: >-
          Everyone tells me that gentle exercise will help, and I believe them, but when I'm low I can't get myself out
          of the chair. Then I feel guilty on top of everything else. How do I get over that first hump?
        guide: |-
          Low mood makes everything look more tiring and less rewarding than it turns out to be, so the wish to move seldom comes first. Make the beginning so small that it needs no wish.

          - **Promise only the start.** Put your shoes on and go to the corner, with real permission to come back.
          - **Go before you sit down.** It's easier on the way home than from the sofa.
          - **Give it a purpose,** such as posting a letter or fetching milk.
          - **Borrow momentum** by arranging to meet somebody.
          - **Have an indoor version,** like stretching through a song.

          Before you go, guess how you will feel afterwards, and check when you get back. A few such comparisons are more persuasive than anybody's advice.

          Some days it won't happen, and guilt adds nothing. If even light effort leaves you exhausted for days, don't push through it, and speak to your doctor.
      - key: unhurried company
        refer: being with people I like
        cells: {time: [1.5, 6], priority: [ring-fenced, movable]}
        why: Easy time with other people puts worries in proportion as little else can.
        up:
          - >-
            I had a long lunch with an old friend and felt like myself for the first time in ages, so I want more of
            that.
          - >-
            I've realised that nearly all my conversations lately have been about arrangements, and I miss just talking
            to somebody.
        down:
          - I've been saying yes to so many get-togethers that I come home hollow, even from the people I love.
          - The friends I usually see are away or tied up for a while, and I don't want to sit here feeling behind.
        more: >-
          Make something regular, such as the same walk or the same class, so that it doesn't need arranging afresh each
          time. Seeing the same people repeatedly is how closeness grows. Doing something side by side takes the
          pressure off talking. Give the extra to those with whom you feel at ease, and leave a quiet gap afterwards.
        less: >-
          Keep the person who leaves you feeling most like yourself, and let the larger occasions go first. A short call
          or a voice message keeps a thread going between meetings. When you decline, suggest another time so that it
          isn't taken as a retreat. Watch that less doesn't slide into none, especially if your mood dips.
        ask: >-
          I know that unhurried company does me good, but I hate being the one to suggest it, and when I'm not at my
          best I feel I'd be dull to be with. How do I arrange something without it becoming an ordeal?
        guide: |-
          Most people are more pleased to be asked than we expect, and many are waiting for somebody else to go first. You also don't have to be entertaining. Think of how little you mind when a friend is quiet.

          Make the invitation small, definite and easy to decline. Asking whether they fancy a walk round the park at the weekend is simpler to answer than saying you must meet up some time. Choose something with a natural end and a shared thing to look at, such as a market, so that conversation can come and go. If you like, say beforehand that you are a bit flat and would enjoy hearing their news.

          If they can't come, take the reason at face value and try again or ask someone else. When you do meet, fix the following occasion before you part. That spares you both the hardest bit, which is starting from nothing.
      - key: the bedtime wind-down
        refer: slowing down before I go to sleep
        cells: {time: [2, 6], priority: [ring-fenced, movable]}
        why: A buffer between the day and the pillow gives sleep a chance to arrive.
        up:
          - I'm going straight from chores to bed and then lying there buzzing, so I clearly need a longer run-in.
          - >-
            The nights when I potter about in dim light beforehand are the only ones when I drop off without a struggle.
        down:
          - >-
            My evening ritual has grown so elaborate that I get anxious about doing it properly, which rather defeats
            the object.
          - >-
            I'm falling asleep quite easily at the moment, and I spend the end of the routine just waiting to be allowed
            to.
        more: >-
          Start it earlier instead of going to bed later. Use the first part to close the day, by laying out tomorrow's
          things and writing down anything unfinished, and keep the rest for something pleasant in low light. A warm
          bath or shower fits well here. Stay out of bed itself until you are really sleepy.
        less: >-
          Keep the same few actions in the same order, because the sequence is the signal more than its length. Put the
          phone to charge, lower the lights, wash, and have a quiet moment. Move any planning to earlier in the evening.
          If you miss it altogether, go to bed as usual, since sleep doesn't depend on a ritual.
        ask: >-
          I keep putting off the bedtime wind-down because the end of the evening is the only time that feels like mine,
          and starting it means admitting that the day is over. How do I stop staying up out of sheer defiance?
        guide: |-
          The defiance is pointing at a real need, so meet that instead of fighting it. If the routine is all duties, you will naturally delay it.

          1. **Do the dull parts early.** Wash, change and lock up well before you are tired.
          2. **Put the treat after them.** The last stretch is then yours, with nothing standing between it and bed.
          3. **Choose something that ends.** A chapter or a single episode has a stopping place, which a feed doesn't.
          4. **Let the room cue you.** A lamp on a timer is easier to obey than an alarm.
          5. **Claim some time earlier on,** so that the night isn't your only chance.

          Move things earlier by small amounts, and keep your getting-up time steady. If you find that you are staying up because you dread tomorrow, or dread lying there with your thoughts, tell your counsellor, as that needs a different kind of help.
      - key: natural daylight
        refer: being outside under the sky
        cells: {time: [1, 5], priority: [movable, nice-to-have]}
        why: Outdoor light steadies the body clock, which supports both sleep and energy.
        up:
          - >-
            I worked out that on some days I don't see the sky at all, and those are reliably my greyest days inside as
            well.
          - >-
            Having my first drink on the doorstep has been waking me up better than anything, and I'd like to build on
            it.
        down:
          - I'm walking to work now, so I get a good dose of the outdoors without having to set time aside.
          - It's been so wet that making myself stand about outside has felt more like a punishment than a kindness.
        more: >-
          Put the extra early in the day, when light does most for the body clock. Move things that you already do out
          of doors, such as a phone call or lunch, instead of inventing new outings. Somewhere with trees or water is a
          bonus. Use shade and sun protection when it is strong, and dress to be comfortable.
        less: >-
          Keep a short spell outside soon after getting up, as that is the part that counts for most. An overcast sky is
          still far brighter than a lit room. For the rest, open the curtains straight away and sit near a window.
          Getting off the bus a stop early adds a little without any planning.
        ask: >-
          I'm a bit sceptical about natural daylight being on the list, since I sit next to a window and the weather is
          often grey anyway. Does going outside really make a difference, and how do I fit it into a working day?
        guide: |-
          It makes more difference than it appears to, because your eyes adjust so well that you can't judge brightness. Even a dull day outside is many times brighter than most rooms, and the light from a window falls away quickly as you move back from it. That brightness, especially in the morning, helps to set when you feel alert and when you get sleepy.

          Attach it to things that happen anyway. Take your first drink outside, walk part of the journey, or go round the building before you eat lunch. There is no need to sunbathe, and you should never look at the sun. In the darker months, use the middle of the day.

          Expect a modest effect that builds with regularity, probably showing first in your sleep. If your mood drops markedly every winter, tell your doctor, and ask their advice before buying a light box, since those don't suit everyone.
      - key: home cooking
        refer: making myself proper meals
        cells: {time: [1.5, 5.5], priority: [movable, nice-to-have]}
        why: Regular food keeps your energy level, and preparing it is a plain act of care.
        up:
          - I've been living on toast, and I'm sure that some of what I call a bad mood is simply being underfed.
          - >-
            Chopping vegetables with the radio on turns out to be the most peaceful part of my day, and I keep having to
            rush it.
        down:
          - >-
            Making everything from scratch has become another standard to live up to, and the washing-up alone makes me
            want to cry.
          - The freezer is full of things I made earlier, so I can eat well for a while with very little effort.
        more: >-
          Use part of it on a day when you have some energy, making extra portions for the days when you won't. Keep
          another part for cooking slowly, just because it smells good. Stay with forgiving dishes such as soups and
          tray bakes, and sit down to eat the result, with somebody else when you can.
        less: >-
          Eating regularly matters much more than who made it. Keep a few meals that only need assembling, such as eggs
          on toast, tinned soup or beans with ready-cooked rice, and use frozen vegetables freely. Ready meals are fine
          too. Repeating the same few dinners removes the deciding, which is often the most tiring part.
        ask: >-
          By the evening I've nothing left for home cooking, and I stand in front of the fridge unable to decide, then
          eat crackers. I don't want a diet or a project. How do I feed myself decently on very little energy?
        guide: |-
          Plan for the energy you will have, and do the deciding at another time. Write a short list for the fridge door, sorted by effort:

          | Energy | Meal |
          |---|---|
          | None | Cereal and a banana, or something from the freezer |
          | A little | Beans or eggs on toast, or soup with cheese |
          | Some | Pasta with a jar of sauce and frozen vegetables |
          | Plenty | Anything you fancy, with extra to freeze |

          Keep the ingredients for the first lines always in stock, choosing things that won't go off and reproach you. Every line counts as having fed yourself.

          Have a snack before you leave work or as you come in, since hunger makes choosing harder, and start the meal before you sit down. If your appetite or weight has changed noticeably, or eating has become tangled up with guilt or strict rules, do mention it to your doctor.
      - key: reading for pleasure
        refer: getting lost in a book
        cells: {time: [1, 4.5], priority: [movable, nice-to-have]}
        why: A story gives your mind somewhere to be other than your own concerns.
        up:
          - >-
            I've found a novel that I can't put down, and it's the first thing in months to take me right out of myself.
          - >-
            Everything I've read lately has been about fixing myself, and I'm longing for some stories with no lesson in
            them.
        down:
          - >-
            My concentration isn't up to books at present, and the pile by the bed has begun to feel like an accusation.
          - I've noticed that I'm disappearing into novels to dodge people, and coming out no better than I went in.
        more: >-
          Give yourself a longer stretch somewhere comfortable, so that you have time to sink in, and carry the book for
          odd waits. A series saves you from having to choose again. Follow your real taste, however unimpressive, and
          set no target. A library visit or swapping books with a friend adds a little human contact too.
        less: >-
          Choose things that are complete in a few pages, such as short stories, poems or comics, so that you don't lose
          the thread between sittings. An audiobook can keep you company during chores. Have just a single book in
          sight, and return the others to the shelf or the library with a clear conscience.
        ask: >-
          I used to love reading for pleasure, but now I get through a paragraph and find that I've been worrying the
          whole time. It makes me feel as though I've lost part of myself. Can I get it back?
        guide: |-
          Very probably. Strain and low mood both take up the attention that a book needs, and it generally returns as they ease. Meanwhile, make the way in as smooth as you can.

          - **Go back to an old favourite,** where drifting off doesn't lose you the plot.
          - **Choose pace over merit:** short chapters, few characters and plenty happening.
          - **Try listening,** perhaps while following the print.
          - **Pick a time when you're awake,** with the phone in another room.
          - **Abandon freely** anything that hasn't caught you.

          When you find that you have wandered, carry on from where your eyes are instead of going back to do it properly. If a worry keeps interrupting, write it on your bookmark for later. A page enjoyed is enough for now.

          If poor concentration is affecting your work as well, or little else gives you pleasure, let your counsellor or doctor know.
      - key: life admin
        refer: dealing with bills, forms and post
        cells: {time: [0.5, 3.5], priority: [ring-fenced, movable]}
        why: A contained slot for paperwork stops it humming in the background all week.
        up:
          - >-
            There's a pile of unopened envelopes in the hall, and I feel a little jolt of dread whenever I walk past it.
          - I cleared a single overdue form and felt lighter for days, so I'd like to get through the rest of them.
        down:
          - >-
            The backlog is mostly gone, and I've caught myself checking accounts and rewriting lists just to feel in
            control.
          - I've put the regular bills on automatic payment, so there is far less to sit down and deal with.
        more: >-
          Split it into separate short sittings, each with a firm end and something pleasant afterwards. Begin by
          opening and sorting everything, then take whatever has a deadline or a penalty. Use any time left to prevent
          future work, by setting up reminders and cancelling what you don't use. Keep it well away from bedtime.
        less: >-
          Have a single tray and a single slot, and deal only with what has a real consequence for being late. Automate
          whatever you safely can. Still open everything as it arrives, because an unknown envelope weighs more than a
          known task, and accept the adequate option on small purchases and renewals without comparing them all.
        ask: >-
          I've let my life admin slide for so long that I'm frightened to look at it, and the shame makes me avoid it
          even more. None of it is difficult, which makes me feel worse. How do I break in?
        guide: |-
          Avoiding it brings a moment of relief, which is why the habit grows even when the tasks are easy. It is very common under strain. Separate looking from doing, so that the first sitting asks very little.

          1. Gather everything in one place, with a friend beside you if that helps.
          2. Open it all, without acting on anything.
          3. Keep only the latest letter on each matter.
          4. Sort into urgent, can wait and recycling. Housing, tax, energy and anything legal come first.
          5. Stop there, and do the top item another day.

          For calls, write your opening line first. Saying that you have fallen behind and want to sort it out is enough, and the staff hear it all day.

          If there are debts that you can't meet, go to a free, non-profit advice service before agreeing to anything. The real pile is usually smaller than the imagined one.
      - key: community involvement
        refer: lending a hand in my neighbourhood
        cells: {time: [0.5, 4], priority: [movable, nice-to-have]}
        why: Being a small part of something shared brings purpose and familiar faces.
        up:
          - >-
            I helped at the allotments for a morning and didn't think about myself the entire time, which was a
            wonderful rest.
          - >-
            I'd like to feel that I belong where I live, and I'm only just starting to be recognised by the regulars.
        down:
          - >-
            What began as lending a hand has turned into being relied on, and I feel my heart sink when the rota comes
            round.
          - I'm giving out more than I've got at the moment, and I need to keep a bit back for myself.
        more: >-
          Go more regularly to the same place before you take on another, since familiarity is where most of the good
          comes from. Stay for the tea afterwards if there is any. Choose tasks that are unlike your job and that finish
          when you leave, and wait a good while before accepting any role with responsibility attached.
        less: >-
          Tell the organiser plainly what you can do now, without a long apology. They would generally prefer a small,
          dependable offer to losing you altogether. Switch to occasional events that need no preparation, and mute the
          group chat. Simply turning up as a participant now and then keeps you part of things.
        ask: >-
          I like the idea of some community involvement, but I'm wary of walking into a room of strangers and equally
          wary of ending up on a committee. How do I find something that gives me more than it takes?
        guide: |-
          Look for something with a practical task, a regular group and a clear finish. Gardening days, litter picks and sorting donations work well, because the job gives you a reason to be there and something to talk about. For now, I'd avoid roles that involve supporting people in distress, or that use the same muscles as your work.

          Write to the organiser first and ask to come for a trial. Find out who will meet you and what you will be doing, which takes most of the fear out of the doorway. Decide your limit before you go, and say it at the outset. If you are asked for more, reply that you will check and let them know.

          Give it several visits, as the first is mostly nerves. Then judge by how you feel on the way home. Pleasantly tired is a good sign, while dread or resentment means that it's fine to try something else.
      - key: unscheduled rest
        refer: doing nothing in particular
        cells: {time: [1.5, 6], priority: [ring-fenced, nice-to-have]}
        why: Leaves some time with no purpose, so that recovering doesn't become another job.
        up:
          - Even my relaxing is timetabled now, and I'm craving a stretch in which nothing at all is expected of me.
          - >-
            I lay on the floor watching clouds through the window the other day, and felt better than I had all week.
        down:
          - >-
            Long empty stretches aren't good for me just now, because I drift into brooding and end up lower than I
            began.
          - I've got some energy back, and I find that I'd prefer to be out doing something than lying about.
        more: >-
          Protect it in the calendar, but leave the contents open until you get there. Then ask what you feel like,
          whether that is lying down, pottering or looking out of the window. Keep chores and feeds out of reach, as
          both will expand to fill it. If it turns into brooding, get up and change your surroundings.
        less: >-
          Scatter small pauses through the day: sit for a moment before going indoors, or drink something without doing
          anything else. Leave gaps between commitments instead of joining them end to end. Keep at least a little time
          that is wholly unclaimed, and take growing irritability or clumsiness as a sign that you need more again.
        ask: >-
          Whenever I get some unscheduled rest, I either feel so guilty that I start tidying, or I slump and feel worse
          afterwards. I'm not sure that I know what resting is supposed to feel like. How can I tell?
        guide: |-
          Judge by how you feel afterwards. Rest leaves you a little more willing to rejoin things, while a slump leaves you foggy. It helps to match the rest to the kind of tiredness:

          - **Tired in the body:** lie down, get warm or have a short nap.
          - **Tired from thinking:** potter, stroll or do something simple with your hands.
          - **Tired from noise and demands:** find quiet and low light.
          - **Tired from feeling:** choose something familiar, or sit with someone easy.

          Guilt is likely at first if you are used to being useful, and it isn't evidence that you should be working. Let it grumble, and stay put a little longer than is comfortable. Deciding beforehand when you will get up makes that easier, and also guards against the slump.

          If no amount of rest refreshes you, or you are spending much of the day in bed, talk to your doctor.
  - name: counselling agenda
    row: theme
    size: 5
    columns:
      - name: share
        numbers: {low: 0.5, high: 5, step: 0.5, format: "{n} sessions"}
        adds_up: true
        at_most: therapy block
        report:
          name: visits used
          say:
            - "By my count, we've really spent {value} on {row} so far."
            - "My counsellor and I looked back, and {row} has taken {value}."
            - "Going through my notebook, I make it {value} used on {row}."
            - "Up to now, {row} has had {value} of our time."
          replies:
            - >-
              Themes take the time they take, and they often overlap. Try putting into a sentence what you understand
              about {row} now that you didn't before, and see whether your counsellor would describe it in the same way.
            - >-
              That is a good moment to ask what has carried over into ordinary days. Even a small thing done differently
              outside the room shows that the work is taking, and if there's nothing yet, that is useful to say.
            - >-
              Consider whether anything about {row} has gone unsaid. People often circle the most important part for a
              while, and simply telling your counsellor that there is something more can be enough to open it up.
            - >-
              It would be worth writing down the most helpful thing from those conversations while it is fresh. What
              seems unforgettable in the room fades surprisingly fast, and a few lines in your own words will be
              valuable later.
            - >-
              You could ask your counsellor how they see it going, since they may have noticed movement that you
              haven't. Deciding together whether to stay with {row} or leave it to settle is a normal part of the work.
            - >-
              Think about how the pace has felt, as well as the count. You should generally leave stretched but able to
              get on with your day, and if it has been either overwhelming or too comfortable, they will want to know.
    ask: >-
      I arrive at counselling with a dozen things in my head and talk about whichever is on top. Could you lay out a
      counselling agenda that I can take along as a suggestion, with the main themes and roughly how much of our time
      each might get?
    intro: >-
      Here is a starting point to talk over with your counsellor, who may see good reasons to arrange it differently.
      I've chosen themes that come up in many everyday difficulties. The shares are rough, and a half simply means that
      a theme takes up part of a visit.
    outro: >-
      Show it to them and ask what they would change. Expect the themes to run into each other, and set the list aside
      whenever something pressing has happened, especially anything to do with your safety. Its use is in helping you
      both to notice when something important keeps being put off.
    occasions:
      - >-
        My counsellor has suggested that we take stock at the coming visit, and I'd like to arrive knowing what I had in
        mind.
      - I'm in the waiting room with a little time to spare, and I want to get my bearings before I'm called in.
      - >-
        I'm starting a fresh notebook for counselling, with a section for each theme, and I'm working out how many pages
        to leave.
      - I've been asked to email over my thoughts on how we use our time, and I want to quote the plan accurately.
      - >-
        A close friend asked what I really do in there, and I found that I wanted to explain it properly for a change.
      - >-
        I woke up fretting that we'll run out of time before reaching what matters, and seeing the real figures would
        help.
    pressures:
      - >-
        Something came up at my last visit that neither of us expected, and it has changed my sense of where the work
        lies.
      - >-
        My counsellor and I reviewed how things are going, and agreed that the balance we started with could do with
        adjusting.
      - >-
        I had a difficult weekend, and it showed me quite clearly which things have shifted and which haven't moved at
        all.
      - >-
        I reread my notebook from the beginning, and what I keep writing about isn't quite what we've been planning to
        talk about.
      - There are changes coming at home, so I'd like our conversations to prepare me for those as well as they can.
      - >-
        We filled in a progress questionnaire together, and the answers gave us both a slightly different picture of
        what I need.
    checks:
      - >-
        Take any version of this to your counsellor as a proposal. They may know that a theme needs groundwork first, or
        that a couple of them are really the same thing, and talking that through is useful in itself.
      - >-
        Leave room for the weeks when life supplies the subject. A fresh upset is often the best example of a theme that
        is already on the list, so it needn't be a detour if you look for the connection.
      - >-
        Ask yourself whether the shares reflect what matters or what is comfortable. It is natural to give less to the
        thing you dread, and you can tell your counsellor about the dread without having to go into it yet.
      - >-
        Try not to leave a painful subject for the very end. Anything that stirs you up needs some visits after it in
        which to settle, and the close of the work is better spent on gathering things together.
      - >-
        For each theme, think what a small change in daily life would look like. That gives you both a way to tell when
        it has had enough attention for now, which the count of visits can't do.
      - >-
        The gaps between visits do a good deal of the work. Themes that involve trying things out often go better in
        smaller pieces with practice in between, so spacing is worth discussing as well as the amounts.
    rows:
      - key: mapping the pattern
        refer: working out what keeps the difficulty going
        cells: {share: [1, 4]}
        why: A shared picture of how the difficulty works shows where change is easiest.
        up:
          - >-
            I still can't see why the same thing keeps happening to me, and trying to change it feels like guesswork
            until I do.
          - >-
            The diagram we sketched fits some of my bad days but not others, and I'd like to get to the bottom of that.
        down:
          - We drew the loop out and I recognised it immediately, so I don't think it needs much more explaining.
          - >-
            I could analyse myself for ever, and I suspect that understanding has become my way of putting off doing
            anything.
        more: >-
          Bring several recent examples, including an occasion when you expected trouble and it didn't come. Go through
          each slowly and see what they share, since the exception often shows what already helps. Ask for the picture
          on paper, in your own words, and carry it through the week to see where it doesn't fit.
        less: >-
          Settle for a rough picture, and let it be corrected as you try things. Write out a typical episode beforehand,
          with what set it off, what you thought and what you did, so that the visit can start from there. You only need
          enough understanding to choose a place to interrupt it.
        ask: >-
          My counsellor talks about mapping the pattern, and drew some circles and arrows that made sense in the room.
          At home I couldn't reproduce any of it. How would I do that for myself after a bad day?
        guide: |-
          Wait until you have settled, then take a single moment from the day, the one when your mood turned. Write a line for each part:

          1. **Situation:** what happened, as an onlooker would report it.
          2. **Meaning:** what you took it to say about you, or about what would follow.
          3. **Feeling:** the emotion, and where it was in your body.
          4. **Response:** what you did or avoided.
          5. **Result:** how that helped at the time, and what it cost later.

          Now see whether the result feeds the meaning. Often the thing that brings relief also stops you finding out that the fear was exaggerated, and that is the arrow that closes the circle.

          Start with whichever part is clearest, and leave gaps where you don't know. The response will usually have made good sense at some time in your life, so there is no blame in it. Take the page along, and ask to photograph their version.
      - key: the inner critic
        refer: the harsh way I talk to myself
        cells: {share: [1, 4]}
        why: Constant self-attack makes every other difficulty heavier and every change more frightening.
        up:
          - I wrote down what I say to myself in a single day, and I wouldn't speak like that to my worst enemy.
          - >-
            Whatever else we work on, that sneering voice turns up to say I'm doing it badly, so it seems to be
            underneath everything.
        down:
          - >-
            I'm catching the harsh voice much sooner now, and quite often I can just roll my eyes at it and carry on.
          - >-
            Dwelling on how I speak to myself is making me more self-conscious, and I do better when I'm looking
            outwards.
        more: >-
          Use the room to get curious about the voice: when it is loudest, whom it sounds like and what it fears would
          happen if it stopped. Your counsellor may suggest speaking to it aloud or writing a reply. Go at a pace you
          can bear, and spend as long building a steadier voice as examining the harsh one.
        less: >-
          Agree on a single short response that you can practise alone, such as naming the voice and asking what a fair
          witness would say. Invite your counsellor to point it out whenever it appears during other topics. That keeps
          it in view, and catching it live is often more useful than discussing it.
        ask: >-
          I'm a little afraid of working on the inner critic, because I think it's the only reason I get anything done
          or behave decently. If I stop being hard on myself, won't I just let everything slide?
        guide: |-
          That fear is very common, and worth taking to counselling just as you have put it. The voice usually is trying to protect you from something, such as failing or being rejected. You can respect the aim and still doubt the method.

          Look at what really follows an attack. People tend to put things off, hide mistakes or feel too flattened to try again. Then think of someone who brought out the best in you. They probably had high standards and told you the truth, but they talked about the work and what to do next, and never about your worth. That is the voice you would be moving towards, and your values come with you.

          You needn't take it on trust. Choose a small area of life and, for a while, answer slips there as that person would. See whether your standards really fall, and what happens to your energy.
      - key: boundary setting
        refer: learning to say what I will and won't do
        cells: {share: [1, 4]}
        why: Stating your needs and limits protects the energy that everything else depends on.
        up:
          - >-
            I agreed to something again while every part of me was shouting no, and I was resentful for days afterwards.
          - >-
            There's a conversation coming that I've been dodging for ages, and I'd like proper help in getting ready for
            it.
        down:
          - I turned somebody down recently and the sky stayed up, so I think I mostly need to keep doing it.
          - The person I had most trouble with has moved on, and standing my ground feels much less pressing now.
        more: >-
          Ask to act out real conversations, with your counsellor gradually making the other person more persistent.
          Practise asking for things as well as refusing them. Keep some time for the guilt that comes afterwards, since
          that is usually what makes people take it back, and begin with relationships in which you feel safe.
        less: >-
          Choose a single recurring situation and work out a sentence for it together. Then practise between visits on
          small matters, and report back briefly. A holding phrase, such as saying that you will check and reply later,
          covers most other cases by giving you time to find out what you want.
        ask: >-
          Whenever I attempt boundary setting, I either bury it in so many apologies that nobody notices, or I leave it
          so long that it comes out as a snarl. What does the ordinary middle version sound like?
        guide: |-
          It is usually short, warm and said early, before resentment has built up. Say what you can or will do, since that is the part you control.

          - **Declining:** "Thanks for thinking of me. I can't take that on."
          - **Offering less:** "I can't do the whole day, but I could help in the morning."
          - **Buying time:** "Let me check and come back to you."
          - **Asking:** "I'd like more notice in future. Would that be possible?"
          - **Holding:** "I know it's awkward, and I still can't."

          Give a brief reason at most, because each extra reason is something to argue with. Then stop talking and let them respond. They may be disappointed, and you may feel guilty, without anybody having done wrong.

          Start with people who are likely to take it well. If you are afraid of how someone might react, talk to your counsellor about safety before trying this with them.
      - key: facing avoided situations
        refer: gradually approaching the things I dodge
        cells: {share: [1, 4.5]}
        after: [mapping the pattern]
        why: Real experience changes a fear more thoroughly than talking about it can.
        up:
          - >-
            I listed everything that I steer round, and my life has got a good deal smaller than I'd admitted to myself.
          - >-
            The little experiments have done more for me than anything else, and I want support while I try the bigger
            ones.
        down:
          - I've been doing the scary things under my own steam, and I only need to check in about them briefly.
          - >-
            There's too much going on for me to push myself just now, and my counsellor agrees that a slower pace makes
            sense.
        more: >-
          Spend the extra on planning and reviewing each attempt properly, and ask whether some could be tried during a
          visit. Vary the places and people, so that what you learn doesn't stay tied to a single setting. Look for the
          subtle ways you still protect yourself. Every stage should be something you have agreed to, never a surprise.
        less: >-
          Draw up the ladder together, then do the climbing between visits and bring a line about each attempt. Save the
          discussion for places where you get stuck. Repeating a manageable stage is worthwhile even if you go no higher
          for now, as it stops the ground you have gained from closing over again.
        ask: >-
          I understand the theory behind facing avoided situations, but I've been forced into uncomfortable things all
          my life and they never got any easier. Why would doing it on purpose be different from what I already endure?
        guide: |-
          Enduring something often teaches very little. If you get through by bracing, watching yourself and escaping as soon as you can, you come away feeling that it was a near miss. Planned practice differs in several ways:

          - **You choose it,** and you choose how hard it is.
          - **You are checking something,** with a definite prediction made beforehand.
          - **You put down the props,** gradually, so that they can't take the credit.
          - **You look outwards,** and so see what really happens.
          - **You repeat it soon,** before the dread has rebuilt.

          You don't have to become calm for it to work. Finding that the feared thing didn't happen, or that you could bear it, is the useful part.

          This is only for situations that are safe but feel threatening. Being bullied or mistreated is not something to get used to, and your counsellor can help you to tell which is which.
      - key: relapse prevention
        refer: planning for how I'll manage after it ends
        cells: {share: [0.5, 3.5]}
        after: [mapping the pattern]
        why: Gathers what has helped into a form that you can use on your own.
        up:
          - >-
            I've felt better before and then slid all the way back, so I want to leave with something sturdier this
            time.
          - >-
            I can see a stressful stretch coming after we finish, and I'd like to walk through it while I still have
            help.
        down:
          - >-
            I've been writing down what works as we go along, so much of the planning for afterwards is already done.
          - My counsellor has said that I can come back if I need to, which makes the ending feel less of a cliff.
        more: >-
          Go through the likely hard times ahead and talk through your response to each in detail. Ask to lead a visit
          yourself, with your counsellor only prompting, so that you practise being your own helper. If possible, leave
          longer gaps between the last appointments, and give some time to how you feel about saying goodbye.
        less: >-
          Draft the plan at home and use the visit to improve it. Keep the essentials: how a dip starts, what you will
          do first, who you will tell and how to get professional or urgent help. Adding a line after each appointment
          about what was useful means that most of it writes itself.
        ask: >-
          The phrase relapse prevention rather alarms me, as if everyone expects me to fall apart again. How would I
          tell the difference between an ordinary bad week and really going backwards, and what would I do about each?
        guide: |-
          The name is gloomier than the idea, which is only that life will go on having hard patches and you may as well be ready. The differences are mostly in length and spread:

          | An ordinary dip | Time to get help |
          |---|---|
          | Lasts some days, with better moments | Goes on for weeks with little relief |
          | You still do most things | You are dropping work, people or basic care |
          | Your usual remedies help a bit | Nothing helps, or you can't begin |

          For a dip, go back to basics, restart whatever you had let slip and tell someone. Be wary of the thought that you are back where you began, which is a typical product of a low mood.

          For anything in the other column, contact your doctor or counsellor without waiting to be sure. If you have thoughts of harming yourself, however long it has been going on, get urgent help straight away.
      - key: personal values
        refer: getting clear about what matters to me
        cells: {share: [0.5, 3.5]}
        why: Gives the work a direction beyond feeling less bad, and makes choices easier.
        up:
          - >-
            I was asked what I actually want, and I couldn't think of a thing that wasn't really somebody else's wish.
          - Now that I have a little more room in my head, I find I don't know what I'd like to fill it with.
        down:
          - I know quite well what I care about, and my trouble is all in the everyday business of acting on it.
          - >-
            The big conversations about meaning leave me a bit adrift, and I need something more practical at the
            moment.
        more: >-
          Go through the main areas of your life and compare what you care about with where your time goes. Bring
          moments when you felt most like yourself, and look for what they share. Give some attention to the places
          where good things conflict, and end each conversation with a small action that you could take that week.
        less: >-
          Choose a few words for how you would like to act, and treat them as provisional. Put them somewhere you will
          see them, and use them when a small decision comes up. Your counsellor can tie them into other themes by
          asking what each change is for, which needs very little separate time.
        ask: >-
          When we touch on personal values, I just come out with worthy words like honesty and family, and feel nothing.
          I can't tell which are mine and which I think I ought to say. How do I find the real ones?
        guide: |-
          Start from particular moments, since lists of fine words invite the approved answers. Think of an occasion when you were absorbed or quietly content, of somebody you admire, and of something that made you angry on another person's behalf. Ask what was present, or being trampled, in each. The answers may be modest things such as playfulness, making things or being outdoors.

          Then try each candidate by asking whether you would still want it if nobody could ever know. Borrowed ones tend to arrive with the word "should" and bring only relief when you obey them. Your own bring some interest or warmth, even when they are hard.

          Turn the likeliest into a way of acting, do a small thing in that spirit, and see how it sits. If you feel nothing about any of them, don't force it. Tiredness and low mood can mute all this for a time, and that is worth telling your counsellor.
      - key: early influences
        refer: how my upbringing shaped me
        cells: {share: [1, 4]}
        why: Seeing where a habit was learnt can make it feel less like a defect.
        up:
          - >-
            I went home for a visit and turned back into a child within moments, so there's plainly more there than I
            thought.
          - >-
            Hearing myself describe how things were when I was small has explained a lot, and I feel ready to go
            further.
        down:
          - I've been over my childhood before, and what I need now is help with the week in front of me.
          - Looking back is stirring up more than I have room for at present, and we've agreed to go more lightly.
        more: >-
          Agree on the pace first, and on how you will signal that you want to stop. Keep linking the past to something
          that happens now, so that the looking back has a use. Include the people who were good to you. Leave time to
          settle at the end of each visit, and keep the rest of that day gentle.
        less: >-
          Give your counsellor a brief outline, including anything that you would prefer not to open now. You can change
          a present habit without knowing exactly where it came from. When something old is touched, it may be enough to
          recognise that the feeling belongs to another time, and to come back to it when you choose.
        ask: >-
          I feel disloyal talking about early influences, because nothing dreadful happened and the people who raised me
          did their best. I also don't want to end up blaming them for everything. Is there any point in going there?
        guide: |-
          There can be, and it needn't involve blame. Children draw conclusions from ordinary things, such as what got praised, which feelings were welcome and who was under strain. People can have done their best and you can still have learnt a rule that no longer serves you.

          It may help to think along these lines:

          - What did you have to be or do to feel approved of?
          - What happened when you were upset, or made a mistake?
          - What rule might a sensible child have made from that?
          - Where do you still follow it, and is it still needed?

          School, friendships and later experiences count too, as does temperament. You aren't required to confront anybody, and there is no need to dig for things that you don't recall.

          Tell your counsellor about the feeling of disloyalty, as it is a good place to start. How far you go remains your choice.
      - key: tolerating strong feelings
        refer: staying with an emotion until it passes
        cells: {share: [1, 4]}
        why: When emotions are less frightening, you need fewer costly ways of escaping them.
        up:
          - I can discuss my emotions very sensibly, but the moment I actually have any I leap up and get busy.
          - When an upset comes it feels as though it will never end, and I make most of my worst decisions then.
        down:
          - I had a proper cry recently and just let it happen, and I'm much less afraid of that than I was.
          - The waves have been smaller lately, and the methods I already have seem to be enough for them.
        more: >-
          Ask to slow down when an emotion turns up in the room, so that you can practise with somebody beside you.
          Learn to move towards it and away again, describing where it sits in your body. Begin with milder ones. If you
          become flooded, numb or far away, say so, because that is the signal to ease off.
        less: >-
          Settle on a simple routine and practise it with everyday irritations: name the feeling, put your feet on the
          floor and wait a little before acting. Have a brief check on it at each visit. If emotions start to overwhelm
          you, or you feel any urge to hurt yourself, tell your counsellor promptly and seek urgent help if needed.
        ask: >-
          People keep telling me to sit with my emotions, and I honestly don't know what that means in practice. Is
          tolerating strong feelings just a matter of suffering quietly, or is there something that I'm supposed to be
          doing?
        guide: |-
          There is something to do, which is to pay attention to the feeling without feeding it or running from it. Try it first with something mild:

          1. **Name it,** as closely as you can: hurt, ashamed, afraid.
          2. **Find it** in your body, and describe it as tight, hot or heavy.
          3. **Let the story wait.** When you start replaying events, return to the sensation.
          4. **Keep hold of the room,** through your feet or the sounds around you.
          5. **Watch it change,** then ask what you need.

          Most feelings rise and fall by themselves when they aren't being topped up, and finding that out is the point.

          You are allowed to stop. If it keeps climbing, or you feel unreal, look around, move and contact someone. Choosing a distraction for a while is a skill too. Anything connected with frightening past events is best approached with your counsellor there.
      - key: unhelpful assumptions
        refer: checking the rules and predictions I take for granted
        cells: {share: [1, 4]}
        why: Much distress comes from conclusions that feel like facts and have never been checked.
        up:
          - >-
            I was certain that somebody was annoyed with me, and it turned out they had toothache. I wonder how often I
            do that.
          - We uncovered a rule that I seem to have lived by for years, and I've a feeling there are more behind it.
        down:
          - I can spot my leaps of logic quite well by now, and arguing with each of them just keeps me in my head.
          - Weighing up evidence leaves me cold, and I seem to change more by doing things than by debating them.
        more: >-
          Move from single thoughts to the rules beneath them, which often take the form of "if I don't, then". Look at
          what each rule has given you and what it has cost. Write a more flexible version together, and plan a small
          way of living by it, since a belief seldom shifts through argument alone.
        less: >-
          Pick the belief that causes most trouble and leave the others, as they tend to loosen together. Between
          visits, use a quick check: what do I know, and what am I adding? Simply saying to yourself that you are having
          a familiar thought can give you enough distance, with no need to debate it.
        ask: >-
          I can see that some of my unhelpful assumptions aren't logical, and I can write out a balanced alternative
          like a good pupil. I just don't believe a word of it. Why doesn't knowing better change how I feel?
        guide: |-
          The old belief was learnt through experience and has been rehearsed for years, while the new one is a sentence that you wrote recently. A gap between knowing and feeling is the usual halfway stage.

          First check that the alternative is believable. It should allow for whatever is true in the old thought, so that "some people may mind, and I could cope" will do more than "nobody will mind". Then give it some experience to stand on. Ask what a person who believed it would do in a small, safe situation, do that, and write down what happened. Keep those results, because the mind tends to dismiss whatever doesn't fit as a fluke.

          Expect the old thought to keep appearing, especially when you are tired. Progress means that it has less say in what you do. Tell your counsellor about being a good pupil, too, since they would much prefer to know when something isn't reaching you.

kickoff: |-
  Difficulties like this usually ease through small things repeated, so the {title} should be light enough to carry on a bad week. I'd take it in this order:

  1. **Get proper support.** A qualified counsellor can see patterns that are hard to spot from inside, and your doctor can look for physical causes.
  2. **Watch before you change anything.** Find out when it flares up, and what you do in response.
  3. **Steady the basics.** Sleep, food, movement and company make everything else more possible.
  4. **Practise in small doses.** Choose things that stretch you without swamping you.
  5. **Plan for dips.** They will come, and they are easier when expected.

  I can help you organise and think things through, alongside professional care. If you ever feel unsafe, contact a crisis line or the emergency services straight away.

wrap_up: >-
  Wherever this has got to, what you have learnt about yourself stays useful. Write a short page on what helped, what
  didn't and who was good to talk to, and put it where you would find it on a hard day. Keep whichever habit costs you
  least, and let the others go without guilt. If you are still seeing a counsellor, talk over any ending with them.
  Should things start to affect your sleep, work or relationships, go to your doctor early. Asking again is an ordinary
  part of looking after yourself.

preparation:
  mindfulness taster: >-
    Wear something comfortable and take a warm layer, as you cool down when still. No experience is needed, and a chair
    is as good as a cushion. If turning your attention inwards has ever made you panicky or brought up painful things,
    tell the teacher beforehand. You can keep your eyes open or step out whenever you like.
  stress management seminar: >-
    Think of a recent difficult day and jot down what happened, so that you have something real to try the ideas on. You
    needn't share it. If your employer is running the event, ask what stays confidential. Expect more techniques than
    anyone could use, and aim to come away with just the one that you would really try.
  sound bath: >-
    Ask whether mats and blankets are provided, and take thick socks and something to go under your knees. It can be
    louder than people expect, so choose a place away from the gongs. If you have tinnitus, migraines or epilepsy, or
    are pregnant, check with your doctor and the organiser first. Treat it simply as a chance to rest.
  art therapy taster: >-
    Wear clothes that can take a splash, and don't worry about skill, since nothing is being judged. Ask whether the
    leader is a registered therapist and whether you will be invited to talk about what you make. You can always
    decline. Making things sometimes stirs up more than expected, so keep the time afterwards fairly clear.
  call with the benefits adviser: >-
    Have your policy or membership number ready, with any receipts and referral letters. Ask what is covered, whether
    approval is needed first, which qualifications a counsellor must hold and when the allowance renews. Find out what,
    if anything, your employer gets to see. Take the call somewhere private, and ask for the answers in writing.
  guided forest walk: >-
    Check the meeting point and the ground underfoot, and save the directions in case there is no signal. These outings
    move slowly, so dress more warmly than for a hike, and take water, a waterproof and any medication you normally
    carry. Tell the leader about allergies or mobility needs. There is usually no obligation to talk.
  self-compassion workshop: >-
    You will probably be asked to work with something that you give yourself a hard time about, so pick a mild example
    beforehand. Warmth towards yourself can bring up sadness or irritation at first, which is common, and you can sit
    out any exercise. Take a pen and some water, and plan something undemanding for afterwards.
