# The phrases that make a scripted user's turn terse, rambling or careless. `{a|b}` picks one, and `{2..4}` draws a number.

# In a terse turn, these stand in for the general banks of the same name.
terse:
  opener.brisk: &opener ["{title}.", "{Re|About|Back to} the {title}.", "{title} again."]
  opener.chatty: *opener
  opener.careful: *opener
  opener.dry: *opener
  begin.close: ["Where do I {start|begin}?", "How would you {start|go about it}?"]
  ask_suggestion: ["{Suggest|Pick|Choose} the {name} for me{|, please}.", "What would you {suggest|pick|recommend} for the {name}?"]
  compare: ["{Options|Shortlist} for the {name}, with the {figure}{|, please}?"]
  ask_advice: ["{Any tips|Any advice|Thoughts|Any pointers} on the {name}?", "{Pitfalls|Anything to watch|Common mistakes} with the {name}?"]
  accept: ["{Yes|OK|Agreed|Fine|Sure}{.|, thanks.|, do that.|, go with that.}"]
  reject: ["No{| thanks}.", "No, not {that|for me}."]
  draft: ["{Draft|Sketch} a first {sheet}{|, please| for me}."]
  consult: ["{Any tips|Any advice|Thoughts|Any pointers} on {row}?", "{Pitfalls|Anything to watch|Common mistakes} with {row}?"]
  edit.undo: ["Undo {the|that|my} last move between {row} and {other}."]
  edit.add: ["{Add|Put in} {row}, with {cells}."]
  edit.drop: ["Drop {other}{|, please| from the {sheet}}."]
  edit.reorder: ["Put {row} {just|right|straight} before {other}."]
  aside.close: [""]
  report.close: [""]
  schedule.add.close: [""]
  schedule.move.close: [""]
  schedule.cancel.close: [""]

