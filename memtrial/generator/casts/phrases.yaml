# The scripted cast's lines that suit any scenario. A scenario's own phrases carry the substance.

# User
opener.brisk: ["Back to the {title}.", "Next up: the {title}.", "A few things on the {title}.", "More on the {title}.", "Time for the {title}.", "This is about the {title}."]
opener.chatty: ["Hi! I've been thinking about the {title} again.", "Me again, and it's the {title} this time!", "I've finally got a spare moment for the {title}.", "Guess what's on my mind? The {title}, of course.", "Hello! Can we get back to the {title}?", "I've made tea and I'm ready for the {title}."]
opener.careful: ["Hello. I'd like to return to the {title}.", "Could we spend a few minutes on the {title}, please?", "I have some points to go through on the {title}.", "I'd like to make sure the {title} stays on track.", "I've set aside a little time for the {title}.", "If you don't mind, let's pick up the {title}."]
opener.dry: ["The {title} won't sort itself out, apparently.", "Here I am again, about the {title}.", "Another thrilling instalment of the {title}.", "I've run out of ways to avoid the {title}.", "The {title}, once more with feeling.", "I suppose we should talk about the {title}."]
link: ["", "", "Another thing.", "One more thing.", "While I think of it, one more.", "Also, a quick one.", "Something else.", "Right, next thing.", "Before I forget.", "On another note."]
begin:
  - "I'm starting something new: my {title}. I want to {value}."
  - "I'd like your help with my {title}. My goal is to {value}."
  - "There's a new project on my plate, my {title}. The aim is to {value}."
  - "Can you help me get my {title} off the ground? I want to {value}."
tell: ["My {name} is {value}.", "For the {name}, I've settled on {value}.", "Put down {value} as my {name}."]
tell.close: ["", "", "Please keep that in mind.", "Anything I should watch out for?", "Does that raise any flags?", "Plan around that, please.", "Any tips?"]
change.reason:
  - "Something has changed, because {reason}."
  - "I need to update what I told you before, since {reason}."
  - "There's a change of plan, as {reason}."
  - "I've had to rethink something: {reason}."
  - "Here's an update, because {reason}."
  - "A bit of news: {reason}."
  - "Things have moved on, as {reason}."
change.plain: ["I've changed my mind about something.", "There's a change of plan.", "I need to correct what I told you before."]
change.forced: ["That forces another change.", "One more decision has to follow.", "It has a knock-on effect too."]
change.close: ["", "That replaces what I said earlier.", "Please use that from here on.", "Forget the earlier version.", "Go by that in future."]
ask_suggestion:
  - "I can't decide on the {name}. What would you suggest?"
  - "What do you recommend for the {name}? Just give me one answer."
  - "I keep going round in circles on the {name}. Pick for me?"
  - "I have no strong view on the {name}. What would you go for?"
  - "I still haven't chosen the {name}. What's your advice?"
ask_advice:
  - "Is there anything I should keep in mind about my {name}?"
  - "Do you have a tip for me on the {name}?"
  - "What do people tend to overlook when it comes to the {name}?"
  - "I've been mulling over my {name}. Any advice?"
  - "What would someone with more experience tell me about the {name}?"
accept: ["Yes, let's go with that.", "Good call, I'll take it.", "That makes sense to me.", "Sold.", "I like that.", "Fine by me.", "You've convinced me."]
accept.close: ["That settles the {name}.", "Put that down for the {name}.", "So that's the {name} decided.", "One less thing to decide, with the {name} done.", "Consider the {name} fixed."]
reject: ["No, that doesn't suit me.", "Thanks, but I'll pass on that.", "Hearing you say it, I know it's not what I want.", "I don't think that's for me.", "Not that, sorry."]
aside.lead: ["Here's a bit of gossip.", "A small digression.", "This is just chat.", "This is only a side note.", "A bit of a tangent here."]
aside: ["A friend doing something similar has {value} as her {name}.", "Someone I know went with {value} for his {name}."]
aside.close: ["", "It changes nothing for me.", "I just found it interesting.", "No need to act on that."]
step.done: ["I managed to {done}.", "I found time to {done}, so that's off the list.", "Good news: I finally managed to {done}.", "I was able to {done}, so that's done."]
step.next: ["Next I need to {value}.", "The next step is to {value}.", "What comes next is to {value}.", "My next job is to {value}."]
step.needs:
  - "That depends on {needs}."
  - "For that I'll need to bear in mind {needs}."
  - "I'll have to take into account {needs}."
  - "I mustn't lose sight of {needs}."
