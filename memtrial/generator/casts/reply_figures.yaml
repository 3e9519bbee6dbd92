# The figures that are added to scripted replies. `{a|b}` picks one, and `{2..4}` draws a number.

# What a reply says for a vague count. Each is a range, which is never taken for a value.
counts: {a few: "{2 or 3|3 or 4}", a couple of: "2 or 3", a handful of: "{4 or 5|5 or 6}"}

# Rules of thumb, each of them one sentence with a figure that is nobody's fact. A topic is chosen by its words in the reply.
rules:
  lead: ["", "", "", "{as a rule of thumb|as a rough guide|in practice|for what it's worth}, ", "{one more thing|a useful habit|a related point|also worth knowing}: "]
  diary:
    - "{aim to be|plan on being} ready {5|10|15} minutes {early|ahead}, {so that a small delay costs you nothing|since arriving flustered spoils the start}."
    - "{set|give yourself} {a reminder|an alert} {24|36|48} hours {ahead|before}, {while there's still time to rearrange things|and another shortly before you have to leave}."
    - "{keep|leave} the {15|20|30} minutes after it {clear|empty}, {as these things often run over|in case it starts late}."
    - "if {your plans shift|you can't make it}, {try to give|most people appreciate} at least {24|48} hours' notice."
    - "{use|take} {2|3|5} minutes afterwards to {note|write down} anything that you {agreed to|promised}, {before it fades|while it's fresh}."
  general:
    - "if you're stuck on {any of this|a part of it} for more than {15|20|30} minutes, {write down the exact question|note where you got to} and {come back to it fresh|turn to something else}."
    - "{anything here|any part of this} that takes under {2|3|5} minutes is {quicker|easier} to do {on the spot|straight away} than to {keep track of|put on a list}."
    - "{look at|come back to} this again in {2..4} weeks, {when you'll know more|with fresh eyes}, and {see whether it still holds|ask what you'd do differently}."
    - "{keep|hold} yourself to {2..4} open {questions|loose ends} at a time, {since|because} {any more and none of them gets settled|each extra one slows the others}."
    - "getting this {70|80|85}% right {soon|early} is {usually|generally} worth more than {getting it perfect late|a long wait for certainty}."
    - "{a note|a record} of {2..4} lines on {what you did and why|your reasoning} {will save you working it out again|is enough to pick this up after a gap}."
    - "if {starting|getting going} is the hard part, {commit to|promise yourself} just {5|10|15} minutes, {and stop then if you want to|which is usually enough to carry you on}."
    - "{before|ahead of} any step that's hard to {reverse|take back}, {wait|give it} {24|48} hours and {see whether you still agree with yourself|read your reasons again}."
    - "{try|practise} explaining {this|where you've got to} to someone else in {30|60|90} seconds, {as the place where you stumble is the part to work on|which soon shows up what's still vague}."
    - "{name|list} the {2..4} {likeliest|most likely} ways for this to go wrong, and {give each a one-line answer|decide what you'd do about each}."
    - "{about|roughly} {20|25|30}% of {the details|what you could do here} will {make most of the difference|matter far more than the rest}, so {find those first|start with those}."
    - "{10|15|20} minutes spent {asking|talking to} someone who has {done it|been through it} {often saves|can spare you} {an evening of reading|a lot of guessing}."
    - "{end|finish} each sitting {5|10} minutes early, and {use them to note|leave yourself a line on} where to {pick up|begin next time}."
    - "when {advice conflicts|sources disagree} on something like this, {check|look at} {3|4} {independent|unrelated} ones and {go with what they share|stop there}."
    - "{change|try|alter} no more than {2|3} things at {a time|one go}, or you won't know which of them {helped|made the difference}."
    - "give {any new approach|a new way of doing it} {3..5} {fair tries|honest goes} before {judging it|you give up on it}, {since the first is always clumsy|unless it's plainly going wrong}."
    - "expect the last {10|15|20}% of {a job like this|the work} to {feel slower than all the rest|take more than its share of the effort}."
    - "{boil this down|cut this down} to a checklist of {4..7} items, {as a longer one stops being read|and keep it where you'll see it}."
    - "if the same {snag|problem|doubt} {comes up|turns up} {3|4} times, {treat it as a pattern|stop working round it} and {look for the cause|deal with it properly}."
    - "{score|rate} your confidence in this from {0|1} to 10, and if it's under {6|7}, ask what {would raise it by a point|you'd need to find out}."
    - "{pick|choose} the {2|3} points here that {apply most to you|you'd be likeliest to skip}, and {let the others wait|start with those}."
    - "whatever you mean to do about this, {take|make} the first small {step|move} within {24|48|72} hours, {while the reasons are fresh|before it turns into a chore}."
    - "a {5|10|15}-minute {look back|review} {afterwards|when it's done}, on what {worked and what didn't|surprised you}, {makes the next round easier|is where most of the learning happens}."
    - "plan to use {only|about} {70|75|80}% of the {energy|attention} that you think you have for this, {since something always takes the rest|and treat the rest as slack}."