# Thinking aloud. It suits any person at any stage of any project, so it has no number, day, request or fact of a life.
# A remark under `.then` can follow any thought of its bank.
rambling:
  surroundings:
    - "{Somebody|A neighbour} is {drilling|hammering|practising scales|dragging furniture about} {next door|somewhere nearby|across the road}, and I {can't hold a thought for long|keep losing my thread}."
    - "I'm typing this on my phone {in a queue|in a corridor|on a bench|with cold hands}, {with my notes somewhere else entirely|and the screen keeps dimming on me}."
    - "I {was supposed to be|ought to be|had every intention of} {sorting the laundry|clearing my inbox|tidying up|dealing with the post}, and {somehow I've ended up here|this seemed more appealing}."
    - "I've been interrupted {whenever I sat down to this|all day long|so often today} and {have lost track of what I'd typed|had to start this message over}."
    - "My head is {full of other things|all over the place|like a drawer of old cables} today, {for no reason that I can point to|though nothing is really wrong}."
    - "I've had this window open for {ages|a good while|longer than I'd admit} {without typing anything|while I looked at other things}."
  surroundings.then:
    - "{Bear with me|Forgive me|Apologies} if this {wanders a bit|comes out in the wrong order|is longer than it needs to be}."
    - "I {think|seem to think} better {out loud|with my fingers moving|when I just keep typing}, so you're getting the {long|unedited|untidy} version."
    - "There is a point {in here somewhere|coming|to all this}, {I promise|and I'll get to it}."
  telling:
    - "I {meant to|was going to|kept meaning to} bring this up {earlier|sooner|before}, and then {it went clean out of my head|something else came along|I got sidetracked}."
    - "I've been {carrying this around|turning this over|chewing on this} {for a bit|on and off|in the background}, and it only {seems real|sinks in|counts} when I've {said it to someone|typed it out}."
    - "This {may|might|could well} be {a small thing|a detail|nothing much} from where you sit, but {it's been taking up room in my head|small things are what trip me up}."
    - "I {scribbled this on|had this on|jotted this on} {an envelope|a sticky note|the back of a receipt}, which is {no place for it|how things get lost around here}."
  telling.then: ["{So here|Here} it is{|, for what it's worth|, before it slips away}.", "{Better|Safer} to have it {here with the rest|where I can find it}.", ""]
  asking:
    - "I {could probably|might be able to|suppose I could} {work this out|get there|puzzle this out} {by myself|on my own}, but {I'd only second-guess whatever I came up with|I don't quite trust my own head on it}."
    - "I {nearly|almost} didn't ask, {because|as} it {feels like|seems like|is probably} something I {ought to|should} {know already|be on top of}."
    - "I {started|began|had a go at} {answering this for myself|thinking this through alone}, and {went round in a circle|came out less sure than I went in|got nowhere useful}."
    - "This {popped into my head|came to me|started nagging at me} while I was {doing something else entirely|washing up|looking for my keys}, and it {won't go away|has been there ever since}."
  asking.then: ["So I'm {asking|just going to ask|handing it to you}.", "{Asking|Putting it to you} {seems|has to be} {quicker|less painful} than {stewing|fretting over it}.", ""]
  diary:
    - "My diary {lives|is spread} {partly on my phone and partly on paper|across my phone, the fridge and my head}, and {they seldom agree|none of it ever matches}."
    - "I {have a horror of|live in fear of|still cringe about} turning up {on the wrong day|to a locked door|when nobody is expecting me}, {which has happened|and I'd like to be done with that}."
    - "Other people {seem to|appear to|somehow} {hold|carry} their whole {calendar|diary} in their heads, and {I have never managed it|mine just leaks}."
  diary.then: ["So I'm telling you {while it's fresh|before it slips away|straight away}.", "{That's why|Which is why} {you get to hear|I bother you with} {all of these|this sort of thing}."]
  habit:
    - "With {a project like this|this sort of thing|anything of this size} I {tend to|always|usually} {polish|fuss over|linger on} the {easy|pleasant|visible} parts and {tiptoe round|look away from|put off} the {awkward|dull|murky} bits, and then {wonder where the effort went|feel oddly busy and stuck together}."
    - "I {have a way of|have a habit of|am prone to} {reading|looking things up|collecting opinions} until {I've heard every view and its opposite|everything sounds equally plausible}, {and calling that progress|which feels like work and mostly isn't}."
    - "My notes on {all this|this project} are {scattered over|split between|buried in} {a notebook|my phone|old messages to myself} and {various scraps of paper|a file with a name I can't recall}, and {much of it|a lot of it} {means nothing to me any more|is in a shorthand I can't follow}."
    - "I {work|get things done|seem to operate} in {bursts|fits and starts|waves}, {very keen for a while and then nowhere to be seen|all or nothing}, and {coming back|picking it up again} {is always the hard part|takes more out of me than the work does}."
    - "I {like|love|am very fond of} {a list|a tidy page|a fresh notebook}, {possibly|probably|if I'm honest} more than I like {doing what's written there|the things that go in it}, so {being organised|planning} can {turn into|become} a way of {hiding|stalling}."
    - "{Whenever|As soon as} something is {settled|behind me|out of the way}, I {start|catch myself} {poking at it|wondering about the alternatives|looking at it sideways}, {not because anything is wrong|purely out of habit}."
    - "I'm {hopeless|bad|no good} at {judging|guessing|sensing} how {big|involved} a job is until I'm {in the middle of it|up to my knees in it}, {and the small ones fool me worst|and I'm surprised afresh on every occasion}."
  habit.then:
    - "I {know|have long known} this about myself, {and knowing makes very little difference|not that it helps much}."
    - "It was {just the same|no different} {at school|when I was younger|with the last thing I took on}, {so I doubt that I'll grow out of it|and I got through that somehow}."
    - "{Talking it through|Writing to you|Spelling things out} {does help|seems to help|keeps me honest}, {if only because I hear how it sounds|even when you don't say much}."
    - "I'm {trying|learning} to {work around it|allow for it|be less cross about it}, {with mixed results|and some days that goes well}."
  hearsay:
    - "I was {describing|explaining} {all this|the whole project} to {a friend|an old friend|a neighbour} {recently|the other day|not long ago}, and {they asked why it mattered so much to me|they said that I sounded more cheerful than usual|they wondered aloud whether I was overthinking it}."
    - "{Somebody|A person I admire|An old teacher of mine} {told me|used to say|liked to say} that {most of any job is deciding what to ignore|people give up from muddle more than from difficulty|a rough plan that you follow beats a fine plan that you don't}."
    - "I {read|heard|came across the idea} somewhere that {we overrate what we can do in a hurry and underrate what we can do slowly|unfinished things take up more of the mind than hard things|confidence comes after doing a thing and hardly ever before}."
    - "I {fell into|got lost in|skimmed} {a forum|a long thread|some blog} {by|full of} people {doing something similar|who have been through this}, and they all {sounded so sure of themselves|contradicted each other with total confidence|made it look effortless}."
    - "{A friend|Someone I know|An acquaintance} {takes|approaches|goes at} {this kind of thing|everything} {with no plan at all|entirely on instinct|without writing a word down}, and {it seems to come out fine|is maddeningly calm about it}."
  hearsay.then:
    - "I {didn't think much of it|shrugged it off|laughed} at first, but {it has stuck with me|I keep coming back to it|it's been rattling around since}."
    - "I {can't tell|haven't worked out|am still not sure} whether that's {comforting or annoying|a lesson for me or just noise|encouraging or the opposite}."
    - "{There's probably something in that|Maybe I should learn from that}, {though I'm not sure what|though I don't love admitting it}."
  feeling:
    - "{Part of me|Some of me} {enjoys|really likes} {all this|having this to think about}, and {another part|the rest of me} {would happily hand it to a stranger|wants to lie on the floor}, {depending on when you ask|often in the same breath}."
    - "It's {odd|funny|strange} how {a project|something like this} {creeps into|leaks into|colours} everything else, so that I'm {thinking about it|arguing with myself about it} {in the middle of other conversations|while brushing my teeth|when I'm meant to be listening to someone}."
    - "I {keep|find myself|catch myself} {comparing|measuring} how this is with how I {pictured|imagined} it, and the {real thing|reality} is {messier|fiddlier|less tidy}, {though also more interesting|though I'm not sure that it's worse}."
    - "Nobody is {making me do|checking up on|standing over me about} {the way I go about this|the details}, which is {lovely|a freedom|restful} until I {want somebody to blame|wish somebody would say that it's fine}."
    - "What I {mostly|really} {want|am after} is to {look back|think back on this} and {feel that I did it properly|not wince|know that I gave it a fair go}, {whatever that turns out to mean|which is harder to pin down than it sounds}."
  feeling.then:
    - "{I expect|I suppose|I imagine} {that's normal|everybody gets that|that goes with the territory}."
    - "{That's not a complaint|I'm not grumbling}, {just something I've noticed|or not much}."
    - "{There's nothing to be done about that|It doesn't need fixing}, {I just wanted to say it|but it's good to get it out}."
  link: ["", "", "{Which|That} reminds me{| of something}.", "{And there's|There's} something else{|, sort of related}.", "It {ties in with|goes with} {something else|another thought}."]
  back: ["Anyway{|, where was I|, enough of that}.", "{But|Sorry,} {I digress|I'm wandering|that's beside the point}.", "{Right|So}, {to the point|back to business}."]
  end: ["{Sorry|Apologies}, that {got long|was a lot|ran away with me}.", "{Anyway|Well}, {that's where my head is|I'll stop there}.", "{Excuse|Forgive} the {rambling|essay}.", ""]

# Words that lose their capital when a careless turn opens a sentence with them.
lower_case: >-
  a about add after all am an and another any anything are as at back before but by can could do does drop every everything
  for from give going good guess hello here hi how i if in is it let me more most move my next no nobody not nothing on
  once our people please put should so some someone something take that the there these they this time to we what when
  where which while who why with would yes you
# None is a word that a proof reads.
typos: {"i'm": im, "i've": ive, "I'm": Im, "I've": Ive, "it's": its, "It's": Its, "that's": thats, "what's": whats, "there's": theres,
  because: "{becuase|cos|bc}", really: "{realy|rly}", probably: "{prob|probaly}", something: "{somthing|smth}", anything: anythign,
  everything: everythign, though: tho, through: "{thru|throught}", which: "{whcih|wich}", would: woudl, should: shoudl,
  about: "{abotu|abt}", without: wihtout, thinking: thinkign, whether: wether, their: thier, been: ben, little: litle, always: alwasy}
