name: project-management
brief: Leading the refit of a community building as a volunteer, with a sponsor, a builder, a team and a date to hit.
nouns: [refit, refurbishment]

variants:
  - title: boathouse refit
    handle: boathouse
    goal: reopen the boathouse with room for 60 rowers
    options:
      top priority: [slipway repair, hull racks, hot showers, oar store]
  - title: playhouse refit
    handle: playhouse
    goal: reopen the playhouse ready for 8 productions a year
    options:
      top priority: [lighting rig, raked seating, dressing rooms, hearing loop]
  - title: clubhouse refit
    handle: clubhouse
    goal: reopen the cricket clubhouse so that 6 teams can use it
    options:
      top priority: [veranda decking, changing rooms, electronic scoreboard, tea kitchen]
  - title: scout hut refit
    handle: scout hut
    goal: reopen the scout hut with places for 45 children
    options:
      top priority: [loft insulation, tent store, climbing wall, accessible toilet]
  - title: corn exchange refit
    handle: corn exchange
    goal: reopen the old corn exchange as a venue for 20 concerts a year
    options:
      top priority: [acoustic panels, underfloor heating, entrance ramp, gallery staircase]
  - title: youth club refit
    handle: youth club
    goal: reopen the youth club and double its membership to 120
    options:
      top priority: [recording booth, games room, homework corner, snack bar]
  - title: windmill refit
    handle: windmill
    goal: reopen the windmill to 2,000 visitors a year
    options:
      top priority: [viewing platform, stair handrails, exhibition room, ticket kiosk]