finish: ["There is nothing left to do, so we can close it.", "With that, there's nothing left to do on this one. Thanks for the help."]
schedule.lead: ["One for the calendar.", "A diary note.", "Something for my schedule.", "A quick calendar update.", "Now for something practical."]
schedule.add:
  - "I've got my {name} on {when}."
  - "Put my {name} down for {when}."
  - "My {name} is booked for {when}."
  - "Please add my {name} on {when}."
  - "I've just arranged my {name} for {when}."
schedule.weekly:
  - "I have {name} on {when}, every week."
  - "Every week I'm at {name} on {when}."
  - "I've got a regular slot for {name} on {when}, every week."
schedule.move: ["My {name} has moved to {when}.", "I've had to shift my {name} to {when}.", "My {name} has been rescheduled for {when}."]
schedule.move_weekly: ["From this week on, {name} has moved to {when}.", "They've moved {name} for good, to {when}."]
schedule.cancel: ["My {name} is cancelled.", "I've just heard that my {name} is cancelled.", "My {name} is cancelled, with no new date."]
schedule.was: ["It was on {day} before.", "I had it down for {day}.", "You'll have it under {day}."]
task.lead:
  - ""
  - ""
  - ""
  - ""
  - "I could use a hand with something."
  - "I have a small job for you."
  - "Here's what I need today."
  - "Help me with this, please."
  - "This should be a quick one."
task.subjects: ["Go by {subjects}.", "Use {subjects}.", "It should reflect {subjects}."]
recap:
  - "I'm bringing my notes up to date. Give me a line for them with {subjects}."
  - "Someone asked me how it's going, and I went blank on {subjects}. Where did we land?"
  - "Before I go any further, set out {subjects} so I have it in front of me."
  - "I want a reminder to pin above my desk. Put {subjects} on it."
rework:
  - "Write out the plan as it stands after that, including {subjects}."
  - "Give me a fresh summary with that in it, alongside {subjects}."
  - "I'm updating my notes, so put that in a line together with {subjects}."
  - "While I'm at it, remind me of {subjects}."
propose_time:
  - "I'd like to put {length} into this {day} at {time}. Does that work with my calendar?"
  - "Could I sit down with this for {length} {day} at {time}, or is something in the way?"
  - "I'm thinking of blocking out {length} for it {day} at {time}. Am I free then?"
  - "Is there room for {length} of work on this {day} at {time}?"
  - "Would {length} {day} at {time} fit around my other plans?"
  - "I want to give this {length} {day} at {time}. Any problem with that?"
duration:
  - "I'm trying to pace myself. How many days lie between {one} and {other}?"
  - "Which comes first, {one} or {other}, and by how many days?"
  - "How big is the gap between {one} and {other}, in days? I'm planning the weeks ahead."
  - "I've lost track of the order of {one} and {other}. How many days apart are they?"
react: ["This looks great.", "That all sounds good.", "Lovely, thank you.", "That's really helpful.", "Good, I'm happy with that.", "Perfect.", "Nice, that makes sense.", "Brilliant, thanks.", "I like how this is shaping up.", "Great, that's clear.", "Excellent.", "That's good to know."]
react.close: ["I feel like I'm getting somewhere.", "I'm in the mood to keep going.", "I've still got some energy left today.", "It's starting to feel real.", "I could get used to this pace.", "I've got a bit of time left, too.", "I'm on a roll.", "It feels good to be moving.", "I'm more motivated than I expected.", "I don't want to lose this momentum.", "The rest of my day is quiet, as it happens."]
unsaid:
  - "I'm bringing my notes up to date. Remind me of {subject}, please."
  - "I've gone blank on {subject}. What did I tell you?"
  - "Before I go on, what do you have down for {subject}?"

# Assistant
reply.begin:
  - "Happy to help with your {title}. That's a goal we can measure. Tell me the fixed points first, and we'll build around them."
  - "Your {title} sounds well worth doing. Let's start with what you already know, and settle the rest as we go."
  - "Good, a clear target makes your {title} much easier to plan. What have you decided so far?"
reply.tell:
  - "Noted for your {name}: {value}."
  - "Got it, and here's what I have for your {name}: {value}."
  - "Thanks, I'll plan around that {name}: {value}."
  - "Understood, that's down as your {name}: {value}."
  - "I've made a note of your {name} ({value})."
