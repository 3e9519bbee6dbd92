name: health
brief: Getting one long-running health problem under control, with a doctor's guidance and better daily habits.
nouns: [care plan, health plan]

variants:
  - title: blood pressure care plan
    handle: blood pressure
    goal: have 4 blood pressure readings in a row that my doctor is happy with
    options:
      main cutback: [salty crisps, instant noodles, liquorice, jarred pickles, tinned soup]
      tracked measure: [upper cuff reading, lower cuff reading, resting pulse, waist measurement]
  - title: cholesterol care plan
    handle: cholesterol
    goal: bring my cholesterol down by 10%
    options:
      main cutback: [pastries, coconut oil, fried takeaways, chocolate biscuits, doughnuts]
      tracked measure: [saturated fat intake, fibre intake, waist measurement, vegetable portions]
  - title: migraine care plan
    handle: migraine
    goal: cut my migraine attacks by 50%
    options:
      main cutback: [espresso, artificial sweeteners, dark chocolate, energy drinks, strong tea]
      tracked measure: [headache severity, light sensitivity, neck stiffness, painkiller use]
  - title: reflux care plan
    handle: reflux
    goal: get through 14 evenings in a row without reflux
    options:
      main cutback: [espresso, tomato sauce, fizzy drinks, orange juice, raw onion]
      tracked measure: [heartburn severity, throat clearing, bloating, antacid use]
  - title: prediabetes care plan
    handle: prediabetes
    goal: turn my prediabetes around, with 2 normal test results in a row
    options:
      main cutback: [fizzy drinks, sweetened lattes, chocolate biscuits, orange juice, flapjacks]
      tracked measure: [fasting glucose, waist measurement, fibre intake, afternoon drowsiness]
  - title: insomnia care plan
    handle: insomnia
    goal: beat my insomnia and sleep through on 80% of occasions
    options:
      main cutback: [espresso, energy drinks, strong tea, sofa naps, bedtime television]
      tracked measure: [night wakings, morning grogginess, afternoon drowsiness, sleep quality]
  - title: eczema care plan
    handle: eczema
    goal: go 8 weeks without a bad patch of eczema
    options:
      main cutback: [scalding showers, scented soap, fabric softener, bubble baths, perfume]
      tracked measure: [itch severity, skin redness, night scratching, moisturiser use]