attributes:
  - name: sponsor
    options: [Mrs Aldridge, Mr Nwosu, Ms Takahashi, Mr Brennan, Ms Kapoor, Mr Delacroix]
    refer: [the trustee I answer to, who has the final say above me]
    tell: ["I report to {value} on the board of trustees.", "{value} is overseeing the works for the trustees."]
    asides: ["A friend who runs a food co-op answers to someone called {value}."]
    reasons: [the trustees have reshuffled their roles, the trustee I had has stepped down]
    context:
      - >-
        We get on well enough, but they're busy and I never know which things are worth bothering them with. How do I
        make it work?
      - >-
        I've never had to answer to anyone as an unpaid helper before, and it feels quite different from having a
        manager at work.
      - >-
        The other trustees all have opinions and tend to stop me in the street with them, so I'm glad to have a single
        person to go to.
    advice:
      - >-
        Bring them decisions with options and a recommendation, and never let them be surprised in front of the rest of
        the board. A short message saying what has happened, what you propose and when you need an answer is easy for a
        busy person to deal with. Ask early what they would give up first if pressed: time, money or scope. Their answer
        will let you settle many smaller questions without having to go back to them.
      - |-
        Have an early conversation about how you'll work together, and cover:

        - Which decisions are yours, which are theirs and which need the full board.
        - What they want to hear about immediately.
        - Who acts for them when they're away.
        - How requests from other trustees will reach you.

        Send a short summary afterwards. It's much easier to agree these things in the abstract than in the middle of a disagreement.
      - >-
        Give them a real job, since they can open doors that you can't. They are the right person to approach a funder,
        lean on a slow official or tell a fellow trustee that a pet idea will have to wait. Keep a regular short
        conversation going even when there's little to report, and show them the building from time to time. Someone who
        has seen the problems at first hand will defend your choices much more convincingly.
  - name: approved funding
    numbers: {low: 28000, high: 74000, step: 2000, format: "${n}"}
    refer: [the total I've been given to spend, the size of the whole pot]
    tell: ["The trustees have granted {value} for the works.", "We have {value} to cover everything."]
    asides: ["The bowls club across town raised {value} for their roof."]
    reasons_up: [a grant application succeeded, a former member left us a legacy]
    reasons_down: [a donor has pulled out, part of a grant has been withheld]
    context:
      - >-
        A lot of it came from local people who could barely spare it, so I feel responsible for every bit. How do I keep
        control?
      - >-
        It's more than I've ever been in charge of, and yet whenever I look at building prices it seems to shrink in
        front of me.
      - >-
        The money has been pieced together from several sources, each with its own forms, and I'm worried about tripping
        over somebody's conditions.
    advice:
      - >-
        Track what you've committed as well as what you've paid, since orders run ahead of invoices and the bank balance
        will always look healthier than you are. For each heading, keep the original allowance, the orders placed and
        your honest estimate of what's still to come. The sum of those last two is the figure to watch. Update it
        whenever you agree something, and have another person reconcile it with the accounts at regular intervals.
      - |-
        Read the conditions attached to each source before you order anything, and find out:

        - Whether it's tied to a particular use.
        - Whether it's paid up front or only against receipts.
        - Whether spending before formal approval is excluded.
        - When it has to be claimed by, and with what evidence.

        A project can be fully funded on paper and still be unable to pay the builder, so map when the cash arrives.
      - >-
        Work out how much is really available for building before anyone starts choosing finishes. Tax you can't
        reclaim, consents, surveys, insurance and the reserve all come off first, and together they take a bigger bite
        than most committees expect. Then divide the work into what's essential and what can be added later. Order the
        essentials, and release the extras only when the hidden parts of the building have been opened up and the main
        prices are firm.
  - name: reopening date
    date: {earliest: 14, latest: 50}
    refer: [the day the public comes back in, when the building has to be ready]
    tell: ["The doors open again on {value}.", "We're reopening on {value}."]
    asides: ["The swimming baths down the road reopen on {value}."]
    reasons_up: [some materials are on back order, the inspector can't come as soon as we hoped]
    reasons_down: [an important booking needs the building sooner, the strip-out went faster than planned]
    context:
      - >-
        Our regulars are making do with borrowed rooms in the meantime, and they ask me about it every time I go to the
        shops.
      - >-
        It looks comfortable on a calendar, but everyone who has had builders in just laughs when I tell them. How do I
        protect it?
      - >-
        I'd hate to have people turn up to wet paint and a locked door, particularly after all the patience they've
        shown us.
    advice:
      - >-
        Find the chain of jobs that can't overlap, because that chain decides whether you make it. Include the waiting
        as well as the working: consents, deliveries, drying plaster and inspectors' diaries all take time while nothing
        appears to be happening. Ask about those items every time you speak to the builder. A delay elsewhere may not
        matter at all, but anything lost on that chain comes straight off the end unless you change the plan.
      - |-
        Finished building work isn't the same as being ready for the public, so count backwards through these:

        - A trial run with a few friendly users.
        - Cleaning, and moving the furniture back.
        - Final inspections, with room to correct what they find.
        - Commissioning the heating, lighting and alarms.

        That gives you the date that the builder needs to work to. Tell the insurer as well, since cover often changes when people return.
      - >-
        Keep your slack in a single block at the end, where you can see it shrink. If it's spread through every job,
        each will quietly use up its share. Choose a point at which you'll decide whether to confirm the day publicly,
        and avoid taking bookings that can't be moved until then. It also helps to know which areas could stay closed
        while the rest opens safely, so that a late room doesn't hold up the whole building.
  - name: team size
    numbers: {low: 6, high: 22, format: "{n} volunteers"}
    refer: [how many helpers I have, the number of people giving their time]
    tell: ["I have {value} to work with.", "The crew comes to {value}."]
    asides: ["The park clean-up got {value} last spring."]
    reasons_up: [an appeal in the newsletter worked, a local firm is lending us some staff]
    reasons_down: [the students have gone home, some people signed up and never came]
    context:
      - >-
        They range from retired tradespeople to people who have never held a screwdriver, and I want all of them to feel
        useful.
      - >-
        Everyone is keen at the moment, but I've seen enthusiasm drain away on other projects when the work turned cold
        and dirty. How do I keep them?
      - "Most of them have jobs and families, so I get their time in scraps, and I can hardly order anybody about."
    advice:
      - >-
        Give every job a single owner, or it will belong to nobody. Ask each person what they're good at, what they'd
        like to learn and what they'd sooner avoid, since the accountant may have come precisely to get away from
        spreadsheets. Put newcomers alongside someone steady, in groups small enough to supervise. There's plenty for
        people who can't lift or climb as well, such as chasing deliveries, keeping records and looking after the rest.
      - |-
        People come back when their time has been well used, so prepare each session:

        - Have the tools and materials there before they arrive.
        - Choose work that can visibly be finished.
        - Keep a spare job ready in case the main one is blocked.
        - Stop for a proper break together, and end when you said you would.

        Thank them for something specific afterwards, and show them a picture of the difference they made.
      - >-
        Expect some to miss any given day, and plan so that nothing urgent depends on a full turnout. Keep them off
        anything that needs a qualified trade, and check that your insurance covers unpaid helpers for the work you have
        in mind. Everyone should have an induction, sign in and out, and never work alone. Watch your most willing
        people particularly, because they tend to absorb every gap until they're exhausted and then disappear
        altogether.
  - name: contractor
    options: [Oakes Construction, Redfern Builders, Pillar Works, Dunmore Joinery, Keystone Interiors]
    refer: [the firm doing the building work, who we've hired for the skilled jobs]
    tell: ["The building work is going to {value}.", "We've appointed {value} for the trade jobs."]
    asides: ["My neighbour had her extension done by {value}."]
    reasons: [the other firm has overbooked itself, the other firm's insurance had lapsed]
    context:
      - >-
        I've never managed builders before, and I'm afraid of being either a pushover or the client that they all dread.
        Where's the balance?
      - >-
        They seemed straightforward when they looked round, but I know that everybody is charming before the work
        begins. What should I pin down?
      - >-
        We'll have our own helpers in and out of the building as well, so there's plenty of scope for crossed wires and
        confusion.
    advice:
      - >-
        Pay in stages, against work that you've seen finished, and then pay on time, since a reliable client gets the
        best people sent to their job. Be wary of large sums in advance. If materials have to be ordered early, ask for
        evidence of the order and agree who owns them. Confirm bank details by ringing a number you already have,
        particularly if an email says they've changed, and hold back the agreed retention until faults are corrected.
      - |-
        Before anyone starts, get these into a standard written contract:

        - The drawings and scope, with exclusions spelt out.
        - Start and finish dates, and how delays are handled.
        - Evidence of insurance and trade registrations.
        - Who controls the site and is responsible for safety.
        - How changes are priced and disputes are settled.

        A good firm won't be offended, as the same document protects them from a committee that keeps changing its mind.
      - >-
        Have a single person give instructions, and tell the foreman that a suggestion from anyone else isn't an order.
        Put every variation in writing, with its price and its effect on the programme, before it starts. Visit
        regularly and raise doubts while the work is still open to view, calmly and away from the crew. In return,
        answer their questions quickly and keep your helpers out of their way, because waiting is what costs a builder
        most.
    compare:
      figure: lead time
      numbers: {low: 2, high: 9, step: 1, format: "{n} weeks"}
      lowest: earliest
      notes:
        - "Ask to visit a finished job of theirs in a building of similar age."
        - "Find out how much they would do themselves and how much they would subcontract."
        - "Their start could depend on another job finishing, so ask how firm it is."
        - "Meet the person who would run the site, as well as whoever does the pricing."
        - "Check whether they're comfortable sharing a building with unpaid helpers at agreed times."
      verdict: >-
        An early start is only valuable if they then stay on the job. Confirm these estimates with each firm, and ring
        their recent clients to ask how the final bill compared with the quote and whether they came back to fix things.
        I'd let those answers outweigh a small difference in waiting.
  - name: contingency
    numbers: {low: 8, high: 20, format: "{n}%"}
    refer: [the share of the money kept for surprises, how big my safety margin is]
    tell: ["I'm holding back {value} for the unexpected.", "I'm keeping {value} of the money in reserve."]
    suggest: ["I'd hold back {value} of the money, since old buildings always hide something."]
    asides: ["A man on a renovation show kept {value} in reserve."]
    reasons_up: [the survey raised new doubts, prices for materials are jumping about]
    reasons_down: [more of the prices are now fixed, the survey found less than we feared]
    context:
      - >-
        Nobody has looked behind some of those walls in my lifetime, and the old drawings bear very little resemblance
        to what's there.
      - >-
        Some of the committee already see it as spare money and have started suggesting things to spend it on. How do I
        hold the line?
      - >-
        I'm naturally an optimist, which is useful for recruiting people and rather dangerous when it comes to looking
        after the money.
    advice:
      - >-
        Keep it for real surprises, and never for nice extras. A fair question is whether the agreed work could be
        finished safely without the spending. If it could, the request is a change of scope and has to compete with
        everything else. Work that you know is needed but haven't priced doesn't belong here either, and should have an
        allowance of its own. Agree with the board who can release the money before the first request arrives.
      - |-
        Record each use of it, so that you can see how fast it's going. Each entry needs:

        - What was found, with a photograph.
        - Why it wasn't covered by the original price.
        - The cost, and who agreed it.
        - The balance left afterwards.

        Compare that balance with the uncertainty still ahead. Heavy use during opening-up is normal, but it's a warning if much of the building is still unexplored.
      - >-
        Check the figure against your actual worries by listing what might turn up and putting a rough price on each. If
        a single plausible discovery would swallow the lot, pay for an investigation now. Hold the reserve yourself,
        outside the builder's contract sum, and release it gradually as the risky stages pass. A ranked list of extras
        that can be added late gives the committee something to look forward to, and makes the waiting easier to accept.
  - name: top priority
    refer: [the improvement that matters most, the part of the works I'd never cut]
    tell: ["Whatever else gets dropped, we must deliver the {value}.", "The must-have in the works is the {value}."]
    suggest: ["I'd put the {value} ahead of everything else, as people will notice that most."]
    asides: ["A similar place in the next town spent everything on their own {value}."]
    reasons: [the members' survey came back, a funder has attached a new condition]
    context:
      - >-
        It's what people bring up whenever I ask what would make them use the building more, so it's how we'll be
        judged.
      - >-
        Everybody agrees that it matters, but I suspect that each of them is picturing something slightly different. How
        do I make sure we get it right?
      - >-
        I've watched other projects spend their money on odds and ends and run dry before reaching the thing they set
        out to do.
    advice:
      - >-
        Write down what finished means for it, so that nobody argues later. Describe what people must be able to do, how
        many at a time and in what conditions, and leave the choice of products until afterwards. Ask a few of those who
        will use it most to read the description, including someone with access needs. The same page then serves as the
        brief for pricing and as your checklist when you're asked to accept the work.
      - |-
        Schedule it as early as the sequence allows, and clear its path first:

        - Find out whether it needs consent or an engineer's design.
        - Identify the repairs and services that must come before it.
        - Order any parts with a long delivery time.
        - Fence off its money, including fitting and certification.

        If it's going to be harder than expected, you want to learn that while there's still time and money to recover.
      - >-
        Use it to settle arguments. When a new request or an overrun appears, ask whether it puts this at risk, and cut
        from the bottom of the list before you thin out the thing that matters. Only safety and legal duties should rank
        above it. Think about its life after opening as well: who will look after it, what it costs to run, and whether
        parts are easy to get. A sturdy, simple version usually serves a community building best.
  - name: tracking tool
    options: [Trello, Asana, Basecamp, ClickUp, Airtable]
    refer: [where the job list lives, the software I follow progress in]
    tell: ["All the tasks are going into {value}.", "I'm running the task board in {value}."]
    suggest: ["I'd put the tasks in {value}, where everyone can see them from a phone."]
    asides: ["My sister's office has just adopted {value}."]
    reasons: [nobody was opening the old task board, our free trial ran out]
    context:
      - >-
        Until now the jobs have been spread across emails, a whiteboard and my own head, and things have begun to fall
        through the gaps.
      - >-
        A few of the helpers are wary of anything with a login, and I don't want them to feel shut out. How should I run
        it?
      - >-
        I've seen these boards start beautifully and then get abandoned, with the organiser as the only person who ever
        looks at them.
    advice:
      - >-
        Give each item an owner and a date, and keep the columns few. Waiting, ready, under way and finished will cover
        almost everything. Write each job as an action with a clear end, small enough to be done in a session or so,
        because a card that just names a room will sit there for ever. When something is stuck, say who or what it's
        waiting for, and that column becomes your list of people to chase.
      - |-
        Make it easy for the least confident person to take part:

        - Help people sign in on their own phones while you're together.
        - Turn off most notifications, before they do it for you.
        - Let a photograph count as an update.
        - Pin a printed copy by the kettle, and have someone enter the scribbles.

        Keep door codes and personal details off the board, since links to it will get passed around.
      - >-
        Go through it together regularly, or it will drift away from the truth. Start with whatever is stuck or nearly
        finished, and update it there and then, so that people see it being used for decisions. When somebody asks what
        needs doing, point them to the board instead of answering from your head. Register the account to the
        organisation, with another administrator besides you, and export a copy now and then so that the history stays
        with the building.
    compare:
      figure: rough monthly fee
      numbers: {low: 15, high: 75, step: 5, format: "${n}"}
      lowest: cheapest
      notes:
        - "Ask about a charity discount, which could change the price quite a lot."
        - "Check whether occasional helpers can join as guests without needing a paid seat."
        - "Try it inside the building first, where the phone signal may be poor."
        - "It has more features than you need, so hide most of them at the start."
        - "See how well a job list prints, for the people who prefer paper."
      verdict: >-
        Treat the fees as estimates and check the current plans. The best choice is whichever your helpers will really
        open, so put a few real jobs into each and hand your phone to the least technical person you have. If they can
        mark something finished unaided, that's worth more than any feature.
  - name: biggest risk
    options: [hidden asbestos, rising damp, faulty wiring, rotten joists, permit delays, roosting bats]
    refer: [the threat that worries me most, my main worry about the works]
    tell: ["What keeps me awake is the chance of {value}.", "The thing most likely to derail us is {value}."]
    asides: ["A friend's house move was held up by {value}."]
    reasons: [the earlier worry has been ruled out, the surveyor sent a further report]
    context:
      - >-
        I have no real expertise in it, so I swing between thinking that it's nothing and imagining the whole site shut
        down.
      - >-
        Someone who has known the building for years mentioned it in passing, and I haven't been able to put it out of
        my mind.
      - >-
        The committee would prefer not to think about it, and I don't want to be the voice of doom without having
        something practical to propose.
    advice:
      - >-
        Get a qualified opinion early, while there's time to act on it. Ask the right specialist or authority what is
        known, what would settle the question, and what work can safely and lawfully continue in the meantime. Don't let
        a willing helper poke about to find out, and hold any work that might be affected until you have the answer in
        writing. An investigation is usually cheap compared with having a builder standing idle halfway through the job.
      - |-
        Turn the worry into an entry that someone can act on, stating:

        - What might happen, and which work it would stop.
        - The likely range of cost and delay.
        - What you're doing now to reduce the chance.
        - The sign that would trigger your fallback.
        - Who watches for it, and who makes the call.

        Look at it again whenever a new part of the building is opened up or new advice arrives.
      - >-
        Tell the board and the builder now, in plain terms, since a risk they've already heard about is much easier to
        discuss if it happens. Check who bears the cost under the contract, and don't assume that insurance will help,
        as existing conditions and delays are often excluded. Line up unaffected work that people could switch to. Make
        it clear to everyone on site that stopping to report a doubt will always be welcomed, even when it proves
        unfounded.
  - name: approval threshold
    numbers: {low: 750, high: 2000, step: 50, format: "${n}"}
    refer: [the most I can spend without asking, the amount above which I need permission]
    tell: ["Any purchase over {value} needs a trustee's signature.", "I can sign off up to {value} on my own."]
    suggest: ["I'd ask to sign off up to {value} on your own, so that small purchases don't hold things up."]
    asides: ["A friend in the civil service can sign for {value}."]
    reasons_up: [waiting for signatures was holding up orders, the trustees are happy with my records]
    reasons_down: [the auditor wants tighter controls, the new treasurer is more cautious]
    context:
      - >-
        I want to be able to keep the work moving, but it's other people's money and I'd like my records to be beyond
        question.
      - >-
        In a place this small everybody knows the suppliers personally, so it wouldn't take much for someone to start
        muttering about favours.
      - >-
        Things tend to be needed at short notice, usually when a tradesman is standing there waiting and nobody is
        answering the phone.
    advice:
      - >-
        Never split an order to get under it, because that's the first thing auditors look for. Judge each purchase by
        its whole cost, including tax, delivery and anything it commits you to later. Hire charges deserve particular
        care, since a modest rate can creep past the limit while equipment sits unused. The same goes for a string of
        small extras from the builder. If you're close to the line, asking takes little effort and protects you.
      - |-
        Get the rule minuted, along with answers to the awkward cases:

        - Does an email count as a signature?
        - Who signs when the usual trustee can't be reached?
        - What may you spend to make the building safe in an emergency?
        - Who approves your own expenses, or an order from a friend's firm?

        With those settled, a simple request giving the item, price and budget heading should get you a quick answer.
      - >-
        Keep receipts for the small things too, photographed on the spot and marked with what they were for. Little
        purchases are where a budget leaks, because none of them feels like a decision. Have someone other than the
        buyer release each payment, and use a trade account where you can, so that helpers aren't left out of pocket.
        Look ahead for the larger orders and send them for signature together, well before anybody is waiting on them.
  - name: deputy
    options: [Gwendolyn, Ibrahim, Lorcan, Suki, Matthias, Folake]
    refer: [who stands in for me, my second in command]
    tell: ["{value} will take charge whenever I'm not there.", "I've asked {value} to cover for me on site."]
    asides: ["My friend {value} stands in for the site manager at a school."]
    reasons: [my stand-in has started a new job, the person covering for me found it too much]
    context:
      - >-
        I'm not good at letting go, and at the moment every question comes to me, right down to where the bin bags are
        kept.
      - >-
        They're well liked and sensible, though they haven't run anything like this before. How do I set them up to do
        it well?
      - >-
        I was ill recently and everything simply stopped until I got back, which showed me how much depends on my being
        there.
    advice:
      - >-
        Spell out what they can decide alone, and back them when they do. Rearranging jobs and stopping unsafe work
        should clearly be within their power, while changes to the scope or the contract should wait for you or the
        trustees. Tell the builder and the helpers the same thing, so that nobody shops around for a better answer. If
        you'd have decided something differently, talk about it in private and let the decision stand wherever you can.
      - |-
        Make sure that they could take over without notice. They'll need:

        - Their own keys and their own access to the job list.
        - Contacts for the builder, the trustees and the insurer.
        - The current drawings and programme.
        - The location of the shut-offs and the first aid kit.
        - A short list of open decisions and promises you've made.

        That last item goes stale fastest, so run through it whenever you meet.
      - >-
        Let them run a meeting while you're still in the room, and keep quiet while they do. Then stay away for an
        ordinary working session and see which questions come up, as those show what exists only in your head. Giving
        them an area of their own keeps them involved between your absences. Ask now and then how the load feels,
        because people who agree to help out occasionally can find that they've acquired another job.
  - name: status report format
    options: [traffic-light dashboard, bulleted memo, slide deck, photo diary, video walkthrough]
    refer: [the form my progress updates take, how I present progress to the board]
    tell: ["I'll keep the trustees informed with a {value}.", "My regular update will be a {value}."]
    suggest: ["I'd keep the trustees informed with a {value}, in the same shape every time."]
    asides: ["My cousin has to produce a {value} for her boss."]
    reasons: [nobody was looking at the old updates, the old updates took me too long to make]
    context:
      - >-
        The trustees mostly catch up on their phones just before they meet, so I have very little of their attention.
        What should go in it?
      - >-
        My instinct is to include everything to show how hard we're working, and I suspect that the important parts get
        buried.
      - >-
        I find it uncomfortable to report things going badly, especially to people who put their trust in me and gave up
        their own time.
    advice:
      - >-
        Lead with what you need from them, then what has changed. State each decision as a question, with your
        recommendation and the consequence of waiting. Follow that with whether you still expect to finish on time and
        within the money, since those are the things a trustee is answerable for. Effort and activity can come last, if
        at all. Someone who stops paying attention after the opening should still come away with the part that matters.
      - |-
        Cover the same ground in the same order every time, so that changes stand out:

        - Decisions needed, and by when.
        - What was finished, against what you said would be.
        - The expected final cost and the reserve remaining.
        - The main worry, and any safety incident.
        - What's coming up.

        Whatever the medium, put the figures and decisions somewhere that they can be filed with the board's papers and found again.
      - >-
        Report bad news as soon as you know it, along with what you're doing about it, and ring ahead if it's serious.
        Agree what counts as being off track, so that the verdict doesn't depend on your mood. Avoid calling things
        nearly done, which can stay true for a remarkably long time, and say what remains instead. Trustees generally
        cope well with problems, but they lose confidence when a run of cheerful updates ends in a sudden crisis.
    compare:
      figure: preparation time
      numbers: {low: 10, high: 35, step: 5, format: "{n} minutes"}
      lowest: quickest
      notes:
        - "The first will take longer, but after that you can reuse the same outline."
        - "Check that it's easy to follow on a phone before you commit to it."
        - "You would need to keep the money figures prominent, or they could get overlooked."
        - "It could be reused for funders, with any sensitive details taken out first."
        - "Someone else could put it together in your absence, given a good example."
      verdict: >-
        Pick something that you'll still produce when the works are at their most hectic, as that's when the board most
        needs it. Ask the trustees how they really catch up before a meeting, then send a sample and see whether the
        questions that come back are the right ones.
  - name: snagging period
    numbers: {low: 14, high: 42, step: 7, format: "{n} days"}
    refer: [how long the builders have to put faults right, the window for fixing defects]
    tell: ["The builders get {value} to fix any defects.", "I'm allowing {value} for putting faults right."]
    suggest: ["I'd allow {value} for putting faults right, and keep the last payment until then."]
    asides: ["My brother's kitchen fitter had {value} to fix his mistakes."]
    reasons_up: [replacement parts are slow to arrive, the list of faults is growing]
    reasons_down: [the funder wants the accounts closed sooner, there are fewer faults than I feared]
    context:
      - >-
        I've heard how hard it is to get builders back when they've moved on to another job, and I don't want to spend
        for ever chasing.
      - >-
        I'm not sure that I'd know a real defect from ordinary imperfection in a building this old. How should I go
        about it?
      - >-
        By that stage everybody will be tired and keen to celebrate, and I can see us letting things slide just to be
        finished.
    advice:
      - >-
        Keep a single numbered list, with a photograph and an exact location for each fault. Describe what's wrong and
        leave the remedy to the builder, and keep new wishes off it, as they give an excuse to dispute the rest. Send
        items in batches so that each trade can deal with theirs in a single visit, but report leaks and anything unsafe
        at once. Close an item only when someone from your side has seen the repair.
      - |-
        Inspect in daylight, a room at a time, using things as a visitor would:

        - Try every tap, switch, lock and window yourself.
        - Run the heating, and look underneath sinks while they drain.
        - Check that fire doors close fully by themselves.
        - Go back during heavy rain and look at ceilings and thresholds.

        Judge the work against the specification, and take an experienced person along for anything that you can't assess.
      - >-
        Check in the contract when the clock starts, how faults must be notified and what money is held until they're
        fixed. Book the return visit before the builder leaves, while you still have their attention, and arrange your
        own final inspection comfortably before the time runs out. Some problems only appear with a change of season, so
        ask how later defects and product warranties are handled. Don't let helpers attempt repairs first, as that
        muddies who is responsible.
  - name: opening headcount
    numbers: {low: 40, high: 160, step: 10, format: "{n} guests"}
    refer: [how many people are coming to the celebration, the size of the crowd at the launch party]
    tell: ["We're expecting {value} at the opening.", "I'm planning the opening party for {value}."]
    asides: ["My colleague had {value} at her wedding."]
    reasons_up: [the local paper ran a piece on us, the donors want to bring their families]
    reasons_down: [the party clashes with a school event, the replies have been slower than I hoped]
    context:
      - >-
        It'll be a mixture of donors, neighbours, small children and some quite elderly former members, and I want all
        of them to be comfortable.
      - >-
        I've been so absorbed in the building work that I've hardly thought about how to run an event. What needs
        organising?
      - "For many of them it'll be their first look at what their money paid for, so I'd like it to go smoothly."
    advice:
      - >-
        Check that against the number the building may safely hold, counting helpers and caterers too, and bearing in
        mind that tables reduce the space. If it's at all close, invite people for staggered times or use the outside as
        well. Have someone count at the door, and keep the exits clear of coats and pushchairs. Make sure that your
        insurance and any licences cover the event, and that unfinished areas are locked instead of merely signposted.
      - |-
        Hand out the jobs beforehand, so that you're free to talk to people:

        - A greeter, who also looks out for anyone needing a seat or level access.
        - Stewards who know the exits, and a first aider.
        - Someone to look after the funders and the press.
        - A photographer, who asks permission first.
        - A fresh group for clearing up.

        Walk through it together in the building, following the route that a visitor will take.
      - >-
        Keep the speeches short, and thank the helpers by name from a list that someone else has checked. Use a
        microphone, and put the formal part early, before children and older visitors get tired. Show the building being
        used, with pictures of how it looked before, since people forget quickly. Place the food away from the entrance
        to draw everyone through, and have a table where they can join, book or offer help while they're feeling
        enthusiastic.

constraints:
  - name: messaging app
    options: [WhatsApp, Telegram, iMessage, Viber, Threema]
    refer: [the best way to reach me, where people should message me]
    tell: ["The only messages I reliably see are on {value}.", "Anyone who needs me quickly should use {value}."]
    asides: ["My mother has discovered {value}."]
    reasons: [I got a new phone and had a clear-out, the old app was swamped with group chats]
    context:
      - "My email is a swamp and I can't take calls at work, so things sent any other way can sit unseen for ages."
      - >-
        The trouble is that my phone now buzzes at all hours, and the important things get mixed up with jokes and
        pictures.
      - "People tend to agree things with me in passing on there, and later neither of us can find what was said."
    advice:
      - >-
        Copy any decision made there into something more lasting, on the same day if you can. A chat is good for quick
        questions, but it's hard to search and it disappears with a lost phone. Anything that affects price, scope or
        dates deserves a short email saying what was agreed. Be careful with a casual thumbs-up to a supplier or builder
        as well, because it can reasonably be taken as an instruction to go ahead.
      - |-
        A few ground rules will keep it useful as more people join in:

        - Separate announcements from general chatter.
        - Say when you normally reply, and mute it outside those times.
        - Ask people to put the question and its deadline in the same message.
        - Name someone on the spot for emergencies, since a message may go unread.

        Follow the rules yourself, as a late-night reply from you teaches everyone to expect another.
      - >-
        Ask before adding anyone to a group, since it may show their number to strangers, and find another route for
        those who don't use it. Otherwise the same few people will always be last to hear. Keep door codes, bank details
        and complaints about individuals out of shared threads. If young people are helping, communicate through their
        parents and follow your organisation's safeguarding rules. When a discussion starts to get heated, stop typing
        and ring the person.
  - name: meeting length cap
    numbers: {low: 40, high: 75, step: 5, format: "{n} minutes"}
    refer: [the longest I'll let a meeting run, my time limit when I'm chairing]
    tell: ["I never let a meeting I chair go past {value}.", "Any meeting of mine stops after {value}, finished or not."]
    asides: ["My old manager's quick catch-ups lasted {value}, standing up."]
    reasons_up: [we kept running out of time before the decisions]
    reasons_down: [I noticed that nothing useful happens near the end]
    context:
      - >-
        I've sat through too many committee evenings that spent ages on biscuits and then rushed the only decision that
        mattered. How do I avoid that?
      - >-
        People are giving up their evenings for nothing, and I think they're more willing to come if they know when
        they'll get home.
      - "We have a couple of members who love to talk, and I find it hard to cut them off without seeming rude."
    advice:
      - >-
        Put the decisions first, while people are fresh, and send the routine updates round beforehand. Write each
        agenda item as a question to be answered, with a name and a time beside it, and leave some of the slot
        unallocated. Start punctually even if people are missing, or they'll learn that it's safe to be late. Keep the
        closing moments for reading back who has agreed to do what, as that's when misunderstandings come to light.
      - |-
        When a discussion starts to overrun, work out which kind it is:

        - If a fact is missing, ask someone to find it and move on.
        - If it concerns only a couple of people, let them settle it afterwards.
        - If views are being repeated, sum up and ask for a decision.
        - If it's a new subject, put it on the next agenda.

        Saying at the outset that you'll do this keeps it from feeling personal.
      - >-
        Ask someone else to watch the clock, so that you can concentrate on the people. With a long talker, summarise
        their point fairly and then invite a quieter person by name, since most repetition comes from not feeling heard.
        Collect any other business at the start, where you can judge whether it fits. It also helps to put the kettle on
        afterwards, because many come partly for the company, and that gives the conversation a place to go.

milestones:
  - title: Agree the brief
    settles: [sponsor, approved funding, reopening date, team size]
    steps:
      - do: get the charter signed
        uses: [sponsor, approved funding]
        say:
          - "Before anybody picks up a hammer, I intend to {value}."
          - "I'll be going round with a pen shortly to {value}."
        done: >-
          The founding document has all its signatures now. There was a short debate over what we're leaving out, which
          was worth having early.
        how: |-
          Keep it to a page or so, covering:

          - Why the work is being done, and how you'll judge success.
          - What's included, and what is deliberately left out.
          - The money, the deadline and who may change either.
          - Your own authority, and whom you answer to.

          Talk through the draft with anyone likely to object before it goes to the board. Have the approval minuted, and give everyone the same final copy.
        start: >-
          Write the list of things that this project will not do, and show it to the trustee you answer to. Exclusions
          bring hidden expectations to the surface much faster than a statement of aims ever does.
      - do: draw up the rota
        uses: [team size, reopening date]
        say:
          - "People keep asking when they're wanted, so I'll {value} after this."
          - "My kitchen-table job for the coming evenings is to {value}."
        done: >-
          Everyone has their shifts now, and a copy is pinned up by the door. Filling the early starts took a bit of
          persuasion.
        how: >-
          Start from the work that will be ready, and check with the builder which areas you can have. Put a keyholder
          and an experienced lead on every shift before filling the other places, and make sure that first aid is
          covered. Short, regular slots are easier to commit to than whole days. Publish only as far ahead as you can
          trust the programme, keep a few reserves, and let people arrange swaps provided they tell the lead.
        start: >-
          Send everyone a short message asking when they can usually come, what they're happy doing and what they'd like
          to avoid. Ask for what they can comfortably keep up, as early offers tend to be too generous.
    talk:
      - ask: Everyone keeps adding little wishes. How do I say no?
        context: >-
          I can't get across the car park without somebody suggesting another shelf or socket. They're all nice people,
          and each idea sounds so small.
        answer: |-
          Say what it would displace. People argue with a flat refusal, but most will accept a trade-off, and some withdraw the idea as soon as they see its price. Use the same routine for everyone:

          1. Ask what problem it would solve, since there may be a cheaper answer.
          2. Have it written down, and never agree on the spot.
          3. Find out the cost and delay, including fitting and upkeep.
          4. Decide requests in batches, with the trustee you answer to.
          5. Tell the person the result and the reason.

          Keep a visible list for later, so that people feel heard and the {handle} still gets finished. It will also be useful for the next funding application.

          Do look out for the wish that's cheap now and expensive afterwards, such as running a cable while a wall is open. Those deserve a quick decision. And make sure that the builder knows to send requests back to you, or people will simply go round you.
      - ask: How do I estimate jobs I've never done?
        context: >-
          I keep being asked how long things will take, and I hear myself giving confident answers that are based on
          absolutely nothing at all.
        answer: |-
          Ask someone who has, and ask how long it really took last time. That gets a much better answer than asking how long it should take, because people recall the interruptions but never predict them.

          Break big jobs down until you can picture each part, including fetching materials, moving things out of the way and clearing up. For repetitive work, time a sample. Do a single window or a stretch of wall with the people who will really be doing it, and multiply up, allowing extra for the awkward corners.

          Keep effort separate from elapsed time. A small job can stretch a long way if it needs drying between coats and your helpers only come occasionally.

          Give ranges until you know more, and say what would push you to the top end. Then compare your first few estimates with what happened. Most people are optimistic by a fairly steady proportion, and when you know yours you can correct the rest.
      - ask: Who should I be consulting before the plans are fixed?
        context: >-
          So far I've mostly heard from the committee and the loudest regulars, and I have a nagging feeling that
          somebody important has been left out.
        answer: |-
          Think about who can stop the work, who has to live with it, and who stays away at present.

          | Who | What to ask |
          |---|---|
          | Owner or landlord | Which alterations need their consent |
          | Local building and heritage officers | Which approvals apply |
          | Insurer | What cover is needed during the works |
          | Cleaner and caretaker | What breaks, leaks or wastes their time |
          | Regular groups | What they need to store and set up |
          | People who never come | What puts them off |

          Speak to those whose permission you need first, since their answers limit everything else. With users, go to them during their own sessions and watch what they struggle with. Invite disabled people to try the building and tell you what they find.

          Be honest about what's still open to change, and report back on what you did with the comments. Being asked and then ignored annoys people more than never being asked.
  - title: Plan the works
    settles: [top priority, contractor, contingency, tracking tool]
    steps:
      - do: issue the work order
        uses: [contractor, top priority]
        say:
          - "The builders can't begin until I {value}, so that's what I'm turning to."
          - "One more read of the quote, and then I'm going to {value}."
        done: >-
          The builders have their formal instruction to go ahead, and they've acknowledged it in writing. They queried a
          drawing, but that was soon cleared up.
        how: >-
          Make it clear enough for a stranger to tell what was bought. Refer to the exact quote and drawing revisions,
          and state the price, tax, payment stages and dates. Say whose terms apply, since small print on the quote may
          conflict with yours. Cover access, working times and waste, and name the only person who can authorise
          changes. Confirm that consents and insurance are in place, get the proper signature, and ask for written
          acceptance.
        start: >-
          Lay the final quote beside your scope and tick them off against each other, line by line. Anything missing,
          excluded or marked as provisional needs a written answer from the firm before you commit to it.
      - do: build the cost forecast
        uses: [approved funding, contingency]
        say:
          - "When I can face a spreadsheet, I have to {value}."
          - "The quotes are all in a pile, ready for me to {value} later."
        done: >-
          I now have a spreadsheet showing where we expect the spending to end up, and when the bills fall. It was
          sobering, but it adds up.
        how: |-
          Give each package of work a row, and show:

          - The original allowance.
          - What has been paid.
          - What has been ordered but not yet paid.
          - Your estimate of what's still to be ordered.

          The last three together are the expected final cost. Mark which figures are firm and which are guesses, treat tax consistently, and show the reserve separately. Then set the payments against incoming money to find any cash gap.
        start: >-
          Gather every quote, order and receipt into a single list, including things agreed only by word of mouth. Mark
          each as paid, promised or guessed, and you'll see at once how much of the total is still uncertain.
      - do: buy enough user licences
        uses: [tracking tool, team size]
        say:
          - "So that everyone can log in, I'm about to {value}."
          - "A dull errand awaits me afterwards, which is to {value}."
        done: >-
          The seats for the task software are paid for and the invitations have gone out. Most people got in without
          needing my help.
        how: >-
          Count who needs to edit and who only needs to look, as viewers and guests are often free. Apply for any
          charity rate before paying, since it may not be backdated. Monthly billing usually suits a project with an
          end, even at a slightly higher price. Use the organisation's card and email address, check whether inviting
          someone adds a charge automatically, and put the renewal in the diary so that it doesn't outlive the works.
        start: >-
          Go down your list of helpers and mark those who will really update jobs themselves. Then compare that count
          with the pricing page, looking particularly for minimum bundles and for what a free guest is allowed to do.
    talk:
      - ask: How do I compare quotes that all look different?
        context: >-
          One firm sent pages of detail, another sent a single figure in an email, and I can't tell whether they're even
          describing the same job.
        answer: |-
          Give each firm the same written scope, then read the exclusions first. The cheapest quote has often just left something out. Make a grid with your items down the side and a column for each firm, and check:

          - **Status.** Is it a fixed price or only an estimate, and how long does it stand?
          - **Tax.** Is it included throughout?
          - **Provisional sums.** These are guesses, so replace them with the same figure for everyone.
          - **Materials.** Are the products named, and of similar quality?
          - **Surrounding work.** Who pays for access equipment, rubbish and making good?

          Send each firm your questions about the gaps, without revealing their rivals' prices, and add the answers to reach a comparable total. If one is still far lower, ask them to talk you through it. A builder who has underpriced tends to recover the difference through extras or haste.

          Keep the grid, along with your reasons for choosing, as funders often ask to see them.
      - ask: How do I keep the neighbours on our side?
        context: >-
          The houses are very close, and one resident has already asked me rather pointedly where all the vans are going
          to park.
        answer: |-
          Tell them before the noise starts, say when it will stop, and give them someone to ring. People can bear a good deal of disruption when they know how long it will last and feel able to do something about it.

          Knock on the nearest doors in person, and ask whether anyone works nights, has a baby or needs access for carers. Small adjustments for those households buy a lot of goodwill. Agree working times, parking and radios with the builder, and have the pavement swept at the end of each day. If you share a wall or boundary, check whether formal notice is required, and photograph its condition together beforehand.

          When a complaint comes, answer it quickly, even if all you can offer is an explanation. Bear in mind that their real worry may be how busy the place will be afterwards, so talk about that too. Invite them to see the {handle} before anyone else does.
      - ask: What order should the work be done in?
        context: >-
          The helpers are itching to start on the parts that show, and I'm afraid we'll do something lovely and then
          have to rip it out again.
        answer: |-
          Work from the outside in, and from dirty to clean. The usual sequence is:

          1. Surveys and consents, before anything is disturbed.
          2. Emptying the building and removing what isn't staying.
          3. Structural repairs, and keeping the weather out.
          4. Pipes and cables, while walls and floors are open.
          5. Closing up and plastering, followed by time to dry.
          6. Fitting doors, sockets, basins and cupboards.
          7. Paint, and then floor finishes.
          8. Commissioning, inspections and cleaning.

          Your builder may vary this for good reasons, so ask for their programme and fit your own people around it. Mark the points at which an inspector has to see something before it's covered, and photograph every pipe and cable run while you can.

          To use that early enthusiasm, find jobs away from the main sequence, such as tidying outside or mending things off site. They give people a visible result without putting fresh work in the path of the trades.
  - title: Keep it on track
    settles: [biggest risk, approval threshold, deputy, status report format]
    steps:
      - do: prepare a fallback plan
        uses: [biggest risk, contingency]
        say:
          - "I'll sleep better after I {value}, so I'm making time for it."
          - "In case the worst happens, I've resolved to {value} before long."
        done: >-
          We have a written course of action now for if the big worry comes true. Just putting it on paper made it feel
          more manageable.
        how: |-
          Write a page that someone else could follow on a bad day:

          1. The sign that sets it off, and who decides.
          2. What stops at once, and how the area is made safe.
          3. Whom to ring, including the specialist and the insurer.
          4. What work can carry on elsewhere.
          5. What you'd postpone to pay for it.

          Talk it through with the builder, and get the board's agreement in principle beforehand.
        start: >-
          Imagine that the bad news has just arrived, and list the first calls you would have to make. Wherever you
          don't have a name, a number or the authority to act, you've found something to sort out now.
      - do: delegate the small purchases
        uses: [approval threshold, deputy]
        say:
          - "I can't keep dashing to the hardware shop, so I've decided to {value}."
          - "Getting some evenings back means I must {value}, and I'll see to it shortly."
        done: >-
          Someone else is now buying the everyday bits and pieces, with a receipts envelope and clear limits. I haven't
          been to the hardware shop since.
        how: >-
          Check first that the trustees' rules let you pass the authority on. Then write down what may be bought, from
          where, and the limit for each item and in total. Arrange a trade account or a separate card, and never share
          your own. Keep a common shopping list to prevent duplicates, and ask for a photograph of each receipt on the
          day. Review the spending together regularly, without quibbling over reasonable choices.
        start: >-
          Look through your recent receipts and pick out the things that you buy again and again. That list shows what
          can safely be handed over, and gives you a realistic idea of the allowance it will need.
      - do: brief the board
        uses: [status report format, sponsor]
        say:
          - "The trustees are due some news, so I'm off to {value} as soon as I can."
          - "What's looming for me now is having to {value}."
        done: >-
          I've taken the trustees through where we stand. They asked sharper questions than I expected, but they seemed
          reassured by the end.
        how: >-
          Send the material ahead, and warn your lead trustee of anything unwelcome. Open with the overall position on
          time, money and safety, then go straight to the decisions you need, giving options and a recommendation for
          each. Keep the detail in reserve for questions. If you don't know an answer, say when you will. Before the
          item closes, have the wording of each decision read back, so that the record matches what you'll act on.
        start: >-
          Write down the single thing that you most need the trustees to decide or understand. Then choose only the
          facts that bear on it, and check that your spending figures agree with the treasurer's before they go out.
    talk:
      - ask: Someone keeps promising things and not doing them. What do I say?
        context: >-
          He's a lovely man and always the first to put his hand up, but other people are now waiting on him and
          starting to grumble.
        answer: |-
          Ask privately what's getting in the way, and offer a smaller job or a graceful exit. Unpaid helpers often find it harder to resign than to go quiet, and he may be feeling worse about it than you are.

          Stick to a particular case and its effect. You might say: "The shelving hasn't been ordered, and the others can't go on without it. Is it still something you have room for? It's completely fine if not." Then wait for the answer. He may be overloaded, or unsure how to begin and embarrassed to ask.

          If he wants to keep the job, agree a small first piece and when you'll check in, and say now that you'll pass it on if that slips. Then do so without fuss. In future, give him things that can be finished on the spot, in company, with nobody waiting on them. Plenty of people who are hopeless with homework are excellent when they're in the room.
      - ask: If we fall behind, should I just add more people?
        context: >-
          A committee member's answer to every worry is to put out an appeal for extra hands, and I can't explain why
          that makes me uneasy.
        answer: |-
          Only for work that divides easily, such as painting. Elsewhere newcomers slow down the people who know the job, and a crowded site is less safe. Find out why you're behind before choosing a cure:

          | Cause | What helps |
          |---|---|
          | Lots of simple work left | More hands, with tools and a lead |
          | Waiting for a decision | A deadline for whoever makes it |
          | Late materials | An alternative product or a new sequence |
          | A skilled trade is stretched | Clearing their way, or paying for another |
          | Too much was planned | Postponing part of it |

          Check too that the late job really affects the finish, since some can slip harmlessly. Nothing will hurry drying plaster, and inspections mustn't be squeezed.

          Trimming the scope is usually the most dependable remedy. If you do appeal for help, ask for a particular job on a particular occasion, so that you get people you can use.
      - ask: The builder says something is an extra, but I thought it was included. What now?
        context: >-
          It was mentioned quite casually, as though I'd be expecting it. I don't want to sour things, but I can't just
          nod everything through either.
        answer: |-
          Go to the documents before you give an answer. Ask the builder to put in writing what the work is, why it falls outside the price and what it will cost, and request that it waits unless safety requires otherwise. Then compare it with the scope, drawings and exclusions. It will usually be one of these:

          - **Described in the contract.** It's included, even if they underpriced it.
          - **Correcting their own work.** That is normally at their expense.
          - **Requested by your side.** It's an extra, so find out who asked.
          - **Hidden until now.** That depends on who carries the risk under your terms.

          Where the wording is really unclear, ask your architect or surveyor for a view, and consider sharing the cost. Get a breakdown of labour and materials, with credit for anything it replaces.

          Keep paying undisputed sums on time, and take advice before withholding anything, as contracts often require formal notice. Record the outcome as a numbered change.
  - title: Hand it over
    settles: [snagging period, opening headcount]
    steps:
      - do: agree the handover terms
        uses: [snagging period, contractor]
        say:
          - "While the builders are still around, I want to sit down and {value}."
          - "It only remains for me to {value} with the firm, which I'll get on to."
        done: >-
          The builders and I have settled what must be in place before we take the keys back. It's all in writing, and
          it stayed friendly.
        how: |-
          Work from the contract, and settle these in writing:

          - What must be complete, and which minor items may follow.
          - Which certificates, manuals, keys and demonstrations you'll receive.
          - When responsibility for insurance and security passes back.
          - How faults are reported, and when the retained money is released.

          Don't move in or sign for completion just to be helpful, since either can affect your rights. Ask your architect or surveyor if you're unsure.
        start: >-
          Reread what the contract says about completion and defects, and turn it into a checklist. Send that to the
          builder early, because certificates from subcontractors are usually the slowest things to arrive and the
          easiest to overlook.
      - do: order the refreshments
        uses: [opening headcount, reopening date]
        say:
          - "On a happier subject, I get to {value} next."
          - "Nobody will forgive an empty table, so I'd better {value} soon."
        done: >-
          Food and drink for the party are booked. The caterer was very helpful, and is lending us cups and an urn as
          well.
        how: >-
          Choose food that can be eaten standing up and needs no cooking on site. Ask about dietary needs, and get
          written allergen information so that every dish can be labelled and served with its own utensils. Include
          plenty of soft drinks, and check the licensing rules before offering alcohol. Confirm delivery, cold storage
          and who clears away, and find out how late you can alter the numbers or move the booking without losing the
          deposit.
        start: >-
          Check what the building will really have working on the day, including water, sockets, a fridge and tables.
          That decides what kind of food is practical, and it's the first thing that any caterer will ask you.
    talk:
      - ask: What should I leave for whoever looks after the place next?
        context: >-
          When we began, nobody could even find the stopcock, and I'd like my successor to have an easier time of it
          than I did.
        answer: |-
          Leave a single folder, on paper in the building and copied somewhere that the organisation controls. Put the urgent things at the front:

          - A plan showing the shut-offs, fuse board and alarm panel.
          - Contacts for emergencies and for each trade that worked there.
          - Certificates, consents, surveys and the fire risk assessment.
          - Warranties, with any servicing needed to keep them valid.
          - Manuals, paint colours and where the spares are stored.
          - Final drawings, and photographs of what's behind the walls.
          - Outstanding faults and the work you postponed.

          Add a calendar of routine checks and servicing, with rough costs, so that the trustees can budget for upkeep. Keep the list of keyholders and any codes separately and securely.

          Walk them round the {handle} too, and have them operate everything themselves while you watch. Move supplier accounts out of your own name, and agree how long you'll be available for questions, or you'll remain the caretaker by default.
      - ask: How do I run a review at the end without it turning into blame?
        context: >-
          A few things went wrong along the way and some feelings are still sore. I'd like us to learn from it and
          remain on speaking terms.
        answer: |-
          Ask what people knew at the time and what would have helped. That treats each mistake as something a sensible person could have done, which is nearly always true, and it leads to changes you can really make.

          Gather points in writing first, so that the quiet people are heard and you get warning of anything raw. Deal with personal grievances separately, before the meeting. If your own decisions are likely to be discussed, ask someone neutral to chair.

          Begin by building a timeline together, since agreeing on what happened takes much of the heat out of why. Spend proper time on what went well, and then offer a mistake of your own to set the tone. When somebody names a culprit, steer back to the circumstances, such as what made it easy to order the wrong thing.

          Finish with a few changes that someone owns, and write them up without names attached to the errors. Keep the celebration for a separate occasion.
      - ask: How do I keep people involved after the work is over?
        context: >-
          We've become quite a close group, and it would be a shame if everyone drifted off and left the upkeep to the
          same old few.
        answer: |-
          Let this commitment end properly first. People signed up for a project, and if it quietly turns into a permanent duty they'll feel trapped and slip away. Thank them, tell them that they're free to stop, and then make a fresh invitation.

          Ask individually, while the pride is still warm, and offer roles of different sizes. Some will come to an occasional maintenance morning, some would happily look after the particular thing they built, and a few may be ready to join the committee. Describe each role honestly and give it an end point, since it's much easier to agree to a season than to for ever.

          Keep whatever made it enjoyable, which was probably the company as much as the cause. Go on having tea together, and send round news of how the building is being used. Bring in newcomers deliberately as well, because a close group can look like a closed one, and let somebody other than you do the leading.

tasks:
  - ask:
      - Draft an email to the person I answer to, confirming the size of the whole pot.
      - I want our total budget on record. Write a short letter to the trustee above me.
    uses: [sponsor, approved funding]
    context:
      - >-
        I've heard slightly different versions of the money from different people, and I want a single one in writing
        before I commit us to anything.
      - >-
        The person who examines our accounts likes a paper trail, and so far most of this has been settled in
        conversation.
    answer: |-
      Send this:

      "Dear {sponsor},

      For the record, I am working to a total of {approved funding} for the {title}. I am treating that as covering everything, including fees, tax and the reserve. Please tell me if that is wrong, or if any part is restricted to a particular use. A short reply would be very helpful, so that I can file it with the project papers.

      With thanks."
  - ask:
      - Write a line for the newsletter, saying how many helpers we've got and when the public can come back.
      - The local paper asked how many people are helping and when the public can come back. Give me a quote.
    uses: [team size, reopening date]
    context:
      - >-
        From outside it looks as though nothing is happening, and a rumour has started that we've given up. I'd like to
        put out something cheerful.
      - "The editor needs a few words from me very soon, and everything I try sounds like the minutes of a committee."
    answer: |-
      How about:

      "Thanks to our {team size}, the {handle} will welcome you back on {reopening date}. They have given up their free time for a building that belongs to all of us, and we can't wait to show you what they've done. Thank you for bearing with the dust, and please come and see it for yourself."

      A picture of people at work will draw more readers than one of an empty room.
  - ask:
      - Write a letter to the firm we hired, stressing which improvement matters most and the day we must be ready.
      - The builders seem to be drifting. Draft an email to them about what has to come first and our deadline.
    uses: [contractor, top priority, reopening date]
    context:
      - >-
        Each time I visit, the crew seems to be busy with something different, and I'm not convinced that they see
        things as we do.
      - >-
        I've raised this in conversation and got friendly nods, but I think it's time there was something on paper, firm
        without being hostile.
    answer: |-
      Here is a draft:

      "Dear {contractor},

      Please put the {top priority} first when planning your labour and orders, as it is the part of the works that matters most to us. We must be ready for the public on {reopening date}, with inspections complete. Could you send an updated programme showing how you will achieve that, and list any decisions you need from us? If anything puts it in doubt, please ring me straight away."
  - ask:
      - Fill in the top of my cost sheet, with the whole pot, the share kept for surprises and the point where I need permission to buy.
      - The treasurer wants our total budget, the safety margin and my spending authority. What do I tell her?
    uses: [approved funding, contingency, approval threshold]
    context:
      - >-
        I'm getting the money records into a state that somebody else could follow, and the ground rules ought to be the
        first thing they see.
      - >-
        There's a finance discussion coming up, and last time I had to leaf through my papers while everybody sat and
        watched me.
    answer: |-
      Set it out like this:

      - **Total available:** {approved funding}, to cover everything.
      - **Reserve:** {contingency} of that total, untouched except for real surprises.
      - **Authority:** any purchase above {approval threshold} needs a trustee's signature before it's ordered.

      Beneath those, show what has been paid, what is committed and the expected final cost. Add the date of the latest update, so that nobody makes a decision from an old copy.
  - ask:
      - Write a notice for the site door, saying how to reach me and who to go to in my absence.
      - People keep asking how to contact me, and who's in charge when I'm out. Give me a standard reply.
    uses: [messaging app, deputy]
    context:
      - >-
        A driver turned up when I was out, found nobody who could sign for anything and took the whole load away again.
      - >-
        Questions have been reaching me by way of my neighbour, my partner and a scrap of paper under the windscreen
        wiper, which can't go on.
    answer: |-
      Use this:

      "Questions about the {handle}? Message me on {messaging app}, with your name and what you need, and I will reply as soon as I can. If I am away, speak to {deputy}. Please do not enter the work area or leave deliveries without talking to one of us. In an emergency, call the emergency services first."

      Add a contact number that you're happy to make public.
  - ask:
      - Draft an agenda that fits my usual time limit, covering our main worry and then the job list in the software we use.
      - I'm chairing the next catch-up. How long do I allow, which worry do I raise first, and which software do I put on screen?
    uses: [meeting length cap, biggest risk, tracking tool]
    context:
      - >-
        Our last get-together wandered all over the place and ended with nobody sure what they'd agreed to, so I want
        more structure.
      - >-
        A couple of people have hinted that our catch-ups aren't worth the journey, and I'd like the coming one to
        change their minds.
    answer: |-
      Run it in this order:

      1. The latest on {biggest risk}, and any decision that it calls for.
      2. Whatever is stuck in {tracking tool}, with the board on screen.
      3. Jobs coming up, and the people and materials they need.
      4. A read-back of each action and its owner.

      Stop at {meeting length cap}. Ask everyone to update their own items beforehand, so that the time goes on solving problems.
  - ask:
      - I owe the board some news. What form should it take, who does it go to, and which worry should I flag?
      - Help me plan my next progress update, with who gets it, in what form, and the main threat to mention.
    uses: [status report format, sponsor, biggest risk]
    context:
      - >-
        I've been so busy on site that the trustees have heard nothing for a while, and silence tends to make them
        imagine things.
      - >-
        I have a quiet evening for paperwork at last, and I'd like to get the reporting done properly instead of in a
        rush.
    answer: >-
      Send {sponsor} your {status report format}. Flag the chance of {biggest risk} at the start, with what you're doing
      about it and when you expect to know more. Follow that with any decision you need, what has been finished since
      last time, and how the money and schedule look. If any of it will come as a shock, ring first, so that they have
      time to think before the other trustees ask.
  - ask:
      - Word a clause for the final payment, naming the firm and how long they have to sort out anything wrong.
      - Write a line for the contract that says who has to sort out anything wrong, and within how long.
    uses: [contractor, snagging period]
    context:
      - >-
        A friend who ran a similar project warned me that goodwill evaporates with the last cheque, so I want the
        wording sorted in advance.
      - >-
        I'm going through the paperwork for the end of the job, and the part about putting things right is worryingly
        vague.
    answer: |-
      As a starting point:

      "{contractor} will correct all listed defects at its own cost within {snagging period} of receiving the written list. Faults affecting safety or weatherproofing will be attended to urgently. The final payment falls due when the corrections have been inspected and accepted, and acceptance will not be unreasonably withheld."

      Have someone qualified check it against your contract and local payment rules, and get both sides to agree it in writing.
  - ask:
      - Draft an enquiry to a caterer for the celebration, with the day, the numbers and my own allergy.
      - I need a quote for a buffet on our first day back. Give them the date, how many are coming and the food I react to.
    uses: [reopening date, opening headcount, food allergy]
    context:
      - >-
        We did think of making the sandwiches ourselves, but everyone will be worn out by then, so I'm going to get a
        price.
      - >-
        A local firm has been recommended for the food, and I'd like to give them everything they need in the first
        message.
    answer: |-
      Try this:

      "Hello, could you cater for {opening headcount} on {reopening date}? We are celebrating the reopening of the {handle}, and would like a simple buffet with vegetarian choices. Please leave out {food allergy}, as I am allergic, and tell me how you prevent cross-contact and label your dishes. Could you quote with delivery, crockery and tax included, and say when you would need final numbers? Many thanks."
  - ask:
      - Write a welcome for a new helper, saying where the job list lives and how to reach me.
      - Someone new starts this week. Tell them which software has the jobs and where to message me.
    uses: [tracking tool, messaging app]
    context:
      - >-
        The last person who joined stood around for a whole session because nobody told her anything, and she never came
        back.
      - >-
        I keep explaining the same basics to each new arrival and leaving something out, so I'd like a message that I
        can reuse.
    answer: |-
      Send this:

      "Welcome aboard, and thank you for helping with the {handle}! Pick a job in {tracking tool} and put your name on it, and message me on {messaging app} if you get stuck. For your first visit, wear old clothes and sturdy shoes. Someone will show you round and explain the safety rules before you start. No experience is needed, and do tell me if there's anything you'd prefer not to do."
  - ask:
      - Give me the start of my speech for the celebration, thanking the person I answer to and my stand-in, and pointing out the improvement that mattered most.
      - Write a few lines for the newsletter, thanking our lead trustee and my second in command, and showing off the main improvement.
    uses: [sponsor, deputy, top priority]
    context:
      - >-
        Public thanks make me nervous, because I'm sure that I'll either ramble or leave out the very people who did the
        most.
      - "I want to strike a warm tone without gushing, and it'll be much easier to carry on if I have a good opening."
    answer: |-
      Begin with:

      "Welcome back to the {handle}. Many of you know what state it was in, and how many hands it has taken to get here. Thank you to {sponsor}, for backing us through every difficult decision, and to {deputy}, for keeping things going whenever I couldn't be there. Do go and admire the {top priority}, which mattered to us most of all. This place is yours, so please use it."
  - after_change_to: sponsor
    ask:
      - Write them a short briefing with the size of the whole pot, how many helpers there are and the day we must be ready.
      - They've asked for our total budget, how many people are helping and our deadline. Draft my reply.
    uses: [approved funding, team size, reopening date]
    answer: 'Here you go: "Dear {sponsor}, in brief: we have {approved funding} and {team size}, and the {handle} is due to reopen on {reopening date}."'
  - after_change_to: team size
    ask:
      - Email the person I answer to, and say which day we're still working towards.
      - Write to our lead trustee with the news, and confirm our deadline.
    uses: [sponsor, reopening date]
    answer: 'Send this: "Dear {sponsor}, we now have {team size}. I am reworking the shifts, and still aiming for {reopening date}."'
  - after_change_to: approved funding
    ask:
      - Rework the spending order for me, keeping the same share for surprises and protecting the improvement that matters most.
      - How should I divide that up, given my safety margin and the part of the works I'd never cut?
    uses: [contingency, top priority]
    answer: "From {approved funding}, take off {contingency} first. Pay for the {top priority} in full next, and rank everything else against what remains."
  - after_change_to: reopening date
    ask:
      - Which firm and which trustee do I need to tell?
      - Who needs to hear about that first, on the construction side and above me?
    uses: [contractor, sponsor]
    answer: "Ask {contractor} for a revised programme that meets {reopening date}. Then send it to {sponsor}, with any effect on cost."
  - after_change_to: contractor
    ask:
      - Draft a first message to them about the improvement that matters most and the threat I most fear.
      - Brief them for me on what has to come first and my main worry about the works.
    uses: [top priority, biggest risk]
    answer: 'Here is one: "Dear {contractor}, the {top priority} must come first. Please also allow for the chance of {biggest risk}, and tell me at once of any sign."'
  - after_change_to: biggest risk
    ask:
      - Write the entry for my log, with my stand-in as its owner and the safety margin we could draw on.
      - Add that to the register for me. My second in command owns it, and it should say what share of the money could absorb it.
    uses: [contingency, deputy]
    answer: 'Enter this: "Threat: {biggest risk}. Owner: {deputy}. Response: get expert advice now, and meet any cost from the {contingency} reserve."'
  - after_change_to: deputy
    ask:
      - Write them a handover note saying where the job list lives and above what amount we need permission to buy.
      - They've asked which software has the jobs and how much we can spend without asking. Write my reply.
    uses: [tracking tool, approval threshold]
    answer: 'Send this: "Thanks, {deputy}. Every job is in {tracking tool}, and anything over {approval threshold} needs a trustee to sign."'
  - after_change_to: tracking tool
    ask:
      - How many helpers do I need to invite to it, and where should they message me if they get stuck?
      - Plan the switch for me, with the number of invitations to send and how people can reach me for help.
    uses: [team size, messaging app]
    answer: "Invite all {team size} to {tracking tool}, and close the old list the same day. Tell them to reach you on {messaging app} with any trouble."
  - after_change_to: opening headcount
    ask:
      - Update the caterer, repeating the day and my own allergy.
      - Draft a revised buffet order, with the date and the food I react to.
    uses: [reopening date, food allergy]
    answer: 'Send this: "We now expect {opening headcount} on {reopening date}. As before, please leave out {food allergy}."'

aliases:
  Mrs Aldridge: Aldridge
  Mr Nwosu: Nwosu
  Ms Takahashi: Takahashi
  Mr Brennan: Brennan
  Ms Kapoor: Kapoor
  Mr Delacroix: Delacroix

appointments:
  [site walk-round, fire officer's visit, meeting with the treasurer, call with the architect, skip delivery,
   safety briefing, neighbours' open evening]

kickoff: |-
  A community refit usually goes wrong through unclear decisions long before it goes wrong through bad workmanship. I'd lead the {handle} through these stages:

  1. Agree in writing what is being delivered, with what money, by when, and who settles disagreements.
  2. Find out the true condition of the building and which consents you need, then get comparable prices.
  3. Run the works to a steady routine of checking progress, cost and risks, and report problems early.
  4. Inspect everything, collect the paperwork and hand over to whoever will run the place.

  Be clear from the outset about which jobs need a qualified trade and which are suitable for willing amateurs. Your own part is mostly to keep decisions moving and people informed. If you find that you're always the one holding a paintbrush, it probably means that nobody is doing that.

wrap_up: >-
  However things stand with the {handle}, close your part of it tidily. Reconcile the accounts, list anything still owed
  or promised, and tell each funder what their money achieved. Make sure the building is secure and insured for its
  present state, and that a named person holds the keys, drawings and certificates. Write a frank page on what remains
  to be done and what you'd do differently. Then thank people individually for the particular thing they did, because
  the next project will depend on that goodwill.

preparation:
  site walk-round: >-
    Take the current drawings, a torch, a tape measure and the open items from last time, and wear sturdy boots and
    whatever protection the site requires. Follow the same route as usual so that nothing is missed. Ask what is about
    to be covered up, photograph it, and agree an owner for each problem before leaving.
  fire officer's visit: >-
    Have the fire risk assessment, floor plans and any alarm and extinguisher records together in a folder. Walk the
    escape routes beforehand and clear them of materials. Be ready to explain how the building will be used and how
    disabled visitors would get out, and ask which recommendations must be met before the public comes in.
  meeting with the treasurer: >-
    Bring a single sheet showing what has been paid, what has been ordered and what you expect the rest to cost, with
    the invoices behind it. Flag anything disputed. Ask when each grant will really reach the bank, whether any is
    restricted, and whether there's enough cash for the next stage payment.
  call with the architect: >-
    Send your questions ahead with photographs, and check that you're both looking at the same revision of the drawings.
    Start with whatever is holding up work. For each suggested change, ask about cost, delay and consent, and whether
    the advice falls within their agreed fee. Confirm the decisions by email afterwards.
  skip delivery: >-
    Check whether you need a permit for where it will stand, and keep the approach clear of parked cars and overhead
    obstacles. Ask the firm what mustn't go in, as plasterboard, paint and anything hazardous usually need separate
    handling. Put boards down to protect the paving, warn the neighbours, and keep the waste paperwork.
  safety briefing: >-
    Walk the site just beforehand so that you describe the hazards as they are now. Prepare a short list covering no-go
    areas, protective kit, first aid, the way out and which jobs are for trades only. Bring an attendance sheet, and
    plan to have people explain the main points back to you.
  neighbours' open evening: >-
    Put up a simple plan and a few pictures, somewhere safely away from the works. Expect questions on noise, parking
    and opening times, and agree beforehand what you're able to promise. Have someone collect concerns and contact
    details while you talk, and bring a leaflet saying whom to ring with a problem.

worksheets:
  - name: cost plan
    row: package
    size: 6
    columns:
      - name: allowance
        numbers: {low: 2100, high: 16000, step: 100, format: "${n}"}
        adds_up: true
        at_most: approved funding
        report:
          name: invoiced amount
          say:
            - "The invoice for {row} has come in at {value}."
            - "We've been billed {value} for {row}."
            - "According to the treasurer's books, {row} came to {value}."
            - "I added up the bills for {row} and got {value}."
          replies:
            - >-
              Before it's treated as settled, match it against the order and any changes you agreed in writing. Somebody
              should also have seen the work or goods for {row} with their own eyes, since paperwork often runs ahead of
              the site.
            - >-
              Ask whether that's the final account or whether anything is still to follow. Late charges from
              subcontractors and hire firms have a way of arriving just after you've promised the remaining money to
              something else.
            - >-
              Check that the figure treats tax in the same way as your plan does, and that any deposit has been taken
              off. Those are the commonest reasons for a comparison to mislead, and both are quick to rule out.
            - >-
              File the paperwork for {row} with a photograph and the proof of payment, marked with the fund it came
              from. Grant claims are far easier when the evidence is gathered as you go along.
            - >-
              This is a good moment to ask for any certificates, warranties or reports that go with {row}. Firms answer
              those requests much more quickly while the account is fresh than after they've moved on.
            - >-
              See whether any retention is shown separately. Money that's held back is still owed, so keep it among your
              commitments, or the bank balance will suggest that you have more freedom than you really do.
    ask: >-
      People keep asking whether we can afford this or that, and all I have is a total and a heap of rough prices. Could
      you set out a cost plan by package of work? I need something that shows what has to give when anything grows.
    intro: >-
      I've divided the general work into packages that can each be priced and ordered separately. These are allowances
      to steer by until you have firm quotes, and I've treated them as including tax. Check which of them your main
      improvement draws on, so that nothing is counted again or missed.
    outro: >-
      Replace each allowance with a real price as it arrives, and keep the earlier versions so that you can explain the
      changes. Your reserve needs to sit outside these packages, so check that there's room for it. Commit to safety and
      weatherproofing first, and hold the finishes until the surprises are known.
    occasions:
      - >-
        A funder has sent a form asking how the money is divided, and I'd like my answers to match our own papers
        exactly.
      - >-
        I'm about to ring a supplier, and I want to know where I stand before they name a price and wait for my
        reaction.
      - >-
        One of the trustees stopped me outside the shop with a question about the spending, and I promised to come back
        with a proper answer.
      - >-
        The treasurer is setting up headings in the accounts and has asked me for the planned amounts, so that our
        records line up.
      - >-
        I'm making a display for the members about where their donations are going, and someone is bound to check it
        with a calculator.
      - >-
        A quote has just landed in my inbox, and before I open it I'd like to remind myself of what we were expecting.
    pressures:
      - >-
        The detailed prices have come back, and they fall quite differently from the rough ones, so the way we shared
        things out won't hold.
      - >-
        Now that some of the old finishes are off, we can see the building properly, and its needs aren't quite what we
        assumed.
      - >-
        The trustees went through the figures line by line last night and have asked me to look again at the balance
        between them.
      - >-
        Our merchant has warned that several materials are changing in price, and I'd like to adjust things before any
        more orders go in.
      - >-
        A retired surveyor among the members has read our figures, and thinks that we've been generous in some places
        and hopeful in others.
      - >-
        I've found that a few items were counted under more than one heading and others under none, so the split has to
        be redone.
    checks:
      - >-
        Money can only move freely if it hasn't been committed or restricted. Check for orders already placed and for
        grant conditions tied to a heading, and get the funder's agreement in writing where it's needed.
      - >-
        A smaller allowance only becomes a saving when the work itself changes. For anything that's been trimmed, be
        able to say what will be left out or done more simply, and tell whoever is pricing it.
      - >-
        Look at the joins between packages, where costs tend to go missing. Making good, access equipment and carrying
        rubbish away are each easily assumed to be in somebody else's price, so ask who has them.
      - >-
        Mark which of these figures rest on a firm quote and which are still guesses. A table makes them all look
        equally solid, and trustees should know how much of the total could yet move.
      - >-
        Timing matters as much as the totals. Set the deposits and stage payments against when your money arrives,
        particularly if a grant is paid in arrears, so that you never order what you can't yet pay for.
      - >-
        Put a date on each version and withdraw the old ones when you circulate it. Many committee arguments about money
        turn out to be between people who are reading different copies of the same table.
    rows:
      - key: roof repairs
        refer: keeping the rain from coming in overhead
        cells: {allowance: [7000, 14000]}
        why: >-
          Nothing done inside will last unless the building keeps the weather out.
        up:
          - >-
            After the last storm I found water running down an inside wall, in a place where we'd never had it before.
          - >-
            The roofer got a close look at the flashings and says that they've been patched too often to patch again.
        down:
          - >-
            A closer inspection showed that most of the covering is sound, and the leak comes from a single bad
            junction.
          - "We found a stack of matching spare materials behind the building, and the roofer is happy to use them."
        more: >-
          Do everything that needs high access while the scaffold is up, since paying for it again is the real waste.
          Renew tired flashings, gutters and fixings ahead of anything cosmetic, and have the timbers underneath
          inspected while they're exposed. Ask for photographs of each area before and after, as you won't see it
          yourself.
        less: >-
          Have the roofer rank the defects, and fix those that let water in or could drop something on a passer-by.
          Sound local patching and clear gutters can buy a good deal of time. Never save on safe access or send helpers
          up instead, and arrange an inspection after bad weather.
        ask: >-
          One firm says that we can get by with patching and another says the whole covering should be replaced. I can't
          get up there and wouldn't know what I was seeing. How do I decide how far to go with the roof repairs?
        guide: |-
          Get a view from someone who isn't selling the work, such as an independent building surveyor. The question is whether you have a few local failures or a covering that's wearing out everywhere. Ask for photographs and answers on these points:

          - Are the leaks at junctions and gutters, or scattered across the whole surface?
          - Are the fixings failing generally?
          - What state is the structure underneath in?
          - How long would a patch be expected to last?
          - Would replacement need consent, or bring in newer building standards?

          Trouble at junctions usually favours patching, while widespread failure means that you'd be paying for access again and again. Look through the old accounts to see how often someone has been called out. If replacement is right but unaffordable, make it watertight now and use the report to support a separate appeal.
      - key: the electrical upgrade
        refer: the new circuits, sockets and fuse board
        cells: {allowance: [6000, 12500]}
        why: >-
          The installation has to be safe and suit how the building will be used.
        up:
          - >-
            I asked the regular groups what they plug in, and the list was far longer than the present circuits could
            cope with.
          - >-
            The electrician has recommended a larger board with spare ways, and I'd like to do it while the walls are
            open.
        down:
          - >-
            The inspection found that several circuits were renewed more recently than anyone knew, and those can stay
            as they are.
          - >-
            We've agreed to run the cables in neat surface conduit, which avoids a great deal of cutting and making
            good.
        more: >-
          Put it into the parts that are hard to reach later: spare capacity at the board, empty ducts, and enough
          sockets to do away with extension leads. Separate circuits by area so that a fault doesn't darken the whole
          building. Simple automatic switching also pays where lots of different people lock up.
        less: >-
          Keep whatever the inspection shows to be sound, and correct the safety items first. Surface conduit and
          standard fittings cost much less than concealed runs and decorative ones. Settle every position before work
          begins, as changes are expensive. Leave all of it to a qualified electrician, and never drop the
          certification.
        ask: >-
          The electrician has asked me to say what we want from the electrical upgrade, and I realise that I have no
          idea beyond things working when they're switched on. What should I be telling them, and what should I get
          back?
        guide: |-
          Your part is to describe how the building is used, and theirs is to design for it. Walk through a busy day with the people who run activities, and mark on a floor plan where equipment stands and where someone arriving in the dark needs a switch. List the heavy loads, such as urns and heaters, and say which run together. Mention anything you hope to add later, along with wet areas and outdoor needs.

          Ask for an inspection of the existing installation first, and whether the incoming supply is adequate, since enlarging it can involve a long wait. The quote should say who makes good the walls and provides temporary power.

          At the end you should receive the certificate with its results, a clearly labelled board and a chart of the circuits. Check their registration yourself before they begin.
      - key: plumbing and drainage
        refer: the pipes that bring water in and take it away
        cells: {allowance: [4000, 9000]}
        why: >-
          Leaks and blockages close a public building faster than almost anything else.
        up:
          - >-
            The camera survey showed roots in the pipe under the yard, which explains the smell we've all been politely
            ignoring.
          - >-
            The water slows to a dribble whenever a second tap is opened, and the plumber blames the old supply pipe.
        down:
          - "We've decided to leave the sinks where they are, so there's no need to dig a new run across the floor."
          - "What we feared was a collapsed pipe turned out to be a blockage, and it cleared with a good jetting."
        more: >-
          Renew the buried and boxed-in runs before buying nicer taps, because those are what you'd have to wreck a
          finished room to reach. Add labelled isolation valves and proper access for clearing blockages. Have disused
          branches removed, since stagnant water is a health risk, and lag anything that could freeze.
        less: >-
          Keep fittings where they are and close to each other, as moving the waste pipes is what costs most. Reuse
          sound basins with new taps and seals, and choose ordinary models that any merchant stocks. Ask whether a
          damaged underground pipe can be lined, which may avoid digging and reinstating the ground.
        ask: >-
          Most of our plumbing and drainage is out of sight, and there are no plans showing where any of it goes. I'm
          nervous of finishing the rooms and then discovering a problem underneath. What should we investigate before
          that?
        guide: |-
          A little investigation now is much cheaper than lifting a new floor. Ask for these, roughly in order:

          1. Find the main stopcock and confirm that it really shuts off.
          2. Read the meter with everything closed, then again later, to reveal hidden leaks.
          3. Have the underground pipes surveyed by camera, with a marked plan and the recording.
          4. Get the plumber to identify the supply pipe's material and check the flow.
          5. Have new pipework checked under pressure before it's boxed in.

          Find out which pipes are yours and which belong to the water company, as shared ones may not be your cost. If the building stands unused during the works, ask a competent person about flushing and disinfecting the system before people return. Keep the plan they draw, since it will save the next caretaker a lot of guessing.
      - key: professional fees
        refer: what we pay the architect, surveyor and engineer
        cells: {allowance: [3500, 8000]}
        why: >-
          Good drawings and independent advice prevent the most expensive kinds of mistake.
        up:
          - >-
            I don't feel able to judge the builder's work myself, and I want someone qualified to inspect it before we
            pay.
          - >-
            The council has asked for structural calculations and further drawings, and none of that was in the original
            appointment.
        down:
          - >-
            A member who is a practising surveyor has offered to do the inspections at a reduced rate, with proper
            insurance.
          - >-
            We've simplified the layout so that no walls move, which takes away most of the design work we'd expected.
        more: >-
          Buy certainty early, through better surveys and a specification detailed enough for firm prices. After that,
          pay for inspections at the moments when work is about to be covered up, and for someone to check the builder's
          payment claims. Agree what each extra visit will produce, so that you receive findings in writing.
        less: >-
          Agree a fixed price for defined stages, and do the legwork yourself by finding old drawings and arranging
          access. Gather the committee's comments into a single reply, since repeated redesign is what runs up the bill.
          Keep qualified advice for structure and fire, and check that anyone working free is insured.
        ask: >-
          Some of the committee think that professional fees are money wasted on paper when it could go into the
          building. I suspect they're wrong, but I can't argue it well. Which advice do we really need, and how should
          we buy it?
        guide: |-
          Pay for advice wherever a mistake would be dangerous, unlawful or expensive to undo.

          | Adviser | Worth having when |
          |---|---|
          | Building surveyor | The condition is uncertain, or work needs specifying |
          | Architect | The layout changes, or consent is delicate |
          | Structural engineer | Loads change, or something has moved |
          | Cost consultant | Prices are hard to compare or check |

          On a modest job, a single person may cover several of these. The argument for your committee is that a clear specification lets builders compete on the same work, and leaves less room for extras.

          Appoint each adviser in writing, stating what they'll deliver, how many visits are included and what counts as additional. Ask for evidence of indemnity insurance, and make sure that you may reuse the drawings if you part company.
      - key: windows and doors
        refer: the glazing, frames and entrances
        cells: {allowance: [4500, 10500]}
        why: >-
          Sound frames and good locks keep heat in and the building secure.
        up:
          - >-
            The joiner pushed a screwdriver straight into several of the sills, which had looked perfectly fine under
            their paint.
          - "Our insurer wants better locks on every entrance, and some of the frames are too weak to take them."
        down:
          - >-
            Most of the frames only need easing and new putty, although we'd been assuming that they would all be
            replaced.
          - "The ones at the back are sheltered and in fair condition, so I'm content to leave them for another year."
        more: >-
          Start with the entrances, which take the hardest wear, and fit sturdy hinges and handles that someone with a
          weak grip can use. Then look at draught seals and secondary glazing in the rooms where people sit still. Keep
          enough ventilation, and have the locks put on a shared key system.
        less: >-
          Repair before you replace, since a joiner can splice new timber into a frame for much less than making
          another. Deal with the weather side first and add simple draught strips elsewhere. Don't economise on escape
          routes or on safety glass where people could fall against it, whatever else has to wait.
        ask: >-
          A salesman has told us that all our windows and doors are past saving, while one of the older members insists
          that they're better than anything made today. How do I work out which to repair and which to replace?
        guide: |-
          Judge them individually. Number each on a plan, and have a joiner who does repairs record its condition, whether it works and what it needs. Flaking paint and sticking often look terminal when they aren't. Decay tends to be confined to sills and bottom rails, which can be renewed, and old timber is frequently of very good quality.

          Replacement makes sense when the joints have failed throughout, or when an opening can't otherwise meet the needs of escape, security or access. If warmth is the aim, price draught sealing and secondary glazing too, because new units take a long time to pay back in a building that's heated only occasionally.

          Check whether you need consent before changing the appearance. Have a single one repaired as a sample, which will probably settle the argument, and let the supplier take the final measurements so that any error is theirs.
      - key: fire precautions
        refer: the alarms, emergency lights and escape signs
        cells: {allowance: [3000, 7500]}
        why: >-
          The public can't come back until there is proper warning and a safe way out.
        up:
          - >-
            The assessor wants detection in the cupboards and voids as well, because a blaze could start there without
            anyone noticing.
          - "Some of our regulars are deaf, and I want flashing beacons wherever a person might be on their own."
        down:
          - "The assessor has confirmed in writing that a simpler system is suitable for a building with our layout."
          - >-
            The existing emergency lights passed their full check, so we're only replacing the batteries instead of the
            whole fittings.
        more: >-
          Follow the order of the risk assessment, and don't overlook the unglamorous work of sealing gaps where pipes
          and cables pass through walls. Then improve things for people who might not hear an alarm or manage the exit
          unaided. Choose equipment that any competent firm can service, and include training for keyholders.
        less: >-
          Everything the assessment requires still has to be done, so look for savings in how it's bought. Get competing
          prices for the same specification, and keep existing equipment that's certified as sound. Ask the assessor
          whether removing a hazard or closing off a storeroom would reduce what's needed, and get that answer in
          writing.
        ask: >-
          I've had wildly different advice about fire precautions, mostly from firms that sell the equipment. I don't
          want to cut any corners, but I don't want to be frightened into buying things either. How do I find out what
          we really need?
        guide: |-
          Begin with a fire risk assessment by a competent person who has nothing to sell you. Have it done on the proposed layout, while changes are still cheap, and tell them honestly how the building will be used, including crowds, cooking, children and any overnight stays. It should cover:

          - How a fire might start, and how to make that less likely.
          - How people would be warned.
          - Whether everyone could get out, including disabled visitors.
          - Which walls and doorways must hold back smoke.
          - The lighting, signs and extinguishers required.

          Turn the findings into a specification and ask each firm to price that. Confirm it with the local authority, as rules vary. Ask about the building period too, when detectors may be covered and exits blocked. Afterwards you'll need commissioning certificates and a named person to do the routine checks.
      - key: floor coverings
        refer: the surfaces that people will walk on
        cells: {allowance: [3000, 8000]}
        why: >-
          They take the hardest wear and decide how easy the place is to clean.
        up:
          - >-
            The fitter says that the base is too uneven to lay anything on, and will need levelling right the way
            through.
          - >-
            Our cleaner has begged me for something tougher near the entrance, where everybody tramps in with wet, muddy
            boots.
        down:
          - >-
            We lifted a corner of the old lino and found decent boards underneath, which only need sanding and sealing.
          - "A local supplier has offered us the end of a commercial roll, and nobody minds what colour it is."
        more: >-
          Spend on the preparation first, as a smooth, dry base does more for the life of a floor than a dearer surface.
          Then add generous entrance matting and slip-resistant sheet with sealed edges in the wet areas. Buy some spare
          from the same batch, so that damage can be patched invisibly.
        less: >-
          Use commercial quality where the traffic is, and settle for floor paint or the existing surface in stores and
          back rooms. Ask about discontinued colours and roll ends. Avoid domestic products, which wear out quickly in a
          public building, and keep proper slip resistance and level thresholds wherever people walk.
        ask: >-
          I've been handed a box of samples for the floor coverings, and the committee is choosing entirely by colour.
          The place gets mud, spilt tea and dragged chairs. What should we really be looking at before we decide?
        guide: |-
          Narrow the box down on performance, and then let them choose the colour from what's left. For each area, check:

          - **Wear.** It should be rated for heavy commercial use.
          - **Grip.** Ask for the slip rating when wet, especially near entrances and sinks.
          - **Cleaning.** Find out whether it needs machines or regular resealing.
          - **Access.** Wheels should roll easily, and glare or bold patterns can confuse people with poor sight.
          - **Fire rating.** Confirm that it suits an escape route.

          Put large samples down in a doorway, drag a chair across them and let the cleaner have a go. Compare fitted prices, including preparation, and have the base checked for moisture first. Old tiles and their adhesive can contain hazardous material, so make sure that your survey covers them before anybody lifts or sands anything.
      - key: the replastering
        refer: making the walls and ceilings smooth again
        cells: {allowance: [2800, 7000]}
        why: >-
          Walls need making good after the trades have cut into them for pipes and cables.
        up:
          - "When the old paper came off, a good deal of the wall came with it, and much of the rest sounds hollow."
          - "The surveyor says that our solid walls need a lime mix, which is slower to apply and needs a specialist."
        down:
          - "We like the look of the bare masonry in the main room, so we're going to leave that exposed."
          - "The other trades have been much tidier than I feared, and most of the walls only need small patches."
        more: >-
          Have loose areas taken back to a sound base, starting with ceilings, instead of skimming over them. Use a
          material that suits the age of the wall, and fit strong corners where furniture gets carried through. More wet
          work means more drying, so check the effect on the jobs that follow.
        less: >-
          Patch what's damaged and accept some character in the rest, as lining paper and a matt finish hide a great
          deal. Have every room ready together, so that you pay for a single visit. Leave cupboards rough, but repair
          any loose ceiling and any surface that's there to hold back fire.
        ask: >-
          Everyone wants to get the brushes out the moment the replastering is finished, and I'm being told different
          things about how long we have to wait. How can I tell when it's ready, and can we safely speed it up?
        guide: |-
          Go by the wall and the plasterer's advice, since the wait depends on the material, the thickness and the weather. A thin gypsum skim dries fairly quickly and turns an even, pale colour. Full-depth work takes much longer, and lime has to cure slowly as well as dry.

          Gentle warmth and steady ventilation are the safe ways to help. Strong heaters or an early dehumidifier can cause cracking and a weak surface. Check corners and the bottom of walls, which dry last, and if a dark patch lingers, look for the cause before covering it.

          When it's ready, start with a thinned coat of a suitable paint, following the maker's instructions, and use a breathable product on lime. Painting too soon usually leads to peeling and doing it all again, so show the drying time on your programme as a job of its own.
      - key: the outside paths
        refer: the paved approach from the street to the entrance
        cells: {allowance: [2500, 6500]}
        why: >-
          Visitors need a firm, even and well-lit way to reach the building.
        up:
          - >-
            An older member tripped on a lifted slab recently, and although she's fine I don't want it happening again.
          - "I watched someone try to get a wheelchair across the gravel, and I was ashamed of how hard it was."
        down:
          - "Under the moss most of the slabs are perfectly good, so they can be relaid instead of being replaced."
          - >-
            The council has agreed that the stretch nearest the road is theirs, and they're going to mend it themselves.
        more: >-
          Put it into the base and the falls, so that the surface stays level and sheds water away from the walls. Widen
          the main route enough for a wheelchair and a companion, and light it evenly. Lay a spare duct while the ground
          is open, and wait until the heavy vehicles have gone.
        less: >-
          Concentrate on a single good route from the street to the entrance, and make that firm, level and lit. Relay
          the existing slabs where you can, or use a plain surface in place of decorative paving. Close off any side
          route that remains unsafe, and avoid loose gravel, which defeats wheels.
        ask: >-
          We've given all our attention to the inside, and I've only just noticed how poor the outside paths are. I
          don't know what a good approach to a public building looks like. How should I assess what we have?
        guide: |-
          Travel the whole route as a visitor would, from the pavement and the parking space to the door. Do it in rain and again after dark, and invite a wheelchair user along if someone is willing. Look for:

          - Lips, rocking slabs and gratings that could catch a foot or a wheel.
          - Puddles and mossy patches, which will be worse in frost.
          - Narrow points, heavy gates and overhanging branches.
          - Slopes with nowhere level to rest or to open the door.
          - Deep shadows, and steps with unmarked edges.

          Deal with trip hazards straight away, and check local access standards for widths and gradients before designing anything. Have buried services located before digging. Take care that a new surface doesn't raise the ground against the walls or cover air vents, since that sends moisture into the building.
  - name: helpers' work plan
    row: job
    size: 5
    columns:
      - name: effort
        numbers: {low: 8, high: 90, step: 2, format: "{n} hours"}
        adds_up: true
        report:
          name: time logged
          say:
            - "The signing-in book shows {value} spent on {row}."
            - "Between them, people have put {value} into {row}."
            - "I totted up the timesheets, and {row} took {value}."
            - "Our tally for {row} stands at {value}."
          replies:
            - >-
              Ask the people who did it how much of that was the job itself and how much was fetching, waiting and
              clearing up. The second kind is the part that you can shrink with better preparation.
            - >-
              Keep the signed sheets behind that figure. Some funders accept donated time as part of your contribution,
              but they'll usually want names, dates and the kind of work, which are hard to piece together afterwards.
            - >-
              Have a look at how much of {row} is really finished, alongside the time spent. Effort and progress can
              part company, and the last fiddly corners often take longer than anybody expects them to.
            - >-
              It's worth seeing how that was shared out between people. If most of it fell on the same few, thank them
              particularly and give them something lighter next, before they begin to feel taken for granted.
            - >-
              Check whether anyone did part of {row} at home or forgot to sign in. Unpaid time is nearly always
              under-recorded, and the missing part matters if you use this to estimate similar work.
            - >-
              That would make a good line in your next message to supporters, with a picture of {row} in progress.
              People like to see their effort counted, and it shows the trustees what is being given freely.
      - name: crew
        options: [Heron crew, Otter crew, Badger crew, Kestrel crew]
    ask: >-
      There's a lot that we can do ourselves, but at the moment people turn up and I invent jobs on the spot. Could you
      lay out a helpers' work plan, with the effort each job needs and which group takes it on?
    intro: >-
      These are jobs that suit unpaid helpers with a sensible lead. Effort means everyone's time added together,
      including setting up and clearing away. I've given the groups bird and animal names so that people can move
      between them, and left out anything that needs a qualified trade or work at height.
    outro: >-
      Show this to each group's lead before you publish it, as they'll spot what I can't see from here. Agree with the
      builder when each area is free, and make sure that the surveys have cleared it first. Record the time people
      really spend, and the later estimates will improve.
    occasions:
      - "A local firm has offered to send some staff for a community day, and they want to know what there is to do."
      - >-
        I'm writing the message that goes out before our next working session, and I'd like people to know what they're
        in for.
      - >-
        Our funder counts donated time as part of our contribution, and I have their form open in front of me right now.
      - >-
        One of the group leads has just rung to ask what's expected of them, and I said that I'd check and call back.
      - >-
        The foreman wants to know how much our own people will be doing, so that he can keep his trades out of their
        way.
      - >-
        I'm redoing the chart on the wall by the kettle, since the old one has got too dusty and scribbled on to read.
    pressures:
      - >-
        The builder has changed the order in which rooms become free, so our own people's time needs sharing out
        differently from how we'd planned.
      - >-
        We've had a few working sessions now, and it's clear that some things go much faster than I guessed and others
        much slower.
      - >-
        The forecast is dreadful for the coming stretch, and I need to think again about where everyone's effort is best
        spent.
      - >-
        I sat down with the group leads over tea, and they were politely unanimous that my split of the work isn't
        realistic.
      - >-
        School holidays are going to change who can come and when, so I'd like to rebalance the jobs before anybody is
        let down.
      - >-
        I went round the building as though I were a first-time visitor, and it altered my sense of which jobs deserve
        our energy.
    checks:
      - >-
        Effort on paper isn't the same as time on the calendar. A small room holds only so many people, and some jobs
        have to dry between visits, so turn the figures into actual sessions before promising a finish.
      - >-
        Talk to the people affected before a new version goes on the wall. Helpers get attached to their own job, and
        discovering a change from a chart feels very different from being asked about it.
      - >-
        Check that tools, materials and protective kit will be there for each job when its turn comes. Willing people
        standing about for want of a brush is the quickest way to lose them for good.
      - >-
        Each job needs someone present who knows how to do it safely and what finished looks like. If that person can't
        come, switch the group to something simpler instead of letting them guess their way through.
      - >-
        Share out the dull and dirty work fairly, and mix it with jobs that give a visible result. A group that only
        ever scrubs and carries will dwindle, however necessary you tell them it is.
      - >-
        Confirm with the builder which areas your people may use, and keep them apart from the trades. If a job starts
        to involve heights, power or unknown materials, stop and pass it to someone qualified.
    rows:
      - key: the big clear-out
        refer: emptying the place of years of junk
        cells: {effort: [30, 70], crew: [Heron crew, Otter crew, Badger crew]}
        why: >-
          The trades can't work or price properly until the rooms are empty.
        up:
          - >-
            We've opened a cupboard that nobody had a key for, and it's packed to the ceiling with decades of
            belongings.
          - >-
            Every box turns out to hold something that somebody cares about, so the sorting is much slower than the
            carrying.
        down:
          - "The regular groups came and took their own things home, which has left far less for us to deal with."
          - >-
            A reuse charity has offered to collect the bulky items, and they bring their own people to do the lifting.
        more: >-
          Use the time to sort properly, so that less goes to waste and nothing precious is lost. Photograph and list
          what you keep, label boxes by the room they'll return to, and offer the rest to other groups. Shorter shifts
          with a trolley will be kinder to backs than a single heroic effort.
        less: >-
          Ask owners to collect their things by a firm deadline, then have a single person decide on whatever remains.
          Empty the rooms that the builder needs first, and carry each item straight to its final pile. Box up papers
          and photographs unsorted, to be gone through later at somebody's kitchen table.
        ask: >-
          I'm dreading the big clear-out, because half the stuff belongs to groups that may not exist any more and
          everybody has a view on what's precious. How do I get through it without a row or an injury?
        guide: |-
          Settle the rules before anyone lifts a box, since arguments start when things vanish unexpectedly.

          1. Give written notice to every group, with a deadline for claiming belongings.
          2. Appoint a single person to decide doubtful cases.
          3. Mark out areas for keeping, returning, giving away and disposal.
          4. Set aside records, trophies and photographs for someone who knows the history.
          5. Clear the exits first, then finish each room before starting another.

          Photograph anything unclaimed that looks valuable, and let the trustees decide about it. Provide gloves and a trolley, use small boxes, and have people lift in pairs. Tell everyone to leave unlabelled chemicals, sharps, heavy droppings and crumbling boards or lagging where they are and report them. Stick to loose contents, as pulling out fixtures is a different job that has to wait for the surveys.
      - key: sanding the woodwork
        refer: rubbing down the skirtings, rails and other timber trim
        cells: {effort: [24, 64], crew: [Otter crew, Badger crew, Kestrel crew]}
        why: >-
          A new finish only lasts on timber that has been properly prepared.
        up:
          - "The mouldings are far fiddlier than they looked, and every groove has to be done slowly by hand."
          - >-
            Our trial patch peeled straight off the old gloss, so everything needs a much more thorough going-over than
            we'd thought.
        down:
          - "Most of the old finish is firmly stuck, and only needs a wash and a light key to take another coat."
          - >-
            The joiner is replacing the worst lengths with ready-primed timber, so those drop off our list altogether.
        more: >-
          Put it into the places that hands touch and eyes rest on, filling dents and feathering the edges of chips.
          Work through to a finer grade and prime bare patches the same day. Swap people round often, as it's tiring,
          and only work on coatings that have been checked for lead.
        less: >-
          Aim for a sound surface and forget about bare timber. Wash it, remove what's loose, key the rest lightly and
          use a primer made to grip old gloss. Leave the insides of cupboards alone. Don't save time by skipping the
          lead check or the dust control, or by bringing in heat guns.
        ask: >-
          Several people have offered to bring their own power tools for sanding the woodwork. The paint is very thick
          and must go back generations, which makes me wonder whether it's safe. What should I sort out before they
          begin?
        guide: |-
          Hold the power tools until you know what's in the paint. Old layers often contain lead, and dry sanding or burning spreads it as dust and fumes. Have samples checked through the full depth, from several places.

          If lead is present, get qualified advice. Sound paint is often best left in place and coated over, while damaged areas should go to someone trained to deal with them. Keep children and anyone who is pregnant away from that work entirely.

          Where the paint is clear, you still need to control the dust. Use sanders connected to a suitable extractor, provide well-fitting masks and eye protection, and close off the room. Check borrowed tools for damage and show each person how to use them. Clean up with a proper vacuum and wet cloths instead of a broom, and have everyone wash before eating.
      - key: interior painting
        refer: putting colour on the inside walls
        cells: {effort: [44, 90], crew: [Heron crew, Otter crew, Kestrel crew]}
        why: >-
          It's the largest saving that helpers can make, and the most visible.
        up:
          - "The old dark colour is grinning through everything we put on it, so we're going to need an extra coat."
          - >-
            Lots of our people are beginners, and I'd sooner they went slowly and neatly than spent ages scraping up
            drips.
        down:
          - >-
            We've settled on the same colour throughout, which does away with most of the masking and the brush washing.
          - >-
            A retired decorator has joined in and shown everybody how to use a roller properly, and the pace has shot
            up.
        more: >-
          Give the extra time to preparation and a full further coat in the busiest areas. Fill, rub down and prime
          stains, then look over each wall with a lamp held to the side before moving on. Let beginners practise in a
          storeroom, and label a pot of each colour for later repairs.
        less: >-
          Use a single colour in a good opaque trade paint, and do the public rooms first. Have your neatest people cut
          in while the others follow with rollers on poles. Wrap the rollers between sessions to save washing them, and
          leave back rooms until after opening, but respect the drying times.
        ask: >-
          Nearly everyone wants to help with the interior painting, and I can picture a cheerful crowd leaving streaks
          on the walls and footprints everywhere. How do I organise amateurs so that the result looks reasonably
          professional?
        guide: |-
          Most of the quality comes from what's done before the crowd arrives. Have a few careful people fill, mask and sheet the rooms, and put out only the paint that belongs in each. Then:

          - Demonstrate loading a roller and keeping a wet edge.
          - Work in small teams, with a steady hand cutting in and the others rolling.
          - Finish a whole wall before any break, to avoid visible joins.
          - Keep someone free to watch for runs and spills.
          - Stop early enough to clean up properly.

          Choose a washable, water-based matt, which forgives uneven walls, and keep the rooms aired. Politely decline odd donated tins, as you'll never match them again. Use extension poles so that people stay on the floor, and leave stairwells and high ceilings to the builder, who has the right access equipment.
      - key: tidying the grounds
        refer: cutting back the weeds and overgrowth outside
        cells: {effort: [16, 48], crew: [Heron crew, Badger crew, Kestrel crew]}
        why: >-
          It shows passers-by that things are happening, and keeps growth off the walls.
        up:
          - >-
            The brambles at the back are much deeper than they looked, and we keep finding old rubbish buried in them.
          - >-
            It's the job that families most enjoy doing together, and the neighbours have started stopping to say nice
            things.
        down:
          - "The builder needs most of the yard for materials, so there's little point in making it look nice yet."
          - "The allotment society came over with their own tools and dealt with the worst corner as a favour."
        more: >-
          Dig out the roots of what you've cut, or it will all be back next season. Clear a strip along the walls so
          that air vents and gullies stay open, then mulch the beds and put in a few tough plants. Only create as much
          garden as somebody is willing to look after.
        less: >-
          Do what a visitor sees between the gate and the door, plus anything that blocks an exit or a drain. A litter
          pick and a neatly cut edge make even rough grass look intended. Leave the far corners for wildlife, and stack
          the cuttings there instead of carting them away.
        ask: >-
          I thought that tidying the grounds would be an easy job to give to families and anyone who doesn't fancy the
          dust indoors. Is there anything I ought to check before I let them loose with the loppers?
        guide: |-
          It's a good choice, provided that an adult goes over the area first. Look for:

          - Glass, needles and dumped sheeting, which need proper removal.
          - Hidden drops, loose covers, cables and open water.
          - Nests and other wildlife, which may be protected by law.
          - Invasive or irritant plants, which shouldn't be cut until they're identified.
          - Protected trees, and where your boundary really runs.

          Tie ribbon round whatever is staying, and ask a long-standing member about memorial plants. Stick to hand tools, with gloves and eye protection, and leave chainsaws and tree work to professionals. Children should stay with their own adults, well away from vehicles and the building work, and you should check that the insurance covers them. Decide where the cuttings will go beforehand, because the heap is always much larger than the bush was.
      - key: the deep clean
        refer: getting rid of the builders' dust at the end
        cells: {effort: [20, 56], crew: [Heron crew, Otter crew, Badger crew]}
        why: >-
          Fine dust gets everywhere, and faults can't be seen until it has gone.
        up:
          - "The dust has found its way into rooms that we'd sealed off, and it settles again as fast as we wipe."
          - >-
            Everything coming back from storage is grimy as well, and I don't want it carried into fresh rooms like
            that.
        down:
          - "I reread the contract, and the builder has to do a proper first pass before handing the place back."
          - "We've been lent an industrial vacuum, which does in a single sweep what was taking us ages with cloths."
        more: >-
          Split it into separate passes, with a pause between them for the dust to settle. Use the later one for the
          insides of cupboards, behind radiators and the glass. Give each team some tape for marking chips and faults,
          since nobody will ever look at the surfaces so closely again.
        less: >-
          Wait until the dusty trades have completely finished, so that nothing has to be done again. Hold the builder
          to removing their own mess, hire a good vacuum, and start with toilets, food areas and whatever people touch.
          Close each room as it's finished, and let the stores wait.
        ask: >-
          People seem to think that the deep clean will be a quick run round with a mop. Having seen how much dust there
          is, I doubt it, and I'm worried about scratching the new surfaces. What's the right way to tackle it?
        guide: |-
          Remove the dust dry before you wet anything, or you'll turn it into a paste that leaves a haze everywhere.

          1. Wait for the dusty work to end, and have the builder remove the debris.
          2. Photograph existing damage, so that it isn't blamed on your people.
          3. Vacuum from top to bottom with a machine rated for fine dust.
          4. Wipe with moist cloths, changing the water often.
          5. Do floors last, working towards the exit.
          6. Let the air settle, then go round again.

          Follow the makers' care instructions, as new finishes can be marked by scourers and strong products. Provide gloves and masks, keep the rooms aired, and never mix cleaning chemicals. Don't pour plaster sludge down the new sinks. Finally, ask the installer to confirm that any dust covers have come off the smoke detectors.
      - key: restoring the furniture
        refer: mending the old tables and chairs
        cells: {effort: [16, 52], crew: [Otter crew, Badger crew, Kestrel crew]}
        why: >-
          Sound old pieces cost little to revive and keep some of the place's character.
        up:
          - >-
            We turned the chairs over and found that most have loose joints, so they need taking apart and gluing
            properly.
          - "The old benches look so shabby beside the new work that I'd like them refinished as well as mended."
        down:
          - "A school that's refitting its hall has offered us a set of stacking chairs in very good condition."
          - "We've been honest about which pieces are worth saving, and the pile is much smaller than it was."
        more: >-
          Repair the joints properly before touching the finish, cleaning out old glue and clamping each piece square.
          Then use a tough, wipeable coating and give it time to harden. Fit glides to every leg to protect the floors,
          and let an experienced person teach the others, which many helpers value.
        less: >-
          Pick out the pieces that need only a wash and a tightened screw, and do those first. Treat similar items as a
          batch, and refinish just the table tops. Anything wobbly that you can't get to should be taken right out of
          use, since a warning label won't stop somebody sitting on it.
        ask: >-
          We have a mountain of old chairs and tables, and some members are very attached to them. Restoring the
          furniture sounds thrifty, but I'm afraid that it will swallow endless effort. How do I decide what's worth
          keeping?
        guide: |-
          Ask first whether you'd want the piece if it were in perfect condition. In a shared building, things have to be moved and stacked by whoever is there, so a handsome table that nobody can lift may not earn its place. Keep some chairs with arms for people who need help standing up.

          Then look at the structure. Solid timber with loose joints repairs well, whereas swollen chipboard, cracked plastic and bent folding frames rarely do. Isolate anything with fresh woodworm dust, have old paint checked before rubbing it down, and make sure that upholstery meets the fire rules for public use.

          Do a single typical chair and time it, then multiply up and compare with the price of good second-hand ones. For the sentimental pieces, restore a few really well and offer the rest to members in return for a donation.
      - key: putting up shelves
        refer: fitting the racking in the storage cupboards
        cells: {effort: [12, 40], crew: [Heron crew, Badger crew, Kestrel crew]}
        why: >-
          Without somewhere to put things, the new rooms will soon fill with clutter.
        up:
          - "Each of the regular groups has asked for a space of its own, and I'd like to head off the squabbles."
          - "There isn't a straight wall in the building, so every board has to be measured and trimmed individually."
        down:
          - >-
            A shop that's closing has given us its freestanding units, which only need bolting together and securing.
          - "We've kept so much less than I expected that a good part of the storage would just stand empty."
        more: >-
          Measure what each group really stores and build to suit it, with adjustable uprights so that things can
          change. Put heavy items at waist height, add a lip where anything might roll off, and round the corners. Label
          every space, and keep the meters and shut-off valves easy to reach.
        less: >-
          Buy ready-made metal units in a standard size, or have the merchant cut all the boards to length. Assemble
          them as a batch and leave them unpainted. Fit out the busiest cupboard first and add more when you see what's
          needed, but always anchor tall units so that they can't topple.
        ask: >-
          A couple of handy members are keen to get on with putting up shelves, and I'm happy to let them. But the walls
          are old and people will pile on all sorts of heavy things. What should I insist on?
        guide: |-
          Insist on knowing what's in the wall and what it will be asked to carry.

          - Check that the surveys clear that wall for drilling, and that no heritage restriction applies.
          - Ask the builder where pipes and cables run, and use a detector as well.
          - Fix into solid masonry or timber studs, using fixings made for that material.
          - Follow the maker's bracket spacing, and assume that people will overload it.
          - Keep storage out of escape routes and away from heaters and the fuse board.

          Where the wall is soft or the load is heavy, use units that stand on the floor, tied back to stop them tipping. Assume that a child will try to climb them. Have somebody other than the installer check each one, then load it gradually and mark the safe weight on the edge.
      - key: the leaflet drop
        refer: delivering news of the works to local letterboxes
        cells: {effort: [8, 32], crew: [Heron crew, Otter crew, Kestrel crew]}
        why: >-
          It reaches nearby households who will never see anything you post online.
        up:
          - >-
            I keep meeting people from the new estate who have no idea that we exist, so I want to cover those streets
            too.
          - >-
            Our deliverers keep getting drawn into doorstep conversations, and those are doing more good than the paper
            itself.
        down:
          - "The parish magazine has offered to tuck our sheet inside its next issue, which covers most of the area."
          - "The school is sending our news home with every child, so we only need to do the closest streets."
        more: >-
          Extend to the streets whose residents don't use the building at present, and allow time to talk to anyone
          who's out in their garden. Give deliverers a few answers to common questions and a way to take down offers of
          help. Visit sheltered housing and flats by arrangement, as they're usually missed.
        less: >-
          Cover the immediate neighbours by hand, since they bear the disruption, and reach everyone else through shops,
          schools and existing newsletters. Bundle the sheets by street beforehand and give people rounds close to their
          own homes. Skip long drives and scattered houses, which take the most walking for each door.
        ask: >-
          I'd like the leaflet drop to bring in some new faces, but I know that most things through my own door go
          straight into the recycling. What should ours say, and how do I organise getting it round?
        guide: |-
          Write it for the short walk from the doormat to the bin. Use a headline that names the building and says what's in it for the reader, a photograph with people in it, and a single thing that you'd like them to do. Give a phone number as well as a web address, in large, clear type, and have a stranger check the details before you print.

          Divide a map into small rounds, count out a bundle for each, and ask people to tell you when theirs is done. They should go in daylight, in pairs where possible, respect signs refusing circulars, and keep their fingers out of letterboxes in case of dogs. Check local rules too, as some places reserve mailboxes for the post.

          Afterwards, ask newcomers how they heard about you, so that you know whether it's worth repeating.
      - key: making the signs
        refer: the lettered boards that show visitors where to go
        cells: {effort: [10, 36], crew: [Heron crew, Otter crew, Badger crew]}
        why: >-
          Newcomers should be able to find their way round without having to ask.
        up:
          - "I asked a friend to find her way round without help, and she ended up in the broom cupboard."
          - "We've promised the donors a proper board with their names on, and hand lettering is slow, careful work."
        down:
          - "A local printer has offered to cut the lettering for us, so all we have to do is mount it."
          - >-
            The layout is simple enough that people can see most rooms from the entrance, and need very little
            directing.
        more: >-
          Try paper versions in place first, and watch a stranger follow them before anything permanent is made. Add
          recognised symbols and raised lettering where they'd help, and weatherproof whatever goes outside. Have every
          donor's name checked by someone else, and keep the templates so that later additions will match.
        less: >-
          Do the entrance, the toilets and the main rooms, using a single printed template in plain frames. Add others
          only when you hear the same question repeatedly. Decorative boards can follow after opening. The required
          safety notices should be bought ready-made to the proper standard, however short of time you are.
        ask: >-
          One of our helpers is artistic and has taken on making the signs, with some very ornate ideas. I don't want to
          squash her enthusiasm, but they need to work for everybody. What guidance should I give her?
        guide: |-
          Give her a free hand with the welcome board and the donors' panel, and agree some plain rules for anything that gives directions:

          - Use simple lettering in upper and lower case, large enough for the viewing distance.
          - Keep strong contrast, on a matt background with no pattern.
          - Call each room by the same name everywhere, including on booking forms.
          - Pair words with familiar symbols.
          - Place them where people have to choose a direction, at a height that also suits someone seated.

          A shared colour or border can still give the set her character. Put room names on the wall beside the door, where they stay visible when it's open. Exit and safety notices must follow the official designs, so buy those. Ask her for paper mock-ups first, and try them on someone with poor eyesight who doesn't know the building.
