name: career
brief: Moving into a new line of work, from the first idea to the offer on the table.
nouns: [job search, job hunt, career change]

variants:
  - title: move into UX research
    handle: UX research
    goal: get 2 job offers in UX research
    options:
      skill gap: [usability testing, survey design, journey mapping, card sorting, accessibility auditing]
      work sample: [checkout flow study, library kiosk critique, commuter diary study, ticket machine teardown]
  - title: move into cybersecurity
    handle: cybersecurity
    goal: reach the final round for 3 jobs in cybersecurity
    options:
      skill gap: [threat modelling, log analysis, incident response, network forensics, cloud hardening]
      work sample: [home lab write-up, phishing awareness guide, firewall audit, password policy review]
  - title: move into fundraising
    handle: fundraising
    goal: be shortlisted for 4 jobs in fundraising
    options:
      skill gap: [donor stewardship, prospect research, legacy giving, corporate partnerships, impact reporting]
      work sample: [winter appeal letter, gala proposal, sponsorship pitch deck, supporter newsletter]
  - title: move into recruitment
    handle: recruitment
    goal: talk to 10 agencies and land a job in recruitment
    options:
      skill gap: [candidate sourcing, employment law, cold calling, salary benchmarking, competency screening]
      work sample: [talent market map, hiring scorecard, rewritten vacancy advert, new starter handbook]
  - title: move into procurement
    handle: procurement
    goal: get 2 job offers in procurement
    options:
      skill gap: [contract law, supplier negotiation, spend analysis, demand forecasting, category management]
      work sample: [mock tender, vendor scorecard, supply risk map, packaging cost study]
  - title: move into public relations
    handle: public relations
    goal: be shortlisted for 5 jobs in public relations
    options:
      skill gap: [crisis messaging, media pitching, speechwriting, social listening, audience segmentation]
      work sample: [bakery press kit, festival campaign outline, product recall statement, spokesperson briefing]
  - title: move into sustainability consulting
    handle: sustainability consulting
    goal: reach the final round for 3 jobs in sustainability consulting
    options:
      skill gap: [carbon accounting, life cycle assessment, energy auditing, climate disclosure, waste analysis]
      work sample: [brewery footprint report, school retrofit proposal, packaging comparison, fleet emissions study]

