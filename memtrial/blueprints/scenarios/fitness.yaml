name: fitness
brief: Training for one physical goal, from the first workout to the day of the attempt.
nouns: [training programme, fitness programme]

variants:
  - title: half marathon training
    handle: half marathon
    goal: finish a half marathon in under 2.5 hours
    options:
      key drill: [hill repeats, tempo intervals, fartlek surges, barefoot strides, track ladders]
  - title: triathlon training
    handle: triathlon
    goal: get through all 3 legs of a sprint triathlon without stopping
    options:
      key drill: [bike-to-run bricks, transition rehearsals, cadence pyramids, paddle laps, turbo sprints]
  - title: deadlift training
    handle: deadlift
    goal: deadlift 90 kg with good form
    options:
      key drill: [rack pulls, paused singles, trap bar triples, banded hinges, farmer carries]
  - title: chin-up training
    handle: chin-up
    goal: do 8 strict chin-ups without letting go of the bar
    options:
      key drill: [slow negatives, scapular shrugs, dead hangs, lat pulldowns, flexed arm holds]
  - title: kettlebell training
    handle: kettlebell
    goal: do 100 kettlebell snatches in a single set
    options:
      key drill: [Turkish get-ups, one-arm swings, goblet squats, overhead carries, push presses]
  - title: handstand training
    handle: handstand
    goal: hold a freestanding handstand for 20 seconds
    options:
      key drill: [hollow body rocks, pike presses, shoulder taps, crow poses, controlled kick-ups]
  - title: gran fondo training
    handle: gran fondo
    goal: ride a gran fondo of 120 km and still enjoy the last climb
    options:
      key drill: [sweet spot intervals, big gear grinds, single-leg spins, standing starts, threshold blocks]
  - title: lake swim training
    handle: lake swim
    goal: complete a lake swim of 1,500 metres in front crawl
    options:
      key drill: [fingertip drags, kickboard laps, pull buoy sets, sculling widths, bilateral breathing laps]