attributes:
  - name: regular doctor
    options: [Dr Ashworth, Dr Menon, Dr Salcedo, Dr Oyelaran, Dr Prescott, Dr Halloran]
    cues: [in charge of my care]
    refer: [who's treating me, the physician I see about this]
    tell: ["{value} is in charge of my care.", "The doctor I'm seeing about this is {value}."]
    asides: ["My mother has been with {value} for years, and won't hear a word of criticism."]
    reasons: [the doctor I was seeing has left, I asked for someone with more experience of this]
    context:
      - >-
        I've seen a string of different people about this over the years, and I'm tired of telling the whole story from
        the beginning each time.
      - >-
        I turn terribly polite in a consulting room and say that I'm fine, even though I booked the visit. How do I get
        more out of it?
      - >-
        The visits always feel so short, and I come away with the sense that we never got to the thing that was
        bothering me.
    advice:
      - >-
        Seeing the same person each time helps, because they notice what has shifted and know what has already been
        tried. Ask for them by name when booking routine visits, even if that means a slightly longer wait. For anything
        urgent, take whoever is free. It's also worth carrying a short summary of your history and medicines, so that a
        stand-in can pick things up without you starting from the beginning.
      - |-
        A short visit goes further when you give it a shape:

        - Lead with your biggest worry, and don't save it for the door.
        - Say what has changed, and how it affects your daily life.
        - Be frank about any treatment you've missed or disliked.
        - Finish by asking what happens next, and what should bring you back sooner.

        If you have several separate problems, say so when booking and ask for a longer slot.
      - >-
        Tell them what you most want to get back, whether that's energy, comfort or simply less worry, because there's
        often more than one reasonable treatment and your priorities help to choose. For anything proposed, ask about
        the likely benefit, the drawbacks and what would happen if you waited. Describe your worst days as well as how
        you are in the room, since they can only work with what they hear.
  - name: review date
    date: {earliest: 10, latest: 50}
    cues: [reassessed, take stock]
    refer: [when my progress gets formally assessed, the day of my progress check]
    tell: ["I'm due to be reassessed on {value}.", "The doctor and I will take stock on {value}."]
    asides: ["My uncle has his own hospital visit on {value}, and is already grumbling about the parking."]
    reasons_up: [the doctor wants to give the changes longer to work, the doctor will be on leave]
    reasons_down: [an earlier opening came up, the doctor wants to see me sooner]
    context:
      - >-
        It feels a little like having a school report on the way, and I catch myself wanting to behave especially well
        just beforehand.
      - >-
        Last time I had one of these I turned up with nothing prepared and we both just guessed. What should I do in the
        run-up?
      - >-
        I'm impatient by nature, and the waiting is the part I find hardest. I keep wanting somebody to tell me whether
        it's working.
    advice:
      - >-
        Ask whether any tests should be done beforehand, so that the results are there to discuss and you aren't sent
        away to come back again. Book those with room for delays. In the meantime, live as you mean to carry on. A burst
        of perfect behaviour just before the visit gives a misleading picture, and could leave you with treatment that
        suits a life you don't really lead.
      - |-
        Shortly before you go, boil everything down to a single page:

        - What is better, worse or unchanged since you were last seen.
        - Everything you take, including things bought without a prescription.
        - Any side effects, and how often you've missed treatment.
        - The question you most want answered.

        Bring your full log too, but hand over the page first. It leaves more of the visit for deciding what to do.
      - >-
        Many treatments and habits take a while to show their effect, so try to leave the verdict until then and avoid
        judging each day as it comes. Keep a running list of questions as they occur to you. If things get worse in the
        meantime, or a side effect troubles you, ring without waiting for the visit. Anything sudden or severe needs
        urgent care, whatever is in the calendar.
  - name: clinic
    options: [Elmfield Practice, Riverbank Medical, Hawthorn Surgery, Northgate Health Centre, Larkspur Medical]
    cues: [a patient at]
    refer: [where I go to be seen, the place that holds my medical records]
    tell: ["I'm a patient at {value}.", "My doctor's visits will all be at {value}."]
    asides: ["A colleague goes to {value}, and says the waiting room has a fish tank."]
    reasons: [my doctor has moved premises, my doctor's other site is easier to reach]
    context:
      - >-
        I find the front desk more daunting than the doctor, and I never know what to say to get the right kind of
        visit.
      - >-
        I've hardly needed a surgery until now, so I don't really know how these places work. Is there anything I should
        set up?
      - >-
        I once missed an important letter because it went to an old address, and I've been a bit twitchy about the
        paperwork ever since.
    advice:
      - |-
        A little administration now saves trouble when you're feeling unwell:

        - Check that they have your current address and phone number.
        - Ask for online access, so that you can read your own results.
        - Save the number to ring when they're closed.
        - Find out how routine and urgent visits are booked.

        Ask how they pass on results as well. If you hear nothing, chase it, since silence doesn't always mean that all is well.
      - >-
        Give the receptionist a plain sentence about what you need and how soon, because their job is to match you with
        the right person. Say that it's an ongoing problem, and whether anything has changed. A nurse or pharmacist can
        often handle routine checks sooner than a doctor. For things that can wait, avoid the rush when the lines first
        open, or use the online form if they have one.
      - >-
        Make sure that your record there is complete, as it's what everyone else will rely on. Ask whether your earlier
        history has arrived, and read through the listed medicines and allergies for mistakes. Hospital letters and
        private results don't always find their way in, so keep your own copies in a folder. Tell them too if you need
        anything to make visits easier, such as a ground-floor room or an interpreter.
  - name: tracked measure
    cues: [keep tabs on]
    refer: [what I was asked to monitor, the thing I record each day]
    tell: ["The doctor wants me to keep tabs on my {value}.", "What I'm writing down each day is my {value}."]
    asides: ["A man in the waiting room told me all about his {value}, quite unprompted."]
    reasons: [the old record wasn't telling us much, the doctor thinks something else will be more telling]
    context:
      - >-
        I've started diaries before and they always peter out, and then I fill in the gaps from guesswork in the waiting
        room.
      - >-
        I'm slightly afraid that paying so much attention will make me fret about every little change. How do I do it
        sensibly?
      - >-
        When I'm asked how things have been, I can only ever think of the last day or so, which isn't much use to
        anybody.
    advice:
      - >-
        Record it at the same point each day and in the same way, so that you compare like with like. Ask to be shown
        the method or scale that your doctor prefers, and keep the instructions with the log. If you miss a day, leave
        it blank. A gap is honest and does no harm, whereas an entry guessed afterwards tends to reflect how you feel at
        the time of guessing.
      - >-
        Single entries bounce around, and it's the trend that your doctor will want. Make the entry and close the book,
        without checking again in the hope of something better. Look back over the whole week at a set moment. Ask in
        advance what would count as a reason to ring, and write that inside the cover. If the recording itself makes you
        anxious, say so, as less often may do.
      - |-
        Keep each entry small enough to manage on a bad day:

        - The date, and the figure or score.
        - Whether you used your treatment as prescribed.
        - A few words on anything unusual, such as illness, travel or stress.

        Include the good days, since a log of bad ones alone can't show what's different about them. Keep it where you'll be at the time, and take any patterns to your doctor before acting on them.
  - name: pharmacy
    options: [Greenleaf Chemist, Mortar and Pestle, Fairway Drugs, Oakhurst Dispensary, Bellamy's]
    cues: [prescriptions]
    refer: [where I collect my medicine, the shop that dispenses for me]
    tell: ["My prescriptions go to {value}.", "I'm getting my prescriptions filled at {value}."]
    suggest: ["I'd use {value} for all your prescriptions, so that one place can check them against each other."]
    asides: ["My neighbour's daughter has just got a job at {value}."]
    reasons: [the other place kept running out of stock, the other place has cut its opening hours]
    context:
      - >-
        I've always treated the chemist as a shop where you queue and leave. It's only just dawning on me that I could
        ask them things.
      - >-
        I've had a wasted trip before, when nothing was ready and nobody knew why. How do I make it all run smoothly?
      - >-
        I tend to pick up odd remedies wherever I happen to be, so no single place has ever known everything that I
        take.
    advice:
      - >-
        Tell them about anything you buy over the counter, supplements and herbal remedies included, since those won't
        appear on their system. Keeping everything at the same place lets them spot clashes between medicines from
        different prescribers. When you're given something new, ask how to use it, what to avoid and which side effects
        deserve a call. There's usually a private room if you'd prefer not to be overheard.
      - |-
        Open the bag before you leave the counter, and check a few things:

        - The name on the label is yours.
        - The medicine and its strength are what you expected.
        - The directions match what your doctor said.
        - Nothing is missing or owed.

        Packaging often changes when they switch supplier, but ask whenever something looks different. Sign up for their text messages too, so that you only set out once the order is ready.
      - >-
        The pharmacist can often answer a question about side effects or technique on the spot, with no need to book. Go
        at a quiet time and bring the packet. Find out how much notice they need for repeats, when they close for
        holidays and what they do if something is out of stock. If they can't get your medicine, ask them to contact the
        prescriber or find another branch before you run short.
    compare:
      figure: delivery charge
      numbers: {low: 2, high: 12, format: "${n}"}
      lowest: cheapest
      notes:
        - >-
          They send a message when your order is ready, which saves wasted trips.
        - >-
          There's a private room for questions, although the queue can be slow.
        - >-
          The same staff are usually on duty, so they get to know you.
        - >-
          Opening hours are generous, but the pharmacist isn't always free to talk.
        - >-
          Less common items have to be ordered in, so allow some notice.
      verdict: >-
        The charge only matters if you'll often need things brought to you. Check first that your policy covers the
        place and that it keeps your medicine in stock. After that, choose the one you can reach most easily when you
        feel rotten, with a pharmacist you're comfortable asking.
  - name: refill size
    numbers: {low: 28, high: 84, step: 14, format: "{n} days"}
    cues: [supply]
    refer: [how long each batch of my medicine lasts, how much medicine I'm given at a time]
    tell: ["Each supply of my medicine covers {value}.", "I get enough medicine for {value} at a time."]
    asides: ["My dad gets his tablets for {value} at a go, and still manages to run out."]
    reasons_up: [the doctor is happy to check on me less often, I asked for fewer collections]
    reasons_down: [the doctor wants to keep a closer eye on things, there's a shortage at the wholesaler]
    context:
      - >-
        I'm the sort of person who discovers that the packet is empty just as everything shuts for a holiday. How do I
        stay ahead?
      - >-
        My bathroom cabinet is a jumble of half-used boxes, and I can never tell at a glance how much I really have
        left.
      - >-
        I'm away from home now and then, often at short notice, and I worry about being caught somewhere without enough
        to see me through.
    advice:
      - >-
        Reorder well before you reach the end, because the request has to be approved, dispensed and sometimes ordered
        in. Each time you collect, work out when that batch will finish and put an earlier prompt in your calendar.
        Allow more notice around public holidays and trips. If you ever do run out, ring the pharmacist straight away
        about an emergency supply, and don't stretch what's left by using less.
      - |-
        Store it so that you can see what you have:

        - Keep it in the original packaging, with the label and leaflet.
        - Follow the storage directions, which usually rule out a steamy bathroom.
        - Put new stock behind the old, and check the expiry.
        - Keep it out of reach of children and pets.

        Take anything unwanted back to the pharmacy. When you travel, carry it in your hand luggage, with some spare for delays.
      - >-
        Use it as the label says, and speak to your doctor before changing anything. What's left at the end of a batch
        is a useful check: for something used daily, a surplus suggests missed doses, while running out early is worth
        mentioning promptly. If you have several regular items, ask whether they can be lined up to finish together, so
        that there's a single order and collection to think about.
  - name: medicine reminder
    options: [smartwatch buzz, bathroom mirror sticker, talking alarm clock, fridge door checklist, kettle tag]
    cues: [so I don't forget]
    refer: [what stops me missing my medicine, how I remember my treatment]
    tell: ["I'm using a {value} so I don't forget my medicine.", "My nudge for the medicine is a {value}."]
    suggest: ["I'd use a {value} as the nudge for your medicine, so that it doesn't rest on memory."]
    asides: ["My grandmother managed all her tablets with a {value}."]
    reasons: [I'd stopped noticing the old nudge, the old nudge was annoying everyone at home]
    context:
      - >-
        My trouble is that I do things on autopilot, and then stand there with no idea whether I've already done them or
        only thought about it.
      - >-
        I'm fine on working days, when everything happens in the same order. It's lie-ins and nights away that throw me
        completely.
      - >-
        I have a real talent for ignoring things once I'm used to them. How do I stop it fading into the background?
    advice:
      - >-
        Act on it straight away, because later tends to become never. That's easiest when the prompt reaches you in the
        place where the medicine is safely kept, at a moment when your hands are free. Mark it off only after you've
        done it. If you find yourself passing over the prompt without a thought, change its position, look or sound,
        since anything that stays the same gradually stops being seen.
      - >-
        Ask the pharmacist in advance what to do if you ever miss it, as the answer differs between medicines, and keep
        that with the packet. Never double up to be on the safe side. A prompt tells you when, but it can't tell you
        whether you've already done it, so pair it with a tick on a chart, or a labelled organiser if the pharmacist
        says that your medicine suits one.
      - |-
        Most lapses come when the routine changes, so plan for those days:

        - For lie-ins, ask how much leeway there is in the timing.
        - For nights away, put the medicine at the top of your packing list.
        - For long journeys, check how to handle a change of time zone.
        - For busy spells, add a second prompt as a backstop.

        If you're still missing it often, tell your doctor, who may be able to simplify things.
    compare:
      figure: setup time
      numbers: {low: 4, high: 22, step: 2, format: "{n} minutes"}
      lowest: quickest
      notes:
        - >-
          It works best when your days follow much the same pattern at home.
        - >-
          You'll want a separate way of showing that you've really done it.
        - >-
          It may need refreshing now and then, once you've grown used to it.
        - >-
          Other people in the house may be aware of it, which can help.
        - >-
          Think about how it would cope with a night away or a lie-in.
      verdict: >-
        None takes long to arrange, so choose by where you'll be when the medicine is due. The best prompt catches you
        within reach of the packet and free to act. Give your choice a fair trial that includes some days off, and count
        the misses honestly before deciding.
  - name: main cutback
    cues: [going easy on, cutting back on]
    refer: [what I'm trying to have less of, the habit I agreed to rein in]
    tell: ["I'm cutting back on {value}.", "The thing I'm going easy on is {value}."]
    suggest: ["I'd try cutting back on {value} first, and see with your doctor whether it makes a difference."]
    asides: ["My cousin gave up {value} for a bet, and was unbearable."]
    reasons: [what I gave up before made no difference, my diary points to a different culprit]
    context:
      - >-
        It's so woven into my day that I hardly notice I'm doing it, and I suspect I'll miss the ritual more than the
        thing itself.
      - >-
        Whenever I ban something outright I can think of nothing else, and it ends in a spectacular relapse. Is there a
        better way?
      - >-
        I'm fine when I'm rested and cheerful. It's at the end of a trying day that all my good intentions go out of the
        window.
    advice:
      - >-
        Swapping is easier than stopping, so decide what takes its place. Think about what the habit gives you, whether
        that's comfort, convenience or a pause in the day, and find something that offers the same. Have the substitute
        ready at the moment you'd usually give in. Start with the occasion you would miss least, and let that become
        normal before moving on to the ones that you're fond of.
      - >-
        Change just this for now, or you won't know what helped. Mark the start in your log, and give it a fair trial
        that covers both good and bad spells. Coming down gradually is usually more comfortable than stopping dead,
        especially with something you have daily. Then look at the record with your doctor. If it has made no
        difference, that's useful to know, and you may not need to keep going without.
      - |-
        Arrange things so that you need less willpower:

        - Work out when and where the habit usually happens.
        - Put an obstacle in its way, and make the alternative easy.
        - Tell the people you live with what you're trying.
        - Decide beforehand which exceptions you'll allow.

        A planned exception does far less harm than a broken ban, because it doesn't bring the feeling that you may as well give up. After any slip, just carry on as before.
  - name: step target
    numbers: {low: 5000, high: 9500, step: 500, format: "{n} steps"}
    cues: [pedometer]
    refer: [how much walking I aim for each day, my daily walking goal]
    tell: ["I'm aiming for {value} a day.", "I want the pedometer to show {value} by bedtime."]
    suggest: ["I'd aim for {value} a day, and build up to it gradually."]
    asides: ["Our postman says he's done {value} before most people are up."]
    reasons_up: [the old figure had become easy, I've started walking to the shops]
    reasons_down: [I was falling short so often that I lost heart, my feet have been sore]
    context:
      - >-
        On a day at home I can go from bed to chair to sofa and barely trouble the carpet. How do I work it in?
      - >-
        I've never been one for exercise as such, but I do like being outdoors and having a look at other people's
        gardens.
      - >-
        I tend to do nothing for days and then march for miles out of guilt, and my legs don't thank me for it.
    advice:
      - >-
        Short strolls count just as much as long ones, and they're easier to fit in. Attach them to things that already
        happen, such as meals, calls and errands, so that the total builds without a special effort. Get some done
        early, since a large shortfall in the evening is disheartening. A pace that warms you while leaving you able to
        talk is plenty, and a gentler one is still worthwhile.
      - |-
        Build up from where you are, in stages:

        1. See what you do on an ordinary day without trying.
        2. Add a short outing, and keep to that until it feels normal.
        3. Add another, as long as nothing is sore the next morning.

        Wear comfortable shoes, and look your feet over for rubbing. Get urgent help for chest pain, faintness or unusual breathlessness, and tell your doctor about leg pain that keeps coming on when you walk.
      - >-
        Judge it by the week, so that a wet day doesn't feel like failure. Raising your quietest days does more good
        than adding to your best, and there's no need to repay a shortfall with a huge march. Counters differ, so stay
        with the same device and carry it in the same place. Keep an indoor option for bad weather, and rest without
        guilt on days when you're unwell.
  - name: water target
    numbers: {low: 5, high: 9, format: "{n} glasses"}
    cues: [of water]
    refer: [how much I mean to drink each day, my daily hydration goal]
    tell: ["I'm going to drink {value} of water a day.", "My water target is {value} a day."]
    suggest: ["I'd go for {value} of water a day, unless your doctor has told you to limit fluids."]
    asides: ["A woman at work gets through {value} of water a day, and is never at her desk."]
    reasons_up: [I'm still thirsty in the afternoons, the nurse thought I was drinking too little]
    reasons_down: [I kept having to get up in the night, the nurse pointed out that other drinks count too]
    context:
      - >-
        I get absorbed in things and realise at teatime that I've had next to nothing all day. How do I make it
        automatic?
      - >-
        I find plain water terribly dull, and there's usually an abandoned, half-full tumbler in every room of the house
        to prove it.
      - >-
        My usual approach is to ignore it until the evening and then gulp down the lot, which I regret in the small
        hours.
    advice:
      - >-
        Tie it to meals and breaks, and it mostly looks after itself. Have some when you get up, some whenever you eat
        and some on coming in from outside. A filled bottle or jug within sight does the counting for you. If it's dull,
        try it chilled, warm or with a slice of cucumber. Should your doctor ever tell you to limit fluids, that comes
        ahead of any general goal.
      - >-
        Have most of it earlier in the day, and ease off towards bedtime so that it doesn't break your sleep. Sipping
        steadily is more comfortable than catching up all at once, and there's no benefit in forcing down more than you
        need. Pale yellow urine is a reasonable sign that you're getting enough. Tell your doctor if you're constantly
        thirsty or passing much more than usual, as that needs looking into.
      - |-
        Treat the figure as a guide for an ordinary day, and adjust with some common sense:

        - You'll need more in hot weather or after sweating.
        - Other drinks and watery foods contribute too.
        - With vomiting or diarrhoea, sip often, and ask a pharmacist about your medicines.
        - With heart or kidney trouble, follow your doctor's advice on amounts.

        Keep some within reach wherever you sit longest, since most people drink what's in front of them.
  - name: sleep target
    numbers: {low: 7, high: 9, step: 0.5, format: "{n} hours"}
    cues: [in bed]
    refer: [how long I try to rest each night, how much sleep I aim for]
    tell: ["I'm giving myself {value} in bed each night.", "My sleep target is {value} a night."]
    suggest: ["I'd allow {value} in bed each night, and see how you feel on waking."]
    asides: ["My brother says he gets {value} a night, even with the baby."]
    reasons_up: [I'm still waking up tired, I've been nodding off on the bus]
    reasons_down: [I was just lying there awake, I keep waking before the alarm]
    context:
      - >-
        The end of the evening is the only time that feels like my own, so I stretch it out and pay for it next morning.
      - >-
        My nights are all over the place, with early starts on some days and long lie-ins on others. Where do I begin?
      - >-
        My mind seems to save up everything it wants to discuss until the moment the light goes off, and then it's wide
        awake.
    advice:
      - >-
        A steady getting-up time matters more than a steady bedtime, because it sets your body clock for the following
        night. Keep to it on days off as far as you can, and get some daylight soon after rising. Go to bed when you're
        sleepy, and avoid making up for a bad night with a very early one. If a clinician has given you a particular
        sleep schedule, follow that first.
      - |-
        Give the day a proper ending, so that sleep has a chance:

        - Write down tomorrow's jobs and worries well before bed.
        - Dim the lights, and do something quiet that has a natural stopping point.
        - Keep the room cool and dark, with the clock turned away.
        - If you're lying awake and frustrated, get up until you feel drowsy.

        You can only provide the opportunity, so count a calm evening as a success whatever follows.
      - >-
        Judge it by how you function during the day, since brief stirrings in the night are normal and trackers often
        misread them. Move your routine a little at a time, and keep caffeine to the early part of the day. Tell your
        doctor if you snore loudly, wake gasping or stay exhausted despite enough time in bed. Don't drive when you're
        sleepy, and ask a pharmacist before trying any sleep remedy.
  - name: spending cap
    numbers: {low: 80, high: 160, step: 10, format: "${n}"}
    cues: [out of pocket]
    refer: [the most I'll pay towards treatment each month, my monthly ceiling for medical costs]
    tell: ["I can go to {value} a month out of pocket.", "My own share of the medical bills has to stay within {value} a month."]
    asides: ["A friend pays {value} a month out of pocket just for her dog's tablets."]
    reasons_up: [my policy covers less than I thought, the charge for each visit has gone up]
    reasons_down: [money is tighter than it was, my policy has started covering more]
    context:
      - >-
        The bills arrive in dribs and drabs from different places, and I never have a clear idea of what being looked
        after is costing.
      - >-
        I find it embarrassing to bring up money with medical people, as though I were haggling over my own health. How
        do others manage?
      - >-
        I had a nasty surprise from a bill once, for something I'd assumed was covered, and it has made me wary of
        agreeing to anything.
    advice:
      - >-
        Ask whether there's a generic version of anything you're prescribed, since it has the same active ingredient and
        is often much cheaper. Prices can also differ between pharmacies, and with the size of the batch. Have the
        pharmacist check both the insured price and the cash price. Leave any switch to them and your doctor, and keep
        away from unregistered online sellers, however good the saving appears to be.
      - >-
        If cost ever tempts you to skip treatment, tell your doctor, who may have a cheaper route. They hear it often,
        and usually don't know what you're being charged unless you say. A plain sentence is enough: you want to follow
        the plan, and need it to cost less. Ask which parts matter most and which could safely wait, and whether there's
        an assistance scheme that you could apply to.
      - |-
        Most unpleasant bills can be headed off with a few questions:

        - Is this provider covered by my policy?
        - Does it need approval in advance?
        - What will my own share be, including any separate fees?

        Afterwards, compare the itemised bill with the insurer's statement before paying, because mistakes are common. Carry over anything unspent in a quiet month to meet the lumpier ones, and never delay urgent care for the sake of the budget.
  - name: testing lab
    options: [Clearview Diagnostics, Beacon Pathology, Sterling Labs, Redwood Analytical, Trident Diagnostics]
    cues: [samples]
    refer: [where my blood gets drawn, the place that runs my tests]
    tell: ["My samples will be taken at {value}.", "I'm having my bloods done at {value}."]
    suggest: ["I'd have the samples taken at {value}, provided that your policy covers it."]
    asides: ["My aunt had her samples taken at {value}, and was in and out in no time."]
    reasons: [the other place mislaid my results, the other place is no longer covered by my policy]
    context:
      - >-
        I always get in a muddle about the instructions, and was once sent home again because I'd had a bite to eat on
        the way.
      - >-
        The results tend to pop up on my phone before anyone has explained them, and then I spend the evening imagining
        the worst.
      - >-
        I'd like the whole business to be as quick and dull as possible, with no second trips. What should I know before
        going?
    advice:
      - |-
        Ring or read the form beforehand, so that a single trip is enough:

        - Ask whether you need to fast, and what to do about your medicines if so.
        - Mention supplements, as some interfere with results.
        - Bring the request form and identification.
        - Drink water as usual unless told otherwise, and wear loose sleeves.

        Check your name on the tubes before leaving, and ask when the results should reach your doctor.
      - >-
        Go over any flagged result with your doctor before worrying about it. Reference ranges are drawn so that some
        healthy people fall outside them, and a recent illness or hard exercise can nudge a figure. What matters is how
        far out it is, how it compares with last time and how you feel. If the lab or surgery rings and asks you to act
        promptly, though, do so straight away.
      - >-
        Try to keep the conditions alike from one visit to the next, going at a similar time of day and preparing in the
        same way. Methods and ranges differ a little between laboratories, so tell your doctor if any results came from
        somewhere else. Keep your own copy of each report, with the units showing. If you've heard nothing by the time
        they said, ask, since reports do sometimes go astray.
    compare:
      figure: wait for results
      numbers: {low: 2, high: 9, format: "{n} days"}
      lowest: fastest
      notes:
        - >-
          You can book a slot online, though people who walk in may wait.
        - >-
          The staff have a good name for being gentle with nervous patients.
        - >-
          It opens early, which is a help if you've been asked to fast.
        - >-
          Reports appear on a patient website, sometimes before your doctor has seen them.
        - >-
          Some less common tests are sent elsewhere, and those take longer to return.
      verdict: >-
        For routine monitoring, speed matters only in that the report must arrive before you see your doctor. Confirm
        that the place is accredited and covered by your policy, and that it sends results directly to your surgery.
        Then favour one you could easily return to, so that figures stay comparable.

constraints:
  - name: drug allergy
    options: [penicillin, codeine, sulfa antibiotics, ibuprofen, erythromycin]
    fixed: true
    refer: [the medicine I must never be given, the drug I react badly to]
    tell: ["I must never be given {value}, because I come out in hives.", "I had a bad reaction to {value}, and it's on my record."]
    asides: ["My colleague's husband can't take {value}, as they found out the hard way."]
    context:
      - >-
        It gave me a real fright when it happened, and I still feel uneasy whenever somebody hands me a medicine that I
        don't recognise.
      - >-
        I tend to assume that it's on every computer by now and that I needn't bring it up. Is that too trusting?
      - >-
        The names on packets all blur together for me, and I'm not confident that I'd spot it under a different brand.
    advice:
      - >-
        Mention that to everyone who treats you, dentists and pharmacists included, even when it ought to be on their
        screen. Records don't always pass between places. Say what the reaction was and how quickly it came on, since
        that helps them choose a safe alternative. Whenever you're handed something new, ask whether it has been checked
        against your allergy. Nobody will mind, and it only takes a moment.
      - |-
        The same drug can turn up under other names, so take a few precautions:

        - Ask a pharmacist which related medicines you should also avoid.
        - Read the active ingredients, especially on combination remedies.
        - Never use somebody else's medicine.
        - Carry the drug's proper name with you when travelling.

        Swelling of the lips, tongue or throat, trouble breathing or sudden faintness after any medicine is an emergency, so call an ambulance at once.
      - >-
        Write down what you can about the reaction: what you took, how soon it began, what it looked like and how it was
        treated. Ask your doctor to check that your file has those details as well as the name. Carry the information on
        a card or bracelet, in case you can't speak for yourself. Never try the drug again to see what happens, as only
        a specialist can safely reassess an allergy.
  - name: next of kin
    options: [Lorna, Clifford, Winifred, Anselm, Marguerite, Rohan]
    fixed: true
    refer: [the relative to ring in an emergency, who hospitals should contact about me]
    tell: ["My next of kin is my cousin {value}.", "If anything happens to me, the relative to ring is {value}."]
    context:
      - >-
        We've always looked out for each other, although we've never had a proper conversation about what would happen
        if I were taken ill.
      - >-
        I've been writing the name on forms for years without giving it much thought. Is there anything else I ought to
        do about it?
      - >-
        I wanted somebody who stays calm and answers the phone, which rules out a surprising number of the people I'm
        related to.
    advice:
      - >-
        Put that on your phone's emergency screen, where anyone helping you could find it without unlocking anything.
        Check that your surgery has the same name and a current number, and keep a paper copy with you in case the
        battery is flat. It's worth warning your relative that hospitals often ring from withheld numbers, and naming a
        second person to be tried if the first can't be reached.
      - |-
        Make sure that they know they've been named, and give them what they would be asked for:

        - Your conditions, allergies and current medicines.
        - The name of your doctor and surgery.
        - How to get into your home, and anything there that needs looking after.
        - Who else you'd want told.

        A single page that they can keep on their phone is enough. Send a fresh one whenever your treatment changes, so that it stays reliable.
      - >-
        Being your emergency contact doesn't necessarily let someone see your records or make decisions for you, and the
        rules vary from place to place. If you'd like them to be able to speak to the surgery on your behalf, ask about
        a consent form. Making decisions usually needs a separate legal document. Either way, have a calm conversation
        about your wishes at a time when nothing is wrong.

milestones:
  - title: Agree the approach with a doctor
    settles: [regular doctor, clinic, tracked measure, review date]
    steps:
      - do: request a referral letter
        uses: [regular doctor, clinic]
        say:
          - "When the surgery's phone line quietens down, I'll {value}."
          - "The bit of admin waiting for me after this is to {value}."
        done: >-
          I've asked the surgery to write to the specialist for me. The receptionist knew just what I meant, and it's
          with the doctor now.
        how: |-
          Ask your doctor whether a specialist would add anything, and say what you hope to find out. If they agree, check these points:

          - The letter covers your history, medicines and what has been tried.
          - Your insurer doesn't need to approve it first.
          - You know who will contact you, and roughly when.

          Get a copy for yourself, and ask what to do if things worsen while you wait.
        start: >-
          Write a couple of sentences on what is still troubling you and what you'd like a specialist to look at. Then
          send them through the surgery's message system, or keep them in front of you while you ring.
      - do: rule up a logbook
        uses: [tracked measure, review date]
        say:
          - "I've found a blank notebook, so this evening I can {value}."
          - "As soon as I lay hands on a pencil I'm going to {value}."
        done: >-
          My notebook has its columns and headings now, and the first entry is in. The lines are a bit wonky, but it's
          pleasingly official.
        how: >-
          Give each day a line and each week a page, so that patterns show at a glance. You need columns for the date,
          the thing you're recording, whether you used your treatment, and a short remark. Write the method or scale
          inside the cover, with your doctor's advice on when to ring. Fill in the dates ahead as far as your progress
          check, and keep a pen attached.
        start: >-
          Sketch the headings on a scrap of paper first, and try filling in a line for today. If that takes more than a
          moment, drop a column. Only then copy the layout into the book itself.
    talk:
      - context: >-
          I rehearse it all on the way there, and then the door opens and my head empties. It generally comes back to me
          in the car park.
        ask: I always forget my questions once I'm in the room. What can I do?
        answer: |-
          Put them on paper and let the paper do the work. Doctors generally welcome a list, provided that they see it at the start and can plan the time.

          1. Collect questions as they occur to you in the days beforehand.
          2. Put them in order of importance, and mark the ones you can't leave without.
          3. Hand the list over, or read it out, as soon as you sit down.
          4. Leave a gap under each, and jot the answer there.
          5. Before you go, say back what you've understood, so that any muddle gets caught.

          It can help to bring someone whose only job is to listen, or to ask permission to record the explanation. If something still comes back to you outside, send a message through the surgery, since a small question can often be answered without another visit.
      - context: >-
          I only meant to look up a word from a leaflet, and ended up deep in a forum where everybody had something
          dreadful. I hardly slept afterwards.
        ask: I keep reading frightening things online. How do I know what to trust?
        answer: |-
          Stay with national health services, teaching hospitals and the big patient charities, and go to them directly without a general search. For anything else, put a few questions to the page:

          - Who wrote it, and when was it last checked?
          - Is it selling something, or promising a cure?
          - Does it say how common a problem is, or only that it can happen?
          - Does it rest on studies in people, or on somebody's story?

          Forums give a skewed picture, because those who are doing well seldom stay around to post. Decide what you want to find out before you start, stop when you have it, and keep the reading away from bedtime. Take whatever still worries you to your doctor, who can say whether it applies to you. If the searching itself is becoming hard to stop, mention that too.
      - context: >-
          Whenever I'm asked how it's been, I hear myself say that it's up and down. I can see from the doctor's face
          that this isn't much help.
        ask: How do I describe what's going on so that it's useful?
        answer: |-
          Tell it as a short story in time order, with an example or two. Say when you first became aware of it, whether it's constant or comes in spells, and which way it has been heading. Add what seems to make it better or worse, and what you've already tried, including anything bought from a shop. Use your own words, as a borrowed medical term can send the conversation down the wrong road.

          The most useful part is often the effect on your life. Saying that you've stopped seeing friends, or had to leave work early, conveys far more than calling it quite bad. If you feel perfectly well and the problem only shows in measurements, say that, and bring the figures. Finish with what you're afraid it might mean, because the doctor can't put a worry to rest without hearing it.
  - title: Get the treatment running
    settles: [pharmacy, refill size, medicine reminder]
    steps:
      - do: arrange automatic reordering
        uses: [pharmacy, refill size]
        say:
          - "To save myself the repeated scramble, I mean to {value} next."
          - "Next time I'm at the chemist's counter I shall {value}."
        done: >-
          The chemist is going to request my repeats for me from now on, and text when they're ready. It only took a
          short form.
        how: |-
          Ask whether your medicine is eligible, since some need approving afresh each time. Then settle the details:

          - Include only what you use regularly, or occasional items will pile up.
          - Find out when the authorisation runs out.
          - Ask to be told when an order is ready or delayed.

          Let them know at once if your treatment changes. Keep your own calendar prompt until you've seen the system work.
        start: >-
          Gather your current packets and count what's left in each, because the pharmacy will need that to time the
          first order. Then ring, or take the labels in, and ask whether they can manage your repeats for you.
      - do: ask about drug interactions
        uses: [pharmacy, drug allergy]
        say:
          - "Before I buy any more remedies, I want to {value}."
          - "I'll catch the pharmacist at a quiet moment soon and {value}."
        done: >-
          The pharmacist went through everything I take to see whether any of it clashes. She was very thorough, and I
          feel easier for it.
        how: >-
          Take in everything you use, in its packaging, including creams, vitamins, herbal products and things you only
          have occasionally. Mention your allergy first. Ask whether anything clashes or needs spacing apart, whether
          any food or alcohol matters, and which everyday pain and cold remedies are safe for you. Write the answers
          down. If they find a problem, have them contact your doctor before you stop anything prescribed.
        start: >-
          Go round the house with a bag, and collect every medicine and supplement that you use, including those in the
          bedside drawer and coat pockets. Photograph the labels, so that you have the list even without the bag.
      - do: make a wallet card
        uses: [drug allergy, next of kin]
        say:
          - "There's some stiff paper in the drawer, and I plan to {value} with it."
          - "One small job for when we have finished is to {value}."
        done: >-
          My emergency details are written out and tucked in beside my bank cards. I covered them in clear tape, so they
          should survive.
        how: |-
          Write it for a stranger in a hurry, in clear capitals:

          - Your name and date of birth.
          - Your allergies and the reactions they cause, near the top.
          - Your conditions and current medicines.
          - Who to ring, with the number.

          Copy drug names from the labels, and add the date so that people know it's current. Keep it at the front where it will be seen, and redo it whenever anything changes.
        start: >-
          Draw round a bank card on some stiff paper and cut it out. Write a heading that says it holds medical
          information, and put your allergy directly underneath, checking the spelling against your records before you
          add anything else.
    talk:
      - context: >-
          I've never liked the idea of being on something indefinitely, and on good days I look at the packet and wonder
          whether I really need it.
        ask: If I feel better, can I just stop the treatment?
        answer: |-
          Ask your doctor first. Feeling better may mean that the treatment is working, and that the problem would return without it. Some conditions cause no symptoms even when they're poorly controlled, and some treatments have to be reduced slowly to avoid a rebound. Others are only meant for short spells, so it's a perfectly good question to raise. You could ask:

          - Is this meant to be a course, or something long term?
          - What would show that I could manage with less?
          - How would I come off it safely, and what should I watch for?
          - What would we do if the trouble came back?

          Say why you'd like to stop, too. If it's side effects, cost or sheer nuisance, there may be an alternative that removes the objection. Until you've had that conversation, carry on as prescribed.
      - context: >-
          A friend has been pressing a jar of something herbal on me, and says that it changed her life. The label is
          mostly pictures of leaves.
        ask: Are supplements worth trying?
        answer: |-
          Most have thin evidence, and some interfere with prescribed treatment. They do have a place where there's a known shortage or a doctor recommends a particular one, but they're checked far less strictly than medicines, and being natural doesn't make a thing harmless. Before you start anything, take these precautions:

          - Show the packet to a pharmacist, along with your list of medicines.
          - Avoid blends that hide their amounts, and anything claiming to cure many conditions.
          - Look for a mark of independent quality checking.
          - Never use it in place of your treatment.

          If you get the go-ahead, add only that, and decide beforehand what improvement would justify the cost. Long-running problems wax and wane by themselves, and people try remedies when they're at their worst, so your friend may be sincerely crediting the jar with a change that was coming anyway.
      - context: >-
          I made the mistake of unfolding the leaflet in the box, which is about the size of a tablecloth. Now I'm
          suspicious of every twinge.
        ask: How should I think about that long list of side effects?
        answer: |-
          The leaflet has to include nearly everything that has been reported, so its length says little about what will happen to you. Look at how the effects are grouped by frequency, and read the part on when to seek help, which is the part that matters most. Ask the pharmacist which ones people really get, and whether those tend to fade as the body adjusts.

          If you do notice something, write down when it began and how it relates to using the medicine. Everyday aches carry on regardless of treatment, and a record helps to tell them apart. For anything mild but persistent, ring the pharmacist or doctor before changing what you do. Trouble breathing, swelling of the face or throat, or a blistering or fast-spreading rash is different, and needs emergency help straight away.
  - title: Change the daily habits
    settles: [main cutback, step target, water target, sleep target]
    steps:
      - do: rethink the daily routine
        uses: [main cutback, sleep target]
        say:
          - "Over a quiet cup of something, I'm intending to {value}."
          - "It's clear that what has to come after this is to {value}."
        done: >-
          I've been through my day from waking to bedtime and moved a few things around. The evenings were where most of
          the trouble lay.
        how: >-
          Write out an ordinary day as it really happens, and circle the moments where it works against you. Look at
          what comes just before each, since a late night or an old habit usually has an earlier cause. Fix your
          getting-up time, and work back to when the evening should wind down. Change only a couple of things at first,
          and leave the timing of any medicine as prescribed.
        start: >-
          Take yesterday as your sample, and list what you did from waking to lights out, without tidying it up. Then
          underline the single moment where a small change would have made the rest of the day go better.
      - do: scout a neighbourhood loop
        uses: [step target, injury]
        say:
          - "On the first dry afternoon I'm off to {value}."
          - "My shoes are by the door, because the plan from here is to {value}."
        done: >-
          I've found a pleasant circular walk from my front door and been round it. There's even a bench at about the
          halfway point.
        how: |-
          Try it in daylight and at an easy pace, looking out for these things:

          - Level, even surfaces that are kind to sore joints.
          - Safe crossings, and lighting if you'll go after dark.
          - Somewhere to sit down.
          - A short cut home for bad days.

          Check your counter before and after, so that you know what the route is worth. See how you feel next morning before making it any longer.
        start: >-
          Open a map and find the nearest park or quiet street, then trace a way there and a different way back. Keep it
          shorter than you think you need, since a route is easy to extend once you like it.
      - do: draw up a habit chart
        uses: [water target, step target]
        say:
          - "I've cleared a space on the kitchen wall, ready to {value}."
          - "With the coloured pens out anyway, I may as well {value} afterwards."
        done: >-
          There's a grid on my kitchen wall now, with a box for each daily goal. I'm slightly ashamed of how much I
          enjoy ticking it.
        how: >-
          Put the days along the top and just a few habits down the side, each worded so that the answer is plainly yes
          or no. Allow a half mark for a partial effort, and a different mark for days when you're ill. Hang it where
          you pass every evening, with a pen. Count the ticks for the week and ignore streaks, so that a single gap
          spoils nothing.
        start: >-
          Take a plain sheet and rule a grid for the coming week only. Write in your walking and drinking goals, then
          fill in today's boxes straight away, so that it's already in use by the time it goes up.
    talk:
      - context: >-
          We had people staying, and every good habit I'd built went out of the window. I've been avoiding my own log
          ever since, out of shame.
        ask: I slipped badly at the weekend. Have I undone everything?
        answer: |-
          No. What you do most days is what counts, and a short lapse sits among a great many better ones. You may feel it for a little while, but the larger risk is deciding that the whole thing is spoiled.

          - Go back to your usual routine at the very next chance.
          - Don't try to make up for it by skipping meals or overdoing exercise.
          - If you missed any medicine, check the leaflet or ask a pharmacist, and don't double up.
          - Put it in your log plainly, as it may explain a blip later.

          Then look at what set it off, with curiosity if you can. Visitors, tiredness and being away from home are the usual causes, and all of them will come round again. Choose the single habit that you'd hold on to next time, and carry on with the {title} as before.
      - context: >-
          The people who love me have a way of watching everything I do and sending me articles. I've been keeping quiet
          just to avoid the attention.
        ask: How do I explain all this to my family without them fussing?
        answer: |-
          Keep it short, and give them a job. People fuss when they're worried and have nothing useful to do, so choose a calm moment and cover these points:

          1. What the problem is, in a sentence.
          2. That you're seeing a doctor and have a plan.
          3. Something specific that would help, such as company on a walk.
          4. What wouldn't help, such as remarks at the table or forwarded articles.
          5. When you'll next give them news.

          The promise of news matters, because it saves them having to ask. When someone does start hovering, use the same friendly line each time: you know they care, it's in hand, and you'll say if that changes. You don't owe everyone the same amount of detail, although somebody close should know what to do if you're ever taken ill.
      - context: >-
          I've come away with a whole list of things that I ought to be doing differently, and just reading it makes me
          want to lie down.
        ask: Should I change everything at once or go bit by bit?
        answer: |-
          Bit by bit suits most people, apart from prescribed treatment and anything your doctor has called urgent, which should start as directed. Each new habit takes attention until it becomes automatic, and attention is the first thing to go in a difficult week. Going gradually also lets you see which change made the difference, so that you aren't stuck for ever with rules that do nothing for you.

          Ask your doctor which item is likely to matter most, and begin with a version of it small enough to manage on a bad day. Attach it to something you already do. Once it happens without an argument in your head, add the next. Put the rest of the list in a drawer meanwhile, since those things are simply waiting their turn and you aren't failing at them.
  - title: Check that it is working
    settles: [testing lab, spending cap]
    steps:
      - do: get the results forwarded
        uses: [testing lab, regular doctor]
        say:
          - "So that nothing sits in the wrong inbox, I'll {value} first thing."
          - "There's a phone call ahead of me, to {value}."
        done: >-
          The lab has sent my report across, and the surgery says it has arrived. It took some time on hold, but
          everyone was helpful.
        how: |-
          Deal with both ends, since a report that has been sent hasn't always been received:

          1. Give the lab your details, the sample date and your doctor's full name and address.
          2. Sign any release form, and ask for your own copy.
          3. Check whether any results are still outstanding.
          4. Ring the surgery to confirm that it's on your file.

          Ask who will read it, and how you'll hear what it means.
        start: >-
          Find the receipt or form from your visit to the lab, as the reference on it will speed everything up. Then
          ring and ask which doctor they have down to receive the report, and correct it if necessary.
      - do: query the medicine prices
        uses: [spending cap, pharmacy]
        say:
          - "I've put the receipts in my bag, since I'm about to {value}."
          - "Awkward as I find it, my remaining errand is to {value}."
        done: >-
          I went through what I'm being charged with the pharmacist, item by item. Nobody made me feel mean, and I
          understand the bill now.
        how: >-
          Take your receipts and policy details, and go when the counter is quiet. For each item, ask whether there's a
          generic, whether a different batch size costs less, and whether the cash price beats the insured one. Check
          that paying cash wouldn't lose you credit towards your policy's limits. Ask about discount schemes too. Any
          change of medicine has to go through your doctor, so carry on as prescribed meanwhile.
        start: >-
          List each medicine with its strength, its quantity and what you last paid, copying from the labels and
          receipts. Circle the dearest and begin the conversation with that, since it's where a saving would make most
          difference.
    talk:
      - context: >-
          I like my doctor and I'd hate to cause offence, but there's a small voice in my head wondering whether someone
          else would see it differently.
        ask: Is it rude to ask for a second opinion?
        answer: |-
          Not at all, and good doctors expect it. It's especially reasonable when the diagnosis is uncertain, the treatment isn't helping or you face a large decision. You might say that you value their care, would like to feel sure, and wonder who they would suggest. To get the most from it:

          - Work out the particular question that you want answered.
          - Have your records and results sent ahead, so that nothing is needlessly repeated.
          - Check the cost and your cover first.
          - Keep to your present treatment while you wait.

          If the opinions agree, you can go on with more confidence. If they differ, ask each doctor to explain the reasoning, as there's often more than one sound approach. Make sure that a single person stays in overall charge afterwards, so that you don't end up following parts of different plans.
      - context: >-
          I can cope with most things, but I go clammy at the mere sight of the little tray being brought out. It's
          embarrassing at my age.
        ask: Needles make me queasy. Any tips?
        answer: |-
          It's a common reflex and has nothing to do with courage, so tell the nurse beforehand. They would much prefer to know, particularly if you've ever fainted.

          - Ask to lie down from the start.
          - Have something to eat and drink first, unless you've been told not to.
          - Keep warm, which makes the veins easier to find.
          - Look away, and keep talking or listen to something.
          - If you tend to feel faint, ask about tensing and releasing your leg muscles.
          - Stay seated for a little while afterwards, and get up slowly.

          If it's the sting that bothers you, ask in advance about numbing cream, which needs time to work. Bring someone along if you can, and don't drive until you feel entirely normal. Should the fear ever make you put off care, tell your doctor, because brief therapy for it works well.
      - context: >-
          Some days I'm convinced that I've turned a corner, and on others I think nothing has changed at all. I no
          longer trust my own impression.
        ask: How can I tell whether things are really improving?
        answer: |-
          Compare stretches of time, because a single day tells you very little and your mood colours how you see the rest. Lay the earliest pages of your log beside the latest, and look at what a typical entry was in each. Then look at the bad spells. Improvement often shows first as those becoming rarer, milder or shorter, well before they disappear. Think about daily life too, and whether you're doing things that you had been avoiding.

          Allow for anything else that changed, such as a holiday, the season or an illness. Some problems can't be felt at all, and there only proper measurements will tell. Ask your doctor how large a change would count, and how long it should take. If nothing has shifted by then, that's useful evidence for trying something else, and no reflection on your effort.

tasks:
  - ask:
      - Address an envelope to my physician, at the surgery I go to.
      - A form wants the name of my physician and of the place I attend. What do I put?
    uses: [regular doctor, clinic]
    context:
      - >-
        I'm working through a heap of paperwork at the kitchen table, and my brain has stopped supplying even the most
        basic details.
      - >-
        Something of mine went astray once because I'd been vague about who it was for, so I'd like to get this exactly
        right.
    answer: |-
      Write this:

      "{regular doctor}, {clinic}"

      Add the street address and postcode from a recent letter or their website, since some practices have more than one site. If you're sending anything medical, mark the envelope private and confidential, and put your full name and date of birth on every page inside, so that it reaches the right file even if the sheets get separated.
  - ask:
      - Give me a heading for a fresh page of my log, saying what I monitor and when it will be looked at.
      - I'm making a graph for my progress check. Title it with what's being plotted and the day it's needed.
    uses: [tracked measure, review date]
    context:
      - >-
        My pages are starting to look alike, and I can picture myself shuffling through them helplessly while the doctor
        waits and watches.
      - >-
        I'd like whatever I hand over to make sense at a glance, without my having to lean across the desk and explain
        it.
    answer: |-
      Use this:

      "Daily record of my {tracked measure}, for discussion on {review date}."

      Underneath, put your name, the period covered and the unit or scale that you used. Mark any day when your treatment or habits changed, and leave missed days blank. A line at the foot saying what you make of it, with your main question, gives the doctor somewhere to start.
  - ask:
      - Draft an email to my chemist, asking for another batch of the usual size.
      - I'm running low on medicine. Write the reorder letter to my chemist, saying how long it should last.
    uses: [pharmacy, refill size]
    context:
      - >-
        I can never get through on the phone, and I'd like to deal with this now while it's on my mind.
      - >-
        I looked in the cupboard this morning and there was less than I'd thought. It isn't an emergency yet, but I
        shouldn't dawdle.
    answer: |-
      Here you go:

      "Dear {pharmacy}, please prepare my usual repeat, enough for {refill size}, and tell me when it is ready. If you need a new authorisation from my doctor, or anything is out of stock, please let me know promptly so that I don't run out. Thank you."

      Add your name, date of birth and the medicine as it appears on the label, and ring if you don't hear back.
  - ask:
      - Fill in my phone's emergency screen, with the medicine and the food that are dangerous for me and the relative to call.
      - What should a medical bracelet say? It needs the medicine and the food I react to, and a family contact.
    uses: [drug allergy, food allergy, next of kin]
    context:
      - >-
        Somebody collapsed at the station the other day and nobody could find out anything about him. It has been on my
        mind since.
      - >-
        I'm out on my own quite a lot, and it has occurred to me that a stranger would have nothing to go on.
    answer: |-
      Put this:

      "Allergic to {drug allergy} and {food allergy}. In an emergency, contact {next of kin}."

      Follow it with their phone number, including the country code, and your own name. Where there's room, add the kind of reaction you have and your current medicines. Keep the allergies first, as they're what a paramedic needs soonest, and check that it can all be read without unlocking or opening anything.
  - ask:
      - Make me a daily tick list with my goals for walking, fluids and sleep.
      - What does a perfect day look like in numbers, for walking, hydration and sleep?
    uses: [step target, water target, sleep target]
    context:
      - >-
        I do much better when I can see things written down in one place, and at present they're scattered over several
        scraps of paper.
      - >-
        By the evening I've usually lost track of what I was supposed to be aiming for, never mind whether I managed it.
    answer: |-
      Here's your day:

      - Walk {step target}, gathered in short outings, with some done early.
      - Drink {water target} of water, mostly with meals and breaks.
      - Allow {sleep target} in bed, getting up at your usual time.

      Tick them off at the same moment each day, and give yourself a half mark for getting close. Most days is good enough, and being unwell is a fair reason to walk less.
  - ask:
      - Write a progress letter to my physician, mentioning what I monitor and what I'm having less of.
      - Draft an email to the person treating me, saying which habit I've reined in and what I've been recording.
    uses: [regular doctor, tracked measure, main cutback]
    context:
      - >-
        I'd like the surgery to hear how I'm getting on without my taking up a whole visit, but my own attempts keep
        rambling.
      - >-
        I explain myself far better on paper than in person, and I'd like to check that I'm on the right track.
    answer: |-
      Try this:

      "Dear {regular doctor}, I'm writing with a short update. I have been cutting back on {main cutback} and recording my {tracked measure}, and I attach my log with the start of the change marked. Could you look over the results, and tell me whether to carry on as I am? Please also say if there's anything else I should record, or any reason to be seen sooner. Thank you."
  - ask:
      - I'm staying with friends soon. Write them a note on my food rules, the ingredient I react to and what I'm trying to have less of.
      - My hosts this weekend asked about dietary needs, allergies and anything I'm avoiding for my health. Write my reply.
    uses: [diet, food allergy, main cutback]
    context:
      - >-
        I hate being the awkward guest, but it's worse when somebody has gone to a lot of trouble and I have to refuse.
      - >-
        They're generous people who show affection by providing things, so I need to be clear with them without sounding
        ungrateful or fussy.
    answer: |-
      Send this:

      "I'm so looking forward to seeing you. To save you guessing, I eat {diet} and am allergic to {food allergy}. The allergy is the serious one, so please check labels and keep it away from anything I'll be eating. I am also going easy on {main cutback}, in case you wonder, but there's no need to change anything for that. I'd be glad to bring a dish or help cook."
  - ask:
      - How do I reach my daily walking goal without aggravating my old injury?
      - Break up my daily walking goal so that it's kind to the place where I get sore.
    uses: [step target, injury]
    context:
      - >-
        I've been caught out before by doing too much in a fit of keenness and then having to sit about for days.
      - >-
        I'm enjoying getting out more than I expected, and I'd be sorry to spoil it by being careless about how I go
        about it.
    answer: |-
      Split the {step target} into several short outings:

      - Begin with a gentle one, keeping it slow until you've loosened up.
      - Make the middle of the day your longest, on level ground.
      - Let errands and an evening stroll supply the rest.

      Wear cushioned shoes, shorten your stride, and stop early if your {injury} complains. If it's worse the next morning, do less, and have it looked at if that continues.
  - ask:
      - Write to the place that draws my blood, saying which physician needs the results and the day of my progress check.
      - Where do I chase my test results, who should they go to, and by what day for my progress check? Draft the note.
    uses: [testing lab, regular doctor, review date]
    context:
      - >-
        I once sat through a whole visit where we could discuss nothing because the paperwork hadn't arrived, and I
        don't want a repeat.
      - >-
        Everyone involved seems to assume that somebody else is passing things on, so I think I had better do the
        nudging myself.
    answer: |-
      Here is a draft:

      "Dear {testing lab}, please make sure that {regular doctor} has my results before {review date}, when we are due to go through them. Could you confirm once they have been sent, and let me have a copy? If anything is delayed or needs repeating, please tell me as soon as you can."

      Add your full name, date of birth and the reference from your visit.
  - ask:
      - Draft an email to my chemist, saying what I can afford for treatment and asking about cheaper options.
      - Write to the place that dispenses my medicine, giving my monthly budget for it and asking about discounts.
    uses: [pharmacy, spending cap]
    context:
      - >-
        I don't want to discuss my finances at the counter with half the street listening, so I'd prefer to put it in
        writing.
      - >-
        I've been paying whatever the till says without question, and it has dawned on me that there might be some
        choice in the matter.
    answer: |-
      Ask this:

      "Dear {pharmacy}, I need to keep my treatment costs within {spending cap} a month, and would welcome your help. Are there generics or discounts that I could raise with my doctor? I'd also like to know whether a different batch size would cost less, and whether I qualify for any assistance scheme. Please keep my prescription as it is for now. I'm happy to come in and talk privately."
  - ask:
      - A relative is looking after me for a bit. Jot down where my medicine comes from, how long a batch lasts and what prompts me to use it.
      - Write a note for whoever helps me when I'm ill, with which chemist I use, how long a batch lasts and how I remember to take it.
    uses: [pharmacy, refill size, medicine reminder]
    context:
      - >-
        The whole system lives in my head at the moment, which is no good to anybody if I'm flat out in bed.
      - >-
        I'm not used to being helped, and I'd feel easier if the practical things were written down so that nobody has
        to guess.
    answer: |-
      Leave them this:

      "My medicine comes from {pharmacy}, and each batch lasts {refill size}. Please reorder well before it runs out. The {medicine reminder} is my prompt, and the directions are on the label. If I miss it or can't manage it, ring the pharmacist, and don't give me extra. Check with them before giving me any other remedy. If I seem seriously unwell, call for emergency help."
  - after_change_to: review date
    ask:
      - Write a diary entry for it, with who I'll see and where.
      - Redo the card on my fridge, with the person I'm to see and the place.
    uses: [regular doctor, clinic]
    answer: 'It should read: "{review date}, progress check with {regular doctor} at {clinic}."'
  - after_change_to: regular doctor
    ask:
      - Write them a short introduction saying what I monitor and when my progress is to be assessed.
      - Write a first message telling them what I've been logging and the day of my progress check.
    uses: [tracked measure, review date]
    answer: 'How about: "Dear {regular doctor}, I keep a daily record of my {tracked measure}, and will bring it on {review date}."'
  - after_change_to: tracked measure
    ask:
      - Redo the cover of my log, with who it's for and the day they'll go through it.
      - Give me a new heading for my chart, saying which physician will see it and when.
    uses: [regular doctor, review date]
    answer: 'The new cover: "Record of my {tracked measure}, for {regular doctor}, to be discussed on {review date}."'
  - after_change_to: clinic
    ask:
      - Draft a note for their front desk with the medicine that's dangerous for me and my family contact.
      - Their form asks about reactions to medication and who to ring in an emergency. Write the reply.
    uses: [drug allergy, next of kin]
    answer: 'Here is one: "Dear {clinic}, please check that my file shows an allergy to {drug allergy}, and {next of kin} as my emergency contact."'
  - after_change_to: pharmacy
    ask:
      - Write them a first message with who prescribes for me and the medicine I can't tolerate.
      - They'll want my prescriber's name and any medicine I react to. Can you word it?
    uses: [regular doctor, drug allergy]
    answer: 'Send this: "Dear {pharmacy}, my prescriptions will come from {regular doctor}. Please note that I am allergic to {drug allergy}."'
  - after_change_to: refill size
    ask:
      - Draft an email to my chemist, checking that I'll still be within my monthly budget for treatment.
      - Write to the place that dispenses it, saying what I can afford each month and asking if that still covers it.
    uses: [pharmacy, spending cap]
    answer: 'Try this: "Dear {pharmacy}, my repeat now covers {refill size}. Will that still average no more than {spending cap} a month?"'
  - after_change_to: step target
    ask:
      - Rework my walks around where I'm prone to pain, and fit my hydration goal into them.
      - How do I manage that without getting sore in the usual place, and how much should I be drinking?
    uses: [injury, water target]
    answer: "Spread the {step target} over the day and keep to flat routes, for the sake of your {injury}. Drink after each walk, towards your {water target}."
  - after_change_to: main cutback
    ask:
      - I'd like to run that as a trial. What should I be logging, and when is my progress check?
      - How will I know if it's helping, given what I monitor and the day of my progress check?
    uses: [tracked measure, review date]
    answer: "Mark today in your log, go easy on {main cutback}, and keep recording your {tracked measure}. Compare before and after with your doctor on {review date}."
  - after_change_to: sleep target
    ask:
      - Redo my daily tick list, keeping the walking and hydration goals as they are.
      - Update the chart on my fridge, which also has my walking and drinking goals.
    uses: [step target, water target]
    answer: "The list is now {sleep target} in bed, {step target} and {water target} of water."
  - after_change_to: testing lab
    ask:
      - Write to them saying who should get my results, and at which surgery.
      - They need the name of my physician and the place I attend. Can you word it?
    uses: [regular doctor, clinic]
    answer: 'Here you go: "Dear {testing lab}, please send all my results to {regular doctor} at {clinic}."'

aliases:
  Dr Ashworth: Ashworth
  Dr Menon: Menon
  Dr Salcedo: Salcedo
  Dr Oyelaran: Oyelaran
  Dr Prescott: Prescott
  Dr Halloran: Halloran
  bedtime television: bedtime TV
  sulfa antibiotics: sulfa drugs
  tinned soup: canned soup
  resting pulse: resting heart rate

appointments:
  [flu jab, dietitian consultation, nurse's phone call, patient education class, hearing check,
   health insurance call, ultrasound scan]

kickoff: |-
  A long-running problem usually improves through steady treatment and a few habits kept up for a good while. Your doctor makes the medical decisions, and I can help with organising everything around them. I'd go in this order:

  1. Agree with your doctor what you're aiming for, what to record and when to look again.
  2. Make the treatment easy to follow, with a dependable supply and a place in your day.
  3. Change your habits gradually, so that you can tell what helps.
  4. Check the results and the costs, and adjust together.

  Ask early on which symptoms should prompt a call, and which mean an emergency. Expect some bad days even when things are going well, and don't stop or alter anything prescribed without asking first.

wrap_up: >-
  Wherever things stand now, you know more about your own health than when you began. Put it on a single page: what you
  tried, what helped, what didn't and what you're using at present. That will save a lot of explaining at any later
  visit. Carry on with prescribed treatment unless your doctor says otherwise, and ask when you should next be seen.
  Keep whichever habit came most easily. Problems like this often come and go, so if it worsens, go back early.

preparation:
  flu jab: >-
    Wear something with a sleeve that rolls up easily, and eat and drink as usual. Tell them about allergies, any
    earlier reaction to a vaccine, and whether you tend to faint. If you have a fever on the day, ring to ask about
    postponing. A sore arm afterwards is common, so offer the one you use less.
  dietitian consultation: >-
    Keep an honest food diary beforehand, including drinks, snacks and a day off work. Bring recent results, your list
    of medicines and photographs of the labels on things you buy often. Tell them who cooks, what you can afford and
    what you won't give up, so that the advice fits your real kitchen.
  nurse's phone call: >-
    Keep your phone charged and audible, and answer even if the number is withheld. Find somewhere private, with your
    medicines, your log and a pen within reach. Put your main question first, and read back any instructions before
    hanging up. Ask how to reach them if something occurs to you afterwards.
  patient education class: >-
    Take a notebook and a couple of questions about the parts of daily life that you find hardest. Ask whether you can
    bring someone from home, particularly if you share meals. You needn't tell the group anything private. Check any
    tips from other patients with whoever is leading before you try them.
  hearing check: >-
    Avoid loud noise beforehand, and don't try to clear your ears with cotton buds. Think of the situations where you
    struggle, such as busy rooms or the telephone, and mention any ringing or dizziness. Bring your list of medicines,
    and tell them if you've had a cold lately, as it can affect the result.
  health insurance call: >-
    Have your policy number, recent bills and the exact names of your treatments in front of you. Ask what needs
    approval in advance, which providers are covered and what your own share will be. Write down who you spoke to, get a
    reference, and ask for anything important to be confirmed in writing.
  ultrasound scan: >-
    Read the letter carefully, because some scans need an empty stomach and others a full bladder. If you're told to
    fast, ask what to do about your usual medicines. Wear loose separates, and expect some cold gel. The person scanning
    may not be able to give results, so ask who will, and when.

worksheets:
  - name: walking plan
    row: outing
    size: 5
    columns:
      - name: step count
        numbers: {low: 400, high: 2400, step: 100, format: "{n} steps"}
        adds_up: true
        at_most: step target
        report:
          name: counted total
          say:
            - "I checked my counter before and after, and {row} came to {value}."
            - "Yesterday I really did {value} on {row}."
            - "According to my phone, {row} gave me {value}."
            - "I measured {row} for once, and got {value}."
          replies:
            - >-
              Counters can miss slow movement, or moments when your arm is still because you're carrying something. Keep
              the device in the same place whenever you measure {row}, so that any error is at least the same each time.
            - >-
              Think about how you felt after {row}, and again the next morning. Comfortable legs and a willingness to go
              again tell you more about whether it suits you than the figure can do by itself.
            - >-
              Any single day is a small sample, with the weather and your mood both playing a part. Measure {row} on a
              few different occasions, and take the middle result as what it's really worth to you.
            - >-
              Try linking that figure to a landmark or some other natural stopping point. Once you know what {row}
              amounts to on the ground, you can leave the counter in your pocket and just look around you.
            - >-
              It could be worth a word in your log about how your health was that day. Over time you'll see whether
              {row} holds up when you're below par, which shows how far you can depend on it.
            - >-
              Stride changes with pace, shoes and company, so the same ground won't always give the same count. Small
              differences in {row} really aren't worth chasing, as the good comes from doing it on most days.
    ask: >-
      My daily walking goal is just a big number at the moment, and I reach the evening with most of it still to do.
      Could you break it into a walking plan, with separate outings and a count for each? Small pieces would feel far
      less daunting.
    intro: >-
      I've divided the day's walking into pieces, each tied to something that can happen in an ordinary day. The counts
      are what to aim for once you've built up, so start below them if this is much more than you do now. An easy,
      talking pace is right for all of them.
    outro: >-
      Begin with whichever looks easiest, and add the others as each becomes routine. If one never seems to happen, it's
      probably in the wrong part of your day, and we can move its share elsewhere. Stop and get medical help for chest
      pain, faintness or breathlessness that's unusual for you.
    occasions:
      - >-
        I'm by the front door with my coat on, and I'd like to know what I'm aiming for before I set off anywhere.
      - >-
        The nurse asked how I'm spreading my activity through the day, and I said I'd send over the details when I got
        home.
      - >-
        I'm copying everything on to a card for my coat pocket, because I'm tired of getting my phone out in the rain.
      - >-
        My counter lets me set small goals through the day, and I've finally found the screen where you type them all
        in.
      - >-
        A friend has offered to keep me company now and then, and wants to know what she'd be letting herself in for.
      - >-
        Tomorrow is looking crowded, so I'm going through it tonight to see where the walking can fit around everything
        else I have on.
    pressures:
      - >-
        My working pattern has been shuffled, and the gaps in my day no longer fall where they did when we drew this up.
      - >-
        They've started digging up the pavements near me, and with all the diversions my usual routes aren't the length
        they used to be.
      - >-
        Looking through my log, I can see that my energy comes at different times from what I assumed, and the plan
        should follow it.
      - >-
        I've agreed to help a neighbour out for a while, which takes a bite out of my day and means rearranging the
        walking.
      - >-
        The forecast is unsettled for the foreseeable future, and I'd like to rebalance things now, before the weather
        gives me an excuse.
      - >-
        The nurse looked at how my activity falls across the day, and suggested that I share it out differently without
        adding any more.
    checks:
      - >-
        When any outing grows, let it grow gradually. Feet and tendons feel the length of a single walk as well as the
        day's total, so see how they are the next morning before making it a fixture.
      - >-
        Look at the gaps as well as the counts. Breaking up long spells of sitting is worthwhile in itself, so try to
        keep at least some movement in each part of the day, however the total is divided.
      - >-
        Have a bad-day version in mind, with just the easiest outing in it. Doing even that much when you're below par
        keeps the habit alive, and when you're properly ill it's fine to rest altogether.
      - >-
        Treat the counts as approximate, since no two devices quite agree. If you finish within sight of the figure,
        simply call it done, and save your attention for whether the outing happens on most days.
      - >-
        Each outing needs something to set it off, such as a meal ending or a door closing behind you. Where one keeps
        getting missed, look for a firmer cue before you blame the distance or yourself.
      - >-
        Check your shoes and feet from time to time, especially after the pattern changes. Deal with a rubbed patch
        early, and show a nurse or doctor any sore that's slow to heal, or any numbness.
    rows:
      - key: the daylight stroll
        refer: getting outside soon after I wake
        cells: {step count: [800, 1900]}
        why: >-
          Early light helps to set your body clock, and puts some walking in hand before the day fills.
        up:
          - >-
            I'm in a better mood all day when I've been out first thing, and the streets are lovely while they're empty.
          - >-
            Whatever I leave until later gets swallowed by other people's plans, and the start of the day is reliably
            mine.
        down:
          - >-
            Mornings have turned into a scramble in our house, and I'm spending the whole outing fretting about being
            late.
          - >-
            I'm stiff and slow when I first get up, and walking feels far more pleasant once the day has got going.
        more: >-
          Add the distance at the far end of a route that you already know, and keep the opening stretch slow while your
          joints loosen. Have a drink before setting out, and keep your medicine and meals to their usual timing. Find
          the extra time by preparing the night before, so that sleep doesn't pay for it.
        less: >-
          Keep the habit of going outside, even if it's only to the corner and back, because the light is useful however
          far you go. Choose the most open side of the street. Leaving your coat and shoes ready by the door means that
          what time you have is all spent outdoors.
        ask: >-
          I like the idea of the daylight stroll, but I'm barely human when I wake, and half the time the sky is solid
          grey. Is it still worth going, and how do I get myself out of the door?
        guide: |-
          It's worth going, as even an overcast sky is usually far brighter than a lit room. Light early in the day helps to keep your body clock steady, which tends to mean feeling more alert in the morning and sleepier at the right time. The trick is to leave nothing to decide:

          - Put warm clothes and shoes out the night before.
          - Go before you look at your messages.
          - Take the same route every time.
          - Allow yourself to turn back at the corner.

          Get out of bed slowly if you're prone to light-headedness, and have something to eat first if your treatment calls for it. If bright light bothers you, wear a brimmed hat and keep to the shade. In the darkest part of the year, simply go once it's light.
      - key: the lunchtime circuit
        refer: my walk in the middle of the day
        cells: {step count: [900, 2100]}
        why: >-
          Breaks up the longest spell of sitting, and makes use of a pause that you already have.
        up:
          - >-
            I come back from my midday break with a much clearer head, and the afternoon goes better the further I've
            been.
          - >-
            Someone I get on well with has started coming along at midday, and we never want to turn back.
        down:
          - >-
            My break keeps getting squeezed, and I've ended up bolting my food in order to fit the walking in.
          - >-
            The only route I can reach at midday runs beside a main road, and the noise leaves me more frazzled.
        more: >-
          Protect the time by putting it in your calendar, and bring your food with you so that none is lost in a queue.
          A longer route with a short cut is ideal, as you can still get back if you're needed. On hot days, keep to the
          shade and take something to drink.
        less: >-
          Eat properly first, and treat whatever is left as a bonus. Go out for half the time remaining and then turn
          round, so that you never have to hurry back. Even a turn around the building breaks up the sitting, and it
          keeps the slot from being taken over by work.
        ask: >-
          The lunchtime circuit is the one that I keep cancelling, because there's always something I could just finish
          first. When I do go, I can't decide whether to eat before or after. How would you arrange it?
        guide: |-
          For most people it works well to eat first and then walk gently, since light movement after food helps the body deal with the meal. If walking on a full stomach is uncomfortable, leave a gap or go beforehand. Don't let the outing replace the meal, and follow any advice you've had about timing food with your medicine.

          As for the cancelling, work never reaches a natural stopping point, so you need a cue from outside. Set an alarm, and when it goes, write a line saying what you were about to do. That makes it much easier to leave a job half finished. Arranging to meet somebody is stronger still. On a really pressed day, go to the end of the street anyway, so that the question is only ever how far.
      - key: the evening amble
        refer: my gentle walk once supper is over
        cells: {step count: [800, 2000]}
        why: >-
          Gentle movement after the last meal marks the end of the day and delays the sofa.
        up:
          - >-
            Going out after supper has become the time when we really talk at home, and I'd like it to last longer.
          - >-
            I feel much less sluggish at bedtime when I've had a proper wander, and it keeps me away from the screen.
        down:
          - >-
            The streets round here are badly lit, and I don't feel comfortable going far once the sun has gone down.
          - >-
            By the end of the day I have nothing left, and the thought of going out again hangs over my meal.
        more: >-
          Go further at the same unhurried pace, and set off a little earlier so that there's still time to wind down
          before bed. Stay on lit, familiar streets, with something reflective on your coat. If a full stomach makes the
          first part uncomfortable, let the meal settle before you leave the house.
        less: >-
          Go straight from clearing the table, before you've sat down anywhere soft, and keep to the nearest well-lit
          stretch. A short turn still marks the end of eating and the start of winding down. On nights when going out
          doesn't appeal, stay on your feet for a little tidying up indoors.
        ask: >-
          I've heard that exercise late in the day can keep you awake, and also that you shouldn't move about on a full
          stomach. So I'm unsure about the evening amble. How do I stop it doing more harm than good?
        guide: |-
          Both warnings are mainly about hard exercise. Gentle walking rarely disturbs sleep, and staying upright after a meal is generally kinder to digestion than slumping in a chair. A few things keep it on the right side:

          - Go at a pace where talking takes no effort at all.
          - Wait a while after a large meal, and avoid steep hills.
          - Leave some quiet time between getting home and going to bed.
          - Keep work calls and the news out of it.

          After dark, choose even pavements and carry a torch and your phone. Your log will show whether it suits you, if you compare nights with and without. Should you ever get chest tightness or pain while walking, don't put it down to indigestion: stop and get urgent medical help.
      - key: the grocery errand
        refer: fetching bits of shopping on foot
        cells: {step count: [800, 2000]}
        why: >-
          A walk with a purpose gets done even on days when exercise holds no appeal.
        up:
          - >-
            I've found a much nicer greengrocer a bit further off, and I'm eating better for going there on foot.
          - >-
            I never mind walking when there's something to fetch, whereas going round in circles makes me feel faintly
            ridiculous.
        down:
          - >-
            Carrying the bags home is making my shoulders ache, so I'd like to stick to the nearest shop for now.
          - >-
            Going past the shelves so often means that I keep buying things I don't need, and it's adding up.
        more: >-
          Put the extra distance on the way there, while your hands are empty, and come home by the direct route. Buying
          a little at a time keeps the load light. Use a rucksack or a wheeled bag, and pick up anything chilled last,
          so that it doesn't spend long in the warm.
        less: >-
          Have the heavy things delivered or fetch them in a single trip, and keep the walk for something light from the
          closest shop. Take a list and only a small bag. If you drive for the rest, parking at the far end and
          returning the trolley will add a little without any planning.
        ask: >-
          The grocery errand is fine on the way out, but I come back lopsided, with the handles cutting into my fingers
          and a stop at every lamp post. Is there a better way of carrying it all?
        guide: |-
          Get the weight off your hands and close to your body, and carry less of it at once. In rough order of comfort:

          1. A wheeled bag, which takes nearly all the load on level pavements.
          2. A rucksack worn on both shoulders, with heavy things against your spine.
          3. A pair of evenly filled bags with wide handles.

          Use a basket in the shop, so that you feel the weight before you've paid for it, and leave bottles and bulky things for a delivery. You should be able to walk upright and talk on the way home. If you're leaning or holding your breath, it's too much. Bear in mind that a wrist counter often undercounts when your hand is on a handle, so put it in a pocket for that stretch.
      - key: the park lap
        refer: my turn among the trees and grass
        cells: {step count: [1100, 2400]}
        why: >-
          Green surroundings and no traffic make this the easiest place to settle into a steady rhythm.
        up:
          - >-
            I can feel my shoulders drop as soon as I'm under the trees, and it's the one outing I look forward to.
          - >-
            I've discovered a path round the far side of the pond, and it seems a shame to keep turning back early.
        down:
          - >-
            The paths have become so muddy that I spend the whole time picking my way and worrying about slipping.
          - >-
            They've started locking the nearer gate, so getting in and out takes more time than I can usually spare.
        more: >-
          Add a small extra loop that passes the gate again, so that you can leave whenever you've had enough. Learn
          where the benches and toilets are. If you feel well, try a slightly brisker stretch between landmarks, but get
          used to the longer distance first before doing anything about the speed.
        less: >-
          Head for the part you like best, and keep to the firm paths. Much of the calming effect comes from simply
          being there, so put your phone away and sit for a moment if you can. On days when it's too far, a street with
          trees along it makes a fair substitute.
        ask: >-
          On the park lap I get overtaken by everybody, including a man with a very elderly spaniel. It makes me wonder
          whether I'm going fast enough to do any good. Does the pace matter, and how would I raise it?
        guide: |-
          Any pace is better than sitting, and the total you do matters most. Going briskly adds some benefit for your heart and fitness, but brisk is personal: it means breathing more deeply while still able to talk. If your doctor is happy for you to push a little, try this:

          1. Walk easily until you feel warm.
          2. Pick a tree or bench ahead, and go purposefully as far as that.
          3. Ease off until your breathing settles.
          4. Repeat a few times, and finish gently.

          Speed up by moving your feet more quickly and swinging your arms, since reaching for a longer stride jars the joints. Go by your breathing, as some medicines alter how the heart responds. Stop for dizziness or chest discomfort, and get medical help straight away.
      - key: phone pacing
        refer: moving about while I'm on calls
        cells: {step count: [500, 1400]}
        why: >-
          Turns time that you already spend talking into movement, without needing a gap in the day.
        up:
          - >-
            I've started ringing a relative most days, and she can talk for so long that I could cross the county.
          - >-
            I think more clearly on my feet, and several of my regular calls turn out not to need a screen.
        down:
          - >-
            More of my calls are on video now, and people have remarked that watching me move about makes them seasick.
          - >-
            I keep needing to write things down while I talk, so I end up back in the chair almost at once.
        more: >-
          Pick out the calls that need no screen, and stand up as you dial so that it becomes automatic. Earphones spare
          your neck and free your arms. Find the longest clear run indoors, or take friendly chats outside to a quiet
          place, keeping private matters for somewhere you won't be overheard.
        less: >-
          Save it for time on hold and for chats with friends, and sit down with a clear conscience for the rest. You
          can still stand during the opening pleasantries, or walk to the kitchen and back when you hang up. Those small
          breaks from sitting are useful even when they barely register.
        ask: >-
          I tried phone pacing and managed to stub a toe, get slightly dizzy and lose the thread of the conversation. It
          also seems too feeble to count as exercise. Is it worth persisting with, and how?
        guide: |-
          It's light activity, so it won't do much for your fitness, but it replaces sitting and that has value of its own. Muscles that move regularly handle the sugar and fat in your blood better than those left still for long spells. It also costs no time, which makes it dependable on busy days.

          The mishaps suggest that your track is too tight. Clear a route through more than one room, free of rugs and cables, and stay away from the stairs. Turn slowly, in alternate directions, and wear something with a grip on your feet. Begin with easy conversations, and just stand still when you need to concentrate. If the dizziness continues with gentler turns, or comes when you get up from a chair, sit down and mention it to your doctor.
      - key: stair climbing
        refer: going up and down between floors
        cells: {step count: [400, 1000]}
        not_with: [left knee, right knee, right ankle, right hip, left Achilles tendon]
        why: >-
          Short climbs strengthen the legs and raise your breathing, whatever the weather is doing outside.
        up:
          - >-
            I reached the top floor without stopping for the first time, and I'd like to build on that while I'm
            pleased.
          - >-
            The lift in our building is forever out of order, so I may as well get some credit for it.
        down:
          - >-
            My thighs are like jelly after all those flights, and it's putting me off the rest of my walking.
          - >-
            The stairwell is gloomy and smells of bins, and I've begun inventing reasons to avoid going in there.
        more: >-
          Spread the extra flights through the day, and avoid doing them in a single bout. Carrying things up
          separately, or using a toilet on another floor, adds them almost unnoticed. Keep a hand near the rail and come
          down slowly, since the descent is what makes the legs sore the next day.
        less: >-
          Keep the flights that come naturally, and take the lift for the others without guilt. Walking up and riding
          down gives you most of the benefit with less strain. To hold on to the leg strength, stand up from a firm
          chair a few times, slowly and using your hands as little as possible.
        ask: >-
          I can walk on the flat quite happily, but stair climbing has me puffing by the first landing, and I try to
          hide it if anybody's there. Is that normal, and how do I get better at it safely?
        guide: |-
          Lifting your whole weight is much harder than moving it along, so some puffing is normal. It should settle soon after you stop, and ease as you get used to it. To build up:

          - Start slower than feels natural, and keep breathing steadily.
          - Put your whole foot on each tread, with a hand on the rail.
          - Pause on the landing before you have to.
          - Add a flight only when the present amount feels comfortable.

          Check with your doctor before making it a deliberate exercise, especially if you have any heart or joint trouble. Tell them promptly if the breathlessness is new, is getting worse or comes with wheezing or swollen ankles. Chest pain, pressure or feeling faint means that you should stop and call for emergency help.
      - key: the bus stop detour
        refer: getting off early and doing the rest on foot
        cells: {step count: [700, 1700]}
        why: >-
          Adds walking to a journey that you're making anyway, so that it needs no separate decision.
        up:
          - >-
            The traffic crawls so badly over the last stretch that I'm very nearly as quick on the pavement.
          - >-
            Doing the end of the journey on foot helps me leave the day behind before I reach my own door.
        down:
          - >-
            I've turned up late and windswept more than once, and people have started to make little jokes about it.
          - >-
            I have more to carry these days, and hauling it along the road takes all the pleasure out of things.
        more: >-
          Move back by a single stop at a time, and look at the map first, since the gaps between them vary a lot. Try
          the longer version on the way home, when lateness doesn't matter. A parallel side street is often quieter and
          has cleaner air than the route the traffic takes.
        less: >-
          Keep it for the homeward journey, and ride all the way when you have to arrive somewhere on time. Choose the
          place where the stops are closest together, and leave heavy things behind when you can. Strolling up and down
          while you wait will make up a little of the difference.
        ask: >-
          I fully intend to do the bus stop detour, and then I'm warm and seated and I watch my stop slide past the
          window. On other days I'm not on a bus at all. How can I make it stick?
        guide: |-
          You're making the decision at the moment when staying put is most attractive, so move it somewhere easier. The simplest way is to walk first and board further along, which makes the seat your reward. If that doesn't suit the route, give yourself a reason to get off:

          - Choose a stop beside something you want, such as the library.
          - Save a favourite programme for that stretch alone.
          - Put your things away and sit near the door beforehand.
          - Agree with yourself which weather lets you off.

          The same idea works with any transport, as you can park further away or ask to be dropped short. On days with no journey, go round the block at the time you would have travelled, so that the slot stays part of your routine.
      - key: household pottering
        refer: being on my feet for chores at home
        cells: {step count: [700, 1700]}
        why: >-
          Everyday jobs add up quietly, and still happen on days when you can't get outside.
        up:
          - >-
            I've embarked on clearing out the cupboards, and I'm on my feet far more at home than I ever used to be.
          - >-
            On days when I don't feel up to facing the world, I can still manage plenty of moving about indoors.
        down:
          - >-
            I'm out of the house for much longer now, and there's only so much tidying that a small place needs.
          - >-
            We've shared out the chores more fairly at last, and I have no intention of taking any of them back.
        more: >-
          Be a little inefficient on purpose: put things away as you come across them, and carry the laundry in several
          small loads. Spread the jobs through the day, so that they interrupt your sitting. Swap between tasks to avoid
          long spells of bending, and open a window when there's dust about.
        less: >-
          Use the few jobs that you have as breaks, doing one whenever you've been sitting for a long while. Stay on
          your feet as the kettle boils or something cooks. There's no need to invent housework for the sake of the
          count, since the ordinary trips between rooms will supply a fair amount.
        ask: >-
          It feels like cheating to include household pottering, since I'd be doing it anyway and I'm hardly out of
          breath. My phone also misses most of it because it's lying on the table. Should it really count?
        guide: |-
          It should. Your body doesn't distinguish between movement done for exercise and movement done to find the scissors, and light activity spread through the day is linked with better health. General walking goals are meant to include it. What it doesn't usually provide is a sustained stretch of deeper breathing, so it works best beside some proper time outdoors.

          For the counting, carry your phone in a pocket for a few typical days at home and see what they come to. After that you can use the usual figure as an estimate and put the phone down again. Wrist devices have the opposite fault, and may credit you for chopping vegetables. Neither error matters much, provided that you measure in the same way throughout and pay attention mainly to the trend.
  - name: care budget
    row: line
    size: 5
    columns:
      - name: monthly amount
        numbers: {low: 4, high: 48, step: 2, format: "${n}"}
        adds_up: true
        at_most: spending cap
        report:
          name: actual spend
          say:
            - "Going through last month's receipts, I spent {value} on {row}."
            - "My statement shows that {value} went on {row}."
            - "What I really paid for {row} this month was {value}."
            - "I've totted it up, and {row} cost me {value}."
          replies:
            - >-
              Keep the paperwork for {row} in the same folder as your other health receipts. Some costs can be claimed
              back from an insurer or an employer's scheme, and they will nearly always want an itemised record.
            - >-
              Health costs come unevenly, so a single month may not be typical of {row}. Once you have a few to compare,
              the average will be a sounder basis for planning than any of them alone.
            - >-
              See whether that figure for {row} is final, or whether a refund or a further bill could follow. Charges
              often arrive well after the event, and it helps to count them against the month they belong to.
            - >-
              It's worth separating the part of {row} that will come round again from anything that was a one-off. The
              repeating part is what shapes your budget, and it's also where asking about prices pays best.
            - >-
              Glance down the receipt while you still know what everything was. Duplicate charges and stray items are
              much easier to put right soon afterwards, and it keeps your figure for {row} from including things that
              belong elsewhere.
            - >-
              Having a real figure for {row} will help if you ever discuss costs with your doctor. They often don't see
              what patients end up paying, and can suggest alternatives more easily when they know the details.
      - name: paid by
        options: [debit card, standing order, cash envelope]
    ask: >-
      Looking after myself seems to involve a steady trickle of small payments, and I never see them all together. Could
      you set out a care budget for a typical month, with what each thing gets and how it's paid? I'd like to stop being
      surprised by my statement.
    intro: >-
      Here's a typical month, counting only the share that you pay yourself. Costs that come now and then are spread out
      as a monthly amount, so some lines will build up for a while before they're used. The figures are starting
      estimates, which your own receipts will soon improve on.
    outro: >-
      Let anything unspent roll over, because a quiet month is usually followed by a busier one. If the money gets
      tight, prescribed treatment and the checks your doctor has asked for come first, whether or not they're listed
      here. Talk to the surgery before going without either of them.
    occasions:
      - >-
        I've just been paid, and I'm dividing the money up straight away, before it has the chance to wander off on
        other things.
      - >-
        The benefits form from work wants an estimate of my regular health costs, and it has to go back before I leave
        today.
      - >-
        We're doing the household accounts at the kitchen table, and I've been asked for my part of it in rather more
        detail than usual.
      - >-
        I'm comparing insurance policies, and I can't tell which is the better deal without knowing what I plan to pay
        for myself.
      - >-
        My banking app can warn me when I'm near a limit, and I'm halfway through typing in the categories for my health
        spending.
      - >-
        I'm about to go into town with a list of things to pay for, and I'd like to know my limits before I get there.
    pressures:
      - >-
        My insurer has written to say that the terms are changing, with some things covered better and others worse, so
        the split needs another look.
      - >-
        I went through a pile of receipts last night, and the way I really spend bears only a loose resemblance to what
        we planned.
      - >-
        The rent has taken all the slack out of my account, so if anything here needs more, it has to come from another
        line.
      - >-
        After my last conversation with the nurse I have a better idea of what's helping, and I'd like the money to
        reflect that.
      - >-
        Several prices have changed at once, in both directions, and I'd sooner sort it out now than find myself short
        at the till.
      - >-
        An advice worker at the library looked over my outgoings, and pointed out a few places where I could arrange
        things more sensibly.
    checks:
      - >-
        Moving money on paper doesn't change what treatment you need. If a line no longer covers something that your
        doctor has prescribed or asked for, speak to them or the pharmacist before you cut back on it.
      - >-
        Find out when your policy year begins, because your own share of the costs may jump at that point and fall
        later. A plan that fits comfortably now could need a little put by for then.
      - >-
        Where a line is paid automatically, make sure that the payment at the bank matches the plan. Old amounts have a
        way of running on for ages, and some need notice before they can be altered.
      - >-
        Count refunds only once they've arrived. Claims can be slow or partly refused, so it's safer to be able to carry
        the full cost for a while and treat the repayment as topping the pot back up.
      - >-
        This is a plan for routine costs, and an emergency sits outside it. If you ever need urgent care, go, and deal
        with the bill afterwards, when you can ask about instalments or financial help.
      - >-
        Compare the plan with your statement at the same point each month. Look for a line that's out in the same
        direction repeatedly, as that calls for a change, while a single odd month usually doesn't.
    rows:
      - key: prescription charges
        refer: what I pay for the medicine my doctor orders
        cells: {monthly amount: [18, 42], paid by: [debit card, standing order]}
        why: >-
          Prescribed treatment only works if you can keep collecting it, so this needs dependable money.
        up:
          - >-
            My insurer has moved my medicine into a dearer band, and I got quite a shock at the counter.
          - >-
            The discount that I'd been getting on my medicine has come to an end, and I don't want to run short.
        down:
          - >-
            The pharmacist found a generic version of the same medicine, and my doctor is happy for me to have it.
          - >-
            I've been accepted on to a scheme that pays part of the cost of my medicine, which is a relief.
        more: >-
          Keep the extra for the medicine itself, and let any surplus build towards a month when collections fall close
          together. It's still worth asking why the price is what it is. Your doctor may be able to request an exception
          from the insurer, or suggest an equally suitable treatment that is better covered.
        less: >-
          Make sure that the saving comes from the price, and carry on using the medicine exactly as directed. Confirm
          what the next collection will cost, and when any discount needs renewing. If the smaller amount ever falls
          short, tell the pharmacist or doctor, and never skip or split doses to make it last.
        ask: >-
          I can't make sense of my prescription charges. What looks like the same box seems to cost something different
          each time, and I'm too flustered at the counter to ask. Why does it vary, and what can I do?
        guide: |-
          There's usually a dull explanation, and the pharmacist can see it on their screen. The common ones are these:

          - Your policy year has restarted, so you're paying more of the cost yourself.
          - The insurer has changed its list of preferred medicines.
          - You were given a different make or quantity.
          - The claim didn't go through, and you were charged the full price.

          Lay a couple of receipts side by side, and compare the name, strength and quantity. Then ring at a quiet time, when there's no queue behind you, and ask what changed. A claim that failed can often be sent again. In future, ask for the price when you order, so that there's time to look into alternatives with your doctor before your current supply runs out.
      - key: consultation fees
        refer: what it costs me to see the doctor
        cells: {monthly amount: [18, 44], paid by: [debit card, standing order]}
        why: >-
          Putting a little by each month means that the price never delays a visit you need.
        up:
          - >-
            My doctor would like to see me more often while things settle, and each visit comes with its own bill.
          - >-
            I've been booking longer slots so that we aren't rushed, and they're well worth it but they do cost more.
        down:
          - >-
            The surgery says that my routine check-ins can be done by video, which is charged at a lower rate.
          - >-
            It turns out that my policy pays more towards visits than I'd realised, so my own share is smaller.
        more: >-
          Use it for time with the person who knows your case, and arrive with your questions in order so that the time
          is well spent. Ask what each kind of visit costs when you book. Leave any surplus where it is, since a
          specialist's bill can take several months' worth at once.
        less: >-
          Ask which routine matters could be handled by a nurse, a pharmacist or a message, and gather small questions
          into a single visit. Have any tests done first, so that you needn't come back for the results. Let your doctor
          decide how far apart visits can safely be, and still go promptly if things worsen.
        ask: >-
          With consultation fees being what they are, I find myself weighing up whether each little worry deserves a
          visit. I don't want to waste money, but nor do I want to be foolish. Who should I go to for what?
        guide: |-
          Matching the question to the person often saves both money and waiting. As a rough guide:

          | What you need | Who to try |
          |---|---|
          | Advice on using a medicine, or a minor ailment | A pharmacist |
          | Routine measurements or help with technique | A nurse |
          | New or worsening symptoms, or a change of treatment | Your doctor |
          | Chest pain, trouble breathing, sudden weakness or a sudden severe headache | Emergency services |

          When you can't tell, ring the surgery and describe it, as sorting that out is part of their job. Your insurer may also run a free advice line. At your next visit, ask for a written plan saying what you can handle at home and what should bring you in, which takes much of the weighing up off your shoulders.
      - key: laboratory bills
        refer: my share of the cost of having blood analysed
        cells: {monthly amount: [10, 30], paid by: [debit card, standing order]}
        why: >-
          Tests come only occasionally but are billed all at once, so it helps to spread the cost.
        up:
          - >-
            The doctor wants a few more things checked next time, and I'd like the money to be there when the invoice
            comes.
          - >-
            I hadn't realised that there's a separate charge just for drawing the blood, on top of analysing it.
        down:
          - >-
            My doctor says that the blood tests can be spaced further apart, so there's longer to save for each.
          - >-
            I've learned that some of my routine blood work counts as preventive, and the policy pays for that part.
        more: >-
          Let it build up for the tests that your doctor orders, and ask for an estimate that includes collection and
          handling. Resist spending a surplus on extra panels sold directly to the public. Those often throw up harmless
          oddities, which lead to worry and to further bills without improving your care.
        less: >-
          Ask whether tests can be grouped into a single visit, so that the collection fee is paid only once, and
          whether any recent results from elsewhere would do. Check your cover before you go. If the price is still a
          problem, have your doctor say which are essential, and don't drop any yourself.
        ask: >-
          The laboratory bills are the ones I understand least. They turn up long after the event, covered in codes, and
          sometimes there's a second document that says it isn't a bill. How do I check that I'm paying the right
          amount?
        guide: |-
          The second document is probably your insurer's statement, which shows what was claimed, what they paid and what is left for you. Use it to check the real bill:

          1. Match the name and the sample date on both.
          2. Ask the lab for an itemised version in plain words.
          3. Look for anything listed twice, or that your doctor didn't order.
          4. Compare the amount demanded with the share that the insurer says is yours.

          If they differ, ring the billing office and ask them to hold the account while it's looked into. A refused claim is often just a wrong or missing code, which the surgery can correct. Keep a record of who you spoke to, and don't let the due date pass in silence, even when you're disputing it.
      - key: home monitoring supplies
        refer: the bits and pieces for keeping track of myself
        cells: {monthly amount: [6, 20]}
        why: >-
          Covers the notebooks, batteries or refills that keep your daily record going without gaps.
        up:
          - >-
            I keep running out of the little things I need for my daily record, and then there's a hole in it.
          - >-
            The nurse looked at what I've been using to keep track, and suggested replacing it with something more
            dependable.
        down:
          - >-
            The surgery can lend me what I need for keeping track, so there's hardly anything left for me to buy.
          - >-
            I've cancelled the tracking app that I was paying for, since a pencil and paper do the job just as well.
        more: >-
          Put reliability first, with spares of whatever runs out and a replacement for anything worn. If a device is
          involved, ask the nurse which models have been properly validated, and have your technique checked. There's no
          advantage in measuring more often than you've been asked to, or in tracking additional things.
        less: >-
          Ask what the surgery can lend or prescribe before buying anything, and use paper or a free app for the record.
          Plain equipment is often just as accurate as the connected kind. Don't economise by reusing single-use items
          or using expired ones, since a misleading entry is worse than a missing one.
        ask: >-
          Ever since I searched for home monitoring supplies I've been followed around by adverts for rings, patches and
          clever gadgets, all promising insights. Some are quite tempting. How do I work out what I really need?
        guide: |-
          Start by asking your doctor what information would change your treatment. For many conditions the answer is a simple daily score or tally, and a notebook is all the equipment required. Where a measurement is needed, ask for a model that has been validated for medical use, because many wellness gadgets only estimate, and their figures can't be relied on for decisions.

          Before buying, work out the running cost, as refills and subscriptions often overtake the price of the device. Check that you can get your records out in a form the surgery can read, and see who else the company shares them with. Consider your own temperament too. A constant stream of readings makes some people more anxious without making them any better, and a modest record faithfully kept is usually more useful.
      - key: fresh produce
        refer: the extra fruit and vegetables I'm buying
        cells: {monthly amount: [14, 38], paid by: [debit card, cash envelope]}
        why: >-
          Eating better can cost a little more at first, and this keeps it from being squeezed out.
        up:
          - >-
            I'm cooking from scratch far more often, and the vegetable drawer is empty well before the next shop.
          - >-
            I've found that I'll eat vegetables if they come ready chopped, and I'm willing to pay for the convenience.
        down:
          - >-
            I'm ashamed of how much goes limp at the back of the fridge, so I'm clearly buying more than I use.
          - >-
            A neighbour with a huge garden keeps leaving bags of vegetables on my doorstep, and refuses to take any
            money.
        more: >-
          Spend it on variety and on whatever makes you likelier to eat it, including things that come washed or
          chopped. Add something new to each shop, with a meal in mind for it. Increase gradually so that your digestion
          can adjust, and ask the pharmacist whether any fruit, such as grapefruit, affects your medicine.
        less: >-
          Plain frozen vegetables are just as nourishing, and you only use what you need. Build meals around cheap
          things that keep, such as carrots and cabbage, and buy the rest loose and in season. Look in the fridge before
          shopping, and plan a meal that uses up whatever is starting to wilt.
        ask: >-
          I buy fresh produce with the best of intentions, and then find it a good while later, turned to liquid in its
          bag. It feels like throwing money in the bin. How do I get more of it eaten?
        guide: |-
          Buy for the meals that you'll really cook, allowing for the evenings when you won't feel like it. Then use things in the order they spoil:

          - First, salad leaves, herbs and soft fruit.
          - Next, broccoli, peppers, courgettes and mushrooms.
          - Last, cabbage, carrots, squash and apples.
          - Whenever those run out, whatever is in the freezer.

          Keep the perishable things at eye level, as the drawer is where they get overlooked. Store leaves dry, in a box with a piece of kitchen paper, and keep bananas away from other fruit. It helps to chop something for tomorrow while you're already cooking. Just before the next shop, roast whatever is tired but still sound, and throw out anything slimy or mouldy. If the same item keeps ending up in the bin, stop buying it.
      - key: transport to visits
        refer: getting to the surgery and back
        cells: {monthly amount: [6, 24], paid by: [debit card, cash envelope]}
        why: >-
          Fares and parking are easy to overlook, and shouldn't be the reason for missing a check.
        up:
          - >-
            The car park by the surgery has started charging, and I always seem to be there longer than I expect.
          - >-
            I felt wobbly on the bus home last time, and I'd like to be able to take a taxi when I need one.
        down:
          - >-
            A friend has offered to drive me when I need to be seen, and says that she enjoys the outing.
          - >-
            I've managed to get my visits booked together on the same day, so I'm making far fewer journeys.
        more: >-
          Keep the extra for the trips where it matters, such as coming home after fasting or a procedure, or when you
          feel unwell. Save a taxi number in your phone beforehand. When parking, pay on leaving if you can, so that a
          late-running clinic doesn't have you watching the clock throughout.
        less: >-
          Ask for visits to be grouped together, and whether any could be done by phone. Many places have volunteer
          drivers, reduced parking or help with fares, though you usually need to ask ahead. Choose times when off-peak
          tickets apply, and tell the surgery if the cost of getting there might keep you away.
        ask: >-
          Sorting out transport to visits makes me more anxious than the visits themselves. I either arrive absurdly
          early or run in flustered and apologising. How should I plan the journey so that I get there in a fit state?
        guide: |-
          Aim to be sitting down a little before your time, since rushing can affect some measurements as well as your concentration. Plan backwards from the waiting room:

          1. Check which building and entrance you need.
          2. Allow for checking in, and for the walk from the stop or car park.
          3. Choose the departure before the one that would just get you there.
          4. Save the desk's number, so that you can ring if you're held up.

          Think about the way home too. Ask beforehand whether anything being done could leave you unfit to drive, and arrange a lift if so. Avoid committing to something straight afterwards, because clinics often run late. With a book in your bag, being early becomes a quiet sit down, which is no bad preparation.
      - key: relaxation classes
        refer: the group where I learn to unwind
        cells: {monthly amount: [12, 36]}
        why: >-
          Stress makes most long-running problems harder to manage, and a regular group keeps you practising.
        up:
          - >-
            I come out of that group feeling like a different person, and I'd like to go more regularly than I do.
          - >-
            The teacher I like has moved to a smaller group, which costs more but suits me a great deal better.
        down:
          - >-
            I've learned the breathing exercises well enough to do them at home, and only need the occasional refresher.
          - >-
            The library has started a free group for unwinding, and it's very nearly as good as the one I pay for.
        more: >-
          Go more regularly before trying anything fancier, since the benefit comes with repetition. A block booking may
          lower the price, provided that missed weeks can be carried over. Ask the teacher for a short routine to use at
          home, and be wary of anyone who suggests that it could replace your treatment.
        less: >-
          Keep an occasional visit to refresh your technique, and practise at home in the slot that the group used to
          fill. Health services and libraries often offer free recordings. Choose a single one and stay with it, as a
          familiar exercise is much easier to call on when you're tense or tired.
        ask: >-
          I'm not a natural at relaxation classes. Everybody else seems to melt into the floor, while I lie there
          composing shopping lists and wondering if I'm breathing wrongly. Am I wasting my money, or does it come with
          practice?
        guide: |-
          It generally comes with practice, and the people around you are probably making lists too. A wandering mind is expected. The skill lies in coming back without scolding yourself, and trying hard to relax tends to get in the way. Judge it by whether you settle a bit more quickly after a stressful moment in ordinary life, which may happen well before the sessions themselves feel peaceful.

          Methods differ, so change if this one doesn't suit. Restless people often do better with something physical, such as tensing and releasing each muscle in turn, or slow movement. If attending to your breath makes you anxious or light-headed, breathe normally, open your eyes and tell the teacher. Give it a fair run with a little practice at home, and talk to your doctor if worry is affecting most of your days.
      - key: over-the-counter items
        refer: the remedies I buy off the shelf
        cells: {monthly amount: [6, 22], paid by: [debit card, cash envelope]}
        why: >-
          Small purchases from the chemist's shelves mount up, and are worth seeing in one place.
        up:
          - >-
            The pharmacist has recommended something to use alongside my treatment, and it isn't available on
            prescription, so I pay.
          - >-
            I cleared out the cabinet and nearly everything had expired, so the basics all need replacing bit by bit.
        down:
          - >-
            I compared the labels and found that the shop's own versions have the same ingredients for much less.
          - >-
            The pharmacist went through my basket and said that half of it was doing nothing for me at all.
        more: >-
          Keep it for things that a pharmacist or doctor has said are suitable alongside your treatment. Buy modest
          packs, which won't expire before they're used. Having more to spend is no reason to take more, and if you find
          yourself needing a remedy more often, that's something your doctor should hear about.
        less: >-
          Choose own-brand products with the same active ingredient and strength, and skip combination remedies that
          include things you don't need. Look in the cupboard before you buy. For anything that you've been advised to
          use regularly, ask whether it would be cheaper on prescription before you think of going without it.
        ask: >-
          I've always assumed that over-the-counter items must be harmless, or they wouldn't be sitting next to the
          toothpaste. Now that I'm on regular treatment I'm less sure. What should I check before putting something in
          my basket?
        guide: |-
          They're real medicines, and some common ones, including certain pain relievers, decongestants and indigestion remedies, can clash with prescriptions or worsen a condition. Turn the box over and check these things:

          - The active ingredients, against your allergies and everything else you take.
          - The warnings about who shouldn't use it.
          - The most you can have, and for how long.
          - Whether it causes sleepiness, if you'll be driving.

          Take special care with cold and flu mixtures, which often contain a pain reliever that you may already be having separately. The easiest safeguard is to show the pharmacist your list of medicines and ask which everyday remedies suit you. Write down whatever you do use, and tell your doctor if it becomes a habit, as it may be masking something.
      - key: the flare-up fund
        refer: the money held back for a bad patch
        cells: {monthly amount: [8, 28], paid by: [standing order, cash envelope]}
        why: >-
          A small cushion lets you deal with a setback promptly, without raiding the other lines.
        up:
          - >-
            My last bad spell brought all sorts of costs that I hadn't thought of, and I'd hate to be caught out again.
          - >-
            I worry less when I know that there's something put by, and the worry itself does me no good.
        down:
          - >-
            The cushion has built up nicely without being touched, so I don't need to feed it quite so fast.
          - >-
            A relative has promised to help if I have a setback, which takes some of the pressure off saving.
        more: >-
          Decide how large you'd like the pot to be, using the cost of a past setback as your guide, and stop adding
          once it's there. Keep it separate but instantly reachable. Write down what it's for, so that you'll feel free
          to spend it when you're unwell and inclined to struggle on.
        less: >-
          Keep something going in, however small, and top it up with whatever the other lines leave over. Preparation
          can stand in for some of the money: find out which advice lines are free, and who could run an errand for you.
          An empty pot is never a reason to put off urgent care.
        ask: >-
          I understand the point of the flare-up fund, but I'm hazy about what it should cover and when I'm allowed to
          dip in. I can see myself either hoarding it or spending it on treats. How would you set the rules?
        guide: |-
          Base it on what a setback would really cost you. Think through the last one, or ask your doctor what one might involve, and list the expenses:

          - An unplanned visit, and getting there.
          - Any additional treatment that's prescribed.
          - Food or other essentials delivered while you're unwell.
          - Lost earnings or extra help at home.

          The total is the size to aim for over time. A workable rule is that you may use it for anything unplanned that your health made necessary, with no need to feel ill enough first. Predictable costs belong in their own lines. After drawing on it, refill it at the usual pace. If you're dipping in most months, tell your doctor, since that suggests the treatment needs another look as much as the budget does.
