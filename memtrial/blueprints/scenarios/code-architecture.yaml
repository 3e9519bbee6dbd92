name: code-architecture
brief: Designing and shipping the backend of a small web app, where each choice of stack narrows the next.
nouns: [codebase, backend]

variants:
  - title: Toolshed app
    handle: Toolshed
    goal: get 200 neighbours lending each other tools through Toolshed
    options:
      flagship feature: [overdue reminders, damage deposits, borrower ratings, barcode check-out]
  - title: Pawprint app
    handle: Pawprint
    goal: help 10 animal shelters find homes for their animals through Pawprint
    options:
      flagship feature: [adopter matching, foster rotas, vaccination records, photo galleries]
  - title: Seedswap app
    handle: Seedswap
    goal: have 500 gardeners trading packets on Seedswap
    options:
      flagship feature: [sowing calendars, variety wish lists, postage labels, germination ratings]
  - title: Ridepool app
    handle: Ridepool
    goal: get 150 commuters sharing cars through Ridepool
    options:
      flagship feature: [route matching, fuel splitting, driver verification, arrival alerts]
  - title: Gigboard app
    handle: Gigboard
    goal: have 40 small venues listing their shows on Gigboard
    options:
      flagship feature: [ticket waiting lists, artist profiles, door scanning, genre filters]
  - title: Stallfinder app
    handle: Stallfinder
    goal: put 300 market traders on the map with Stallfinder
    options:
      flagship feature: [pitch maps, loyalty stamps, advance ordering, stock alerts]
  - title: Courtside app
    handle: Courtside
    goal: get 12 amateur leagues running their seasons on Courtside
    options:
      flagship feature: [fixture scheduling, instant scoreboards, referee assignments, player rankings]