attributes:
  - name: attempt date
    date: {earliest: 10, latest: 45}
    cues: [big day, go for it]
    refer: [when I'm going for my goal, the day all this training leads up to]
    tell: ["The big day is {value}.", "I'm going to go for it on {value}.", "My attempt date is {value}."]
    asides: ["A woman I chat to in the changing room has her own competition on {value}."]
    reasons_up: [a cold set me back, I want longer to build up]
    reasons_down: [I'm further along than I expected, the original day clashes with a family visit]
    context:
      - >-
        I've never trained towards a fixed day before, and seeing it written down has made my stomach turn over a
        little. How should I use the time?
      - >-
        My habit is to coast for ages and then panic near the end, which is how I handled every exam. I'd like to do
        this differently.
      - >-
        A few of my family want to come and watch, so there's no slipping quietly out of it. I want to arrive feeling
        properly ready.
    advice:
      - |-
        Count backwards from it, and give each stretch of time its own job:

        - Early on, build the habit and learn the movements at an easy effort.
        - In the middle, make the work gradually more like the goal itself.
        - Near the end, do less while keeping a little sharpness.

        The last stretch is the one people spoil. Fitness takes time to show, so a late burst of hard work only adds tiredness.
      - >-
        Leave some slack on the way there, because nearly everyone loses a little time to illness or work. Plan as
        though an entire stretch will go missing, and treat it as a bonus if it doesn't. After a gap, go back to the
        last session you found comfortable and build from there. Trying to catch up with where the plan says you should
        be is a common route to injury.
      - >-
        Put a dress rehearsal in well ahead of it, at a clearly easier level than the real thing. Use the same clothes,
        food and warm-up, and go at the same time of day. You're looking for dull problems, such as a seam that rubs or
        a meal that sits badly, while there's still time to fix them. After that, change nothing, and let the final days
        be lighter than feels right.
  - name: training frequency
    numbers: {low: 2, high: 6, format: "{n} workouts"}
    cues: [fit in, commit to]
    refer: [how often I train, how many times a week I exercise]
    tell:
      - "I can fit in {value} a week."
      - "I'm going to commit to {value} a week."
      - "My training frequency is {value} a week."
    asides: ["My brother-in-law does {value} a week."]
    reasons_up: [my evenings have freed up, I'm recovering faster than I thought]
    reasons_down: [work has got much busier, I've been turning up tired]
    context:
      - >-
        I went through my calendar honestly, including the evenings when I only want the sofa. What's the best way to
        spread the sessions out?
      - >-
        Last time I tried to get fit I went flat out, got very sore and stopped. I'm keen to find a rhythm that lasts.
      - >-
        My work comes in waves, so some weeks are calm and others are chaos. I need a pattern that can survive the bad
        ones.
    advice:
      - >-
        Avoid putting hard days back to back, since you get fitter in the gaps. Place the most demanding session where
        you're usually best rested, and arrange the others around it. Keep at least a full day clear of training each
        week. If your diary forces sessions together, make the later one easy and technical, so that you're practising
        the skill without digging a deeper hole for yourself.
      - |-
        A routine holds up better when you decide in advance how it bends:

        - Pick the session that matters most, and protect that one first.
        - Keep a spare slot for anything that gets bumped.
        - Have a short version ready for days when you're stretched.
        - If you still miss a day, let it go.

        Doubling up is how people get hurt, and a single gap makes no difference to where you end up.
      - >-
        Tie each session to something that already happens, such as leaving work, so that you aren't deciding afresh
        every time. Then judge the pattern by how you feel at the start of the following week. You should be reasonably
        keen, with no soreness carried over. If you're dragging yourself there, make the sessions easier before you make
        them rarer, because regular practice is what keeps the skill coming along.
  - name: workout length
    numbers: {low: 35, high: 75, step: 5, format: "{n} minutes"}
    cues: [warm-up included]
    refer: [how long I train for each time, how long a session lasts]
    tell:
      - "Each workout gets {value}, warm-up included."
      - "I can spare {value} per workout."
    suggest: ["I'd give each workout {value}, warm-up included, which is enough to make steady progress."]
    asides: ["The man next to me last time finished his workout in {value}."]
    reasons_up: [I keep having to rush the ending, I've found a quicker way home]
    reasons_down: [my form falls apart towards the end, I'm needed at home earlier]
    context:
      - >-
        I tend to drift between exercises and look at my phone, and then wonder where the time went. How do I make it
        count?
      - >-
        There's getting changed and getting home to think of as well, and those always take me longer than I expect them
        to.
      - >-
        I do better with a clear finishing time. When it's open-ended I either give up early or carry on until I'm
        wrecked.
    advice:
      - >-
        Do the hardest part straight after warming up, while your attention and coordination are at their best.
        Supporting exercises can follow, since they suffer less from tiredness. Decide the order before you arrive, and
        set out what you need at the start. Time your rests as well: left to feel, they shrink when you're keen and
        stretch when you're chatting, and then no session can be compared with another.
      - |-
        When time is tight, trim from the edges in a set order:

        - Drop the optional extras first.
        - Pair up supporting exercises that use different muscles.
        - Take a round off the main work.
        - Leave the warm-up whole.

        Resist squeezing the rests between hard efforts, because that turns it into a different and sloppier session. A little less work done well will move you on further than everything done in a rush.
      - >-
        Treat the time as a container that you needn't fill to the brim. Finishing with something in reserve is what
        lets you come back in good shape. As you get fitter, raise the quality of what goes into it before reaching for
        more. Allow separately for travel and changing, and pack your bag the night before, because it's usually the
        fuss around a session that makes it feel too long.
  - name: training partner
    options: [Delphine, Marcus, Tamsin, Rafferty, Sunita, Barnaby]
    cues: [train alongside, keep me honest]
    refer: [who I exercise with, which friend is doing it with me]
    tell: ["My friend {value} is going to train alongside me.", "I've roped in {value} to keep me honest."]
    asides: ["My friend {value} thinks I'm mad to be doing this."]
    reasons: [the friend I had lined up has changed shifts, my last partner and I could never agree on times]
    context:
      - >-
        I'll happily let myself down, but I hate leaving someone else standing around waiting. How do we make it work
        for both of us?
      - >-
        We're not at quite the same level, and we're both more competitive than we admit. I'd like us to still be
        friends afterwards.
      - >-
        We always have plenty to talk about, which is lovely, though I can see whole sessions vanishing into gossip if
        we aren't careful.
    advice:
      - |-
        Settle a few things between you while you're both still keen:

        - You each still go when the other can't.
        - Cancelling happens the night before, wherever possible.
        - Either of you can stop an exercise without being teased.
        - Chat belongs in the warm-up and the rests.

        The first matters most. Without it you inherit each other's colds, deadlines and holidays, and both end up missing far more than you would alone.
      - >-
        Go at your own level even when you're side by side. Working to time makes that easy: you start and stop
        together, and each chooses the load or pace. Compare yourselves with your own earlier efforts, and leave each
        other's figures alone. If either of you is competitive, aim it at attendance or tidy technique, where trying to
        win is unlikely to get anybody hurt or put anybody off.
      - >-
        Make use of having another pair of eyes. Take turns, with one working while the other counts, films or watches
        for a single agreed fault. Ask what kind of encouragement is welcome, since shouting lifts some people and
        rattles others. Every so often, check that the arrangement still suits you both. People tend to drift away
        quietly when the times stop working, and a small adjustment usually prevents it.
  - name: gym
    options: [Ironworks Club, Foundry Athletic, Pinnacle Leisure, Copperfield Sports Centre, Bluebell Arena]
    refer: [where I work out, the place I go to exercise]
    tell: ["I've settled on {value} as my training base.", "I'm going to do my indoor training at {value}."]
    suggest:
      - "I'd try {value}, which has the facilities you need and long opening hours."
      - "{value} would suit you, as it's well equipped and lets you pay month by month."
    asides: ["My neighbour goes to {value}."]
    reasons: [the other place is packed whenever I can go, the other place is closing for a refit]
    context:
      - >-
        I always feel a bit lost in a new building, and I'm too proud to ask where things are. What should I look out
        for?
      - >-
        I once paid for somewhere for ages after I'd stopped going, simply because leaving was such a bother. That still
        stings a little.
      - >-
        The feel of a place matters to me more than it probably should. If it's cramped or unfriendly, I start finding
        excuses.
    advice:
      - |-
        Look round at the time you'd really go, and check the things a tour skips:

        - Is there a queue for the equipment you need?
        - Are broken items labelled and being repaired?
        - Is anyone on duty who could help you?
        - Are the changing rooms clean, with lockers that work?

        Make the journey from your own door as well. An awkward trip will cost you more sessions than any missing machine ever could.
      - >-
        Read the terms for leaving as closely as the terms for joining. Look for the minimum period, how notice has to
        be given, and whether you can freeze payments if you're ill or hurt. Keep a copy of whatever you sign. Then book
        the introductory tour even if you feel you needn't, because knowing where everything lives removes most of the
        awkwardness that keeps newcomers away in the early stages.
      - >-
        Make the place familiar as quickly as you can. Go at consistent times, use the same corner to warm up, and learn
        the name of someone on the desk. Ask the staff when it's quietest, since they know exactly. It also pays to have
        a substitute in mind for each exercise, so that an occupied bench or a closed area changes your session slightly
        and never sends you home early.
    compare:
      figure: joining fee
      numbers: {low: 12, high: 96, step: 6, format: "${n}"}
      lowest: cheapest
      notes:
        - >-
          Members speak well of the staff, though the changing rooms are showing their age.
        - >-
          It gets crowded after office hours, but is calm for the rest of the day.
        - >-
          There's a good amount of open floor, which helps with warming up and drills.
        - >-
          Popular slots have to be booked ahead, so it rewards a regular routine.
        - >-
          The equipment was renewed recently, although parking nearby can be a struggle.
      verdict: >-
        The fee is paid only once, so don't let it outweigh the journey, which you'll make again and again. Ask for a
        trial visit at your usual time, check that the equipment you need is free, and favour the place you'd still go
        to in the rain.
  - name: membership cap
    numbers: {low: 29, high: 79, step: 10, format: "${n}"}
    cues: [membership]
    refer: [the most I'll pay each month for somewhere to exercise, my ceiling for club fees]
    tell: ["I won't pay more than {value} a month for membership.", "My membership cap is {value} a month."]
    suggest: ["I'd hold membership to {value} a month, since beyond that you're mostly paying for towels."]
    asides: ["A colleague pays {value} a month for her membership."]
    reasons_up: [the cheap tier shuts me out at busy times, I've dropped a streaming service to make room]
    reasons_down: [I don't use any of the extras, I'm trimming my outgoings]
    context:
      - >-
        I'm an easy target for a friendly salesperson, and I tend to come away with the deluxe version of everything.
        What should I watch for?
      - >-
        I went through my bank statements last night and was startled by how many small subscriptions I'd collected
        without ever really deciding to.
      - >-
        I don't mind paying for something I use. It's the thought of money leaving my account while I sit at home that
        bothers me.
    advice:
      - |-
        Compare the whole cost, because the advertised rate often leaves things out:

        - Joining and administration fees, which they will often waive.
        - Charges for lockers, towels, classes or parking.
        - The price once an introductory offer ends.
        - Any penalty for leaving early.

        Add those up over the time you expect to stay, and work out the monthly average. Get it in writing, and take it home to read before you agree.
      - >-
        Off-peak rates are only a bargain if you can go off-peak, so check the exact hours against your real week. Start
        on the plainest tier that covers your training, as clubs will always let you upgrade. A rolling contract usually
        costs a little more than a long one, but the freedom to leave is worth having until you know that the habit has
        taken and the place suits you.
      - >-
        Ask about discounts before you talk about price. Employers, insurers, unions and local councils often have
        arrangements that nobody at the desk will volunteer. Once you've been going for a while, divide what you pay by
        the visits you really make, and compare that with the price of a day pass. Put the renewal in your calendar too,
        since that's when rates tend to creep up unannounced.
  - name: coach
    options: [Bronwyn, Kofi, Roxanne, Emeka, Sigrid, Paolo]
    cues: [instructor]
    refer: [who teaches me technique, the professional guiding my training]
    tell: ["I've chosen {value} as my instructor.", "I'm paying {value} to watch my form and correct it."]
    asides: ["My cousin is taught by someone called {value}."]
    reasons: [the last instructor is moving away, I didn't click with the last instructor]
    context:
      - >-
        I haven't been taught anything physical since school, where I was always picked last. How do I get the most out
        of being coached?
      - >-
        I have a bad habit of nodding along when I haven't understood, and then going home and doing it wrong on my own.
      - >-
        Videos have only taken me so far. I can't tell whether what I'm doing looks anything like what the person on
        screen is doing.
    advice:
      - >-
        Mention any old aches, conditions and medicines at the start, so that the work can be adapted. Be just as frank
        about what you did between lessons, including the sessions you skipped, because a plan built on a polite version
        of events will be too hard. When something hurts or makes no sense, say so on the spot. A good teacher has
        several ways to explain the same movement.
      - >-
        Ask for a single thing to fix each time, as more than that won't stick. Have it put into a short phrase that you
        can say to yourself while moving, and ask to feel the wrong version and the right one back to back. Then
        practise it at an easy effort soon afterwards. Expect the new way to feel clumsy at first, even when it already
        looks better from outside.
      - |-
        Good coaching should leave you steadily more able to train alone. Look for these signs:

        - They watch you move before prescribing anything.
        - They can explain what each exercise is for.
        - They adjust the session when you arrive tired.
        - They send you to a clinician for pain, and don't diagnose it.

        It's also reasonable to ask about qualifications and insurance. Anyone properly set up will be glad to show you both.
  - name: key drill
    cues: [built around]
    refer: [the main exercise I'm relying on, the move at the heart of my training]
    tell: ["My hard days will be built around {value}.", "I'm making {value} my main exercise."]
    suggest: ["I'd build the hard days around {value}, which carry over well to your goal."]
    asides: ["I watched a video of a professional doing {value}."]
    reasons: [I'd stopped improving on the old exercise, a video of my form showed a different weakness]
    context:
      - >-
        I'm prone to hopping between exercises whenever I see something new online, so I never get good at any. How
        should I progress with it?
      - >-
        My first go was humbling. The opening efforts looked fine, and by the end I was just flailing about and hoping
        for the best.
      - >-
        I like having one thing to get stuck into, but I'm never sure when I've earned the right to make it any harder.
    advice:
      - >-
        Stop while your form is still good, because sloppy repetitions teach sloppy habits. Choose a sign that tells you
        a set is over, such as losing your rhythm or your position, and obey it even when you have energy left. Rest
        long enough for the next effort to look like the first. Over time, the number of clean efforts you can manage
        tells you more than your single best one.
      - |-
        Add a little at a time, in this order:

        1. Make the movement consistent at an easy effort.
        2. Add a repetition or a round.
        3. Once that's comfortable, raise the difficulty and drop the amount back.

        Change only the amount or the effort in any session, never both. Move on when you've managed the current level cleanly on separate days, and go back a level if a joint complains the next morning.
      - >-
        Give it a fair run before you judge it. Early gains come mostly from coordination, and the slower changes in
        muscle and stamina only follow if you stay with the same work. Keep the set-up identical each time, and write
        down what you did and how hard it felt. When the same work starts to feel easier, that's real progress, even
        though nothing on the page has gone up yet.
  - name: cross-training
    options: [Pilates, tai chi, aqua aerobics, Iyengar yoga, barre, Nordic walking]
    cues: [for variety]
    refer: [what I do on my lighter days, the gentler activity I mix in]
    tell: ["For variety I'm doing {value} on the side.", "My easy days will go to {value}."]
    suggest: ["I'd add {value} for variety, as it keeps you moving without much extra fatigue."]
    asides: ["My aunt has taken up {value} and is trying to convert the whole family."]
    reasons: [the group I went to has folded, I was getting bored with the other activity]
    context:
      - >-
        I'm bad at taking it easy, and can turn almost anything into a contest with myself. How should it sit beside the
        harder work?
      - >-
        Doing the same thing over and over makes me restless, and I'd like some part of the week where I'm not chasing a
        result.
      - >-
        On days with no movement at all I seize up at my desk, and then the following session feels twice as hard as it
        should.
    advice:
      - >-
        Keep it properly easy, so that you finish feeling better than you started. You should be able to talk
        throughout, and wake the next day with nothing new aching. Any unfamiliar activity can make you sore at first,
        however gentle it looks, so take the simplest options to begin with. If it starts to blunt your main sessions,
        it has become training in its own right and needs turning down.
      - |-
        It earns its place by giving you what the main work doesn't:

        - Movement in directions you otherwise neglect.
        - A rest for the joints and tendons that take the most load.
        - A break from measuring yourself.

        Put it on the day after a demanding session, when gentle movement tends to ease stiffness. Keep some complete rest in the week as well, since light activity is still activity and your body counts it all.
      - >-
        It makes a good fallback for days when you can't face the real thing, because it keeps the habit alive at very
        little cost. Tell whoever leads it what else you're training for, and ask for easier versions when you arrive
        tired. Don't expect it to replace practice at your actual goal, though. Fitness is quite specific, so count this
        as support and choose it mainly because you enjoy it.
    compare:
      figure: class price
      numbers: {low: 6, high: 24, step: 2, format: "${n}"}
      lowest: cheapest
      notes:
        - >-
          Newcomers are usually well looked after, and you can borrow what you need.
        - >-
          It can leave you surprisingly sore at first, so go gently to begin with.
        - >-
          Groups tend to be sociable, which helps on days when motivation is low.
        - >-
          Much depends on the teacher, so it's worth trying more than one.
        - >-
          Once you know the basics, you can do a fair amount of it alone.
      verdict: >-
        Any of these will do the job if you keep it light, so enjoyment and convenience should decide. Pay for a single
        taster before buying a block, and see how you feel the following morning. The right one leaves you looser and
        looking forward to your harder work.
  - name: heart rate ceiling
    numbers: {low: 136, high: 160, step: 2, format: "{n} bpm"}
    cues: [pulse]
    refer: [how high I let my pulse go, the heart rate at which I ease off]
    tell: ["I'm keeping my pulse under {value}.", "I back off as soon as my pulse reaches {value}."]
    asides: ["A podcast host I listen to keeps his own heart under {value}."]
    reasons_up: [a proper test showed I had more headroom, I could still chat easily at the old figure]
    reasons_down: [I was finishing too drained, a proper test showed I'd been overdoing it]
    context:
      - >-
        I get carried away when the music is good, and only find out afterwards that I overdid it. How should I use the
        number?
      - >-
        I've never paid attention to my heart while exercising, and I find the way the reading leaps about slightly
        unnerving, to be honest.
      - >-
        Left to myself I do everything at the same fairly hard effort, and then wonder why I'm tired for the rest of the
        day.
    advice:
      - |-
        Several things push the reading up without you working any harder:

        - Heat, or not having drunk enough.
        - Caffeine, stress and poor sleep.
        - The start of an illness.

        On those days, slow down and accept it. Go by your breathing as well, and ask a doctor how to gauge effort if you take medicine that affects your heart. Dizziness or chest pain means stop and get urgent medical help, whatever the number says.
      - >-
        Your heart lags behind your effort, so in a short burst the reading may peak after you've stopped. Ease off as
        you approach the limit, and let it come well down before going again. For brief strength or skill work,
        breathing and form are the better guides. Treat the figure as an upper boundary, with most of your training
        comfortably beneath it, at a level where you could hold a conversation.
      - >-
        Check an odd reading against how you feel before reacting to it. Sensors can be fooled by cold skin, a tight
        grip or a loose strap, and a chest band is generally steadier. Over time, look for the same work producing a
        lower reading, which is a good sign of fitness. If your heart races or flutters at rest, or you feel faint, stop
        training and get medical advice promptly.
  - name: protein target
    numbers: {low: 85, high: 135, step: 5, format: "{n} grams"}
    cues: [protein]
    refer: [my daily macro goal, how many grams I'm trying to eat each day]
    tell: ["I'm aiming for {value} of protein a day.", "My protein target is {value} a day."]
    suggest: ["I'd aim for {value} of protein a day, and see how you recover on that."]
    asides: ["A lad at work gets through {value} of protein a day, and tells everyone."]
    reasons_up: [I'm hungry all the time, a dietitian thought I was short]
    reasons_down: [I was struggling to eat that much, a dietitian said I didn't need so much]
    context:
      - >-
        At the moment I live on toast until the evening and then eat everything in sight. What's a sensible way of
        getting there?
      - >-
        I enjoy cooking, but I really don't want to become someone who weighs every mouthful and brings tubs to other
        people's houses.
      - >-
        The shelves of powders and bars baffle me, and I can't tell how much of it is useful and how much is packaging.
    advice:
      - >-
        Spread it across your meals, which is easier on the appetite than a huge supper. The first meal of the day is
        where most people fall short, so fix that one first. Choose the protein for each plate before the rest, and keep
        the vegetables and other foods that fuel your training. If you have kidney trouble or another medical condition,
        check with your doctor before eating much more than usual.
      - |-
        Ordinary food can cover it, and a little preparation does most of the work:

        - Read the labels on the foods you already eat often.
        - Find a few meals that do well, and repeat them.
        - Cook extra in the evening for the next day.
        - Keep something that won't spoil in your bag.

        Powders are only a convenience. If you use one, choose an independently certified brand and check it for allergens.
      - >-
        Count carefully for a short while, just to learn what your usual portions provide, and then go by eye. The
        average over the week matters more than any single day, and rest days count too, since that's when repair
        happens. Make sure you're eating enough overall, or the protein gets burned as fuel. If the counting starts to
        make you anxious about food, drop it and talk to a dietitian.
  - name: recovery method
    options: [foam rolling, contrast showers, Epsom salt baths, self-massage, compression boots]
    cues: [soreness]
    refer: [how I look after tired muscles, what I do to bounce back after exercise]
    tell: ["For soreness I'm relying on {value}.", "I'm going to loosen up afterwards with {value}."]
    suggest: ["I'd try {value} for soreness, which many people find soothing after a hard effort."]
    asides: ["A footballer on the radio put his long career down to {value}."]
    reasons: [my old remedy wasn't making any difference, I kept skipping the old routine]
    context:
      - >-
        After my last hard effort I had to go downstairs sideways, holding the rail. How do I get the best out of the
        time between sessions?
      - >-
        I'm good at the exercising and hopeless at the looking after myself afterwards. Usually I just collapse in front
        of the television.
      - >-
        I like the idea of a small ritual to close the day, something that tells my body the work is over for now.
    advice:
      - >-
        Treat it as a bonus, because sleep and food do most of the repair. Methods like this mainly change how you feel,
        which is worthwhile, but feeling fresher doesn't mean the tissues are ready for another hard day. Keep it brief
        and comfortable, and never let it push your bedtime later. Check with a doctor first if you have heart or
        circulation problems, and leave swollen or broken skin alone.
      - |-
        It helps to know which aches you can soothe and which need attention:

        - Dull stiffness on both sides that fades as you move is normal.
        - Pain that builds, or sits in a single spot, calls for rest and advice.
        - A hot, swollen calf, or dark urine with severe muscle pain, needs urgent care.

        Use your routine for the first kind only. Masking the others just lets you train on something that is getting worse.
      - >-
        Attach it to something you already do on training evenings, and keep whatever it needs in plain sight. Gentle is
        enough, as more discomfort brings no more benefit. To see whether it helps you, compare how you feel on the
        mornings after using it with the mornings after skipping it. If you're very sore after every session, the remedy
        is a smaller jump in training, whatever you do afterwards.
  - name: sports watch
    options: [Garmin, Fitbit, Suunto, Coros, Amazfit]
    cues: [wrist]
    refer: [the tracker that records my exercise, the make of tracker I wear]
    tell: ["I'm logging everything with the {value} on my wrist.", "I've gone with {value} for my sports watch."]
    suggest: ["I'd get a basic model from {value}, which will measure all you need."]
    asides: ["My niece got a watch from {value} for her birthday, and now times everything."]
    reasons: [the old watch stopped holding its charge, the old watch kept losing my data]
    context:
      - >-
        I love a graph, and I know I could easily end up staring at the screen more than exercising. Which features are
        worth bothering with?
      - >-
        Gadgets and I have a poor history. I generally use whatever settings they arrive with and never open the
        instructions at all.
      - >-
        I can never tell whether I'm improving, because every session feels hard at the time. Some sort of record ought
        to help.
    advice:
      - >-
        Wear it snugly, a little above the wrist bone, or the readings will jump about. Give the sensor a moment to
        settle before you start, and expect it to struggle when you're gripping hard, bending the wrist or in water.
        Rinse and dry the strap afterwards to spare your skin. Charge it at the same point in your routine each time, so
        that it's never flat as you're leaving.
      - >-
        Trust its trends more than any single day's figure. Time and heart rate during steady work are usually
        reasonable, while calories, sleep stages and readiness scores are rough estimates. If it says you're exhausted
        and you feel fine, warm up and decide for yourself. Add a line after each session about how it felt, since that,
        set beside the readings, is what shows whether the same work is getting easier.
      - |-
        A little setting up makes it far more useful:

        - Enter your details accurately, since its estimates rest on them.
        - Cut the exercise screen down to time and heart rate.
        - Silence messages while you're training.
        - Make your activity private, especially any maps that start at home.

        Turn off the streaks and badges if they nag you to move on rest days. It knows nothing about your plan, and resting is part of that.
    compare:
      figure: battery life
      numbers: {low: 5, high: 18, format: "{n} days"}
      lowest: shortest-lasting
      notes:
        - >-
          The app is easy to read, though some of the detail takes finding.
        - >-
          The basic model is light enough that you soon forget you're wearing it.
        - >-
          Older versions are often discounted, and do nearly everything the new ones do.
        - >-
          The screen is clear in bright light, but the menus take some learning.
        - >-
          Check which features need a subscription before you settle on a model.
      verdict: >-
        Battery life falls sharply with satellite tracking on, so take these as rough guides. Comfort matters more,
        because a watch left in a drawer measures nothing. Try one on, make sure it works with your phone, and check
        that it can buzz at a heart rate you choose.

constraints:
  - name: least favourite exercise
    options: [burpees, jumping jacks, mountain climbers, wall sits, walking lunges]
    cues: [can't stand]
    refer: [the move I refuse to do, the exercise I hate]
    tell: ["The exercise I can't stand is {value}.", "Whatever else you give me, never give me {value}."]
    asides: ["My old flatmate used to moan endlessly about {value}."]
    reasons: [I've made peace with the move I used to hate and found a worse one]
    context:
      - >-
        It goes back to a games teacher who handed them out as punishment. Even now I feel my mood drop when they come
        up.
      - >-
        I've been known to skip a whole session because I could see them waiting at the end of it. What can I do in
        their place?
      - >-
        I don't mind hard work in general, and I'll put up with nearly anything else. There's just something about those
        that I dread.
    advice:
      - >-
        There's always another way to work the same muscles. Start by asking what the move was there for: getting you
        out of breath, strengthening your legs or steadying your trunk. Then pick something else that does that job,
        such as a brisk spell on a bike, stepping on to a box or holding a plank. Match the effort and the time, and the
        session loses nothing that matters to your goal.
      - |-
        It's worth working out what you object to, because that points to the right substitute:

        - If it's the jolting, choose something with your feet planted.
        - If it's the breathlessness, try a slower move with longer rests.
        - If it's boredom, alternate between a couple of others.
        - If it hurts, have that looked at.

        No general exercise is compulsory, and a session you're willing to start beats a perfect one that you avoid.
      - >-
        Have a standard replacement ready, so that you can switch without thinking when it turns up in a class or a
        printed routine. Tell the teacher quietly beforehand, as they hear this all the time. Keep the same replacement
        for a while, so that you can get better at it. Just check now and then that your swaps haven't removed a whole
        kind of movement, such as all your leg work.
  - name: home equipment
    options: [resistance bands, adjustable dumbbells, suspension straps, sandbags, gymnastic rings]
    refer: [the exercise kit I own, what I have in the house to work out with]
    tell: ["The only kit I have at home is my {value}.", "At home I have {value}, and nothing else to train with."]
    asides: ["The people upstairs have bought {value}, and I hear about it through the ceiling."]
    reasons: [I swapped my old kit with a friend, I sold my old kit and bought something else]
    context:
      - >-
        It all lives behind the sofa, and there's just about room to lie down if I shift the table. How do I make good
        use of it?
      - >-
        There will be days when the weather or work keeps me in, and I'd rather not have that as a ready excuse.
      - >-
        I bought it all in a burst of enthusiasm, and have only ever learned a couple of things to do with it.
    advice:
      - |-
        That's plenty for a useful session on days when you can't get out. Cover the basic patterns:

        - Something that pushes.
        - Something that pulls.
        - A squat or a hinge at the hips.
        - A hold that makes your trunk work.

        Choose a version of each that leaves you a few repetitions short of your limit, and go round them steadily. Using your own body weight for some of them is perfectly fine.
      - >-
        Look your kit over before each use, checking for worn material, loose fastenings and anything that could slip.
        Whatever you attach or lean on must be able to take the load, and ordinary furniture often can't. Clear enough
        floor to stumble safely, and keep pets and children out of the room. When you're alone, stop well short of
        failure, since nobody is there to help you out of an awkward position.
      - >-
        You can keep progressing for a long time without buying more. Slow the lowering part of each movement, pause
        where it's hardest, or work each side separately. Any of these makes the same kit feel much heavier. Store it
        where you can see it and reach it without moving furniture, and keep a short routine written out beside it,
        because at home the main difficulty is simply getting started.

milestones:
  - title: Fit the training into the week
    settles: [attempt date, training frequency, workout length, training partner]
    steps:
      - do: block out the diary
        uses: [training frequency, workout length]
        say:
          - "Once I've had something to eat I'm going to {value}."
          - "Before anyone else claims my evenings, I intend to {value}."
        done: >-
          All my sessions are in the calendar now, repeating each week. It took some shuffling, but it looks far more
          manageable than I'd feared.
        how: |-
          Put the immovable things in first, then fit training around them:

          - Enter each session as a repeating event, with travel and changing included.
          - Give the hardest one the slot where you're usually freshest.
          - Mark a spare slot for anything that gets bumped.
          - Look ahead for trips and busy spells.

          Show it to anyone you live with, since they'll spot clashes that you won't.
        start: >-
          Open your calendar at the coming week and find the slot least likely to be disturbed. Put a session there,
          with the journey included, and set it to repeat. The others are easier to place around that one.
      - do: make a shared countdown
        uses: [attempt date, training partner]
        say:
          - "My job for the bus ride home is to {value}."
          - "I've promised that I'll {value} when I next sit down with the laptop."
        done: >-
          We've both got the same chart of the time remaining on our phones now. I've already had a message about how
          quickly it's shrinking.
        how: >-
          Use something that you both already open, such as a joint calendar or a pinned message. Work back from the
          attempt, marking a rehearsal and the point where you'll ease off. Give each week a box that you can both tick
          for turning up, and leave performance out of it, so that it never becomes a league table. Add a small treat at
          the halfway point.
        start: >-
          Send your friend a message asking which calendar or app they really look at. Then create a single entry there
          for the attempt itself and invite them. The smaller markers along the way can be added together.
    talk:
      - context: >-
          I know my own pattern. I'm wildly keen at the start of anything, buy the notebook, tell everyone, and then one
          wet evening it all quietly stops.
        ask: How do I keep going once the novelty wears off?
        answer: |-
          Expect the enthusiasm to fade, and build something that works without it. Nearly all the resistance comes before you start, so that's the part to make easy.

          - Lay your kit out beforehand, and go straight from wherever you are without sitting down at home first.
          - Promise yourself only the warm-up. You'll nearly always carry on, and if you don't, you still kept the habit.
          - Save a favourite podcast or playlist for training alone.
          - Tick off attendance somewhere visible, since results arrive too slowly to reward you.
          - After a missed session, make the next one especially easy to get to.

          The dull patch usually comes when the quick early gains slow down. Looking back at your first entries helps then, because what used to be your hard work has often become your warm-up without your realising it.
      - context: >-
          Usually I swing my arms about, touch my toes and get on with it. Then the first part of the session feels
          dreadful, which may not be a coincidence.
        ask: What does a good warm-up look like?
        answer: |-
          It goes from general to specific, and ends looking very like the work you're about to do.

          1. Move gently until you feel warm and your breathing has picked up. Anything rhythmic will do.
          2. Take your joints through their range with controlled swings, circles and shallow squats, going a little further each time.
          3. Do an easy version of the main exercise, thinking about technique.
          4. Build towards your working effort in a few short stages, resting between them.

          You should finish slightly sweaty and not at all tired. Take longer when it's cold, when you've just got up or when you've been sitting all day, and save long held stretches for afterwards. Keeping the routine the same has another benefit: you learn how it normally feels, so you get early warning on a day when something isn't right.
      - context: >-
          People keep giving me opposite advice about timing. One swears by getting up in the dark, and another says the
          body isn't ready until the evening.
        ask: Does it matter what time of day I train?
        answer: |-
          Much less than whether you turn up. Most people are slightly stronger and more supple later in the day, when the body is warmer, but the difference is small and shrinks as you get used to a regular slot. Early sessions have the advantage that nothing has yet had a chance to go wrong with your day. They need a longer warm-up, and they only pay if you go to bed earlier to match.

          Evening sessions often feel better, but they compete with work and friends, and very hard efforts close to bedtime keep some people awake. Try each for a while and count how many you really complete. As the attempt gets near, do some practice at the time when it will happen, so that you know how to eat and prepare for it.
  - title: Find a place and a teacher
    settles: [gym, membership cap, coach]
    steps:
      - do: negotiate the joining deal
        uses: [gym, membership cap]
        say:
          - "I'm working up the nerve to {value}, which is what I'll tackle after this."
          - "When I'm next passing the front desk I mean to {value}."
        done: >-
          I had the money conversation with the club, and it was less awkward than I expected. They were friendly and
          put the terms in writing.
        how: |-
          Go in knowing what a nearby rival charges, and ask in this order:

          1. What is the plainest tier that covers my training?
          2. Can you waive the sign-up fee?
          3. Can I freeze or leave without a penalty?

          Staff often have more freedom over fees and extras than over the monthly rate. Get any promise in writing, and be ready to go home and think, whatever they say about the offer ending.
        start: >-
          Look up the published rates for the club and its nearest rival, and save a picture of each. Having a real
          alternative on your phone makes it much easier to ask calmly whether they can do better.
      - do: get a movement screening
        uses: [coach, injury]
        say:
          - "Ahead of any heavier work, my plan is to {value}."
          - "The thing I'll sort out after today is to {value}."
        done: >-
          I've been watched squatting, reaching and balancing from every angle. Apparently I'm a bit stiff in places,
          but there was nothing to alarm anyone.
        how: >-
          Go rested, in clothes that let your joints be seen, and move as you normally would. Describe old trouble
          before you begin, and speak up at once if anything hurts. Ask which findings matter for your goal, since
          everyone is a little uneven and a screen can't reliably predict injury. Come away with a couple of exercises,
          and take any actual pain to a physiotherapist.
        start: >-
          Message your instructor to ask for a look at how you move, and say what you're training for. Add a line about
          any old trouble and what sets it off, so that they can plan what to check.
      - do: devise a living room circuit
        uses: [home equipment, least favourite exercise]
        say:
          - "So that rain stops being an excuse, I'll {value} next."
          - "I'm going to push the sofa back later and {value}."
        done: >-
          I've worked out a routine I can do at home and given it a trial. The lampshade had a narrow escape, but
          otherwise it went well.
        how: |-
          Keep it simple enough to do without looking anything up:

          - Choose a push, a pull, a leg exercise and a trunk hold.
          - Order them so that neighbouring moves use different muscles.
          - Pick an easier and a harder version of each.
          - Leave out jumping if anyone lives below you.

          Try a gentle round to check the space, then write it on a card and keep that with your kit.
        start: >-
          Clear the floor, lie down and stretch your arms out in every direction to see what room you really have. Then
          get your kit out and try a single pushing exercise with it, slowly enough to check that nothing slips.
    talk:
      - context: >-
          Last time I spent ages pretending to read a poster because I didn't want anyone to see me work out how to
          adjust a machine. Everyone else looks so sure.
        ask: I feel as if everyone is staring at me when I train. Does that pass?
        answer: |-
          It does, usually sooner than you'd think. Most people are counting, resting or worrying about how they look themselves, and a blank gaze between efforts is rarely aimed at anyone. The feeling feeds on uncertainty, so take away as much of that as you can.

          - Arrive with the session written down, so that you never have to stand and wonder.
          - Go at a quiet time for the first few visits.
          - Start in the same spot with the same familiar exercise.
          - Learn a single new piece of equipment per visit, and ask the staff to show you.
          - Wear something comfortable that you don't have to keep adjusting.

          Regulars tend to think well of anyone who keeps coming. If somebody really does stare, comment or film you, tell the staff, because dealing with that is part of their job.
      - context: >-
          Half the people around me are coughing at the moment, so it seems only a matter of time. I'd hate to lose
          momentum just as I'm getting going.
        ask: Should I train through a cold?
        answer: |-
          It depends on how far it has spread, and it's wise to lean towards rest.

          | How you feel | What to do |
          |---|---|
          | Runny nose, otherwise well | Something gentle, away from other people |
          | Fever, aches, bad chest or upset stomach | Rest completely |
          | Chest pain, palpitations or unusual breathlessness | Stop and get urgent medical advice |

          Even with a mere sniffle, leave the hard efforts out, and stop if you feel worse once you're moving. Don't take something to bring a temperature down so that you can exercise. When you've been properly ill, wait until the fever has gone and ordinary daily life feels normal, then come back with short, easy sessions and build up gradually. A brief break won't undo your {title}. Fitness fades slowly, and the flat feeling on your return is mostly the tail of the illness.
      - context: >-
          There seem to be lots of unwritten rules in these places, and I live in fear of breaking one and being tutted
          at by somebody enormous.
        ask: What's the etiquette for sharing equipment?
        answer: |-
          It mostly comes down to leaving things as you'd like to find them, and asking when you aren't sure. Wipe down whatever you've used, put it back where it belongs, and keep your bag off the floor where people walk. If a towel or bottle is sitting on something, ask whether it's in use. Wait until a person has finished their effort before speaking, and give anyone who's lifting or balancing plenty of room.

          When it's busy, it's perfectly normal to ask how much someone has left, or whether you can take turns during their rests. Offer the same when you see somebody hovering. Avoid holding several stations at once, and take phone calls elsewhere. If you do get something wrong, a quick apology ends the matter, since everybody there learned these things in the same way.
  - title: Build the workouts
    settles: [key drill, heart rate ceiling, cross-training]
    steps:
      - do: film a technique check
        uses: [key drill, coach]
        say:
          - "I'm taking my phone along next time, because I want to {value}."
          - "Much as I hate seeing myself on screen, I'm about to {value}."
        done: >-
          I've got the video of myself and sent it off for comments. It was odd to watch, as it looks nothing like it
          feels.
        how: >-
          Ask whether cameras are allowed, and keep other people out of shot. Set the phone somewhere steady with your
          whole body in view, and record from the side and then the front. Use an ordinary working effort, and include
          the end of the set, where faults show. Watch at normal speed before slowing it down, then send the clip to
          your instructor with a specific question.
        start: >-
          Ask your instructor which angle would be most useful, and check the venue's rule on cameras. Then record a
          short trial clip while warming up, just to be sure that your head and feet both stay in the frame.
      - do: design an interval session
        uses: [heart rate ceiling, workout length]
        say:
          - "With a pen and a quiet moment, I should be able to {value}, so that's what follows this."
          - "What I want to get to afterwards is to {value}."
        done: >-
          I've written out my pattern of efforts and rests, and tried it through. The last round was hard but looked
          much like the first.
        how: |-
          Work from the outside in:

          1. Set aside time for warming up and winding down.
          2. Choose a movement that you can do well when tired.
          3. Fill the middle with short efforts and rests at least as long.
          4. Decide what will make you stop early.

          The opening effort should feel almost too easy. If you fade badly or keep reaching your heart rate limit, lengthen the rests.
        start: >-
          Draw a line to stand for the whole session, and shade off the beginning and end for easy movement. What
          remains is your space for efforts and rests. Pencil in fewer rounds than you think you could manage.
      - do: find a beginners' group
        uses: [cross-training, home city]
        say:
          - "I'll have a look at the local listings soon, since I need to {value}."
          - "Top of my list from here is to {value}."
        done: >-
          I've tracked down a class for newcomers not far from home. The organiser replied straight away, and sounded
          very relaxed about my knowing nothing.
        how: >-
          Try community centres, libraries and the council's leisure pages as well as a web search, since the
          friendliest classes often advertise least. Ask the organiser whether complete newcomers are usual, how large
          the class is and what to bring. Choose one that's easy to reach and doesn't fall just before your hardest
          session. Pay for a single visit before you commit to a block.
        start: >-
          Search for the activity together with the name of your neighbourhood, and pick out the nearest few results.
          Write to the closest one, saying that you're new to it and asking whether you could come along for a taster.
    talk:
      - context: >-
          At first I improved nearly every time I went, and now my log shows the same thing over and over. It's starting
          to get me down a bit.
        ask: My progress has stalled. Should I push harder?
        answer: |-
          Try the opposite first, because a plateau is often just tiredness hiding your fitness. Work through these in order:

          1. Take an easier week, doing the same movements but noticeably less of them.
          2. Look at sleep, food and stress, as any of them can hold you still.
          3. Check your log for gaps. Patchy attendance can look exactly like a plateau.
          4. Have someone look at your technique.
          5. Only then change the training, and alter a single thing.

          If you come back from the easy spell stronger, you needed rest. If you feel fresh but no better, you probably need a slightly bigger challenge. Bear in mind that early gains are always the quickest, since they come from learning the movement. Later on, doing the same work with less strain or better form counts as progress too.
      - context: >-
          I nodded off on the sofa with my shoes on the other evening. I can't decide whether that's the sign of an
          honest effort or a warning.
        ask: How can I tell ordinary tiredness from doing too much?
        answer: |-
          Ordinary tiredness lifts after a day off, and the other kind follows you around. These are the differences to look for:

          | Sign | Ordinary | Too much |
          |---|---|---|
          | Warming up | You loosen and perk up | You stay heavy |
          | Sleep | Deep | Broken, though you're exhausted |
          | Mood | Content | Irritable or flat |
          | Easy work | Feels easy | Feels hard for days |

          Any of these alone can be a bad day. When several turn up together and stay, cut right back, eat well and wait for your appetite for training to return. Your body adds up all its stresses, so a rough patch at work can make a normal load too heavy. If a proper rest doesn't help, or you're losing weight without meaning to, see a doctor, since things like low iron can feel much the same.
      - context: >-
          I've started a training log, but some entries are a whole page and others just say that it was fine. I doubt I
          could learn anything from it.
        ask: What's worth writing down after a session?
        answer: |-
          Only what will help you decide the next one. Put down the main work you did, in enough detail to repeat it, and how hard it felt on a simple scale that you always use. Add a word on anything that hurt and anything unusual, such as a bad night or a hot room. Finish with an instruction to yourself: repeat it, add a little or back off. That last line is the most useful, because you'll arrive next time with the decision already made.

          Write it before you leave, while it's still accurate. Every so often, read back through a run of entries and look for patterns. You may find that the poor sessions follow late nights, or that a twinge appears whenever you add too much at once, and neither would be obvious from a single page.
  - title: Eat, recover and peak
    settles: [protein target, recovery method, sports watch]
    steps:
      - do: batch cook some lunches
        uses: [protein target, diet]
        say:
          - "I've dug out my biggest pan, as I'm planning to {value}."
          - "After the next food shop I'll {value}."
        done: >-
          There's now a row of filled tubs in my freezer, ready for work. The kitchen looked like a disaster, but the
          food tastes good.
        how: |-
          Pick a dish that you already like and that reheats well:

          - Work out the protein for the whole pot, then divide by the portions.
          - Cool it quickly in shallow tubs.
          - Refrigerate what you'll eat in the next couple of days, and freeze the rest.
          - Label each tub, and reheat until steaming throughout.

          Keep sauces and crunchy toppings separate, so that the same base can taste different each time.
        start: >-
          Count the tubs that still have lids, and see how much freezer space there is, because that decides how much to
          make. Then choose a single familiar recipe and write the shopping list for a larger pot of it.
      - do: set up the alerts
        uses: [sports watch, heart rate ceiling]
        say:
          - "While the watch is charging tonight, I'll {value}."
          - "I still have to {value}, and that's the very next thing I'll do."
        done: >-
          My watch now buzzes when I'm working too hard. The option was buried deep in the menus, but it went off just
          as it should.
        how: >-
          Look in the settings for the activity you'll use, since warnings are often stored separately for each sport.
          Enter your own upper limit in place of the automatic zones, and choose vibration so that you feel it over any
          noise. To prove it works, set a very low limit and walk briskly until it buzzes, then put the real figure
          back. Silence everything else during exercise.
        start: >-
          Charge the watch and let it finish any updates, then open the settings for your usual activity. Look for a
          heading about heart rate. Be careful not to confuse it with the warning for a high reading at rest.
    talk:
      - context: >-
          I can do things perfectly well when nobody's looking. As soon as it matters, my mouth goes dry, my legs turn
          to string and I rush everything.
        ask: I get nervous when it counts. Is there anything I can do?
        answer: |-
          Rehearse it, so that the real thing feels like another day of {title}. A thumping heart and a fluttering stomach are your body getting ready, and you can perform well with both.

          - Use the same meal, clothes and warm-up in practice as you will on the day.
          - Add a little pressure beforehand, by asking a friend to watch.
          - Just before starting, breathe out slowly a few times, for longer than you breathe in.
          - Give your mind a job, such as a short phrase about rhythm or position.
          - Decide in advance what you'll do if the opening goes badly.

          Nerves make nearly everyone hurry, so begin more deliberately than feels natural. Don't worry if you sleep poorly the night before, either. A single bad night makes little physical difference when you've rested well in the days leading up to it.
      - context: >-
          I see people carrying bottles the size of fire extinguishers, while I often forget mine altogether. Now I'm
          wondering which of us has got it wrong.
        ask: How much should I be drinking while I exercise?
        answer: |-
          Thirst is a good guide most of the time. Start well watered, keep a bottle within reach and sip when you want to. A few situations need more thought:

          - In hot weather or a stuffy room, take regular breaks to drink and get out of the heat.
          - For long, sweaty efforts, add something salty or use a sports drink.
          - In the cold or in water, you may not feel thirsty, so have a drink afterwards anyway.

          Pale yellow urine over the day suggests that you have it about right. Forcing down far more than you want is no help, and during long efforts it can be dangerous, because it dilutes the salt in your blood. Confusion, vomiting or a severe headache during exercise needs urgent medical help. If a doctor has given you advice on fluids, follow that ahead of any general rule.
      - context: >-
          I keep reading that you should do less just before a big effort. It goes against every instinct I have, as I'd
          expect to lose what I've built.
        ask: How does easing off before the attempt work?
        answer: |-
          Tiredness fades faster than fitness does, so a short spell of lighter training leaves you with nearly all of your ability and much less of the fatigue. The usual method is to keep your normal rhythm of sessions while making each one clearly shorter. Keep a few brief efforts at the real pace or difficulty, so that the movement stays familiar, and stop while you still want more. Long endurance goals generally need a longer wind-down than strength or skill ones.

          Expect to feel odd. Many people get restless, sluggish or convinced that they're coming down with something, and are tempted to try the whole goal just to be sure. Resist that. Eat normally, sleep as much as you can, and avoid filling the spare time with heavy gardening or a sport that you haven't played in years.

tasks:
  - ask:
      - Write a note for the fridge, so the household knows how often I'll be out exercising and for how long each time.
      - Someone asked how much of my week this takes. Give me a line with how often I go and how long for.
    uses: [training frequency, workout length]
    context:
      - >-
        People around me keep being surprised when I pick up my bag and head for the door, and it's causing a bit of
        friction.
      - >-
        I'm hopeless at explaining my routine out loud. I either play it down or make it sound as though I've turned
        professional.
    answer: |-
      Try this:

      "I'm training for something that matters to me, and it comes to {training frequency} a week. Each takes {workout length}, plus getting there and changing. I'll put the times where everyone can see them, and I won't be answering my phone while I'm at it. If a session clashes with something important, tell me early and I'll move it. Thank you for planning around me."
  - ask:
      - Write a pep talk for the friend who exercises with me, counting down to the day of my challenge.
      - My exercise buddy is flagging. Write them a personal note that mentions the day we're working towards.
    uses: [training partner, attempt date]
    context:
      - >-
        We've hit the dreary middle stretch, and the messages between us have gone from exclamation marks to single
        words. I'd like to lift things.
      - >-
        I'm not good at saying encouraging things without sounding like a poster, but I really do appreciate having had
        the company.
    answer: |-
      Send this:

      "{training partner}, I would not have got this far alone. There have been plenty of days when I only turned up because I knew you would. It's a slog just now, but think how much harder all this felt when we began. Stick with me until {attempt date}. Let's make the next one an easy one, and when it's all over, lunch is on me."
  - ask:
      - Draft an email to the place where I exercise, asking what deals they have within my price.
      - I'd like to haggle over fees. Write a letter to my club with the highest figure I'd accept.
    uses: [gym, membership cap]
    context:
      - >-
        I go to pieces when I discuss money face to face, and agree to whatever is put in front of me. Writing suits me
        better.
      - >-
        Their website lists so many tiers and offers that I can't work out what anybody really pays. I'd like a straight
        answer.
    answer: |-
      Here is a draft:

      "Dear {gym}, I'm training regularly towards a goal, and would like to know the best rate you can offer for no more than {membership cap} a month. I only need the basic facilities. Please include any additional fees, the minimum term and the notice period, and say whether payments can be frozen during illness. If there's an offer that would suit me, I'd be glad to hear of it."
  - ask:
      - Draft an email to my trainer about my old injury and when I have to be ready.
      - My trainer wants my deadline and any aches and pains in writing. Can you draft the letter?
    uses: [coach, injury, attempt date]
    context:
      - >-
        There's never time to talk properly during a lesson, and I'm usually too out of breath to say anything sensible
        in any case.
      - >-
        I tend to play things down in person because I don't want to seem feeble. It would be better to have it written
        out.
    answer: |-
      Here you go:

      "Hi {coach}, here are the details for planning my sessions. I need to be ready for {attempt date}, with some lighter training just beforehand. Please plan around my {injury}, which does not like strain. Could you show me an alternative for anything that loads it heavily? I'll speak up if it hurts, and please say if you think a physiotherapist should see it first."
  - ask:
      - Sketch a day of meals that follows my dietary rules, hits my protein goal and leaves out what I react to.
      - What should a day's menu look like, given my food rules, my allergies and my macros?
    uses: [diet, protein target, food allergy]
    context:
      - >-
        I'm about to do the food shop, and without a plan I'll come home with the same few things as always and nothing
        that goes together.
      - >-
        Eating has been the scrappy part of all this. I get home hungry, stare into the fridge and end up having
        whatever is quickest.
    answer: |-
      Split {protein target} of protein across the day, keeping everything {diet}:

      - Morning: a tofu scramble with spinach, for about a quarter of it.
      - Midday: a large salad around your preferred protein, for another quarter.
      - Evening: a tray bake with vegetables and a generous main portion.
      - Snack: soya yoghurt or edamame, to close the gap.

      Read the labels on bars, dressings and sauces, to keep clear of {food allergy}.
  - ask:
      - I can't get out today. Give me something for the living room that uses what I own, skips the move I loathe and lasts as long as usual.
      - Put together a living room session of my normal duration, with the gear I own and without the move I hate.
    uses: [home equipment, least favourite exercise, workout length]
    context:
      - >-
        I have to wait in for a parcel that could come at any moment, and I know I'll be grumpy if I do nothing.
      - >-
        The weather is foul and I've no wish to go out in it, but I do have some energy and a clear patch of floor.
    answer: |-
      This fills {workout length}, and there are no {least favourite exercise} in it:

      1. Warm up with marching, arm circles and easy hip movements.
      2. With your {home equipment}, do a pushing exercise and then a rowing one.
      3. Add slow glute bridges and a side plank.
      4. Rest, and repeat the round while your form holds.
      5. Keep the last stretch for winding down.

      Skip anything that causes pain.
  - ask:
      - Lay out my next hard session, with my main move, the total time and how high my heart can go.
      - Write a card for my toughest session this week, showing what I'm practising, how long I have and the heart rate to stay below.
    uses: [key drill, workout length, heart rate ceiling]
    context:
      - >-
        When I turn up without anything written down, I make it up as I go and somehow always leave out the difficult
        part.
      - >-
        I've slept well and I'm feeling keen for once, so I'd like to put that to good use without getting carried away.
    answer: |-
      Here's how to use your {workout length}:

      1. First quarter: warm up gradually, ending with a few easy practice efforts.
      2. Middle half: {key drill}, in short rounds, with enough rest to keep each as tidy as the first.
      3. Last quarter: easy movement until your breathing settles.

      Pause whenever you reach {heart rate ceiling}. End the hard part early if your form goes, and stop altogether for pain or dizziness.
  - ask:
      - Plan a gentle day for me, with my lighter activity and my usual remedy for aching muscles.
      - I'm stiff all over. Plan tomorrow around my low-key activity and my usual way of recovering.
    uses: [cross-training, recovery method]
    context:
      - >-
        I made a noise getting out of my chair just now that I've only ever heard from my grandfather. Nothing's hurt,
        I'm just creaky.
      - >-
        Doing nothing at all makes me fidgety, but I can tell that my body isn't up for anything ambitious at the
        moment.
    answer: |-
      Keep the whole day low in effort:

      - Start with a proper meal and a little moving about to loosen up.
      - Do some unhurried {cross-training}, and stop while it still feels easy.
      - Get up regularly if you're sitting for long.
      - In the evening, turn to {recovery method}, then have an early night.

      The stiffness should ease as you go. If any spot gets sharper, rest it and have it looked at.
  - ask:
      - I want my tracker to buzz when my heart is going too fast. Whose help pages do I need, and what number do I enter?
      - Give me a search phrase for adding an overexertion alarm on my make of tracker, and tell me what to set it to.
    uses: [sports watch, heart rate ceiling]
    context:
      - >-
        I can't keep glancing at my arm in the middle of an effort, so I only discover that I've overdone it when I get
        home.
      - >-
        I've been round and round the menus and found the weather, a torch and a breathing exercise, but not the thing I
        want.
    answer: >-
      Search for "{sports watch} high heart rate alert", adding your model's name, and choose the maker's own help page.
      You want the warning that works during exercise, which is separate from the one for a high reading at rest. Enter
      {heart rate ceiling} as the upper limit and switch vibration on. You may need to repeat this for each type of
      activity, and some models call it a custom zone.
  - ask:
      - Outline a typical week, showing how often I exercise, the main move and the gentler activity I mix in.
      - How should I arrange the week, given how many times I go, the move I focus on and my lighter activity?
    uses: [training frequency, key drill, cross-training]
    context:
      - >-
        I have all the pieces now, but they're rattling around loose in my head and I can't see how they fit together.
      - >-
        Lately I've been deciding each morning what to do, which means the hard things keep sliding towards the end of
        the week.
    answer: |-
      Spread your {training frequency} as evenly as the week allows:

      - Put {key drill} in when you're freshest, ideally after a rest.
      - Follow that day with gentle {cross-training}.
      - Use any remaining sessions for steady, comfortable practice at the goal itself.
      - Keep at least a full day free.

      If the week goes wrong, protect the main session and let an easier one go, without trying to squeeze it in later.
  - ask:
      - Write a thank-you post for my exercise buddy, my trainer and the place we go.
      - I'm posting a progress photo. Write a caption that tags my buddy, my trainer and the venue.
    uses: [training partner, coach, gym]
    context:
      - >-
        It struck me on the way home how many people have put time into this, and I haven't properly thanked any of
        them.
      - >-
        I hardly ever post anything, and I'd like it to sound grateful without turning into a speech at an awards
        ceremony.
    answer: |-
      How about:

      "Still a work in progress, but a long way from where I began, and I can't take all the credit. Thank you to {training partner} for turning up, even on the days when neither of us fancied it. Thank you to {coach} for the patience, and for repeating the same correction until it went in. And thanks to everyone at {gym} for making me feel at home."
  - after_change_to: training frequency
    ask:
      - Rework my week, with sessions of the usual duration and the same day to be ready by.
      - Redo the headline of my schedule, with how long I go for each time and when I have to be ready.
    uses: [workout length, attempt date]
    answer: "It's now {training frequency} a week, at {workout length} each, until {attempt date}. Space them as evenly as you can."
  - after_change_to: attempt date
    ask:
      - Write to the friend who exercises with me, with the news and how often we'll be meeting until then.
      - My exercise buddy needs to know. Draft an email, and remind them how many times a week we go.
    uses: [training partner, training frequency]
    answer: 'Send this: "{training partner}, it has moved to {attempt date}. It is still {training frequency} a week until then."'
  - after_change_to: training partner
    ask:
      - Write them a welcome message saying how often I go, for how long, and when I have to be ready.
      - They've asked what they're in for. Tell them how many times a week it is, how long each session lasts and when it all ends.
    uses: [training frequency, workout length, attempt date]
    answer: 'How about: "{training partner}, welcome aboard! It is {training frequency} a week, {workout length} each, until {attempt date}. We start gently."'
  - after_change_to: workout length
    ask:
      - Reshape my hardest session around the move I focus on and the point where I have to ease off.
      - How do I fit the move I focus on into that, and how high can I let my heart go?
    uses: [key drill, heart rate ceiling]
    answer: "Keep the warm-up whole, and adjust the number of {key drill} so that you finish in {workout length}. Stay under {heart rate ceiling} throughout."
  - after_change_to: gym
    ask:
      - Draft an enquiry to them with the highest fee I'd accept and how often I'd be coming in.
      - Write to ask about their rates, saying how many times a week I go and the most I'd spend.
    uses: [membership cap, training frequency]
    answer: 'Here is one: "Dear {gym}, I do {training frequency} a week. Do you have a rate of {membership cap} a month or less?"'
  - after_change_to: coach
    ask:
      - Write them a handover note with the move I focus on and where I'm prone to pain.
      - Brief them for me on the move I mostly practise and where I tend to get hurt.
    uses: [key drill, injury]
    answer: 'Try this: "Hi {coach}, I have been concentrating on {key drill}. Please keep an eye on my {injury}, which complains under load."'
  - after_change_to: protein target
    ask:
      - Redo my shopping advice around my food rules and the ingredient I react to.
      - What should I buy to get there, given how I eat and my allergies?
    uses: [diet, food allergy]
    answer: "To reach {protein target} a day, buy a {diet} source of protein for every meal, plus snacks. Check each packet for {food allergy}."
  - after_change_to: key drill
    ask:
      - How do I bring them in without aggravating my old injury, and who should look over my technique?
      - Who should I ask to teach me those, and which sore spot do I need to watch?
    uses: [injury, coach]
    answer: "Start the {key drill} at half effort, and stop if your {injury} objects. Have {coach} watch you before you add any more."
  - after_change_to: injury
    ask:
      - How should I handle my main move and my gentler activity now?
      - What does that mean for the move I focus on, and for what I do on lighter days?
    uses: [key drill, cross-training]
    answer: "Scale the {key drill} right back until your {injury} has been looked at. Keep up the {cross-training} only as far as it's free of pain."
  - after_change_to: heart rate ceiling
    ask:
      - Which tracker do I have to update, and who do I need to tell so that my sessions get adjusted?
      - Write me a to-do for changing it on my make of tracker and letting my trainer know.
    uses: [sports watch, coach]
    answer: "Change the alert on your {sports watch} to {heart rate ceiling}, then tell {coach}, so that the efforts are pitched to match."

aliases:
  Copperfield Sports Centre: Copperfield
  Ironworks Club: Ironworks
  Iyengar yoga: Iyengar
  jumping jacks: star jumps

appointments:
  [physio assessment, gait analysis, body composition scan, mobility workshop, sports nutrition talk,
   treadmill test, weights room induction]

kickoff: |-
  Most physical goals are reached by people who train moderately and keep turning up, so we'll build this around your ordinary life. I'd take it in this order:

  1. Find the time. Work out what your week can really hold, and who might share the effort.
  2. Find a place and a teacher, so that you learn good technique before you repeat it often.
  3. Shape the sessions, with a clear difference between hard days and easy ones.
  4. Support the work with food and sleep, then ease off before the attempt.

  Start below what you think you can do, since tendons adapt more slowly than enthusiasm. If you have a medical condition, or ever get chest pain or faintness on exertion, see a doctor first.

wrap_up: >-
  However far this has taken you, the practice has left something behind: better technique, and a clearer idea of what
  fits your life. Take an easy spell now, with movement you enjoy and nothing to measure. While it's fresh, write down
  which sessions you looked forward to and which you dodged. Cancel anything you're paying for and won't use, and get
  any lingering ache looked at. Keeping fitness takes much less work than building it, so a small regular habit is worth
  holding on to.

preparation:
  physio assessment: >-
    Wear loose clothes that let them see the joint move, and bring the shoes you train in. Write out when any pain
    began, what brings it on and what settles it. Before leaving, ask what you can safely keep doing, and have them
    watch you try each exercise they set.
  gait analysis: >-
    Bring your most worn pair of shoes, because the soles show how you load your feet. Wear shorts or close leggings,
    and arrive with fresh legs. Move as you normally would, without performing for the camera, and ask whether anything
    they spot really needs changing if it causes no pain.
  body composition scan: >-
    Ask beforehand about eating and drinking, since both can shift the reading, and avoid hard exercise just before.
    Wear light clothing without metal. Tell them if you have an implanted device or could be pregnant. Ask about the
    margin of error too, so that you don't read much into a small difference.
  mobility workshop: >-
    Take layers, as there will be some lying still between movements, and check whether mats are provided. Think of the
    position in your own training that feels most restricted, and ask about that. Tell the teacher about old injuries at
    the start, and aim to leave with a couple of moves you'll really use.
  sports nutrition talk: >-
    Jot down what you eat on a typical training day, so that you have something to compare with the advice. Bring a
    question about your own hardest mealtime. Check whether the speaker is a registered dietitian, and whether they sell
    any of the products they happen to recommend.
  treadmill test: >-
    Keep the previous day easy, and follow their instructions on meals and caffeine. Bring familiar shoes, a towel and a
    list of any medicines you take. Tell them if you've been unwell lately, agree on a signal for stopping, and ask for
    the results to be explained in terms of everyday training.
  weights room induction: >-
    Go dressed to train, with flat, closed shoes, so that you can try things as they're shown. Ask how to set the safety
    bars, adjust each seat and get out of a failed lift. Photograph the settings that suit you, and find out who to ask
    for help when it's busy.

worksheets:
  - name: session outline
    row: block
    size: 5
    ordered: true
    columns:
      - name: time
        numbers: {low: 3, high: 20, format: "{n} minutes"}
        adds_up: true
        at_most: workout length
        report:
          name: time taken
          say:
            - "I timed myself last session, and spent {value} on {row}."
            - "Going by my log, {row} really took {value}."
            - "Last time out I gave {value} to {row}."
            - "With the stopwatch running, {row} came to {value}."
          replies:
            - >-
              It helps to know how much of {row} was moving and how much was setting up or waiting. Those have different
              remedies, so next time keep half an eye on where the pauses fall and what causes them.
            - >-
              A single timing can be thrown by a busy room or a tired day. See what {row} takes over a few more sessions
              before drawing conclusions, and start the clock at the same point each time.
            - >-
              Put a word beside that in your log about how it felt. The same time spent on {row} can be crisp or a slog,
              and the difference tells you more about your recovery than the clock does.
            - >-
              Think about how you felt going into whatever followed. Each part of a session should leave you able to do
              the next one well, and that's the best way to judge what {row} is costing you.
            - >-
              Timings tend to settle as the movements become familiar and you stop having to think about what comes
              next. Keeping the exercises in {row} the same for a while will make your figures easier to compare.
            - >-
              Real timings are the best material for planning, as nearly everyone guesses badly while exercising. The
              lap button on a watch makes them easy to collect: press it at each changeover, and read them off
              afterwards.
    ask: >-
      I keep arriving with good intentions and then wandering from one thing to another. Could you lay out a session
      outline for me, block by block and in order, with the time each gets? I'd like something I can follow when I'm too
      tired to think.
    intro: >-
      Here's an outline for a typical session. The blocks run in the order you'd do them, and each time includes the
      rests and the setting up, since those are what people forget to count. Take it as a first draft, to be corrected
      once you've tried it with a clock.
    outro: >-
      Whichever block comes first, begin it gently and build up until you're warm. Go through the whole thing at an easy
      effort the first time, just to learn the changeovers. If a block keeps feeling rushed or padded, we can move time
      between them without making the session any longer.
    occasions:
      - >-
        I'm programming the timer on my phone so that it beeps at each changeover, and I want to get it right before I
        leave the house.
      - >-
        My paper copy went through the wash in a pocket and came out as confetti. I'm writing a new card to keep in my
        bag.
      - >-
        I'm putting together a playlist where the music changes along with the work, so that I don't have to keep
        looking at the clock.
      - >-
        My instructor has asked how I divide up my time when I'm on my own, and I'd like to reply with something better
        than a shrug.
      - >-
        I'm in the changing room with one shoe on, and I've gone completely blank about how this session is supposed to
        be divided up.
      - >-
        There's a sign-up sheet for the floor space now, and you have to say how long you'll need it. I'm filling that
        in.
    pressures:
      - >-
        My instructor watched a whole session from start to finish, and thinks the balance between the parts is wrong
        for where I am now.
      - >-
        They've rearranged the training area, and the things I use are now at opposite ends of the building. My old
        timings no longer work.
      - >-
        I read back through my log last night, and it's clear that some parts are coming on nicely while others have
        barely moved.
      - >-
        I tried a practice version of the goal, and it showed up quite different weaknesses from the ones I'd been
        planning around all this time.
      - >-
        The place has become much busier when I go, and I'm having to take turns on things, so the session needs a
        different shape.
      - >-
        I've been finishing with my concentration in pieces, and I think the trouble lies in how the effort is shared
        out across the session.
    checks:
      - >-
        Allow for the changeovers. Fetching equipment, finding a space and having a drink all come out of these times,
        so set out what you can before starting and treat each figure as including its own fuss.
      - >-
        Give any version of the outline a few sessions before judging it. The first go at a new arrangement always feels
        clumsy, and you need to get past that to see whether the balance is right.
      - >-
        The clock is a guide, and your form has the last word. If a movement turns ragged with time still to run, finish
        that block with something easier and go into the next in decent shape.
      - >-
        Equal times don't mean equal strain. A little more of something demanding can cost far more than the same amount
        of gentle work, so see how you feel the next morning whenever the balance shifts.
      - >-
        Keep just a single copy of the outline, somewhere you can see it while training. Old versions left in a bag or
        on a phone have a way of getting followed by mistake when you're tired.
      - >-
        On a day when you're running late, shorten the later blocks and keep the gradual start. Going hard from cold
        saves very little time, and it tends to spoil the quality of everything that follows.
    rows:
      - key: the pulse raiser
        refer: the gentle opening that gets me warm
        cells: {time: [4, 11]}
        why: >-
          Warms the muscles and lifts your breathing gradually, so that harder work comes as no shock.
        up:
          - >-
            I arrive chilled from the journey, and I'm still feeling wooden when the proper work is supposed to start.
          - >-
            My best sessions have all been the ones where I took my time getting going, and I doubt that's chance.
        down:
          - >-
            I've started walking there briskly, so I'm already warm and slightly pink by the time I get through the
            door.
          - >-
            I catch myself dawdling at the start, mostly as a way of putting off the things that I find difficult.
        more: >-
          Use the longer start to climb in stages, with the effort rising so gently that you hardly feel each change.
          Switch movement partway, so that your arms get involved as well as your legs. You should still be able to chat
          at the end, with your outer layer just ready to come off.
        less: >-
          Choose something that uses arms and legs together, such as a rowing machine, since that warms you fastest.
          Keep a layer on until you're glowing, and go straight on without standing about. Make the first efforts of
          whatever follows easier than usual, so that they finish the job for you.
        ask: >-
          I never know how hard to go in the pulse raiser. If I amble it seems pointless, and if I push I'm puffed
          before I've begun anything. What should it feel like, and does it matter what I do?
        guide: |-
          It should feel like hurrying for a bus that you're confident of catching. The aim is warmer muscles and a gradual rise in breathing, with no tiredness to pay for later. Go by these signs:

          - At the start, you could easily breathe through your nose.
          - Midway, your hands feel warm and your movements loosen.
          - By the end, you're breathing more deeply but can still speak in full sentences.

          Any rhythmic, low-impact movement will do, though it's best if it involves the parts you're about to use. Rowing or brisk walking with a good arm swing covers most things. If you're puffed, you probably began at the pace where you should have finished, so start slower than seems useful and nudge it up in stages.
      - key: joint mobility
        refer: the circles and swings that loosen me up
        cells: {time: [4, 11]}
        why: >-
          Takes hips, shoulders, wrists and ankles through the range that the harder work will ask for.
        up:
          - >-
            After a day of sitting I can barely get into the right positions, and I'm making up for it by twisting.
          - >-
            I saw my reflection while reaching overhead, and my shoulders are a good deal stiffer than I had imagined.
        down:
          - >-
            I've taken to loosening up while the kettle boils at home, so I turn up moving fairly freely already.
          - >-
            My instructor says that I have all the range I need, and that control is what I'm really short of.
        more: >-
          Spend the extra on the area that limits you most, and avoid simply adding more exercises. Move slowly to the
          edge of your comfortable range, pause there under your own control, and come back. Then try the position you
          need for training, to see whether it has become any easier.
        less: >-
          Pick movements that cover several joints at once, such as a slow squat followed by a reach overhead and a turn
          to each side. Keep whatever your stiffest area needs, and drop the rest. The remainder can be done in odd
          moments at home, where little and often works well.
        ask: >-
          There are endless routines online for joint mobility, and some of them look like a full workout in themselves.
          I only want what will help with my goal. How do I choose which movements are worth doing?
        guide: |-
          Start from the positions your goal demands, and work only on those that you can't reach comfortably. A short sequence from the ground up will show you where they are:

          - Ankles: rock your knee forward over your toes with the heel down.
          - Hips: swing each leg gently forwards and sideways, holding a support.
          - Upper spine: on hands and knees, turn and reach towards the ceiling.
          - Shoulders and wrists: make slow circles, growing gradually larger.

          Anything that feels free needs only a quick pass. Give your attention to whatever feels restricted, and keep moving without bouncing or forcing. A mild pull in the muscle is fine, but pinching inside a joint, tingling or sharp pain means you should back off and ask a physiotherapist if it persists.
      - key: balance work
        refer: the part where I practise not wobbling
        cells: {time: [3, 10]}
        after: [the pulse raiser]
        why: >-
          Trains the small, quick corrections that keep you steady and in line as you tire.
        up:
          - >-
            I tried putting a sock on while standing up and nearly went through the wardrobe, which told me something.
          - >-
            One side of me is far shakier than the other, and it shows in everything once I begin to tire.
        down:
          - >-
            I've been standing on one leg while brushing my teeth, and I'm much steadier than when I started all this.
          - >-
            The wobbling exercises have become so easy that I spend them planning my supper, which can't be doing much.
        more: >-
          Add variety before you add duration. Turn your head, reach in different directions or pass something from hand
          to hand, always with a support close by. Take short turns and rest between them, because steadiness is a skill
          and it stops improving once the small muscles in your feet are tired.
        less: >-
          Keep the single exercise that you find hardest to do well, and begin on your shakier side. You can get more
          practice for free by standing on one leg during rests, or beside the kitchen counter at home. Brief, frequent
          goes suit this kind of skill very well indeed.
        ask: >-
          I feel a bit silly doing balance work, standing there like a heron while everybody else is sweating. I also
          wobble a great deal. Is that a sign that I'm doing it wrong, and how do I get better?
        guide: |-
          Wobbling is the practice itself. Each small correction teaches your feet, hips and trunk to respond sooner, so an exercise where you stay perfectly still has become too easy. The right level is one where you sway but only occasionally need to touch down. Stand on a firm floor next to something solid, soften the standing knee and fix your eyes on a point ahead. Let your toes spread without gripping.

          Once that's steady, make it harder by turning your head or reaching with the free foot. There's no need for cushions or wobble boards, as you mostly get good at the surface you practise on. Expect some days to be worse, especially after poor sleep. If you feel the room spinning, or your steadiness suddenly worsens, get medical advice.
      - key: skill practice
        refer: the slow rehearsal of my technique
        cells: {time: [6, 16]}
        after: [the pulse raiser]
        why: >-
          Grooves the movement at low effort, while you're fresh enough to feel what you're doing.
        up:
          - >-
            I have the energy for more, but my technique falls to bits, and I suspect that's what is holding me back.
          - >-
            Something clicked at the very end of my last go, and I had to move on just as I'd found it.
        down:
          - >-
            The movement has started to feel natural, and I'm now fiddling with details that nobody else can even see.
          - >-
            My concentration runs out well before that part ends, and the last few goes are always worse than the first.
        more: >-
          Break the time into short bouts with a clear purpose for each. Work on a piece of the movement, then put it
          back into the whole and see whether it survives. Pause between goes to ask yourself what you felt. Keep the
          effort low, so that the added time doesn't tire you.
        less: >-
          Choose a single point before you arrive, and give it your whole attention. A few careful goes, ending on a
          good one, will hold your technique where it is. Carry the same thought into the easier efforts elsewhere in
          the session, so that those count as rehearsal too, at no cost.
        ask: >-
          During skill practice I try to think about my arms, my breathing and my posture all at once, and end up moving
          like a puppet. How should I organise it so that something really sinks in?
        guide: |-
          Attention only stretches to a single thing, so choose the fault that matters most and let the others be for now. Then work in a simple loop:

          1. Put the correction into a short phrase, ideally about the effect you want, such as "long and quiet".
          2. Do a few easy goes with only that in mind.
          3. Stop, and judge for yourself how they went before checking a video or asking.
          4. Do a few more without thinking, to see what has stuck.

          Pitch it so that most attempts succeed. If nearly all fail, slow down or use a simpler version. The real measure is how you move at the start of the following session, since learning settles in between. When the correction shows up there unprompted, go on to the next.
      - key: the main set
        refer: the hardest stretch of the session
        cells: {time: [10, 20]}
        after: [the pulse raiser]
        why: >-
          The demanding work that most resembles your goal, and gives your body a reason to adapt.
        up:
          - >-
            I'm finishing the hard efforts with plenty left in me, and I wake the next day feeling as if I'd done
            nothing.
          - >-
            I keep cutting my rests short to get all the tough rounds in, and the last ones suffer for it.
        down:
          - >-
            The final hard rounds have turned ugly lately, and I'm still feeling them when the next session comes
            around.
          - >-
            Life is taking a lot out of me just now, and I've begun to dread the toughest part all day.
        more: >-
          Put the added time into fuller rests first, and only then into another round. Keep the difficulty where it is
          while the amount goes up, so that your body has just a single change to cope with. If the last effort looks
          clearly worse than the first, you have added enough for now.
        less: >-
          Do fewer rounds at the same quality, and leave the rests as they are. Much of the benefit comes from the first
          few good efforts, so you lose less than you might fear. Have everything ready before you begin, and resist
          making each effort fiercer to make up for the time.
        ask: >-
          I'm never sure how wrecked I should be after the main set. Some people say that it only counts if you can
          hardly stand, and others tell me to hold back. How do I judge the effort?
        guide: |-
          Finish knowing that you could have done another good round. Going to your limit brings little extra benefit, and costs so much recovery that the following session often suffers. A well-judged set goes like this:

          - The opening effort feels controlled, almost too easy.
          - The middle ones need concentration, but look the same.
          - The last is hard, with your technique still intact.
          - Soon afterwards you can talk normally, and by the next day you feel mostly restored.

          If you fade sharply, you began too hard or rested too little. If you finish comfortably on separate occasions, add a small amount. Soreness is a poor guide, as it mostly reflects doing something unfamiliar. Stop at once for sharp pain, and get urgent help for chest pain or faintness.
      - key: accessory lifts
        refer: the supporting strength exercises
        cells: {time: [6, 15]}
        after: [the pulse raiser]
        why: >-
          Strengthens the muscles that your goal leans on, along with those that it tends to neglect.
        up:
          - >-
            The same few muscles give out before the rest of me every time, and I'd like to bring them up to scratch.
          - >-
            I've discovered that I really enjoy the weights, and carrying the shopping upstairs has become noticeably
            easier since I began.
        down:
          - >-
            The extra strength exercises leave me so sore that I can't move properly in the sessions that matter more.
          - >-
            I spend most of that part queuing for a bench, and it's the bit of the session I resent most.
        more: >-
          Add another set to the exercises you already do before bringing in new ones, and rest properly between them.
          If there's still room, include something that works each side separately. Build up over several sessions and
          stay a few repetitions short of failure, so that soreness doesn't spill into your other training.
        less: >-
          Keep a pulling exercise and a leg exercise, and alternate them so that each serves as the other's rest. Choose
          versions that need little setting up. Strength is much easier to keep than to build, and a small amount done
          with real effort will hold on to most of what you have.
        ask: >-
          I choose my accessory lifts mainly by seeing which machine is free, so it's different every time. I suspect
          that isn't ideal. How should I pick them, and how heavy are they supposed to be?
        guide: |-
          Pick a few and keep them long enough to improve, since changing every time makes you sore without making you much stronger. Give each a reason to be there:

          - Something for the muscle that tires first in your goal.
          - Something for the opposite movement, such as a push if you mostly pull.
          - Something for the legs and hips, if they aren't already covered.

          Use a weight that you can lower under control, ending each set with a few repetitions still in you. When every set feels comfortable, go up by the smallest amount available. Breathe steadily, and avoid holding your breath to grind out the last one. For busy days, have a substitute for each that uses the same movement, so that an occupied machine changes only the tool.
      - key: trunk stability
        refer: the planks and other holds for my middle
        cells: {time: [4, 11]}
        after: [the pulse raiser]
        why: >-
          Teaches your middle to stay firm, so that effort from your arms and legs isn't wasted.
        up:
          - >-
            On video I sag in the middle as soon as I get tired, and everything else goes wrong from there.
          - >-
            My instructor keeps telling me to brace, and I honestly can't hold it for more than a moment or so.
        down:
          - >-
            My stomach muscles already get plenty from the other work, and they're complaining whenever I laugh or
            sneeze.
          - >-
            I can hold the positions for ages now, and I'm just lying there staring at the mat and getting bored.
        more: >-
          Cover more directions with the time: something facing down, something on your side and something that resists
          twisting. Keep each hold short and firm, and repeat it after a rest. Very long holds mostly teach you to sag.
          If you can't breathe steadily in a position, choose an easier version of it.
        less: >-
          Choose one demanding exercise and do it well, changing which from session to session. A side plank or a slow
          dead bug gives a lot for the time. You can also practise bracing during your other exercises, keeping your
          ribs over your pelvis, so that your middle is working throughout anyway.
        ask: >-
          I'd always assumed that trunk stability meant doing sit-ups until it hurt, but I'm told it's something else.
          What am I really trying to train there, and how can I tell whether I'm doing it properly?
        guide: |-
          You're training your middle to stay still while your limbs move, which is its job in almost every sport. Sit-ups practise bending, so they're a different thing. To find the feeling, lie down with your knees bent and firm your stomach as though about to cough. Now keep that firmness while breathing normally. Once you can, slowly lower a heel to the floor and bring it back, without letting your spine arch or your hips rock.

          You're doing it properly if the effort is spread around your waist and you could still say a sentence. If you feel it mainly in your spine or neck, shorten the movement or rest your knees on the floor. End each go when the position slips, and progress by reaching further before you try holding for longer.
      - key: steady cardio
        refer: the stretch of continuous, conversational effort
        cells: {time: [7, 17]}
        after: [the pulse raiser]
        why: >-
          Builds the stamina that helps you recover between efforts, at very little cost in tiredness.
        up:
          - >-
            It takes me ages to get my breath back between efforts, and I think my general stamina is the weak link.
          - >-
            That even, rhythmic part is where my head finally clears after work, and I'm always sorry when it ends.
        down:
          - >-
            I'm cycling to most of my errands these days, so I get plenty of easy effort outside the sessions.
          - >-
            Plodding along on a machine bores me so much that I've caught myself leaving early just to avoid it.
        more: >-
          Keep the pace just as easy as before, because the benefit comes from the time spent. Check now and then that
          you could still hold a conversation, and slow down if your breathing creeps up. Splitting it between different
          machines spreads the load on your joints and helps with the boredom too.
        less: >-
          Don't speed up to compensate, as that turns easy work into yet another hard effort. Settle into your rhythm
          quickly and keep it unbroken. Then look for the rest in daily life, where brisk walking to the shops or taking
          the stairs builds much the same kind of stamina for nothing.
        ask: >-
          The steady cardio feels so easy that I can't believe it's achieving anything, and I keep creeping faster when
          someone gets on the next machine. What is it doing for me, and how slow is too slow?
        guide: |-
          Easy, continuous work helps your heart pump more with each beat and your muscles make better use of oxygen. That supports long efforts directly, and short ones by speeding your recovery between them. Its great advantage is that it leaves you fresh, which is lost when you speed up. Use your voice as the gauge:

          - If you could sing, go a little faster.
          - If you can speak in full sentences, stay there.
          - If you can only manage a few words, slow down.

          Cover the display if your neighbour's pace tempts you. Progress here is quiet: after a while you'll find yourself going faster with the same easy breathing. Compare on the same machine and setting now and again, and ignore the changes from day to day.
      - key: the cool-down
        refer: the easy ending where my breathing settles
        cells: {time: [3, 10]}
        after: [the pulse raiser, joint mobility, balance work, skill practice, the main set, accessory lifts, trunk stability, steady cardio]
        why: >-
          Brings your breathing down gradually, and gives you a moment to see how everything feels.
        up:
          - >-
            I'm still buzzing and red in the face when I get home, and it takes me ages to settle afterwards.
          - >-
            The quiet bit at the end is the only calm I get all day, and I hate having to rush it.
        down:
          - >-
            I have a gentle walk afterwards anyway, which seems to be doing the same job as pottering about indoors.
          - >-
            My breathing is back to normal very quickly now, and I'm just sitting on a mat looking at my phone.
        more: >-
          Keep moving gently until your breathing is quiet, then put a layer on and stretch whatever feels tight,
          without forcing it. Finish with some slow breaths, letting the air out for longer than you take it in. Get up
          from the floor gradually, and fill in your log while you're there.
        less: >-
          Keep the easy movement and drop the stretching, which can be done at home if you enjoy it. Make your last
          piece of work a little gentler, so that you've less far to come down, and stroll about while putting things
          away. Avoid going straight from hard effort into a hot shower.
        ask: >-
          I'll admit that the cool-down is the part I skip whenever nobody is watching. I was always told it stops you
          being stiff the next day, but I can't say I've seen any difference. What is it for?
        guide: |-
          You're right about the stiffness, as winding down and stretching do little to prevent it. That depends mostly on how unfamiliar the work was. The real benefit is to your circulation. During exercise your working muscles help push blood back to the heart, and if you stop dead it can pool in your legs and leave you light-headed. Easy movement bridges the gap, which matters most after hard efforts or in the heat.

          It's also a good time to stretch if you want more range, since you're warm and have nothing left to perform. And it gives you a chance to check for anything that feels sore on just one side. Walk or pedal gently until you can talk with no effort at all, and count anything beyond that as optional.
  - name: kit budget
    row: line
    size: 6
    columns:
      - name: amount
        numbers: {low: 10, high: 180, step: 5, format: "${n}"}
        adds_up: true
        report:
          name: actual spend
          say:
            - "I added up the receipts, and I've spent {value} on {row}."
            - "My bank statement shows {value} going on {row}."
            - "In the end I paid {value} for {row}."
            - "So far the bill for {row} stands at {value}."
          replies:
            - >-
              Keep the receipts for {row} together, even if only as photographs in a folder. They make refunds much
              simpler, and they'll give you real prices to work from if you take on another goal after this.
            - >-
              Check whether that covers everything connected with {row}. Small extras such as postage and booking
              charges tend to appear separately on a statement, and they're easy to leave out when you add things up
              later on.
            - >-
              Ask yourself whether there's more to come on {row}, or whether that's the end of it. A cost that repeats
              needs looking at across the whole of your training, while a single purchase can simply be ticked off.
            - >-
              While it's fresh, think about what {row} has done for your training. Spending that gets you out of the
              door more often is usually the best value, and it isn't always what you'd have predicted beforehand.
            - >-
              Putting all your training costs on the same card makes figures like that quick to find. Look through them
              at a regular moment, such as when you pay your bills, so that nothing builds up unseen.
            - >-
              Make sure nothing to do with {row} has signed you up for a repeating payment. Shops and booking sites
              often tick that box for you, and it's far easier to undo early than to reclaim afterwards.
      - name: paid from
        options: [current account, rainy-day jar, birthday money]
    ask: >-
      Quite apart from club fees, I keep spending little bits on this and I've no idea what it adds up to. Could you
      draw up a kit budget for the whole effort, with the other extras too, showing how much each gets and where the
      money comes from?
    intro: >-
      This covers the whole stretch of training, and leaves out your regular club fees. I've given each line an amount
      and a source, so that you can see which costs land on everyday spending. The figures assume plain, serviceable
      choices, which are all that a goal like this needs.
    outro: >-
      There's no need to spend it all at the start. Buy what the next few sessions call for, and let the training show
      you what else is missing. When one line needs more, take it from another, so that the total stays something you
      chose and can comfortably afford.
    occasions:
      - >-
        There's a sale on that ends tonight, and I'd like to know where I stand before I start putting things in the
        basket.
      - >-
        I'm sitting down with my banking app to move money into separate pots, and I want each of them to match what we
        planned.
      - >-
        A relative has asked whether there's anything towards my training that would make a good present, and I'd like
        to give a sensible answer.
      - >-
        We're going through the household spending this evening, and I expect to be asked exactly what this new hobby of
        mine is costing.
      - >-
        My work has a wellbeing allowance that I might be able to claim against, and the form wants my expected costs
        set out.
      - >-
        I'm standing at a till with a queue forming behind me, and I've suddenly lost confidence in what I said I would
        spend.
    pressures:
      - >-
        I've been checking real prices this week, and several are quite different from what I'd assumed, so the money
        needs sharing out again.
      - >-
        An unexpected household bill has landed, which means there's no topping this up. Anything extra in one place has
        to come out of another.
      - >-
        I talked to someone who did the same thing last year, and her view of what was worth paying for has changed my
        priorities.
      - >-
        Having trained for a while, I can see that I guessed wrongly about what I'd use. The plan ought to reflect what
        really happens.
      - >-
        A discount that I'd been counting on has been withdrawn, and I'd rather rearrange things now than get a nasty
        surprise later on.
      - >-
        I cleared out the hall cupboard and took stock of what I own and what has worn out, and it changes the picture a
        bit.
    checks:
      - >-
        Think about when each cost falls as well as how big it is. Several lines coming due together can pinch even when
        the total is fine, so spread the purchases out wherever the training allows it.
      - >-
        Before buying anything that wasn't planned, leave it in the basket overnight. If you can name the problem it
        solves in your next session, it may be worth having, and otherwise the urge usually passes.
      - >-
        Compare prices with delivery and returns included, since the lowest figure on the screen often isn't the lowest
        in the end. For anything that has to fit, being able to send it back is worth a little.
      - >-
        Leave safety out of any economising. Protective gear should be sound and fit properly, and pain that needs
        looking at should be looked at. Savings are better found in things that only affect appearance or convenience.
      - >-
        Try to avoid instalment offers for any of this. They make each purchase look small while the payments pile up
        and outlast the training, and they make it much harder to see what you've really spent.
      - >-
        Anything that you mean to rely on for the attempt should be bought early enough to try in practice. Money held
        back until the last moment tends to go on untried things at whatever price is asked.
    rows:
      - key: sports footwear
        refer: what goes on my feet
        cells: {amount: [60, 140]}
        why: >-
          A comfortable pair that suits your indoor work makes every session steadier and more pleasant.
        up:
          - >-
            I tried on several pairs, and the only ones that didn't pinch my toes were dearer than I'd bargained for.
          - >-
            The sole of my old pair has started peeling away, so I can't put off a proper replacement any longer.
        down:
          - >-
            I've found last season's version of the pair I wanted in a clearance, and only the colour is different.
          - >-
            My instructor looked at the shoes I already own and said that there's plenty of life left in them.
        more: >-
          Spend it on fit, at a shop that lets you move about properly and return them if they rub. Try several makes,
          since each is cut to a different shape of foot. Beyond the middle of the range you're mostly paying for
          lightness and looks, so good socks may be the better extra.
        less: >-
          Find your size and model in a shop, then look for the previous version or an unpopular colour. Avoid heavily
          worn second-hand pairs, which have taken somebody else's shape. Keeping them for training only, and letting
          them dry away from radiators, will make a modest pair last a good deal longer.
        ask: >-
          The wall of sports footwear in the shop completely defeats me, and the assistant used a lot of words about
          arches that I didn't follow. What should I really be checking when I try a pair on?
        guide: |-
          Comfort is the best guide, and a pair should feel right straight away without needing to be broken in. Go later in the day, when your feet are at their largest, and take the socks you train in.

          - Leave about a thumb's width beyond your longest toe.
          - Make sure your toes can spread, and your heel doesn't lift.
          - Fit the larger foot, as most people have one.
          - Do some of your real movements in the shop.

          Match the sole to what you'll mostly do in them: flat and firm for lifting, more cushioned for running. Claims about correcting your arches are less well supported than they sound. If you have lasting foot pain, a podiatrist is a better source of advice than a sales display.
      - key: technical clothing
        refer: the tops and layers I sweat in
        cells: {amount: [35, 100]}
        why: >-
          A few quick-drying things prevent chafing, and mean that laundry never cancels a session.
        up:
          - >-
            I'm forever pulling damp things off the airer because I don't own enough to get through the week.
          - >-
            A seam rubbed me raw last time, and I've decided that the very cheapest things are a false economy.
        down:
          - >-
            A friend has passed on a bag of barely worn sports things, and nearly all of them fit me.
          - >-
            It turns out that nobody cares what I wear, and my old tops are doing the job perfectly well.
        more: >-
          Start with whatever sits next to your skin, since support and flat seams make the most difference to comfort.
          After that, a spare of the thing you wash most is more useful than anything new in kind. Buy a single item and
          train in it before going back for more of the same.
        less: >-
          Supermarket and own-brand ranges use much the same fabrics as the famous names, and charity shops are full of
          hardly worn tops. Keep the money for the items where fit and support matter. Rinsing things straight after
          training and hanging them up lets a very small collection see you through the week.
        ask: >-
          I've always exercised in old cotton T-shirts, and I can't tell whether technical clothing is a real
          improvement or just marketing. Which things are worth having, and how do I stop them smelling after a while?
        guide: |-
          The benefit is real but modest. Cotton soaks up sweat and stays wet, so it rubs during long efforts and chills you afterwards, while synthetics and fine wool dry faster. For short indoor sessions your old tops are fine. If you do buy, go in this order:

          1. Supportive underwear that fits properly.
          2. Socks that don't slip or bunch.
          3. Shorts or leggings that stay put when you bend and reach.
          4. A light layer for before and after.

          The smell comes from bacteria and body oils lodged in the fibres. Never leave things damp in a bag, wash them inside out, and skip the conditioner, which coats the fabric and traps odour. Dry them in the air, as heat wears out the stretch.
      - key: private lessons
        refer: the additional one-to-one teaching
        cells: {amount: [80, 180]}
        why: >-
          Some undivided attention catches faults early, before you've repeated them often enough to make them habits.
        up:
          - >-
            I learned more from a short spell of individual attention than from all my solo attempts, and I want more of
            that.
          - >-
            There's a fault I can't shift by myself, and I think somebody needs to stand over me until it goes.
        down:
          - >-
            I've got a long list of corrections to work through already, and what I need now is time alone with them.
          - >-
            There's a small group I can join for much less, and I seem to learn well from watching other people.
        more: >-
          Space the extra teaching out, so that you have time to practise between visits and bring real questions to
          each. Keep one in hand for the run-up to the attempt. Ask about a block price, but check when it expires and
          what happens if you have to cancel through illness.
        less: >-
          Ask about shorter slots, sharing with a friend or having a video reviewed, all of which cost less than a full
          visit. Arrive already warm, with your question prepared, so that none of the paid time is wasted. Leave with
          written homework that will keep you busy for a good while.
        ask: >-
          Since private lessons are among the dearest things on the list, I want to put them where they'll do most good.
          Is it better to have them all at the beginning, or to spread them right through?
        guide: |-
          Weight them towards the beginning, but keep some back. Teaching is worth most when you're forming habits, and again whenever the work changes.

          - At the start, have them close together, until you can do the basic movement safely alone.
          - In the middle, leave longer gaps, and book when you stall or are about to make things harder.
          - Near the end, use one to rehearse the attempt, with no rebuilding of technique.

          What you do in between decides their value. Practise soon after each, while you can still recall the feeling, and bring a video of how it looks when you're alone. If you haven't had a chance to work on the last correction, postpone, or you'll be paying to hear the same thing again.
      - key: sports massage
        refer: having a therapist knead my muscles
        cells: {amount: [50, 130]}
        why: >-
          An occasional treatment eases tight muscles and gives you something pleasant to aim for in heavy spells.
        up:
          - >-
            I slept better after my last treatment than I have in ages, and I'd like that to be less of a rarity.
          - >-
            The therapist everyone recommends charges more than I expected, and I would rather go to somebody who is
            good.
        down:
          - >-
            It was pleasant enough on the table, but I honestly couldn't feel any difference by the next session.
          - >-
            The local college runs a supervised student clinic, and it charges a fraction of what I had been expecting.
        more: >-
          Book the extra visits for the end of your heaviest spells, with an easy day to follow. Staying with the same
          qualified therapist saves explaining yourself each time. Ask them to concentrate on the areas that your
          training loads most, and speak up if the pressure makes you tense or hold your breath.
        less: >-
          A shorter appointment on a single area often does as much as a long general one. Ask about quiet-time rates,
          and have the therapist show you something to do at home. This is a comfort more than a necessity, so your
          progress won't suffer as long as you're sleeping and eating well.
        ask: >-
          I've never had a sports massage, and the people who have all describe it with a kind of proud horror. Is it
          supposed to hurt that much, and when is the best point in training to have one?
        guide: |-
          It needn't hurt to work. Firm pressure can be uncomfortable, but you should be able to breathe normally and stay relaxed, and bruising means that it was too much. The likely benefits are less soreness and an easier feeling of movement for a while. It doesn't flush anything out or repair an injury, so be wary of anyone who promises that.

          Go after a demanding spell, with a light day to follow, and never have your first one just before the attempt, as you may feel tender or heavy afterwards. Tell the therapist about medical conditions and medicines, especially blood thinners. Stay away if you have a fever, a skin infection or a fresh injury. A hot, swollen or painful calf needs urgent medical attention and must not be rubbed.
      - key: travel fares
        refer: getting to and from training
        cells: {amount: [25, 85]}
        why: >-
          Small journeys add up over a whole programme, and are the cost that people most often forget.
        up:
          - >-
            I don't fancy walking home in the dark after training, so I'm taking the bus far more than I planned.
          - >-
            The best place to rehearse for the real thing is some way off, and I'd like to get there more often.
        down:
          - >-
            Someone who trains when I do lives round the corner from me, and has offered me a regular lift.
          - >-
            I've worked out that I can stop off on my way back from other things, which saves a separate trip.
        more: >-
          See whether a pass or a bundle of tickets now works out cheaper than paying each time, using the journeys you
          really make. Put the rest towards the trips that remove an excuse, such as a ride home on a filthy night. Keep
          a little for visiting the place of your attempt beforehand.
        less: >-
          Join training on to journeys that you already make, and carry your bag so that there's no need to go home
          first. Walking one way can double as your warm-up. Look at off-peak tickets and sharing lifts, but keep enough
          for getting home safely when it's late or you're worn out.
        ask: >-
          I hadn't thought of travel fares as part of getting fit, but I seem to be tapping my card constantly. How do I
          work out what I'm likely to need, and whether a pass would be worthwhile?
        guide: |-
          Work from what you've really done, since plans are always more regular than life. Your card statement will have most of it.

          1. Find the cost of an ordinary return trip, including any parking.
          2. Multiply by the visits you typically make, and by the time remaining.
          3. Add special journeys, such as a rehearsal and the attempt itself.
          4. Allow for the odd taxi when you're late or exhausted.

          For a pass, divide its price by the cost of a return to see how many trips it takes to break even. Buy it only if you'd reach that even with a cold or a busy patch. Check first whether your transport system caps fares automatically, because you may already be getting the same saving without committing to anything.
      - key: training snacks
        refer: the food I carry for before and after exercise
        cells: {amount: [20, 65]}
        why: >-
          Something suitable in your bag stops you arriving empty or raiding the vending machine afterwards.
        up:
          - >-
            I keep arriving ravenous because there's no time for a meal beforehand, and my sessions are suffering for
            it.
          - >-
            The few things that sit well in my stomach during exercise turn out to be the pricier ones, naturally.
        down:
          - >-
            I've started making my own at home, and they cost next to nothing compared with the ones in wrappers.
          - >-
            Now that I've shifted my mealtimes a little, I hardly ever need anything extra before or after a session.
        more: >-
          Try single items before buying a box, since what tastes good in a shop can be unbearable during exercise. Once
          you've found something that agrees with you, keep a supply in your bag and another at work. Read the
          ingredients each time, as recipes change, and save some for the attempt itself.
        less: >-
          Ordinary food does the same job as anything sold for sport, at a fraction of the price. Bring something from
          your own kitchen, portioned out in advance, and refill a bottle from the tap. If a normal meal falls
          reasonably soon before or after the session, you may need nothing more.
        ask: >-
          I can't get my training snacks right. If I eat beforehand I feel it sloshing about, and if I don't I run out
          of steam halfway. What sort of thing should I have, and when?
        guide: |-
          The closer you are to starting, the smaller and plainer it should be. Fat, fibre and sheer quantity all slow the stomach down, which is what causes the sloshing.

          - Well beforehand, have a normal meal that suits the way you eat.
          - Shortly beforehand, have a few mouthfuls of something easy to digest, and only sips to drink.
          - During an ordinary session, water is generally enough.
          - Afterwards, have something with protein if your next meal is a long way off.

          Stomachs vary a great deal, so change a single thing at a time and see how it goes. Running out of steam can also mean that you've eaten too little all day. If you feel shaky or faint, stop, and mention it to a doctor, particularly if it recurs.
      - key: the physio reserve
        refer: the money held back in case I get hurt
        cells: {amount: [60, 150]}
        why: >-
          Money set aside means that a niggle gets seen early, while it's still simple to deal with.
        up:
          - >-
            A friend put off getting an ache seen because of the cost and lost a whole season, which has rattled me.
          - >-
            I rang round for prices, and a first visit with a follow-up comes to more than I had put by.
        down:
          - >-
            I've discovered that a scheme at work pays part of the cost of treatment, so I need less held back.
          - >-
            There's a community clinic nearby with reduced rates, and I've checked that I would be able to use it.
        more: >-
          Aim to cover a first visit and a follow-up, since the return is where the exercises get adjusted. Keep it
          apart from your everyday money, so that it doesn't leak into shopping. Find a registered practitioner now,
          while nothing is urgent, and you'll be much more likely to go promptly when it matters.
        less: >-
          Find out what you can get through your doctor, insurer or employer, and how long the wait is. If you do pay,
          say at the outset that you want a plan to follow at home. Raise your training gradually, and never let a small
          fund stop you getting real pain looked at.
        ask: >-
          I'm glad to have the physio reserve, but I can see myself never touching it because nothing seems bad enough.
          How do I tell an ache that will sort itself out from one that's worth paying to have seen?
        guide: |-
          Watch the direction it's heading in. General muscle soreness peaks soon after unfamiliar work and then fades, and it usually eases as you warm up. Book a visit when you find any of these:

          - Pain in a particular spot that returns every session.
          - An ache that starts earlier each time, or hasn't improved with easier training.
          - Swelling, or a joint that catches or gives way.
          - A change in how you move in order to avoid it.

          Some things need a doctor urgently: being unable to bear weight, a snap followed by weakness, spreading numbness, or back pain with bladder or bowel changes. For everything else, going early tends to be cheaper, and the advice is more often to adjust your training than to stop it.
      - key: equipment hire
        refer: renting gear that I don't want to buy
        cells: {amount: [20, 80]}
        why: >-
          Lets you try specialist gear, or use it briefly, without paying to own and store it.
        up:
          - >-
            I'd like to practise with the same gear that I'll use for the attempt, which means borrowing it for longer.
          - >-
            The rental place has added a compulsory damage waiver, and it pushes the price up more than you'd think.
        down:
          - >-
            Somebody at the club has offered to lend me most of what I was going to rent, for nothing.
          - >-
            I tried the fancy gear and couldn't feel any benefit, so I'm happy to manage with the ordinary sort.
        more: >-
          Use it to get the same model and size on each occasion, so that your practice carries over. Ask for a
          longer-term rate, and whether any of the charge comes off the price if you later buy. Keep an eye on the
          running total, since renting can quietly overtake the cost of buying second-hand.
        less: >-
          Save the renting for a rehearsal and the attempt, and do everyday practice with whatever the club provides.
          Ask other members, as many have spare gear in a cupboard, and see whether there's a lending library nearby.
          Inspect anything borrowed, and don't accept protective items whose history you don't know.
        ask: >-
          I'm in two minds about equipment hire. It feels like throwing money away, yet I've a cupboard full of things
          from hobbies that didn't last. How do I decide when to rent and when to buy?
        guide: |-
          Compare the rent with what owning would really cost, which is the price less whatever you could sell it for afterwards. Sturdy, simple gear holds its value well, so buying it used and selling it on can be nearly free. Renting wins when the thing is bulky, needs servicing, depends on a fit you're unsure of, or will only be used a handful of times. Given your cupboard, a fair rule is to rent until you've found yourself wanting it repeatedly.

          When you do rent, check it over before leaving and photograph any damage. Ask what the deposit covers and what a late return costs. Have the staff adjust it to you, and write the settings down, so that you can get the same fit next time without starting again.
      - key: the celebration meal
        refer: going out to eat when it's all over
        cells: {amount: [30, 95]}
        why: >-
          Marks the effort whatever the result, and thanks the people who put up with it.
        up:
          - >-
            More people have helped me than I ever expected, and I'd like to have all of them round the table.
          - >-
            The thought of a really good dinner at the end is getting me through the dull sessions, so it deserves more.
        down:
          - >-
            Everyone has said that they'd rather come to mine and bring a dish than go anywhere smart and noisy.
          - >-
            Knowing me, I'll be half asleep by the time the food comes, so anything elaborate would be wasted.
        more: >-
          Put it towards having the right people there before choosing somewhere grander. Ask about a set menu for a
          group, which keeps the bill predictable, and allow for drinks and the tip. Check everybody's dietary needs
          when you book, and choose a place that will let you move the date without a charge.
        less: >-
          Lunch usually costs less than dinner at the same place, and a picnic or a shared table at home can be more fun
          than either. Tell people beforehand if everyone is paying their own way. What they'll enjoy is hearing the
          story and being thanked, and neither of those costs anything.
        ask: >-
          Part of me feels that planning the celebration meal is tempting fate. If the attempt goes badly, I'll be
          sitting there in front of everyone with nothing to celebrate. Should I book it in advance or wait?
        guide: |-
          Book it, and make it about having done the training. That part is in your hands, while the result can turn on a cold or the weather. It also takes some weight off the attempt if the evening goes ahead either way.

          - Invite people to mark the end of the effort, without mention of succeeding.
          - Consider a later day, since you may be tired or have little appetite straight afterwards.
          - Choose somewhere relaxed and near home, with no deposit to lose.
          - Have something to eat and drink soon after the attempt in any case.

          If it does go badly, you'll probably be glad of the company. The people who come will have watched you turn up for all that practice, and that's what they will be there for.