topics:
  - words: quote price fee supplier contractor cheaper cheapest discount vendor
    rules:
      - "{get|collect} {3|4} prices for {exactly the same thing|the same specification} before you {commit|agree to anything}, {so that you know what normal looks like|and compare what each leaves out}."
      - "an offer more than {20|25|30}% below the {others|rest} {usually leaves something out|deserves a question about what's missing}."
      - "{extras|add-ons and charges} can put {10|15|20}% on {a headline|an advertised} price, so {ask for|compare} the all-in figure."
  - words: contract renewal subscription cancellation clause refund insurer insurance
    rules:
      - "{set a reminder|make a note} {21|30|45} days before {anything renews|any notice period ends}, {while you can still walk away|so that you have time to shop around}."
      - "{give|allow} the small print {15|20|30} minutes, {starting with|and begin at} {the exclusions|how you get out}."
  - words: email message reply letter inbox
    rules:
      - "a message of under {100|120|150} words, with {the request in its first line|a single clear request}, {is far likelier to be answered|tends to get the quickest reply}."
      - "if {you hear nothing|nobody answers}, {follow up|send a short nudge} after {3..5} working days{|, in the same thread}."
  - words: booking ticket reservation queue
    rules:
      - "{check|go over} names and dates within {12|24} hours of {any booking|paying}, when mistakes are {cheapest|easiest} to {fix|put right}."
      - "for anything popular, {look at|check} availability {3..6} weeks ahead, {as the best slots go first|even if you don't book yet}."
  - words: airport station train bus flight timetable ferry taxi tram
    rules:
      - "{add|allow} {20|30|40} minutes to {any unfamiliar journey|whatever the journey planner says}, {for finding the right stop|for wrong turns and ticket machines}."
      - "{treat|regard} any change of under {10|15} minutes between {trains or buses|services} as {a gamble|one that you may miss}, and know what comes after it."
      - "{check|look at} the {timetable|departure} again {12|24} hours before you {go|set off}, {since times do shift|and save a copy offline}."
  - words: travel sightseeing museum gallery sight cathedral church castle temple palace viewpoint neighbourhood
    rules:
      - "{2|3} {proper|main} sights in a day is {plenty|enough} for most people, {with the rest left to wandering|and more than that starts to blur}."
      - "{arriving|getting there} within {20|30|45} minutes of opening {usually beats|tends to spare you} the {crowds|big groups}."
      - "{plan|allow for} a sit-down every {60|75|90} minutes when you're sightseeing, {as slow walking tires you more than you'd think|before you feel that you need it}."
  - words: luggage suitcase packing passport
    rules:
      - "{leave|keep} {15|20|25}% of your bag empty on the way out, {since nothing repacks as neatly|for whatever you bring back}."
      - "keep copies of your documents in {2|3} {separate|different} places, {one of them offline|one of them on paper}."
  - words: writing paragraph prose manuscript chapter scene dialogue narrator draft
    rules:
      - "most early drafts {are better for losing|can lose} {10|15|20}% of their length, {much of it from the openings|and nobody misses it}."
      - "{leave|rest} a passage for {2..5} days before you {revise|judge} it, {so that you read what's there and not what you meant|and then read it aloud}."
      - "{look twice at|think about splitting} any sentence that runs past {30|35|40} words{|, unless you want the reader out of breath}."
      - "when the words won't come, write {badly on purpose|without deleting anything} for {10|15} minutes, and {see what's usable afterwards|sort it out later}."
  - words: academic citation literature abstract journal thesis footnote bibliography
    rules:
      - "give a new source {5|10} minutes, on its {summary and conclusion|opening and its figures}, before deciding {whether to read it all|that it deserves more}."
      - "{sum up|summarise} each thing that you read in {2..4} sentences of your own, {with the page beside them|before you open the next}."
  - words: learning study flashcard exam vocabulary memorise lesson textbook syllabus quiz grammar revision
    rules:
      - "{go back over|test yourself on} new material after {1 day|2 days}, and again after {6..9}, {since spacing does more than rereading|with the book shut}."
      - "if you're getting more than {85|90}% right, {the material is too easy|move on to something harder}, and under {50|60}% means {going back a step|that you've skipped something}."
      - "{spend|give} the last {5|10} minutes of any study {writing down|saying aloud} what you {can recall|remember} without looking."
  - words: fitness training workout muscle rep gym squat jog injury soreness exercise
    rules:
      - "{raise|build up} your training by no more than {5|10}% or so at a time, {as tendons adapt more slowly than muscles|and hold it there until it feels ordinary}."
      - "{leave|allow} about {48|72} hours before {working the same muscles hard again|repeating a really hard effort}."
      - "most training should feel like {5|6|7} out of 10, {with something left at the end|and only a little of it harder}."
      - "soreness that {lasts|hangs on for} more than {3|4} days {means that you did too much|is a sign to ease off}."
  - words: sleep bedtime asleep nap insomnia
    rules:
      - "{getting up|waking} within the same {30|45|60} minutes each day {does more for sleep than an early night|steadies sleep more than most things}."
      - "{dim the lights|put screens away} {30|45|60} minutes before bed, and keep any nap under {20|25|30} minutes."
  - words: mental anxious anxiety worry stress breathing mood panic feelings
    rules:
      - "when tension rises, {breathe|try breathing} in for {3|4} counts and out for {6|7}, {a few times over|until your shoulders come down}."
      - "{rate|score} how you feel from {0|1} to 10 {before and after|at the same point each day}, {since memory flattens the good days|and go by the trend}."
      - "give a worry {10|15} minutes on paper, and {then close the notebook|put it off until then if it comes back}."
  - words: health doctor gp clinic symptom pharmacist nurse medicine therapist
    rules:
      - "take your {2|3} {main|most important} questions to any {consultation|clinician} in writing, and {ask the biggest first|begin with the one that worries you}."
      - "{7|10|14} days of {brief|simple} notes {tell a clinician|will show} more than {your best recollection|any single reading}."
  - words: management meeting agenda stakeholder sponsor team colleague volunteer
    rules:
      - "a discussion with more than {6..8} people in it {seldom decides anything|turns into a briefing}, so {settle things in a smaller group|invite fewer and send notes}."
      - "send {round|out} what was agreed within {12|24} hours, with {a name against each action|an owner for each point}."
      - "give people {2|3} working days to {read|look at} anything that you want {a decision on|them to approve}."
  - words: slide audience presentation rehearse
    rules:
      - "an audience {keeps|takes away} about {2|3} points, so {choose them yourself|decide which before you start}."
      - "rehearse to {80|85|90}% of the time that you're given, {as it always runs longer on the day|aloud and standing up}."
  - words: career interview cv recruiter employer hiring linkedin
    rules:
      - "{have|prepare} {4..6} {stories|examples} from your own work that you can tell in {90 seconds|2 minutes} each, {ending on the result|and adapt them to the question}."
      - "assume that a first reader gives you {20|30} seconds, and put {your best evidence|what matters most} {at the top|in the opening lines}."
      - "{talking to|a chat with} {2|3} people who do the job {tells you more|is worth more} than {any advert|a pile of listings}."
  - words: architecture deploy deployment code database rollback api server latency endpoint schema cache
    rules:
      - "{send|expose} a risky change to {1|2|5}% of traffic first, and {watch the errors|compare it with the rest} before going further."
      - "reviews get {shallow|careless} beyond about {200|300|400} changed lines, so {split anything bigger|keep each change under that}."
      - "if {backing a change out|a rollback} takes more than {5|10|15} minutes, {fix that first|practise it until it doesn't}."
      - "{judge|measure} response times at the {95th|99th} percentile, {since an average hides|as the mean won't show} the cases that {people complain about|hurt}."
  - words: backup folder spreadsheet paperwork
    rules:
      - "keep {2|3} copies of anything that you couldn't {redo|replace}, {one of them somewhere else|and check now and then that they open}."
      - "if {finding|laying hands on} a record takes you over {30|60} seconds, {the filing needs simplifying|rename it with the date first}."
  - words: finance spending savings bank receipt debt purchase payday overspend
    rules:
      - "{look back over|go through} {2|3} months of statements before trusting {any estimate of|your sense of} what you spend, {as one is never typical|since the irregular things hide}."
      - "{wait|sit on it for} {24|48|72} hours before any {unplanned purchase|purchase that wasn't on the list}, and {many will lose their shine|see if you still want it}."
      - "{5|10|15} minutes with your {accounts|transactions} each week {catches|turns up} {most mistakes|a drift} while {there's time to act|it's still small}."
  - words: habit routine streak motivation willpower
    rules:
      - "a new routine {often takes|can take} {6..10} weeks to feel {automatic|natural}, so {don't judge it early|expect to need reminders until then}."
      - "{keep|have} a {2|3|5}-minute version for bad days, {since turning up matters more than the amount|so that a lapse doesn't become a gap}."
      - "managing it {75|80}% of the time is {a success|enough}, {provided that you don't miss twice running|and a better aim than a perfect record}."
  - words: estimate deadline overrun delay milestone
    rules:
      - "{unfamiliar work|anything that you haven't done before} tends to take {25|30|40|50}% longer than {your first guess|it looks}, so {say so up front|plan on that}."
      - "{split|break up} any job longer than {2..4} days, {because that's where slippage hides|so that you notice early when it slips}."
  - words: shortlist alternative choosing choose deciding
    rules:
      - "{comparing|weighing} more than {3..5} options {rarely improves a choice|mostly adds doubt}, so {cut the list early|rule some out quickly}."
      - "{write down|settle} the {2|3} things that matter most before you {compare|look at} anything, {and ignore the rest|or the best-presented option will win}."
  - words: feedback reviewer critique criticism
    rules:
      - "{act on|take seriously} any point that {2|3} people raise {separately|independently}, and treat the rest as {taste|opinion}."
      - "{leave|sit with} criticism for {24|48} hours before {answering|changing anything}, {as it reads differently once the sting has gone|and then sort it by what recurs}."
  - words: renovation builder fitter plumber electrician tile paint timber cabinet worktop flooring
    rules:
      - "order {10|12|15}% {more|extra} of anything that gets cut to fit, {from the same batch|as a later batch may not match}."
      - "measure in {3|4} places and {work from|go by} the smallest, {since walls are seldom true|as few rooms are square}."
      - "{check|inspect} every delivery within {24|48} hours, {while damage is still the supplier's problem|and photograph anything that's wrong}."
  - words: recipe cook cooking leftovers groceries
    rules:
      - "{4..6} {dependable|easy} dishes that you can make without thinking {will carry you|are enough to get you} through most weeks."
      - "{plan|shop for} {4|5} days of meals and leave the {rest|others} open, {as something always comes up|or food gets thrown away}."