attributes:
  - name: target salary
    numbers: {low: 72000, high: 94000, step: 1000, format: "${n}"}
    cues: [hoping to earn]
    refer: [the pay I'm going to ask for, my pay expectations]
    tell: ["I'm hoping to earn {value} a year.", "My target salary is {value}."]
    suggest: ["I'd aim for {value} a year, and test that against the ranges in local adverts."]
    asides: ["Someone I was at school with is on {value} a year."]
    reasons_up: [the adverts show better pay than I expected, I was told I'm underselling my experience]
    reasons_down: [I've seen what newcomers are really paid, I'd rather get a foot in the door]
    context:
      - >-
        I've never really negotiated pay before, and have always just taken what was offered. How do I bring it up
        without sounding apologetic?
      - >-
        Saying a figure out loud makes me squirm, because nobody in my family ever talked about wages. I'd like to be
        able to defend it.
      - >-
        The adverts I've read are all over the place on pay, even for jobs with the same title, so it took some
        deciding.
    advice:
      - >-
        Let the employer name a range first if you can, by asking what has been budgeted for the post. If they insist on
        hearing from you, give your figure in a plain sentence and tie it to the duties and the local market. Leave your
        present pay out of it, since it prices a different job. Then stop talking, because most people give ground in
        the silence before anyone has objected.
      - |-
        Build the case for your figure before anyone asks.

        - Collect adverts with published pay for the same duties in the same area.
        - Compare responsibilities, since titles mean different things in different places.
        - List the parts of your experience that would save them training you.
        - Price the pension, leave and health cover as well.

        With that behind you, the request sounds like research and is much harder to wave away.
      - >-
        Most organisations pay within bands, and the band is fixed by the level at which you are hired. That makes the
        level worth discussing early, particularly for someone changing fields, who is easily slotted in too low. Ask
        where the post sits and what separates it from the one above. If base pay will not move, an early review with
        written criteria or a training allowance often will.
  - name: start date
    date: {earliest: 30, latest: 80}
    cues: [available from]
    refer: [when I could begin a new job, the first day I'm free for a new employer]
    tell: ["I'll be available from {value} for a new job.", "The earliest I can join anyone is {value}."]
    asides: ["A colleague begins her own new job on {value}, so there's a card going round."]
    reasons_up: [I've promised to see a piece of work through, I want a proper break in between]
    reasons_down: [my current work is winding down early, I can use leftover leave to get away sooner]
    context:
      - >-
        I'd like to leave on good terms, as the people I work with have been decent to me. What should I be careful
        about with the timing?
      - >-
        Having a day on the calendar makes the whole thing feel alarmingly real. Until now it has mostly been something
        I talk about.
      - >-
        My worry is ending up with a gap between pay packets, or else promising a new employer something that I can't
        deliver.
    advice:
      - >-
        Give notice only when you hold a written offer and its conditions have been cleared, including references and
        any background checks. A warm phone call is no guarantee, and posts do get frozen at the last moment. Read your
        present contract for the notice you owe and anything you must repay on leaving. Then offer a tidy handover,
        which is what your colleagues will recall when someone rings them about you.
      - |-
        Work backwards from the day, because several things have to fit in before it.

        - Interview rounds often stall while someone on the panel is away.
        - Offers need approval, and checks follow after that.
        - Your notice runs only from when you formally give it.
        - The first pay packet may arrive well after you begin.

        Keep other conversations going until a contract is signed, and find out when your existing benefits end.
      - >-
        Employers are usually more relaxed about timing than candidates expect, since waiting for the right person costs
        less than searching again. Say when you are free early in the process, and give the same answer to everyone. If
        they push for sooner, offer to do the paperwork in advance or meet the team informally. Try to protect a short
        break as well, because the opening stretch in a new field is tiring.
  - name: working pattern
    options: [fully remote, hybrid, site-based, compressed hours, flexitime]
    cues: [arrangement]
    refer: [how I want my working week set up, the way of working I'm holding out for]
    tell: ["I'm only looking at {value} roles.", "The arrangement I want is a {value} role."]
    asides: ["My sister has a {value} role at her firm."]
    reasons: [things have shifted at home, I talked to people who work that way and changed my mind]
    context:
      - >-
        I've learned the hard way that the shape of my week matters more to me than the job title. How do I check that
        an employer means it?
      - >-
        It will rule out some openings, I know, but I would rather find that out at the start than after signing a
        contract.
      - >-
        A friend was promised all sorts at interview and found the reality quite different, which has made me wary of
        what adverts say.
    advice:
      - >-
        Labels in adverts are generous, so ask about behaviour. Find out how the team spent last week, when its regular
        meetings fall, and whether anyone senior works the way you want to. Put the same questions to a future colleague
        as well as the manager, and see whether the answers match. If only a single favoured person has the setup,
        assume that it is an exception you would have to fight for.
      - |-
        Raise it in stages, so that it never comes as a surprise.

        - At the first call, ask what is usual for the team.
        - At interview, explain how you do good work that way.
        - With the offer, ask for the details in the contract.
        - Before signing, check whether probation has different rules.

        Managers change and policies get rewritten, so a friendly verbal promise is worth much less than a dull written clause.
      - >-
        Think about how you will learn the job under that setup. Newcomers pick up a great deal from watching
        experienced people and asking small questions, and that only happens when your time overlaps with theirs. Ask
        how the last new person was trained and who reviewed their early work. A team with a clear answer has thought
        about it, and is more likely to honour the rest of what it promises.
  - name: top employer
    options: [Halcyon Group, Brightwater Partners, Northwind Associates, Fennel and Rowe, Ardent Global, Tessellate]
    cues: [first choice]
    refer: [the organisation I most want to join, my dream company]
    tell: ["My first choice of employer is {value}.", "More than anywhere, I'd like to work for {value}."]
    asides: ["My neighbour did a stint at {value} years ago, in the post room."]
    reasons: [the other place has frozen hiring, I heard worrying things about the other place]
    context:
      - >-
        I keep going back to their website and reading the staff profiles, which is probably not a strategy. How do I
        get noticed there?
      - >-
        Their work is the kind I'd be proud to describe to my family. I'm a little afraid of wasting my chance by going
        in unprepared.
      - >-
        I don't know a soul there, and I suspect that they get plenty of candidates with a more obvious background than
        mine.
    advice:
      - >-
        A word from someone inside counts for far more than an unknown name in the pile. Look for a person doing the job
        you want, ideally one who also arrived from another field, and ask how they managed it. Leave any talk of
        referral until they have seen how you think. Do this before a vacancy appears, because many employers can only
        credit a referral if it comes before you apply.
      - |-
        Research them as though you already had the interview.

        - Read their recent announcements to see where they are growing.
        - Work out who pays them, and what those people care about.
        - Look at the backgrounds of the people they hired lately.
        - Scan staff reviews for complaints that keep recurring.

        Then write a paragraph on a problem they probably have and how you could help. That becomes the heart of any approach.
      - >-
        Try to interview elsewhere first, so that your answers have been worn smooth by the time it matters. It also
        helps to write down exactly what draws you to them, then find other organisations with the same qualities. Their
        suppliers, clients and rivals are good places to look, and all are common routes in later on. Having real
        alternatives makes you calmer in the room and better placed when terms are discussed.
    compare:
      figure: typical hiring time
      numbers: {low: 18, high: 60, step: 3, format: "{n} days"}
      lowest: quickest
      notes:
        - >-
          Staff speak well of the training, though it depends a good deal on the team.
        - >-
          They have taken people from other fields before, mostly through introductions from existing staff.
        - >-
          Expect a practical exercise as well as a conversation with the head of the department.
        - >-
          The team is fairly small, so newcomers get broad duties and less close supervision.
        - >-
          Promotion follows a published ladder, which makes progress predictable if not especially fast.
      verdict: >-
        Speed matters if you need to move soon, but it says little about the job itself. For a first post in a new
        field, give most weight to who would manage you and how they teach. Treat these figures as rough, and ask
        someone who joined recently.
  - name: skill gap
    cues: [brush up]
    refer: [the subject I most need to learn, where my experience falls short]
    tell: ["I need to brush up on {value} most of all.", "The big hole in my CV is {value}."]
    suggest: ["I'd brush up on {value} first, since it comes up often in this field."]
    asides: ["Someone on a forum was panicking about {value} before her own interview."]
    reasons: [the adverts keep asking for something else, some feedback pointed to a different weakness]
    context:
      - >-
        Whenever it comes up in conversation I nod along and hope that nobody asks me anything. How good do I need to
        get?
      - >-
        I can follow an article about it well enough, but I'd have no idea where to begin if someone handed me a real
        job.
      - >-
        It's uncomfortable being a beginner again after years of knowing what I was doing, and I've been putting off
        facing that.
    advice:
      - >-
        Aim to be able to do a small, ordinary piece of the work unaided and explain your choices. That is the standard
        for most people entering a field, and it is much nearer than mastery. Find a realistic problem, attempt it
        before you feel ready, and let the places where you get stuck decide what you study. A finished example with
        honest flaws persuades a panel more than a certificate does.
      - |-
        Break the subject down so that it stops being a single large worry.

        - Learn the terms well enough to explain them to a friend.
        - Follow a worked example from beginning to end.
        - Repeat it on different material with the instructions closed.
        - Have a practitioner point out what you missed.

        Most people stop after the worked example, which feels like understanding. The unaided attempt is where the ability really forms.
      - >-
        If an interviewer raises it, say plainly how far you have got and describe the last thing you did with it.
        Bluffing fails at the first follow-up question, and casts doubt on the things you really do know. Look through
        your past work for a near relation too, since the underlying judgement often carries over under another name.
        Panels hiring from outside the field mostly want proof that you learn quickly.
  - name: course provider
    options: [Coursera, Udemy, FutureLearn, edX, Open University]
    cues: [enrolling with]
    refer: [where I take my lessons, who runs the classes I chose]
    tell: ["I'm enrolling with {value}.", "My retraining will be through {value}."]
    suggest: ["I'd look at {value} for the retraining, and sample a lesson before paying."]
    asides: ["My dad is doing something on Roman history with {value}."]
    reasons: [the other syllabus was out of date, the other lessons were all theory]
    context:
      - >-
        I have a history of starting online classes with great enthusiasm and drifting off halfway. How do I get real
        value this time?
      - >-
        There was so much choice that I spent longer reading reviews than I'd like to admit. I just want to get going
        now.
      - >-
        It's been years since I studied anything formally, and I'm not sure how much weight employers give to this sort
        of thing.
    advice:
      - >-
        Quality varies more between courses than between providers, so judge the particular one. Check when it was last
        revised, whether the teacher has done the job, and whether anyone marks your work. Read the middling reviews,
        which tend to be the most specific. Above all, look at the final assignment, because something that you can
        discuss at interview is worth far more to an employer than the badge that comes with it.
      - |-
        Set things up so that finishing is the easy path.

        - Take a single course at a time, and buy nothing else meanwhile.
        - Read the assignments first, so that you know what to listen for.
        - Skip any lesson whose exercise you can already do.
        - Tell someone when you expect to hand in each piece.

        Check the renewal and refund terms too, since a forgotten subscription can cost more than the teaching did.
      - >-
        Employers tend to read a course as a sign of interest, and then look for proof that you can use it. So repeat
        each major assignment on material of your own choosing, which gives you something different from every other
        student. Save your work outside the platform, as access may end with your payments. On the CV, give the course a
        short line and spend the space on what you made.
    compare:
      figure: course fee
      numbers: {low: 120, high: 480, step: 20, format: "${n}"}
      lowest: cheapest
      notes:
        - >-
          You can sample the opening lessons, which is enough to judge the teaching style.
        - >-
          The assignments are practical, though comments on them may come from other students.
        - >-
          Its introductory material is thorough, so expect to skim some parts that you already know.
        - >-
          Check when the syllabus was last revised, as some of the examples may have aged.
        - >-
          The discussion boards are useful when a group is active, and rather quiet otherwise.
      verdict: >-
        Compare each syllabus with the adverts you want to answer, and favour whichever makes you produce the most work
        of your own. A low fee is no bargain if you never finish. Prices move with promotions, so confirm the full cost,
        including any certificate, before you pay.
  - name: retraining time
    numbers: {low: 3, high: 10, format: "{n} hours"}
    cues: [coursework]
    refer: [how much of my week goes on lessons, how long I spend learning the new trade each week]
    tell: ["I can give the coursework {value} a week.", "I'm keeping {value} a week free for coursework."]
    suggest: ["I'd give the coursework {value} a week, in a few sittings."]
    asides: ["A classmate says she spends {value} a week on her coursework."]
    reasons_up: [I'm falling behind the syllabus, the day job has gone quiet]
    reasons_down: [the day job has got hectic, studying was crowding out the applications]
    context:
      - >-
        That has to fit around the day job and some sort of life, so I can't afford to waste it. How do I make it count?
      - >-
        I went through my calendar honestly, instead of imagining a version of me who never gets tired or has any
        laundry to do.
      - >-
        My usual failing is to skip a few sittings and then try to catch up in a single miserable marathon at the
        weekend.
    advice:
      - >-
        Spread the time over several sittings, because returning to a subject after a gap does more for learning than a
        single long push. Open each by writing down what you can recall from the last, before you look anything up.
        Spend the larger share doing and the smaller share watching. When you stop, leave yourself a line saying exactly
        where to pick up, so that the following sitting starts without any dithering.
      - |-
        Protect the time as you would a meeting with someone else.

        - Put each sitting in the calendar with a specific task attached.
        - Leave your phone in another room.
        - Keep a small job ready for days when you are tired.
        - Let a missed sitting go, without adding it to the following week.

        A backlog is what makes people quit, so it is better to finish later than to carry a growing debt.
      - >-
        Judge each week by what you produced, since time at the desk can pass without much going in. A solved problem, a
        marked assignment or a page of your own explanation all count. If several weeks go by with only videos to show,
        change the mix before you change the amount. Keep this time separate from job hunting too, or the more urgent
        activity will quietly swallow the more important one.
  - name: mentor
    options: [Vivienne, Osric, Nadia, Dougal, Leticia, Parviz]
    cues: [under the wing, show me the ropes]
    refer: [who's advising me on the move, who's guiding me into the field]
    tell: ["{value} has agreed to show me the ropes.", "I'm being taken under the wing of {value}, who's been in the field for years."]
    asides: ["A friend of mine owes her whole career to someone called {value}."]
    reasons: [the person who was helping me has gone abroad, the person who was helping me has become too busy]
    context:
      - >-
        I'm grateful, and also nervous of being a nuisance to someone so busy. How do I make it worth their while as
        well as mine?
      - >-
        I've never had anyone in that role before, so I don't know the etiquette or who is supposed to do the
        organising.
      - >-
        We got on well when we spoke, and I came away with more to think about than I'd had from a month of reading.
    advice:
      - >-
        Take charge of the organising, so that all they have to do is turn up and think. Send a specific question ahead
        of each conversation, along with what you have already tried. Afterwards, act on something they said and tell
        them what happened. That last part is the real reward for most people who help newcomers, and it is what makes
        them willing to put their name behind you later.
      - |-
        Use them for the things that you cannot look up.

        - Ask which requirements in an advert really decide the shortlist.
        - Show them your work, and ask what marks it as a beginner's.
        - Find out which teams have a name for training people well.
        - Ask who else you should be talking to.

        Avoid asking them to find you a job. If they see you improving, they will usually mention openings without being asked.
      - >-
        Agree early on how often you will talk and how they prefer to be contacted, and suggest reviewing it after a
        while so that neither of you feels trapped. Bring unfinished work, as there is more to learn from that than from
        something polished. Bear in mind that their advice reflects their own route in, and the market may have changed
        since. On big decisions, ask for their reasoning and get another view.
  - name: work sample
    cues: [showpiece]
    refer: [the portfolio piece I'm making, what I'll show employers]
    tell: ["My showpiece will be a {value}.", "To prove what I can do, I'm putting together a {value}."]
    suggest: ["I'd make a {value} your showpiece, as it's small enough to finish and easy to talk about."]
    asides: ["I saw a stranger's {value} online, and it was annoyingly good."]
    reasons: [the first idea was too big to finish, I was told that the first idea is what everyone does]
    context:
      - >-
        I have nothing from my present job that I could show, so a lot is riding on this. What makes a piece like that
        convincing?
      - >-
        Knowing myself, I'll be tempted to keep polishing it for ever and never let anybody see it, so I need some
        limits.
      - >-
        It's the first part of this whole move that I've felt excited about, because I get to make something instead of
        describing myself.
    advice:
      - >-
        Reviewers care most about your reasoning, so show the decisions as well as the result. State the problem, the
        limits you worked within, the options you rejected and why. Put a short summary on top, because most people will
        only skim. Finish with what you would do differently given real resources, which shows judgement and answers the
        obvious criticism before an interviewer has the chance to make it.
      - |-
        Write yourself a brief before you begin, and hold to it.

        - Name the reader and the decision your piece should help them make.
        - Choose a single question, and list what you are leaving out.
        - Use public or invented material, and say which it is.
        - Fix a day when someone will see the draft.

        A small, complete piece looks professional, while a large unfinished one only shows that you found it hard to choose.
      - >-
        Find a few real examples by people in the field and borrow their structure, since looking familiar makes your
        piece easier to trust. Label it clearly as an independent exercise, and use nothing confidential from any
        employer. Get a rough version finished from end to end before improving any part. Then practise talking someone
        through it, because at interview it will mostly serve as an excuse to hear you think.
  - name: job board
    options: [LinkedIn, Glassdoor, ZipRecruiter, SimplyHired, CareerBuilder]
    cues: [vacancies on]
    refer: [the site where I look for openings, where I browse job adverts]
    tell: ["I'm hunting for vacancies on {value}.", "I'll do all my job searching through {value}."]
    suggest: ["I'd look for vacancies on {value}, then apply on each employer's own site."]
    asides: ["My cousin found his catering job on {value}."]
    reasons: [the other site was full of stale listings, the other site sent me nothing but spam]
    context:
      - >-
        I lose whole evenings scrolling through listings and come away with nothing but a low mood. Is there a more
        efficient way to use it?
      - >-
        The last time I looked for work it was all word of mouth, so these sites are fairly new territory for me.
      - >-
        Having everything in a single place should help, as I was starting to see the same adverts repeated and losing
        track of them.
    advice:
      - >-
        Use the site to discover openings, then go to the employer's own careers page to confirm that the post is live
        and apply there. Listings get copied and can linger long after they are filled. Save the full text of anything
        you answer, as it often vanishes before the interview. Be wary of anyone who wants a fee, bank details or
        identity documents before you have verified who they are.
      - |-
        Let alerts do the looking, and keep your own visits short.

        - Search several job titles, since employers name the same work differently.
        - Exclude words that signal a level well above yours.
        - Sort by newest, because some shortlists fill before the closing day.
        - Collect promising adverts first, and judge them together afterwards.

        Check your privacy settings before uploading a CV, particularly if the people you work with do not know that you are looking.
      - >-
        The site will show you more of whatever your profile already says, which is a nuisance when you are changing
        fields. Rewrite the headline and skills in the language of the work you want, as far as you honestly can. Then
        treat the listings as research too. Organisations that advertise several related posts are growing, and may
        welcome a direct approach even when none of those posts is quite right for you.
    compare:
      figure: share of listings with pay shown
      numbers: {low: 30, high: 75, step: 5, format: "{n}%"}
      lowest: least transparent
      notes:
        - >-
          Its alerts are easy to narrow, although the first few may be well off target.
        - >-
          Larger employers are well covered, while small organisations turn up there less reliably.
        - >-
          Some listings are copied from elsewhere, so confirm that they are still open.
        - >-
          Agencies post there heavily, which means the same vacancy can appear under several names.
        - >-
          The quick application button saves effort, but gives you little room to explain yourself.
      verdict: >-
        Published pay saves you from chasing posts that could never suit, but coverage of your field matters more. These
        figures are only rough, so run the same search on each and count the adverts you would really answer. Choose
        whichever gives you those with the least sifting.
  - name: application quota
    numbers: {low: 3, high: 9, format: "{n} applications"}
    cues: [send out]
    refer: [how many jobs I go for each week, the pace I set myself for applying]
    tell: ["I'll send out {value} a week.", "I'm holding myself to {value} a week."]
    suggest: ["I'd send out {value} a week, each of them tailored."]
    asides: ["A friend was firing off {value} a week when she was looking."]
    reasons_up: [I've got quicker at tailoring my CV, more openings are appearing]
    reasons_down: [I was rushing my cover letters, there aren't enough good openings]
    context:
      - >-
        Without a number I either do nothing or panic and answer everything in sight. How do I keep the quality up at a
        steady pace?
      - >-
        I like having something that I can tick off, since so much of this depends on other people getting back to me.
      - >-
        Each form seems to take me far longer than it should, mostly because I start from a blank page every single
        time.
    advice:
      - >-
        Count what you send, since the replies are out of your hands, but only count the ones you would be glad to hear
        back from. Keep a master CV with every achievement in it, and cut it down for each post. Most of the benefit of
        tailoring comes from the opening summary and the order of the bullet points, so put your effort there and leave
        the rest of the document alone.
      - |-
        Work in batches, because switching between jobs is what eats the time.

        - Choose the week's adverts in a single sitting.
        - Underline the main requirements in each.
        - Match every requirement to an example from a stock of ready paragraphs.
        - Proofread on a different day, checking the employer's name first.

        In a thin week, write directly to an organisation you admire instead of answering a poor advert just to make up the number.
      - >-
        Look at where things stall before you change the pace. Silence usually means that the CV or the choice of posts
        is wrong, and sending more will only repeat the mistake. First calls that lead nowhere suggest that your reason
        for moving needs work. Reaching final rounds means the method is sound and needs patience. Review in batches,
        since any single result is mostly noise, and change only one thing at a time.
  - name: referee
    options: [Gordon Pike, Helen Amadi, Stefan Novak, Maureen Tully, Arjun Bose]
    cues: [vouch for]
    refer: [who'll speak to employers on my behalf, the former colleague backing me up]
    tell: ["{value} has agreed to vouch for me.", "My reference will come from {value}."]
    asides: ["My flatmate from college always gave her old boss, {value}, as her own reference."]
    reasons: [the colleague I'd asked has become impossible to reach, I thought of someone who knows my recent work better]
    context:
      - >-
        It felt awkward to ask, as I hate calling in favours. What can I do to make the job easy for them?
      - >-
        They saw me at my best and on some fairly bad days too, so whatever they say will at least be believable.
      - >-
        They only know me from my old line of work, and I'm not sure they understand what the new one involves.
    advice:
      - >-
        Brief them before each call, with the advert, your current CV and a few lines on why you are moving. Remind them
        of something you achieved together, including the details they have probably forgotten. They do not need to know
        the new field, only which of your qualities matter in it. A specific story about how you handled a difficulty is
        worth more to an employer than any amount of general praise.
      - |-
        Settle the practical side now, so that it never holds up an offer.

        - Confirm their present job title and how they prefer to be reached.
        - Ask whether their employer allows more than a bare confirmation of dates.
        - Find out when they will be away.
        - Check that you both describe your old role the same way.

        Give out their details only when an employer is serious, and let them know how it turned out.
      - >-
        Expect the caller to ask how you take criticism, how quickly you learn and whether they would work with you
        again. It is worth talking those over together, so that nothing they say surprises you. Ask frankly what they
        would name as your weak point, and make sure that your own account is consistent with it. Never script them,
        though, because a rehearsed endorsement is easy to spot and counts for little.
  - name: walk-away figure
    numbers: {low: 54000, high: 68000, step: 1000, format: "${n}"}
    cues: [anything under]
    refer: [the lowest pay I'd accept, my floor in a negotiation]
    tell: ["I'll turn down anything under {value} a year.", "I can't go below {value} a year."]
    asides: ["A former colleague settled for {value} and has regretted it ever since."]
    reasons_up: [my living costs have risen, the interest I'm getting has made me bolder]
    reasons_down: [I redid my household sums and need less, I'd trade some pay for good training]
    context:
      - >-
        I know that I'll be so flattered by any offer that I'll want to say yes on the spot. How do I hold the line?
      - >-
        I got there by going through what my life really costs, which was a sobering way to spend an evening with a
        calculator.
      - >-
        I once accepted too little and resented it for the whole time I stayed, and I don't want to repeat that.
    advice:
      - >-
        Keep that figure to yourself, including from agencies, or it will tend to become the offer. Negotiate from what
        you hope for, and use the floor only to decide. When an offer comes, thank them warmly and ask for it in
        writing, with a little time to consider. That pause is entirely normal, and it lets the relief wear off before
        you compare the terms with what you decided while calm.
      - |-
        Check each offer on the same footing before you hold it against your floor.

        - Count guaranteed pay only, leaving out any discretionary bonus.
        - Subtract extra travel, care and insurance costs.
        - Compare pension contributions and paid leave.
        - Treat a promised rise as real only if it is written down.

        A higher headline can leave you worse off each month, so work out the take-home amount before you give them any answer.
      - >-
        If an offer falls short, say that you want the job but cannot make the pay work, and ask whether there is room
        to move. Do this once, politely, and only if you are prepared for a no. Should they stay put, decline with
        thanks and leave the door open, since budgets change. Revisit your floor when your circumstances alter, but
        never in the middle of a call with someone waiting for an answer.

constraints:
  - name: second language
    options: [Finnish, Swahili, Tagalog, Dutch, Hungarian, Bengali]
    fixed: true
    cues: [grew up speaking]
    refer: [which other language I'm fluent in, what I speak besides English]
    tell: ["I grew up speaking {value} as well as English.", "I'm fluent in {value}, thanks to my grandparents."]
    asides: ["My neighbour is trying to learn {value} from an app, loudly."]
    context:
      - >-
        I've never thought of it as a qualification, since it's just how part of my family talks. Is it worth making
        anything of?
      - >-
        It has hardly come up in my working life so far, apart from the odd occasion when somebody needed a letter
        explaining.
      - >-
        I'm more at ease chatting in it than writing anything formal, and I wouldn't want to oversell myself to an
        employer.
    advice:
      - >-
        It is worth mentioning wherever people are choosing between similar candidates, and it works best with an
        example attached. Think of a time you explained something difficult, smoothed over a misunderstanding or helped
        someone through a form. That shows you can adjust to an audience, which matters in any field. Put it in the
        skills section as a rule, and move it near the top when the employer serves people who speak it.
      - |-
        Describe it precisely, since an interviewer may switch languages without warning.

        - Rate your speaking, reading and writing separately.
        - Learn the main terms of your new field in that language.
        - Practise introducing yourself and your work in it.
        - Consider a recognised certificate only if adverts ask for one.

        Family fluency and business fluency differ mostly in vocabulary and formality, and both of those can be picked up with some regular reading.
      - >-
        Try searching for vacancies with the name of the language as a keyword, because that can turn up posts with far
        fewer qualified candidates. Look as well for organisations with offices, customers or partners where it is
        spoken. If it becomes part of the job, ask that it be recognised in your duties. Otherwise you can end up as the
        unofficial translator, doing extra work that never appears in a review.
  - name: greatest strength
    options: [calming angry customers, explaining things simply, spotting errors, untangling messy processes, winning over sceptics]
    fixed: true
    refer: [what I'm best at, the talent people praise me for]
    tell: ["People have always said I'm good at {value}.", "If I have a gift, it's {value}."]
    asides: ["My old boss was brilliant at {value}, and I never worked out how."]
    context:
      - >-
        It comes so naturally that I tend to forget it counts as a skill. How do I talk about it without sounding
        boastful?
      - >-
        It has never been in any job description of mine, yet somehow that sort of thing always ends up on my desk.
      - >-
        I had to ask a few old colleagues before I believed it, and they all said much the same thing without
        conferring.
    advice:
      - >-
        Let a true story make the claim for you. Choose an occasion when something was at stake, say what you noticed
        and what you did, and finish with what changed. Told that way it is simply a report, and the listener supplies
        the compliment. Have another example from a different setting ready too, because a panel will want to know that
        it is a habit and was not a lucky day.
      - |-
        Turn the talent into evidence that a stranger could believe.

        - Search old reviews and thank-you messages for mentions of it.
        - Write out the method you follow, even if it feels like instinct.
        - Name what it saved, whether time, money or goodwill.
        - Find the phrase that adverts in your new field use for it.

        Then make the link yourself, since a busy reader will rarely work out how your past applies to their vacancy.
      - >-
        Abilities like that are slow to teach, which makes them your best answer to candidates with more direct
        experience. Ask someone in the field where it would matter in an ordinary week, and build your pitch around that
        moment. Be ready to discuss its cost as well, since every strength gets overused now and then. Knowing when to
        hold it back makes you sound experienced, and makes the original claim more believable.

milestones:
  - title: Decide what to look for
    settles: [target salary, start date, working pattern, top employer]
    steps:
      - do: research the going rates
        uses: [target salary, home city]
        say:
          - >-
            Once the weekend is over I really must {value}.
          - >-
            Before I talk money with anybody, I'm going to {value}.
        done: >-
          I've been through a pile of adverts and pay surveys now. The spread was wider than I expected, but I can see
          where newcomers sit.
        how: |-
          Use several sources, because each is skewed in its own way.

          - Adverts show what is offered now, though the top of a range is rarely paid.
          - Official wage statistics are sound but lag behind.
          - Professional surveys lean towards established people.
          - Practitioners can tell you whether a figure sounds right.

          Compare like with like on duties, area and size of employer, and take the middle of what you find.
        start: >-
          Open a blank sheet with columns for employer, duties, level and pay. Fill it from recent local adverts that
          publish a range, skipping any that ask for far more experience than you could honestly claim.
      - do: email the hiring manager
        uses: [top employer, working pattern]
        say:
          - >-
            I've run out of excuses, so after today I'll {value}.
          - >-
            When I've worked up the nerve this week, I mean to {value}.
        done: >-
          My message to the person who runs the team has gone. I rewrote the opening far too often, but it ended up
          short and friendly.
        how: >-
          Write something that can be read on a phone without scrolling. Open with a specific piece of their team's work
          and why it caught your eye. Follow with a sentence on what you would bring from your present field, then ask a
          single question that is easy to answer. Send it from your personal address with a plain subject line. If
          nothing comes back, follow up once and then leave it.
        start: >-
          Find the name of whoever leads the team you would join, using the staff page or a recent announcement. Then
          write just the closing question, since the rest of the message only exists to lead up to it.
    talk:
      - ask: Am I mad to be changing direction at this point?
        context: >-
          I lay awake doing sums about how long it took to get good at my present job. Starting again suddenly seemed an
          odd thing to volunteer for.
        answer: |-
          Not at all, though the doubt deserves a proper look. You would be new to the subject, but you already know how to meet deadlines, handle colleagues and recover from mistakes, which is much of what makes beginners expensive. The useful question is whether you want this particular work or mainly want to leave what you have.

          You can find out cheaply:

          - Ask a few people in {handle} to describe their last ordinary day, including the dull parts.
          - Try a small piece of the work, and see whether you want to carry on when it gets difficult.
          - List what you dislike now, and check that it would not follow you.
          - Work out how long you could live with being junior again.

          If it still appeals after that, you are making an informed move. If it does not, you have lost very little.
      - ask: Should I tell the people I work with that I'm looking?
        context: >-
          I nearly let it slip over coffee the other day. I'm fond of the people around me, and keeping quiet is
          starting to feel a bit dishonest.
        answer: |-
          Usually not until you have a written offer. A search can take much longer than you expect, and once people know, they start planning around your absence. Interesting work goes elsewhere, often with no ill will at all. Even a trusted friend is put in an awkward spot if someone asks them directly.

          Keeping it private is normal and is no betrayal. Use your own devices and your own time, take leave for interviews instead of inventing illnesses, and turn off profile notifications before you edit anything public. Ask prospective employers not to contact your present workplace without your consent.

          The exception is when the work you want exists where you already are, and you have a manager with a record of helping people move. Then you can raise it as an interest in developing, without mentioning leaving. Otherwise, show your loyalty through good work and a careful handover.
      - ask: How can I tell whether an advert is pitched at my level?
        context: >-
          The job titles in this field baffle me. Some of the junior posts read as if they want a veteran, and some
          grand ones sound quite basic.
        answer: |-
          Ignore the title and read the verbs, which show how much you would be trusted to decide.

          | Wording | What it usually means |
          |---|---|
          | Assist, support, prepare | Someone sets your work and checks it |
          | Run, deliver, manage | You handle routine cases alone |
          | Define, lead, own | You set the direction for others |

          Someone changing fields can often aim between the first and second lines, since general working experience counts for something. Look next at who the post reports to. If that person does the same kind of work, you will have someone to learn from. If you would be the only specialist in the building, the job is more senior than it looks, whatever it pays.

          When an advert mixes all the levels, the employer may not have decided. Ask what the new person must deliver first, and judge by that.
      - ask: How do I work out which of my skills will carry over?
        context: >-
          People keep assuring me that I have transferable skills. When I try to name them, all I come up with is
          being organised and nice.
        answer: |-
          Start from what employers ask for and work backwards to things you have done. Collect a handful of adverts in {handle}, underline the duties that recur, and look for an occasion when you did the same thing under another name.

          | What you called it | The skill underneath | Evidence to find |
          |---|---|---|
          | Dealing with complaints | Uncovering what someone really needs | A recurring problem you ended |
          | Doing the rota | Allocating scarce resources | A clash you settled, and how |
          | Writing the monthly update | Turning detail into a decision | Something a manager did because of it |
          | Showing new people round | Explaining a process | Guidance that others still use |

          Sort the duties into those you have done, those you have done in a different setting, and those you have never touched. The middle group is where a career changer wins or loses, because the reader will not make the connection for you.

          Old calendars and sent messages are better prompts than memory, which drops whatever came easily. Ask a former colleague what people used to bring to you, too. Then try your translations on somebody in the field. Borrowing a technical term for something only loosely similar comes apart at the first follow-up question.
      - ask: How can I find out what a workplace is really like from outside?
        context: >-
          Every careers page shows the same laughing people round a table. I'd hate to go through all this and land
          somewhere worse than I started.
        answer: |-
          Use several imperfect sources and believe what they agree on. Each is biased, but in a different direction.

          - **Staff histories.** Public profiles show whether juniors get promoted or leave. Look for anyone who arrived from another field and stayed.
          - **Repeated adverts.** The same post appearing again and again means growth or churn, and the size of the team tells you which.
          - **Published accounts.** Falling income or reliance on a single client matters, since newcomers are exposed when cuts come.
          - **Anonymous reviews.** Skip the ecstatic and the furious. Read the middling ones for specific complaints that recur, and distrust a sudden cluster of praise.
          - **Recent leavers.** They know the place and have less reason to sell it.

          When you reach a person, ask for events. "Is the culture good?" gets a loyal answer, whereas "What happened the last time a deadline was missed?" gets a story. "Who tends to struggle there?" is another that people answer frankly. Do it by voice, as few will put criticism in writing.

          Bear in mind that your experience will depend mostly on your own manager and team, so a reputation earned by another department may not apply. Write down your remaining doubts as questions, and use the hiring process itself to test them.
  - title: Close the gap
    settles: [skill gap, course provider, retraining time, mentor]
    steps:
      - do: pick the first module
        uses: [skill gap, course provider]
        say:
          - >-
            With a pot of tea and the syllabus, I'll {value} when we're through here.
          - >-
            All that's stopping me from starting is that I have to {value}, so that comes first.
        done: >-
          I've chosen which unit to begin with. The sample lesson was clear, and there's a proper assignment at the end,
          which decided it.
        how: >-
          Choose by the assignment, since titles tell you little. Look for a unit whose final task resembles a duty in
          the adverts you have saved, and check that you can follow its sample lesson with some effort. If everything
          feels familiar, go up a level, and if you are looking up every other word, go down. Favour something short,
          because finishing early on makes the longer units easier to face.
        start: >-
          Put the syllabus beside an advert that you would love to answer, and mark every topic that appears in both.
          Then watch the preview of the earliest marked unit and try its opening exercise without help.
      - do: timetable the lessons
        uses: [retraining time, best time to focus]
        say:
          - >-
            My calendar is a mess, so I plan to {value} before it fills up further.
          - >-
            Tomorrow's little job is to {value}.
        done: >-
          The study sittings are all in my calendar now, set to repeat. I had to shuffle a few chores, but it looks like
          a week I could live with.
        how: |-
          Build it around the week you really have.

          - Enter work, travel and family duties first.
          - Give new material the slots when you think most clearly.
          - Leave a gap between sittings on the same topic.
          - Keep a spare slot empty to catch anything missed.

          Name the task in each entry, and tell anyone who shares your home. After a fortnight, move any sitting that you have kept skipping.
        start: >-
          Look back over last week's calendar and find the stretches that really were free. Claim the best of them as a
          repeating entry, and write the name of the opening lesson in its title as a cue.
      - do: rewrite the CV summary
        uses: [greatest strength, second language]
        say:
          - >-
            It still describes the old me, so I intend to {value} this week.
          - >-
            Nothing else goes out until I {value}, which I'll tackle after this.
        done: >-
          The paragraph at the top of my CV is completely new. It finally sounds like someone heading somewhere, and
          it's much shorter than before.
        how: >-
          Lead with where you are going, then give the evidence. A good opening paragraph names the work you want, the
          most relevant thing you have achieved and what you are doing to get ready. Borrow the field's own terms where
          they honestly describe your past. Cut words such as passionate and dynamic, which anybody could claim, and
          check that every statement is backed by something further down the page.
        start: >-
          Cover up the existing paragraph and say aloud, as if to a friend, why you would be good at this work. Type
          what you said without tidying it, then underline the most concrete claim and lead with it.
    talk:
      - ask: Networking makes me cringe. Is there a bearable way to do it?
        context: >-
          Everybody keeps telling me that jobs come through people. The thought of working a room with a name badge on
          makes me want to hide.
        answer: |-
          Yes, and it need not involve a room at all. The cringe usually comes from pretending to be sociable while wanting a job, so ask openly for something smaller, which is advice. Most people enjoy explaining how they got where they are.

          1. Choose someone in {handle} who is only a little ahead of you, ideally another career changer.
          2. Write a short message saying why you chose them, with a specific question.
          3. Offer a brief call or a written reply, whichever suits them.
          4. Finish on time, and ask whether there is anyone else you should speak to.
          5. Write again later to say what you did with their advice.

          Plenty will never answer, which reflects their inbox more than your message. The final part matters most, because it turns a stranger into someone who is mildly invested in how you get on.
      - ask: Everyone else seems better qualified. Should I apply when I don't meet every requirement?
        context: >-
          I found a post that I'd love, then read down the list of requirements and closed the tab. That has happened
          several times now.
        answer: |-
          Yes, if you meet the core of it. Adverts are often assembled from several people's wishes, and the person hired seldom has everything. Sort the list before you decide:

          - Hard conditions, such as a licence or the right to work, really do rule people out.
          - Core duties come first or keep being repeated, and you need some evidence for most of them.
          - Named tools can usually be learned, especially if you have used something similar.
          - Anything described as desirable is a way of breaking ties.

          Then ask yourself whether you could do the main part of the job after an ordinary induction. If so, apply, and lead with what you have instead of apologising for what you lack. Bear in mind too that you are comparing your private doubts with other people's polished profiles, which leave out their gaps just as yours will.
      - ask: Is unpaid work a sensible way to get experience?
        context: >-
          Somebody suggested that I offer my services for nothing, just to have something relevant on my CV. I can't
          decide whether that's shrewd or foolish.
        answer: |-
          It can be, if it is small, for a cause you care about, and has a clear end. A defined job for a community group gives you real constraints, a real result and someone who can describe your work. Open-ended free labour for a business is different. It rarely turns into a post, and in many places the law requires it to be paid.

          Before agreeing, write down what you will deliver, who will review it and whether you may show it afterwards. Be honest that you are learning, and stay away from anything where a beginner's mistake could do real harm. Supervision is the most valuable part, so favour places where someone knows more than you.

          Look closer to home first, though. Your present work may offer a task that leans towards {handle}, and that counts as paid experience with no explaining needed.
      - ask: How do I present a practice project so that employers take it seriously?
        context: >-
          I worry that anything I make on my own will look like homework. There was no client, no deadline and nobody
          to tell me off.
        answer: |-
          Show your judgement, because that is what homework lacks. A reviewer will skim for a minute or so, looking for signs that you can frame a problem, work within limits and tell a useful result from a pretty one.

          1. **The result first.** Say what you found or recommend, and who could act on it.
          2. **The brief.** State the problem and the constraints you set yourself. Label it plainly as self-directed.
          3. **A hard choice.** Describe an option you rejected and why.
          4. **The evidence.** Show a short extract of the real thing, with a caption saying what to notice.
          5. **The test.** Explain who looked at it and what you changed afterwards.
          6. **The limits.** Say what you would need to check before anybody relied on it.

          The usual failure is a tour of every technique from the course, in the order they were taught. Leave out any stage that did not affect the outcome. Never invent an impact, either. Saying how you would measure success is credible, while an unsupported claim of improvement casts doubt on everything else.

          Use only material you are entitled to share, with nothing confidential from your present job. Then ask a practitioner where they stopped reading, and rework that spot first.
      - ask: How do I get useful criticism from someone in the field?
        context: >-
          I showed my work to somebody experienced and was told it looked great. That was pleasant for about an hour,
          but I learned absolutely nothing.
        answer: |-
          A general request gets a kind answer, because the other person cannot tell how much honesty you want or how long it will take. Make the job small and make criticism the polite response. Send a single piece, say who it is meant for, and name the standard you want it held to.

          You might write: "I'm aiming at entry-level posts in {handle}. If this came from an applicant, what would be your first reason to turn them down? Please ignore the layout, as it's the reasoning I'm unsure of." Another good device is to offer alternative versions and ask which is weaker. People who hate finding fault are quite happy to compare.

          If you can, watch them read it and ask them to think aloud. Do not explain as they go, since you will not be there to explain to an employer. When they object to something, ask whether it is a rule of the trade or their own preference, and what a good example would look like.

          Afterwards, fix errors at once, and hold matters of taste until someone else raises the same point. Then send a brief note saying what you changed. Few people do this, and it is what makes a busy person willing to look again.
  - title: Get the applications out
    settles: [work sample, job board, application quota]
    steps:
      - do: get portfolio feedback
        uses: [work sample, mentor]
        say:
          - >-
            I've stared at it long enough, and now I need to {value}.
          - >-
            However much it stings, my plan for the coming days is to {value}.
        done: >-
          Someone in the field has been through my piece and sent comments. They liked the thinking, but said that I'd
          buried the conclusion.
        how: |-
          Make it easy for the reviewer to be blunt.

          - Say what sort of post the piece is meant to win.
          - Ask where they would have stopped reading.
          - Ask what gives it away as a newcomer's work.
          - Listen without explaining what you meant.

          Afterwards, separate faults of reasoning from matters of taste. Fix the reasoning first, and send the revised version back with your thanks.
        start: >-
          Save a copy that opens without any login, and write down the part that you are least sure about. Send both
          together, saying when you hope to hear and that rough comments are very welcome.
      - do: save a filtered search
        uses: [job board, working pattern]
        say:
          - >-
            To stop all this scrolling, I'm off to {value} shortly.
          - >-
            While the laptop's out later on, I'll {value}.
        done: >-
          My job alert is up and running. The first batch had some odd results, but after excluding a few words it's
          mostly relevant.
        how: >-
          Begin broad and tighten gradually, so that you can see what each setting removes. Enter the common titles for
          the work, put exact phrases in quotation marks, and add your area. Be careful with pay filters, which can hide
          adverts that give no range. Choose a digest over instant alerts, and run a looser search now and then to catch
          posts that have been labelled wrongly.
        start: >-
          Take the best adverts you have seen so far and copy out their exact job titles. Try each in the search box,
          and keep the wording that brings back the most posts you would answer.
      - do: build an application tracker
        uses: [application quota, notes app]
        say:
          - >-
            Things are slipping through the cracks, so I've promised myself I'll {value}.
          - >-
            On my first free evening I want to {value}.
        done: >-
          Every job I've gone for is now in a single table. Filling it in turned up someone I should have chased ages
          ago.
        how: |-
          Keep it small enough that you will update it. Each line needs:

          - the employer, the post and a saved copy of the advert
          - how you heard of it, and any contact
          - which version of your CV they have
          - the stage reached, and when to chase

          Sort by the chasing column so that it doubles as a to-do list. Keep closed lines, as they show which sources lead to interviews.
        start: >-
          Search your sent mail and inbox for confirmations, and list every post you have gone for so far. Beside each,
          write the last thing that happened and whose turn it is to act, yours or theirs.
    talk:
      - ask: Does anyone read cover letters?
        context: >-
          I spent most of an evening on a letter and then wondered if it would ever be opened. It's hard to keep making
          the effort.
        answer: |-
          Some never do, but for a career changer the letter is often what rescues a puzzling CV. The reader is wondering why someone with your history has applied, and this is your only chance to tell them. Keep it well within a page:

          1. Name the post, and give a reason for wanting this employer that would fit no other.
          2. Take their most important requirement, and tell a short true story that shows you meeting it.
          3. Explain why {handle}, and what you have already done about it.
          4. Close with a pointer to something you have made.

          Only the opening needs writing afresh each time, since the stories can come from a stock that you keep improving. Avoid retelling the CV or beginning with what you lack. If the form has no place for a letter, put the essence of it in your summary.
      - ask: I got another rejection. How do I stop taking it personally?
        context: >-
          The email arrived while I was making lunch, and it was the usual polite template. I'd let myself imagine
          working there, which made it worse.
        answer: |-
          Let it sting for an evening, because you put in real effort and it would be odd to feel nothing. Do something unrelated, preferably with someone you like, and leave the CV alone until the mood has passed.

          Then consider how little the message tells you. There may have been an internal candidate, a cut budget or someone who had done the identical job. A decision made from a quick look at a page is no verdict on your ability. If you reached an interview, thank them and ask what the successful person showed that you did not. Look for patterns across several answers before you change anything.

          It helps to have something else under way at all times, so that no single post carries all your hopes. If the low feeling starts to affect your sleep or spreads beyond the search, take a break and talk to someone you trust or your doctor.
      - ask: How do I get my CV past the screening software?
        context: >-
          I've read alarming claims that machines throw out most CVs before a human sees them. Now I'm second-guessing
          everything, down to the font I use.
        answer: |-
          Those claims are overstated. Most systems store your details and let a person search or rank them, and automatic rejections tend to come from the form's yes-or-no questions. Your aim is to be easy to read and easy to find.

          - Use a single column with ordinary headings, and keep text out of pictures.
          - Put your contact details in the body of the page.
          - Use the advert's own terms wherever they truthfully describe your work.
          - Spell out abbreviations the first time they appear.
          - Send the file type that they ask for.

          As a check, paste the whole thing into a plain text editor and see whether it comes out in order. Avoid tricks such as hidden keywords, which become visible once the file is processed. In the end a hurried person decides, so put the most relevant evidence near the top.
      - ask: How do I turn a list of duties into convincing CV lines?
        context: >-
          My CV reads like the job description I was handed years ago. It's all accurate, but anybody who sat in my
          chair could claim it.
        answer: |-
          For each duty, ask what was different because it was you doing it. Then write the action, enough setting to show the difficulty, and the result. These invented examples show the shift:

          | Duty | Achievement |
          |---|---|
          | Responsible for enquiries | Traced repeat enquiries to a confusing form and rewrote it, clearing the backlog |
          | Attended planning meetings | Persuaded rival departments to share a schedule, ending double bookings |
          | Helped with training | Wrote an induction guide later adopted by the other branches |

          Add a figure where you have one you could defend, but do not manufacture percentages. Scale, frequency and adoption are evidence too: how many people relied on it, how often it ran, whether it outlasted you. Be exact about your share, since led, built and contributed to will each be probed differently.

          Under every job, put first the line that matters most in {handle}, even if it was a small part of your week. Remove internal acronyms and the names of systems nobody outside would know. Keep your real job titles, adding a plain explanation in brackets if needed, because they may be checked.

          Finally, read each line and imagine being asked to talk about it for a few minutes. If there is no story behind it, give the space to something else.
      - ask: How do I work out where my applications are going wrong?
        context: >-
          I keep fiddling with everything at once, from the font to the kind of job. I have no idea which changes are
          helping, if any.
        answer: |-
          Find the stage at which things stop, since each stage tests something different. Log every application with its source, how closely you matched, the version you sent and the furthest point it reached.

          | Where it stops | Likely cause | What to try |
          |---|---|---|
          | Instant refusal | An eligibility question | Reread the form's compulsory items |
          | Silence | Wrong level, or relevance is hard to see | Rewrite the top third of the CV |
          | After the first call | Unclear motive or practical mismatch | Rehearse your reason for moving |
          | After meeting the team | Thin examples | Do a recorded mock interview |
          | At the last stage | A close contest | Ask what tipped it, and keep going |

          Judge in batches, and leave recent applications out until they have had time to be answered. Response rates are low even for strong candidates, so a short run of silence tells you almost nothing. Some posts are frozen or filled internally without anyone saying so.

          Change a single thing for the next batch and note what it was. Compare routes as well as documents, keeping introductions separate from cold applications. Career changers often do far better when a person vouches for them, and if your log shows that, more polishing is a poor use of your evenings.
  - title: Interview and negotiate
    settles: [referee, walk-away figure]
    steps:
      - do: request a recommendation letter
        uses: [referee, top employer]
        say:
          - >-
            People take a while over these things, so I'd better {value} soon.
          - >-
            Top of my list once we finish is to {value}.
        done: >-
          I've asked for the written reference, and the answer was a cheerful yes. Sending some reminders of our work
          together seemed to help.
        how: >-
          Ask whether they feel able to write something strong, which gives them a graceful way out. If they agree, send
          your CV, a description of the work you want and a few episodes that they saw for themselves. Say who will read
          it, how it should be delivered and when you need it. Allow generous time, send a single polite reminder if
          necessary, and thank them whatever comes of it.
        start: >-
          Jot down the occasions when this person saw you do your best work, and choose those closest to the new field.
          Put them in a short message, with the request itself in the opening line.
      - do: practise the pay conversation
        uses: [target salary, walk-away figure]
        say:
          - >-
            I'm roping in a friend so that I can {value} in the next few days.
          - >-
            Feeling silly or not, I shall {value} before the week is out.
        done: >-
          A friend played the employer while I rehearsed asking for more money. I gabbled at first, but by the end I
          could sit through the silence.
        how: |-
          Have a friend play the employer by phone, and run through the awkward versions.

          - They ask what you earn now.
          - They offer less than you hoped and go quiet.
          - They say that the budget is fixed.
          - They want an answer on the spot.

          Prepare a calm sentence for each. Listen for apologies and for any urge to lower your own request before they have replied.
        start: >-
          Write a single sentence that thanks them and states what you are looking for. Say it aloud into your phone,
          play it back, and repeat until it sounds as ordinary as giving someone your address.
    talk:
      - ask: What should I ask at the end of an interview?
        context: >-
          Last time they asked whether I had any questions, I said that they'd covered everything. I could see from
          their faces that it was the wrong answer.
        answer: |-
          Ask things that would help you decide whether to accept, since real curiosity comes across better than a clever line. Have several ready, because some will be answered along the way.

          - What would doing well look like after a year? A vague reply suggests that nobody has agreed what the job is.
          - Why is the post open? Growth and repeated departures are very different stories.
          - Who would review my early work? This matters most when you are new to a field.
          - What did the team find hardest recently? Listen for whether they blame people or describe fixes.

          Match the question to the person, asking managers about priorities and future colleagues about ordinary days. Follow up on an answer instead of marching through your list. Leave benefits until there is an offer, and finish by asking what happens next and when you should expect to hear.
      - ask: What do I do if my mind goes blank in front of a panel?
        context: >-
          I once forgot the name of my own project halfway through an answer. The thought of it happening again bothers
          me more than any hard question.
        answer: |-
          Say that you would like a moment to think, and take it. Breathe out slowly and have a sip of water. The pause feels far longer to you than to the panel, who see it all the time and are generally hoping that you do well. Asking them to repeat the question is perfectly acceptable too.

          Then reach for a real occasion instead of a perfect answer. Begin with where you were and what had gone wrong, go on to what you did, and finish with how it ended. Events in order are much easier to retrieve than polished sentences, which is why learning answers word for word makes blanks more likely.

          If nothing comes, ask to return to it later, or explain how you would approach such a situation. Beforehand, write a card with a few story titles on it, and ask whether you may keep it in front of you.
      - ask: How should I handle a take-home exercise?
        context: >-
          I hear that employers often set homework between rounds. I'm the sort who would give up a whole weekend to it
          and still feel it wasn't ready.
        answer: |-
          Treat it as a sample of how you work within limits. Ask how long they expect it to take and what they will judge, then stay close to that. Something enormous can suggest that you cannot set priorities.

          1. Read the brief carefully, and send any real questions early.
          2. Write down your assumptions where information is missing.
          3. Get a complete rough answer before improving any part.
          4. Put your recommendation first, with the reasoning beneath it.
          5. End with what you would do given more time.

          Check their rules on outside help and software, and be open about whatever you used. Expect to defend your choices in the following round, so keep track of the options you rejected. If the task looks like real work that they could use, or is unreasonably large, it is fair to ask for a smaller version or for payment.
      - ask: How do I answer when they say to tell them about myself?
        context: >-
          It ought to be the easiest question of the lot. In rehearsal I started with school, wandered through every
          job and ran out of breath.
        answer: |-
          They are asking why it makes sense for you to be in that chair. Give them a short argument with a beginning in your present work, a turning point, some proof and an arrival at their vacancy. It should take less time than boiling a kettle.

          Try this frame: "I've spent my career so far in [field], mostly solving [kind of problem]. The part I kept seeking out was [activity], which led me to {handle}. To test that, I [thing you really did], and found [something specific]. This role appeals because [need of theirs], and I'd bring [relevant experience] to it."

          The proof carries the most weight. Their private worry about a career changer is that this is a whim, and effort already made answers it better than any declaration of passion. Describe what draws you forward, and leave out what you are escaping, however justified the complaint.

          Whatever you mention is likely to become the next question, so plant the example you most want to discuss and omit the ones you do not. Learn the order of the points without memorising sentences, since a recitation collapses when interrupted. Do fix your last line, though. Most rambling happens because the speaker has not decided where to stop.
      - ask: What should I check in a written offer besides the pay?
        context: >-
          I suspect that when an offer comes I'll be so relieved that I sign it unread. I'd like a checklist while I'm
          still thinking clearly.
        answer: |-
          Ask for the full contract and any handbook it refers to, along with a few days to read them. That is an ordinary request, and heavy pressure to sign at once is itself information.

          - **Conditions.** Does the offer depend on references, background checks or funding? Avoid resigning until these are cleared.
          - **Probation.** How is success judged, and what notice applies meanwhile?
          - **Place and hours.** Does the wording match what was said, and can they alter it without your agreement?
          - **Variable pay.** Is a bonus or commission discretionary, and what did people at your level really receive?
          - **Benefits.** Compare pension contributions, leave, sick pay and health cover, including any waiting period.
          - **Training clawback.** Would you owe course costs on leaving, and does the debt shrink over time?
          - **Restrictions.** Look for limits on side projects, ownership of your work and joining a competitor.

          Gather your queries into a single friendly message, with the most important first. If somebody tells you that a clause is never enforced, ask for it to be removed, since that person may have left by the time it matters. Get any spoken promise added in writing.

          What is enforceable varies a good deal by country, so take anything sweeping to a union or an employment lawyer before signing.

tasks:
  - ask:
      - An agency wants my pay expectations and when I could begin. Write the reply.
      - This form has boxes for desired compensation and earliest availability. What do I put?
    uses: [target salary, start date]
    context:
      - >-
        This has been sitting in my inbox since yesterday, and I'd like to answer before they move on to somebody else.
      - >-
        I always over-explain when it comes to terms, and end up sounding as if I'm apologising for having any at all.
    answer: |-
      Put this, or just the middle part if space is short:

      "Thank you for getting in touch. I am looking for {target salary} a year, and am available from {start date}. I would be glad to discuss the whole package once I know more about the duties. Could you share the range that has been budgeted for the post?"

      Leave your present pay out of it.
  - ask:
      - Draft a speculative letter to the organisation I most want to join, saying what sort of working setup I'm after.
      - Write to my dream company, asking whether they offer the way of working I'm holding out for.
    uses: [top employer, working pattern]
    context:
      - >-
        There's nothing suitable on their careers page at the moment, and I'm tired of waiting around for something to
        turn up.
      - >-
        I've heard that some posts get filled before they're ever advertised, so I'd like my name to be in front of
        them.
    answer: |-
      Here is a draft:

      "Dear {top employer}, I am moving into {handle} and have been following your work with interest. I would bring solid experience from another field, along with the habit of learning quickly. Do you have any {working pattern} roles coming up? I would welcome a short conversation, even if nothing is open yet."

      Add a line about a particular project of theirs before you send it.
  - ask:
      - Write a profile headline with my main talent and what I speak besides English.
      - Give me a line for "tell us about yourself", using what I'm best at and the fact that I'm bilingual.
    uses: [greatest strength, second language]
    context:
      - >-
        Everything I write about myself comes out sounding like everybody else, all enthusiasm and teamwork and nothing
        that anyone would recall.
      - >-
        People seem to decide very quickly whether to keep listening, and I tend to waste that moment on my job history.
    answer: |-
      Try this: "Moving into {handle}, with a talent for {greatest strength} and fluent {second language}."

      When you are saying it aloud, carry on with: "That is what colleagues have always come to me for, and I want a job where it is central." Then have a short, true example ready, since a good opening line invites exactly that question. Stop there and let them choose what to ask.
  - ask:
      - Script my answer to "what's your weakness?", with the subject I'm behind on, where I take lessons and how much of my week they get.
      - A panel will ask how I'm catching up. Give me a reply with what I'm studying, who with and for how long each week.
    uses: [skill gap, course provider, retraining time]
    context:
      - >-
        This is the part of an interview that I dread most, and I refuse to say that I'm a perfectionist.
      - >-
        They're bound to notice that I come from another field, so I'd rather have an honest answer ready than
        improvise.
    answer: |-
      Say this:

      "I have least experience in {skill gap}, and I can see that it matters in this job. So I am studying it with {course provider} for {retraining time} a week, and trying each idea out as I go. I would want my early work checked, but I would not be starting from nothing."

      Finish with something specific that you learned recently, and resist adding an apology.
  - ask:
      - Draft an email to the person advising me on the move, asking for comments on my portfolio piece.
      - I'd like my contact in the field to look at what I'm making for my portfolio. Write them a message saying what it is.
    uses: [mentor, work sample]
    context:
      - >-
        I've reached the point where I can't tell whether it's any good, and more staring on my own won't help.
      - >-
        I'm shy about showing unfinished things, so if I don't send something today I'll find a reason to put it off.
    answer: |-
      Send this:

      "Hi {mentor}, would you cast an eye over my {work sample}? It is still a draft, so nothing is too late to change. I would most like to know whether the reasoning holds up, and what would make an employer doubt it. Blunt comments are welcome, and a few lines would be plenty. If you are too busy just now, do say."
  - ask:
      - Write my weekly checklist, with the site to browse, how many jobs to go for and how long to spend on lessons.
      - What does a good week look like, in terms of where I search, how many jobs I go for and how long I study?
    uses: [job board, application quota, retraining time]
    context:
      - >-
        My weeks have been shapeless lately, and I finish each of them unsure whether I've done enough or hardly
        anything.
      - >-
        I work much better from a list stuck above the desk than from a general sense that I ought to be doing more.
    answer: |-
      Here is the week, in order:

      - Go through the new listings on {job board}, and save the promising adverts.
      - Send {application quota}, adjusting the summary for each.
      - Give the coursework its {retraining time}, spread over several sittings.
      - Chase anything that has gone quiet, and thank anyone who helped.

      When those are ticked, the week is done, whether or not anybody has replied.
  - ask:
      - Make me a crib card for talking money, with my opening number and my private floor.
      - If someone rings with an offer, what do I ask for, and where do I say no?
    uses: [target salary, walk-away figure]
    context:
      - >-
        I get flustered on the phone, and I can just see myself agreeing to something while standing in a shop queue.
      - >-
        These calls seem to come without any warning, so I want something in my wallet that I can glance at.
    answer: |-
      Keep this to hand:

      - Thank them, and ask for the full offer in writing.
      - Ask for {target salary}, then stop talking.
      - If they cannot move, ask about leave, training and an early review.
      - Decline anything under {walk-away figure}, but never tell them that number.

      Whatever they say, finish with: "I would like to read it properly and come back to you."
  - ask:
      - Write to the former colleague who's backing me, saying that my dream company may ring and which talent of mine to stress.
      - The organisation I most want to join may check up on me. Draft a heads-up to the person they'll call, with what I'm best at.
    uses: [referee, top employer, greatest strength]
    context:
      - >-
        I'd hate for them to be caught off guard by an unknown number and have to think of something on the spot.
      - >-
        It seems only polite to give some warning, and I'd like to steer things a little without putting words in
        anyone's mouth.
    answer: |-
      How about:

      "Dear {referee}, thank you again for backing me. You may hear from {top employer} about a post in {handle}. If you can, please mention my knack for {greatest strength}, ideally with an occasion that you saw for yourself. I will send over my current CV so that you have it to hand, and I will let you know how it all turns out."
  - ask:
      - Write the close of a letter to the organisation I most want to join, mentioning the piece I'm enclosing and when I could begin.
      - How should I end my cover letter to my dream company? It should point to my portfolio piece and give my availability.
    uses: [top employer, work sample, start date]
    context:
      - >-
        The body of the letter is in decent shape, but it just trails off, and I've been fiddling with the ending for
        ages.
      - >-
        I want to finish on something practical and confident, instead of the usual grovelling about hoping to be
        considered for the post.
    answer: |-
      End with:

      "I enclose my {work sample}, which shows how I approach a problem better than a letter can. I would be glad to talk you through the choices behind it, and to hear how your team would have tackled it. I could join {top employer} from {start date}. Thank you for your time."

      Check that the attachment opens on a phone before sending it.
  - ask:
      - I'm redoing my alerts. Which site do I open, and what do I put for location and way of working?
      - Set up a search for me on my usual site, near home and limited to the working setup I want.
    uses: [job board, home city, working pattern]
    context:
      - >-
        The suggestions that land in my inbox have been wildly off lately, so I'd like to wipe them and begin afresh.
      - >-
        I've got a spare moment and the laptop open, and I'd rather have openings come to me than keep hunting for them.
    answer: |-
      Set it up like this:

      1. On {job board}, search for {handle}.
      2. Set the location to {home city}, with a distance that you could really travel.
      3. Narrow it to {working pattern} roles, using a keyword if there is no filter.
      4. Ask for the results as an email digest.

      Look over the first batch, and exclude any words that keep bringing up the wrong posts.
  - after_change_to: start date
    ask:
      - Write to the organisation I most want to join with the news, repeating the pay and the working setup I'm after.
      - My dream company needs to know. Draft the email, and restate what I'm asking for in pay and way of working.
    uses: [top employer, target salary, working pattern]
    answer: 'Send this: "Dear {top employer}, I am now available from {start date}. I am still looking for a {working pattern} role at {target salary} a year."'
  - after_change_to: top employer
    ask:
      - Draft a first approach to them, with the working setup I'm after and when I could begin.
      - Write them an enquiry that gives my availability and the way of working I'm holding out for.
    uses: [working pattern, start date]
    answer: 'Here you go: "Dear {top employer}, I am looking for a {working pattern} role in {handle}, from {start date}. Could we talk?"'
  - after_change_to: target salary
    ask:
      - Redo my standard reply to agencies, which also covers the working setup I want and when I could begin.
      - An agency has asked what money I want, when I could begin and what sort of setup I'm after. What do I send now?
    uses: [working pattern, start date]
    answer: 'The new version: "I am after a {working pattern} role at {target salary} a year, starting from {start date}."'
  - after_change_to: working pattern
    ask:
      - Which site do I have to change my filters on, and what pay floor should I leave in them?
      - Help me redo my alert on the site I use, keeping the lowest pay I'd accept as the minimum.
    uses: [job board, walk-away figure]
    answer: "On {job board}, switch the filter to {working pattern} roles, and leave the minimum at {walk-away figure}."
  - after_change_to: skill gap
    ask:
      - Where do I look for lessons on that, and how much of my week can I give them?
      - Replan my studying around that, with the school I'm signed up to and the weekly time I have for it.
    uses: [course provider, retraining time]
    answer: "Search {course provider} for an introduction to {skill gap}, and move your {retraining time} a week over to it."
  - after_change_to: mentor
    ask:
      - Write them a first message with the subject I'm behind on and the organisation I most want to join.
      - Draft a thank-you that tells them which company I'm aiming for and what I most need to learn.
    uses: [skill gap, top employer]
    answer: 'Try this: "Hi {mentor}, thank you for helping. I have my eye on {top employer}, and would value your advice on {skill gap}."'
  - after_change_to: retraining time
    ask:
      - Rebuild my week around when my head is clearest, leaving room for the number of jobs I go for.
      - When in the day should I do the studying, and how many jobs do I have to go for alongside it?
    uses: [best time to focus, application quota]
    answer: "Do your {retraining time} of coursework {best time to focus}, over several days. Fit the {application quota} into the duller moments."
  - after_change_to: work sample
    ask:
      - Email whoever is advising me on the move, asking how it could bring out my main talent.
      - Tell my industry contact about the switch, and ask how to make it reflect what I'm best at.
    uses: [mentor, greatest strength]
    answer: 'How about: "Hi {mentor}, I am now making a {work sample}. How could I use it to show that I am good at {greatest strength}?"'
  - after_change_to: referee
    ask:
      - Brief them for me on where I most want to work and the talent I'd like them to stress.
      - Write them a thank-you that says which company may call and what I'm best at.
    uses: [top employer, greatest strength]
    answer: 'Send this: "Dear {referee}, thank you. I am hoping to join {top employer}, and an example of me {greatest strength} would help a lot."'
  - after_change_to: application quota
    ask:
      - Redo my weekly checklist, with the site I browse and the time that goes on lessons.
      - Update my routine for the week, including where I search and how long I study.
    uses: [job board, retraining time]
    answer: "Find openings on {job board} for {application quota}, and keep {retraining time} for coursework as before."

aliases:
  flexitime: [flextime, flexi-time]
  life cycle assessment: [LCA, life cycle analysis]
  fully remote: remote-only

appointments:
  [mock interview, CV clinic, headshot session, careers fair, alumni mixer, agency screening call, industry meetup]

preparation:
  mock interview: >-
    Send the other person a real advert and your CV beforehand, and ask them to stay in character throughout. Bring a
    few true stories as bullet points, including a failure. Ask permission to record it, and leave time at the end to
    repeat your weakest answer while the criticism is fresh.
  CV clinic: >-
    Take a printed copy to be scribbled on, an editable version and an advert you would really answer. Tell the reviewer
    at once that you are changing fields. Ask what job they would guess you wanted from the top of the page alone, and
    which lines they would cut first.
  headshot session: >-
    Bring a couple of plain tops that you would wear to meet an employer, and avoid fine stripes, which shimmer on
    screen. Show the photographer some profile pictures from the field. Ask for a square crop, light retouching only,
    and written permission to use the pictures online wherever you like.
  careers fair: >-
    Read the exhibitor list and mark the stands worth queuing for. Visit a less important one first to warm up your
    introduction. Carry copies of your CV, ask each person how they take on people from other fields, and get a name so
    that you can follow up afterwards.
  alumni mixer: >-
    Ask the organiser for the guest list, and look up anyone working near your new field. Prepare a sentence on where
    you have been and another on where you are heading. Leave the CV at home, ask people how they got their start, and
    swap details before the conversation runs dry.
  agency screening call: >-
    Find a quiet room and have your CV and the advert in front of you. Expect questions on pay, notice and why you are
    moving. Ask who the client is and whether the vacancy is approved, and make it clear that your details go nowhere
    without your agreement.
  industry meetup: >-
    Read a little about the speakers so that you have a real question to ask. Arrive early, when the room is small and
    groups have not yet formed. Tell the host that you are new and ask for an introduction, then aim for a few proper
    conversations instead of circling everyone.

kickoff: |-
  A move into {handle} goes best when you treat it as building evidence. Employers will wonder whether you can do the job and whether you really want it, so each stage should answer one of those doubts.

  1. Decide what you are looking for, including pay, timing and the kind of organisation.
  2. Read real adverts and find the requirement that you most often fail to meet.
  3. Learn enough to make something small that a stranger could judge.
  4. Apply steadily, rewriting your experience in the language of the field.
  5. Rehearse aloud, and settle your terms before anyone makes an offer.

  The stages will overlap, and that is fine. Keep your present income if you can, and start talking to practitioners early, because they will correct your assumptions faster than any course.

wrap_up: >-
  Before you put this away, gather your best CV, your strongest examples and the list of people you met into a single
  folder on your own computer. Write to everyone who helped and tell them how things stand, since few people do and it
  keeps the door open. Withdraw politely from anything still live, and cancel subscriptions you no longer use. What you
  learned about describing your own work will serve you in any review or promotion, wherever you end up.

worksheets:
  - name: weekly study plan
    row: activity
    size: 5
    columns:
      - name: time
        numbers: {low: 0.25, high: 2.5, step: 0.25, format: "{n} hours"}
        adds_up: true
        at_most: retraining time
        report:
          name: time spent
          say:
            - >-
              Last week I put {value} into {row}.
            - >-
              By my timer, {row} took {value} this week.
            - >-
              I added it up, and I spent {value} on {row}.
            - >-
              In the end {row} got {value} of my week.
          replies:
            - >-
              Write a line about what came out of {row} while it is fresh. Time alone says little about progress, but
              set beside what you can now do unaided, it shows which kinds of effort are paying you back.
            - >-
              A single week can be skewed by a cold or a deadline, so look at several together before drawing
              conclusions. It is also worth asking how much of that was real concentration and how much was settling
              down.
            - >-
              Think about when in the day {row} happened and how it felt. The same task can go quite differently when
              you are fresh, and moving it is often a simpler fix than changing how long it gets.
            - >-
              Keep measuring it the same way each time, including or excluding the setting up as you prefer. People are
              poor at estimating study time afterwards, so even a rough log beats a general impression of having been
              busy.
            - >-
              Before you return to {row}, try explaining the main thing you took from it without looking anything up.
              Wherever the explanation goes vague is the place to begin, and that saves you going over ground you
              already hold.
            - >-
              See whether anything from that would make an example for an interview. A small difficulty and how you got
              past it is just what panels ask career changers about, and the details fade quickly unless you write them
              down.
    ask: >-
      Could you lay out a weekly study plan for me, with the time split between different kinds of learning? At the
      moment I sit down and do whatever looks easiest, and I suspect that I'm avoiding the things that would really get
      me hired.
    intro: >-
      I have divided the week by kind of activity, because topics will change as you go while the habits stay the same.
      The aim is to take in a little, use it soon afterwards, and keep some contact with how the work is really done.
      Each figure is for an ordinary week.
    outro: >-
      Try it as it stands before adjusting anything, and pay attention to which activity you keep postponing, since that
      is often the one with most to teach you. The shorter items can share a sitting. When something needs more room,
      take the time from another line so that your evenings stay your own.
    occasions:
      - >-
        I'm blocking out the coming week in my calendar before other people fill it for me, and I want each entry to be
        the right length.
      - >-
        A friend has offered to keep me company at the library, and I need to tell her roughly how long I'll be working.
      - >-
        We're sorting out the chores at home, and I'd like to show exactly what my studying needs before I agree to
        anything.
      - >-
        I've installed a timer on my phone to stop myself drifting, and it wants a weekly goal for each thing that I do.
      - >-
        There's a long train journey coming up, and I'm wondering how much of the week's studying I could get through on
        the way.
      - >-
        Someone in my class asked how I divide up my learning, and I realised that I couldn't tell her without looking
        it up.
    pressures:
      - >-
        I had a frank chat with someone who hires in this field, and it made me think that my effort is going to the
        wrong places.
      - >-
        The course has moved into a harder section, and the way I've been dividing my week isn't keeping up with it any
        more.
      - >-
        My last assignment came back with comments, and they showed up a weakness that my present routine does very
        little to fix.
      - >-
        Things have been rearranged at work, so my free time now comes in different sized pieces and the old split
        doesn't suit.
      - >-
        I looked back over the past month, and some parts of my studying have clearly done far more for me than others.
      - >-
        An employer has explained how they assess candidates, and it isn't quite what I have been preparing myself for
        all this time.
    checks:
      - >-
        Make sure that the week still includes something you produce yourself. Taking information in feels productive
        and is easier when you are tired, so it tends to spread, but employers can only judge what you make or explain.
      - >-
        Match the work to the size of the gap in your day. Anything that needs setting up deserves an unbroken stretch,
        while lighter items survive being done in a queue or on the bus without much loss.
      - >-
        Give any split a fair trial before judging it. Harder kinds of study feel worse at the time and often work
        better, so go by what you can do afterwards instead of how smoothly the sitting went.
      - >-
        Keep your calendar in step with the plan, since the calendar is what you will obey on a tired evening. An entry
        that names the actual task is much more likely to happen than a vague block for studying.
      - >-
        Try to keep the week's activities on a common topic. Meeting the same idea in several forms helps it stick,
        whereas a different subject in every sitting leaves you with many beginnings and little that you can use.
      - >-
        Hold the plan against a recent advert now and then. Every line should help you meet some requirement in it, and
        anything that does not may be a pleasant hobby that can wait until you have the job.
    rows:
      - key: video lectures
        refer: watching the recorded teaching
        cells: {time: [0.5, 2]}
        why: >-
          They give you the ideas in a sensible order before you try using them.
        up:
          - >-
            The teacher has started moving much faster, and I keep having to rewind to follow what's going on.
          - >-
            I skipped some early episodes to save effort, and now the later ones keep referring to things I missed.
        down:
          - >-
            I catch myself folding laundry while they play, so I doubt that much of it is going in.
          - >-
            The current section covers ground that I know from my own job, and I'm bored stiff watching it.
        more: >-
          Use the extra room to stop and think, instead of getting through more episodes. Pause before each worked
          example and try it yourself, then compare your attempt with the teacher's. At the end, close the player and
          write the main idea in your own words before moving on.
        less: >-
          Read the transcript first, which is quicker than listening, and play only the parts where something is being
          demonstrated. Try the closing questions before you begin a section. If you can answer them comfortably, skip
          it, and save your attention for material that is really new to you.
        ask: >-
          Everything makes perfect sense while the teacher is talking, and by the following day I can hardly say what it
          was about. I've tried copying down the slides, but that just takes ages. How should I be watching these?
        guide: |-
          Following a clear explanation feels like knowing it, but the teacher is doing the hard part. You need to make yourself produce the idea, and copying slides does not do that.

          1. Before playing, turn the title into a question that you want answered.
          2. Watch a section through without writing anything.
          3. Pause, look away and put down the main point in your own words.
          4. Add an example from your own working life.
          5. Replay only the part that you could not reconstruct.

          On the following day, try the opening question again before you look at your page. It will feel slow and you will get things wrong, which is how the learning happens. Keep the speed normal for new material, and hurry only through what you already know.
      - key: hands-on exercises
        refer: working through practical problems myself
        cells: {time: [0.5, 2.25]}
        why: >-
          Doing the work unaided is what turns an idea into something you can offer.
        up:
          - >-
            I froze when I tried a real problem without the instructions, so I clearly need more goes at it.
          - >-
            Actually doing things is the only part that sticks, and I always have to stop just as I get going.
        down:
          - >-
            The current set is very repetitive, and I'm getting them right without having to think at all any more.
          - >-
            I keep attempting problems that I haven't been taught how to do, and just sitting there getting cross.
        more: >-
          Move from tidy problems to messy ones, where information is missing and you have to decide what matters. Mix
          older topics in with the current one, so that choosing the method becomes part of the work. Keep your best
          attempts, along with a line on what went wrong first.
        less: >-
          Pick the problem that you are least sure how to start, and leave the comfortable ones. For the rest, sketch
          your approach in a few lines and compare it with the solution. Have your files open and ready beforehand, so
          that the whole sitting goes on thinking.
        ask: >-
          When I get stuck on a problem, I either peek at the solution straight away or stubbornly lose the whole
          evening to it. Neither seems to teach me much. How do I know when it's right to look?
        guide: |-
          Look when you have stopped having new ideas. Struggle is useful while you are trying different things, and wasteful once you are repeating them. Before you give in, write down what you are trying to do, what you have tried and exactly where it fails. That often solves it.

          If it does not, take the smallest help available:

          - Go back to the relevant explanation.
          - Find a similar worked example.
          - Uncover just the opening line of the solution, then carry on alone.

          Whenever you do read a full answer, ask what clue in the problem should have pointed you to it. Then close it and redo the whole thing on another day. You have only learned it when you can start from a blank page.
      - key: trade reading
        refer: keeping up with the field's news and articles
        cells: {time: [0.25, 1.75]}
        why: >-
          It teaches you what people in the field are worrying about and how they talk.
        up:
          - >-
            Someone asked what I made of a recent development in the field, and I had never even heard of it.
          - >-
            I've found a couple of writers who explain the business really well, and I want to go through their
            archives.
        down:
          - >-
            My inbox is full of newsletters that all say the same thing, and they mostly make me feel behind.
          - >-
            I've noticed that I browse articles when I'm avoiding harder work, and then tell myself it was studying.
        more: >-
          Follow a single live debate back to its sources instead of skimming more headlines. Find the original report,
          then a thoughtful critic of it, and write a paragraph on where you stand. An opinion that you can defend is
          far more useful in conversation than a list of recent events.
        less: >-
          Keep a single good digest and unsubscribe from the rest, since anything important will be repeated. Open only
          the pieces that touch an employer you care about or the topic you are studying. Let the backlog go without
          guilt, as old news rarely repays the effort of catching up.
        ask: >-
          There's an endless supply of blogs and newsletters about this line of work, and a lot of them seem to be
          selling something. As an outsider I can't tell who is respected. How do I choose what to follow?
        guide: |-
          Borrow the judgement of people who do the job. Ask each practitioner you meet what they still open, and see which names recur. The main professional association's own publication is a sound, if dry, place to begin, and its conference programme tells you which subjects are current.

          When you try a new source, look for specifics. Good writers describe real work, say what went wrong and link to their evidence. Be cautious with anyone whose every article ends at their own product, or who earns more from coaching newcomers than from practising. Suppliers' reports can be useful, provided you check who was surveyed.

          Settle on a source for news, another for depth and a writer who disagrees with the mainstream. Drop any that you have not learned from lately.
      - key: flashcard drills
        refer: quizzing myself on the jargon
        cells: {time: [0.25, 1.75]}
        why: >-
          Short bursts of recall make the field's vocabulary come readily when you are nervous.
        up:
          - >-
            I mixed up some basic terms in front of someone who knew better, and I'm still wincing about it.
          - >-
            The latest unit is thick with abbreviations, and I can't follow a paragraph without looking half of them up.
        down:
          - >-
            I know the deck so well that I'm answering before I've finished reading the front of each card.
          - >-
            Reciting definitions is making me dread sitting down, and I seem to pick up the words from context anyway.
        more: >-
          Add cards that ask you to choose or compare, such as when you would use a method and when you would avoid it.
          Say the answers aloud in full sentences. Spread the extra effort over more days, since several brief rounds
          work better than a single long one.
        less: >-
          Stop adding new cards for now, and retire those that you always get right. Keep the terms that appear in
          adverts and the pairs that you tend to confuse. A small deck fits into the wait for a bus, and will still
          cover most of what comes up.
        ask: >-
          I downloaded an enormous ready-made deck of terms, and I can now parrot definitions that I don't really
          understand. It doesn't seem to help when people use the words in conversation. What does a good card look
          like?
        guide: |-
          A good card asks for a single thing that you have already understood. Ready-made decks skip the understanding, so write your own from terms you have met in real material.

          - Put a situation on the front, and ask which idea applies.
          - Keep the back to a sentence in your own words, with an example.
          - For terms that you confuse, ask directly how they differ.
          - Split any card whose answer is a long list.

          Always commit to an answer before turning over, as a feeling of familiarity is misleading. Let the easy cards come round less often and the hard ones more. If you keep failing the same card, go back and learn the idea properly, then rewrite it. Finally, use a few of the words in a real conversation.
      - key: case write-ups
        refer: putting my analysis of real examples on paper
        cells: {time: [0.5, 2]}
        why: >-
          Explaining a real decision on paper builds the judgement that interviewers probe for.
        up:
          - >-
            I was told that my conclusions are fine but nobody can see how I reached them, which needs practice.
          - >-
            I've started several accounts of real situations and finished none, because I always run out of evening
            halfway.
        down:
          - >-
            I have a decent stack of them now, and the newest ones are only repeating the same points.
          - >-
            I spend most of the sitting fussing over sentences, long after I've finished thinking about the actual
            problem.
        more: >-
          Put the extra effort into a second draft. Leave the first for a while, then argue against your own
          recommendation and deal with the best objection. Try a version for a senior reader who knows nothing
          technical, because explaining work to outsiders is a large part of most jobs.
        less: >-
          Use a fixed outline and allow yourself only bullet points: the problem, the options, your choice and the main
          risk. That keeps the thinking and drops the polishing. Choose examples that you already know something about,
          so that little of the sitting is lost to gathering the background.
        ask: >-
          I'd like to practise analysing real situations from the field, but my attempts read like school reports that
          just retell what happened. I don't have any inside information either. How do I make them sound like a
          professional's work?
        guide: |-
          Organise each around a decision. Retelling says what happened, whereas analysis says what someone could have done and why a particular choice was better. Public material is enough, provided you mark where you are guessing.

          1. Open with your conclusion in a sentence.
          2. Describe the problem as it looked at the time, including the constraints.
          3. Set out the realistic options, with the cost of each.
          4. Give the evidence that tips the balance.
          5. Say what would change your mind, and how you would measure success.

          Cut any background that does not affect the choice. Be fair to the people involved, who knew things that you do not and lacked your hindsight. That matters doubly if you publish, since one of them may someday be interviewing you.
      - key: the peer group
        refer: meeting up with fellow learners
        cells: {time: [0.5, 2]}
        why: >-
          Other learners spot your blind spots and give you a reason to keep going.
        up:
          - >-
            I get more from talking things over with the others than from anything else, and we always overrun.
          - >-
            Studying alone is getting me down, and the weeks when I see the others are the weeks I keep going.
        down:
          - >-
            Our calls have turned into a general moan about job hunting, and I come away flatter than I arrived.
          - >-
            Several of the others have dropped out, and there isn't enough to discuss to fill a whole meeting.
        more: >-
          Take turns teaching a topic, with the listeners asking the awkward questions. Swap work in advance as well, so
          that comments are considered instead of merely polite. If there is still room, tackle a small joint task,
          which gives each of you a recent story about working with others.
        less: >-
          Move the progress updates into a shared message thread, and meet only to discuss a specific piece of work.
          Tell the others what you can manage, so that nobody reads it as drifting away. A single reliable partner can
          give you most of the benefit with much less arranging.
        ask: >-
          A few of us from the course have started meeting online, and it's friendly but rather aimless. We're all
          beginners, so I also worry that we're just confirming each other's mistakes. How do we make it useful?
        guide: |-
          Give every meeting something to look at. Agree a single problem beforehand, have everyone attempt it alone, and spend the call comparing approaches. The differences are where the learning is, and the arrangement makes it obvious, in a friendly way, when someone has not prepared. Rotate the chair, and end with each person saying what they will bring along next.

          You are right about shared mistakes. Guard against them by checking your conclusions against a model answer or a published standard, and never settle a disagreement by vote. Keep a list of the questions you could not resolve, and take it to a tutor or a practitioner now and then.

          Leave the job-hunting chat until the end. It is valuable, but it will fill the whole call if it goes first.
      - key: software tutorials
        refer: learning my way around the programs used in the job
        cells: {time: [0.25, 2]}
        why: >-
          Knowing the everyday programs removes an easy reason for passing over a newcomer.
        up:
          - >-
            The same program keeps appearing in adverts, and I've never got any further than its rather forbidding
            opening screen.
          - >-
            I waste so much effort hunting through menus that simple jobs take me all evening, and it's maddening.
        down:
          - >-
            I can find my way around the main program now, and the remaining guides cover features that nobody uses.
          - >-
            Every employer seems to use a different system, so learning any of them in depth feels like a gamble.
        more: >-
          Carry a realistic job all the way through, from bringing in untidy information to sharing a finished result.
          Guides tend to skip both ends, and that is where new staff get stuck. Then repeat it without help, and learn
          how to undo the mistakes that you made along the way.
        less: >-
          Learn only the handful of operations that the job uses daily, and look up the rest when a task calls for it.
          The maker's own quick-start guide is usually the shortest route. Keep a crib sheet of anything you have had to
          search for more than once.
        ask: >-
          The adverts list all sorts of programs, and no employer seems to want the same set. I can't possibly learn
          them all, and I don't want to claim things I can't do. Which should I bother with?
        guide: |-
          Sort them by purpose, and the list will shrink. Most of those names are rival products for the same few jobs, and skill in one carries over to its competitors.

          - Tally the programs across the adverts you have saved, grouped by what they do.
          - Take the commonest group, and learn whichever member you can get access to.
          - Get properly comfortable with spreadsheets, which turn up almost everywhere.
          - Leave large in-house systems alone, as employers expect to train you on those.

          On the CV, say what you did with a program instead of rating yourself. If you are asked about one you have never used, name its nearest relation and describe a task you completed there. That is honest, and it usually answers the real worry.
      - key: job shadowing
        refer: sitting in with someone who does the work
        cells: {time: [0.5, 2]}
        why: >-
          Watching real work shows you the judgement calls that no course thinks to mention.
        up:
          - >-
            The person I sit in with has invited me to stay for the team's discussions, which sounds too good to miss.
          - >-
            I only ever see the start of a task before I have to leave, and never find out how it ends.
        down:
          - >-
            My host is heading into a busy spell, and I can tell that having me there is a strain.
          - >-
            Much of what they're doing at present is confidential, so I spend a lot of each visit waiting outside.
        more: >-
          Ask to follow a single piece of work from the request to the result, including the meetings around it. Before
          your host makes a decision, privately guess what they will do, and ask afterwards about any difference. With
          permission, try a small, harmless part yourself while they watch.
        less: >-
          Ask to join only for the moments when something gets decided, such as a planning discussion or a review. Send
          your questions ahead, so that your host can choose well. A short walk through a finished job, over a shared
          screen, can teach nearly as much as a visit.
        ask: >-
          I like the idea of watching someone do this job for real, but I'm afraid of being in the way, or of sitting
          there silently and learning nothing. What should I do before, during and after a visit?
        guide: |-
          Make yourself an easy guest with a clear purpose.

          - Beforehand, check that their manager has agreed, ask what is confidential, and say what you most hope to see.
          - On arrival, agree whether questions should come as you go or be saved for breaks.
          - While watching, look at where requests come from, what interrupts them and how they decide that something is finished.
          - Before leaving, ask what was unusual about the day and what newcomers tend to get wrong.

          Take no pictures or copies, and step out readily when asked. Afterwards, send thanks that mention something particular you learned. Write your own account that evening, including whether you would enjoy such a day. Describe it to employers as observation, without dressing it up as experience.
      - key: past exam papers
        refer: answering questions from earlier sittings of the qualification
        cells: {time: [0.25, 2]}
        why: >-
          They show the standard that the field expects, and where you fall short of it.
        up:
          - >-
            I tried a set of old questions against the clock and didn't get anywhere near the end of it.
          - >-
            I know the material but keep misreading what the examiners want, and only more attempts will cure that.
        down:
          - >-
            I've nearly used up the old questions, and I'm starting to recognise answers instead of working them out.
          - >-
            My marks have been steady for a while, and employers seem more interested in what I can make.
        more: >-
          Spend as long on marking as on answering. For every lost mark, decide whether you lacked the knowledge,
          misread the question or ran out of time, because each needs a different cure. Keep an unseen paper in reserve,
          and sit it under proper conditions when you feel nearly ready.
        less: >-
          Answer selected questions from your weakest topics instead of whole papers. For longer ones, write only an
          outline and compare it with the marking scheme. The examiners' reports are a good shortcut too, as they list
          the mistakes that candidates make over and over again in each sitting.
        ask: >-
          I've found some old questions for the entry-level qualification, but I haven't covered the whole syllabus yet
          and I'm scared of a dreadful mark. Should I save them until I'm ready, or is there a reason to start now?
        guide: |-
          Start now, and treat the first mark as a map. Seeing the questions early shows how deep you need to go, which stops you overlearning some topics and skating past others. Attempting something before you have been taught it also makes the explanation stick better when it arrives.

          Check that the papers match the current syllabus, and use only those released or approved by the awarding body. Leaked questions are often wrong and can cost you the qualification. Work through the first with your books open and no clock, marking each answer as sure, unsure or guessed. Lucky guesses need as much attention as errors.

          Later, close the books, and later still add the time limit. Save the most recent paper for last, since it will be closest to the real thing.
  - name: switching budget
    row: expense
    size: 6
    columns:
      - name: amount
        numbers: {low: 20, high: 600, step: 10, format: "${n}"}
        adds_up: true
      - name: priority
        options: [ring-fenced, second-tier, expendable]
    ask: >-
      I keep running into small costs that come with changing career, and I've no idea what they add up to. Could you
      set out a switching budget, with an amount and a priority for each expense, so that I stop deciding everything at
      the checkout?
    intro: >-
      These are the costs that tend to arrive around a change of field, apart from the teaching itself. Each amount is
      meant to cover the whole search. I have given every line a priority as well, so that if money gets tight you will
      already know where to look first.
    outro: >-
      Treat these as allowances until you have real prices, and buy each thing only when it is about to be useful. Keep
      the money apart from your everyday spending, with the receipts in a single folder. None of it is worth borrowing
      for, since nearly every line has a cheaper substitute.
    occasions:
      - >-
        I'm about to move some money into a separate pot for the career change, and I'd like to get the transfer right
        first time.
      - >-
        A relative has kindly offered to help with something towards the move, and has asked me what things are likely
        to cost.
      - >-
        There's a sale ending soon and I have a basket open, so I want to check myself before I press the button.
      - >-
        I'm filling in a form for a small retraining grant, and it asks me to itemise what I expect to spend on the
        move.
      - >-
        We're going over the household money this evening, and I'd rather turn up with proper figures than wave my hands
        about and guess.
      - >-
        My bank statement has just arrived, and I'm ticking off the career costs against what I had meant to spend on
        them.
    pressures:
      - >-
        I've been collecting real prices instead of guesses, and several of them are quite different from what we had
        pencilled in earlier.
      - >-
        The car needed an unexpected repair, so there's no topping this up, and anything extra has to come from another
        line of the budget.
      - >-
        I spoke to someone who made the same move last year, and she had strong views on what was worth paying for.
      - >-
        The search looks like running longer than I'd thought, so I need to be cleverer about where this money goes in
        the meantime.
      - >-
        A discount that I was counting on turns out not to apply to me, which throws the sums out quite a bit.
      - >-
        Employers are responding to different things from the ones I expected, and I'd like my spending to follow what
        is really working.
    checks:
      - >-
        Look for anything that renews by itself, and put the cancellation day in your calendar when you sign up. Costs
        like these tend to outlive the search, and are easy to overlook once you are busy in a new job.
      - >-
        Ask about concessions before paying full price for anything. Students, newcomers and people between jobs often
        qualify, and public libraries and local employment services provide a surprising amount for nothing to anyone
        who thinks to enquire.
      - >-
        Separate what is already paid from what is only planned, because only the second kind can really be moved. Check
        the refund terms on anything booked ahead, as an interview can land on any day at short notice.
      - >-
        For each purchase, ask which doubt in an employer's mind it would remove. Spending can feel like progress when
        the search is slow, so anything without a clear answer can wait until a real opening calls for it.
      - >-
        Compare prices with tax, delivery and booking charges included, since those are what push small budgets over.
        Keep the receipts together too, in case an employer or a grant scheme offers to repay some of it later.
      - >-
        Think about when each cost will fall as well as how large it is. Several can arrive together just as interviews
        begin, so leave your emergency savings alone and hold some of this back for the late stages.
    rows:
      - key: the interview outfit
        refer: something smart to wear in front of a panel
        cells: {amount: [80, 260], priority: [second-tier, expendable]}
        why: >-
          Clothes that fit and suit the field let you forget about how you look.
        up:
          - >-
            I tried on my only smart jacket and it no longer does up, so I'm starting from nothing.
          - >-
            The places I'm looking at dress more formally than I'm used to, and my shoes are past saving.
        down:
          - >-
            A friend who is my size has offered to lend me a jacket for as long as I need it.
          - >-
            Everyone I've met in the field dresses quite casually, and I'd look odd turning up in anything grand.
        more: >-
          Put the extra into fit and footwear before labels. Having sleeves and hems altered does more for ordinary
          clothes than a higher price would. Add a spare top for later rounds, and choose plain pieces that you could go
          on wearing once you have started in the job.
        less: >-
          Begin with what you own, cleaned and pressed, and buy only the missing piece. Charity shops in well-off areas
          are good for jackets, and some community schemes lend clothes to job seekers. Dark, plain things look smarter
          than they cost, and nobody minds seeing them again at a later round.
        ask: >-
          I've never had to dress for this sort of workplace, and the staff photos range from suits to T-shirts. I don't
          want to look as though I'm going to a wedding, or as though I don't care. How do I judge it?
        guide: |-
          Aim a notch above what the team wears on an ordinary day. Pictures from events are a better guide than official portraits, and it is perfectly normal to ask whoever arranges the interview what people usually wear. Teams that meet clients tend to be more formal than those that do not.

          When in doubt, choose a plain jacket over a simple top, with dark trousers or a skirt and clean shoes. You can take the jacket off if the room turns out to be relaxed. Wear the whole lot at home first, sitting down as well as standing, so that you discover anything that pinches or gapes.

          For a video call, check it on camera. Solid colours work better than fine patterns, and should contrast a little with the wall behind you.
      - key: certification fees
        refer: paying to sit for a recognised credential
        cells: {amount: [150, 500], priority: [ring-fenced, second-tier]}
        why: >-
          A recognised credential can get an unfamiliar background through the first sift.
        up:
          - >-
            The credential that employers keep naming costs more than the one I'd looked at, and registration is charged
            separately.
          - >-
            I'd be much calmer going in if I knew that I could afford a resit, should it come to that.
        down:
          - >-
            It turns out that the foundation level is all anyone expects from a newcomer, and that is much cheaper.
          - >-
            I qualify for a learner's voucher, which takes a good slice off the price of sitting the thing.
        more: >-
          Keep enough aside for a second attempt before you consider a higher level, since advanced credentials often
          require experience that you cannot yet show. Some bodies sell a resit bundle at a discount. Book directly with
          the awarding body, and check how long the voucher stays valid.
        less: >-
          Sit only the entry level, and wait until your practice marks are comfortably above the pass line so that you
          pay once. Look for bursaries from the awarding body. Meanwhile you can truthfully say that you are preparing
          for it, and a future employer may well fund the rest.
        ask: >-
          There seem to be dozens of credentials in this field, each with a website claiming that employers insist on
          it. Some cost a small fortune. How can I tell which are respected and which are just a badge?
        guide: |-
          Go by what employers ask for, and ignore what the sellers say. Check each candidate in the same way:

          - Search current adverts for its name, and see whether it is required or merely welcome.
          - Look at whether people recently hired at your level hold it.
          - Find out who awards it, and whether it is possible to fail.
          - Read the entry conditions, as some demand years in the job.
          - Add up the whole cost, including materials and renewals.

          Then ask someone who does the hiring whether it would change their shortlist. In some fields a particular credential is a real gate, while in others nobody looks. Walk away from anything that guarantees a job or presses you to sign quickly, and never collect several when one would do.
      - key: association membership
        refer: joining the professional body
        cells: {amount: [50, 220], priority: [second-tier, expendable]}
        why: >-
          It opens the local branch, the members' vacancies and a directory of people to ask.
        up:
          - >-
            The cheap grade leaves out the local branch events, which were my whole reason for wanting to join.
          - >-
            There's a joining charge on top of the yearly dues, which I missed when I first read the page.
        down:
          - >-
            They have a student grade that I'm eligible for, and it includes nearly everything that I would use.
          - >-
            Most of their talks turn out to be open to the public, so I'm paying for very little.
        more: >-
          Pay for the grade that gets you among people, with branch meetings and special interest groups included. Then
          offer to help at something, since organisers get to know everybody. Letters after your name matter much less
          at this stage than being a familiar face to those who hire.
        less: >-
          Look for a student, affiliate or branch-only rate, and go as a guest before committing yourself. Many bodies
          publish their newsletter and standards openly. If you do join, wait until you have room to use it, because the
          year starts running from the day that you pay.
        ask: >-
          The main professional body keeps inviting me to join, and the list of benefits is long but rather vague. I'm
          not even working in the field yet. Is it worth it for someone in my position, and how would I use it?
        guide: |-
          It is worth it if the local branch is active and you will turn up. As a line on a CV it does little, because employers know that the basic grade is open to anyone who pays. Look at the recent events calendar, and ask a member what they really used last year.

          If you join, get the value early:

          - Introduce yourself to the branch secretary as someone changing careers.
          - Download the pay survey and any framework of skills.
          - Sign up for the members' vacancy list.
          - Volunteer for a small job, such as greeting people at the door.

          Describe your grade accurately, since some titles are reserved for assessed members. When renewal comes, count the conversations it led to, and ask any new employer whether they cover the dues.
      - key: the conference ticket
        refer: getting into the field's big annual gathering
        cells: {amount: [100, 450], priority: [second-tier, expendable]}
        why: >-
          It puts many employers and practitioners in a single building, all expecting to talk.
        up:
          - >-
            I missed the early booking price while I dithered, and several teams I admire are going to be speaking.
          - >-
            The practical workshops are sold separately from the talks, and they're the part I would get most from.
        down:
          - >-
            The organisers have accepted me as a volunteer for part of it, which gets me a reduced rate.
          - >-
            Only a small part of the programme is relevant to me, so a full pass would be wasted.
        more: >-
          Spend it on the parts where you work alongside people, such as a workshop or a small round table. Talks are
          often published afterwards, but those conversations are not. Check that the session suits beginners, and write
          to a few attendees beforehand to arrange a coffee while you are there.
        less: >-
          Ask about volunteer places and bursaries, which often go unclaimed. An exhibition-only pass still gets you
          among the employers, and the fringe gatherings nearby are frequently free. A small regional event may serve
          you better anyway, because the people there work for organisations within reach of your home.
        ask: >-
          I've never been to a big professional event, and I'd be going alone without a job title to put on my badge.
          It's a lot of money for sitting at the back of a hall. How do I make it pay?
        guide: |-
          Plan it around people, and treat the talks as a way of finding them. Choose a few speakers or teams you would like to meet, and send a short message ahead. For the badge, your name and the field you are moving into will do nicely.

          - Favour small sessions, where it is natural to talk to your neighbour.
          - Ask people what they have heard that was useful, which works in any queue.
          - Visit the stands during talks, when the staff are bored.
          - Jot down who said what before it blurs.

          Take breaks, since you will be better company for them. The return comes afterwards, so write to each person within a few days, mention what you discussed, and suggest a proper conversation with the most promising.
      - key: the personal website
        refer: my own corner of the internet
        cells: {amount: [20, 160], priority: [second-tier, expendable]}
        why: >-
          It gives employers a single tidy place to see your work and contact you.
        up:
          - >-
            The free plan plasters adverts all over my pages, and it looks dreadful next to what I'm trying to show.
          - >-
            I'd like a proper address in my own name, with email to match, instead of a string of random letters.
        down:
          - >-
            I've realised that a single plain page does everything I need, and that can be hosted for next to nothing.
          - >-
            Hardly anybody has visited it, and the people I've spoken to all asked for an attachment instead of a link.
        more: >-
          Buy an address in your own name first, then a plan without adverts. After that, a proofreader is better value
          than a fancier design. Check the renewal prices, which are often well above the opening offer, and register
          the address yourself so that you can move it later.
        less: >-
          Use a free host with a plain template, and keep to a single page. A well laid out document behind a sharing
          link does the same job for most employers. Turn down the extras offered at the checkout, since a small site
          like this needs hardly any of them.
        ask: >-
          I've started putting a site together and have already lost several evenings to choosing fonts. I'm not a
          designer, and I'm not sure what a hiring manager would even look for there. What really needs to be on it?
        guide: |-
          Very little. A visitor has usually just read your CV and wants a quick look at whether you can do the work, so give them that without any hunting.

          - A sentence saying who you are and what you are moving into.
          - Your best piece, with a short summary above the detail.
          - A paragraph connecting your past work to the new field.
          - A way to contact you, leaving out your home address.

          Skip the blog unless you will keep it up, as an abandoned one looks worse than none. Take the default font and leave it alone. Then open the site on a phone while logged out, try every link, and ask a friend to say what you do after a brief glance. Bear in mind that present colleagues can find it too.
      - key: train fares
        refer: getting to and from employers' offices
        cells: {amount: [60, 300], priority: [ring-fenced, second-tier]}
        why: >-
          Later rounds are often held in person, and usually at short notice.
        up:
          - >-
            Invitations come with so little warning that the cheap seats have always gone by the time I book.
          - >-
            Some of the most interesting organisations hold their final rounds at head office, which is a long way off.
        down:
          - >-
            Nearly all the early rounds are turning out to be video calls, so I've hardly left the house.
          - >-
            The employers I've spoken to say that they repay candidates' travel, which I hadn't expected them to do.
        more: >-
          Buy flexibility, because interviews overrun and get moved. A changeable ticket and an earlier departure remove
          most of the worry from the day. Keep a little for a taxi at the far end in bad weather, and try to meet
          another contact while you are in the area.
        less: >-
          Ask for a slot that lets you travel outside the peak, and whether the first conversation can be by video. Both
          are ordinary requests. Check if the employer repays travel before you book, and confirm that the pay is in
          your range before making any long journey.
        ask: >-
          If I'm asked to travel a fair distance for an interview, I'd like to know whether they'll cover the cost, but
          I'm afraid of looking petty before they've even met me. Is it acceptable to ask, and how?
        guide: |-
          It is entirely acceptable, and the person arranging the day will have been asked many times. Accept the invitation first, then add a line such as: "Do you have a policy on candidates' travel costs, and should I book myself?" That treats it as routine, and it seldom even reaches the panel.

          Ask before buying anything, since some organisations only repay certain kinds of ticket. Get the answer in writing, keep the receipts, and claim promptly whatever the result. If they do not pay, it is reasonable to ask that several rounds be put on the same day.

          Be careful if anyone tells you to pay their own travel agent and promises a refund later. That is a known fraud, so confirm through the organisation's published contact details.
      - key: coaching sessions
        refer: paid one-to-one help with how I present myself
        cells: {amount: [120, 480], priority: [second-tier, expendable]}
        why: >-
          A trained outsider can hear what is going wrong in your answers and fix it.
        up:
          - >-
            I keep stumbling when I explain why I'm changing fields, and my friends are too kind to be any use.
          - >-
            The trial conversation helped more than anything I've read, and I'd like to go back before a final round.
        down:
          - >-
            My old college offers free careers appointments to former students, which covers most of what I wanted help
            with.
          - >-
            The last couple of meetings went over the same ground, and I think I know what to work on now.
        more: >-
          Space the meetings out, with real practice in between, and hold one back for just before a final round or an
          offer. Bring recordings and actual adverts so that the advice is specific. Someone who has hired in your new
          field is usually worth more than a cheaper generalist.
        less: >-
          Book a single meeting on a single problem, and send your material ahead so that none of it goes on background.
          Group workshops cost less, and public careers services are often free. Recording your own answers and
          listening back will catch much of the rambling without any help.
        ask: >-
          I've looked at a few career coaches, and they all have glowing testimonials and expensive packages. As far as
          I can tell, anybody can use the title. How do I find one who would really help me?
        guide: |-
          Anybody can, so begin by naming the problem you want solved. Choosing a direction, interviewing and negotiating call for different people. Then use the free introductory call to ask:

          - Have you hired in this field, or helped others move into it?
          - What would we do in the first meeting, and what would I do afterwards?
          - May I speak to a recent client with a similar background?
          - Can I pay as I go, and what are the cancellation terms?

          A good coach asks sharp questions and is clear about what they cannot do. Be wary of guaranteed jobs, talk of secret vacancies and discounts that expire during the call. Pay for a single meeting first, and continue only if you leave with something specific to change.
      - key: the webcam and headset
        refer: kit for looking and sounding clear on calls
        cells: {amount: [40, 180], priority: [ring-fenced, second-tier]}
        why: >-
          Early rounds are mostly remote, and poor sound makes good answers hard to follow.
        up:
          - >-
            Someone told me that I sounded as if I was underwater, and I had to repeat half my answers.
          - >-
            My laptop's camera makes me look like a grainy ghost, and I'll need a lamp for that room as well.
        down:
          - >-
            I tried using my phone as the camera, and the picture is better than anything I was going to buy.
          - >-
            A neighbour is clearing out her home office and will let me have her old equipment very cheaply.
        more: >-
          Improve the sound first, then the light, and the camera last. A wired microphone close to your mouth and a
          soft lamp in front of you make more difference than a sharper picture. If your connection drops, a network
          cable may be the best purchase of the lot.
        less: >-
          Wired earphones with a microphone are good enough for almost any call. Face a window, raise the laptop on some
          books, and choose a room with curtains to soften the echo. Many libraries lend equipment or have quiet rooms
          that you can book without charge for an important conversation.
        ask: >-
          I'll have to do video interviews from a small room with a cluttered wall behind me, and I always look shifty
          on screen because I don't know where to put my eyes. How should I set things up?
        guide: |-
          Set it up once, record yourself, and then leave everything where it is.

          - Raise the camera to eye level, with your head and shoulders in the frame.
          - Put the light in front of you, never a window behind.
          - Clear only the patch of wall that shows, or use a gentle blur.
          - Drag the call window up beneath the lens, and hide your own picture.

          That last change cures the shifty look, because watching the interviewer then points your eyes almost at the camera. Put any reminders at the same height. Before each call, open their link early in case it needs an update, silence your notifications and close private tabs. Keep a phone number for them nearby, so that a dropped connection is only a brief interruption.
      - key: reference books
        refer: the standard texts for my shelf
        cells: {amount: [30, 170], priority: [second-tier, expendable]}
        why: >-
          A standard text or so gives you the depth that short lessons leave out.
        up:
          - >-
            The title that everybody recommends has just come out in a new edition, and there are no used copies yet.
          - >-
            I keep renewing the same library copy and wishing that I could scribble in it, so I want my own.
        down:
          - >-
            The library turns out to have nearly everything on my list, including electronic copies that I can borrow
            from home.
          - >-
            I haven't opened the last ones I bought, and the pile by the bed is starting to reproach me.
        more: >-
          Buy the current edition of the text that practitioners keep on their desks, then something with worked
          examples. Get them one at a time, and use each before ordering another. Borrowing first is still a good habit,
          as it shows which you will return to once you are employed.
        less: >-
          Ask the library to order what it lacks, and buy earlier editions second-hand where the principles have not
          changed. Take care with anything covering law, standards or particular programs, which dates quickly. Authors
          often give away a sample chapter or a talk containing the heart of their argument.
        ask: >-
          I've been given a long list of supposedly essential titles, and some of them are as thick as bricks. I'm a
          slow reader and I'll never get through them all. How do I decide which to read, and how thoroughly?
        guide: |-
          Hardly anyone in the field has read them all. Ask a few practitioners which they have opened in the past year, and start with any title that gets named more than once. You need a short overview to read right through, and a thorough handbook to consult.

          Treat the thick one as a map. Study the contents page, read the opening and closing paragraphs of each chapter, and then go deeply only into the part that bears on what you are doing now. After that chapter, try its method on something real before reading further.

          Give yourself permission to abandon anything that is not helping. At interview, being able to say how you applied a single idea, and where it fell short, counts for more than a long list of titles.