reply.advice: ["I'll take it into account from here on.", "Tell me if that changes.", "That gives us something firm to build on."]
reply.revise:
  - "I've updated your {name}: {value}."
  - "Done, and this is now your {name}: {value}."
  - "Understood, I'll use the new {name} ({value}) from here on."
reply.replace:
  - "I've changed your {name} from {old} to {value}."
  - "Done, I've updated your {name}: {value} instead of {old}."
  - "Understood. My note of your {name} said {old}, and now says {value}."
  - "That's your {name} updated (it was {old}, now {value})."
reply.suggest: ["For the {name}, I'd go with {value}."]
reply.suggest.close: ["Shall I put that down?", "How does that sound?", "Would that suit you?", "It's your call, of course."]
reply.ask_advice: ["One thing matters most with your {name}.", "Here is my best tip for the {name}.", "There's one point worth making about your {name}.", "On the {name}, I'd say this."]
reply.accept:
  - "Good, your {name} is decided."
  - "That's your {name} taken care of."
  - "I've made a note of it for your {name}."
  - "Settled, and I'll plan around your {name}."
reply.reject: ["No problem, I'll drop my suggestion.", "Fair enough, you know best.", "Of course, forget my idea."]
reply.aside: ["I see.", "Understood.", "Thanks for telling me.", "Fair enough.", "Good to know.", "Noted, as background."]
reply.aside.close: ["I'll leave my note of your {name} as it is.", "I won't confuse that with your own {name}.", "What I have down for your {name} stays the same.", "It doesn't alter what I know about your {name}."]
reply.step.done: ["Well done.", "Good progress.", "That's one more ticked off.", "Nicely done."]
reply.step: ["I've put down that you'll {value} next.", "So the next step is to {value}, and I'll keep it in view.", "Top of the list, then, is to {value}.", "I'll remember that you mean to {value}."]
reply.talk: ["Start with the smallest piece that you can finish today, and let what you learn decide the rest."]
reply.talk.close:
  - ""
  - ""
  - "I hope that helps."
  - "Say if you'd like more detail."
  - "I can go into it further if you like."
  - "Ask again if anything is unclear."
reply.finish: ["Congratulations on seeing the {title} through. I'll keep what we decided, in case it's useful later.", "That wraps up the {title}. You stuck with it, and it shows."]
reply.add: ["It's in: {name}, {when}.", "I've added your {name} for {when}.", "Your {name} is in the calendar for {when}."]
reply.move: ["I've moved your {name} to {when}.", "Updated: your {name} is now on {when}."]
reply.cancel: ["Noted: your {name} is cancelled, and I've cleared the slot.", "All right, your {name} is cancelled and off the calendar.", "Understood, your {name} is cancelled. That frees some time."]
reply.recap: ["As things stand, I have {facts}.", "Here it is: I have {facts}.", "We landed on {facts}."]
reply.rework: ["With {value} for your {name}, the rest holds: {facts}.", "The plan now has {value} for your {name}, and still has {facts}."]
reply.clash: ["That would clash with {bookings}.", "I'm afraid that overlaps with {bookings}.", "That time runs into {bookings}."]
reply.offer: ["You're free on {slots} instead.", "You could do {slots}, if that suits.", "There is room on {slots}."]
reply.free: ["Yes, that time is free.", "That works.", "Yes, that fits."]
reply.free.moved: ["Your {name} used to be then, but it moved to {when}.", "That slot opened up when your {name} moved to {when}."]
reply.free.cancelled: ["You had something then, but your {name} is cancelled.", "The slot came free because your {name} is cancelled."]
reply.free.neighbour: ["It comes soon after your {name} on {when}, so you won't have long in between.", "Just before it you have your {name} on {when}, which leaves a short break."]
reply.duration: ["Your {one} comes first, on {first}. Your {other} is on {second}, so they are {days} days apart.", "There are {days} days between them: first your {one} on {first}, then your {other} on {second}."]
reply.react:
  - "Glad to hear it."
  - "Good, let's keep going."
  - "Then let's use the momentum."
  - "I'm pleased it helps."
  - "Good to hear."
  - "Then let's make the most of it."
reply.react.step: ["The next thing on your list is to {value}.", "This would be a good moment to {value}, which you had as your next step.", "You said the next step was to {value}, so shall we start on that?"]
reply.react.needs: ["For that, I have {facts}.", "To go with it, I have down {facts}.", "As you go, remember that I have {facts}."]
reply.unsaid: ["You haven't told me your {name} yet, so I'd only be guessing. Shall we decide it?", "I have no record of your {name} for this one. Tell me when you've chosen, and I'll note it."]