attributes:
  - name: programming language
    options: [Python, TypeScript, Kotlin, Rust]
    refer: [what I'm coding it in, the language I picked]
    tell:
      - "I'm writing the whole thing in {value}."
      - "All the server code is going to be {value}."
    asides: ["A friend does everything in {value} at her job."]
    reasons:
      - I tried a small rewrite and got on much faster
      - the people offering to help all know a different language
      - a library I badly need only exists elsewhere
    context:
      - >-
        I'll mostly be working on this after my day job, so I need a setup that still makes sense when I'm tired. What
        should I put in place early?
      - >-
        My last side project died because I couldn't get it to build again after a break. I'd hate to go through that
        with this one.
      - >-
        Other people may want to contribute eventually, and I've only ever written code for myself. How do I keep it
        approachable for them?
    advice:
      - >-
        Pin the toolchain version in the repository and commit the lock file, so that every machine builds the same
        thing. Then give yourself a single command that installs, checks and starts the app. It sounds fussy for a small
        project, but it's what lets you return after a long gap without losing an evening. Upgrade on purpose, in a
        commit of its own, so that any breakage has an obvious cause.
      - |-
        A few habits pay off in any language, and they're far cheaper to adopt while the codebase is small:

        - Run the standard formatter automatically, and accept its defaults.
        - Turn on strict type checks and lint rules before there's a backlog of warnings.
        - Choose a consistent way to report errors, and never swallow them silently.
        - Prefer the standard library to a dependency that saves only a few lines.
      - >-
        Most later choices hang on this one, so try the awkward parts of the ecosystem early. Write a throwaway program
        that reads a table, sends an email and gets packaged for a server. If any of that is painful, you'll learn it
        while switching is still cheap. After that, write in the style the community expects, because ordinary code is
        easier to search for help with and easier for a newcomer to read.
  - name: web framework
    depends_on: programming language
    options_for:
      Python: [FastAPI, Flask]
      TypeScript: [NestJS, Fastify]
      Kotlin: [Spring Boot, Ktor]
      Rust: [Axum, Actix]
    refer: [what handles my routes and controllers, the framework I chose]
    tell: ["I'm building the API on {value}.", "The HTTP layer will be {value}."]
    asides: ["I watched a talk by a team who use {value}."]
    reasons: [the middleware kept fighting me, I built the same endpoint both ways and had a clear favourite]
    context:
      - >-
        I've followed tutorials before, but they always stop just as the app gets big enough to be messy. How should I
        organise things?
      - >-
        In my last attempt all the logic ended up inside the route handlers, and in the end I was scared to touch any of
        them.
      - >-
        There will probably be a phone client as well as the website eventually, so I want the endpoints to behave
        predictably from the start.
    advice:
      - >-
        Keep the handlers thin. Each should parse the input, call an ordinary function and turn the result into a
        response, with the business rules living in modules that know nothing about HTTP. You can then call the same
        rules from a scheduled job or an admin script, and check them without starting a server. If a handler begins
        making decisions about who may do what, or when, that's the moment to move code out.
      - |-
        Settle the things that every route shares before you have many routes:

        - Validate input at the edge, and reject fields you don't expect.
        - Return errors in a single shape, with a stable code that clients can rely on.
        - Attach an id to each call and pass it along everywhere.
        - Limit body sizes and page lengths by default.

        Put these in middleware, so that a new endpoint gets them without any effort.
      - >-
        Follow its usual conventions, so that the examples you find apply as they are. Within those, group files by area
        of the product, keeping the routes, rules and queries for each area together. Read up on how it handles
        concurrent calls, too. A blocking operation in the wrong place can stall every other visitor, and you'll never
        see that on a laptop where you're the only person clicking.
  - name: peak load
    numbers: {low: 40, high: 400, step: 20, format: "{n} requests per second"}
    refer: [how much traffic I expect at the busiest moment, the heaviest traffic I'm designing for]
    tell:
      - "At its busiest the app has to cope with {value}."
      - "I'm sizing everything for {value}."
    asides: ["A man at a meetup said his shop gets {value} during a sale."]
    reasons_up: [a newsletter wants to feature it, more people have joined the waiting list than I expected]
    reasons_down: [my estimate counted static files by mistake, I'm opening it to a smaller area first]
    context:
      - >-
        That comes from imagining everyone opening the same announcement together. Most of the time it'll be nearly
        silent, which makes it hard to plan for.
      - >-
        I've never run anything that strangers depend on, and I keep picturing it falling over just when people are
        finally paying attention. What gives way first?
      - >-
        I got there by counting the calls each screen makes and multiplying up, so there's a fair amount of guesswork in
        it. What should I watch?
    advice:
      - >-
        A single well-indexed service can go a long way, so there's no call to split it up. The first thing to run out
        is usually connections to storage, well before the processor is busy. Each slow query holds a connection, other
        calls queue behind it, and everything seems to fail together. Keep transactions short, put a timeout on waiting
        for the pool, and graph how full it gets during a rush.
      - |-
        Plan for how the app behaves beyond that figure as well as at it:

        - Turn away excess calls quickly, with a clear signal to try again later.
        - Make clients back off for a random interval, so that retries don't arrive together.
        - Limit each account separately, so that a stuck script can't crowd out everyone else.
        - Have a switch that disables costly extras while the essentials carry on working.
      - >-
        Break the estimate down by kind of call, because browsing and saving put very different strains on a system.
        Reads can often be shared between visitors, whereas writes to the same row have to take turns. Work out which
        record everyone will want at the busiest moment and look hard at that path. Measure with realistic data too,
        since empty tables make everything look fast, and replace the guess with real traffic as soon as you have some.
  - name: hosting budget
    numbers: {low: 45, high: 180, step: 5, format: "${n}"}
    refer: [what I can pay each month to keep it running, my monthly ceiling for servers]
    tell:
      - "I can pay {value} a month to keep the app online."
      - "Servers and storage together mustn't go over {value} a month."
    suggest: ["I'd allow {value} a month for servers and storage, which is enough for a modest setup."]
    asides: ["A friend left a machine running by accident and was charged {value} for nothing."]
    reasons_up: [a local business has offered to chip in, I priced the backups properly]
    reasons_down: [a donor has dropped out, I need the money for other things]
    context:
      - >-
        The app isn't meant to make money, so every bill has to be justified. I've heard enough stories about surprise
        charges to be nervous.
      - >-
        I want to be able to leave it running through a quiet spell without resenting it. Where does the money usually
        leak away?
      - >-
        Pricing pages baffle me, with everything charged in tiny fractions of things I can't picture. I'd like to know
        what to look out for.
    advice:
      - >-
        Outbound data, stored diagnostics and managed network gateways are the charges that usually surprise people,
        because none appears in the headline price of a server. Put your whole design through the vendor's calculator,
        tax included, and price it as though every free allowance had expired. Leave a margin under your ceiling as
        well. An estimate that only just fits on paper will be broken by the first busy spell or a shift in the exchange
        rate.
      - |-
        Small, regular housekeeping keeps a bill predictable:

        - Label each resource with its purpose when you create it.
        - Delete experiments completely, including the disks and addresses they leave behind.
        - Put an upper limit on anything that scales by itself.
        - Read the itemised invoice, and chase any line you can't explain.

        Idle machines cost as much as busy ones, so the forgotten things tend to matter more than the popular ones.
      - >-
        Spend first on whatever protects people's data, since a slow app can be forgiven and a lost account can't be
        brought back. After that, start with small machines and grow when a graph tells you to. Be wary of discounts
        that need a long commitment until you've seen real usage. Count your own effort as well: a managed service that
        looks dear may be good value if it saves you from patching servers at night.
  - name: database
    options: [PostgreSQL, MySQL, MariaDB, Percona Server]
    refer: [where the records are stored, the engine that holds my tables]
    tell: ["All the data is going to live in {value}.", "I'm keeping the records in {value}."]
    suggest: ["I'd keep the data in {value}: it's relational, mature and free to run."]
    asides: ["My cousin's firm runs on {value}."]
    reasons: [I benchmarked my slowest query on another engine, the friend who helps with backups knows another engine better]
    context:
      - >-
        Losing somebody's records is the failure I'd find hardest to forgive myself for. I know basic SQL, but I've
        never looked after a server.
      - >-
        The data is full of links between people and the things they've posted, and I suspect my first design will be
        wrong somewhere. Any pointers?
      - >-
        My prototype kept everything in a spreadsheet, and it filled up with duplicates almost immediately. I want to do
        it properly this time.
    advice:
      - >-
        Put the rules in the tables themselves, since application checks get bypassed sooner or later. Use foreign keys
        for relationships, unique constraints for anything that mustn't be duplicated, and required columns wherever a
        blank would be meaningless. Checking first and then inserting isn't enough, because simultaneous calls can both
        pass the check. Let the engine refuse the duplicate, catch that error, and turn it into a message that a person
        can understand.
      - |-
        Some defaults are awkward to change after real data arrives, so settle them now:

        - Store moments in UTC, and convert only for display.
        - Use a character set that covers all of Unicode.
        - Keep money in exact decimals or whole minor units.
        - Give rows an id that never changes, which rules out email addresses.
        - Connect the app through an account that has no right to drop tables.
      - >-
        Develop against the same engine and version that you run in production, as a lightweight substitute will differ
        on locking, sorting and dates. Turn on the slow query report and learn to read an execution plan, which will
        explain most of the trouble you meet. Add indexes for the queries you really run, bearing in mind that each
        slows writing a little. Keep the server off the public internet, reachable only from the app.
    compare:
      figure: estimated setup time
      numbers: {low: 25, high: 95, step: 5, format: "{n} minutes"}
      lowest: quickest
      notes:
        - "It runs happily in a local container, so your laptop can match production closely."
        - "The defaults are cautious, and you'd want to review the connection settings before launch."
        - "Most errors you'll meet have already been explained by somebody on a public forum."
        - "Major upgrades need a rehearsal on a copy before you touch the real data."
        - "Its query plans take some practice to read, but they do repay the effort."
      verdict: >-
        Any of these will cope with an app of this size, and you only set it up at the start. Give more weight to
        whether your libraries have a well-maintained driver for it, whether a managed version is on offer, and who you
        could ask during a difficult restore.
  - name: query library
    depends_on: web framework
    options_for:
      FastAPI: [SQLModel, Tortoise ORM]
      Flask: [SQLAlchemy, Peewee]
      NestJS: [TypeORM, MikroORM]
      Fastify: [Drizzle, Kysely]
      Spring Boot: [Hibernate, MyBatis]
      Ktor: [Ktorm, jOOQ]
      Axum: [SQLx, SeaORM]
      Actix: [Diesel, RBatis]
    refer: [my SQL toolkit, what my code uses to talk to the tables]
    tell: ["Every query will go through {value}.", "For data access I'm using {value}."]
    asides: ["A blogger I read uses {value} for his own system."]
    reasons: [joins were getting painful, I hit a bug with transactions that nobody is fixing]
    context:
      - >-
        I can write simple SQL by hand, but I get uneasy when a library hides what it's doing. What tends to catch
        people out?
      - >-
        At work I once saw a page slow to a crawl because of an innocent-looking loop, and I'd rather not repeat that
        here.
      - >-
        Several of my operations have to change a few tables together, and I'm worried about leaving things half saved
        if something fails.
    advice:
      - >-
        Print the SQL it sends while you develop, and watch for queries inside loops. The classic mistake is fetching a
        list and then fetching the owner of each item separately, which feels fine with a handful of rows and crawls
        with real data. Load related records together, and select only the columns you need. For the important pages,
        add an automated check on the number of queries, so that a regression shows up straight away.
      - |-
        Keep it behind a small module of your own, and hold that module to a few rules:

        - Name functions for what the product needs, such as finding someone's open listings.
        - Always bind values as parameters, even in hand-written SQL.
        - Check sort columns against a fixed list, since those can't be bound.
        - Return plain objects, so that nothing triggers a query by accident later.

        A swap then touches very few files.
      - >-
        Learn exactly where it begins and ends a transaction, because that's where the subtle bugs live. Wrap each
        business operation in a single transaction and pass it explicitly to everything involved. Never call an outside
        service while it's open, or you'll hold locks for as long as they take to answer. Prove the rollback by forcing
        an error halfway through and looking at the tables, and drop to plain SQL whenever the abstraction gets harder
        to read.
  - name: auth library
    depends_on: web framework
    options_for:
      FastAPI: [AuthX, Authlib]
      Flask: [Praetorian, PyJWT]
      NestJS: [SuperTokens, Passport.js]
      Fastify: [Better Auth, openid-client]
      Spring Boot: [Spring Security, Apache Shiro]
      Ktor: [pac4j, Nimbus JOSE]
      Axum: [tower-sessions, openidconnect]
      Actix: [jsonwebtoken, oxide-auth]
    refer: [how users are authenticated, the package behind my logins]
    tell: ["Sign-in will be built on {value}.", "I'm handling logins with {value}."]
    asides: ["Someone on a forum uses {value} for his own site."]
    reasons: [the documentation left me guessing too often, I couldn't get token expiry to behave]
    context:
      - >-
        Security is the area where I trust myself least, and people will be giving me their real names and addresses.
        What do I need to get right?
      - >-
        A lot of my users won't be technical, so I expect forgotten passwords, shared tablets and people who never sign
        out of anything.
      - >-
        I got the example from the documentation working, but I can't tell how far that is from something safe to put
        online.
    advice:
      - >-
        Deny by default, and open up routes deliberately. Bear in mind that the package mainly establishes who someone
        is, and it's still your job to decide what they may touch. The most common hole in small apps is a signed-in
        person changing an id in the address and seeing somebody else's record. Check ownership on every read and write,
        and try each route as a stranger, as the owner and as another member.
      - |-
        The trouble is usually around the edges of sign-in, so go through these:

        - Send cookies only over HTTPS, hide them from scripts and guard against forged form posts.
        - Make reset links short-lived and unusable after the first visit.
        - Slow down repeated failed attempts.
        - Give the same reply whether or not an address is registered.
        - End existing sessions when a password changes, and confirm that they really stop working.
      - >-
        Subscribe to its advisories, because this is the dependency you must patch without delay. Stay close to the
        documented setup and don't invent any cryptography of your own. Find out what it leaves to you, as some packages
        only handle tokens and expect you to supply password hashing and revocation. Keep signing keys outside the
        repository, and rehearse replacing them, so that a leak would mean a routine job and a round of fresh sign-ins.
  - name: test tool
    depends_on: programming language
    options_for:
      Python: [pytest, unittest, nose2]
      TypeScript: [Vitest, Jest, Mocha]
      Kotlin: [JUnit, Kotest, TestNG]
      Rust: [nextest, rstest]
    refer: [my test runner, what I run my unit tests with]
    tell: ["The tests will run with {value}.", "I'm using {value} for the test suite."]
    asides: ["A podcast host was praising {value} for his team's monorepo this morning."]
    reasons: [the failure messages were hard to read, sharing fixtures was getting clumsy]
    context:
      - >-
        I tend to start out diligent and then stop running the suite when it gets slow. How do I make the habit stick
        this time?
      - >-
        With nobody else clicking around before a release, the automated checks are all that stands between my mistakes
        and the people using it.
      - >-
        I've inherited suites that broke whenever anyone renamed a function, and I don't want to build another of those
        for myself.
    advice:
      - >-
        Keep the suite quick enough that you run it before every commit. Business rules should be checkable without a
        network or a server, which makes those cases almost instant. For the ones that need storage, start the real
        engine a single time and roll back after each case. When something fails only occasionally, fix it straight
        away, because as soon as you get used to rerunning a red build you'll start ignoring real faults too.
      - |-
        Put your effort where a mistake would hurt, and don't chase a coverage score:

        - Exercise the main journey from beginning to end.
        - Confirm that people can't read or change each other's records.
        - Try empty input, duplicates and the same form submitted again.
        - Reproduce every reported bug in a failing case before you fix it.

        Name each case after the behaviour it protects, so that a failure explains itself.
      - >-
        Go through the public endpoints where you can, so that refactoring doesn't break everything. Fake only what lies
        outside your control, such as the mail service and the clock, and let your own code run for real. Have each case
        create the data it needs through a small helper, because a big shared fixture soon becomes something nobody
        dares to edit. Running in random order is a cheap way to uncover cases that secretly depend on each other.
  - name: flagship feature
    refer: [the part of the product that matters most, the main thing users will come for]
    tell: ["The feature I'm leading with is {value}.", "Above all, the app has to do {value} well."]
    suggest: ["I'd lead with {value}, since that gives people a reason to come back."]
    asides: ["A rival site makes a great fuss about its {value}."]
    reasons: [I spoke to some future users and they surprised me, the survey results came in]
    context:
      - >-
        It's the part people ask about whenever I describe the idea. I have far more ambitions for it than I have free
        evenings.
      - >-
        At the moment they muddle through with group chats and bits of paper, so mine has to be noticeably easier than
        that. Where do I begin?
      - >-
        I can picture the finished screen quite clearly, but I'm much hazier about what has to happen behind it. How
        would you approach it?
    advice:
      - >-
        Build a thin version from end to end before you refine any layer of it. That means a plain screen, a real
        endpoint and a real table, handling only the most ordinary case. Put it in front of someone who has the problem
        and watch where they hesitate. Rare cases can be dealt with by hand at first, and doing so will teach you which
        of them deserve code and which were only ever in your imagination.
      - |-
        Describe its behaviour on paper before you design any tables:

        - Who starts it, and what are they hoping to get?
        - Which states can a record pass through, and who may move it on?
        - What happens if people act on the same thing together?
        - How does someone undo a mistake?

        The answers give you most of the schema, and they make a good list of cases to check afterwards.
      - >-
        Decide what success looks like and record it from the first release, so that you find out whether you guessed
        right. Count the people who begin the journey, those who finish and those who come back, without collecting more
        personal detail than you need. Put the feature behind a switch and open it to a friendly group first. A large
        drop at a particular screen will tell you more than any amount of polite praise.
  - name: latency target
    numbers: {low: 150, high: 600, step: 25, format: "{n} ms"}
    refer: [how quickly it has to respond, the longest a call should take]
    tell: ["I want responses back within {value}.", "No endpoint should take longer than {value}."]
    suggest: ["I'd aim to answer within {value}, which still feels prompt on a phone."]
    asides: ["I timed my bank's site at {value} yesterday."]
    reasons_up: [chasing speed was eating all my time, nobody trying it noticed the slower calls]
    reasons_down: [it felt sluggish on my phone, a new index gave me room to be stricter]
    context:
      - >-
        Most people will be using it on a phone while doing something else, and I know how quickly I give up on a
        spinner myself.
      - >-
        Everything feels instant on my laptop, which I suspect tells me very little. How do I keep it honest with real
        people on it?
      - >-
        I do have a weakness for tuning things that don't matter, so I'd like a sensible way to decide where the effort
        goes.
    advice:
      - >-
        Judge it by the slowest calls, since an average hides them. Track a high percentile for each route separately,
        or a flood of trivial calls will disguise the page that everyone is waiting for. Be clear about where the
        stopwatch starts, too, because the server's own figure leaves out queueing and the trip to the phone. Your
        keenest members usually have the most data, so they're the ones who will meet the slow cases first.
      - |-
        When a call is too slow, trace it and work through the likely causes in order:

        - Look for a missing index or a query repeated in a loop.
        - Return fewer rows and fewer fields.
        - Move anything the visitor needn't wait for into a queue.
        - Run independent work side by side.

        Reach for a cache only after those, since it brings the new problem of stale answers. Measure again after each change.
      - >-
        Treat the figure as an allowance shared between the stages of a call, and give every outside dependency a
        timeout that fits inside it. Otherwise somebody else's bad day becomes yours. Work that can never fit, such as a
        big export, should be accepted at once and finished later with a visible status. When the important routes are
        comfortably inside the limit, stop tuning, because further speed will cost you simplicity and nobody will notice
        it.
  - name: code reviewer
    options: [Anneke, Tariq, Lucian, Mei Ling, Osvaldo, Bronwen]
    refer: [who checks my changes, the person who approves my merges]
    tell: ["{value} has agreed to review my pull requests.", "Nothing gets merged until {value} has read it."]
    asides: ["My friend {value} reviews code all day for a bank."]
    reasons: [the person who was helping has run out of free time, my changes were sitting unread for too long]
    context:
      - >-
        They're doing it as a favour in their spare time, so I'm anxious not to waste it. How can I make the job easy?
      - >-
        I've never had anyone read my personal code closely, and I'm a little nervous about what they'll make of some of
        it.
      - >-
        My changes have a way of growing until they touch half the files, which I doubt is much fun for anyone else to
        read.
    advice:
      - >-
        Keep each change small, and say at the top what you're unsure about. Separate renaming and tidying from changes
        in behaviour, since a real bug hides easily among moved lines. Read the diff yourself before sending it, as
        you'll catch the leftover debugging and the missing case that would otherwise use up their attention. For
        anything large, share a paragraph about the approach first, while disagreeing with it is still cheap for both of
        you.
      - |-
        A good description saves a volunteer from having to reconstruct your thinking. Include:

        - The problem, as someone using the app would experience it.
        - Why you chose this approach, and what you rejected.
        - Which file to read first.
        - How you checked it, and how it could be undone.

        Let a formatter settle the style and wait for a green build before asking, so that their attention goes on the logic.
      - >-
        Agree some ground rules early: how soon you can expect a response, which comments block a merge, and what you
        may do alone in an emergency. Ask them to concentrate on permissions, stored data and error handling, where a
        fresh eye is worth most. If they misread something, take it as a sign that the code needs to be clearer. When a
        thread goes back and forth without progress, talk it through and add the conclusion afterwards.
    compare:
      figure: likely turnaround
      numbers: {low: 6, high: 48, step: 6, format: "{n} hours"}
      lowest: fastest
      notes:
        - "Ask whether they'd prefer a steady trickle of small changes or an occasional batch."
        - "They would need a tour of the data model before their comments became really useful."
        - "A trial on a small change would show whether your styles suit each other."
        - "Find out what happens to their availability when their own work gets busy."
        - "They may be happier talking through a change than leaving written comments on it."
      verdict: >-
        Speed matters, because a waiting change tempts you to pile more on top of it. Still, a quick approval from
        someone who only skims is worth little. Choose the person who will tell you plainly when something is wrong and
        whose interest is likely to outlast the novelty.
  - name: cloud provider
    options: [AWS, Google Cloud, Azure, DigitalOcean]
    refer: [the company I rent servers from, who sends me the infrastructure bill]
    tell: ["My cloud account will be with {value}.", "I'm getting all the infrastructure from {value}."]
    asides: ["My neighbour's employer has just moved to {value}."]
    reasons: [I've been offered credits elsewhere, support took far too long to answer me]
    context:
      - >-
        The console has more menus than I know what to do with, and I'm wary of clicking something expensive or unsafe.
        What comes first?
      - >-
        Until now I've only used shared hosting, where somebody else worried about networks and permissions. This feels
        like a big step up.
      - >-
        I might hand the app over to a community group eventually, so I don't want the setup to exist only in my head.
    advice:
      - >-
        Protect the owner account with a second factor, store its recovery codes offline, and do daily work from a
        lesser one. Give the app and the build system separate identities, each with only the rights it needs, and
        prefer short-lived credentials where they're offered. Register with an address that you really read and could
        hand on. Warnings about failed payments and exposed keys go there, and missing those is a common way to lose a
        service.
      - |-
        Make a few decisions before creating anything, as they're tedious to reverse:

        - Choose a region near your users that suits your data protection duties.
        - Keep the app and its storage in that same region.
        - Separate production from experiments, using different projects or accounts.
        - Leave everything private unless the public must reach it.

        Look at the default quotas as well, because new accounts often start with surprisingly low limits.
      - >-
        Describe the setup in files from the start, so that you can rebuild it and see what changed. It's fine to
        explore by clicking, provided you then capture the result and delete the experiment. Stick to ordinary building
        blocks such as containers, managed SQL and file storage, which every vendor offers in some form. That keeps a
        later move practical, and means that a helper can understand the system without studying a catalogue of special
        services.
    compare:
      figure: entry-level monthly estimate
      numbers: {low: 22, high: 44, step: 2, format: "${n}"}
      lowest: cheapest
      notes:
        - "Check the charge for outbound data, which this rough estimate doesn't fully cover."
        - "Any introductory credit will run out, so judge it on the ordinary price."
        - "Not every service is offered in every region, so look at your nearest."
        - "Faster support costs extra, and you would mostly be relying on the documentation."
        - "It has a command-line tool good enough to script the whole setup from scratch."
      verdict: >-
        These are rough figures, so confirm them in each vendor's calculator. At this scale the gap in price usually
        matters less than how well you understand the console when something is broken. Try putting a tiny service on
        your favourite, then deleting it, and see how confident you feel.
  - name: deployment target
    depends_on: cloud provider
    options_for:
      AWS: [Fargate, Elastic Beanstalk, Lightsail]
      Google Cloud: [Cloud Run, GKE, Compute Engine]
      Azure: [Container Apps, AKS, Virtual Machine Scale Sets]
      DigitalOcean: [App Platform, Droplets, DOKS]
    refer: [which service runs my containers, the hosting service I ship to]
    tell: ["I'm deploying to {value}.", "In production the app will run on {value}."]
    asides: ["A start-up I follow runs on {value}."]
    reasons: [releases were too fiddly, I compared the running costs more carefully]
    context:
      - >-
        I can't be on call while I'm at work, so it needs to recover from small upsets without me. What should I build
        in?
      - "So far the app has only ever run on my own machine, and I expect it has picked up some bad habits there."
      - >-
        I'd like to release small fixes whenever they're ready, without warning everyone or holding my breath each time
        I press the button.
    advice:
      - >-
        Add a health check, so that a broken build never receives traffic. Distinguish between being alive and being
        ready: a process that's still connecting to storage should be left alone, but shouldn't be sent any visitors
        yet. Handle the shutdown signal too, by refusing new calls and finishing those in progress. With both in place,
        and automatic restarts switched on, most releases and many crashes will pass without anyone using the app
        noticing.
      - |-
        Assume that any instance can vanish and be replaced without warning:

        - Keep nothing you care about on the local disk.
        - Hold sessions somewhere that all instances can reach.
        - Supply settings from outside the build.
        - Make sure scheduled work doesn't run again on every copy.

        You can prove all this by stopping an instance on purpose while you click around, well before there are real people to inconvenience.
      - >-
        Build a single image for each commit, label it with that commit, and promote the very same image through to
        production. Rebuilding along the way means shipping something you never checked. Set explicit limits on RAM and
        on the number of instances, and make sure their combined connections fit what your storage allows. Find out how
        long a cold start takes as well, since that decides how quickly you recover from a crash or meet a rush.
  - name: launch date
    date: {earliest: 10, latest: 45}
    cues: [go live]
    refer: [the day it opens to the public, when real users get in]
    tell: ["I'm going live on {value}.", "The app opens to everyone on {value}."]
    asides: ["A friend's game comes out on {value}."]
    reasons_up: [the trial users found more bugs than I'd hoped, my day job has got busy]
    reasons_down: [I've cut the scope, a local paper wants to cover it sooner]
    context:
      - >-
        Without a day to aim at I'd go on polishing for ever. Having one makes me excited and slightly sick in about
        equal measure.
      - >-
        There's still a long list of things I'd like to add, and I can't tell any more which are essential. How should I
        use the run-up?
      - "People in a small community talk, so I doubt I'll get another chance at a first impression if it goes badly."
    advice:
      - >-
        Stop adding features a little before then, and only fix things. Sort what's left by asking whether it could lose
        data, expose someone's details or block the main journey. If it could do none of those, it can wait. Have the
        final build running in production ahead of time, behind an invitation switch, so that opening up is just a
        change of setting and you aren't making your first real release with an audience watching.
      - |-
        Work backwards from the day, leaving room for the jobs that depend on other people:

        - Get the domain, certificates and mail sending verified early.
        - Publish a privacy notice and a way to reach you.
        - Have a stranger sign up on their own phone.
        - Rehearse both a restore and a rollback.

        Clear out your dummy accounts at the end, and add enough real content that early visitors don't find an empty page.
      - >-
        Keep the following day free, since that's when the reports come in. Invite people in waves if you can, starting
        with the most forgiving, so that each fault is met by only a few of them. Decide beforehand what would make you
        pause new sign-ups, and draft that message while you're calm. Early users will put up with a surprising amount
        if someone answers quickly, admits the problem and tells them when it's fixed.

constraints:
  - name: code editor
    options: [VS Code, Neovim, Zed, Sublime Text, Emacs]
    refer: [the program I type my code into, the editor I use]
    tell: ["I do all my programming in {value}.", "Whenever I code, it's in {value}."]
    asides: ["A man I met at a meetup has spent years configuring {value}."]
    reasons: [an update broke my plugins, I tried another editor for a while and never went back]
    context:
      - >-
        I probably use a tiny fraction of what it can do, and I still hunt through files by hand. What's worth setting
        up?
      - >-
        My hands know the shortcuts better than I do, but I can lose a whole evening to fiddling with plugins if I'm not
        careful.
      - >-
        Anyone who helps me will have their own favourite, so I don't want the project to depend on how mine is
        configured.
    advice:
      - >-
        Turn on formatting on save, using the version of the formatter that the project pins, and then stop thinking
        about layout. Next, make sure the language server is reading the project's own dependencies, because a mismatch
        there produces false warnings that teach you to ignore real ones. Every check you see on screen should also run
        from a terminal, so that a contributor with a different setup gets exactly the same verdict as you.
      - |-
        A handful of commands will save more effort than any collection of plugins, so learn the keys for these:

        - Jump to a definition, and back again.
        - Find everything that uses a function.
        - Rename a symbol across the project.
        - Run just the case under the cursor.
        - Open a file by typing part of its name.

        Practise each until it's automatic before you move on to another.
      - >-
        Keep your personal settings in version control of their own, apart from the app, and commit only a small shared
        file covering indentation and line endings. Add extensions when a particular annoyance keeps recurring, and look
        at who publishes them, since they can usually read everything you can. Exclude build output and downloaded
        packages from search and indexing. That's often all it takes to cure a sluggish editor and get useful search
        results again.
  - name: operating system
    options: [macOS, Ubuntu, Fedora, Debian, Arch Linux]
    refer: [what my laptop runs, the system on my own computer]
    tell: ["My laptop runs {value}.", "The only computer I have is on {value}."]
    asides: ["My nephew has put {value} on his computer."]
    reasons: [my old laptop died and I started afresh]
    context:
      - >-
        It's the same machine I use for everything else in my life, so I'd prefer not to fill it with stray services and
        tools.
      - >-
        I've been bitten before by code that worked perfectly at home and then failed on the server. How do I avoid
        that?
      - >-
        If this laptop died tomorrow I'm not sure I could recreate my setup, as it has grown by accident over a long
        time.
    advice:
      - >-
        Leave the system's own packages to the system, and install project tools through a version manager under your
        own account. Run supporting services in containers, where they can be pinned to the versions used in production
        and thrown away when they misbehave. Bind their ports to the local machine only, especially if you work on
        public wifi. If an install guide for a library tells you to use administrator rights, look for another way
        first.
      - |-
        Your laptop and the server can differ in quiet ways, so watch for these:

        - Whether file names are sensitive to case.
        - Which processor architecture an image was built for.
        - The default time zone and locale.
        - Versions of shell tools and system libraries.

        Running the checks in the same image that you release catches nearly all of them, and costs far less than discovering them one by one in production.
      - >-
        Keep it updated, and keep a script of what you install, adding to it as you go. That turns a dead laptop into a
        dull afternoon. Since this machine will hold the keys to other people's data, encrypt the disk, put a passphrase
        on your SSH key and avoid downloading real records to it. Push unfinished branches regularly, and save major
        system upgrades for a spell when you have no release coming up.

milestones:
  - title: Choose the stack
    settles: [programming language, web framework, peak load, hosting budget]
    steps:
      - do: scaffold the repository
        uses: [programming language, web framework]
        say:
          - "When I next get a free evening I'm going to {value}."
          - "I've done enough reading, so after this I'll {value}."
        done: >-
          The project skeleton exists and is pushed. It only answers hello so far, but it started from a fresh clone
          without any complaints.
        how: |-
          Aim for the smallest thing that runs from a fresh clone:

          1. Generate the standard layout and delete the examples you don't need.
          2. Add an ignore file before any secrets exist.
          3. Commit the lock file and formatter settings.
          4. Add a health route, with an automated check that calls it.
          5. Put the start command in the README.

          Leave out folders for features you haven't begun, as they only preserve guesses.
        start: >-
          Make an empty folder, put it under version control and get a single route to answer locally. Commit at that
          point, before adding anything else, so that you always have a working state to return to.
      - do: sketch the capacity model
        uses: [peak load, hosting budget]
        say:
          - "Before I rent anything, I mean to {value}."
          - "There's a blank spreadsheet waiting for me to {value} later on."
        done: >-
          I've worked through the sizing sums in a spreadsheet. Pictures turned out to matter much more than I'd
          assumed, and ordinary records much less.
        how: >-
          A single spreadsheet is enough. List the main kinds of call, with each one's share of the traffic, its
          response size and its time in storage. Multiply the arrival rate by the time a call takes to see how many are
          in flight together, which guides the size of your pool. Add data growth, then price the result. Keep
          assumptions in their own cells, and double each in turn to see which one really matters.
        start: >-
          Walk through a typical visit and write down every call that each screen would make. That short list converts
          people into traffic, and all the other sums in the sheet will be built on top of it.
    talk:
      - ask: Should I start with microservices?
        context: >-
          Every architecture article I read is full of little boxes and arrows, and my plan for a single program is
          starting to look embarrassingly old-fashioned.
        answer: |-
          No. Keep {handle} as a single deployable with clear modules inside. Separate services mainly let separate teams release without waiting for each other, and you'd be paying for that without having the teams.

          | Concern | Single program | Separate services |
          |---|---|---|
          | Changing related records | An ordinary transaction | Messages, retries and repair jobs |
          | Finding a fault | A stack trace | Tracing across a network |
          | Moving a boundary | A refactor | Coordinated releases |

          You can still get most of the tidiness. Give each area of the product its own module, let it own its tables, and have other modules go through a few public functions. A lint rule on imports will keep you honest.

          Split something off when you have a concrete reason, such as image processing starving everything else. By then you'll know where the real seams are. Extracting a clean module is manageable, but merging services back is miserable.
      - ask: How do I stop myself over-engineering this?
        context: >-
          Last night I caught myself designing a plugin system for an app that has no users. It was great fun, and I
          have nothing to show for it.
        answer: |-
          Build for the needs you can name today. Before adding a layer, ask who would be affected if you left it out, and how hard it would be to add later. If the answers are nobody and not very, leave it out.

          Put your effort into choices that are hard to undo, such as the shape of the data, who is allowed to see what, and any address that other people will link to. Take the dull option everywhere else. Tolerate some duplication as well, because the right abstraction only becomes visible after you've written several real cases, and a wrong one is harder to remove than a copied function.

          It helps to give the urge somewhere to go. Keep a file of clever ideas, each with the event that would justify it, and end every sitting with something a user could see. If you just want to play with a technique, do it on a branch that you intend to throw away.
      - ask: How do I judge whether a package is safe to depend on?
        context: >-
          There seem to be several competing packages for every little job, and I've been choosing by star count, which
          I suspect isn't much of a method.
        answer: |-
          Stars mostly measure past attention. What you want to know is whether somebody will fix it when it breaks, and how stuck you'd be if they didn't. Look at:

          - **Maintenance.** Do bug reports get answers, and can more than a single person publish a release?
          - **Upgrades.** Does the changelog explain breaking changes and how to get through them?
          - **Baggage.** How many other packages does it pull in, and does it run scripts on install?
          - **Licence.** Does it fit how you intend to share your own code?
          - **Identity.** Is the name exactly the one in the official documentation?

          Match the scrutiny to the role. A date formatter can be replaced over a cup of tea, while anything touching passwords or stored data deserves a proper look. A quiet project isn't always abandoned, since small libraries do get finished. And if you only need a few simple lines from it, consider writing those yourself.
      - ask: How should I organise the code so that it stays easy to change?
        context: >-
          My last side project ended up with a giant folder of helpers that everything imported. Touching any file
          broke another, and I'd rather not repeat that.
        answer: |-
          Group by feature first, so that accounts, notifications and each main activity have a folder of their own. A typical change then stays in a single place. Inside each folder, keep these jobs apart:

          | Part | Does | Must not |
          |---|---|---|
          | Handler | Parses the request and shapes the response | Decide business rules |
          | Operation | Carries out a user's action and owns the transaction | Know about status codes |
          | Rules | Decide things from plain values | Touch the network or the clock |
          | Storage | Reads and writes the feature's tables | Call back into the layers above |

          These can start as a few functions. A simple read needs no ceremony, and a layer that only forwards its arguments can wait until it has work to do.

          Between features, allow calls only through a small public entry point, and never write to another feature's tables. If a pair of them need each other, move the coordinating step above both. Enforce the direction of imports in the build, because good intentions fade.

          Shared code should have a name that says what it is for, such as money or pagination. To check the design, imagine triggering an action from a command-line script. If you would have to fake a web request, the logic is in the wrong place.
      - ask: How do I record design decisions without drowning in documents?
        context: >-
          I caught myself reopening an argument I'd already had with myself. I knew there had been a good reason, but
          I couldn't remember what it was.
        answer: |-
          Write a short decision record whenever a choice would be costly to reverse or would puzzle a newcomer. Keep the records as numbered text files in the repository, and add each in the same change as the code it explains. Anything you could undo in an afternoon needs only a commit message.

          A template, with an invented example:

          - **Title:** Keep uploaded files out of the main tables.
          - **Situation:** Uploads are large, rarely change and would slow every restore.
          - **Decision:** Store them separately and hold only a key in the row.
          - **Rejected:** Binary columns, which are simpler and transactional but bloat the dumps. Local disk, which ties us to a machine.
          - **Price:** Files and rows can drift apart, so orphans need sweeping up.
          - **Reconsider if:** We ever need file and row to change atomically.

          The rejected options and the price are the valuable parts, since the code already shows what you chose. Be honest about unglamorous reasons. Knowing a tool well is a sound one, and dressing it up as performance will mislead you later.

          Do not rewrite a record when you change your mind. Add another and mark the old as superseded. When the itch to reopen something returns, read the last line and ask whether that has happened.
  - title: Lay the foundations
    settles: [database, query library, auth library, test tool]
    steps:
      - do: write the first migration
        uses: [database, query library]
        say:
          - "With the tables drawn on paper, my job for the coming days is to {value}."
          - "I'm stopping here for now, and I'll {value} when I'm fresh."
        done: >-
          The initial tables now get created from a script. I ran it against an empty copy, spotted a missing foreign
          key and fixed that too.
        how: >-
          Include only the tables that the main journey needs, with their keys and constraints from the outset. If a
          tool generates the SQL, read every line before accepting it. Apply it to an empty copy, insert some
          deliberately bad rows and confirm that they're refused. Keep sample data in a separate script. After the file
          has run anywhere shared, treat it as frozen and make corrections in a new one.
        start: >-
          Begin with the table that everything else points at, which is usually people. Decide its id, which columns are
          required and what must be unique, then get that alone to apply cleanly to an empty copy.
      - do: wire up user accounts
        uses: [auth library, web framework]
        say:
          - "I can't put it off much longer, so I'll {value} at my next sitting."
          - "Nothing else can move until I {value}, so that's where I'm headed after today."
        done: >-
          People can now register, sign in and sign out again. The password reset took longer than all the rest put
          together, but it works.
        how: |-
          Build it in slices, finishing each before the next:

          1. Registration, using an established password hashing function.
          2. Signing in and out, with sessions that expire.
          3. A guard that covers every route unless you exempt it.
          4. Address confirmation and password reset.
          5. Closing an account.

          Use a local mail catcher while you develop, and finish by confirming that a member can't open another member's records.
        start: >-
          Add a route that returns the current person's profile, and make it refuse anyone who isn't signed in. Getting
          that to go from refused to allowed gives you a small, clear goal that touches every piece involved.
      - do: configure the debugger
        uses: [code editor, test tool]
        say:
          - "I'm sick of print statements, and I've promised myself I'll {value} before any more features."
          - "My little chore for later is to {value}."
        done: >-
          Breakpoints finally work, and I can step through a failing case line by line. The trouble was just a wrong
          working directory.
        how: >-
          Set up a launch entry for the server and another for whichever case you have selected. Both should load the
          same settings as your terminal does. Use a development build with symbols or source maps, and turn off
          automatic reloading and parallel workers, which often leave you attached to the wrong process. Try a
          conditional breakpoint and stopping on errors. Keep the debug port local, and never enable it in production.
        start: >-
          Put a breakpoint in the simplest passing case you have and try to stop on it. With no server or network
          involved, any failure must be in the launch settings, which makes it much easier to track down.
    talk:
      - ask: Where should secrets and settings go?
        context: >-
          Right now I have a password sitting in a source file with a comment telling me to move it. I'd like to deal
          with that before I push.
        answer: |-
          Read them from the environment at start-up, and fail loudly if any is missing. That way the same build runs everywhere, and a mistake shows up during the release instead of in front of a visitor.

          - **In the code,** have a single module that reads and validates every setting, and pass the values on from there.
          - **On your laptop,** use a local file that version control ignores.
          - **In the repository,** commit an example file with dummy values, never the real thing.
          - **In production,** use the host's secret store, with different credentials from development.

          Watch the indirect leaks too. Secrets end up in error pages, build output and container images more often than people expect, so never print the whole configuration.

          If that password has ever been committed, change it. Deleting the line leaves it in the history, and replacing the credential is the only cure you can be sure of. A scanner that runs before each commit will help prevent a repeat.
      - ask: Is REST good enough, or do I need GraphQL?
        context: >-
          Someone told me I'd regret plain endpoints as soon as the screens got complicated, and now I'm hesitating over
          routes that I thought were settled.
        answer: |-
          REST is plenty while you control the only client. It's simpler to cache and debug, each route has a cost you can predict, and permissions can be checked in an obvious place.

          GraphQL earns its keep when many clients want different slices of the same data and can't wait for the server to change. In return you have to limit how expensive a query may be, batch the lookups behind nested fields, and enforce access along every path through the graph. That's real work for somebody building alone.

          The usual complaint about plain endpoints is that a screen needs too many calls. You can fix that directly by adding a route shaped for that screen. Publish a machine-readable description of the API and generate the client types from it, and you'll have much of the remaining convenience. With the rules kept out of the handlers, {handle} can add something richer if the screens ever demand it.
      - ask: Should I really delete rows, or just mark them as deleted?
        context: >-
          People are bound to remove things by accident and ask for them back. On the other hand, I don't like holding
          on to what they wanted gone.
        answer: |-
          Decide table by table, because the word covers several different needs. A blanket deleted flag looks safe, but every query then has to filter on it, and unique constraints start clashing with rows that nobody can see.

          - **Finished or withdrawn things** aren't deleted at all. Give them a proper status, since they're part of the history.
          - **Accidents** call for a bin. Record when the item was removed, offer an undo, and purge it after a stated period.
          - **Closed accounts** need real erasure of personal details. Where other people's records refer to them, keep an anonymous placeholder.
          - **Expired tokens and drafts** can simply go.

          Look carefully at cascading deletes before you enable them, as removing a person could take someone else's history along too. Uploaded files need their own clean-up. Finally, explain in your privacy notice that erased details linger in safety copies until those expire, and check the rules that apply where you live.
      - ask: How should I store dates and times?
        context: >-
          I've been bitten before by things showing up an hour out after the clocks changed. This time I'd like to get
          it right from the outset.
        answer: |-
          Decide which kind of time each field holds, because they need different treatment.

          | Kind | Example | Store |
          |---|---|---|
          | Something that happened | A message was sent | An instant in UTC |
          | A future local arrangement | People agree to meet | Local date and time, plus a named zone |
          | A calendar day | A birthday | A plain date with no zone |
          | A repeating event | A weekly slot | The rule, local time and zone |

          Use zone names from the IANA database, since a bare offset knows nothing about daylight saving. For future arrangements you can also keep a derived instant for sorting, but be ready to recompute it, as governments change the rules.

          Set both the server and the database connection to UTC, and read how your column type behaves, because some convert silently. Send instants over the API with an explicit offset. Treat ranges as including their start and excluding their end, so that back-to-back periods do not overlap.

          Adding a calendar day is different from adding a fixed number of seconds, so do that arithmetic in the local zone with a proper library. Finally, pass the clock into your code instead of reading it everywhere. You can then test the hour that goes missing in spring and the one that repeats in autumn.
      - ask: How do I stop people seeing each other's records?
        context: >-
          It struck me that being logged in isn't the same as being allowed. What stops somebody changing the number
          in the address and reading another account?
        answer: |-
          Nothing does unless you check on the server, for every record, on every request. Hidden buttons and unguessable identifiers reduce accidents, but identifiers leak through links and logs.

          The safest habit is to make ownership part of the lookup. Instead of fetching a record and then remembering to check it, fetch it from among those the current user may see. Take that user from the verified session, never from a field in the request. Put the rule in a single function for each kind of record, and have routes refuse access unless they declare a policy.

          The leaks tend to be at the edges. Lists, exports and file downloads often bypass the check on the detail page. Nested addresses verify the parent and forget to confirm that the child belongs to it. Updates that copy the whole request body let someone set their own role or owner, so list the writable fields explicitly, and do the same for fields you return. Cached responses need the viewer in their key.

          Then write a table-driven test with an owner, an unrelated member and a signed-out visitor, and run each against every route. Assert that a refused write changed nothing. Make the test fail when a route is missing from the table, so that new endpoints cannot slip past.
  - title: Build the heart of it
    settles: [flagship feature, latency target, code reviewer]
    steps:
      - do: get the core code approved
        uses: [flagship feature, code reviewer]
        say:
          - "The branch is nearly tidy, so what remains for me is to {value}."
          - "Ahead of starting anything new, I want to {value}."
        done: >-
          The main branch now has the big feature in it, signed off and merged. There were plenty of comments, and one
          caught a real bug.
        how: >-
          Split the work into pieces that can be read in a sitting, with the tables first, then the rules, then the
          routes. Explain the journey it supports and how to try it. Point out the part you trust least. Answer every
          comment, with either a change or a reason, and push fixes as separate commits so that they're easy to see. Put
          good ideas that aren't essential on a list for later.
        start: >-
          Open the diff and read it as though somebody else had written it. Remove the stray debugging and unrelated
          edits, and wherever you have to pause to understand something, improve the name or add a short explanation.
      - do: benchmark the busiest endpoints
        uses: [peak load, latency target]
        say:
          - "I'm curious where it creaks, so I plan to {value} soon."
          - "As soon as I have a quiet stretch, I'll {value}."
        done: >-
          I've put the most used routes under load and saved the results. Most held steady, though the main listing
          needed an index before it behaved.
        how: |-
          Use a copy of your own setup, never the live service:

          - Fill the tables to a realistic size, with some very active accounts.
          - Generate traffic from a separate machine at a steady arrival rate.
          - Warm up first, then raise the rate gradually.
          - Record errors and slow percentiles together, because failures often return quickly.

          Change a single thing between runs, and save the script alongside the results.
        start: >-
          Write a script that fills a scratch copy with believable data, including a few accounts with very long
          histories. Until the tables are a realistic size, any timing you take will flatter the app and hide missing
          indexes.
    talk:
      - ask: What should I be logging?
        context: >-
          Something went wrong while a friend was trying it, and all I could find afterwards was a screen of my own
          messages saying things like 'got here'.
        answer: |-
          Write a structured line for each call, so that you can filter by field instead of reading everything. It should hold:

          - An id for the call, which is also shown on any error page.
          - The route pattern and the outcome.
          - The time taken.
          - An internal id for the account.
          - The version of the app that answered.

          Add a line for important events, such as a change of role or a job giving up, and record each unexpected error in a single place with its stack trace. Reporting it at every layer makes a lone fault look like a crowd.

          Leave out passwords, tokens and anything personal. Whole bodies and query strings are the usual way those slip in, so list the fields you allow and drop the rest.

          To see whether it's enough, break something on purpose and try to explain the failure from the output alone. Whatever you wish you had is the next field to add.
      - ask: How do I change a table without breaking things?
        context: >-
          I've already spotted a column that I named badly. Wiping everything and starting again is fine for now, but it
          won't be with real people's data.
        answer: |-
          Do it in stages, so that the old and new code both work at every point. They overlap during a release, and you may need to go back.

          1. Add the new column, allowing it to be empty.
          2. Release code that writes to both columns but still reads the old one.
          3. Copy the existing values across in small batches.
          4. Check that the columns agree, then move the readers over.
          5. Stop writing the old column, and drop it in a later release.

          The other danger is locking. Some alterations rebuild the whole table, and even a quick one can get stuck behind a long transaction while every other query queues behind it. Set a short lock timeout so that it gives up harmlessly, and rehearse on a copy of realistic size.

          Take a fresh copy of the data before anything destructive. A reverse script can recreate a dropped column, but it can't bring back what was in it.
      - ask: What should happen when someone submits the same form again?
        context: >-
          While trying it on a train I tapped the save button again because nothing seemed to happen, and I ended up
          with duplicate records.
        answer: |-
          The repeat should get the same answer as the original and change nothing. Disabling the button helps, but it can't solve the problem, because a phone that loses its signal has no way of knowing whether the first attempt arrived.

          Where there's a natural rule, such as a person joining a group only a single time, enforce it with a unique constraint. Otherwise have the client make up a random key when the form opens and send it with each attempt. Store that key against the account, under a unique constraint and in the same transaction as the new record. If it turns up again, return the earlier result, and refuse it if the contents differ.

          For edits, prefer setting a value to toggling or incrementing it, since setting is harmless to repeat. Make sure side effects such as emails follow the same rule. Then check it by sending identical calls at the same moment, which is where simple versions fail.
      - ask: What happens when different people grab the same thing at once?
        context: >-
          My code checks that something is free and then saves the claim. It works when I click through it, but that
          gap is making me uneasy.
        answer: |-
          Both requests can see it as free, and both will save. Wrapping the steps in a transaction does not by itself prevent that at the usual isolation levels, and a lock in application memory stops working once you run another process. Let the database decide.

          | Situation | Technique |
          |---|---|
          | Only a single claim may exist | A unique constraint, with the violation turned into a friendly conflict message |
          | A limited stock | An update that subtracts only where some remains, then a check of the rows affected |
          | A rule spanning rows, such as overlapping periods | Lock the parent row with SELECT FOR UPDATE before reading anything else, then check and insert |
          | People editing the same record | A version column, so that a stale save is refused |

          Prefer the constraint wherever it fits, as it also protects you from scripts and future code. When you do lock, keep the transaction short, take locks in a consistent order and never call an outside service while holding them. Deadlocks can still occur, so retry the whole transaction a limited number of times.

          Test against the real engine with separate connections, held at a barrier and released together. Assert that exactly one wins, and check that the test fails when you remove the protection.
      - ask: How do I track down why a page is slow?
        context: >-
          One of the list pages has started to drag since I loaded more sample data. My instinct is to cache it, but
          I'm really just guessing.
        answer: |-
          Measure before you cache, or you will keep the fault and add stale data to it. Reproduce the problem with a release build and realistically lopsided data, including an account with a very long history.

          1. **Split the time.** Record how much goes on the database, outside services, your own code and waiting for a connection.
          2. **Count the statements.** If the count grows with the length of the list, you are loading something per item. Fetch those in a batch or a join.
          3. **Read the plan.** Run EXPLAIN on the slowest statement and compare the rows examined with those returned.
          4. **Index for that statement.** Columns tested for equality generally go first, followed by the one you sort on. Wrapping a column in a function can stop an ordinary index being used.
          5. **Bound the result.** Paginate, and for deep lists continue from the last key seen, since large offsets still read everything they skip.

          Change a single thing and measure again, looking at the slow tail as well as the median. If it is quick alone and slow under traffic, suspect locks or an exhausted connection pool.

          Once it is fixed, add a test that limits the number of statements for that page. Unlike a timing test, it will not fail at random.
  - title: Ship it
    settles: [cloud provider, deployment target, launch date]
    steps:
      - do: set the billing alarm
        uses: [cloud provider, hosting budget]
        say:
          - "For my own peace of mind I'm going to {value} straight after this."
          - "Top of my list for the next login is to {value}."
        done: >-
          Spending alerts are switched on now. I forced one with a tiny threshold, and it reached my phone after a bit
          of a delay.
        how: >-
          Create a warning well below your ceiling, another close to it, and one on forecast spending if that's offered.
          Cover the whole account, so that forgotten experiments count too, and check whether credits are masking the
          true cost. Send the messages somewhere you'll see them. An alert normally doesn't stop anything, and usage
          figures arrive late, so also cap automatic scaling and decide what you would switch off first.
        start: >-
          Open the cost pages and check which address receives the notices. Then create a trial alert with a threshold
          you've already passed, so that you can see a message really arrive before you rely on it.
      - do: automate the release pipeline
        uses: [deployment target, test tool]
        say:
          - "Shipping by hand is getting old, so the coming job is to {value}."
          - "I've set aside my next long session to {value}."
        done: >-
          A merge now goes all the way to the server without me touching anything. It took a lot of failed runs to get
          the permissions right.
        how: |-
          Have every merge follow the same path, stopping at the first failure:

          1. Install from the lock file and run all the checks.
          2. Build an image labelled with the commit.
          3. Apply schema changes that the old version can tolerate.
          4. Start the new version and wait until it's healthy.
          5. Call a real route, and roll back if that fails.

          Allow only a single release at a time, and keep credentials away from outside contributions.
        start: >-
          Write down each command you currently type to ship a change, and turn that list into a script that runs from
          your laptop. When that works reliably, the build service has little to do except call it.
      - do: schedule the public announcement
        uses: [launch date, flagship feature]
        say:
          - "Away from the code, I still have to {value}, and that's what I'll tackle now."
          - "Tomorrow's me has the pleasure of having to {value}."
        done: >-
          The launch post is written and queued to go out by itself. A friend read it first and made me remove all the
          technical bits.
        how: >-
          Lead with what someone can now do, in their own words, and leave the stack out of it. Include a picture, a
          single link and a way to report trouble. Ask the organisers of any groups before posting there, and email only
          people who agreed to hear from you. Choose a time when you can watch the app and answer questions, check the
          time zone, and make sure you know how to pause it.
        start: >-
          Draft the opening sentence, saying who the app is for and what it saves them. Read it to somebody who doesn't
          program, and keep rewriting until they can explain it back to you without any help.
    talk:
      - ask: How do I know my backups are any good?
        context: >-
          There's a reassuring green tick on a settings page, but it occurred to me in the shower that I've never looked
          at what's behind it.
        answer: |-
          Restore from them. Until you have, a backup is only a hope. Run the drill as though the original had gone:

          1. Create a private scratch environment, with outgoing mail disabled.
          2. Load the latest copy, using only your written instructions.
          3. Point {handle} at it, sign in and click around.
          4. Find the newest record, which shows how much you would have lost.
          5. Write down how long it all took, then destroy the copy.

          The gaps are usually outside the tables. Uploaded files may be stored elsewhere, and an encrypted archive is useless if its only key was on the machine that died. Check too whether deleting the server would delete its snapshots.

          Keep a copy under a separate account, and hold enough history to get behind a mistake that went unnoticed for a while. Arrange to be told when a copy fails to appear, since these jobs tend to stop silently, and repeat the drill after any big change.
      - ask: What do I do when a release goes wrong?
        context: >-
          I know what I'm like under pressure: I start changing things at random and make it worse. I'd like a routine
          ready before I need it.
        answer: |-
          Roll back first and investigate afterwards. A fix written in a panic is an unchecked release on top of a broken one, whereas the previous build is known to work. Keep it ready, and practise the switch on a quiet day.

          The exception is when the release has changed stored data in a way that the old code can't read, or is still damaging it. Then stop the writes with a maintenance page and take a copy before you touch anything. Be slow to restore over the live tables, because that discards everything people have done since.

          When it's stable, confirm the main journey yourself and post a short, plain message about what was affected. Save the error output and jot down the sequence of events while it's fresh. Later, reproduce the fault away from production and ask which check would have caught it. Add that check along with the fix, and release when you're rested.
      - ask: Which problems are worth being woken up for?
        context: >-
          I'm the only person who can fix anything, but I also have a job and need my sleep. I don't want my phone
          buzzing at every hiccup.
        answer: |-
          Very few. An alert should interrupt you only when people are being harmed and there's something you can do about it. Sort the rest by how long they can wait:

          | Signal | Response |
          |---|---|
          | Data being lost or exposed | Act immediately |
          | Site down, or sign-in failing for everyone | Act as soon as you're awake |
          | Disk filling or certificate near expiry | Fix at your next sitting |
          | An isolated error or brief spike | Read in a digest |

          For a small community service it's reasonable to say openly that nobody is on duty overnight. Automatic restarts will handle much of what happens while you sleep.

          Require several failures in a row before anything notifies you, and put the first thing to check in the message itself. Whenever you dismiss an alert without acting, adjust it or remove it. The real danger of a noisy phone is that you learn to ignore it.
      - ask: What should a health check endpoint really check?
        context: >-
          I've got a route that just returns OK whatever happens. It feels like cheating, but checking everything the
          app touches seems like asking for trouble too.
        answer: |-
          It depends on what will be done with the answer, so separate the questions.

          | Check | Asks | Failure leads to |
          |---|---|---|
          | Liveness | Can this process respond at all? | A restart |
          | Readiness | Should it receive requests now? | Removal from traffic |
          | Outside probe | Can a visitor do something real? | A message to you |

          Your plain route is right for liveness. If that check touched the database, a brief outage there would restart every healthy process, and they would all reconnect together just as it was recovering.

          Readiness should fail until settings are loaded and connections established, and again once shutdown begins. On a termination signal, stop taking new work, let requests in progress finish, then close the pool. That sequence removes most of the stray errors seen during releases. Be wary of including shared dependencies, since every instance will drop out at once, and leave out anything you can limp along without.

          The outside probe should use the public address and read real data, which also exercises DNS and the certificate. Give all the checks short timeouts, require several failures in a row, and allow a grace period at startup. Keep versions and error details out of public responses. Then stop the database in a test environment and watch what each one does.
      - ask: How do I add rate limits without annoying real users?
        context: >-
          I keep imagining a runaway script hammering the sign-up form overnight. But I also don't want to lock out
          somebody who simply mistyped their password.
        answer: |-
          Begin with the actions that cost you money or expose an account: signing in, resetting passwords, sending messages and uploading. Ordinary browsing can have a single generous ceiling. A token bucket suits most cases, since it permits a short burst while capping the sustained rate.

          What you count by matters more than the algorithm. Count signed-in activity by account. Network addresses are a blunt fallback, because a whole office or mobile network may share one. For sign-in, count failures both by address and by the account being tried, and impose growing delays instead of a hard lockout, which would let anyone shut a victim out. For reset messages, limit by recipient too.

          Behind a proxy, take the client's address only from the header your own proxy sets. Otherwise either everybody appears to be the same visitor, or a caller can claim to be anyone. Counters held in process memory reset on every release and are not shared between instances, so keep the important ones in a common store.

          Refuse with the Too Many Requests status and a Retry-After header, and preserve whatever the person had typed. Run the limits in a log-only mode first and look at who would have been stopped. Quite often the first offender is your own front end, retrying in a loop.

tasks:
  - ask:
      - Give me the opening line of the README, saying which language and framework it's built with.
      - Someone asked what my stack is. Answer for me, with just the language and the framework.
    uses: [programming language, web framework]
    context:
      - >-
        People keep landing on the repository and leaving without a clue what it is, so I'm finally tidying up how I
        describe it.
      - >-
        A developer I met seemed interested in helping, and I'd like a short description that I can paste wherever the
        question comes up.
    answer: |-
      Try this:

      "{handle} is written in {programming language}, with {web framework} serving the routes."

      That's enough for a developer to tell whether they could help. In a README, follow it with a sentence on who the app is for, then the commands to install and run it. Leave version numbers to the lock file, where they won't go stale, and save your reasons for a page of their own.
  - ask:
      - Word a forum post asking whether my monthly spend is realistic for the traffic I expect.
      - I want a second opinion on cost against traffic. Draft the question with my two numbers.
    uses: [peak load, hosting budget]
    context:
      - >-
        I keep going round in circles on whether my sums make sense, and I'd feel better hearing from people who run
        something similar.
      - >-
        There's a friendly forum for people hosting their own projects, but vague questions there tend to get nothing
        except 'it depends'.
    answer: |-
      Post this:

      "I'm building the backend for a small community app. I expect up to {peak load} at the busiest moments and can spend {hosting budget} a month. Is that realistic for a single service with relational storage? I'm looking after it alone, so I value simplicity over squeezing out the last saving. If you run something similar, what do you pay, and which charge did you fail to see coming?"
  - ask:
      - Label the boxes in my diagram for me. There's one for the framework, one for the SQL toolkit and one for the storage engine.
      - Trace a read through my stack, from the routing, through the persistence code, down to the storage engine.
    uses: [web framework, query library, database]
    context:
      - >-
        I'm putting together a page for newcomers on how the pieces fit, and my drawing is currently a row of empty
        rectangles.
      - >-
        Explaining the design aloud to a friend went badly, as I kept muddling the layers. I'd like it straight before I
        try again.
    answer: |-
      From the outside in:

      1. **{web framework}** receives the call, validates it and hands it to your own logic.
      2. **{query library}** turns what that logic asks for into SQL, and maps the results back.
      3. **{database}** finds the rows and enforces the constraints.

      Draw the first pair inside a shared outline, since they run in the same process. The last arrow crosses the network, so that's where the pool and timeouts belong.
  - ask:
      - Write the rule for contributors, saying which runner their changes must pass under and whose approval they need.
      - A volunteer wants to send a patch. Tell them what runs our automated checks and who has to approve it.
    uses: [test tool, code reviewer]
    context:
      - >-
        Somebody I've never met has offered to fix a bug, which is thrilling, and I realise that I haven't explained the
        process anywhere.
      - >-
        I'd hate for a helper to put in an evening's work and only then discover the hoops, so I want them spelt out.
    answer: |-
      Use this:

      "Thanks for helping with {handle}. Please keep each patch to a single purpose, and add a case that fails without it. Make sure everything passes with {test tool}, then ask {code reviewer} to approve the change. In the description, say what problem it solves and how you checked it. For anything large, open a discussion first, so that we can agree the approach before you spend your time."
  - ask:
      - State the pass mark for a stress run, in terms of traffic and speed.
      - I need a performance requirement for the docs, saying how much traffic and how fast. Can you word it?
    uses: [peak load, latency target]
    context:
      - >-
        If I don't define success before I measure, I know I'll look at whatever graph comes out and decide that it's
        probably fine.
      - >-
        The documentation just says the app should be fast, which nobody could ever prove or disprove. I want something
        I can be held to.
    answer: |-
      Here it is:

      "Under a sustained {peak load}, calls complete within {latency target} and none fails. The run uses a realistic mix of reads and writes, against tables filled to their expected size, on machines that match production. Timing begins after a warm-up and is taken at the client."

      Keep each result with the commit it measured. Treat a steadily growing queue as a failure too, even if the timings pass.
  - ask:
      - Write a teaser for the landing page, with the main attraction and the day people can get in.
      - Draft a line for the waiting list, saying when they get access and what the big draw is.
    uses: [flagship feature, launch date]
    context:
      - >-
        The holding page has said 'coming soon' for so long that people must think I've given up. It needs something
        more definite.
      - >-
        I'm much better at error messages than at marketing, and everything I write for the public ends up sounding like
        a changelog.
    answer: |-
      How about:

      "{handle} arrives on {launch date}, starting with {flagship feature}. We've built it to take the fuss out of something you already do, and there's more to come, shaped by what you tell us. Look out for the link when the doors open, and bring a friend. See you there."

      Put a single real screenshot beside it, and resist listing future features, since readers will take each of those as a promise.
  - ask:
      - I want a checklist for reinstalling my dev setup, covering my OS, my editor and the toolchain.
      - I'm wiping my machine. Which OS, editor and language toolchain do I need to put back?
    uses: [operating system, code editor, programming language]
    context:
      - >-
        My laptop has collected so much clutter that I've decided on a clean start, and I want to be coding again
        quickly afterwards.
      - >-
        Last time I rebuilt a computer I kept discovering missing pieces for ages. This time I'd like to follow a list
        in order.
    answer: |-
      Before wiping, push every branch and copy your keys and local settings somewhere safe. Then:

      1. Install {operating system}, encrypt the disk and apply updates.
      2. Restore your keys and clone the project.
      3. Install the {programming language} toolchain at your pinned version.
      4. Add {code editor} with its language support.
      5. Install dependencies from the lock file and run the suite.

      Anything you needed that isn't in the README should go there.
  - ask:
      - Draft an email asking the person who approves my changes to audit how I use the authentication package.
      - Who should look over my authentication code, and which package should I point them at? Write the message.
    uses: [code reviewer, auth library]
    context:
      - >-
        Sign-in appears to work, but that's exactly what it would look like if I'd left a hole in it. I want another
        pair of eyes.
      - >-
        I woke up wondering whether signing out really ends a session, and I'd sooner ask for help than keep on
        worrying.
    answer: |-
      Send this:

      "Hi {code reviewer}, could you look over how I use {auth library} in {handle}? Expiry and logout worry me most. I'd also like to know whether any route is left unguarded, and whether a member could reach someone else's records. I can set up a local copy with dummy accounts for you. If you find anything serious, please tell me privately. Blunt comments are very welcome. Thank you!"
  - ask:
      - Write a question for my vendor's sales team about running on the service I've picked within my monthly ceiling.
      - Draft a support ticket to the company I rent servers from, saying which of their services I use and what I can spend.
    uses: [cloud provider, deployment target, hosting budget]
    context:
      - >-
        I've been through the pricing calculator repeatedly and get a different total each time, so I think I should ask
        a human being.
      - >-
        Before I commit to a setup I'd like the vendor's own view in writing, especially on any charges that I haven't
        thought of.
    answer: |-
      Ask this:

      "Hello {cloud provider}, what is the best way to run a small service on {deployment target} for under {hosting budget} a month? It is a community web app with relational storage and occasional bursts of traffic. Please suggest a configuration, and list anything charged separately, such as outbound data or load balancing. I would also like to know whether spending can be capped, and what changes when introductory allowances end."
  - ask:
      - Start the runbook for me, with the service that hosts the containers and the engine to restore after a crash.
      - If it falls over while I'm away, which hosting service should a friend check, and which storage engine might need restoring?
    uses: [deployment target, database]
    context:
      - >-
        A friend has agreed to keep an eye on things when I can't, but she has never seen the system and will need clear
        directions.
      - >-
        Everything about recovering from a crash currently lives in my head, which won't be much use if I'm somewhere
        with no signal.
    answer: |-
      Begin with:

      "The service runs on {deployment target}, so check its status and recent output first. If the trouble followed a release, go back to the previous build. If records are lost, stop writes and restore {database} from the latest good copy into a new instance, leaving the original untouched. Write down each thing you try."

      Give your helper their own login, and have them rehearse this while you're there.
  - ask:
      - Which packages should I watch for advisories, on the authentication side and the SQL side?
      - I'm doing a security pass. What should I look for in my authentication package and my SQL toolkit?
    uses: [auth library, query library]
    context:
      - >-
        I've put aside some time for the unglamorous safety jobs, and I'd like to begin where a flaw would do the most
        damage.
      - >-
        A news story about a small site leaking its members' details has rattled me, and I want to go over my own
        dependencies.
    answer: |-
      Watch both of these, with automatic advisory alerts switched on:

      - **{auth library}:** keep it patched, and check that expired or altered credentials are refused. Confirm that signing out works on the server too.
      - **{query library}:** look for any SQL pieced together from user input, especially sort orders, and for updates that accept whatever fields the client sends.

      Include the packages they pull in, and rerun the suite after each upgrade.
  - ask:
      - When in the day should I tackle the hardest design problems, and which app should I file my decisions in?
      - I want a habit of thinking through one design question a day and writing it up. What time suits me, and where do the write-ups go?
    uses: [best time to focus, notes app]
    context:
      - >-
        I keep making big design choices in odd scraps of time, and then can't reconstruct my reasoning when I come back
        to them.
      - >-
        Routine coding I can do half asleep, but the structural questions need my full attention and I'm not giving it
        to them.
    answer: >-
      Take the hard ones {best time to focus}, when you think best, and choose the question beforehand so that you can
      start straight away. Then give each decision a short page in {notes app}, covering the problem, the options, your
      reason and what would make you reconsider. When you change your mind, add a new page and link the old one to it,
      since the abandoned reasoning is often useful later.
  - after_change_to: peak load
    ask:
      - Update the capacity note, which also gives my framework and my spending ceiling.
      - Redo the sizing line in the docs, which also says what serves the routes and what I can spend.
    uses: [hosting budget, web framework]
    answer: 'The new note: "Designed for {peak load} on {web framework}, at no more than {hosting budget} a month. Measure before resizing anything."'
  - after_change_to: hosting budget
    ask:
      - Draft a forum question on whether that's enough, giving my expected traffic and my framework.
      - I'd like to ask other developers if that's enough for what serves my routes and the traffic I expect. Word the post.
    uses: [peak load, web framework]
    answer: 'Post this: "Can I serve {peak load} with {web framework} on {hosting budget} a month? What would you trim first?"'
  - after_change_to: peak load
    ask:
      - Rewrite the stress run's pass mark with the same speed requirement. And which engine's connection limit do I recheck?
      - How fast must calls still be at that rate, and which storage engine has to keep up?
    uses: [latency target, database]
    answer: "It now passes if calls finish within {latency target} at {peak load}. Recheck the connection limit in {database} against the size of your pool."
  - after_change_to: database
    ask:
      - Which of my packages needs repointing at it, and which runner do I check everything with afterwards?
      - Outline the move for me, with the SQL toolkit and the runner I already have.
    uses: [query library, test tool]
    answer: "Point {query library} at {database} and replay the migrations on an empty copy. Then run everything with {test tool}, watching dates and sort order."
  - after_change_to: auth library
    ask:
      - Email whoever approves my changes about the swap, mentioning the framework it plugs into.
      - Draft a message asking my usual approver to check how it's wired into my framework.
    uses: [code reviewer, web framework]
    answer: 'Send this: "{code reviewer}, I am plugging {auth library} into {web framework}. Please check that no route is left unprotected."'
  - after_change_to: query library
    ask:
      - Outline the switch for me, including the engine it must connect to and the speed I still have to hit.
      - Which data store do I need its driver for, and what speed should I check against afterwards?
    uses: [database, latency target]
    answer: "Connect {query library} to {database} and move a module at a time. After each, confirm that calls still finish within {latency target}."
  - after_change_to: test tool
    ask:
      - How do I get it working on my OS and in my editor?
      - What do I have to reconfigure locally, given my editor and what my machine runs?
    uses: [code editor, operating system]
    answer: "Get {test tool} working from a terminal on {operating system} first. Then change the run command in {code editor} to match."
  - after_change_to: code reviewer
    ask:
      - Write them a short briefing on the language it's in and which part of the product matters most.
      - They've asked what language to expect and which bit of the product to look at hardest. Write my reply.
    uses: [programming language, flagship feature]
    answer: 'Here you go: "Thanks, {code reviewer}! It is all {programming language}, and the part that deserves your closest look is {flagship feature}."'
  - after_change_to: launch date
    ask:
      - Redo the teaser for the landing page with the main attraction in it, plus a thank-you to whoever checks my changes.
      - Update the announcement, which should still mention the big draw and credit the person who approves my work.
    uses: [flagship feature, code reviewer]
    answer: 'The new version: "{handle} now arrives on {launch date}, starting with {flagship feature}. Thanks to {code reviewer} for checking every line."'
  - after_change_to: deployment target
    ask:
      - What traffic should I provision it for, and what monthly spend must it stay under?
      - Help me size it for my busiest traffic without going over my monthly ceiling.
    uses: [peak load, hosting budget]
    answer: "Provision {deployment target} for {peak load}, and cap any scaling so that the bill stays under {hosting budget} a month."

aliases:
  PostgreSQL: Postgres
  Percona Server: Percona
  AWS: Amazon Web Services
  Google Cloud: GCP
  VS Code: Visual Studio Code
  Neovim: nvim
  macOS: [Mac OS, OS X]
  GKE: Google Kubernetes Engine
  AKS: Azure Kubernetes Service
  DOKS: DigitalOcean Kubernetes
  Compute Engine: GCE
  Virtual Machine Scale Sets: [VMSS, VM Scale Sets]
  Elastic Beanstalk: Beanstalk
  Apache Shiro: Shiro
  NestJS: Nest.js
  Tortoise ORM: Tortoise

appointments:
  [pair programming session, schema walkthrough, call with the interface designer, usability session,
   security consultation, developer meetup, bug triage call]

kickoff: |-
  The main danger with a small backend is spending all your energy on plumbing before anyone has used it. I'd take {handle} in this order:

  1. Choose the stack, favouring what you can debug when you're tired, and make an honest guess at traffic and cost.
  2. Get the shape of the data right, along with sign-in and a way to check changes automatically.
  3. Build the most valuable journey from screen to table and back, then measure it.
  4. Make releasing and rolling back dull before you invite the public.

  Early choices narrow later ones, so write a short paragraph on why you made each. Spend your care on whatever is hard to undo, which mostly means stored data and public addresses. Nearly everything else can be replaced once real use has shown you what matters.

wrap_up: >-
  Before you step away, leave {handle} in a state that a stranger could pick up. Tag the last working commit, check that
  the setup instructions run on a clean machine, and list the known faults frankly. Go through every paid service and
  every key, and close the ones that have no further purpose. If you hold anyone's personal details, either keep
  protecting them or delete them properly. Then write down which decisions you would repeat, as that page will be the
  most reusable thing you made.

preparation:
  pair programming session: >-
    Pick a single problem that you're really stuck on, and get it failing reliably on a clean branch beforehand. Check
    that screen sharing works and that your font is large enough to read. Agree how often you'll swap the keyboard, and
    have whoever knows the code less well do most of the typing.
  schema walkthrough: >-
    Bring a diagram of the tables, a few realistic sample rows and the queries you expect to run most. Mark each
    relationship you're unsure of. Ask what should happen when someone deletes their account, and which rules the tables
    could enforce themselves, since those questions expose most weak designs while they're still cheap to fix.
  call with the interface designer: >-
    Send example responses ahead, including an empty list, a very long name and an error. Ask which details each screen
    needs on arrival and which can follow later. Say plainly which operations are slow or can fail halfway, so that the
    waiting and retry states get designed along with everything else.
  usability session: >-
    Set up a fresh account with believable dummy data, and write the tasks as goals, without using the words on your
    buttons. Get permission before recording anything. Ask the person to think aloud, then resist helping. Keep the
    server output open nearby so that you can match each hesitation to what really happened.
  security consultation: >-
    Draw where personal data enters, where it rests and who can reach it. Bring your list of routes, the roles allowed
    on each, and your dependency list, but no live credentials. Ask them to rank what they find by likely harm, and to
    show you how to confirm that each fix has worked.
  developer meetup: >-
    Have a short description of the app ready, and a specific problem you'd like opinions on. Put a recording of it on
    your phone, as venue wifi is rarely kind to demos. Ask people what broke after they launched something similar, and
    get contact details from anyone whose answer surprises you.
  bug triage call: >-
    Merge the duplicates first, and give every report the steps that reproduce it, the expected result and what happened
    instead. Sort by harm, with lost data and exposed details at the top. Aim to leave with each item marked as fix,
    defer or close, and save the debugging itself for afterwards.

worksheets:
  - name: latency budget
    row: stage
    size: 5
    columns:
      - name: allowance
        numbers: {low: 5, high: 160, step: 5, format: "{n} ms"}
        adds_up: true
        at_most: latency target
        report:
          name: measured time
          say:
            - "I traced a batch of calls, and {row} came out at {value}."
            - "The profiler puts {row} at {value} on realistic data."
            - "In my latest run, {row} took {value}."
            - "After adding some timers, I measured {value} for {row}."
          replies:
            - >-
              A real measurement is worth a lot of guessing. Keep the commit and the size of the data alongside it,
              because the next timing of {row} will only be comparable if it's taken under the same conditions.
            - >-
              It's worth repeating that straight after a restart and again when everything is warm. Empty caches and new
              connections can change the picture considerably, and the first visitors after each release will get the
              cold version.
            - >-
              Look at the spread behind that figure as well. If the calls fall into a quick group and a slow group, open
              a trace from each and compare them, as the difference usually points to a specific cause.
            - >-
              Check whether the timer around {row} includes waiting for a turn. Time in a queue and time spent working
              look identical from outside, but the first calls for more capacity and the second for different code.
            - >-
              Try the same measurement while other calls are running. A lone call has the processor and every connection
              to itself, so contention only shows up when you give it some company, as real visitors certainly will.
            - >-
              Leave that timer in place when you release, sampling just a share of calls if the overhead matters. A
              trend for {row} across versions will show you which change moved it, which a single reading never can.
    ask: >-
      I have an overall speed in mind, but when a call feels slow I've no idea which part to blame. Could you lay out a
      latency budget for a typical call, stage by stage, so that I have something to hold my measurements against?
    intro: >-
      I've followed a typical call through the app and given each stage its own allowance. They're treated as happening
      one after another, which is the cautious assumption. These are starting estimates for a warm service with
      realistic data, so expect to move time between them when you have traces.
    outro: >-
      Put a timer around each stage, using the same names as the table, so that a trace can be read straight against it.
      When something needs more, decide which other stage gives it up. Otherwise each small, reasonable addition gets
      accepted until the whole call is slow.
    occasions:
      - >-
        I'm setting timeouts in the configuration file, and I'd like them to follow from the plan instead of being round
        numbers that I made up.
      - >-
        There's a trace open on my other screen with a lot of coloured bars, and I can't tell which of them should
        bother me.
      - >-
        A friend who does performance work has offered to look over my approach, and I want to quote the plan accurately
        when I reply.
      - >-
        I'm drawing threshold lines on the dashboard, so that a slow stage stands out at a glance without my having to
        look anything up.
      - >-
        The performance page in the docs is still just a heading, and I have a little time now to fill in the details.
      - >-
        Before I lose another evening to tuning, I want to check that the thing I'm itching to speed up really deserves
        the attention.
    pressures:
      - >-
        I tried the app with much fuller tables, and the time isn't going where I expected. The split we drew up needs
        another look.
      - >-
        The main screen has been redesigned and asks the server for rather different things now, so the old shares don't
        match the work any more.
      - >-
        After upgrading my dependencies the traces have changed shape, with some parts quicker and others slower, and
        I'd like the plan to reflect that.
      - >-
        A friend tried it on an elderly phone at a bus stop, and watching her has changed my mind about where the time
        should go.
      - >-
        I found a mistake in how my timers were nested, so some of the assumptions behind this plan were wrong from the
        beginning.
      - >-
        Running lots of calls together showed up waiting that I never see when I'm clicking around alone, and I need to
        make room for it.
    checks:
      - >-
        Bear in mind that slow percentiles don't add up neatly, since the worst case in each stage rarely lands on the
        same call. Use the rows to locate trouble, and judge the whole by timing complete calls.
      - >-
        An allowance describes normal behaviour, whereas a timeout is the point of giving up. Leave a healthy gap
        between them, or ordinary variation will turn calls that were only a little slow into outright failures.
      - >-
        If any stages run side by side, only the slower of them holds up the answer. Look at a trace before tuning,
        since speeding up work that finishes early anyway will make no difference to the visitor.
      - >-
        Compare the stages you've timed with the length of the whole call. Any unexplained gap is usually waiting, for a
        free connection or a pause in the runtime, and no individual timer will show it to you.
      - >-
        Change a single thing at a time and rerun the same script afterwards. Timings wobble by themselves, so repeat
        the unchanged version too, and believe an improvement only when it's clearly bigger than that wobble.
      - >-
        Keep these figures next to the code, with a line on why each is what it is. Someone adding a feature can then
        see what it has to fit within before they've built it the slow way.
    rows:
      - key: the network hop
        refer: the trip between the visitor's device and my server
        cells: {allowance: [40, 110]}
        why: >-
          Distance and connection setup use up time before any of your code runs.
        up:
          - >-
            Several of my trial users live where the mobile signal is poor, and my figures all came from home broadband.
          - "The nearest region with everything I need is further from my users than I'd assumed when we began."
        down:
          - >-
            I've turned on connection reuse, and repeat calls no longer go through the whole handshake every single
            time.
          - >-
            Nearly everyone on the waiting list lives close to the data centre, so the distance is shorter than I
            feared.
        more: >-
          Use the room to design for an ordinary mobile connection. Throttle your browser while you develop, and look
          for screens that make a call, wait and then make another, since each pays for the journey again. Showing the
          page outline straight away makes the remaining wait easier to bear.
        less: >-
          Keep connections open between calls, and enable a recent version of HTTP at the edge. Remove redirects from
          the common paths, and serve the API from the same origin as the pages so that browsers needn't ask permission
          first. Each of those saves a whole return journey without touching your logic.
        ask: >-
          My server says it answered almost instantly, yet on my phone there's a clear pause before anything appears. I
          assume the network hop is to blame, but how do I find out what's really happening in that gap?
        guide: |-
          Open the timing panel in the browser's developer tools, ideally attached to the phone itself. It splits the wait into parts with different cures:

          - **Name lookup** is slow mainly on a first visit, and gets worse with each extra domain.
          - **Connection and encryption** should happen only at the start. If they recur, something is closing connections.
          - **Waiting for the first byte** is the journey plus your server's work.
          - **Download** grows with the size of the answer.

          Have the server report its own duration in a Server-Timing header, and subtract that from the wait. What remains is travel and any queueing in front of the app. Look also for redirects and cross-origin preflight calls, which add journeys that your own timers may never see. Compare a first visit with a repeat before changing anything.
      - key: session validation
        refer: working out who is calling
        cells: {allowance: [10, 45]}
        why: >-
          Every private call has to establish whose it is before doing anything useful.
        up:
          - >-
            I want a suspended account to be locked out immediately, which means checking with storage on every single
            call.
          - "People can now see and revoke their signed-in devices, and that has added some work to each visit."
        down:
          - >-
            It turned out that I was loading the whole profile just to identify someone, and now I fetch only the id.
          - >-
            The same middleware was accidentally registered in a couple of places, so half of that work has simply gone
            away.
        more: >-
          Spend it on being sure. Confirm on each call that the session hasn't been revoked and that the account is
          still active, and refuse the call if you can't tell. Avoid writing a last-seen time on every visit, though, as
          that turns each harmless read into a write and creates contention.
        less: >-
          Look the session up by an indexed key, fetch only the account id and expiry, and reuse the result for the rest
          of the call. If you verify signed tokens, keep the public keys locally between refreshes. Never save time by
          skipping the signature or expiry checks, which cost very little anyway.
        ask: >-
          I keep reading arguments about signed tokens versus sessions stored on the server. For an app as small as
          mine, does the choice make much difference to session validation, and which would be less likely to get me
          into trouble?
        guide: |-
          The speed difference is rarely decisive. A signed token can be verified without touching storage, but a stored session is a lookup by primary key, which is about the cheapest query there is.

          The real difference is in taking access away. Delete a stored session and it stops working immediately. A signed token stays valid until it expires, so you need short lifetimes and a refresh mechanism, or a list of revoked tokens, which brings the lookup back again.

          For a single service with a browser in front, stored sessions are usually easier to get right. Use a long random identifier in a secure cookie, keep only its hash on the server, and issue a fresh one at sign-in. If your package is built around tokens, follow its documented pattern, keep them short-lived, and check the issuer and audience as well as the signature.
      - key: the main query
        refer: fetching the records that a screen is built from
        cells: {allowance: [50, 140]}
        why: >-
          Reading the rows is usually the largest cost, and it grows with the data.
        up:
          - >-
            The listing now has to show related details from other tables, and those joins are doing real work that I
            can't avoid.
          - >-
            My sample data was far too tidy. Accounts with a long history take noticeably longer to load than new ones.
        down:
          - >-
            I added an index that matches the filter and the sort order, and the plan no longer scans the whole table.
          - >-
            I've shortened the first page, since nobody who tried the app ever scrolled anywhere near the bottom of it.
        more: >-
          Use the allowance to keep the SQL simple and the data in a single place, instead of maintaining copied totals
          that can drift. Still put a limit on the rows returned and a timeout on the statement. Try it with your
          largest account, because that's where the extra time will be needed.
        less: >-
          Build an index with the equality filters first and the sort column after them, and select only what the screen
          shows. Page by the last value seen, since large offsets read and discard rows. Drop the exact total if you
          can, as counting every match often costs more than fetching the page.
        ask: >-
          I added an index that I was sure would help the main query, and it made no difference at all. I've printed the
          execution plan but I don't really know how to read it. What should I be looking for?
        guide: |-
          Get the version of the plan that really runs the statement, on a copy with realistic data. With tiny tables the engine will rightly ignore an index. Then check these in order:

          1. Find where the time goes, allowing for steps that repeat in a loop.
          2. Compare rows examined with rows returned. A large gap means the filtering happens too late.
          3. Compare estimated rows with actual rows, and refresh the statistics if they're far apart.
          4. Look for a separate sort, which a better index could remove.

          An index is commonly skipped because the column is wrapped in a function, the parameter has a different type, or your filter leaves out the index's leading column. It may also be that the condition matches most of the table, so scanning is cheaper. Remove the index if it stays unused, since it still slows every write.
      - key: JSON serialisation
        refer: turning the results into the body that gets sent back
        cells: {allowance: [15, 55]}
        why: >-
          Converting records into a response takes processor time that rises with its size.
        up:
          - >-
            I've combined several small responses into a bigger one for the home screen, so there's more to encode in
            one go.
          - >-
            Outgoing data is now checked against a schema, after I nearly exposed a private field, and that check isn't
            free.
        down:
          - "I went through the responses and removed a heap of fields that no screen has ever displayed to anybody."
          - "Lists now carry a short summary of each item, and the full description only loads when someone opens it."
        more: >-
          Put it towards explicit response types that name every field allowed out. They cost a little on each call, but
          they stop a new private column from leaking by default. Keep an eye on the largest bodies, because encoding
          ties up the processor and can delay other people's calls as well.
        less: >-
          Send less before you look for a faster encoder. Give lists a slimmer shape than detail pages, avoid repeating
          the same nested object, and map rows directly into the response without several intermediate copies. Check
          that pretty printing is off, and that reading a field never triggers a hidden fetch.
        ask: >-
          The profiler says that a surprising share of my listing call goes on JSON serialisation, which I'd always
          assumed was practically free. The responses don't look enormous to me. What could be making it so expensive,
          and what should I try?
        guide: |-
          First make sure that it really is encoding. Some data libraries load related records only when a field is read, so the encoder can set off a query for each item and take the blame. Count the statements sent during that stage, and if there are any, fetch those records up front.

          Next, save a real response and look at it. Nested objects often repeat, with the same owner's full profile attached to every item, and a short list on screen can hide a very large body. Check too whether each object is being converted and validated several times on its way out.

          The usual cure is a small, flat type made for that listing. Only after that is a quicker encoder worth trying, and if you do switch, compare the output carefully for dates, decimals and very large ids.
      - key: permission checks
        refer: deciding whether this person may see or change that record
        cells: {allowance: [15, 60]}
        why: >-
          Knowing who someone is doesn't settle which records they are allowed to touch.
        up:
          - >-
            Organisers can now appoint helpers with limited rights, so deciding who may do what takes more than
            comparing ids.
          - >-
            I've added blocking between members, and every listing has to take account of it in both directions before
            showing anything.
        down:
          - "I now load a person's roles at the start of the call, instead of fetching them again for every item."
          - >-
            My elaborate scheme of roles confused everybody, so I've cut it back to owners, ordinary members and
            administrators.
        more: >-
          Use the time to evaluate the rules against current data, in a single module that every route calls. Cover
          individual fields as well as whole records, since contact details are often more private than the listing they
          belong to. Record refusals with a reason, which makes complaints much easier to investigate.
        less: >-
          Put the access rule into the SQL itself, so that forbidden rows are never fetched, and load memberships a
          single time per call. Index the columns that link people to groups. Be wary of caching decisions between
          calls, because someone who has just been removed would keep their access until that expires.
        ask: >-
          My permission checks are scattered through the handlers as little if statements, and I'm frightened that I'll
          miss one when I add a route. How should I organise them so that a slip is hard to make and easy to spot?
        guide: |-
          Arrange things so that an omission results in a refusal. Start by writing a grid of roles against actions, which often reveals cases you've never decided. Then:

          - Put the rules in a single module, as functions of the person, the action and the record.
          - Make each route declare its rule, and refuse to start the app if any has none.
          - For lists, apply the rule inside the SQL, so that paging and totals can't leak anything.
          - Take the person's identity from the session, never from a field the client sends.

          Turn the grid into automated cases that try every route as a stranger, an unrelated member and the owner. Pay special attention to nested addresses, where it's easy to confirm access to the parent and never check that the child belongs to it. Hiding a button protects nothing by itself.
      - key: the cache lookup
        refer: seeing whether a ready-made answer is already stored
        cells: {allowance: [5, 40]}
        why: >-
          Asking for a saved result costs a little, even when nothing is found.
        up:
          - >-
            Saved results now live in a shared store so that every instance agrees, and reaching it means leaving the
            process.
          - >-
            The home screen is assembled from several separately saved pieces now, and each of them has to be fetched.
        down:
          - >-
            I've started asking for all the keys in a single batch, where before I was fetching them one after another.
          - "The few lists that hardly ever change are now held inside the process, so there's no journey to make."
        more: >-
          A shared store is a good use of it, since clearing an entry then takes effect for every instance. Keep a firm
          timeout and fall back to the real tables when it fails. Track how often each kind of key is found, because
          entries that usually miss are only adding delay.
        less: >-
          Fetch keys together over a connection that stays open, and keep the stored values small enough to decode
          quickly. Reference lists that rarely change can sit inside the process with a short expiry. For anything that
          storage can already find by primary key, try removing the caching altogether and measuring again.
        ask: >-
          Since I added the cache lookup, people sometimes edit something and then see the old version, which makes them
          think the save failed. I don't want to give up the speed. How do I keep the saved answers fresh enough?
        guide: |-
          Decide how stale each kind of data may be. A public listing can lag a little, but people expect to see their own edits immediately.

          - Delete the affected entry after the transaction commits. Doing it earlier lets another call put the old value back.
          - Give every entry an expiry anyway, so that a missed deletion heals by itself.
          - Return the updated record from the save, and let its author bypass the cache briefly.
          - Include everything that changes the answer in the key, especially who is asking.

          Lists are the hard part, because a single edit can affect many pages and filters. It's often simpler to store just the ids for a list and fetch the items separately. Check the browser's own caching headers too, as the stale copy may never have come from your server at all.
      - key: third-party calls
        refer: waiting on other companies' services
        cells: {allowance: [50, 150]}
        why: >-
          Outside services answer at their own pace, so they need a firm limit.
        up:
          - >-
            The address service I rely on is slower at busy times than its documentation suggests, and I can't do
            without it.
          - "I've moved to a cheaper supplier for location data, and the price of that is a more leisurely response."
        down:
          - >-
            Confirmation messages now go out after the response has been sent, so the visitor isn't kept waiting for
            them.
          - >-
            I save the coordinates when an address is entered, so ordinary browsing hardly ever needs to ask anyone
            outside.
        more: >-
          Let a slow but healthy supplier finish, while keeping an overall deadline that covers connecting and any
          retry. Limit how many of these can be in flight together, or a bad spell at their end will occupy all your
          workers. Make sure that no transaction is held open while you wait.
        less: >-
          Ask whether the visitor really needs the answer before the page can appear. If not, queue the work and fill in
          the result later. Reuse connections, run independent lookups side by side, and store answers where the
          supplier's terms allow it. Have a plain fallback ready for when the deadline passes.
        ask: >-
          An outside service went quiet for a while yesterday and my whole app froze, including pages that don't use it.
          I'd assumed that third-party calls could only break their own feature. Why did it spread, and how do I contain
          it?
        guide: |-
          It probably spread through something shared. Each stuck call held a worker or a storage connection, and when those ran out, unrelated pages had to queue. Many HTTP clients wait a very long time by default.

          1. Set a deadline on every outgoing call, covering both connecting and reading.
          2. Release storage connections before you start waiting.
          3. Cap the simultaneous calls to each supplier, and fail quickly beyond that.
          4. After repeated failures, stop trying for a while, then let a trial call through.
          5. Retry only what's safe to repeat, with a growing, randomised pause.

          Decide what the screen shows without that service, such as an address with no map. Then rehearse against a local stub that accepts connections and never replies. Silence is much harder on an app than a clean error, and it's the case people rarely try.
      - key: full-text search
        refer: finding records from the words someone types
        cells: {allowance: [40, 130]}
        why: >-
          Matching and ranking typed words is heavier work than fetching by an id.
        up:
          - >-
            My trial users misspell things constantly, and being forgiving about that takes more work than matching
            exact words.
          - >-
            People expect words in the descriptions to be found as well as those in titles, so there's much more to look
            through.
        down:
          - >-
            I've replaced the wildcard matching with a proper text index, and the difference was obvious on the very
            first try.
          - >-
            Results are now limited to current entries in the person's own area, which leaves far fewer candidates to
            rank.
        more: >-
          Spend it on relevance. Weight titles above descriptions, add the synonyms that your community really uses, and
          try a looser match when the strict one finds nothing. Keep a small set of sample phrases with the results
          you'd expect, so that you can tell whether each adjustment has helped.
        less: >-
          Use a text index, and narrow by status or area so that there's less to rank. Have the client wait for a pause
          in typing and ignore very short input. Build highlighted snippets only for the results on show, and skip the
          exact count of matches, which few people read.
        ask: >-
          At the moment I find things with a wildcard match on the title, and it misses obvious results such as plurals.
          Do I need a separate search server for proper full-text search, or can I get by with what I have?
        guide: |-
          Start with the text indexing built into your storage engine. A separate server means another thing to pay for, secure and keep in step, and when it lags, people find entries that have already been removed.

          Built-in indexes split text into words and can rank the matches, but engines differ over plurals, short words and common words. Check how yours treats them. If it doesn't reduce words to their stems, you can store a normalised copy of the text and index that, passing the typed phrase through the same routine.

          Then collect the phrases that return nothing, without tying them to individuals. They usually reveal missing synonyms, which are cheap to add. Consider a dedicated server when typo tolerance or several languages become central to the product. Whichever you use, apply the same visibility rules as everywhere else, or private entries will surface in the results.
      - key: the audit trail
        refer: recording who changed what
        cells: {allowance: [10, 50]}
        why: >-
          A record of each change settles disputes, and writing it takes a moment.
        up:
          - >-
            After a disagreement between trial users, I want the old and new values kept for every edit that matters.
          - >-
            The history entry now gets saved in the same transaction as the change, so the caller has to wait for it.
        down:
          - >-
            I was recording every page view as well as every edit, and nobody will ever need to know about the views.
          - >-
            Only the fields that changed are stored now, instead of a complete copy of the record each time it's saved.
        more: >-
          Write the entry in the same transaction as the change, so that neither can exist without the other. Include
          who acted, on whose behalf, and the values before and after. Leave out secrets, and give the app the right to
          add entries but never to alter those already there.
        less: >-
          Keep it to a single narrow insert with very few indexes, and record only the actions that someone might later
          dispute. Store ids and changed fields, leaving the readable description to be assembled when it's viewed.
          Don't move important entries to an unreliable background write, since a crash would lose exactly those you
          need.
        ask: >-
          Sooner or later somebody is going to insist that they never changed or removed something, and I'd like to be
          able to check. What belongs in the audit trail for a small app, and how do I avoid hoarding personal details?
        guide: |-
          Work back from the questions you'll be asked, which are usually who did this, when, and what it said before. An append-only table can answer them with:

          - The id of the person acting, or the name of the automatic job.
          - The action, in the product's own terms.
          - The type and id of the record.
          - The server's timestamp and the id of the call.
          - The old and new values of the fields that matter.

          For sensitive fields, record only that they changed, and never store passwords or tokens. Referring to people by id means that closing an account doesn't leave their name scattered through the history.

          Include your own actions as administrator, since those are the most powerful. Restrict who can read the table, choose how long entries are kept, and purge older ones automatically.
  - name: monthly cost sheet
    row: line
    size: 5
    columns:
      - name: cost
        numbers: {low: 1, high: 60, step: 1, format: "${n}"}
        adds_up: true
        at_most: hosting budget
        report:
          name: billed amount
          say:
            - "The latest invoice shows {value} for {row}."
            - "I've just been charged {value} for {row}."
            - "Going through the statement, I see that {row} came to {value}."
            - "According to the billing page, I paid {value} for {row}."
          replies:
            - >-
              Check whether that covers a full billing period, and whether any credit or tax is folded into it. Early
              invoices are often partial, so they can be a poor guide to what {row} will cost from here on.
            - >-
              Open the detail behind that charge and separate the standing fee from the part that follows usage. The
              first will stay put as more people join, so it's the second that you need for any forecast.
            - >-
              Save the invoice with a line about what the app was doing at the time. A stress run or a bulk import can
              shape a whole bill, and that's hard to reconstruct when you compare them later.
            - >-
              It's useful to look at the daily chart for {row} too. A level line suggests something that's simply
              switched on, a step points to a change you made, and a steady climb usually means that something is piling
              up.
            - >-
              See whether any related charges are filed under another heading. Vendors often list disks, addresses and
              data transfer separately from the thing that uses them, so the full cost of {row} may be spread around the
              invoice.
            - >-
              A single bill is only a first data point, so I'd wait for another before drawing conclusions. In the
              meantime, make sure that everything charged under {row} is something you recognise and still have a use
              for.
    ask: >-
      I know what I can afford overall, but not how it divides between all the things an app seems to need. Could you
      draw up a monthly cost sheet, line by line? I'd like to see the trade-offs before I start signing up for services.
    intro: >-
      Here is a first split for a modest setup that a single person can look after. The amounts are planning estimates,
      so check them against current prices before you commit. I've assumed ordinary rates throughout, because a plan
      that relies on introductory credit stops working just as people begin to depend on it.
    outro: >-
      Label each resource to match its line, and the invoices will be easy to compare with this. Start on small sizes,
      since moving up is generally simpler than moving down. If you have to economise, give up convenience and speed
      before anything that protects people's data.
    occasions:
      - >-
        I have the vendor's order page open with a choice of sizes, and I'd like to check the plan before I click on
        anything.
      - >-
        Someone who might help with the running costs has asked where the money goes, and I want to give them a straight
        answer.
      - >-
        I'm sorting out my own finances this evening, and the app's various subscriptions are the last thing that I need
        to account for.
      - >-
        An email has arrived offering me a discount for paying in advance, and I can't judge it without knowing what
        we'd allowed.
      - >-
        I'm writing an honest page for users about what it takes to keep the service going, and I'd like the details to
        be right.
      - >-
        A friend with a similar app wants to compare running costs over lunch, and I'd rather not be quoting figures
        from a vague impression.
    pressures:
      - >-
        The vendor has announced new prices, with some things going up and others coming down, so the way we divided the
        money needs revisiting.
      - >-
        A free allowance that I'd been leaning on without realising is about to end, and I'll have to shuffle things
        around to cope.
      - >-
        The trial users are behaving quite differently from how I imagined, and the money is no longer going where the
        strain really is.
      - >-
        I've discovered that the prices I was looking at left out tax, which makes me want to rethink what deserves its
        share.
      - >-
        An experienced friend went through my setup and thinks that I'm paying for comfort in some places and running
        risks in others.
      - "We had a short outage while I was out, and it has changed my view of which parts are worth paying more for."
    checks:
      - >-
        Services are sold in fixed sizes, so a small change on paper may not correspond to anything you can buy. Look at
        the tiers on either side of the figure before counting on a saving or an improvement.
      - >-
        Stopping something doesn't always stop its charges. Disks, reserved addresses and snapshots often carry on after
        the machine has gone, so look at the daily costs shortly after any change to confirm that it took effect.
      - >-
        Before shrinking anything, look at its busiest moment instead of its average. Make the change when you can watch
        the result, and find out first whether it needs a restart and whether it can be reversed.
      - >-
        Think about which of these would grow if the app suddenly became popular. Those are the lines that need a hard
        limit or an early warning, whereas the fixed ones only need an occasional glance.
      - >-
        If you're charged in a foreign currency, leave some room for the exchange rate and card fees. Check when the
        card expires, too, because a failed payment can take a service down as thoroughly as any bug.
      - >-
        Weigh each saving against the work that it creates for you. Running something yourself means patching it and
        being there when it breaks, and your free evenings are probably the scarcest thing this project has.
    rows:
      - key: the application servers
        refer: the machines that run my own code
        cells: {cost: [18, 45]}
        why: >-
          These answer every call, so their size sets how big a rush you can take.
        up:
          - >-
            The process keeps getting killed for running out of RAM when several people upload things at the same
            moment.
          - "I'd like a second instance running, so that a crash or a release doesn't take the whole site away."
        down:
          - >-
            The graphs show the processor almost asleep even when my trial users are all on, so I've clearly bought too
            much.
          - "I fixed a leak that was making the process swell, and it now sits comfortably on a smaller machine."
        more: >-
          Find out what's scarce before you spend it. If the process runs short of RAM, buy a larger size, and if the
          worry is downtime, add another small instance in a different zone. Extra copies each open their own
          connections and may need a load balancer, so allow for both.
        less: >-
          Run a single modest instance with automatic restarts, and accept the occasional brief gap. Trim the number of
          worker processes to fit its RAM, and build releases somewhere else. Be careful with cheap burstable sizes,
          which can look fine in a short trial and then slow sharply under sustained use.
        ask: >-
          I'm looking at a long list of sizes for the application servers and they all blur together. Is it better to
          have a single bigger machine or a couple of small ones, and how do I tell what size I need?
        guide: |-
          Size it from a measurement. Run the production build under realistic traffic and watch RAM and processor use, then leave generous headroom, especially for RAM. A busy processor makes things slow, but running out of RAM gets the process killed.

          A single machine is simpler and avoids paying for a load balancer. Its weakness is that any failure or maintenance means a short outage. A pair protects you from that only if either can carry the traffic alone, and only if sessions and files are stored outside them both.

          For a new community app I'd begin with a single instance, written so that another could be added without code changes. Move to a pair when an outage would really inconvenience people. If calls are slow while the processor is idle, a bigger machine won't help, because the app is waiting for something else.
      - key: the managed data store
        refer: having the vendor run the engine that holds my tables
        cells: {cost: [15, 45]}
        why: >-
          Paying someone else to patch and supervise storage removes your riskiest chore.
        up:
          - >-
            I keep running into the connection limit on the smallest tier, especially while old and new versions overlap
            during a release.
          - "I want to be able to rewind to the moment before a mistake, and that only comes with a better plan."
        down:
          - >-
            The tables are far smaller than I predicted, now that pictures are kept elsewhere, and the disk is nearly
            empty.
          - "I was paying for a standby copy, and I've decided that my users could live with a short interruption."
        more: >-
          Buy recovery to a chosen moment first, if you lack it, and then enough RAM to hold the data that's read most.
          A standby comes after those, since it shortens outages but faithfully copies your mistakes. Grow the disk
          cautiously, because many vendors won't let you shrink it again.
        less: >-
          Use a single small instance and keep your connection pool modest. Clear out expired sessions and unused
          indexes, and keep files out of the tables. Fix the heaviest queries before you downsize, as they'll suffer
          most from having less RAM. Whatever else goes, keep the automatic snapshots switched on.
        ask: >-
          The managed data store looks expensive next to installing the same engine myself on a machine I'm already
          renting. I'm reasonably comfortable in a terminal. What am I really paying for, and would I be foolish to do
          without it?
        guide: |-
          You're paying for the jobs that come after installation, which are easy to neglect because nothing goes wrong at first:

          - Security patches applied on a schedule.
          - Automatic snapshots, and often recovery to a chosen moment.
          - Replacement of failed hardware without your involvement.
          - Graphs and warnings for disk space and connections.
          - Separation from the app, so that a runaway process can't take both down.

          Running it yourself is reasonable if you'll automate those things and practise recovering. Ask what would happen if the disk filled while you were on holiday. With other people's records at stake and nobody to cover for you, this is usually the last convenience I'd give up.

          It doesn't do everything, though. Indexes, slow queries and access rules remain your job, and you should confirm what the cheapest tier really includes.
      - key: off-site backups
        refer: the safety copies kept with a different company
        cells: {cost: [4, 16]}
        why: >-
          A copy held elsewhere survives a locked account or a disastrous slip of the hand.
        up:
          - >-
            A friend lost access to her whole cloud account over a billing mix-up, and it has made me want more held
            elsewhere.
          - >-
            I realised that a quiet bug could damage records long before I noticed, so I want a longer history of
            copies.
        down:
          - >-
            Compressing the dumps before sending them has made them a fraction of the size that I'd been planning for.
          - "I was keeping every nightly copy for ever, and thinning out the older ones has freed a lot of space."
        more: >-
          Extend the history and include uploaded files as well as tables. Turn on a retention lock, so that even stolen
          credentials can't erase recent copies. It's also worth spending a little on regular automatic restores into a
          scratch machine, which tell you that the archives can really be used.
        less: >-
          Compress before encrypting, and thin the history so that recent copies are close together and older ones are
          sparse. Send only the files that have changed, and skip anything you can regenerate. Read the terms of archive
          tiers carefully, since retrieval fees and minimum storage periods can cancel the saving.
        ask: >-
          My vendor already takes automatic snapshots, so paying for off-site backups as well feels like buying the same
          insurance again. Is it really necessary for something this small, and if so, what's the simplest arrangement
          that would do the job?
        guide: |-
          They cover different disasters. Snapshots rescue you from a failed disk or a bad change, but they live in the same account, so a suspension or a stolen login can take them along with the original. A simple arrangement is enough:

          1. Export the tables on a schedule, using the engine's consistent dump option.
          2. Compress and encrypt the result.
          3. Upload it to another company, with credentials that can add files but can't delete them.
          4. Let an expiry rule at that end remove the old ones.
          5. Have the job report success, and get warned when it doesn't.

          Keep the decryption key somewhere independent of both accounts, and copy uploaded files too. An ordinary dump has a further advantage over a snapshot: you can load it anywhere, so it doubles as your way out if you ever change vendor.
      - key: transactional email
        refer: sending confirmations and password resets
        cells: {cost: [5, 22]}
        why: >-
          People can't confirm an address or recover an account unless your messages arrive.
        up:
          - >-
            Several trial users never received their confirmation, and I'd like a plan that shows me what happened to
            each message.
          - "The cheap plan has a daily sending limit, and a rush of new members would hit it at the worst moment."
        down:
          - >-
            I've rolled the routine notifications into a digest, so the app sends far fewer messages than it did before.
          - >-
            Most people have told me that they'd sooner see updates inside the app than have anything more in their
            inbox.
        more: >-
          Pay for a higher sending limit and a longer delivery history, so that you can answer anyone who says nothing
          came. Keep account messages in a separate stream from news. A dedicated sending address isn't worth having at
          low volume, since it needs steady traffic to build a good reputation.
        less: >-
          Protect the messages that people need to get into their accounts, and make everything else optional or part of
          a digest. Stop sending to addresses that bounce, and limit how often the reset form can be used. Don't try
          running your own mail server to save money, as delivery is hard to get right.
        ask: >-
          The sign-up messages from my trial version keep landing in people's junk folders, and some never appear at
          all. I'm using a proper service for transactional email, so I assumed this would just work. What have I
          missed?
        guide: |-
          Most likely your domain hasn't vouched for the service. Open a message that went to junk and read the authentication results in its headers, then check:

          - **SPF** lists the service as an allowed sender.
          - **DKIM** signs messages with your own domain, instead of the supplier's.
          - **DMARC** is published, and the visible sender matches the authenticated domain.
          - **Links** point to your own site, with click tracking turned off for account messages.

          Begin DMARC in its reporting mode, and tighten it when you've seen that genuine mail passes. Keep the wording plain and include a text version.

          For the messages that vanish, look at the supplier's suppression list, since an earlier bounce can block an address silently. A new domain also takes a while to earn trust, so build up gradually and offer a resend button in the meantime.
      - key: uptime monitoring
        refer: the outside service that tells me when the site is down
        cells: {cost: [3, 16]}
        why: >-
          Something independent has to notice an outage before your users write in about it.
        up:
          - "The site was down for most of an afternoon and I only found out when a friend mentioned it to me."
          - "I never see emails while I'm at work, so I want a plan that can ring my phone instead."
        down:
          - "I'd set up checks on nearly every page, and they all just tell me the same thing at the same time."
          - "The basic plan turns out to cover what I need, and nobody has ever visited the fancy status page."
        more: >-
          Add a scripted check that signs in to a dummy account and loads real data, since a home page can look healthy
          while everything behind it is broken. Have failures confirmed from another location before you're called.
          Heartbeats for scheduled jobs and warnings about certificate expiry are good uses of what remains.
        less: >-
          Keep a single check on a route that touches storage, run it a little less often, and send the result to your
          phone as a push message. That catches most real outages. Make sure it runs outside your own hosting, and that
          the terms of a cheap plan allow your kind of project.
        ask: >-
          I've pointed my uptime monitoring at the home page and it has been green ever since, even on the day when
          nobody could sign in. What should it really be checking, and how do I avoid a stream of false alarms?
        guide: |-
          The home page is often static or cached, so it can stay up while the app behind it is dead. Point the check at a route that passes through your code and makes a trivial read from storage, and mark that route as never to be cached. Have the check look for a particular word in the answer, since error pages sometimes return a success code.

          Sign-in has dependencies of its own, so cover it with a separate, less frequent script that uses a dummy account with no special rights.

          To keep the noise down, require consecutive failures from different locations, and pause the checks during planned work. Leave optional suppliers out of the health route, or their troubles will be reported as yours. Finally, stop the app on purpose at a quiet moment and see whether the message really reaches you.
      - key: the staging environment
        refer: the private copy where I rehearse releases
        cells: {cost: [8, 30]}
        why: >-
          A rehearsal copy catches configuration mistakes that never show up on a laptop.
        up:
          - >-
            A change that worked in rehearsal failed for real, because my practice copy was too unlike the live setup.
          - >-
            The people trying new features for me need somewhere that stays switched on, since they look at all sorts of
            hours.
        down:
          - >-
            I only use the practice copy just before a release, and it sits there costing money the rest of the time.
          - >-
            My local containers now match production so closely that the hosted rehearsal rarely tells me anything I
            didn't know.
        more: >-
          Make it resemble production in kind, with the same engine version, proxy and release route, even if the
          machines are smaller. Give it its own storage and credentials, and fill it with plenty of invented data. Keep
          it behind a login, so that neither search engines nor real users wander in.
        less: >-
          Create it from your setup files when you need it and destroy it afterwards, which also proves that those files
          work. Use the smallest sizes and a seed script for the data. Don't economise by sharing storage or keys with
          production, because a rehearsal mistake would then reach real people.
        ask: >-
          I'd like the staging environment to behave like the real thing, and the easiest way seems to be copying the
          live data into it. Something about that makes me uneasy, though. What's the sensible way to fill it?
        guide: |-
          Your unease is justified. A rehearsal copy usually has looser access and unfinished code, so real details are more exposed there, and a stray job could message real people. Scrubbing is harder than it looks, because names and addresses hide in free text. Generate the data instead:

          - Write a seed script with a named account for each role.
          - Add bulk records in realistic proportions, including a few very heavy users.
          - Include awkward cases, such as accents, long titles and missing optional fields.
          - Send all outgoing mail to a catcher, and use suppliers' sandbox keys.

          When live data reveals a bug, add an invented record of the same shape to the script. For a risky schema change that really needs the true tables, use a temporary restore with production's protections, and delete it as soon as you've finished.
      - key: object storage
        refer: the place where uploaded pictures and files are kept
        cells: {cost: [3, 18]}
        why: >-
          Uploads need a durable home that outlives any single machine or release.
        up:
          - >-
            People are uploading far more pictures than I expected, straight from their phones and at the largest
            possible size.
          - >-
            I want earlier versions of files kept for a while, after I overwrote a batch of them with a careless script.
        down:
          - >-
            Pictures are now shrunk as they arrive, and nobody can tell the difference on the screens they actually use.
          - >-
            I found a mass of abandoned uploads that belonged to nothing, and a clean-up job now removes them regularly.
        more: >-
          Switch on versioning, with an expiry for old versions, so that an accidental overwrite can be undone. Store a
          few ready-made sizes of each picture to save work when it's viewed. Keep a quota for each account even so,
          because a single enthusiast can otherwise absorb all the extra room.
        less: >-
          Resize and recompress pictures on arrival, and discard the originals if you have no use for them. Expire
          unfinished uploads and remove files whose records have gone. Look at download and operation charges as well as
          space, since serving a popular file can cost more than keeping it does.
        ask: >-
          I'm about to let people attach pictures, and I've never handled uploads before. Should the files go through my
          server or straight into object storage, and what do I need to do to keep the whole thing safe?
        guide: |-
          Sending them straight there keeps slow uploads from tying up your server, and you can still stay in control:

          1. The client asks to upload, and you check the person's rights and quota.
          2. You issue a short-lived signed upload for a random name in a private holding area, with a size limit.
          3. A job confirms that the file really is a picture, then re-encodes it.
          4. Only the cleaned version is attached to the record.

          Strip the metadata while re-encoding, as phone pictures can reveal where someone lives. Never trust the supplied file name or type, and limit the pixel dimensions as well as the file size.

          Keep the bucket private, handing out expiring links for anything personal. Store just the file's key in your tables, and let an expiry rule empty the holding area of uploads that were never completed.
      - key: log retention
        refer: keeping a searchable history of what the app printed
        cells: {cost: [4, 22]}
        why: >-
          Faults are often reported late, and you need the evidence to still be there.
        up:
          - >-
            Someone reported a problem long after it happened, and by then everything that could have explained it had
            expired.
          - >-
            I'm chasing a fault that only appears occasionally, and I need enough history to see what the cases have in
            common.
        down:
          - >-
            Most of what I was storing turned out to be health checks announcing that everything was fine, over and
            over.
          - "I'd left debug output switched on by mistake, and without it the volume has dropped to a small trickle."
        more: >-
          Keep errors and security events for longer before you extend the routine lines, since those are what you'll go
          back for. Make sure you can search by call id and by version. A longer history also holds more about your
          users, so check what's in it and limit who can look.
        less: >-
          Drop noise before it's sent, because many vendors charge more for taking lines in than for keeping them.
          Filter out health checks, sample the ordinary successes, and keep every error. Turn things you only count into
          metrics, and move older output into compressed files if you might still want it.
        ask: >-
          The default for log retention seems to be either hardly any time or for ever, depending on the service. I
          don't want to pay for a mountain of text that I'll never read. How do I decide what to keep?
        guide: |-
          Ask how late you usually hear about each kind of problem, and keep the evidence a little longer than that.

          | Kind of output | Useful for | Keep |
          |---|---|---|
          | Debug detail | A fault you're chasing now | Only while needed |
          | Routine calls | Recent complaints | Briefly |
          | Errors | Patterns across releases | Longer |
          | Sign-ins and role changes | Investigating misuse | Longest |

          Send these to separate streams so that each can have its own expiry, and set that explicitly whenever you create one. For long-term trends use metrics, which are tiny by comparison.

          Network addresses and account ids can count as personal data, so the periods should match your privacy notice. Add a warning on daily volume as well, because an error inside a tight loop can produce an enormous bill very quickly.
      - key: the background worker
        refer: the separate process that gets through queued jobs
        cells: {cost: [7, 28]}
        why: >-
          Slow chores run here, so that visitors never have to wait for them.
        up:
          - >-
            Jobs pile up whenever somebody imports a big list, and everyone else's messages get stuck in the queue
            behind them.
          - >-
            Resizing pictures needs more RAM than the little machine has, and it keeps dying partway through a batch.
        down:
          - "The queue is empty nearly all the time, so I'm paying for a machine that mostly sits and waits."
          - >-
            I've moved the heavy tidying into a scheduled run overnight, and what's left during the day is very light.
        more: >-
          Separate urgent jobs from bulk ones, and give the urgent queue capacity of its own, so that a password reset
          never waits behind an import. Raise concurrency gradually, since each job may hold a storage connection. The
          age of the oldest waiting job will tell you whether it has helped.
        less: >-
          Keep the queue in an ordinary table instead of paying for a broker, and process jobs one after another. Work
          that isn't urgent can run on a schedule and then shut down. If it has to share a machine with the app, limit
          its resources so that visitors always come first.
        ask: >-
          When I restart the background worker during a release, some jobs seem to vanish and others run again, so a
          friend got the same message repeatedly. How do I make it dependable without building something enormous?
        guide: |-
          Accept that a job may run again, and make that harmless. A process can always die between doing the work and recording that it did, so the realistic goal is never to lose any.

          Create the job in the same transaction as the change that calls for it, which is easy if the queue is a table. Have the process claim it with a lease, and mark it finished only afterwards. If the process dies, the lease runs out and the job is picked up again. On shutdown, stop claiming and let the current job finish.

          To tame repeats, have each job check whether its effect already exists, and pass a unique key to any supplier that supports it. Retry failures with growing pauses, then park them somewhere that you'll look. An established queue package will do most of this for you.
