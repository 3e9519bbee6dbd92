name: finance
brief: Saving up for one large expense, while tidying up spending and paying off a card.
nouns: [savings plan, savings fund]

variants:
  - title: rainy day fund
    handle: rainy day
    goal: build a rainy day fund without missing a payment for 12 months
  - title: campervan fund
    handle: campervan
    goal: pay for an old campervan without borrowing, and sleep in it at 10 campsites
  - title: sabbatical fund
    handle: sabbatical
    goal: save enough for a sabbatical of 2 months
  - title: down payment fund
    handle: down payment
    goal: save the last part of a down payment on a home with 2 bedrooms
  - title: motorbike fund
    handle: motorbike
    goal: buy a motorbike outright and cover its first 12 months on the road
  - title: sailing boat fund
    handle: sailing boat
    goal: save for a 50% share in a small sailing boat
  - title: cello fund
    handle: cello
    goal: buy a handmade cello that will last me 30 years

attributes:
  - name: savings target
    numbers: {low: 3250, high: 7500, step: 250, format: "${n}"}
    cues: [need to reach]
    refer: [the total I'm trying to build up, how much I need in the end]
    tell: ["I need to reach {value} in all.", "The fund has to get to {value}.", "My savings target is {value}."]
    asides: ["A colleague once saved up {value} and then spent the lot on a conservatory."]
    reasons_up: [prices have gone up since I first looked, I'd forgotten about some of the costs]
    reasons_down: [I've scaled back what I need, my first estimate was too gloomy]
    context:
      - >-
        Written down like that it looks enormous, as I've never saved for anything bigger than a holiday. How do I keep
        from losing heart?
      - >-
        I've always saved vaguely and then raided the pot, so having a definite finishing line is a new experience for
        me.
      - >-
        It took me an evening of looking up prices to get there, and I'm still slightly afraid that I've missed
        something.
    advice:
      - >-
        Break the total into stages and mark each as you pass it, because the long middle is where people drift. Early
        on, look at how far you have come, and switch to what remains once the end is in sight. Decide now what would
        justify a withdrawal, and write that down. A rule made calmly is much easier to follow than a judgement made in
        front of something tempting.
      - |-
        Make sure that the total covers the whole cost, and write down what it is made of.

        - Start from real prices or your own statements.
        - Add any taxes, fees and insurance that come with it.
        - Include the running costs that follow soon afterwards.
        - Leave a margin for prices rising while you save.

        With the parts listed, you can update a single line when something changes instead of doubting the entire figure.
      - >-
        Divide what is left to save by what you can reliably set aside, and look honestly at how long that gives. If the
        answer is discouraging, you can scale back the goal, allow longer or find more income, and it is better to
        choose now than to hope. Leave windfalls out of the sum, so that any which arrive bring the finish closer
        instead of merely keeping you on course.
  - name: monthly transfer
    numbers: {low: 110, high: 160, step: 10, format: "${n}"}
    cues: [put away, payday]
    refer: [what I save each month, the regular amount I pay in]
    tell: ["I'm going to put away {value} a month.", "Every payday, {value} goes straight into the fund."]
    suggest: ["I'd put away {value} a month, and treat any windfall as a bonus on top."]
    asides: ["My brother says he puts away {value} a month for his own plans."]
    reasons_up: [I've had more slack than I expected, I've picked up a little extra work]
    reasons_down: [I kept having to take some back out, my heating bill has jumped]
    context:
      - >-
        In the past I've tried saving whatever remained at the end of the month, and somehow nothing ever did. How do I
        make this stick?
      - >-
        It's enough that I'll feel it, but I hope not so much that I start resenting the whole idea by spring.
      - >-
        I'm good at grand gestures and bad at routine, so the less this depends on me being sensible, the better it will
        go.
    advice:
      - >-
        Move it automatically just after you are paid, before it starts to look spendable. Most people adjust to the
        balance they can see within a few months and stop missing the difference. Leave a short gap in case your wages
        arrive late, and keep a small buffer in the everyday account. A saving habit that tips you into an overdraft
        costs far more in charges than it earns in interest.
      - |-
        Agree some rules with yourself now, before an awkward month arrives.

        - When money is tight, send a smaller amount instead of cancelling.
        - Essential bills and minimum debt payments always come first.
        - In a good month, add the extra by hand and leave the regular sum alone.
        - When your pay rises, raise the saving before you get used to it.

        Keeping the habit unbroken matters more than the size of any single payment.
      - >-
        The sign of a workable amount is that it stays where you put it. If you keep drawing some back, look at what the
        withdrawals were for, since they usually point to a cost that the budget left out, such as a yearly bill. Give
        that cost its own line and see whether the problem goes. An amount that survives your most expensive season will
        beat a heroic one that you abandon.
  - name: bank
    options: [Alder Credit Union, Granite Trust, Maplewood Savings, Tidewater Direct, Penrose Mutual]
    cues: [keeping the money]
    refer: [where my savings are held, the institution looking after the money]
    tell: ["I'm keeping the money with {value}.", "The fund is going to live at {value}."]
    suggest: ["I'd look at {value}, after checking that deposits there are insured and that there's no monthly fee."]
    asides: ["My parents have been with {value} since before I was born."]
    reasons: [the other place brought in a monthly fee, the other place's app kept locking me out]
    context:
      - >-
        My savings have always sat beside my spending money, where they had a way of getting mixed up. What should I
        check with a separate account?
      - >-
        I find the small print on these accounts almost unreadable, and I'm never sure which parts of it are the ones
        that matter.
      - >-
        Mostly I want somewhere dull and safe, where I won't be tempted to dip in whenever I've had a bad week.
    advice:
      - >-
        Confirm that deposits are covered by the official insurance scheme, using the scheme's own register instead of a
        logo on a website. Then read the terms for monthly fees, minimum balances and limits on withdrawals, any of
        which can outweigh the interest on a modest sum. Send a small amount in and back out again, so that you know the
        route works and how long it takes before you ever need it.
      - |-
        Set the account up so that paying in is easy and taking out needs a little thought.

        - Name it after the goal, if they allow nicknames.
        - Decline any payment card that comes with it.
        - Use a unique password, with a second check at login.
        - Switch on alerts for withdrawals and changes to the terms.

        A slight delay in reaching the money stops most impulses, while leaving it available when there is real need.
      - >-
        Match the type of account to when you might need the money. Anything that could be wanted at short notice
        belongs in easy access, even if locking it away would earn a little more. Fixed terms suit only the part that
        you are sure to leave alone. Be aware too that a real provider will never ring and tell you to move your savings
        for safety, so hang up on anyone who does.
    compare:
      figure: minimum opening deposit
      numbers: {low: 175, high: 205, step: 5, format: "${n}"}
      lowest: most affordable
      notes:
        - >-
          Withdrawals take a little while to arrive, which can be a help against impulses.
        - >-
          The app lets you name separate pots, though it is otherwise fairly basic.
        - >-
          Customers speak well of the telephone service, but branches are few and far between.
        - >-
          Paper statements carry a charge, so choose electronic ones when you open the account.
        - >-
          The best terms depend on paying in regularly, so read what happens if you skip.
      verdict: >-
        The opening deposit is still your money, so it matters only if finding it would delay you. Ongoing fees and
        withdrawal rules make more difference over time. Confirm the current terms and the deposit insurance yourself,
        then choose whichever account you could most easily leave alone.
  - name: stocktake date
    date: {earliest: 10, latest: 50}
    cues: [add everything up]
    refer: [when I'm next totting up my finances, the day of my next money review]
    tell: ["I'll sit down and add everything up on {value}.", "I'm going over all my finances on {value}."]
    asides: ["My neighbour's loan is paid off on {value}, and she's planning a party."]
    reasons_up: [I want another statement in first, I'll have visitors on the old day]
    reasons_down: [I'd like to know sooner where I stand, my statements arrive earlier than I thought]
    context:
      - >-
        Unless it's in the diary I'll avoid it for ever, as I have done for years. What should I be looking at when I
        sit down?
      - >-
        I swing between checking my balance constantly and not daring to look at all, so a fixed day seems healthier
        than either.
      - >-
        I'm planning to make a decent pot of coffee and treat it as an occasion, in the hope of dreading it less.
    advice:
      - >-
        Gather the statements beforehand, so that the sitting goes on decisions instead of lost passwords. Take every
        balance as of the same day, and subtract what you owe from what you hold. That single figure is the one to
        follow, because savings can grow while debt quietly grows faster. Finish by choosing just one thing to change,
        and make the change there and then, while you are still logged in.
      - |-
        Use the same short agenda every time, so that the results can be compared.

        1. Write down each balance, including debts.
        2. Compare what you meant to save with what stayed saved.
        3. Scan for charges that you do not recognise.
        4. Look ahead for renewals and other large bills.
        5. Book the following review.

        Keep it to a single page, and stop when the list is done, even if there is more that you could tidy.
      - >-
        Until then, resist checking the fund daily, which only makes progress feel slow. Set alerts for a low balance
        and unusual payments, and keep a running list of questions to deal with on the day. When it comes, read the
        figures as you would a friend's, looking for causes instead of faults. A surprise that happens once needs no
        action, while the same surprise every month needs a line in the budget.
  - name: budgeting tool
    options: [YNAB, Goodbudget, PocketGuard, Quicken, GnuCash]
    cues: [track my spending]
    refer: [where I record what I spend, the software that holds my figures]
    tell: ["I'm going to track my spending in {value}.", "All my outgoings get entered in {value}."]
    suggest: ["I'd track your spending in {value}, starting with just a handful of categories."]
    asides: ["A man at work evangelises about {value} to anyone near the kettle."]
    reasons: [the old app kept duplicating transactions, I found the old app too fiddly]
    context:
      - >-
        I've started budgets before and always dropped them once I fell behind with the entries. How do I keep this one
        going?
      - >-
        I honestly couldn't tell you where half my money goes, and I'm both curious and a little frightened to find out.
      - >-
        Until now my system has been a drawer full of receipts and a general feeling of unease, so anything is an
        improvement.
    advice:
      - >-
        Record what you really spend for a while before trying to change it, since limits based on hope get broken at
        once. Start with a handful of broad categories, and split one only when the detail would alter a decision. Catch
        up in a short weekly sitting, while you can still recognise the purchases. If you fall badly behind, start again
        from today's balance and let the missing stretch go.
      - |-
        A few settings at the start will prevent most of the confusion later.

        - Mark moves between your own accounts as transfers, so that they are not counted as spending.
        - Count card purchases when you make them, and not again when you pay the bill.
        - Give yearly bills a monthly share.
        - Put refunds back in the category they came from.

        Then match the balance against your statement regularly, which catches duplicates while they are easy to find.
      - >-
        The software earns its keep when you look at it before buying, so put the few categories that you can really
        influence where you will see them. When one runs out, move money from another on purpose, which is ordinary
        budgeting and no kind of failure. If you link your accounts, use only the official connection and read what it
        shares. Export a copy now and then, so that your history stays yours.
    compare:
      figure: setup time
      numbers: {low: 20, high: 90, step: 10, format: "{n} minutes"}
      lowest: quickest
      notes:
        - >-
          The reports are clear once your categories are tidy, which takes a little patience.
        - >-
          Check how it takes in transactions from your accounts, as support varies by country.
        - >-
          It rewards a regular weekly visit, and gets confusing if you leave it for long.
        - >-
          There are plenty of guides written by users, which helps when a balance will not match.
        - >-
          The default categories are more detailed than you need, so expect to merge several.
      verdict: >-
        Setting up happens once, whereas entering your spending happens every week, so give more weight to how that
        feels. Try each with a few real purchases, on the device you would normally use. Check any subscription price,
        and make sure that you can export your figures.
  - name: grocery limit
    numbers: {low: 60, high: 100, step: 5, format: "${n}"}
    cues: [supermarket]
    refer: [what I allow for the weekly food shop, my weekly food budget]
    tell: ["I'm holding the supermarket to {value} a week.", "My grocery limit is {value} a week."]
    suggest: ["I'd hold the supermarket to {value} a week, and shop from a list."]
    asides: ["My aunt spends {value} a week at the supermarket for her household."]
    reasons_up: [food prices have crept up, I'm cooking at home more]
    reasons_down: [I've found a cheaper shop, I was throwing too much away]
    context:
      - >-
        My downfall is popping in for a single thing on the way home and leaving with a full bag. How do I stay inside
        it?
      - >-
        I like cooking and don't want to end up living on toast, so I'm hoping that this is more about planning than
        hardship.
      - >-
        I cleared out the fridge recently and was ashamed of how much went in the bin, most of it bought with good
        intentions.
    advice:
      - >-
        Look in the cupboards and fridge first, and plan meals around whatever needs using. Leave an evening or so
        unplanned, since leftovers and changes of plan will fill it. Then do a single main shop from a list, and keep a
        little back for fresh things later in the week. Extra visits are where most limits break, because hardly anyone
        comes out with only what they went in for.
      - |-
        Most of the saving comes from a few habits at the shelf.

        - Compare unit prices, since big packs are not always cheaper.
        - Try the shop's own brand, checking the label for anything you avoid.
        - Ignore offers on things that were not on your list.
        - Keep a running total as you go round.

        If you are over at the till, put back an extra and keep the ingredients that make proper meals.
      - >-
        Judge the limit across a month, because the week when oil and washing powder run out together will always look
        bad. Carry anything unspent forward to meet those weeks. Pay attention to what you throw away too, as that is
        the cheapest place to cut. If staying inside the figure means skipping meals or ordering takeaways from another
        budget, it is set too low and is not saving you anything.
  - name: fun money
    numbers: {low: 10, high: 30, step: 5, format: "${n}"}
    cues: [treats]
    refer: [what I can spend on myself each week, my weekly pocket money]
    tell: ["I'm allowing myself {value} a week for treats.", "I get {value} a week to spend on whatever I like."]
    suggest: ["I'd keep {value} a week for treats, because a budget with no pleasure in it rarely lasts."]
    asides: ["My teenage nephew gets {value} a week for treats from his parents."]
    reasons_up: [I was feeling so deprived that I splurged, I've been turning down too many invitations]
    reasons_down: [I haven't been using all my pocket money, I'd rather get there faster]
    context:
      - >-
        The last time I tried to budget I banned everything enjoyable, and it ended in a spectacular splurge. How do I
        get the most from this?
      - >-
        I'd like to be able to buy a coffee without holding a small trial in my head about whether I deserve it.
      - >-
        Little purchases are how I cheer myself up after a long day, though half of them I've forgotten by the time I
        get home.
    advice:
      - >-
        Keep it on a separate debit card or in cash, so that you can see when it has gone without doing any sums. Inside
        that amount, nothing needs justifying or recording in detail. Let whatever you do not spend roll over, which
        turns a quiet week into something bigger later. Avoid borrowing from the week ahead, though, since that is how a
        clear allowance turns back into a vague intention.
      - |-
        A small allowance goes further when you spend it deliberately.

        - Think back over recent purchases, and pick out those you still feel glad about.
        - Drop the ones that have become mere habit.
        - Plan something ahead, since looking forward to it is part of the pleasure.
        - Favour things that you do with other people.

        Top it up just before the part of the week when you most want it, so that it is there when it counts.
      - >-
        Decide where its edges are, because most trouble comes from purchases that could belong anywhere. Settle now
        whether lunch out, small presents and a taxi home count, and then be consistent. Treat the allowance as a real
        part of the plan, and feel no duty to save it. People who permit themselves regular small pleasures tend to keep
        a budget going long after the strict ones have given up.
  - name: expense to drop
    options: [cable television, wine club, meal kit boxes, storage unit, magazine bundle]
    cues: [doing without]
    refer: [the regular cost I'm giving up, what I chose to stop paying for]
    tell: ["I'm doing without the {value} from now on.", "The cost I'm cutting out is the {value}."]
    asides: ["My sister got rid of her {value} and says she never thinks about it."]
    reasons: [I couldn't face losing what I'd meant to give up, what I'd meant to give up has a steep exit fee]
    context:
      - >-
        I've been paying for it out of sheer habit, and I had to look up what it cost. Is there anything to watch for
        when I cancel?
      - >-
        I expect to miss it for a little while, but I'd rather lose a single thing completely than nibble at everything.
      - >-
        I'm hopeless with those people on the phone who talk you into staying, and I've been talked round by them
        before.
    advice:
      - >-
        Read the terms for a notice period or minimum contract, and time your exit to fall before the next billing day.
        Cancel with the company itself, because merely blocking the payment can leave you owing money. Get confirmation
        in writing, return or collect anything that needs it, and keep the receipt. Then look at the following couple of
        statements, since charges have a way of continuing after they should have stopped.
      - |-
        Expect some resistance when you try to leave, and decide your answers beforehand.

        - A discount usually expires, and the full price returns quietly.
        - A pause restarts by itself.
        - A cheaper tier still costs more than nothing.
        - A question about your reasons needs no more than a polite refusal.

        Say that you would like to cancel and ask for a reference, then repeat the same sentence pleasantly until you have been given one.
      - >-
        Redirect the money on the day you cancel, or it will vanish into everyday spending and you will have given
        something up for nothing. Think too about what the service really did for you, whether that was convenience,
        enjoyment or putting off a decision, and find a free way of meeting that need. Unsubscribe from their emails as
        well, because the offers to come back are timed for when you miss it most.
  - name: card issuer
    options: [HSBC, Citibank, Barclaycard, American Express, Wells Fargo]
    cues: [credit card]
    refer: [who I owe money to, the company that holds my debt]
    tell: ["My credit card balance is with {value}.", "What I owe on plastic now sits with {value}."]
    asides: ["My cousin spent a whole afternoon on hold to {value}."]
    reasons: [I moved the balance to get a better deal, the old introductory offer ran out and I switched]
    context:
      - >-
        I don't much like talking about it, as the balance crept up over a bad year. What should I be checking on the
        account?
      - >-
        I tend to glance at the amount due and close the statement quickly, so I know very little about the actual
        terms.
      - >-
        It isn't a frightening debt, but it nags at me, and I would love to open that app and see nothing owing.
    advice:
      - >-
        Find the part of the statement that lists the interest charged on each kind of balance, since purchases,
        transfers and cash can all differ. Look up when any introductory offer ends and what applies afterwards, and put
        that day in your calendar. Keep new purchases off the card while you clear it, because carrying a balance
        usually means that they attract interest from the moment you make them.
      - |-
        Spend a few minutes making the account harder to trip over.

        - Ask to move the due day to just after you are paid.
        - Turn on alerts for statements and payments.
        - Remove the card from shopping sites and your phone.
        - Move any subscriptions to your everyday account.

        Avoid drawing cash on it, which normally brings a fee and immediate interest, and check that you are not paying for insurance you never wanted.
      - >-
        Lenders can be more flexible than their letters suggest, so it is worth ringing the number on the card to ask
        for lower interest, particularly if you have paid on time. Should you ever expect to miss a payment, tell them
        beforehand, when they have the most options. A non-profit debt advice service can help at little or no cost. Be
        wary of firms that charge upfront to make a debt disappear.
  - name: card repayment
    numbers: {low: 35, high: 50, step: 5, format: "${n}"}
    cues: [off the card]
    refer: [what I send towards my debt each month, my monthly figure for clearing what I owe]
    tell: ["I'm paying {value} a month off the card.", "My card repayment is {value} a month."]
    suggest: ["I'd pay {value} a month off the card, as long as that covers the minimum."]
    asides: ["A friend has been paying {value} a month off her card since college."]
    reasons_up: [I saw what the interest is costing me, I want the debt gone sooner]
    reasons_down: [I was leaving myself short, the balance has shrunk and I need some breathing room]
    context:
      - >-
        For ages I paid whatever the statement asked for, and the balance barely seemed to move. How do I make real
        headway?
      - >-
        I feel torn every month between clearing what I owe and building up the fund, and I end up feeling guilty about
        both.
      - >-
        I missed a payment once purely because I was away, and the fee annoyed me so much that I'm still cross about it.
    advice:
      - >-
        Keep the payment level as the balance falls. The required minimum shrinks along with the debt, which is why
        paying only that takes so long, whereas a fixed sum clears a little more of the balance every month. Check each
        statement to be sure that your figure still covers the minimum, particularly after a fee or a change in terms.
        Automate it too, since a late charge can undo a month's progress.
      - |-
        When there is spare cash, a simple order settles where it should go.

        1. Cover essential bills and the minimum on every debt.
        2. Keep a small cushion, so that surprises stay off the card.
        3. Pay extra on whatever charges the most interest.
        4. Add the rest to your savings.

        Cards usually charge far more than savings earn, so clearing the balance sooner generally brings the larger goal closer in the end.
      - >-
        Put your balance, its interest and your payment into a repayment calculator, and look at the finishing month.
        Then try a slightly larger payment, since the difference is often surprising. Follow the interest line on each
        statement, which should fall steadily if no new spending is going on. When you reach the end, check the
        following statement for a last scrap of interest, and then point the same payment at your savings.
  - name: interest rate
    numbers: {low: 2.6, high: 4.8, step: 0.1, format: "{n}%"}
    cues: [account pays]
    refer: [what my savings earn, the yearly return on the money]
    tell: ["The account pays {value} a year.", "I'm getting {value} interest on what I've saved."]
    asides: ["An advert on the bus promised {value} on some other firm's account."]
    reasons_up: [rates have risen across the board, I qualified for a better tier]
    reasons_down: [rates have been cut across the board, a bonus period has ended]
    context:
      - >-
        I've never paid attention to that number before, and I don't have much feel for what difference it makes. How
        much should I care?
      - >-
        It's oddly pleasing to be paid for leaving something alone, even if the first few amounts will hardly buy a
        sandwich.
      - >-
        I once left money in an account for years and found that it had been earning next to nothing, so I'm warier now.
    advice:
      - >-
        On a fund of this kind, what you pay in matters far more than what it earns, so a fair return is enough. Before
        moving for a better one, multiply the difference by your balance to see what it is worth in a year. Often that
        is less than a single fee. Check again a few times a year, though, as providers tend to let older accounts slip
        while advertising new ones.
      - |-
        Find out what stands behind the headline figure.

        - See whether it is fixed or can change at any time.
        - Look for a temporary bonus, and when that ends.
        - Check whether withdrawals or missed deposits reduce it.
        - Ask whether it applies to the whole balance.

        When comparing accounts, use the yearly figure that includes compounding. Anything far above the rest of the market deserves suspicion, and may not be an insured deposit at all.
      - >-
        Expect the first payments to look small, because each deposit only earns from the day it arrives. Leave the
        interest in the account, where it will earn in its turn, and think of it mainly as offsetting rising prices. It
        may be taxable, so keep the yearly statement and see whether a sheltered account is available where you live.
        For planning, assume a little less than you get now.
  - name: side income
    options: [dog walking, selling old records, transcribing audio, house sitting, exam invigilating]
    cues: [extra cash]
    refer: [how I earn a bit outside my job, the sideline I've taken on]
    tell: ["I'm making extra cash by {value}.", "To top up the fund, I've taken up {value}."]
    suggest: ["You could make extra cash by {value}, which costs almost nothing to start."]
    asides: ["My neighbour's son paid for his driving lessons by {value}."]
    reasons: [the other sideline dried up, the other sideline took more time than it was worth]
    context:
      - >-
        There's only so much that I can cut, so earning a little seemed the cheerier option. What do I need to get right
        at the start?
      - >-
        I've never made money outside a regular job before, and I'm vague about the paperwork side of it, to put it
        mildly.
      - >-
        I quite enjoy it as a change from my usual work, but I don't want it swallowing every free evening that I have.
    advice:
      - >-
        Keep a record from the very first payment, with the day, the amount and any costs. Tax rules for small earnings
        vary, so read your tax authority's guidance and hold a share back until you know where you stand. Send the rest
        to the fund as it arrives. Money that lingers in the everyday account gets absorbed, and then you have given up
        your free time with nothing to show for it.
      - |-
        Check a few things before it grows.

        - Read your employment contract for rules on outside work.
        - Find out whether you need insurance, a permit or a background check.
        - Agree the price and how you will be paid in writing.
        - Buy no equipment until the earnings have covered it.

        Refuse anyone who wants a fee to give you work, or who overpays and asks for the difference back, as both are common frauds.
      - >-
        Work out what it really pays by taking off fees, travel and tax, then dividing by all the time involved,
        including messages and waiting about. Drop the jobs that come out worst, and look after the people who come
        back, since they cost nothing to find. Set a limit on how much of your week it may take. Treat the earnings as a
        bonus, too, and keep your regular bills independent of them.
    compare:
      figure: likely hourly return
      numbers: {low: 11, high: 24, step: 1, format: "${n}"}
      lowest: lowest paid
      notes:
        - >-
          Demand comes in bursts, so expect some quiet stretches between the busy ones.
        - >-
          It starts slowly, and improves once you have a few people willing to recommend you.
        - >-
          Finding the work through a platform is easier, but they will take a cut.
        - >-
          There is more unpaid arranging than you might expect, especially in the beginning.
        - >-
          It needs little outlay, so you can stop without loss if it does not suit.
      verdict: >-
        These returns are rough and come before tax, so check what people near you really get. The best choice is
        usually whichever fits the free time you already have and does not wear you out. Try it on a small scale before
        promising anybody a regular commitment.
  - name: money adviser
    options: [Gwen Tolliver, Hugo Marchetti, Anita Sandhu, Calvin Osei, Ruth Ellery]
    cues: [financial guidance]
    refer: [who advises me on money, who I consult about my finances]
    tell: ["I'm getting financial guidance from {value}.", "I've asked {value} to look over my figures."]
    asides: ["My boss takes all her tax questions to {value}."]
    reasons: [my last adviser kept trying to sell me things, my last adviser is retiring]
    context:
      - >-
        I feel a bit sheepish taking such modest sums to a professional, and I'm afraid of nodding along without
        understanding. What should I ask?
      - >-
        Nobody ever taught me any of this, and it will be a relief to have someone check that I'm not doing anything
        daft.
      - >-
        I'm easily impressed by anyone with a confident manner and a chart, so I want to go in with my wits about me.
    advice:
      - >-
        Ask how they are paid, and get the answer in money as well as percentages, since commission can colour advice.
        Find out whether they must act in your best interest and whether they can recommend from the whole market. Look
        them up on the regulator's register before sharing any statements. For a simple savings goal, a single meeting
        at a fixed fee is often all that you need.
      - |-
        You will get more from the meeting if you send a single page ahead.

        - List your income, regular costs, savings and debts.
        - Say what the money is for and when you may need it.
        - Mention anything likely to change at work or at home.
        - End with the questions that you most want answered.

        Ask for the recommendations in writing, with reasons, and take them away to read before you agree to anything.
      - >-
        A good adviser asks a great deal before suggesting anything, and will happily tell you when no product is
        needed. Repeat each recommendation back in your own words, and ask what it costs, what could go wrong and how
        you would get out. If you cannot explain it, wait. Never hand over passwords or pay savings into an individual's
        account, and treat any pressure to decide quickly as a reason to leave.

constraints:
  - name: spending weakness
    options: [vintage jackets, kitchen gadgets, concert tickets, fountain pens, scented candles]
    refer: [what I can't resist buying, the thing I tend to splurge on]
    tell: ["I'm hopeless around {value}, and always have to buy some.", "When I overspend, it's on {value}."]
    asides: ["My old flatmate spent a fortune on {value}."]
    reasons: [I've gone off my old temptation and found a new one, my statements tell a different story from the one I believed]
    context:
      - >-
        It usually happens when I'm tired and scrolling, and the parcel is almost a surprise when it turns up. How do I
        slow myself down?
      - >-
        I do get real pleasure from them, so I don't want to swear off for life, only to stop buying on autopilot.
      - >-
        Each purchase seems perfectly reasonable at the time, and it's only when I see them together on a statement that
        I wince.
    advice:
      - >-
        Put anything tempting on a list, with its price, and sleep on it for a few nights. Most urges do not survive the
        wait, and those that do are probably worth saving up for. Be most suspicious when something is described as
        limited or nearly gone, because that wording exists to prevent exactly this pause. Looking back over the things
        you no longer want is also a good cure for the next one.
      - |-
        Make buying slightly more trouble, since that works better than resolve.

        - Unsubscribe from the sellers' emails and alerts.
        - Delete saved payment details and shopping apps.
        - Mute the accounts that keep showing you new things.
        - Turn off any option to pay in instalments.

        None of this forbids a purchase. It only means that you have to get up and find your wallet, which is often long enough for you to decide whether you mean it.
      - >-
        Look at your last few purchases and ask what was going on just before each. Boredom, a hard day and something to
        celebrate are the usual triggers, and each has cheaper answers if you choose them in advance. Keep a planned
        place for the thing you love, since bans tend to end in a binge. After a slip, get a refund if you can and carry
        on, without punishing yourself the following week.
  - name: chosen charity
    options: [Oxfam, UNICEF, Red Cross, WaterAid, Habitat for Humanity]
    refer: [the good cause I support, who I donate to]
    tell: ["However tight things get, I give to {value}.", "My regular donation goes to {value}."]
    asides: ["A colleague is doing a sponsored silence for {value}."]
    reasons: [I've been reading about where my giving would help most, an appeal really moved me]
    context:
      - >-
        It matters to me to keep that up, as I'd feel mean saving for myself while giving nothing. How do I fit it in
        sensibly?
      - >-
        I was brought up to give a little whatever my circumstances, and it's one of the few payments I'm glad to see go
        out.
      - >-
        My trouble is that I also say yes to every collection and sponsored run, and then have no idea what it all comes
        to.
    advice:
      - >-
        Treat it as a fixed bill, with its own line, so that it never has to compete with the week's shopping. A modest
        regular gift is easier for a charity to plan around than occasional large ones. Keep the receipts, since
        donations can bring tax relief depending on where you live and how you file. If money ever gets really tight,
        reducing it for a while is far better than borrowing to keep it up.
      - |-
        You may be able to make the same gift go further.

        - Ask whether your employer matches donations or offers giving through payroll.
        - Give directly, so that no platform takes a share.
        - Leave it unrestricted, letting them use it where it is needed.
        - Complete any tax declaration that you are eligible for.

        Always go through their own website, particularly after a disaster, when convincing imitations of well-known appeals tend to appear.
      - >-
        Decide on your giving for the year as a whole, with a small part kept loose for friends' appeals. Then you can
        turn down doorstep requests honestly, by saying that you have already chosen where your money goes. Expect the
        occasional call asking you to increase it, and never answer on the spot. If you would like to do more while you
        are saving, offering your time costs nothing and is often welcome.

milestones:
  - title: Start the fund
    settles: [savings target, monthly transfer, bank, stocktake date]
    steps:
      - do: create the standing order
        uses: [bank, monthly transfer]
        say:
          - >-
            Before my wages land again, I'm going to {value}.
          - >-
            I'll dig out my login tonight and {value}.
        done: >-
          The automatic payment into savings is all set up. It took less time than finding my password did, and I can
          see it listed as scheduled.
        how: |-
          Set it up from the account that your wages go into.

          1. Copy the savings account details from the provider's own app.
          2. Send a token amount, and check that it arrives.
          3. Schedule the regular payment for shortly after you are paid.
          4. Choose no end date, and add any reference they require.

          Look at both accounts after the first run, and find out what happens when the day falls on a holiday.
        start: >-
          Look through your recent statements for the latest day on which your wages have ever arrived. Choose a day
          just after that, then open the payments page with the details of the savings account beside you.
      - do: draw a progress thermometer
        uses: [savings target, stocktake date]
        say:
          - >-
            Childish as it sounds, I've decided to {value} this weekend.
          - >-
            As soon as I can find the felt pens, I'll {value}.
        done: >-
          My savings chart is up on the fridge, a bit wonky but very red at the bottom. Colouring in the first band was
          absurdly satisfying.
        how: >-
          Use squared paper, and make each band small enough that an ordinary month lets you colour something in. Write
          the goal at the top, with a picture if that helps, and mark a few stages along the way with a free or cheap
          reward beside each. Colour only money that is really in the account. Hang it where you will pass it daily,
          leaving the figures off if visitors will see.
        start: >-
          Divide your total by your regular payment to see how many bands you need, and rule them on a sheet of paper.
          Then colour in whatever you have already saved, so that you do not begin from empty.
    talk:
      - ask: Should I be investing this money instead?
        context: >-
          A man at work keeps showing me charts of how well his shares have done, and it makes my plain account feel
          rather foolish.
        answer: |-
          Money that you may need within a few years is usually safer in cash. Investments can be down just when you want to spend your {title}, and you would then have to sell at a loss or wait for a recovery that keeps no timetable.

          | | Insured savings | Shares and funds |
          |---|---|---|
          | Balance | Steady | Can fall sharply |
          | Main risk | Prices outpacing interest | Having to sell at a bad time |
          | Suits | Near goals and emergencies | Distant goals |

          Bear in mind that people show you their charts in the good years. On a modest sum over a short period, even a fine return adds little beside your own payments, while a bad one could set you back a long way. Investing makes more sense for retirement, once expensive debt has gone and you have a cushion. A workplace scheme with employer contributions is usually the first place to look.
      - ask: Looking at my statements makes me feel sick. How do I get over that?
        context: >-
          There's a pile of unopened envelopes on the hall table, and I've been walking past it for longer than I care
          to admit.
        answer: |-
          Make the first look short and give it a very small job. Set a timer, open only the most recent statement, and sort what you see into bills, everyday needs and everything else. Do no adding up and pass no verdicts. When the timer goes, stop, even if you feel able to continue, and do something pleasant.

          Avoiding it brings relief for a moment, which is why the habit grows, but it also leaves your imagination to supply the figures. The real ones are usually duller. Coming back at the same time each week wears the dread down, and having a friend in the room helps many people, even if the friend sees nothing.

          Deal first with anything marked overdue, since those are easier to fix early. If you find more than you can pay, a non-profit debt adviser will have seen far worse. And if the worry is costing you sleep, tell your doctor.
      - ask: How do I stop yearly bills from wrecking my saving?
        context: >-
          Every time I get a little way ahead, some renewal or birthday comes along and takes it all. It feels like bad
          luck, but it keeps happening.
        answer: |-
          Turn them into a monthly bill that you pay to yourself. These costs feel like surprises, but nearly all of them can be seen coming.

          1. Go through a full year of statements, and list everything large that does not come monthly.
          2. Include the things with no fixed day, such as repairs and replacing worn-out belongings.
          3. Total them, and spread that evenly over the year.
          4. Move that share into a pot of its own whenever you are paid.
          5. Pay those bills from the pot, without any guilt.

          The first year is the awkward one, because some bills arrive before their share has built up. For those, divide by the months that remain instead. Keep this pot apart from the {title}, even if it means that the main fund seems to grow more slowly. That slower pace was always the true one, and now it will stop going backwards.
  - title: Get a grip on spending
    settles: [budgeting tool, grocery limit, fun money, expense to drop]
    steps:
      - do: add a leisure category
        uses: [budgeting tool, fun money]
        say:
          - >-
            My budget has nowhere to put enjoyment yet, so tomorrow I'll {value}.
          - >-
            When I next open the app, I must {value}.
        done: >-
          There's now a line in my budget just for enjoying myself. I moved a few recent coffees into it, and the other
          figures look more honest.
        how: |-
          Keep it as a single line, with a name that you will like seeing.

          - Enter the allowance, converting it if the software works by the month.
          - Allow for some months containing an extra weekend.
          - Set anything unspent to roll over.
          - Add rules that send your usual haunts there automatically.

          Keep regular subscriptions somewhere else, or they will use up the allowance before you have chosen anything.
        start: >-
          Scroll through your recent spending and mark everything that you bought purely for pleasure. That shows you
          what belongs on the new line, and which other headings have been quietly hiding it up to now.
      - do: cost a weekly menu
        uses: [grocery limit, diet]
        say:
          - >-
            Ahead of the big shop, I want to sit down and {value}.
          - >-
            With the receipts spread over the kitchen table, I mean to {value} soon.
        done: >-
          I've priced up all my meals for the week. The dinners were cheaper than I'd feared, and it was the snacks and
          drinks that added up.
        how: >-
          List the meals, including breakfasts and anything you carry to work, and turn them into a single list of
          ingredients. Cross off what you have, then price the rest on a shop's website. Count whole packs, since that
          is what you pay for, and find another meal for any pack left half used. If the total is too high, swap the
          dearest dinner first and leave the others as they are.
        start: >-
          Write down the dinners that you already cook without a recipe, and circle those which share ingredients. Put
          just those into an online basket, without ordering, to get a real price to build the week around.
      - do: plug the spending leaks
        uses: [spending weakness, expense to drop]
        say:
          - >-
            Money keeps dribbling away, and my mission for the coming days is to {value}.
          - >-
            Having put it off all month, I'm finally about to {value}.
        done: >-
          I went through my statements and stopped the little charges I'd been ignoring. There was a free trial in there
          that had long since stopped being free.
        how: |-
          Go through several months of statements, marking anything that repeats.

          - Look inside app stores and payment services, where subscriptions hide.
          - Search your email for yearly renewals.
          - Pick out fees for late payment, cash machines and delivery.
          - Add up the small habits that happen in the same place.

          Rank them by cost over a year, and deal with the largest first. Keep whatever you would gladly sign up for again today.
        start: >-
          Open your latest statement and sort it by the name of the payee, so that repeats sit together. Find the first
          charge that you had forgotten about, and cancel it before reading any further down.
    talk:
      - ask: How do I say no to expensive plans without losing my friends?
        context: >-
          The group chat is planning another dinner somewhere with tiny plates. I love these people, but an evening with
          them can undo my whole month.
        answer: |-
          Say what you are saving for, and offer something cheaper in the same breath. Friends mostly hear a bare refusal as a lack of interest, so make it clear that you want the company. Often someone else is relieved that you spoke first.

          - For a dinner, try: "I'm saving hard at the moment, so can I join you afterwards?"
          - For a trip, answer early, before anyone books on your behalf.
          - For a shared bill, say that you will pay for your own before the ordering starts.
          - For the longer run, be the organiser, since whoever suggests the plan sets the price.

          Say it once, cheerfully, and leave out the apology, which invites people to argue or offer to pay. Choose the occasional outing that really matters to you and go properly. It is much easier to turn down the rest when there is something in the diary.
      - ask: I overspent badly this month. Should I make it up next month?
        context: >-
          I've just looked at the damage, and my instinct is to live on nothing for a while as a sort of penance.
        answer: |-
          Only if you can do it comfortably. A punishing month tends to end in another splurge, and the cycle does more harm than the original slip. First find out what kind of overspend it was, because each has a different remedy.

          If it was a true one-off, such as an urgent repair, accept that the finish has moved a little. If it was a cost that comes round regularly, your budget was missing a line, so add it. If it was the same category that always runs over, the limit is probably unrealistic. And if it was impulse, look at what set it off, and return anything that you can.

          Then make sure that the coming bills and minimum payments are covered. Anything that went on a card is worth clearing first, spread over a few months if need be. Otherwise go back to your ordinary plan, which is the thing that was working.
      - ask: Is it better to use cash or a card for everyday things?
        context: >-
          My grandmother ran her whole house from labelled jars and never owed a penny. I tap my phone and barely
          register that I've paid.
        answer: |-
          Use whichever makes you notice, in the places where you tend not to. Each has something that the other lacks.

          | Method | Helps because | Drawback |
          |---|---|---|
          | Cash | You see it running out | No record, and easily lost |
          | Main debit card | Everything is recorded | Bill money looks spendable |
          | Separate debit card | Has both a limit and a record | Another account to watch |

          The jars worked because each had a single purpose and a visible bottom. You can copy that by leaving bills in your main account and moving a weekly amount to a separate card with no overdraft. Make that the card on your phone, and turn on a notification for each payment.

          If a particular kind of spending still gets away from you, try cash for just that. Record the withdrawal as the expense, and do not bother accounting for every coin afterwards.
  - title: Deal with the debt
    settles: [card issuer, card repayment, interest rate]
    steps:
      - do: switch on autopay
        uses: [card issuer, card repayment]
        say:
          - >-
            I don't trust myself with due dates, so I'm off to {value} after this.
          - >-
            Another statement is coming, and I intend to {value} before it does.
        done: >-
          The card now collects its payment by itself every month. I've had the confirmation through, and it's a relief
          not to be watching the calendar.
        how: >-
          Do it through the lender's own app or website, and choose a fixed sum that is safely above the minimum. If
          they offer to take whichever is greater, accept that. Read the confirmation for when the first collection
          happens, because it may miss the current bill, which you would then need to pay by hand. Set a low balance
          alert on the paying account, and carry on reading the statements.
        start: >-
          Log in to the card account and find the due day and the current minimum. With your everyday account details to
          hand, open the payment settings and see which billing cycle a new instruction would begin in.
      - do: run a growth forecast
        uses: [interest rate, monthly transfer]
        say:
          - >-
            Out of curiosity as much as anything, I plan to {value} one evening soon.
          - >-
            To see where all this is heading, I'll {value} when I get a quiet moment.
        done: >-
          I've projected the balance forward month by month. The interest adds less than I had imagined, but seeing an
          actual finishing point has cheered me up.
        how: |-
          A simple spreadsheet will do, with a line for each month.

          1. Begin with the present balance.
          2. Add a month's share of the yearly interest.
          3. Add your regular payment.
          4. Copy the line down until it passes your goal.

          Then make a gloomier copy, with a lower return and a few missed payments. The truth will probably lie between them, so make no commitments that depend on the happier version.
        start: >-
          Look up the exact balance and what the account currently earns, and type them at the top of a blank sheet with
          your regular payment. Keeping those in their own cells lets you try changes later.
      - do: check the monthly sums
        uses: [monthly spare money, card repayment]
        say:
          - >-
            Something may not add up, so this week I had better {value}.
          - >-
            For my own peace of mind I'd like to {value} once we're finished.
        done: >-
          I've set everything coming in against everything going out, and been over it again with a calculator. I found
          a yearly bill that I'd left off.
        how: >-
          Start from take-home pay, using a lean month if it varies. Subtract the essential bills, a share of the yearly
          ones, debt payments, saving and everyday spending. Convert weekly amounts by way of the whole year, since a
          month is longer than people allow for. Compare what should remain with what really did. Look at timing as
          well, because a month can balance overall and still dip below nothing halfway through.
        start: >-
          Take the last complete statement and write down the opening and closing balances. The difference tells you at
          once whether that month paid for itself, and gives you a figure that your list has to explain.
    talk:
      - ask: What really matters for a credit score?
        context: >-
          An app keeps telling me that my number has gone up or down a few points, and I can never connect it with
          anything I've done.
        answer: |-
          Small movements are mostly noise, and lenders use their own calculations anyway. What they read is the report underneath, where a few things carry most of the weight:

          - Paying on time matters most, and a missed payment lingers for years.
          - Using only a small part of your available limit helps.
          - Long-standing accounts count in your favour.
          - Several applications close together can count against you.

          You do not need to carry a balance or pay interest to build a good record, and looking at your own report does no harm. Get it free from the main agencies now and then, and dispute anything that is wrong, since mistakes do creep in. Nobody can remove accurate information for a fee, whatever they advertise.

          Unless you are about to borrow, you can safely turn those notifications off. Steady payments and a falling balance will take care of it over time.
      - ask: Is buy now, pay later ever a good idea?
        context: >-
          Every checkout now offers to split the price into little pieces with no interest, and it seems almost silly to
          pay all at once.
        answer: |-
          Occasionally, for something necessary that you had already planned and could pay for anyway. It is still debt, though, and shops pay to offer it because people spend more when the price is shown in pieces. If you would not buy the thing outright today, leave it.

          The usual trouble is overlap. Each plan is small and has its own collection days, so several together can empty an account just before the rent goes out. A missed payment may bring fees and mark your credit record, and refunds can be slow while the instalments carry on. Some longer deals also charge interest back to the beginning if anything remains at the end.

          If you do use it, keep to a single plan at a time, put the payments in your calendar and never pay them with other borrowing. Needing it for food or bills is a sign to get free debt advice.
      - ask: Are balance transfer offers worth the bother?
        context: >-
          Leaflets keep coming through the door promising a long holiday from interest. It sounds too generous, and I
          assume that there must be a catch.
        answer: |-
          They can be, if the interest you avoid is clearly more than the fee and you use the time to clear the debt. The lender is betting that you will not. Before applying, work through these:

          1. Find the transfer fee, which is normally added to the balance.
          2. Divide the new balance by the months in the offer, and see whether you can pay that.
          3. Look at the interest that applies afterwards.
          4. Check whether a late payment ends the deal.
          5. Use an eligibility check that leaves no mark on your record.

          You may be given a shorter offer or a lower limit than advertised. Keep paying the old lender until the move is confirmed, and buy nothing on either card. The commonest way for this to go wrong is that the emptied card fills up again. For a small balance that will soon be gone, it is rarely worth it.
  - title: Speed it up
    settles: [side income, money adviser]
    steps:
      - do: post a local advert
        uses: [side income, home city]
        say:
          - >-
            Nobody knows I'm available yet, which is why I'll {value} in a day or so.
          - >-
            Once I've settled on the wording, I'm going to {value}.
        done: >-
          My notice is up on the neighbourhood board and in the corner shop. Writing about myself was excruciating, but
          I've already had someone ask about it.
        how: |-
          Say plainly what you are offering, so that the right people reply.

          - Put the offer and your general area in the heading.
          - Give a price and when you are available.
          - Add a reason to trust you, and a clear picture if it helps.
          - Leave out your home address.

          Check the board's rules first. Meet new people somewhere public where you can, and never share a verification code with anyone who answers.
        start: >-
          Read a few similar notices in your area, and see which you would answer and what they charge. Then write your
          own heading in the words that a neighbour would type when searching for it.
      - do: send off the statements
        uses: [money adviser, bank]
        say:
          - >-
            The paperwork is being waited for, so I shall {value} first thing.
          - >-
            There's a bit of admin left for later, namely to {value}.
        done: >-
          My adviser has all the account paperwork now. I used their secure upload page, and they've confirmed that
          every file opens and nothing is missing.
        how: >-
          Ask exactly which accounts and what period they need, and send no more than that. Download the official
          documents instead of taking screenshots, include every page, and name each file by account and month. Use
          their secure portal, confirming the address on a number that you already have. Ask whether you may cover the
          full account numbers. Never include passwords, and get them to confirm that everything has arrived.
        start: >-
          Make a folder on your own computer and download the most recent document for each account into it. Open each
          file to check that it shows your name and the whole period before you gather the older ones.
    talk:
      - ask: What should I do when some unexpected money turns up?
        context: >-
          Whenever I've had a refund or a bit of birthday money, it has evaporated within days, and I could never tell
          you where it went.
        answer: |-
          Decide the split before it arrives. Unexpected money feels free, so it tends to get spent several times over in your head, and a rule in shares works for any amount.

          1. Check that it is really yours, and whether any tax is due on it.
          2. Catch up on any essential bill that is behind.
          3. Take a small slice to enjoy, and choose something that you will notice.
          4. Put the rest towards expensive debt, keeping a modest cushion.
          5. Send whatever remains to the {title}.

          Move it on the same day, before it blends into your ordinary balance. Avoid using it to start anything with a continuing cost, since the windfall ends and the payments do not.

          A large sum, such as an inheritance, is the exception to acting quickly. Leave that in an insured account for a while, and take proper advice before you decide anything.
      - ask: How do I spot a savings scam?
        context: >-
          My aunt very nearly sent money to a firm with a beautiful website, and she's no fool. It has made me wonder
          whether I'd notice.
        answer: |-
          Be wary of hurry, secrecy and high returns described as guaranteed. A polished website proves nothing, and fraudsters often copy the name and registration number of a real firm. The offer may be only a little better than the market, precisely so that it seems believable.

          The best defence is a habit that does not depend on spotting anything. Whenever someone approaches you about money, end the conversation and contact the firm using details from the regulator's register. Do not rely on a search advert or the number shown on your phone. Never read out a security code, install software for a caller or move money to keep it safe. Talk to somebody you trust before any large payment.

          If you think that you have been caught, ring your bank at once, as speed matters, and then report it. Ignore anyone who later offers to recover the money for a fee.
      - ask: How do I keep going now that the novelty has worn off?
        context: >-
          At first I got a little thrill from every economy. Lately it just feels like a long stretch of not having
          things, with the end nowhere near.
        answer: |-
          Expect this stretch, and make it need less of you. The early gains were quick, and each payment now looks small beside the total, although it is doing exactly as much as before.

          - Aim at the nearest stage instead of the end, and mark it when you arrive.
          - Bring back the economy that you resent most, and keep those you hardly feel.
          - Do something free that makes the goal real, such as talking to someone who has got there.
          - Look less often, so that there is visible progress when you do.

          Compare where you stand with where you began, counting any debt that has gone as well as the savings. If you are still weary, a planned easier month with a definite end is much safer than waiting until you snap. It is also fair to ask whether you still want the same thing, since the money will be useful either way.

tasks:
  - ask:
      - Write a line for my fridge door, with the total I'm heading for and what goes in each month.
      - I need some motivation. Give me a slogan with my end figure and my regular contribution in it.
    uses: [savings target, monthly transfer]
    context:
      - >-
        My enthusiasm is flagging a bit, and I respond embarrassingly well to having something stuck up where I can see
        it.
      - >-
        I nearly talked myself into an expensive purchase yesterday, and a reminder of the point of all this would have
        helped.
    answer: |-
      Try this, in large letters:

      "{monthly transfer} at a time, all the way to {savings target}."

      Underneath, in smaller writing, add: "This is for the {title}. I only have to do this month." Leave room for a row of ticks, and add another whenever a payment goes in. Move it to a new spot when you stop noticing it, as anything in the same place soon turns into wallpaper.
  - ask:
      - I'll want a savings statement for my next money review. Write me a to-do saying who to get it from and by when.
      - Write a calendar entry for my next money review, with the day and whose website to log in to for the savings balance.
    uses: [bank, stocktake date]
    context:
      - >-
        Last time I tried to go over things, I spent the whole sitting resetting passwords and never reached the actual
        figures.
      - >-
        I'm getting my reminders in order this evening, since anything that isn't written down simply doesn't happen in
        my life.
    answer: |-
      Use this:

      "Get the latest savings statement from {bank}, ready for {stocktake date}. Download the full document and put it with the others. Check that each payment arrived, that interest was added and that no fees were taken. Write the closing balance on the front."

      Set the alert a few days ahead, which leaves time to sort out the login if it gives you trouble.
  - ask:
      - I'm filling two cash envelopes for the week, one for food shopping and one for pocket money. What goes in each?
      - Write a wallet note with my weekly ceilings for the food shop and for little indulgences.
    uses: [grocery limit, fun money]
    context:
      - >-
        I lose all sense of what I've spent once I'm out of the house, so I'm trying something more old-fashioned.
      - >-
        The week starts tomorrow as far as my budget is concerned, and I'd like to begin it with everything clear for
        once.
    answer: |-
      Write it like this:

      - Food shopping: {grocery limit} for the week, including any top-up visits.
      - Treats: {fun money} for the week, with no questions asked.
      - Anything left over stays where it is for later.

      Refill both on the same day each week, and jot down what remains after every purchase. Never raid the food money for treats, and when the treats are gone, wait for the refill.
  - ask:
      - Draft a letter to the company I'm in debt to, saying what I send them regularly and asking for better terms.
      - I'm going to ring my lender for a better deal. Script my opening, with their name and what they get from me each month.
    uses: [card issuer, card repayment]
    context:
      - >-
        I've read that they sometimes give way if you simply ask, and I've got nothing to lose but a bit of dignity.
      - >-
        I go to pieces when dealing with big companies, so I'd like the words in front of me before I begin.
    answer: |-
      Say this:

      "I am a customer of {card issuer}, paying {card repayment} a month, and I am working to clear my balance. Can you lower the interest on it, either permanently or for a set period? Please tell me first whether that would involve a fee or affect my credit record, and confirm any change in writing."

      If they refuse, ask what would make you eligible and when to try again.
  - ask:
      - I've got a compound growth calculator open. What do I enter for the regular deposit, the yield and the end figure?
      - I want to work out how long this will take. What am I adding each month, what does it earn and where does it have to get to?
    uses: [monthly transfer, interest rate, savings target]
    context:
      - >-
        Somebody asked me when I expect to be finished, and I realised that I had only the haziest idea of the answer.
      - >-
        I'm in the mood for some arithmetic, which doesn't happen often, so I'd better make use of it while it lasts.
    answer: |-
      These are the figures to enter:

      - Regular deposit: {monthly transfer} a month.
      - Growth: {interest rate} a year.
      - Goal: {savings target}.

      Put whatever is in the account today as the starting balance, and check that the deposit is set to monthly, since many calculators assume yearly. Treat the finishing month as an estimate, because the return can change and the sum takes no account of tax or missed payments.
  - ask:
      - Give me a shopping strategy for the week that fits my food budget, my dietary rules and the ingredient I react to.
      - How do I fill a trolley on what I allow each week, given how I eat and my allergies?
    uses: [grocery limit, diet, food allergy]
    context:
      - >-
        The fridge is nearly empty and I'm heading out shortly, and wandering the aisles without a plan never ends well
        for me.
      - >-
        I'm bored of my usual meals, but whenever I try something different the bill at the till gives me a fright.
    answer: |-
      Work through it in this order:

      1. Choose a few {diet} meals that share cheap staples, and cook enough to repeat them.
      2. Add breakfasts and lunches, then whatever vegetables are in season or frozen.
      3. Keep a running total, leaving extras until you know that you are within {grocery limit}.
      4. Check every label for {food allergy}, especially on own-brand swaps, since recipes and warnings differ between makers.
  - ask:
      - The sales are on. Write me a rule about my usual temptation and the pocket money I have each week.
      - I can feel a splurge coming. Talk me down, mentioning what I always fall for and how much I'm allowed to blow.
    uses: [spending weakness, fun money]
    context:
      - >-
        My inbox is full of special offers and I've had a rotten day, which is a dangerous combination where I'm
        concerned.
      - >-
        I've had the same page open on my phone since lunch, and my thumb keeps drifting back towards the button.
    answer: |-
      Here is the rule:

      "I can have {spending weakness}, but only out of my {fun money} a week. If they cost more, I let it build up first. A discount does not change the rule, and nothing goes on credit."

      For now, write down what you want and its price, then close the page. If you still want it once the money is there, buy it and enjoy it properly.
  - ask:
      - Draft an email to the person who advises me on money, with the total I'm after and what my savings earn.
      - Write to my financial planner, asking whether the return I get is good enough for the sum I'm aiming at.
    uses: [money adviser, savings target, interest rate]
    context:
      - >-
        I'd like a professional eye on this before I get much further, in case I'm overlooking something that's obvious
        to them.
      - >-
        They charge for their time, so I want to put the question clearly and avoid a long exchange of messages.
    answer: |-
      Here is a draft:

      "Dear {money adviser}, I am saving towards {savings target} for my {title}, and the account earns {interest rate}. Could I be doing better without putting the money at risk or losing access to it? I would also like to know whether any tax is due on the interest. Please tell me beforehand if there would be a charge for looking into this."
  - ask:
      - I want to log my sideline and my donations for tax. Tell me which software to open and what to call the two categories.
      - Where do I record my sideline earnings and my giving, and what should I label each of them?
    uses: [budgeting tool, side income, chosen charity]
    context:
      - >-
        I've got scraps of paper all over the place, and I don't want to be piecing them together in a panic next year.
      - >-
        A friend had a miserable time with her tax paperwork, and it has frightened me into getting organised well
        ahead.
    answer: |-
      In {budgeting tool}, set up these:

      - An income category called "{side income}", kept apart from your wages.
      - An expense category called "{chosen charity}", used only for donations.

      Enter earnings in full, before any fees, and record the costs of earning them separately, since you may need both figures. Put the receipt number beside each gift, and keep the receipts themselves in a folder for the tax year.
  - ask:
      - Lay out my month in three lines, showing what's free after the essentials, what I save and what goes to my debt.
      - Where does the money go each month? Start from what's free after the essentials, then show saving and debt.
    uses: [monthly spare money, monthly transfer, card repayment]
    context:
      - >-
        I understand each piece on its own, but I lose the thread when I try to hold them all in my head.
      - >-
        My wages are due soon, and I'd like to see the whole picture before any of it starts wandering off.
    answer: |-
      Here is the month:

      - You start with {monthly spare money} once the essentials are paid.
      - Savings take {monthly transfer}.
      - The card takes {card repayment}.

      Have both payments leave soon after your wages arrive, so that the balance you see is what you can really use. If a month turns out tight, protect the card payment and ease off the saving, because only the card charges you for being late.
  - ask:
      - A friend asked how I'm finding the money. Write a reply with the regular cost I gave up and how I earn outside my job.
      - My sister wants tips on saving. Tell her what I stopped paying for and what I do on the side.
    uses: [expense to drop, side income]
    context:
      - >-
        It's funny to be asked for money tips, given my record, but I'd like to give a useful answer without preaching.
      - >-
        The message has been sitting on my phone since this morning, and everything that I type sounds either smug or
        tragic.
    answer: |-
      Tell them:

      "Nothing clever, honestly. I gave up the {expense to drop}, and I make a bit by {side income}. The trick is moving the money into savings before I get used to having it. If you want somewhere to start, read through last month's statement and find a regular payment that you wouldn't sign up for again. Happy to keep you company while you do it."
  - after_change_to: savings target
    ask:
      - Redo the summary at the top of my chart, with what goes in each month and when I next tot it all up.
      - Update the note on my fridge, which also shows my regular contribution and my next money review.
    uses: [monthly transfer, stocktake date]
    answer: 'It now reads: "Heading for {savings target} at {monthly transfer} a month. Next check on {stocktake date}."'
  - after_change_to: monthly transfer
    ask:
      - Write a letter to the place holding my savings, and mention the total I'm heading for.
      - Who do I tell to change the payment? Word the request, with my end figure in it.
    uses: [bank, savings target]
    answer: 'Tell {bank}: "Please change my regular payment to {monthly transfer} a month. I am saving towards {savings target}."'
  - after_change_to: bank
    ask:
      - Draft an opening message to them with my regular contribution and the total I'm heading for.
      - They've asked what I'll pay in each month and what I'm aiming for. Write my reply.
    uses: [monthly transfer, savings target]
    answer: 'Here you go: "Dear {bank}, I will be paying in {monthly transfer} a month, towards {savings target}. Please confirm that no fees apply."'
  - after_change_to: stocktake date
    ask:
      - Rewrite my reminder for it, with the software to open and who to send the results to.
      - Redo the calendar entry, saying which app to bring up to date and who's advising me.
    uses: [budgeting tool, money adviser]
    answer: 'Put this: "{stocktake date}: bring {budgeting tool} up to date, then send the totals to {money adviser}."'
  - after_change_to: grocery limit
    ask:
      - Rework my food shop around my dietary rules and the ingredient I react to.
      - How do I make that stretch, given how I eat and my allergies?
    uses: [diet, food allergy]
    answer: "With {grocery limit} a week, buy your {diet} staples first and extras last. Whenever you switch brands, check the label for {food allergy}."
  - after_change_to: card issuer
    ask:
      - Write to them asking to collect my usual amount automatically, and to send a statement before the day of my next money review.
      - Draft a letter telling them how much to take each month and the day I need a statement by for my money review.
    uses: [card repayment, stocktake date]
    answer: 'Try this: "Dear {card issuer}, please collect {card repayment} automatically each month, and send me a statement before {stocktake date}."'
  - after_change_to: card repayment
    ask:
      - Redo my month, showing what's free after the essentials and what I save alongside that.
      - How does the month look now, with what's free after the essentials and my regular saving?
    uses: [monthly spare money, monthly transfer]
    answer: "Out of {monthly spare money}, the card now takes {card repayment}, and savings still take {monthly transfer}."
  - after_change_to: interest rate
    ask:
      - I'll have to redo my projection. List what to enter, including my regular deposit and my end figure.
      - What do I type into the growth calculator now, along with my regular deposit and end figure?
    uses: [monthly transfer, savings target]
    answer: "Enter {interest rate} a year, with {monthly transfer} going in each month and {savings target} as the goal."
  - after_change_to: budgeting tool
    ask:
      - Give me the weekly ceilings to type into it for food shopping and for little indulgences.
      - I'm setting it up now. What are my weekly figures for food shopping and pocket money?
    uses: [grocery limit, fun money]
    answer: "In {budgeting tool}, give food shopping {grocery limit} a week and treats {fun money} a week."
  - after_change_to: fun money
    ask:
      - Which app do I update that in, and which temptation of mine must it cover?
      - Tell me where to change the figure, and give me a rule for the thing I always splurge on.
    uses: [budgeting tool, spending weakness]
    answer: "Change the line in {budgeting tool} to {fun money} a week. Any {spending weakness} come out of that, and nowhere else."

aliases:
  American Express: Amex
  Citibank: Citi
  cable television: cable TV

appointments:
  [pension review, tax return session, credit report call, money management class, branch identity check,
   energy tariff call, will-writing consultation]

preparation:
  pension review: >-
    Gather the latest statement for every scheme you have paid into, including those from old jobs, and a recent
    payslip. Ask whether you are getting the full employer contribution, what the charges are, and who is named to
    inherit. Do not agree to any transfer on the spot, as older schemes can carry valuable guarantees.
  tax return session: >-
    Bring last year's return, your official pay summary, any statements of interest, and records of other earnings with
    their expenses. Sort receipts by kind beforehand, and check that your online login works. Ask what records to keep
    in future and when any payment falls due, then read everything through before you sign.
  credit report call: >-
    Download your report from each of the main agencies first, and mark any account, address or late payment that you do
    not recognise. Have the statements that support your version to hand. Ask how to dispute an entry and when to expect
    a reply, and take a reference number before you hang up.
  money management class: >-
    Take a recent statement with the account numbers covered, a list of your regular bills and something to write with.
    Decide on the question you most want answered, and ask it early. You need not share your own figures with the room,
    and you should feel no obligation to buy anything mentioned.
  branch identity check: >-
    Look up the accepted documents on the provider's own website, since the lists differ. You will usually need original
    photo identification and a recent proof of address, with the names matching exactly. Bring evidence of any change of
    name, and ask whether anything else is needed before the account can be used freely.
  energy tariff call: >-
    Take fresh meter readings and find your yearly usage on a recent bill. Ask for the unit price and the fixed daily
    charge separately, because a lower monthly payment can hide a dearer deal. Check for exit fees and what happens when
    the term ends, and get the quote in writing before agreeing.
  will-writing consultation: >-
    List what you own and owe, including pensions, insurance and anything held jointly. Think about who should inherit,
    who would carry out your wishes and who would care for any dependants, and bring their full names. Ask for the total
    fee in advance, how it must be witnessed, and where the original will be kept.

kickoff: |-
  A {title} is built mostly by arrangements that you make once and then leave running. Willpower helps at the start, but it is a poor thing to rely on every month. I would take it in this order:

  1. Price what you are saving for, and give the money a home of its own.
  2. Find out what you really spend, using statements instead of guesses.
  3. Trim the costs you would miss least, leaving some room for pleasure.
  4. Keep every minimum payment covered, and tackle expensive debt.
  5. Only then look for ways to earn more or go faster.

  Rent, food and essential bills always come first, and a small cushion for surprises stops them landing on a card. Expect the odd bad month. A plan that bends a little will get you further than a strict one that you give up.

wrap_up: >-
  Before you close this off, look at every automatic payment you set up and decide whether it should stop or be given a
  new purpose. Save your statements, and keep a cushion within easy reach for surprises. Anything still owed needs its
  payments to carry on as usual. Whatever the balance came to, you now know what your life costs and which economies you
  hardly felt, so write those down. They will make any future goal much quicker to plan.

worksheets:
  - name: food shop plan
    row: section
    size: 6
    columns:
      - name: weekly allowance
        numbers: {low: 2, high: 26, step: 1, format: "${n}"}
        adds_up: true
        at_most: grocery limit
        report:
          name: actual spend
          say:
            - >-
              Going by the receipt, I spent {value} on {row} this week.
            - >-
              At the till, {row} came to {value}.
            - >-
              I totted up {row} from the last shop and got {value}.
            - >-
              This week {value} went on {row}.
          replies:
            - >-
              A single receipt can mislead, because some things last far beyond the week you buy them in. Keep the next
              few as well, and look at the average for {row} before you decide whether anything needs to change.
            - >-
              While the receipt is handy, mark which of those items were on your list and which you picked up on the way
              round. That split usually tells you more about what to do differently than the total does.
            - >-
              See how much of it is still there when you next go shopping. What gets used up was probably good value,
              while anything untouched or thrown away is the first thing to leave off the following list.
            - >-
              Write down the unit price of whatever you buy most often under {row}. After a few trips you will know its
              normal price, and be able to tell a real offer from a brightly coloured label.
            - >-
              Check whether any smaller visits during the week belong in that figure too. Things picked up at a corner
              shop are easily missed, and the comparison from week to week only works if you count the same way.
            - >-
              It helps to jot down what sort of week it was, such as having guests or being away. When you look back
              over {row} later, that will let you separate a change in prices from a change in your routine.
    ask: >-
      Could you break my weekly shopping into a food shop plan, with an amount for each part of the trolley? A single
      total is no help when I'm halfway round the aisles, because I only find out that I've overdone it when I reach the
      till.
    intro: >-
      I have split the shop by the way things sit in a trolley, so that you can check yourself as you go round. Each
      amount is an average week, which means that items lasting longer get a small share every time. Fill each section
      with whatever suits the way you eat.
    outro: >-
      Write your list under these headings and pick up the makings of proper meals first. Let unspent money in a section
      carry over, ready for the week when several things run out together. After a few shops, compare the receipts with
      the plan and move amounts to where they are really going.
    occasions:
      - >-
        I'm writing my list on the back of an envelope before I head out, and I want a figure beside each part of it.
      - >-
        I've got an online order half filled, and the delivery slot will be released if I don't check out fairly soon,
        so I'm hurrying.
      - >-
        A neighbour has offered to pick some things up for me while she's out, and I need to tell her how far she can
        go.
      - >-
        I'm trying the market instead of my usual shop, and most of the stalls only take cash, so I need to draw some
        out.
      - >-
        The week's receipts are spread out on the table, and I'm going through them with a highlighter to see how I did.
      - >-
        I'm standing in the aisle in front of a rather persuasive special offer, and I can't tell whether I have room
        for it.
    pressures:
      - >-
        My usual shop has put up a lot of its prices, though not evenly, and the old split no longer matches my
        receipts.
      - >-
        My days have been rearranged at work, so I'm cooking at different times and getting through quite different
        things from the ones I used to.
      - >-
        I kept a list of everything I threw away for a while, and it showed me that I'm buying in the wrong proportions.
      - >-
        A new shop has opened within walking distance, and it's much cheaper for some things and surprisingly dear for
        quite a few others.
      - >-
        I finally emptied all the cupboards and took stock, and what I have doesn't match what I keep on buying out of
        habit.
      - >-
        The weather has turned and so has my cooking, which means that the trolley looks nothing like it did when we
        planned this.
    checks:
      - >-
        Picture the actual meals that these amounts would buy, from breakfast onwards. A plan can add up neatly and
        still leave you short of a dinner, and the emergency takeaway costs more than the whole adjustment saved.
      - >-
        Bear in mind that shops sell whole packs, so a small change on paper may mean buying something every other week.
        Let the remainder carry over within its section, and judge the result across a month.
      - >-
        Whenever you swap to a different brand, read the ingredients and the pack size as well as the price. Similar
        packets can hold quite different things, and a lower price sometimes just means less in the box.
      - >-
        Have a quick look in the fridge and cupboards before you rely on these figures. A photograph of the shelves
        takes a moment, and saves you from buying something that is already sitting at the back.
      - >-
        Count delivery charges and travel when you compare shops. Crossing town for a cheaper basket can cost more than
        it saves, and every extra shop you walk into is another chance to pick up something unplanned.
      - >-
        Stock up on an offer only when it is something you always use and it will keep. Take the money from the same
        section in the following weeks, or the bargain simply becomes extra spending.
    rows:
      - key: fresh vegetables
        refer: the greens and roots from the produce aisle
        cells: {weekly allowance: [9, 21]}
        why: >-
          They give most meals their bulk and variety, and are cheapest in season.
        up:
          - >-
            I've been making big pans of soup, and I run out of things to put in them by midweek.
          - >-
            My dinners have been looking very beige lately, and I feel better when there's some colour on the plate.
        down:
          - >-
            I keep finding limp things at the bottom of the fridge, so I'm plainly buying more than I cook.
          - >-
            A neighbour with a big garden has started leaving bags of her surplus on my doorstep every few days.
        more: >-
          Add variety before quantity, and mix things that keep with things that do not. Eat the tender leaves early in
          the week, leaving cabbage and squash for the end. Washing and roasting a trayful soon after you get home makes
          it far more likely that the extra gets eaten.
        less: >-
          Build meals on cabbage, carrots, onions and whatever is in season, bought loose so that you take only what you
          need. Skip anything ready chopped or bagged as salad. Use the stalks and outer leaves in soup, and the amount
          on your plate need hardly change at all.
        ask: >-
          I buy lovely produce with the best of intentions, and half of it has gone soft or slimy before I get round to
          it. It feels like putting money straight in the bin. Am I storing it wrongly?
        guide: |-
          Possibly, since different kinds want quite different conditions.

          - Leaves last best dry, in a box with a piece of kitchen paper.
          - Carrots and other roots like the fridge drawer, with any leafy tops removed.
          - Potatoes and onions want somewhere cool, dark and airy, away from each other.
          - Tomatoes ripen best on the counter.

          Keep apples and bananas away from all of them, as they give off a gas that speeds ageing. Wash things just before use, because damp encourages rot.

          The order of eating matters as much as storage, so plan the delicate items for the first few days and keep them where you can see them. Anything merely limp will revive in cold water or do well in soup. Once it is slimy or mouldy, throw it out.
      - key: protein foods
        refer: the filling centrepiece of each dinner
        cells: {weekly allowance: [12, 26]}
        why: >-
          They make meals satisfying, and are usually the dearest part of the trolley.
        up:
          - >-
            I'm hungry again soon after my evening meal, and I end up grazing on things that cost more anyway.
          - >-
            The larger packs are much better value, but I can never quite afford them within the week's amount.
        down:
          - >-
            I've learned a few lentil and bean dishes that I really like, and they cost next to nothing.
          - >-
            Every recipe I make turns out to feed me for longer than it says, so I've been overbuying.
        more: >-
          Buy larger packs of what you already use, and divide them into portions on the day you get home. Spread the
          benefit over breakfast and lunch too, since those are the meals that tend to leave people hungry. Plain
          versions are better value than anything sold ready seasoned or coated.
        less: >-
          Compare by the cost of a serving, and make the cheapest kinds that suit you the basis of most dinners. Use
          dearer ones in small pieces through a stew or stir-fry, where the flavour spreads. Keep the portions adequate,
          because a meal that leaves you hungry saves nothing.
        ask: >-
          The main part of dinner is always what makes my bill jump, and the prices are hard to compare because
          everything comes in different sizes and forms. How do I work out what is really good value?
        guide: |-
          Compare the cost of a serving that fills you, since the price by weight can mislead. Dried pulses swell a great deal when cooked, tins include liquid that you pour away, and some things lose much of their weight in trimming. Use the drained weight where it is given, and look at the nutrition panel, as coated or processed products can be mostly filler.

          Do the sum once for the handful of things that you eat regularly, and rank them. Lentils, beans and tofu often come out well, though the right list is whichever suits your way of eating. Then plan most dinners from the cheap end and keep a favourite for the weekend.

          Allow for effort too. Dried beans need soaking and a proper boil, so a tin that you really use is the better buy.
      - key: cupboard staples
        refer: the tins and dry goods that keep for ages
        cells: {weekly allowance: [6, 18]}
        why: >-
          A stocked shelf turns odds and ends into a meal without another trip.
        up:
          - >-
            I came home late and there was nothing at all to make a meal from, so I ordered in.
          - >-
            The oil and most of the tins have run out together, and I need to build the shelf back up.
        down:
          - >-
            I counted the tins at the back of the shelf, and I could withstand a fairly long siege.
          - >-
            I split a bulk order with a friend, so the basics are covered for a good while to come.
        more: >-
          Deepen your supply of things you use every week before adding anything new. Buy a single large pack each trip,
          so that the cost is spread, and move it into an airtight container. Put new tins behind old ones, and add an
          item to the list when you open the last.
        less: >-
          Plan meals from what is already on the shelf, and replace only what you have finished. Basic ranges are hard
          to tell from brands once they are cooked. Look on the lowest shelves and in the international aisle, where the
          same ingredient often sells for a good deal less.
        ask: >-
          My shelves are crammed, and yet I never seem to have the makings of an actual meal, just odd jars bought for a
          single recipe. What should I really keep in, and how do I get there cheaply?
        guide: |-
          Work backwards from meals. Choose a few that you like and could make without any fresh shopping, and keep the ingredients for those at all times. Most follow the same pattern:

          - something filling that suits the way you eat
          - something to make a sauce, such as tinned tomatoes or coconut milk
          - cooking oil and stock
          - something sharp, such as vinegar, to finish

          Take everything out first and group it, so that you can see what you own. Put the odd jars at the front and use one up each week, discarding any that have been open longer than the label allows. Then fill the gaps an item at a time. In future, before buying something for a single recipe, think of another use for it or look up a substitute.
      - key: seasonal fruit
        refer: apples, berries and the like
        cells: {weekly allowance: [4, 14]}
        why: >-
          It covers snacks and puddings cheaply if you follow what is plentiful.
        up:
          - >-
            When the bowl is full I snack from it, and when it's empty I go to the vending machine.
          - >-
            The summer things I love are at their best for such a short while, and I'd hate to miss them.
        down:
          - >-
            The bowl has become a sort of ornament, and I'm throwing out brown bananas at the end of every week.
          - >-
            The market sells off big bowls of it near closing time, for far less than I've been paying.
        more: >-
          Buy some ready to eat and some still firm, so that it ripens through the week instead of all at once. Keep a
          little on show and the rest in the fridge. When something is plentiful and cheap, stew or freeze the surplus
          for the months when it is dear.
        less: >-
          Stick to whatever is piled high and sold loose, and leave anything cut up or out of season. Bags of small or
          oddly shaped pieces taste just the same. Tins in juice are a good standby, and overripe pieces can be cooked
          instead of going in the bin.
        ask: >-
          Everything is on the shelves all year round, so I've no real idea what's in season, and I often pay a lot for
          something that tastes of nothing. How can I tell what's worth buying in a given week?
        guide: |-
          Let the price tell you. When a crop is at its peak there is a glut, so it is cheap, piled near the entrance and usually at its best. If something is unusually dear and comes in a tiny box, it has probably been picked early and carried a long way.

          As a rough guide, citrus belongs to winter, berries and peaches to summer, and apples and pears to autumn, though they store well beyond it. A local growers' calendar will be more exact. Write just the heading on your list and choose when you get there.

          Pick pieces that feel heavy and smell of something, and turn boxes over to look for damp patches. Pears, bananas and peaches will ripen at home, whereas berries, grapes and oranges will never get any sweeter.
      - key: packed lunches
        refer: the midday meals I take to work
        cells: {weekly allowance: [6, 18]}
        why: >-
          Carrying your own midday meal costs a fraction of buying it out.
        up:
          - >-
            What I bring to work is so dreary that I keep abandoning it and going to the café instead.
          - >-
            I'm out of the house on more days than I was, and each of those needs something to take along.
        down:
          - >-
            I've started cooking extra at dinner and taking that in, so I hardly need anything bought specially for the
            purpose.
          - >-
            Work has begun putting on food at some of our meetings, and mine keeps coming home again uneaten.
        more: >-
          Spend it on whatever makes you look forward to the box, such as a good dressing, something crunchy or a small
          sweet thing. Add enough for an afternoon snack as well. If the improvement keeps you out of the café even
          occasionally, it has more than paid for itself.
        less: >-
          Cook an extra portion at dinner and box it before you serve, so that it does not become second helpings. Avoid
          anything sold in individual packets, and fill small tubs from a large one. A flask of soup made from odds and
          ends is about the cheapest meal there is.
        ask: >-
          I always mean to take my own food to work, but mornings are a scramble and by midweek I'm sick of the same
          thing. Then I buy something and feel guilty. How do people keep it up?
        guide: |-
          They take the job out of the morning, and they vary the finish instead of the whole meal.

          1. Cook a plain base and a tray of something roasted at the start of the week.
          2. Chill what you will eat in the following few days, and freeze the rest.
          3. Fill the box while clearing up dinner, changing the sauce or topping each time.
          4. Keep wet and crisp things apart until you eat.
          5. Leave your keys somewhere that reminds you to take it.

          Cool cooked food quickly, use an ice pack if there is no fridge at work, and reheat until it is steaming throughout. Keep a tin of something in your desk for the day you forget. Planning an occasional bought meal also makes the other days easier to stick to.
      - key: cleaning supplies
        refer: detergent, sponges and bin bags
        cells: {weekly allowance: [2, 10]}
        why: >-
          They run out irregularly, and spoil a week's total unless they have a share.
        up:
          - >-
            The washing powder and the bin bags ran out together, and it knocked the whole week's shop sideways.
          - >-
            The cheapest washing-up liquid is so watery that I'm getting through it at a ridiculous speed, so I'd like
            better.
        down:
          - >-
            I looked under the sink and found a small army of half-used sprays that I'd forgotten I owned.
          - >-
            I've started measuring the detergent instead of sloshing it in, and a box now lasts far longer than before.
        more: >-
          Use the room to buy large or concentrated packs of the few things that you always finish, comparing by cost
          per wash. Washable cloths soon pay for themselves against paper. Keep only a single spare of each product,
          stored in its own container and out of reach of children and pets.
        less: >-
          Finish what is under the sink before replacing anything, and measure doses, since most people pour far more
          than the label asks. Washing-up liquid in warm water deals with most surfaces. Fabric softener, wipes and air
          fresheners can all go without your home being any less clean for it.
        ask: >-
          There seems to be a special bottle for every surface in the house, and together they cost a surprising amount.
          I suspect that most are the same stuff in different colours. Which do I really need?
        guide: |-
          Only a few, because there are only a few kinds of dirt.

          - Washing-up liquid handles grease on dishes, worktops and most floors.
          - A mild acid, such as white vinegar, shifts limescale, though it damages natural stone.
          - A cream cleaner or bicarbonate of soda scours what is stuck on.
          - A disinfectant is useful after illness or a risky spill in the kitchen.
          - Laundry detergent does the clothes, and powder is often cheapest per wash.

          Give a product time to work before you wipe, which does more than using extra. Never mix them, and above all keep bleach away from vinegar, ammonia and other cleaners, since the fumes are dangerous. Leave things in their labelled bottles, open a window, and try anything new on a hidden patch first.
      - key: freezer standbys
        refer: the frozen things for nights when I can't face cooking
        cells: {weekly allowance: [4, 16]}
        why: >-
          Something quick in reserve is the best defence against an expensive takeaway.
        up:
          - >-
            I've had a run of late finishes, and each ended with a delivery because there was nothing quick in.
          - >-
            I've finally defrosted the thing and gained a whole drawer, which I would like to fill with something
            useful.
        down:
          - >-
            The drawers are so full that they barely shut, and I can't identify half of what's in there.
          - >-
            I've got into batch cooking at weekends, so my own tubs are doing the job of the bought things.
        more: >-
          Start with plain ingredients that cook straight from frozen, such as peas, spinach and chopped onion, which
          waste nothing. Then add a complete meal that you would truly choose over a delivery. Keep a list on the door,
          so that the extra gets eaten instead of buried.
        less: >-
          Eat through what is there before adding more, starting with the oldest. Refill with spare portions of your own
          cooking, frozen flat in labelled bags. When you do buy, choose plain large bags over anything in a sauce,
          where you are mostly paying for water and packaging.
        ask: >-
          I put leftovers and reduced items in to freeze, and months later I dig out a grey lump that I daren't eat. I'm
          also hazy on what's safe. How do I make it save me money instead of just delaying the bin?
        guide: |-
          Freeze things in the form you will want them, and label them at once with the contents and the day. Meal-sized portions, pressed flat with the air squeezed out, thaw quickly and avoid the grey, dry patches. Those spoil the texture but are not themselves dangerous.

          For safety, freeze bought food before its use-by day, and cool leftovers promptly before they go in. Thaw in the fridge or microwave, never on the counter, then use it soon and reheat only once, until steaming throughout. Soups, stews and sauces come back well, while salad leaves and creamy things do not.

          The saving only happens when something comes out again. Put a meal from there into each week's plan, and buy a reduced item only if you can say which dinner it will become.
      - key: tea and coffee
        refer: my hot drinks at home
        cells: {weekly allowance: [2, 12]}
        why: >-
          A good cup at home makes it much easier to walk past the café.
        up:
          - >-
            The cheap stuff is so grim that I've been buying a cup on the way to work, which defeats the object.
          - >-
            Friends come round to mine now instead of going out, and the kettle is hardly ever off when they do.
        down:
          - >-
            I've cut back on caffeine to sleep better, and a packet lasts me far longer than it used to.
          - >-
            I was given a hamper with enough packets in it to keep me going for a very long while.
        more: >-
          Improve the cup that you care about most, usually the first of the day, and leave the rest ordinary. Buy
          amounts that you will finish while they are fresh, and keep them airtight and out of the light. A flask lets
          the better stuff replace a bought drink too.
        less: >-
          Move away from pods and sachets, which are the dearest way to buy either. Try the shop's own blend in a small
          pack before committing to a large one. Measure instead of guessing, and make only what you will drink, since a
          surprising amount goes cold and down the sink.
        ask: >-
          I'm trying to make my morning drink at home instead of buying it, but mine never tastes as good, and I'm
          tempted by an expensive machine. Would that pay for itself, or is there a cheaper way?
        guide: |-
          Try the cheap fixes first, since freshness and method matter more than machinery.

          - Buy smaller packs, and keep them sealed.
          - Measure the same way each time, changing only one thing at once.
          - If it is bitter, brew more briefly, and if it is sour or thin, brew longer.
          - Clean the pot properly, as old oils taste stale.

          A simple press or filter cone makes a very good cup. If you still want the machine after a month of that, divide its price by what you would save on each drink, allowing for supplies and descaler. Count only the bought cups that it would really replace. If what you love is the walk and the chat, no machine will provide them, and an occasional visit is the better buy.
      - key: basic toiletries
        refer: soap, shampoo and toothpaste
        cells: {weekly allowance: [2, 11]}
        why: >-
          They slip into the trolley with the food, so they need their own share.
        up:
          - >-
            My skin objected strongly to the bargain soap, so I'm going back to the unscented kind that suits it.
          - >-
            I keep running out and paying corner shop prices in a hurry, when a spare would have cost far less.
        down:
          - >-
            I've unearthed a whole drawer of gift sets and hotel bottles, and I intend to work through them all.
          - >-
            I switched to the shop's own versions as an experiment, and I honestly can't tell them from the brands.
        more: >-
          Put it towards the products where the difference matters to you, such as something gentle for your skin or a
          sunscreen that you will really wear. Buy a spare of each regular item when it is reduced. Try new things in a
          small size, as an abandoned bottle is pure waste.
        less: >-
          Use up what you have, with only a single bottle of each kind open at once. Bar soap and plain own-brand
          versions do the same job for much less. Keep buying fluoride toothpaste, sun protection and anything
          recommended for a medical reason, and make the saving on scent and packaging.
        ask: >-
          The bathroom things I buy range from very cheap to startlingly dear, and the packaging all makes the same
          promises. I don't want to ruin my teeth or my skin to save a little. Where is it safe to go cheap?
        guide: |-
          Almost anywhere, provided you check the part that does the work. Anything that is rinsed straight off, such as hand wash or shower gel, is a good place to begin, since the dearer versions mostly add scent. For toothpaste, look for the fluoride content your dentist recommends. For sunscreen, look at the protection rating and that it is broad spectrum. Price tells you little about either.

          Compare by unit price, and look at the versions aimed at men and at women side by side, as near-identical products are often priced differently. Discount chemists can beat the big shops here.

          Change a single product at a time, so that you know the cause if your skin complains. If you have a skin condition or use something on medical advice, ask a pharmacist before swapping it.
  - name: monthly bills sheet
    row: bill
    size: 6
    columns:
      - name: monthly amount
        numbers: {low: 15, high: 180, step: 5, format: "${n}"}
        adds_up: true
      - name: handling
        options: [hands-off, reminder-led, earmarked]
    ask: >-
      Can you draw up a monthly bills sheet for my running costs, leaving out rent and food? They go out at different
      times and in different ways, and I never see them together. I'd like an amount for each, and some idea of how it
      gets paid.
    intro: >-
      Here are the main running costs as monthly averages, with the irregular ones spread across the year. The last
      column shows how each is handled: collected automatically, paid by you when an alert goes off, or built up in a
      pot until it is needed. Check the amounts against your own statements.
    outro: >-
      Take these on one at a time, beginning with whichever contract ends soonest, since that is when you have most
      bargaining power. A bill lowered once goes on saving every month without further effort. Where a line is an
      average, leave the surplus from cheap months alone, because the dear ones will need it.
    occasions:
      - >-
        My wages have just come in, and I'm dividing them between accounts before I have a chance to get any expensive
        ideas.
      - >-
        I've got a comparison site open in another window, and it wants to know what I allow at the moment before
        showing me anything.
      - >-
        I'm on hold to a customer service line, and I'd like my own figures in front of me when somebody finally
        answers.
      - >-
        There's a payment on my statement that looks different from usual, and I want to see what I had originally
        planned for.
      - >-
        I'm going away for a little while, and I need to leave enough in the account to cover things until I'm back.
      - >-
        A friend and I are comparing our running costs over lunch, to find out which of us is being overcharged for
        what.
    pressures:
      - >-
        A batch of price change letters has arrived all together, and the sheet no longer matches what is really leaving
        my account.
      - >-
        I went back over a whole year of statements, and some of my averages turn out to have been wishful thinking on
        my part.
      - >-
        My routine has changed quite a lot lately, and I'm using some things far more and others hardly at all these
        days.
      - >-
        I spent an afternoon ringing round for quotes, with mixed results, and I'd like the sheet to reflect where
        things now stand.
      - >-
        Several introductory deals are ending at about the same time, and I don't want the difference coming straight
        out of my savings.
      - >-
        I've been looking at what the coming season usually costs me, and the money isn't sitting in the right places
        for it.
    checks:
      - >-
        Changing a figure here does not change what a company collects, so contact them wherever a contract is involved.
        Keep enough in the account for the old amount until a statement shows that the new one has taken effect.
      - >-
        Look at when each payment leaves as well as its size. Many providers will move the collection day if you ask,
        and having them all fall just after your wages makes the remaining balance much easier to trust.
      - >-
        Compare any new deal over its whole term, with setup charges, exit fees and built-in rises included. A low
        opening price is often paid for later, so put the day it ends in your calendar straight away.
      - >-
        If there is ever too little to go round, pay first for whatever keeps you housed, warm, well and able to work.
        Ring the others before you miss a payment, as most have arrangements for people who ask early.
      - >-
        Be careful about trimming a line just because it has been quiet lately. Irregular costs tend to arrive in lumps,
        and a full year of statements is a much better guide than the last couple of months.
      - >-
        Open the actual bills now and then, even those that pay themselves. Estimated readings, expired discounts and
        extras you never ordered can run on for a long time when nobody is looking at anything but the total.
    rows:
      - key: heating and electricity
        refer: keeping the place warm and the lights on
        cells: {monthly amount: [80, 180], handling: [hands-off, reminder-led]}
        why: >-
          It swings with the seasons, so an even monthly share prevents a winter shock.
        up:
          - >-
            The supplier had been estimating my usage, and a real reading shows that I get through more than they
            thought.
          - >-
            I've been sitting indoors in a coat to keep the bill down, and the bedroom wall is getting damp.
        down:
          - >-
            My account has built up a large credit, so I'm evidently paying for more than I really use.
          - >-
            I sealed the draughts and sorted out the timer, and the meter has slowed down quite noticeably since.
        more: >-
          Clear any shortfall on the account first, then let a credit build ahead of the cold months. Keep the rooms you
          use properly warm and aired, since damp is costly to put right. Send regular readings, so that the higher
          payment is tracking real use and can be reviewed.
        less: >-
          Concentrate on whatever makes heat, as that is where the money goes. Match the timer to when you are home,
          wash clothes cooler and dry them in the air. Give a reading before asking for a lower payment, and never let
          the home get cold enough to affect your health.
        ask: >-
          I go round switching off lights and unplugging chargers, and the bill doesn't seem to take the slightest
          notice. I can't make any big alterations to the place. What would really make a difference to it?
        guide: |-
          Go after things that heat or cool, because lights and chargers use very little by comparison.

          - Set the timer so that you are not warming an empty home.
          - Try the thermostat slightly lower, while staying comfortable.
          - Seal draughts at doors and windows, leaving proper vents clear.
          - Take shorter showers, and run full loads at a cooler setting.
          - Use the tumble dryer and any plug-in heater sparingly.

          Read the meter on the same day each week to see what works, allowing for the weather. Check that your bills use real readings, and ask the supplier about cheaper plans or help with insulation. Never use an oven or an outdoor heater to warm a room, and keep a working carbon monoxide alarm wherever fuel is burned.
      - key: local transport
        refer: getting around town
        cells: {monthly amount: [50, 150], handling: [reminder-led, earmarked]}
        why: >-
          Small fares add up unnoticed, and you need them covered to get to work.
        up:
          - >-
            Fares have gone up on my route, and there's no other sensible way for me to get to work.
          - >-
            I've been finishing late more often, and I'd rather pay for a ride than walk home in the dark.
        down:
          - >-
            I've started walking part of the way, and I find that I like it better than the crowded bus.
          - >-
            A colleague who lives nearby has offered me a regular lift in return for a share of the fuel.
        more: >-
          See whether the larger amount brings a pass within reach, since that makes every extra trip free. Keep a
          little aside for getting home safely when plans go wrong. It is also worth asking your employer about commuter
          schemes, which can make the same money stretch a good deal further.
        less: >-
          Group errands into a single outing, and walk the short hops where it is safe to. Look for off-peak fares and
          free transfers, and see whether getting off a stop early crosses into a cheaper zone. Leaving a little earlier
          helps too, as running late is what causes most taxis.
        ask: >-
          I pay for each journey as I go, because a pass looks like such a lot of money all at once. My travelling
          varies from week to week, too. How do I work out which is really cheaper?
        guide: |-
          Divide the price of the pass by your usual fare, which gives the number of journeys at which it breaks even. Then count the journeys you really made over the last few months, using your payment history. People tend to imagine a full working month and forget holidays, illness and lifts.

          If you are comfortably above that number, buy the pass. If you are close, paying as you go is usually better, because it costs nothing when plans change. Check whether your system caps fares automatically, and always tap with the same card or device so that the cap applies. Bundles of tickets can suit an uneven week.

          Before committing to a long pass, read the refund rules and register it against loss. You can also buy for busy months only.
      - key: mobile service
        refer: what I pay to keep my phone going
        cells: {monthly amount: [20, 70], handling: [hands-off, reminder-led]}
        why: >-
          It is easy to go on paying for a handset that you already own.
        up:
          - >-
            I keep running out of data before the month ends, and the top-ups cost more than a bigger plan would.
          - >-
            The bargain network has no signal in my own kitchen, and I've been missing calls that really matter.
        down:
          - >-
            The handset is finally paid off, and it works perfectly well, so I've no intention of replacing it.
          - >-
            I looked at my usage, and I get through only a sliver of the data that I'm paying for.
        more: >-
          Pay for coverage and enough data, and resist being moved on to a new handset at the same time. Choose an
          allowance slightly above your busiest recent month. Set a spending cap as well, so that roaming or premium
          numbers cannot add anything on top of the new price.
        less: >-
          Keep your handset and move to a plan for service alone, looking at the smaller brands that use the big
          networks' masts. Download things at home before you go out. Check that any minimum term has ended, and let the
          new provider transfer your number before anything is cancelled.
        ask: >-
          My provider keeps ringing to say that I'm due a free upgrade, and I admit that my battery isn't what it was. I
          assume it isn't really free. How do I compare that with keeping what I have?
        guide: |-
          It is a loan for a handset, folded into the bill. To see its real price:

          1. Multiply the monthly charge by the length of the term.
          2. Add anything paid upfront and any scheduled rises.
          3. Subtract what a similar service-only plan would cost over the same period.
          4. Compare what remains with the handset's price in a shop, new and refurbished.

          Then get a quote for a replacement battery, which often makes an old phone feel new for a small part of that. The good reason to change is that the maker has stopped sending security updates, which matters if you do your banking on it.

          Do not agree during their call. Ask when your present term ends and whether the price drops then, because with some providers it simply carries on.
      - key: home internet
        refer: the broadband line
        cells: {monthly amount: [35, 90], handling: [hands-off, reminder-led]}
        why: >-
          The price tends to jump when an opening deal ends, so it needs watching.
        up:
          - >-
            My opening deal has run out, and nobody else serves my street, so I'm stuck with the higher price.
          - >-
            The connection drops whenever I'm on a video call, and I need something more dependable than the basic
            package.
        down:
          - >-
            I rang up and said that I was leaving, and they suddenly discovered a much better price for me.
          - >-
            I'm paying for a speed meant for a houseful of gamers, when I mostly read and watch the odd film.
        more: >-
          Before buying more speed, plug a computer straight into the router. If that works well, the fault is the
          wireless signal, and moving the router will help more than a dearer package. Otherwise pay for a more reliable
          line, and ask for a guaranteed minimum speed in writing.
        less: >-
          Drop to a slower tier, which is plenty for ordinary browsing and films, and remove any bundled extras. See
          whether you are renting equipment that you could return. Ask about reduced plans for lower incomes too, and
          check that a downgrade does not quietly start a long new contract.
        ask: >-
          New customers are being offered the very same package for much less than I pay, which makes me furious. I hate
          haggling, though, and I don't really want the bother of switching. What do I say to them?
        guide: |-
          You need very little haggling if you have a real alternative in front of you.

          1. Check that your minimum term has ended.
          2. Find a rival's offer for your address, including setup charges.
          3. Ask for the cancellations team, who usually have the best discounts.
          4. Say that you would like to stay, quote the rival, and ask whether they can match it.
          5. Wait quietly, and ask once whether that is their best.

          Turn down extra speed or channels offered in place of a lower price. Before accepting, ask how long the price lasts, whether it rises partway and what leaving would cost, and get that by email. If they will not move, you can simply say that you will think it over. Switching is often less bother than it sounds.
      - key: contents insurance
        refer: the cover for my belongings
        cells: {monthly amount: [15, 50], handling: [hands-off, earmarked]}
        why: >-
          A small premium stops a fire or a burglary from emptying your savings.
        up:
          - >-
            I walked round adding up what it would cost to replace everything, and I'm covered for nowhere near enough.
          - >-
            My policy turns out to exclude anything I take out of the house, which is where I lose things.
        down:
          - >-
            I got some quotes before renewing, and the same cover is available elsewhere for a good deal less.
          - >-
            I've been paying extra to cover things that I no longer own, and those can come off the policy.
        more: >-
          Raise the total insured to a realistic replacement figure first, since falling short can reduce any claim.
          Then choose cover that pays for new items instead of their worn value, and list anything above the single item
          limit. Extras such as cover away from home come after those.
        less: >-
          Shop around before renewal and remove extras that duplicate cover you have elsewhere. Paying for the year at
          once often avoids a credit charge. A higher excess lowers the premium, but only choose one that you could pay
          tomorrow, and never understate what you own to get a cheaper quote.
        ask: >-
          I've paid for cover on my things for years and never claimed, and I don't own anything very grand. It's
          tempting to cancel and put the money in savings instead. How do I decide whether I need it?
        guide: |-
          Ask whether you could replace everything at once. Go from room to room pricing clothes, furniture, bedding, pans and electronics as new, and most people reach a total far above their guess. Insurance is for that loss, the rare one which savings could not absorb. Never having claimed is the normal experience and does not mean that it was wasted.

          A building's own policy will not usually cover a tenant's belongings, and some leases require you to have yours. Many policies also include liability and somewhere to stay after a fire, which can matter more than the possessions.

          Where you can sensibly carry the risk yourself is on small things, such as extended warranties and cover for a single appliance. Drop those first. Then film each room, and keep the recording somewhere outside your home.
      - key: prescriptions and dental care
        refer: looking after my health and teeth
        cells: {monthly amount: [20, 80], handling: [reminder-led, earmarked]}
        why: >-
          Routine care costs far less than the emergencies that come from delaying it.
        up:
          - >-
            I've been told that an old filling will need replacing before long, and I'd like the money ready.
          - >-
            The pharmacy's charges have gone up, and I never want to be choosing between that and the shopping.
        down:
          - >-
            My pharmacist pointed out a cheaper equivalent, and my doctor is perfectly happy for me to switch to it.
          - >-
            The course of treatment that I was paying for has finished, so it's only routine visits from here.
        more: >-
          Book anything that you have been putting off, since small problems are the cheap ones. Let the rest build up
          between visits, aiming to hold whatever you would have to pay yourself before any cover begins. For larger
          work, ask for a written estimate and whether it can be staged.
        less: >-
          Save on the price while keeping the care. Ask a pharmacist about generic versions, longer supplies and
          assistance schemes, and check what your workplace benefits include. Never skip or split doses to make them
          last. If cost is becoming a problem, tell whoever prescribes, as there is often an alternative.
        ask: >-
          Health costs come at me in unpredictable lumps, and I'm always too embarrassed to ask the price until I'm
          standing at the desk. How do I plan for them, and is it all right to question a quote?
        guide: |-
          It is quite all right, and staff are asked every day. Before any planned treatment, find out:

          - the full price in writing, including follow-up visits
          - what is urgent, and what can safely wait
          - whether there is a simpler option, and its drawbacks
          - what any cover of yours will pay, confirmed by the insurer

          For planning, total last year's routine costs and spread them over the months, with something added for the unexpected. Ask for an itemised bill afterwards, as errors happen. If a large sum is due, ask about an interest-free arrangement with the practice before accepting any medical credit product. Teaching clinics can be much cheaper if you have time to spare. Pain, swelling or anything that is getting worse should be seen promptly, whatever is in the pot.
      - key: clothes and shoes
        refer: replacing what I wear
        cells: {monthly amount: [20, 80], handling: [reminder-led, earmarked]}
        why: >-
          Things wear out whether you plan for it or not, usually several together.
        up:
          - >-
            My everyday boots have started letting in water, and the cobbler says that they're past being mended again.
          - >-
            Most of what I wear to work is fraying at the same time, and it's beginning to be noticeable.
        down:
          - >-
            I went through the wardrobe and found plenty that I'd forgotten about, some of it never even worn.
          - >-
            Some friends and I have started swapping things we're tired of, and I've done very well out of it.
        more: >-
          Put it into what you wear hardest, which usually means footwear and a coat. Look at seams, soles and washing
          instructions before the label, and choose things that can be repaired. Keep a list of real gaps, and let the
          money wait until the right item turns up.
        less: >-
          Replace only what has worn out, and try a repair first. Search second-hand for makes and sizes that you
          already know fit, so that little is wasted on mistakes. Washing cooler and drying in the air will make what
          you own last longer, as will resting footwear between wears.
        ask: >-
          People tell me that buying cheap means buying again, but I've also had expensive things fall apart, and I
          can't afford the best of everything. How do I know when it's worth paying more for something to wear?
        guide: |-
          Think in cost per wear. Paying more makes sense for something that you will use most days for years, and hardly ever for an occasion, a passing fashion or a size that may change. Be honest about the number of wears, since that is where people talk themselves into things.

          Price is a weak guide to quality, so inspect the item. Hold the cloth to the light, tug gently at a seam, and try the zip several times. See whether a sole is stitched or can otherwise be replaced. Read the care label too, because dry cleaning can soon cost more than the garment did.

          The biggest gain usually comes in moving from the very cheapest to the middle of the range. Beyond that you are largely paying for the name, which is much cheaper second-hand.
      - key: birthday presents
        refer: what I give family and friends on their big day
        cells: {monthly amount: [15, 60], handling: [reminder-led, earmarked]}
        why: >-
          They come round every year, so they need never arrive as a surprise.
        up:
          - >-
            Someone close to me has a landmark year coming, and I want to mark it with something proper.
          - >-
            I'd forgotten to count cards, wrapping and postage, which sometimes cost as much as the thing inside the
            parcel.
        down:
          - >-
            The adults in my family have agreed to stop buying for each other, to the relief of everyone.
          - >-
            I made something by hand for a friend, and it went down better than anything I've ever bought her.
        more: >-
          Assign the extra to particular people, or it will just raise what you spend on everyone. Keep a list of things
          they mention during the year, and buy when the price is good. For a big occasion, joining with others often
          gets something that they will value far more.
        less: >-
          Agree a limit with the people concerned well ahead, since most will be glad of it. Offer a meal, an outing or
          help with a job, and fix a day so that it really happens. Shopping early saves express postage, and a
          thoughtful letter is often the part that gets kept.
        ask: >-
          My family are generous givers, and I always feel that I have to match whatever they spent on me, usually in a
          last-minute panic. I'd like to scale it back without seeming mean. How do I raise it?
        guide: |-
          Raise it well away from anyone's big day, so that it is plainly about your budget and nobody takes it personally. Start with the relative most likely to agree.

          - Give the reason briefly: "I'm saving this year, so I'm keeping things small."
          - Propose something definite, such as a limit, children only or a shared meal.
          - Say that you would be glad of the same in return.
          - Keep to it, even if someone else does not.

          Some people love giving and will carry on regardless. Thank them warmly and let them, because it is no debt. To end the panic, put every occasion in your calendar with an alert well ahead. Late buying is expensive largely because money ends up standing in for the thought you had no time for.
      - key: household repairs
        refer: fixing things that break around the place
        cells: {monthly amount: [20, 90], handling: [reminder-led, earmarked]}
        why: >-
          Something always breaks eventually, and a small pot keeps it off the card.
        up:
          - >-
            The washing machine has begun making a noise like a cement mixer, and I doubt that it has long.
          - >-
            I've been ignoring a list of small faults, and at least one of them is turning into a big one.
        down:
          - >-
            Nothing has broken for a good while, and the pot has grown enough to cover a typical call-out.
          - >-
            I've learned to do the simple jobs myself, with tools borrowed from a neighbour who owns absolutely
            everything.
        more: >-
          Deal first with anything involving water or safety, since those get dearer by waiting. Then build towards the
          price of replacing your oldest essential appliance. Having the money ready lets you compare quotes and wait
          for a fair price, instead of taking whoever can come that same evening.
        less: >-
          Prevent what you can by cleaning filters, clearing drains and catching drips early. Before paying anyone,
          check whether a warranty applies or the job is somebody else's responsibility. Save small tasks up for a
          single visit, and leave gas and wiring to qualified people however tight the money is.
        ask: >-
          When an appliance goes wrong, I never know whether to pay someone to look at it or cut my losses and buy
          another. The call-out alone can be a fair part of the price. Is there a rule for this?
        guide: |-
          A common rule is to replace when the repair would cost more than half the price of a new one and the machine is well into its expected life. Before you get that far:

          1. Look up the symptom in the manual, as blocked filters cause many apparent breakdowns.
          2. Check for a warranty or a recall.
          3. Ring a repairer with the model number, and ask for the likely fault and price.
          4. Ask whether the call-out charge comes off the final bill.

          Compare that with the full cost of replacing, including delivery, fitting and taking the old one away. A first fault in a sound machine is usually worth mending, while a string of them is not. Stop using anything that smells of burning or trips the power, and get it looked at professionally.
