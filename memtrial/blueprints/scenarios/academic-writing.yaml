name: academic-writing
brief: "Turning a small interview study into a journal paper, as a part-time researcher."
nouns: [manuscript, journal article]

variants:
  - title: beekeeping paper
    handle: beekeeping
    goal: submit a paper on urban beekeeping that makes 3 well-supported claims
    options:
      central theme: [informal apprenticeship, rooftop rivalry, grief over lost colonies, stewardship]
  - title: houseboat paper
    handle: houseboat
    goal: submit a paper on houseboat living that engages with 40 earlier studies
    options:
      central theme: [mooring insecurity, towpath solidarity, chosen simplicity, bureaucratic invisibility]
  - title: dialect paper
    handle: dialect
    goal: "submit a paper on how families pass on a dialect, built around 4 case histories"
    options:
      central theme: [accent shame, grandparents as guardians, playful revival, classroom correction]
  - title: lido paper
    handle: lido
    goal: "submit a paper on what a lido means to its regulars, with 5 recommendations for councils"
    options:
      central theme: [shared endurance, poolside equality, civic nostalgia, seasonal ritual]
  - title: busking paper
    handle: busking
    goal: submit a paper on busking as a livelihood that compares 3 cities
    options:
      central theme: [pitch etiquette, cashless tipping, licensing anxiety, fleeting intimacy]
  - title: laundrette paper
    handle: laundrette
    goal: "submit a paper on the laundrette as a meeting place, drawing on 6 sites"
    options:
      central theme: [familiar strangers, enforced idleness, unpaid caretaking, fear of gentrification]
  - title: genealogy paper
    handle: genealogy
    goal: submit a paper on amateur genealogy that answers 2 open questions in the field
    options:
      central theme: [inherited secrets, imagined kinship, archival thrill, duty to descendants]

attributes:
  - name: target journal
    options:
      - Everyday Life Quarterly
      - Fieldwork Review
      - Community Inquiry
      - Annals of Local Culture
      - Meridian Social Studies
    refer: [where I'm submitting it, the publication I'm aiming at]
    tell: ["I'm submitting the paper to {value}.", "I'm writing the paper for {value}."]
    asides: ["A friend had a piece turned down by {value} and is still sore about it."]
    reasons: [the other journal has paused submissions, I read some recent issues and found a better fit]
    advice:
      - >-
        Read a handful of their recent interview studies for construction as well as content. Mark where each states its
        contribution, how much room it gives to method, and how long its quotations run. Then find a debate in those
        pages that your material can move along, and join it explicitly. Editors reject most quickly when they can't see
        why their own readers would care, so make that visible from the start.
      - |-
        An editor's first pass is mostly a check on fit, so make it easy to pass:

        - Compare your question with their stated aims and scope.
        - Choose the right article type, since each has its own rules.
        - Strip identifying details from the file if review is anonymous.
        - Engage with relevant work they have published, without padding.

        Go through the guidelines for authors now, while following them costs you nothing in rewriting.
      - >-
        Look at the editorial board and at who has published there lately, because your reviewers will probably be
        people like them. Picture the most sceptical of them reading over your shoulder: which terms would they want
        defined, and whose work would they expect to see? Keep a fallback in mind with a similar readership, so that a
        refusal means light revision. Only ever have the manuscript under consideration in a single place.
    context:
      - >-
        I've only ever read it as an outsider, and I can't tell what makes its editors take a piece seriously. How do I
        give mine a fair chance?
      - >-
        My last attempt at publishing was rejected without going to review, and I would dearly like to get past the
        editor's desk this time.
      - >-
        Several of the articles that got me interested in research appeared there, so I feel a bit presumptuous about
        sending them anything of mine.
    compare:
      figure: rough wait for a decision
      numbers: {low: 6, high: 24, step: 2, format: "{n} weeks"}
      lowest: quickest
      notes:
        - "Its readers are used to small studies, provided the wider point is made plainly."
        - You would need to connect your argument to debates already running in its pages.
        - Expect reviewers there to ask closely about how the interviews were arranged and interpreted.
        - "The audience crosses disciplines, so specialist terms would need explaining as they appear."
        - A brief enquiry to the editor would show whether the topic is welcome.
      verdict: >-
        Choose by readership first, since a fast refusal gains you nothing. See which of them turns up most often among
        the sources you actually use, and read its latest issue. Let the wait decide only between equally good fits, and
        treat any estimate as loose.
  - name: word limit
    numbers: {low: 6000, high: 9500, step: 250, format: "{n} words"}
    refer: [how long the whole piece can be, the maximum length of the full text]
    tell: ["The whole paper has to fit in {value}.", "I'm keeping the full text under {value}."]
    asides: ["A student I know wrote {value} on methods alone, heaven help her examiner."]
    reasons_up: [the editor will allow extra room for quotations, I had misread the guidelines]
    reasons_down: [the editor has asked for shorter pieces, I need to leave room for the appendix]
    advice:
      - >-
        Find out first what the count includes, because references, tables and footnotes can take a surprising share.
        Then give each section an allowance before drafting, with the largest going to your evidence. Aim somewhat under
        the ceiling, as reviewers nearly always ask for additions and seldom say what to remove. If you overshoot badly,
        drop an entire side argument. Shaving every sentence leaves a paper that is dense and still trying to do too
        much.
      - |-
        When space runs short, cut in this order:

        - Passages that announce what you are about to say or repeat what you have said.
        - Summaries of studies that you never return to.
        - Extra quotations that make the same point as the first.
        - Side findings that the main claim doesn't need.

        Protect your interpretation of each extract, since that is what reviewers are judging. Move whatever you remove into a separate file, which makes cutting less painful.
      - >-
        An article has room for a single argument made properly. Write yours at the top of the draft and ask of each
        paragraph whether it sets up, supports or qualifies that claim. Trim quotations to the part that does the work,
        marking omissions honestly and keeping the speaker's meaning. Ask whether the journal takes supplementary files,
        too, since the interview guide and coding details can often go there without eating into your allowance.
    context:
      - >-
        I always write long, and with so many good stories in the interviews I can see myself sailing past it. How do I
        stay inside?
      - >-
        The last thing I wrote at any length was a dissertation, where I had room to explain everything. This feels much
        less forgiving.
      - >-
        It sounds roomy until I think about quotations, because the people I spoke to never said anything briefly, and I
        hate cutting them off.
  - name: submission deadline
    date: {earliest: 10, latest: 45}
    refer: [the day it's due, when I have to hand it in]
    tell: ["The paper has to be submitted by {value}.", "I've promised to have the paper in by {value}."]
    asides: ["A friend's thesis is due on {value}, and she has gone very quiet."]
    reasons_up: [the editor has granted an extension, transcribing took far longer than I thought]
    reasons_down: [the issue has been brought forward, I want to submit before a busy spell at work]
    advice:
      - >-
        Plan backwards, starting with the parts that depend on other people. Anyone who has to read or approve the text
        needs warning and a clear request. Before their turn you need a complete rough draft, and after it you need time
        to act on what they say. Leave room to put the manuscript in a drawer and reread it cold. If you slip, narrow
        the argument and leave that checking time alone.
      - |-
        Break the run-up into checkpoints that you can't argue with:

        - Every section exists, however roughly.
        - The argument holds from start to finish.
        - All authors have approved the text.
        - Quotations and sources have been checked.
        - The files are uploaded and the generated copy looks right.

        Put each on the calendar against time you really have free. Register on the submission site early, as the forms often ask for things you need from somebody else.
      - >-
        Get to a complete, ugly draft as early as you can, because until then you have no idea how much work remains.
        Save demanding interpretation for your longer sittings and use scraps of time for references and formatting. Set
        a point after which you stop reading new material. If it becomes plain that you won't make it, tell the people
        affected promptly and propose a realistic alternative, which goes down far better than silence.
    context:
      - >-
        Without something fixed I would tinker for ever, but my research time comes in scraps around the day job. How
        should I pace myself?
      - "I have a history of finishing things in a panic, and I'd like this to be the piece where I break the habit."
      - >-
        Seeing it on the calendar makes my stomach turn a little, mostly because I can't judge how long the final stages
        really take.
  - name: co-author
    options: [Dr Okonkwo, Dr Lindgren, Dr Farrokh, Dr Villanueva, Dr Ashby, Dr Moreau]
    refer: [who I'm writing it with, the other name on the byline]
    tell: ["I'm writing the paper jointly with {value}.", "{value} will be the second author."]
    asides: ["I heard {value} speak at a conference years ago, on something quite unrelated."]
    reasons:
      - the person I started with has gone on leave
      - the person I started with had too much teaching and stepped aside
    advice:
      - >-
        Agree in writing who drafts which section, whose name goes first and who deals with the editor. Decide who has
        the last word on interpretation, too, before there is anything to disagree about. A friendly email is enough.
        Check that your ethics approval lets them see the transcripts, and share those only through approved storage.
        Revisit the arrangement if the workload shifts, since resentment about credit usually grows from assumptions
        nobody voiced.
      - |-
        A few working rules prevent most of the friction:

        - Keep a single master copy, so that you never merge rival versions.
        - Say what kind of comment you want whenever you hand something over.
        - Talk through disputes about the argument, and keep margin comments for small things.
        - Let the lead writer smooth the voice at the end.

        Finish each conversation by confirming who will do what, and by when, in a short message.
      - >-
        Use the difference between you. Whoever did the interviews knows the tone and the circumstances, while the other
        can see what a stranger would find unconvincing. Each read the same transcript, write a paragraph on what
        matters in it, and compare. Where you differ, go back to the passage and leave seniority out of it. Swap a short
        piece of drafting early as well, so that you discover each other's standards while little is at stake.
    context:
      - >-
        We get on well in conversation, but we've never written anything together, and I suspect our habits are quite
        different. What should we sort out?
      - >-
        They have published far more than I have, which is reassuring, though I worry I'll give way on things I actually
        know better.
      - >-
        I've been alone with this material for so long that sharing it feels odd, and I want the partnership to start on
        the right foot.
  - name: sample size
    numbers: {low: 12, high: 34, format: "{n} participants"}
    refer: [how many people are in the study, the number of interviewees]
    tell: ["The study rests on {value}.", "I'm including interviews with {value} in all."]
    asides: ["An article I read recently had {value} and made wild claims about the whole country."]
    reasons_up: [some late volunteers came forward, I recovered recordings I thought were lost]
    reasons_down: [not everyone returned a consent form, I've tightened who counts as eligible]
    advice:
      - >-
        Say how you found people and who is missing, which matters more than the count. Readers need to know whether you
        reached only the confident and well connected, and what that might hide. Justify the scale by the narrowness of
        your question and the depth of the conversations. Be wary of claiming saturation unless you can explain how you
        judged it, and keep your claims to how something is experienced, leaving its prevalence to others.
      - |-
        Reviewers tend to accept a small study when its selection is transparent, so report:

        - Who was eligible, and why you drew the line there.
        - How people were approached, and through whom.
        - Who declined or withdrew, as far as you know.
        - What range of circumstances the group covers.
        - Why you stopped recruiting, including practical reasons.

        Use broad bands for personal details, since a precise combination of age and job can identify somebody in a small community.
      - >-
        Make a private grid with interviewees down the side and your main ideas across the top. It will show at a glance
        whether a claim rests on the whole group or on a few vivid talkers. In the text, avoid percentages, which
        suggest a precision the design can't support. Describe the variation instead, and say under what circumstances
        people differed. Check that the total agrees everywhere it appears, including tables and the summary.
    context:
      - >-
        My colleagues at work think in surveys, and they look politely baffled when I tell them. How do I defend a study
        of this scale?
      - >-
        Every interview took real effort to arrange, and some ran far longer than planned, so there is a great deal of
        material behind that figure.
      - >-
        I keep imagining a reviewer asking why I stopped where I did, and I don't yet have an answer that sounds
        scholarly.
  - name: analysis method
    options: [thematic analysis, grounded theory, narrative analysis, discourse analysis, template analysis]
    refer: [how I'm making sense of the transcripts, the qualitative approach I chose]
    tell: ["I'm analysing the interviews using {value}.", "My approach to the transcripts is {value}."]
    suggest: ["I'd use {value}, which suits long interviews and is familiar to reviewers."]
    asides: ["A doctoral student I met is using {value} on hospital records, and regretting it."]
    reasons: [a methods workshop changed my mind, the other approach didn't suit what people actually told me]
    advice:
      - >-
        Name the version you follow, because most approaches have rival schools with different ideas of good practice.
        Read its founding text alongside a published study that uses it well. Then describe what you really did at each
        stage, including departures and the reasons for them. Avoid borrowing quality checks from another tradition just
        because they sound rigorous. A reviewer who knows the approach will notice the mismatch sooner than any gap in
        detail.
      - |-
        Build a trail as you go, so that the write-up is easy to defend:

        - Read each interview whole before breaking it up.
        - Keep dated memos on what you noticed and why it mattered.
        - Save earlier versions of your categories or readings.
        - Look deliberately for passages that resist your account.

        Later, pick an extract and show how you got from the speech to the claim. That persuades better than a list of textbook stages.
      - >-
        Try the whole procedure on a rich transcript and an awkward one before applying it to the rest. Feeling muddled
        at this point is normal. Watch for the common trap of sorting answers under your interview questions and calling
        the piles findings. Ask what the speaker takes for granted, what they are doing by telling it this way, and
        where others differ. You are getting somewhere when you can say something no interviewee said outright, and
        support it.
    context:
      - >-
        I've read the textbook account, but it all seems much tidier than what happens when I sit down with a real
        transcript. How do I do it properly?
      - >-
        My training in this was brief and a long time ago, so I'm anxious about using the label without really earning
        it.
      - >-
        So many papers name an approach and then say that ideas simply emerged. I'd like mine to show the actual work
        that went in.
    compare:
      figure: estimated background reading
      numbers: {low: 80, high: 320, step: 20, format: "{n} pages"}
      lowest: lightest
      notes:
        - "It has competing versions, so you would need to say whose you are following."
        - "It rewards slow rereading, and works poorly if squeezed into very short sittings."
        - A published worked example would teach you more about it than a general textbook.
        - Reviewers will expect to see how you moved from raw speech to your claims.
        - Check that your transcripts hold the kind of detail that this approach depends on.
      verdict: >-
        Start from your question: are you after shared patterns, a process, the shape of people's stories or the work
        their language does? Try the likeliest approach on a real transcript and see whether it shows you anything new.
        The reading is a small cost beside a poor fit.
  - name: coding software
    options: [NVivo, ATLAS.ti, MAXQDA, Taguette, Dedoose]
    refer: [the program I tag the interviews in, the tool that holds my transcripts]
    tell: ["I'm coding the transcripts in {value}.", "All the interview material is going into {value}."]
    suggest: ["I'd code the transcripts in {value}, so that you can pull up every passage on a point at once."]
    asides: ["The research group down the corridor uses {value} and grumbles about it daily."]
    reasons: [I lost access to the other program, the other program kept crashing on long files]
    advice:
      - >-
        Remove names before you import anything, and confirm that wherever the program stores files is allowed by your
        ethics approval. Finish correcting the text first, since editing it afterwards can be awkward. Use a consistent
        label for each interview and keep the identity key somewhere else entirely. Then run a small trial: tag a
        transcript, retrieve the passages and export them. It is better to find any snag before the whole study is
        inside.
      - |-
        You need only a few habits to get the benefit:

        - Give every code a definition when you create it.
        - Select enough surrounding text for a passage to make sense alone.
        - Review near-duplicates regularly, taking a backup before merging.
        - Export the codebook and tagged extracts in a form that opens without the program.

        Keep those exports in approved secure storage. Leave the charts and fancy queries until you have a question that calls for them.
      - >-
        Treat the program as a filing cabinet. It can fetch every passage on a point, but it can't tell you what they
        mean, and easy tagging tempts people into making far too many codes. After each sitting, pull up a code, read
        its contents together and write a paragraph about them. Return to whole interviews regularly so that you keep
        the context. Back up securely, and check that a backup really opens.
    context:
      - >-
        Until now I've managed with highlighters and the living room floor, so I'm wary of making a mess on screen. How
        should I set it up?
      - >-
        I tend to lose whole evenings fiddling with new programs, and I want this to help me think without becoming a
        hobby.
      - >-
        The interviews contain some very personal things, and the idea of losing them or exposing them worries me more
        than learning the menus.
    compare:
      figure: estimated setup time
      numbers: {low: 30, high: 150, step: 15, format: "{n} minutes"}
      lowest: quickest
      notes:
        - Check where it stores your files before putting any interview material into it.
        - It covers the basics of tagging passages and pulling them up together afterwards.
        - "Ask whether your institution supports it, as local help saves a lot of frustration."
        - "Try exporting from it early, to see how much of your work comes out intact."
        - Sharing a project with another researcher is worth trying out before you commit.
      verdict: >-
        Rule out anything that conflicts with your promises about storing data. Then try the rest on a dummy transcript,
        going all the way from import to export. For a small study, comfortable reading and easy retrieval count for
        more than features, and setup only happens at the start.
  - name: theoretical lens
    options: [social capital, actor-network theory, place attachment, symbolic interactionism, communities of practice]
    refer: [the body of theory I'm drawing on, my conceptual framework]
    tell: ["I'm framing the argument through {value}.", "Conceptually, I'm leaning on {value}."]
    suggest: ["I'd frame it through {value}, which ties your material to a debate that readers know."]
    asides: ["A lecturer I once had could explain anything through {value}, including lunch."]
    reasons: [the old framing explained too little, a seminar audience pulled the old framing apart]
    advice:
      - >-
        Use only the concepts that do some work in your findings. Define each in plain language, cite the source you
        actually read, and show it at work on an extract. A useful check is to delete the theoretical terms from a
        paragraph and see whether any insight is lost. If nothing is, you have only relabelled what people told you.
        Keep going until the idea explains something that would otherwise stay puzzling.
      - |-
        Write short answers to these before drafting the framework:

        - What does this perspective make you notice that common sense would miss?
        - Whose version are you using, and how do they define the terms?
        - What is the strongest criticism of it?
        - Where does your material fail to behave as it predicts?

        The last answer is often the contribution. Bring the same concepts back when you interpret the evidence, so that they don't vanish after the opening.
      - >-
        Show where your material strains the theory, because another confirmation of a well-known idea interests few
        editors. You might find a condition it overlooks, a distinction it blurs or a setting where it works in reverse.
        A modest refinement is plenty. Read an original statement of the idea and a recent critique, and resist adding
        further frameworks to cover every loose end. Let people speak in their own language first, then introduce the
        concept.
    context:
      - >-
        Theory is the part where I feel least sure of myself, and I'm afraid it will look bolted on. How do I make it
        earn its place?
      - >-
        Some passages in the interviews made much more sense after I read about it, though others still refuse to fit at
        all.
      - >-
        I came to research from practical work, so I'm allergic to jargon and want the people I interviewed to recognise
        themselves in the result.
  - name: central theme
    refer: [the main thing I found, the finding everything else hangs on]
    tell: ["The strongest thread in the interviews is {value}.", "I'm building the findings around {value}."]
    asides: ["An older study from another country was all about {value}."]
    reasons: [I reread the transcripts from the beginning, the earlier idea rested on too few voices]
    advice:
      - >-
        State it as a sentence that someone could disagree with. A label tells readers the topic, whereas a claim tells
        them what happens, to whom and under what conditions. Then break that sentence into the smaller things you must
        show for it to stand, and use those as subheadings. If any of them rests on a lone memorable speaker, either
        find more support or narrow the claim until the evidence carries it.
      - |-
        Try to knock it down before a reviewer does:

        - Reread the interviews in which it seems absent.
        - Check whether your own questions put the idea into people's mouths.
        - Write out the best rival explanation, and look for evidence of it.
        - See whether it holds for newcomers as well as old hands.

        Include the people who don't fit. Explaining why they differ usually sharpens the claim and makes the rest of your account more credible.
      - >-
        Give it edges. Write a paragraph on what counts as an instance, what looks similar but doesn't, and how it
        varies between people. Then choose a clear example, a borderline example and a contrary example, and explain
        each in full. Be open about where speakers named the thing themselves and where it is your inference. Other
        interesting threads should appear only where they help to explain it, and can otherwise wait for another paper.
    context:
      - >-
        It wasn't what I went in looking for, and I keep wondering whether I'm seeing it everywhere just because I like
        it. How do I firm it up?
      - >-
        People rarely said it outright, but it kept surfacing in their stories, often just as I was about to switch off
        the recorder.
      - "I can talk about it for ages, yet whenever I try to write it down it comes out as a topic with no argument."
  - name: daily writing quota
    numbers: {low: 300, high: 800, step: 50, format: "{n} words"}
    refer: [how much I draft in a day, my daily drafting goal]
    tell: ["I'm going to write {value} a day.", "I'm holding myself to {value} a day."]
    suggest: ["I'd write {value} a day, and leave the tidying for a separate sitting."]
    asides: ["A professor I follow says she does {value} a day before her coffee."]
    reasons_up: [I've fallen behind, the writing is flowing better now that I have an outline]
    reasons_down: [I was padding to hit the number, my day job has got busier]
    advice:
      - >-
        Keep drafting apart from checking. Leave a marker for any missing reference and carry on, because a quick search
        easily swallows the sitting. Have the extracts you need open beforehand, and start by telling an imagined
        colleague what they show. Rough explanation counts towards the total, while pasted quotations shouldn't. Stop
        while you still know what the next sentence is, and leave yourself a cue so that starting again takes little
        effort.
      - |-
        A routine survives better when it leaves little to decide:

        - Choose the paragraph you will tackle before you sit down.
        - Reread only the end of the previous stretch.
        - Keep messages closed until you have finished.
        - Log the count, then stop without guilt.

        If you miss a day, begin afresh without carrying the debt. When you move on to revising, measure by sections dealt with, since good work then often makes the draft shorter.
      - >-
        Think of each sitting as making a small point completely: a claim, the evidence for it and why it matters. That
        gives you usable paragraphs, whereas chasing the count alone produces padding. If you're stuck, write about the
        difficulty itself, since a blockage often means the idea isn't settled. Look back over your log now and then. If
        you miss more often than you hit, change the conditions or the target before blaming your character.
    context:
      - >-
        I've been waiting for long free stretches that never come, so small and regular seems worth a try. How do I make
        it stick?
      - >-
        My trouble is that I polish the same paragraph over and over, then find the whole sitting has gone with nothing
        new.
      - >-
        After a full day of other work it takes me ages to get back into the argument, and that's usually when I give
        up.
  - name: citation style
    options: [APA, Harvard, MLA, ASA, MHRA]
    refer: [the format my references follow, the convention for citing sources]
    tell: ["The references will follow {value} style.", "I'm citing everything in {value} style."]
    asides: ["My niece has to use {value} for her essays and rings me in tears about it."]
    reasons: [the guidelines for authors have been updated, the editorial office corrected me]
    advice:
      - >-
        Let software do the formatting, then check the odd sources by eye. Journals often use their own variation on a
        standard, so compare your output with their guidelines and a recent article, and confirm which edition they
        follow. Capture page numbers as you quote, since hunting for them later is slow. Leave any manual corrections
        until the very end, as refreshing the document can wipe them out without warning.
      - |-
        Most errors turn up in the same few places:

        - Chapters in edited books, where authors and editors get confused.
        - Reports with an organisation as the author.
        - Web pages with no obvious date.
        - Articles that appeared online before joining an issue.

        Find a model entry for each kind and follow it consistently. At the end, check in both directions that everything cited is listed and that everything listed is there for a reason.
      - >-
        Accuracy matters more than punctuation, since a copy editor can mend a comma but can't tell that you have
        credited the wrong person. Check each citation against what the source really says, and be open when you know a
        work only through somebody else. For unusual items, collect the creator, title, date and where it can be found.
        Your own interviews are normally treated as data and labelled by pseudonym, but see what the journal asks.
    context:
      - >-
        I was taught a different system as a student, and my fingers still slip into it when I'm tired. What should I
        watch out for?
      - >-
        Quite a few of my sources are odd things like leaflets and council minutes, which never seem to match the
        examples in the guides.
      - >-
        Fiddly formatting is my least favourite part of all this, and I'd hate to annoy an editor over something as dull
        as commas.
  - name: reference manager
    options: [Zotero, Mendeley, EndNote, Paperpile, JabRef]
    refer: [the program that holds my sources, what builds my bibliography]
    tell: ["I'm collecting my sources in {value}.", "My reading all gets filed in {value}."]
    suggest: ["I'd collect your sources in {value}, and let it build the bibliography."]
    asides: ["A librarian I chatted to keeps her own recipes in {value}."]
    reasons: [the plugin kept mangling my document, sharing the collection was too awkward]
    advice:
      - >-
        Correct each record as you add it, because imported details are often wrong. Look at the item type, the authors'
        names and the capitals in the title, and import by DOI where you can. Start with the sources you know you'll
        cite and leave the backlog alone. Merge duplicates early, or the same work will be listed under separate
        entries. Always fix mistakes in the record itself, so that every later citation inherits the repair.
      - |-
        Keep the system simple enough to use when you're tired:

        - Make a single collection for this paper.
        - Tag items by the job they do in your argument.
        - Mark what you have read and what you've merely saved.
        - Add a line on what each source claims and why you need it.

        Put quotation marks and a page number on anything you copy, so that it can never be mistaken for your own phrasing later.
      - >-
        Try the whole route early: save a source, cite it in a scratch document and generate the list. If somebody else
        will edit the file, check that the citations survive the trip to their machine and back. Export the library now
        and then to a common format such as RIS, since syncing will faithfully copy an accidental deletion. When you
        submit, make a separate copy with plain citations and keep the live version for revisions.
    context:
      - >-
        At the moment my reading is scattered across downloads, printouts and emails to myself, half with meaningless
        file names. Where do I begin?
      - >-
        I once typed an entire reference list by hand and found mistakes in it for months, so I'm determined to be more
        organised.
      - >-
        I'm very good at saving articles and much worse at recalling why I saved them, which makes the collection less
        useful than it looks.
  - name: abstract length
    numbers: {low: 120, high: 250, step: 10, format: "{n} words"}
    refer: [how long the opening summary can be, the cap on the summary at the top]
    tell: ["The abstract can run to {value}.", "I'm allowing {value} for the abstract."]
    asides: ["A conference I once applied to wanted abstracts of {value}, and then lost mine."]
    reasons_up: [I was looking at the rule for short reports, the submission form allows more than I thought]
    reasons_down: [the submission form has a smaller box than I thought, I was looking at last year's guidelines]
    advice:
      - >-
        Spend most of it on what you found, and very little on background. Replace any promise that issues will be
        explored with the actual result, stated as a claim. Mention the kind of evidence and the setting briefly, then
        finish on what changes for the field. Draft it early to find out whether you have an argument, and rewrite it
        from scratch at the end, when you know what the paper really says.
      - |-
        Give a sentence or so to each of these jobs:

        - The puzzle, and why it matters beyond your setting.
        - Who you spoke to and how you examined the material.
        - The main finding, which deserves the most room.
        - What it adds to existing thinking.

        Leave out citations, abbreviations and anything the paper doesn't deliver. Check whether the journal wants set headings, and paste the text into their form early, as its counter may differ from yours.
      - >-
        Use the terms that people would search for, since many will read nothing else, and potential reviewers often
        decide from this alone. A label you coined is useful only beside a familiar term. Write a generous version
        first, then remove the opening generalities, which are nearly always the weakest part. Give the result to
        someone outside the field and ask them what you discovered. If they can only name the topic, make the finding
        more explicit.
    context:
      - >-
        Boiling everything down that far feels harder than writing the paper, and my attempts so far are all preamble.
        What has to go in?
      - >-
        I decide whether to read other people's articles on that paragraph alone, so I know how much is riding on mine.
      - >-
        Whenever I summarise the study it sounds either grand and vague or tiny and local, and I can't find the register
        in between.
  - name: publication fee cap
    numbers: {low: 900, high: 2300, step: 100, format: "${n}"}
    cues: [open access]
    refer: [the most I can pay to make it free to read, my ceiling for the publisher's charge]
    tell: ["I can pay up to {value} for open access.", "There's {value} available for open access, and no more."]
    asides: ["Someone in another department paid {value} to publish and has had a handful of readers."]
    reasons_up: [a small grant came through, the department found some unspent money]
    reasons_down: [transcription ate into the grant, the department has trimmed its support]
    advice:
      - >-
        Ask about waivers before you submit, as they're rarely granted afterwards. Your library may also have an
        agreement with the publisher that covers the charge, though eligibility often depends on the corresponding
        author's status and institutional address. Get that confirmed in writing for your kind of post. Don't select a
        paid route on the form until you know who will settle the invoice and how long their approval takes.
      - |-
        The advertised price may not be the whole bill, so find out:

        - Whether tax is added, and which currency is used.
        - Whether there are extras for length or colour figures.
        - Whether the rate is fixed at submission or at acceptance.
        - Whether society members get a discount.

        Leave some margin for exchange rates. Pay only through the publisher's official system, and verify any unexpected invoice with the editorial office, since false demands do circulate.
      - >-
        Check whether you may post the accepted version in a repository for nothing. Many journals allow this, sometimes
        after an embargo, and readers get the same argument without the typesetting. If a funder is involved, compare
        its rules on timing and licences with the journal's before relying on that route. Where you do pay, read the
        licence carefully, since some allow others to reuse your interviewees' quotations commercially, and your consent
        forms need to be compatible.
    context:
      - >-
        I'd like the people I interviewed to be able to read it without a paywall, but the charging rules baffle me.
        What should I look into?
      - >-
        It still astonishes me that authors pay to give their work away, and I'm nervous of agreeing to something by
        ticking the wrong box.
      - >-
        Being part-time, I never know which kinds of support I qualify for, and I don't want an invoice arriving that
        nobody will cover.

constraints:
  - name: academic affiliation
    options: [Northmoor University, Calder Valley University, St Brannock's University, Westerleigh University]
    fixed: true
    refer: [the institution I'm attached to as a researcher, where I hold my research post]
    tell:
      - "I'm a part-time research associate at {value}."
      - "On the side, I hold an honorary research post at {value}."
    asides: ["My friend's daughter has just been offered a place at {value}."]
    advice:
      - >-
        Find out exactly what your post entitles you to, since part-time and honorary staff are often left off the
        mailing lists. Remote library access, interlibrary loans, secure storage and software licences are the most
        useful things to ask about. The departmental administrator will usually know more than the website does. Check
        when your status comes up for renewal, too, because losing your account in the middle of a review can cut you
        off from your own files.
      - |-
        A few bits of housekeeping will make the connection work for you:

        - Give the institution's name exactly as they do, so that your work is indexed together.
        - Register an ORCID identifier, which follows you between posts.
        - Ask whether they require a repository deposit on acceptance.
        - Confirm who oversees ethics and data protection for your study.

        Make sure that their email reaches you reliably, as editors and librarians will tend to use that address.
      - >-
        The most valuable thing there is probably a colleague who will read a draft. Ask whether there is a writing
        group or research cluster you can join remotely, and offer to comment on somebody else's work first. Introduce
        yourself to the research office as well, since small internal funds often go to whoever knew to ask. Before
        using their name on a publication, check that they consider the study to fall under your post.
    context:
      - "I'm hardly ever on campus, so I have only a hazy idea of what I'm entitled to. What is worth asking for?"
      - >-
        It's a fairly loose connection, and I still feel like a visitor there, though people have been kind whenever
        I've asked for help.
      - >-
        Most of my working life happens elsewhere, which means I miss the corridor conversations where everyone else
        learns how things are done.
  - name: word processor
    options: [Microsoft Word, Google Docs, LibreOffice, Overleaf, OnlyOffice]
    refer: [the program I type long documents in, what I draft formal documents with]
    tell: ["Any formal document I write is done in {value}.", "For reports and the like, I always use {value}."]
    asides: ["My old boss did everything in {value}, even shopping lists."]
    reasons: [the old program corrupted a file, everyone I share documents with uses something else]
    advice:
      - >-
        Use its proper headings, and the outline will look after itself. Define how body text and long quotations should
        appear in a single place, and avoid adjusting paragraphs individually, so that a change of house rules takes
        moments. Let it number tables and cross-references automatically. Keep the layout plain while drafting, and try
        exporting to the format your recipient wants well before you need to, because that's where surprises tend to
        appear.
      - |-
        Long documents stay manageable if you keep to a few rules:

        - Have a single working copy, in a place that is backed up.
        - Save a labelled snapshot before any large cut.
        - Mark unfinished spots with the same searchable tag.
        - Paste from elsewhere as plain text.

        Before sending anything out, search for that tag, clear the comments and open the exported file to see what the other person will actually get.
      - >-
        Keep the version you work in separate from the version you send. Comments, revision history and file properties
        can all reveal names or remarks you never meant to share, so make a clean export and inspect it. Set the
        spelling language for the whole document, and use real page breaks in place of blank lines. If you're given a
        template, move a few pages into it early to see what breaks.
    context:
      - >-
        I've used it for years without learning more than the basics, and long documents always seem to get away from
        me. Any good habits?
      - "Formatting tends to go wrong for me just when I'm about to send something, and then I lose an evening to it."
      - "My folders are full of files with final in the name, and I can never be sure which holds the latest changes."

milestones:
  - title: Frame the paper
    settles: [target journal, co-author, word limit, submission deadline]
    steps:
      - do: sound out the editor
        uses: [target journal, word limit]
        say:
          - "When I can face it, I'm going to {value}."
          - "I've decided that before anything else gets written I should {value}."
        done: >-
          My enquiry has gone off to the journal. I rewrote it far too many times, but it ended up short and reasonably
          confident.
        how: |-
          Check that the journal welcomes enquiries, then keep yours short enough to read on a phone:

          - Give the working title and the question.
          - Say what evidence you have and what it seems to show.
          - Explain why their readers would care.
          - Ask plainly whether it falls within their scope.

          Don't attach the draft unless invited. An encouraging reply promises nothing about acceptance, but a discouraging reply can save you a long wait.
        start: >-
          Open the journal's contact page and find out who handles enquiries. Then write just the sentence explaining
          why their readers would want this study. The rest of the email is courtesy arranged around that sentence.
      - do: agree a work schedule
        uses: [co-author, submission deadline]
        say:
          - "Once I've dug out my diary, the two of us need to {value}."
          - "It's dawning on me that I'll have to {value} before we drift."
        done: >-
          We've been through our diaries and divided up the jobs. It was less awkward than I feared, and we both
          admitted to some busy patches.
        how: >-
          Begin with when each of you is unavailable, since marking, travel and family commitments will shape everything
          else. Work backwards from submission, giving every piece a single owner and a handover point. Define what
          finished means at each handover, whether rough paragraphs or polished text. Arrange things so that neither of
          you sits idle waiting for the other, and decide now how you'll raise it when somebody slips.
        start: >-
          Go through your own calendar and cross out every stretch when you know no research will happen. Send what
          remains to your collaborator and ask for the same, so that the conversation begins from real availability.
    talk:
      - context: >-
          Every article I finish sends me off to several more, and the pile is growing faster than I can get through it.
          It's starting to feel like hiding.
        ask: How do I know when I've read enough?
        answer: |-
          You've read enough to start when new articles keep citing things you already know, and you can predict roughly what they'll say. You will never feel finished, so use some practical checks:

          - Can you explain the main disagreement in the field without looking anything up?
          - Can you name the studies closest to yours, and say how yours differs?
          - Have you searched under the terms that neighbouring disciplines would use?
          - Have you looked at who has recently cited the classic pieces?

          If so, begin drafting, and read further only to fill holes that the draft exposes. That changes how you read, because you arrive with a question and can leave when it's answered.

          For the existing pile, skim each summary and closing section, then sort into read properly, consult if needed and let go. Only work you rely on or argue with needs the slow treatment.
      - context: >-
          I can describe my subject happily enough, but when somebody asked what I was actually trying to find out, I
          rambled until they changed the topic.
        ask: What makes a research question good enough?
        answer: |-
          Your material can answer it, and somebody would be surprised by the answer. Interviews are good evidence of how people understand, justify and manage things. They are weak evidence of how common something is or what causes it, so questions beginning with how usually serve you better than those beginning with whether.

          The surprise comes from a tension. Look for a place where earlier research would lead you to expect something and your interviewees said otherwise, or where people keep doing a thing that seems to cost them more than it gives. Ask what {handle} shows that matters to readers with no interest in it.

          Then try writing a plausible answer that differs from yours. If you can't, the question is too safe. It's normal in qualitative work to refine the question as you go, provided you are honest about having done so.
      - context: >-
          I've been telling people that nobody has studied this before, and a colleague gently pointed out that there
          might be a good reason for that.
        ask: How do I work out what my contribution is?
        answer: |-
          Your colleague has a point: a gap only matters if filling it changes what people think. Most small studies contribute in one of these ways:

          | Kind | What you show |
          | --- | --- |
          | Extension | A known idea works differently in a new setting |
          | Challenge | A common assumption fails for these people |
          | Mechanism | How a familiar outcome actually comes about |
          | Distinction | Something treated as uniform has different forms |

          Choose the kind that your evidence supports best, then complete this: researchers tend to assume such and such, but these interviews show something else, which matters because of this. Attach real authors to the first part. If you can't find anybody who holds the assumption, you're arguing with a straw figure.

          Keep it modest and exact. A small claim that is fully supported gives reviewers much less to attack than a promise to transform the field.
      - ask: How do I write interview questions that get more than opinions?
        context: >-
          I tried my questions on a friend and got polite generalities back. Nothing she said was wrong, but there was
          nothing I could ever quote.
        answer: |-
          Ask about occasions. People asked why they do something offer a respectable theory, whereas people asked what happened give you places, objects and other people, which you can analyse.

          | Instead of | Try |
          |---|---|
          | Why does it matter to you? | Tell me about a time you nearly gave it up. |
          | Is there a sense of belonging? | Who did you last ask for help, and how did that go? |
          | What are the rules? | What do newcomers get wrong? |
          | Has it changed? | What would surprise someone who had been away for years? |

          Keep the guide to a single page, beginning with an easy request to be walked through an ordinary day. Put anything delicate after the halfway point, and finish on safer ground. Leave your own scholarly vocabulary out, or it will be handed back to you and look like a finding.

          Most of the good material comes from follow-ups. Repeat their last phrase as a question, ask what happened next, or simply stay quiet a little longer than is comfortable. Then listen to a recording and mark each place where you interrupted, supplied a word or asked a double question. Those habits are much easier to hear afterwards than to notice in the room.
      - ask: What does a proper consent process involve?
        context: >-
          I had pictured a signature on a form and nothing more. Then someone asked me who would hear the recording,
          and I couldn't really answer.
        answer: |-
          The signature only records a conversation in which someone understood what they were agreeing to. Send a plain information sheet ahead, go through it aloud, and let them accept or refuse each use separately.

          The sheet should answer these:

          - Who are you, what is the study for, and who can they complain to?
          - Will you record, and will any transcription service receive the audio?
          - Might their exact words be published where anybody can read them?
          - Where will files be kept, who can open them, and when are they destroyed?
          - Up to what stage can they withdraw, and how?
          - Is there anything you could not keep confidential?

          The commonest mistake is promising too much. You cannot remove a quotation once it is in print, and you cannot guarantee that a friend will fail to recognise a turn of phrase. The opposite mistake is forgetting to ask about archiving or reuse, which means tracing everyone again later.

          Store signed forms apart from transcripts, and check again at the end whether there is anything they would prefer left out. Journals generally expect ethical review before any data is collected, and committees rarely grant it retrospectively. If you have already spoken to people without it, ask a research ethics office how that material may be used.
  - title: Analyse the interviews
    settles: [sample size, analysis method, coding software, theoretical lens]
    steps:
      - do: update the ethics paperwork
        uses: [sample size, academic affiliation]
        say:
          - "The dull job waiting for me after this is to {value}."
          - "I can't put it off much longer, so I'll {value} shortly."
        done: >-
          The amended forms are with the committee now. It was mostly box filling, although explaining where the
          recordings are kept took some thought.
        how: |-
          Compare what was approved with what is really happening, and look especially at:

          - Who has been recruited, and how.
          - Who can see the recordings and transcripts.
          - Where files are stored, and for how long.
          - Whether consent covers published quotations.

          Describe each difference plainly, with its reason, and attach revised documents with the changes marked. Wait for approval before acting on anything new, and tell the committee promptly if something has already departed from the plan.
        start: >-
          Find your original approval letter and the application that went with it. Read them with a pen, marking every
          statement that is no longer quite true. Those marks are the contents of your amendment, in order.
      - do: finalise the codebook
        uses: [analysis method, coding software]
        say:
          - "At my coming sitting I intend to {value}."
          - "My labels keep multiplying, so I'm setting myself to {value}."
        done: >-
          All my codes have proper definitions at last. Several turned out to be the same idea under different names, so
          the list is much shorter.
        how: >-
          Give each code a name, a definition, a typical extract and a line on what it excludes. Read everything filed
          under it to see whether it still holds together. Merge those you can't tell apart, and split any that have
          become a dumping ground. Then try the revised set on a transcript you haven't looked at lately. Save it as a
          labelled version, and revisit early interviews, which were tagged before your ideas matured.
        start: >-
          Export your current list of codes and find the fullest. Read its extracts together, then write a sentence
          saying what they share. If that sentence needs several clauses, you've found the first code to split.
      - do: outline the literature review
        uses: [theoretical lens, word limit]
        say:
          - "With this pile of articles staring at me, I plan to {value}."
          - "Then comes the bit I've been dodging, which is to {value}."
        done: >-
          I have a skeleton for the part about earlier studies. Grouping them by argument showed me that several
          favourites don't belong in it.
        how: |-
          Plan it as a route to your question:

          1. Say what researchers broadly agree on.
          2. Set out where they disagree or rely on an untried assumption.
          3. Introduce the concepts you'll use.
          4. Show what remains unexplained, and why your material can help.

          Write each heading as a claim and put the supporting sources beneath it. Anything that fits under no heading stays out, however long it took you to read.
        start: >-
          Without opening any articles, write down the disagreement that your study speaks to. Then put the authors you
          know best on either side of it. The gaps in that sketch show what you need to reread.
    talk:
      - context: >-
          I was rereading a transcript and realised that anyone local would recognise the speaker from a single
          anecdote, even with the name taken out.
        ask: How do I keep people anonymous in such a small world?
        answer: |-
          Changing names isn't enough, since people around {handle} know each other. Assume that your most attentive reader is another interviewee, and protect people against that reader:

          - Blur places, jobs and unusual events to the level that your argument needs.
          - Watch for combinations, as harmless details can identify someone when put together.
          - Paraphrase where a turn of phrase is a giveaway.
          - Leave the pseudonym off a sensitive extract, so that it can't be linked to the rest.
          - Disguise the people who are talked about as well as those talking.

          Store the identity key separately, and keep a private log of what you altered. Tell readers that details have been changed, and never change anything that the interpretation depends on.

          If a story can't be disguised, ask the speaker whether they are content to be recognisable, within the terms of your approval, or leave it out.
      - context: >-
          Nearly every paragraph I've drafted about other people's research begins with a surname and a year. Even I get
          bored reading it back.
        ask: How do I stop the background section reading like a list?
        answer: |-
          Organise it by disagreement instead of by author. Each paragraph should make a claim about the state of knowledge, with the sources as its evidence. To get there:

          1. Make a grid of your main sources against the questions you care about.
          2. Read down each column, looking for agreement, conflict and silence.
          3. Write a sentence describing that pattern, with no names in it.
          4. Open the paragraph with that sentence, and group the citations behind it.
          5. Close by saying what the pattern leaves unresolved.

          Name an author in the sentence itself only when you are going to build on them or argue with them. Everyone else can sit in the citations.

          When you've finished, read just the first sentence of each paragraph in order. They should form a short argument that makes your own question feel like the obvious thing to ask.
      - context: >-
          There's an interview that goes against nearly everything the others told me. I catch myself avoiding it, which
          I suspect is a bad sign.
        ask: What should I do with an account that doesn't fit?
        answer: |-
          Give it more attention than the rest for a while. First read it whole, and check that the disagreement is real. The speaker may be using a term differently, describing another period or reacting to how you put the question.

          If it stands, ask what is different about their position. Perhaps they arrived later, have less to lose or depend on other people in a way the rest don't. An exception with a reason tells you the conditions under which your pattern holds, and that is a stronger finding than the pattern alone. Go back to the other transcripts afterwards, because you may now notice quieter versions of the same dissent.

          In the paper, present the account fairly and say how it altered your thinking. If you can't explain it, say that too. Take extra care over disguise, since a lone dissenter is easy to recognise.
      - ask: My codes have multiplied out of control. How do I tidy them?
        context: >-
          Every transcript seems to need a fresh batch of labels. I scrolled down the list yesterday and found several
          I don't even remember making up.
        answer: |-
          That is normal after a close first pass. Save a dated copy of the project, stop adding labels, and read the extracts under each code together. Merge on the strength of those extracts, since similar names can hide quite different things.

          Then give every survivor a short entry:

          | Field | Example |
          |---|---|
          | Name | Earning the right to advise |
          | Meaning | The speaker explains why others should listen to them |
          | Include | Appeals to long service, hardship or past mistakes |
          | Exclude | Advice given with no justification |
          | Borderline case | Joking about being an old hand |

          If you cannot write the exclusion, the code is probably a bucket and needs splitting. If it merely names a topic, such as money, try recasting it as something people are doing, such as justifying an expense. Facts about the speaker belong in a separate table of participants.

          Park rare codes in a holding folder instead of deleting them, because frequency is a poor guide to importance in a small study. Note each merger and your reason for it. Finally, go back over the earliest transcripts with the tidied list. You read those when you knew least, and they nearly always contain things you had not yet learned to see.
      - ask: Can I say that most people thought something?
        context: >-
          I keep wanting to count heads, because it feels more solid. Then I remember how loosely the conversations
          ran, and I'm not sure it's honest.
        answer: |-
          You can describe a pattern among the people you spoke to, provided you know what the silence of the others means. In a loose interview, someone who never mentioned a subject may disagree, may take it for granted, or may never have been asked. A head count treats all of those alike.

          Make a private grid with participants down the side and your claims along the top. In each cell, note whether the person raised the idea unprompted, agreed when asked, contradicted it or never touched on it. That takes an afternoon, and it often reveals that an apparently general pattern rests on a couple of memorable talkers.

          Then write what the grid supports. "Everyone who discussed leaving described it as a loss" is more exact than "most felt attached". So is "this came up unprompted among newcomers, but long-standing members mentioned it only when asked", which also gives you something to explain.

          Avoid percentages, since they suggest an estimate for a wider population that your recruitment cannot support. If you use words such as several and most, use them consistently. Remember too that an idea voiced by a single person can matter a great deal if it exposes a rule that everybody else follows without noticing. Say that it was rare, and argue for its importance.
  - title: Write the draft
    settles: [central theme, daily writing quota, reference manager, citation style]
    steps:
      - do: block out desk time
        uses: [daily writing quota, best time to focus]
        say:
          - "Tonight's chore, if I have the energy, is to {value}."
          - "Nothing will get written unless I {value}, so that's what I'm doing after this."
        done: >-
          My writing slots are in the calendar as repeating entries. I've already turned down a meeting to protect them,
          which felt rather daring.
        how: >-
          Choose slots you could keep in a bad week, and put them in the calendar that other people can see. Give each a
          specific job, such as explaining a particular extract, because a vague entry is easy to surrender. Keep
          reading and admin out of them. Add a spare slot to catch whatever gets displaced, and tell the people around
          you when you'll be free again, which makes them readier to wait.
        start: >-
          Look back over your recent calendar for the gaps that really stayed empty. Claim the most dependable as a
          repeating entry, and write in its title the paragraph you will work on when you get there.
      - do: pick the key quotations
        uses: [central theme, coding software]
        say:
          - "I'm rather looking forward to my coming job, which is to {value}."
          - "As soon as I get a quiet spell I'll {value}."
        done: >-
          I've chosen the extracts that will carry the argument. Leaving out some of the funniest hurt, but there's a
          better spread of voices now.
        how: |-
          Shortlist extracts under each claim, then ask of every candidate:

          - Does it show something that a paraphrase couldn't?
          - Does it mean the same in its original context?
          - Could a neighbour identify the speaker from it?
          - Have you leaned on this person too often already?

          Include something that complicates the pattern. Keep the transcript location beside each choice, and write your interpretation straight away, while you still know why you chose it.
        start: >-
          Take your most important claim and pull up every passage that bears on it. Read them all before choosing, then
          mark the clearest and the most awkward. Together they'll tell you how strongly to phrase it.
      - do: tidy the bibliography
        uses: [reference manager, citation style]
        say:
          - "For a bit of mindless work afterwards, I mean to {value}."
          - "Somewhere in the coming days I've got to {value}."
        done: >-
          The list of sources is clean now. I found duplicates, some missing page ranges and an author whose name I'd
          been misspelling throughout.
        how: >-
          Work in the program that holds the records, since changes typed into the document may vanish on refresh. Merge
          duplicates, fill in missing details and check that the links resolve. Look for articles that have moved from
          early online release into an issue, and for any corrections or retractions. Then regenerate the list and read
          it against the text in both directions, paying special attention to citations you typed by hand.
        start: >-
          Generate the list as it stands and skim it purely for shape. Entries that look unusually short, shout in
          capitals or appear almost identical will jump out, and those are the records to repair first.
    talk:
      - context: >-
          I got to the end of presenting my evidence and found I had nothing left to say. What I wrote next was the same
          thing in longer sentences.
        ask: What belongs in the discussion that isn't already in the findings?
        answer: |-
          The findings say what you heard and how you read it. The discussion says what that changes about earlier work, where it might not hold, and who should care.

          | Findings | Discussion |
          | --- | --- |
          | Stay close to your interviewees | Returns to other researchers |
          | Support claims with extracts | Weighs claims against rival accounts |
          | Show variation within the group | Considers other settings |

          Open with a brief, direct answer to your question. Then take each main claim and say whether it confirms, refines or contradicts something you introduced earlier, and why the difference might arise. Give most room to the surprises.

          A good check is to look at the subjects of your sentences. If they are still mostly your interviewees, you're repeating yourself. They should now be ideas, processes and conditions. Should you need a fresh quotation to make a point, that point probably belongs further up.
      - context: >-
          Reading over my draft, I see perhaps and possibly in almost every line. I keep picturing a proper academic
          reading it and laughing.
        ask: I feel like a fraud whenever I make a claim. Is that normal?
        answer: |-
          Very. It's especially common when you work apart from other researchers, because you compare your rough pages with their published ones and never see their drafts. The feeling tells you little about the quality of the work.

          What helps is to turn it into a question about evidence. For each claim, write down which interviews support it, which cut against it and what else could explain it. Where the support is good, say the thing plainly. Where it's thin, hedge in a specific way, by naming who it applies to or what you couldn't observe. A stated boundary sounds more authoritative than a scattering of maybes, and is more useful to the reader.

          You aren't claiming to know everything about the field, only to have listened carefully to these people. Show a few pages to a friendly colleague soon, since real criticism is usually smaller and more fixable than the imagined kind.
      - context: >-
          My pages of evidence look like a scrapbook at the moment, with long extracts stuck end to end and hardly
          anything from me in between.
        ask: How do I write around a quotation properly?
        answer: |-
          Treat each extract as evidence that needs an advocate. A dependable paragraph goes like this:

          1. Make the point in your own voice.
          2. Say who is speaking and what they were responding to.
          3. Give the extract, trimmed to the part that matters.
          4. Draw attention to something in it, such as an image, a hesitation or a contradiction.
          5. Relate it to the other interviews and move the argument on.

          The fourth move is where the analysis lives. If your comment only repeats the speaker in formal language, either look harder or drop the extract and paraphrase.

          Vary the scale, too. Short phrases woven into your own sentence can show that a view was widely shared, while a longer passage suits a moment when somebody thinks aloud. Finally, read the section with the quotations skipped. The argument should still make sense, even though it's no longer proved.
      - ask: My paragraphs are fine, but the argument wanders. How do I fix that?
        context: >-
          I read the draft straight through and lost the thread myself. Each page seems sensible while I'm on it, yet
          it doesn't add up somehow.
        answer: |-
          Make a reverse outline, which shows the argument you actually wrote instead of the one you intended.

          1. Put your main claim at the top of a blank page, as a sentence somebody could dispute.
          2. Number the paragraphs of the draft and give each a line stating what it asserts. "Discusses trust" is only a topic. "Trust is earned through small loans" is a claim.
          3. Read the lines alone, trying because, however or therefore between each pair. Where only "also" fits, you have a heap of points with no order.
          4. Mark repeats, paragraphs that need more than a single line, and terms used before they are explained.
          5. Rearrange the lines until they persuade, and only then move the prose.

          You will probably find that many paragraphs reach their point in the last sentence, because you were discovering it as you wrote. Move that sentence to the front and trim the run-up. The same often holds for the whole paper, whose real claim turns up near the end.

          Resist patching gaps with signposts such as "turning now to". A good transition begins with something the reader has just learned and ends on what is new. Keep whatever you cut in a separate file, which makes cutting much less painful.
      - ask: How do I write about limitations without undermining myself?
        context: >-
          My paragraph on weaknesses reads like a confession. By the time I got to the end of it, I wondered why
          anyone would publish this.
        answer: |-
          Treat each limitation as a boundary on a particular claim. Say what feature of the study creates it, which way it may have tilted the material, and what still stands. An apology for being small does none of that, and judges the work by the standards of a survey it never set out to be.

          Here is the pattern in use: "Participants were reached through existing members, so people who had left are absent. The accounts may therefore understate conflict. They show how those who stay make sense of disagreement, and cannot tell us why others go." The reader now knows how far to trust you, and can see the next study too.

          Look for the limits that could really alter your interpretation. Who declined to take part? Were people recalling events from long ago? Did you hear about behaviour that you never observed? Might they have told a different story to somebody older, more local or less obviously sympathetic? Choose the few with consequences and leave out the ritual ones.

          Then check that the rest of the paper respects them. Reviewers are irritated by a modest paragraph surrounded by sweeping statements, and the cure is often a verb: participants described, recalled or presented something, which is different from its being so.
  - title: Prepare to submit
    settles: [abstract length, publication fee cap]
    steps:
      - do: tighten the opening summary
        uses: [abstract length, central theme]
        say: ["While the argument is fresh I want to {value}.", "My plan for the train home is to {value}."]
        done: >-
          The abstract is much leaner now. I lost the whole windy beginning, and it finally says what I found instead of
          what I looked at.
        how: >-
          Label each sentence by its job: problem, method, finding or significance. Where sentences share a job, keep
          the stronger, unless that job is the finding. Replace phrases about exploring or shedding light with the thing
          you discovered. Remove stacked hedges and any term that needs defining. Finally, compare it with the closing
          pages of the paper, to make sure that both make the same claim with the same confidence.
        start: >-
          Cover the first sentence and read the rest. If nothing is lost, delete it, and try the same with the next.
          Then underline your main finding and see how much nearer the top it could go.
      - do: query the publisher's charges
        uses: [publication fee cap, target journal]
        say:
          - "So that there are no nasty surprises, I'm about to {value}."
          - "There's an email I still owe, because I need to {value}."
        done: >-
          I've written to ask what publishing would really cost. Listing my questions made me realise how little their
          website actually explains about it.
        how: |-
          Write to the publisher's author support team, naming the journal and article type, and ask:

          - What is the full amount, including tax and extras?
          - Is there a route with no charge?
          - Does your institution have an agreement that covers your post?
          - When and how must a waiver be requested?

          Keep the reply with your submission files. Leave the academic editor out of it, since decisions about payment are usually kept apart from review.
        start: >-
          Save a copy of the journal's current fees page, and mark whatever it leaves unclear for somebody in your
          position. Turn those marks into numbered questions, which are much harder to answer with a stock reply.
    talk:
      - context: >-
          A colleague showed me the reports on her last article, and some of the remarks were brutal. I don't think my
          skin is that thick.
        ask: How should I handle harsh reviews when they come?
        answer: |-
          Read them, then leave them alone until the sting fades. A request to revise is good news, however grudging it sounds. When you come back, start with the editor's letter, which tells you whose concerns matter most.

          Copy every point into a list, rephrased neutrally, and sort them:

          - **Right:** make the change, and say where it is.
          - **Misread:** clarify the text, since other readers could stumble there too.
          - **Mistaken or out of scope:** decline politely, with a reason.
          - **In conflict with another reviewer:** explain your choice, or ask the editor.

          Deal with the large matters first, as they often sweep away the small. Reply to each point, and ignore the tone entirely.

          If it's a rejection, fix whatever several readers noticed and send it elsewhere. Do make those repairs, because in a small field the same reviewer may well be asked again.
      - context: >-
          I've never been through an online submission from start to finish, and I have visions of getting halfway and
          discovering that I lack some vital document.
        ask: What do journals usually want besides the manuscript?
        answer: |-
          Requirements vary, so check the guidelines, but it's worth having these in a folder before you log in:

          - A separate title page with names, institutions and contact details.
          - An anonymised main file, with its properties cleared.
          - Keywords, and the summary as plain text for pasting.
          - Statements on ethics approval, consent, funding and competing interests.
          - An account of who contributed what, and of any AI assistance.
          - Tables and figures in the format they ask for.
          - A short letter to the editor.

          Some also invite you to suggest reviewers. Choose people who know the subject and have no close tie to any author.

          The system will usually assemble everything into a single file for your approval. Read it through, because this is where missing tables and stray comments show up. Then keep an exact copy of what you sent, so that reviewers' page references make sense later.
      - context: >-
          My working title is a lovely phrase from an interview followed by a colon and a string of abstract nouns. A
          friend couldn't guess the subject from it.
        ask: What makes a good title for an article like this?
        answer: |-
          A good title lets the right reader recognise the article in a list of search results. That usually means naming the idea, the people or setting and, if there's room, the kind of study. Put the most informative part first, since long titles get cut short on screen.

          An interviewee's phrase can work when it makes sense out of context and captures the argument. If it only becomes meaningful after reading the paper, use it as a subheading inside. Check as well that it couldn't identify the speaker, because the title is the most public line you'll write.

          Draft several versions, including a plain statement of the finding and a question. Search for each and see whether the results are the company you want to keep. Then use your keywords for synonyms and neighbouring terms that didn't fit, so that people in other disciplines can find you too.
      - ask: What should the letter to the editor say?
        context: >-
          I've noticed that submission forms have a box for a covering letter. I don't know whether it's a formality
          or my only chance to plead.
        answer: |-
          It helps a busy editor decide whether the paper belongs with them and who could review it. It will not rescue a poor fit, but it can stop a good fit being overlooked. Keep it under a page, in this order:

          1. **The submission.** Give the title and the article type, using the journal's own category.
          2. **The finding.** "Drawing on interviews with [group], the paper shows that [claim], which complicates the usual view that [assumption]."
          3. **The fit.** Name a debate the journal has carried and say what you add to it. Mention only articles you have read.
          4. **The declarations.** Confirm, where true, that the work is not under consideration elsewhere and that all authors approve it. Disclose any preprint, related paper or competing interest.
          5. **Possible reviewers,** if invited. Choose people who know the subject or the approach, and who have no close tie to you.

          Do not paste in the abstract, praise the journal's prestige or apologise for researching part time. Words such as groundbreaking invite resistance, while a plainly stated surprise does the job by itself.

          Check the author instructions for required wording, and look at the names last of all. A letter addressed to the wrong editor is a surprisingly common slip.
      - ask: How do I prepare a manuscript for blind review?
        context: >-
          I've taken my name off the front page and assumed that was that. A friend laughed and said she could
          identify me within a paragraph.
        answer: |-
          Work on a separate copy, and keep a list of everything you mask so that you can restore it after acceptance. Check the journal's policy first, since some hide authors from reviewers and others do not.

          | Where you show | What to do |
          |---|---|
          | Acknowledgements and funding | Move them to the separate title page |
          | Ethics statement | Mask the committee's name and the reference |
          | Your earlier work | Cite it in the third person, unless told otherwise |
          | Comments and tracked changes | Resolve and remove them, as hiding is not enough |
          | File names and properties | Clear the author field, in figures too |
          | Links to shared material | Use an anonymous viewing link |

          Do not strip out what reviewers need in order to judge the research. Your relationship to the people you interviewed still matters, and you can say that you were a long-standing member of the group without naming it. Likewise, replacing a well-known reference with the word Author can advertise exactly what it was meant to conceal.

          Finish by searching every file for your surname, your town and phrases such as "our previous". Then open the combined proof that the submission system builds. That is what reviewers receive, and a wrongly labelled upload can put your title page at the front.

tasks:
  - ask:
      - "Draft an email to my collaborator, reminding them of the day it's due."
      - My fellow writer has gone quiet. Write them a polite nudge that mentions our due date.
    uses: [co-author, submission deadline]
    answer: |-
      This keeps it friendly and easy to answer:

      "Dear {co-author},

      I hope things aren't too frantic. With the paper due on {submission deadline}, I'd like to leave us time to read the whole thing together. Could you tell me where your sections stand and when I might see them? Rough versions are fine. If anything is holding you up, say so and we can look at how the work is divided.

      Many thanks."
    context:
      - >-
        I haven't seen any new pages from the other side for a while, and I'm starting to fret, though I don't want to
        sound cross.
      - >-
        We're both juggling other work, and I suspect this has slid down their list. I'm hopeless at chasing people more
        senior than me.
  - ask:
      - "Give me a header for my outline, with the publication it's meant for and the maximum overall length."
      - A colleague asked where this is going and how long it's allowed to be. What do I tell her?
    uses: [target journal, word limit]
    answer: |-
      Here is a version that works at the top of an outline or in a message:

      "Article in preparation for {target journal}. The full text must come to no more than {word limit}. It reports a small interview study and makes a single main argument."

      Underneath, add that argument in a sentence as it currently stands. Having the readership, the space and the claim together makes it much easier to judge whether a tempting paragraph belongs.
    context:
      - >-
        I keep losing sight of the practical limits when I'm deep in the material, and I'd like them somewhere I can't
        avoid seeing them.
      - >-
        People in the department have started taking an interest, and I'd like to have the basics straight so that I
        sound organised.
  - ask:
      - >-
        Write the methods sentence, with how many people I spoke to, my qualitative approach and the program I used for
        it.
      - >-
        A reviewer will want the number of interviewees, how the data were analysed and with which package. Put that in
        one sentence.
    uses: [sample size, analysis method, coding software]
    answer: |-
      Try this: "Interviews with {sample size} were examined using {analysis method}, with coding carried out in {coding software}."

      Follow it with what you did in practice: who read the transcripts, how the first ideas were developed and how you handled passages that didn't fit. Cite the account of the approach that you followed, and give the program's version. Keep yourself as the one doing the interpreting, since reviewers dislike any hint that software produced the findings.
    context:
      - >-
        I'm on the part that explains how the study was done, and every version I try comes out either woolly or
        absurdly long.
      - >-
        Procedural prose makes my mind go blank. If I had a solid first sentence, I think the rest of the paragraph
        would follow.
  - ask:
      - "Draft the sentence stating our contribution, linking my main finding to the body of theory I draw on."
      - "I need a one-line pitch for a seminar, joining the main thing I found to my conceptual framework."
    uses: [central theme, theoretical lens]
    answer: |-
      How about: "Drawing on {theoretical lens}, we show that {handle} is best understood in terms of {central theme}."

      Then add a sentence naming the assumption this unsettles, so that people can hear what is at stake. In print, attach that assumption to particular authors. Out loud, follow it with a brief moment from an interview, which will stay with listeners longer than the concept does. Soften "best understood" if you haven't weighed the rival explanations.
    context:
      - >-
        Whenever somebody asks what the paper adds, I tell them the entire story of the fieldwork and watch their eyes
        glaze over.
      - "I have the evidence in one heap and the ideas in another, and I can't seem to get them into the same breath."
  - ask:
      - "Start the cover letter to the editors, mentioning my collaborator and my own institution."
      - "Draft the first lines of my letter to the editors, saying where I'm based and who I wrote it with."
    uses: [target journal, co-author, academic affiliation]
    answer: |-
      Here is a start:

      "Dear editors of {target journal},

      I write from {academic affiliation} to offer a manuscript prepared with {co-author}. It reports an interview study of {handle}, and we believe it will interest readers concerned with how people make sense of everyday life. We would be grateful if you would consider it as a research article."

      Go on to your main claim, then confirm, if true, that all authors approve and it isn't under review elsewhere.
    context:
      - >-
        Formal letters bring out the worst in me, and I swing between grovelling and boasting. I'd like something plain
        that I can build on.
      - >-
        I want to get the accompanying bits ready ahead of time, so that I'm not composing them in a rush inside the
        upload form.
  - ask:
      - >-
        How do I get the bibliography out of the program that stores it and into the one I type in, in the right format?
      - "Walk me through producing the list of works cited in the required format, with the two programs I use."
    uses: [reference manager, citation style, word processor]
    answer: |-
      Work on a copy of the document, in this order:

      1. Check the records in {reference manager}, and gather those you cite into a collection.
      2. Choose {citation style} as the output style.
      3. If the programs connect directly, insert citations in {word processor} and generate the list there. Otherwise, export the collection in a form it accepts.
      4. Compare the result with the journal's examples.

      Fix any errors in the original records, then regenerate.
    context:
      - >-
        So far I've just been leaving authors' names in brackets as I draft, and the thought of turning them into a
        proper list is daunting.
      - >-
        I'd like to try the technical side while there's no pressure, because this is exactly the sort of thing that
        breaks at the last moment.
  - ask:
      - Word a recurring reminder with my daily drafting goal and the part of the day when I think best.
      - "I keep putting off the drafting. How much should I get done tomorrow, and at what point in the day?"
    uses: [daily writing quota, best time to focus]
    answer: |-
      Set a reminder that says: "Draft {daily writing quota} {best time to focus}. Messages closed, rough sentences allowed, missing sources marked for later."

      Before each sitting, choose the point you'll be making and leave the relevant extracts open, so that there's nothing to decide when it goes off. If you still can't begin, explain the point as though in an email to a friend. Stop when you reach the target, and leave a line about what follows.
    context:
      - >-
        Left to myself I'll do anything but write, including cleaning the oven. I respond quite well to being told
        exactly what to do.
      - >-
        Good intentions aren't getting me to the desk, and the days keep filling up with other people's requests before
        I've noticed.
  - ask:
      - >-
        Draft an email to my institution's library, saying what I can pay the publisher and asking if they'd cover the
        rest.
      - >-
        Write to the library where I hold my post. I want to know if they'd top up the sum I have for publishing
        charges.
    uses: [academic affiliation, publication fee cap]
    answer: |-
      Write this:

      "To the research support team at {academic affiliation},

      I am preparing a journal article and would like it to be free to read. I have {publication fee cap} towards a publishing charge. Could you cover anything beyond that, through a fund or an agreement with the publisher? Please let me know whether my post makes me eligible, and whether I must apply before submitting. I'd also welcome advice on using the repository.

      With thanks."
    context:
      - >-
        Somebody mentioned that libraries sometimes hold money for this sort of thing. I hate asking for funds, but it
        seems silly not to try.
      - >-
        I'd sooner know where I stand on costs before anything is accepted, so that I'm not scrambling with an invoice
        in my hand.
  - ask:
      - "Make me a final checklist, with how long the summary and the full piece can be and the format for sources."
      - "Before I upload, what are the two length caps I have to meet, and which referencing convention?"
    uses: [abstract length, word limit, citation style]
    answer: |-
      Go through these on the file you will actually send:

      - The abstract is within {abstract length}.
      - The full text is within {word limit}, counted by the journal's rules.
      - Every source follows {citation style} style, and the citations match the list.
      - Quotations agree with the transcripts, and pseudonyms are consistent.
      - Comments and identifying file properties are gone.
      - Every author has approved this version.

      Then read the copy that the submission system generates before you confirm.
    context:
      - >-
        I've looked at this text so often that I no longer see it, and I'm afraid of being bounced for something purely
        mechanical.
      - >-
        I like to have something to tick off with a pen at the end of a job, since it stops me checking everything
        endlessly.
  - ask:
      - Write a limitations sentence that admits how few people I spoke to while standing by my main finding.
      - >-
        A reviewer may say my number of interviewees is too small to support my main finding. Draft a reply that
        mentions both.
    uses: [sample size, central theme]
    answer: |-
      Try this: "With {sample size}, we cannot say how widespread {central theme} may be, only how it is experienced. The study was designed for depth, and the accounts show how the pattern works and where it varies. We describe the setting so that readers can judge how far our interpretation applies elsewhere."

      Add a line on whose voices are missing and how they might have differed. A specific limit reassures reviewers more than a general apology.
    context:
      - >-
        I'd like to meet the obvious objection head on, but my attempts sound like an apology for having done the study
        at all.
      - >-
        Someone who works with big surveys gave me a hard time about this recently, and I only thought of a decent
        answer afterwards.
  - after_change_to: submission deadline
    ask:
      - "Email my collaborator the news, and remind them which publication it's for."
      - "Write to my fellow writer about it, mentioning where we're submitting, as they have several pieces on the go."
    uses: [co-author, target journal]
    answer: >-
      Send this: "Dear {co-author}, our piece for {target journal} is now due on {submission deadline}. Does that work
      for you?"
  - after_change_to: co-author
    ask:
      - "Write them a welcome note with the publication it's for, the maximum overall length and the day it's due."
      - "They've asked where it's going, how long it can be and when it's due. Can you write my reply?"
    uses: [target journal, word limit, submission deadline]
    answer: >-
      Here you go: "Dear {co-author}, thank you for joining me. We are writing for {target journal}, with {word limit}
      to work with, due on {submission deadline}."
  - after_change_to: target journal
    ask:
      - Draft an enquiry to their editor giving my main finding and how many people I spoke to.
      - "Pitch it to them in a sentence, with the number of interviewees and the main thing I found."
    uses: [central theme, sample size]
    answer: >-
      Try this: "Would {target journal} consider a study of {handle}, based on {sample size}, whose main finding
      concerns {central theme}?"
  - after_change_to: word limit
    ask:
      - Rework my drafting routine around my usual pace and the day I have to hand it in.
      - "What does that mean for my schedule, given how much I draft each day and when I have to hand it in?"
    uses: [daily writing quota, submission deadline]
    answer: >-
      Share the {word limit} out among the sections again. Keep to {daily writing quota} a day on those that need work,
      and leave a clear stretch for editing before {submission deadline}.
  - after_change_to: sample size
    ask:
      - "Redo the sentence on how the study was done, with my qualitative technique and the package I used for it."
      - Update the line in the methods that also says how the data were analysed and with which package.
    uses: [analysis method, coding software]
    answer: >-
      The new version: "We applied {analysis method} to interviews with {sample size}, using {coding software}."
  - after_change_to: theoretical lens
    ask:
      - Restate our contribution around my main finding. And which program should the new literature be saved to?
      - "How does my main finding sound in those terms, and where do I put the new books and articles I'll be citing?"
    uses: [central theme, reference manager]
    answer: >-
      Try: "Seen through {theoretical lens}, {central theme} takes on a new significance." Save the new literature to
      {reference manager} as you go.
  - after_change_to: central theme
    ask:
      - "How do I redo the summary at the top, within its cap and tied to my conceptual framework?"
      - "The opening summary needs rewriting, then. How long can it be, and which body of theory do I link this to?"
    uses: [abstract length, theoretical lens]
    answer: >-
      Lead with {central theme}, then say what it adds to work on {theoretical lens}. Trim the background until you're
      within {abstract length}.
  - after_change_to: citation style
    ask:
      - "Where do I change that setting, and which program do I then refresh the document in?"
      - "Talk me through the switch, in the program that builds my bibliography and the one I type in."
    uses: [reference manager, word processor]
    answer: >-
      Switch the output to {citation style} in {reference manager}. Then refresh the document in {word processor}, and
      check anything you typed by hand.
  - after_change_to: publication fee cap
    ask:
      - "Draft a waiver request to the publication, saying which institution I'm with."
      - "Write to the editors asking them to waive anything above that, and mention where I hold my post."
    uses: [target journal, academic affiliation]
    answer: >-
      Here is one: "Dear {target journal}, I am a part-time researcher at {academic affiliation} with {publication fee
      cap} for charges. Could you waive anything above that?"

aliases:
  Dr Okonkwo: Okonkwo
  Dr Lindgren: Lindgren
  Dr Farrokh: Farrokh
  Dr Villanueva: Villanueva
  Dr Ashby: Ashby
  Dr Moreau: Moreau
  Microsoft Word: MS Word
  Google Docs: GDocs

appointments:
  - research seminar
  - session with the subject librarian
  - ethics committee briefing
  - methods clinic
  - call with the transcriber
  - departmental colloquium
  - archive visit

kickoff: |-
  A paper is an argument addressed to particular readers, and most of the pain comes from drafting before you know either the argument or the readers. With research squeezed in around other work, I'd take the {title} in this order:

  1. **Frame it.** Choose the readers, find out the rules of their journal, and settle who is responsible for what.
  2. **Work through the interviews.** Stay close to what people said until a pattern survives your attempts to break it.
  3. **Draft from the middle.** Write up the evidence first, then the parts that lead into and out of it.
  4. **Prepare the package.** Check permissions, sources and anonymity before you polish sentences.

  Expect to loop back, since drafting always exposes gaps in the thinking. End each sitting by writing down where to pick up.

wrap_up: >-
  Before you put the {title} away, leave it in a state that a stranger could pick up. Save the latest draft with its
  codebook and memos, and add a short account of what is solid and what still worried you. Check what your consent forms
  promise about storing or destroying recordings, and honour it. Tell the people you interviewed where things stand.
  Finally, keep the passages you cut, because material that didn't fit this argument often turns out to be the start of
  another.

preparation:
  research seminar: >-
    Read whatever has been circulated, and go in able to state your own argument in a sentence. Bring an anonymised
    extract that puzzles you, in case there is a chance to share it. Write down objections in the speaker's own terms,
    since they are a fair preview of what reviewers will say.
  session with the subject librarian: >-
    Bring your research question, the searches you have already tried and a few articles that are exactly the kind you
    want. Ask which databases you are missing, how to set up alerts, and how to get hold of books the library doesn't
    own. Ask about publishing agreements too.
  ethics committee briefing: >-
    Reread your approval letter, information sheet and consent form side by side, and list anywhere that practice has
    drifted from them. Be ready to say where recordings are stored and who can reach them. Ask which changes need a
    formal amendment, and get the reply in writing.
  methods clinic: >-
    Take a short anonymised extract with your codes showing, plus the definitions you were using. Choose a passage you
    found hard, because an easy example will teach you little. Put your main doubt at the top of the page, and ask how
    the adviser would describe your procedure in print.
  call with the transcriber: >-
    Decide beforehand whether you need pauses, laughter and false starts, and prepare a sample page showing the layout.
    Have a glossary of local terms ready. Ask how files are transferred and deleted, how unclear speech is marked, and
    whether they will sign a confidentiality agreement before hearing anything.
  departmental colloquium: >-
    Look through the programme for people whose interests touch yours, and read something recent by each. Prepare a
    brief account of your study for listeners outside the field, starting with the puzzle. If anybody offers to read a
    draft, take their address and follow up while they still recall offering.
  archive visit: >-
    Search the catalogue and order your boxes ahead, as some may be stored off site. Check what identification you need
    and whether photography is allowed. Take pencils and a charged camera, and photograph each folder's label before its
    contents, so that every image can be traced when you come to cite it.

worksheets:
  - name: section outline
    row: section
    size: 6
    ordered: true
    columns:
      - name: length
        numbers: {low: 200, high: 3400, step: 50, format: "{n} words"}
        adds_up: true
        at_most: word limit
        report:
          name: drafted length
          say:
            - "I've just counted, and my draft of {row} comes to {value}."
            - "As it stands on the page, {row} runs to {value}."
            - "I got to the end of {row}, and the counter says {value}."
            - "My rough version of {row} has come out at {value}."
          replies:
            - >-
              Now that {row} exists, write the point of each paragraph in the margin and read those lines in order.
              Repeats and missing steps show up far more clearly that way than they do in the full prose.
            - >-
              Leave it to cool before you edit, and get on with another section meanwhile. When you come back, look
              first at the final paragraph, because that's often where a draft discovers what it should have said at the
              start.
            - >-
              Go through {row} for placeholders while you still know what they meant. A bracketed reminder to find a
              source is quick to resolve now, and can turn into a long hunt after you have moved on.
            - >-
              A real count is more useful than any estimate. Check whether it includes headings, extracts and footnotes,
              and measure the other sections in the same way, so that the figures mean something when you add them up.
            - >-
              This would be a good moment to show {row} to somebody. Ask them to tell you what it claims and where they
              had to reread, and say that you aren't yet looking for corrections to the sentences.
            - >-
              Save a snapshot of that version before you touch it again. Then check that its key terms match the rest of
              the draft, since a concept that quietly changes its name will be read as a different concept.
    ask: >-
      Could you lay out the paper section by section, with a length for each? When I write without a plan, whichever
      part I start on swells to fill all the space, and I end up squeezing the important material into whatever happens
      to be left.
    intro: >-
      Here is a shape that readers of interview studies will recognise, in the order they would meet it. Each allowance
      is there to show how much a section has to achieve. Count quotations as part of the section they sit in, since
      they use up room quickly.
    outro: >-
      You needn't draft in this order, and it's usually easier to begin with the evidence. Put each allowance beside its
      heading in your working file. When a section wants more, decide at that moment where the room will come from, so
      that the cutting doesn't all wait until the end.
    occasions:
      - >-
        I've got an unexpected free stretch and the draft open in front of me, and I want to know how much room I have
        before I start.
      - >-
        My collaborator has asked how the space is divided, and I'd like to reply properly without guessing from an old
        printout that's covered in scribbles.
      - >-
        A colleague has offered to look at the proportions over coffee, and I'm copying the main figures onto a card to
        take along.
      - >-
        I'm putting targets beside the headings in my working file, so that I can see when I'm running on, and I've got
        some blanks.
      - >-
        Having just read a published article that I admire, I've measured its parts, and I'm curious how my own plan
        compares with it.
      - >-
        There's a long passage in my offcuts that I'm tempted to put back, and I need to see whether there is any room
        for it.
    pressures:
      - >-
        A friendly reader has been through my pages and says the weight is in the wrong places. Annoyingly, I could see
        it as soon as she said so.
      - >-
        My collaborator and I have talked the argument through again, and the emphasis has moved enough that the old
        proportions no longer suit it.
      - >-
        I went through some recent issues with a pencil, and the articles there share out their space quite differently
        from the way I'd planned.
      - >-
        Printing everything and laying it out on the floor was a shock. Some parts are plainly gasping for room while
        others are treading water.
      - >-
        Going back to the recordings has turned up material that I can't leave out, and it will have to be paid for
        somewhere.
      - >-
        After trying the argument on some colleagues, I know where listeners get lost and where they get bored, and I
        want the plan to reflect that.
    checks:
      - >-
        Check whether the journal counts references and tables in its total. If it does, they need room outside these
        allowances, and a well-read paper can lose a surprising amount of its space to the list at the end.
      - >-
        Whenever the proportions move, reread the joins between sections. A promise made early on may now point to
        something that has gone, and reviewers are quick to notice a question that is raised and never answered.
      - >-
        Treat each figure as a guide while drafting and as a rule only when revising. It's easier to find the point by
        writing past it and trimming back than by watching the counter through every paragraph.
      - >-
        Try stating the job of each section in a single sentence. If you need several, it's probably carrying something
        that belongs elsewhere, and moving that passage will do more good than adjusting the allowance around it.
      - >-
        Look at how far a reader has to travel before hearing from an interviewee. Your own material is the reason for
        the article, so a long approach needs to justify itself with every paragraph it adds.
      - >-
        Make sure that anyone drafting with you is working from the same figures. It is dispiriting to write carefully
        to an allowance that has since shrunk, and awkward to be the person who has to cut it.
    rows:
      - key: the opening vignette
        refer: the little scene that draws readers in
        cells: {length: [200, 600]}
        why: A concrete moment from the fieldwork lets readers feel the puzzle before you explain it.
        up:
          - >-
            There's a moment from the fieldwork that holds the whole argument in miniature, and it falls flat when I
            rush it.
          - "Everyone I tell that first story to leans forward, so I'd like to give it enough detail to work in print."
        down:
          - >-
            My scene at the start is turning into a short story, and I suspect I'm enjoying it more than an editor
            would.
          - >-
            The more detail I put into that anecdote, the easier it becomes to recognise the person at the centre of it.
        more: >-
          Spend the room on action and speech, with only enough scenery to place the reader. Let the moment unfold up to
          the point where something unexpected happens, then step out and say why it puzzled you. Every detail should
          come from your records and matter again later.
        less: >-
          Start at the instant when the surprising thing is said, and leave out how you arrived and what the weather was
          doing. A line of context, the remark itself and your question about it can be enough. Anything else worth
          keeping can appear later as evidence.
        ask: >-
          I'd love to begin with a scene, the way my favourite articles do, but I have several candidates and I'm
          worried about seeming unserious. How do I choose the right moment for {row}, and how much may I shape it?
        guide: |-
          Choose the moment that raises your question, which may not be the most dramatic. Put each candidate through these checks:

          - Does it contain a surprise that the paper goes on to explain?
          - Can a stranger follow it without a long preamble?
          - Is it a fair sign of what the other interviews hold?
          - Can the people in it be disguised without spoiling the point?

          You can select, compress and change identifying details. You can't invent speech, supply thoughts or imply that you witnessed something you were only told about. Say where it comes from, and declare it if you have combined people.

          Write it plainly, then turn straight to the puzzle it poses. Return to it near the end, when readers can understand it differently. That return is what shows it was part of the argument.
      - key: the introduction
        refer: the part that poses the question
        cells: {length: [600, 1100]}
        why: "It tells an editor what you ask, what you found and why it matters."
        up:
          - >-
            A friend read my first pages and still couldn't say why the study mattered, so I need room to make the case.
          - >-
            Readers from other fields won't know this debate at all, and I'm dropping them into it far too abruptly at
            present.
        down:
          - >-
            I spend ages clearing my throat about modern society before I ever get round to saying what the paper is
            about.
          - "Much of what I say at the front gets said again, and better, a little further on in the paper."
        more: >-
          Use the space to build the problem: what people currently assume, why that is unsatisfactory and what follows
          from getting it wrong. Then preview your answer in enough detail for a reader to see its shape. Resist
          surveying authors here, and cite only those who define the debate.
        less: >-
          Keep the puzzle, the question, the evidence and the answer, in that order. Delete any opening claim so broad
          that nobody could dispute it, and drop the tour of coming sections if the structure is conventional. Your
          contribution should be the last thing you think of shortening.
        ask: >-
          I've rewritten my first paragraph so often that it has stopped meaning anything, and I can't decide whether to
          reveal the finding straight away or build up to it. What does {row} actually have to do, and in what order?
        guide: |-
          Reveal it. Academic readers judge evidence better when they know what it's meant to show, and many will never reach the end. A dependable sequence is:

          1. A specific problem that your readers already care about.
          2. What existing research says, in broad strokes.
          3. What that account misses or gets wrong.
          4. Your question, and why this setting is a good place to ask it.
          5. Your evidence and your answer.
          6. What the field gains.

          The third move is the hinge, so give it the most thought. Saying that little has been written is weak, while showing that something doesn't add up is strong.

          For now, write a blunt sentence for each move and leave it. You can only introduce a paper properly when it exists, so come back and polish this last.
      - key: the related work
        refer: the survey of what other scholars have said
        cells: {length: [900, 1700]}
        after: [the introduction]
        why: It places your study in a live debate and supplies the concepts you will use.
        up:
          - >-
            I've stumbled on a whole strand of research in a neighbouring field, and any reviewer from there would
            expect to see it.
          - >-
            The authors I disagree with get a single dismissive line at the moment, and they deserve a fairer hearing
            than that.
        down:
          - "If I'm honest, half of those citations are only there to prove that I did the reading, and it shows."
          - >-
            My trial reader said she was desperate to meet a real person by the time she'd waded through all the
            scholars.
        more: >-
          Go deeper into the closest studies before adding more names. Explain what they found, on what evidence, and
          where their reasoning stops short of your case. Give the opposing view in its strongest form, and define your
          concepts carefully enough that you can use them later without interruption.
        less: >-
          Keep only the research that you come back to when interpreting your own material. Group similar studies behind
          a single claim, and point to a published review for the history of the debate. Preserve the passage that shows
          what is still unexplained, since your question depends on it.
        ask: >-
          Hardly anybody has written about my exact subject, while the broader topics around it have whole libraries
          devoted to them. I seem to have either nothing to cite or everything. How do I draw a boundary around {row}?
        guide: |-
          Ask what your subject is a case of. The answer might be belonging, informal work or the passing on of knowledge, and it tells you which library to enter. You are joining a conversation about that process, with your setting as fresh evidence.

          Think of the reading as rings. At the centre are the few studies you build on or dispute, which need proper explanation. Around them sits research on the same process in other settings, which can be grouped and summarised. On the outside is general context, which needs only a citation to a good overview.

          Writing about your exact subject belongs wherever its argument puts it, and may turn out to be mere context. If you're unsure about a source, ask whether your interpretation would change had it never been published. If it wouldn't, let it go.
      - key: the setting description
        refer: the portrait of the place and its local history
        cells: {length: [400, 900]}
        after: [the introduction]
        why: Outsiders need enough local knowledge to follow the extracts and judge where else they apply.
        up:
          - >-
            A reader from abroad was baffled by rules and customs that I'd assumed everybody knew, so more explaining is
            called for.
          - >-
            The interviews keep referring to an old local dispute, and they make little sense unless I tell that history
            first.
        down:
          - >-
            I've got carried away with local history, and most of it has no bearing on anything my interviewees talk
            about.
          - "With all that detail about the area, anybody with a map could work out exactly where I did the study."
        more: >-
          Explain the arrangements that shape people's choices: who controls access, what it costs to take part and what
          has changed lately. Introduce insider terms here so that later extracts can run without interruption. Support
          the account with documents where possible, taking care that citing them doesn't reveal the site.
        less: >-
          Give only the facts without which an extract would be misunderstood. Smaller explanations can wait until the
          moment they're needed, tucked into the line that introduces a speaker. Drop the chronology, and say simply
          what kind of place this is and how it differs from others of its kind.
        ask: >-
          I know this world so well by now that I can't tell what needs explaining, and I also promised not to make the
          location obvious. How do I decide what goes into {row} without either baffling readers or giving too much
          away?
        guide: |-
          Work backwards from the extracts you plan to use. Give them to somebody who knows nothing of the subject and have them mark whatever they don't follow. Their questions will mostly fall under these heads:

          - What people do, and what they call it.
          - Who makes the rules, formally and informally.
          - What resources are scarce or contested.
          - What has recently changed.

          Answer those, and add whatever makes your case typical or unusual, so that readers can judge how far it travels.

          For disguise, describe the kind of place and leave out its unique features. Round off figures, avoid quoting searchable websites, and be careful with local newspaper citations, which name the town for you. Finally, put your own description into a search engine, minus anything confidential, and see how quickly the real place appears.
      - key: the methodology
        refer: the account of how the study was done
        cells: {length: [700, 1300]}
        after: [the introduction]
        why: Reviewers decide whether to trust your claims from how you gathered and interpreted the material.
        up:
          - >-
            A colleague who reviews a lot says my account of the analysis is too thin to judge, and she'd send it back.
          - "Finding people to talk to was a winding business, and it shaped the study in ways I ought to explain."
        down:
          - "I'm defending the very idea of qualitative research at length, to readers who already do it for a living."
          - "A lot of the procedural detail could sit in a supplementary file, where the few who want it can find it."
        more: >-
          Put the extra into the analysis, which is where most accounts are thinnest. Trace an idea from an early code
          to its final form, and mention something you abandoned along the way. Explain the reasons for your decisions
          on recruitment, and any ethical difficulty that arose in practice.
        less: >-
          Cut the textbook justification and keep what you did. Cite a standard source for the approach, then describe
          only your own application of it. The interview guide can go in a supplementary file, but selection, consent
          and the route from transcript to claim must stay in the main text.
        ask: >-
          My study didn't go the way the textbooks describe. I found people through whoever would answer, and my
          questions changed as I learned more. How honest should I be about that in {row}, and what must I cover?
        guide: |-
          Be entirely honest. Evolving questions and recruitment through contacts are ordinary in this kind of research, and reviewers distrust an account with no bumps. Give each decision, its reason and its likely effect. Cover:

          - **Design:** why interviews suit the question.
          - **Recruitment:** who was eligible, how you reached them and who was missed.
          - **Interviews:** where they happened, how long they ran and how the questions developed.
          - **Analysis:** who did what, in enough detail to picture it.
          - **Ethics:** approval, consent, storage and disguise.

          Use the active voice, so that it's clear who made each judgement. Don't dress up convenience as a deliberate sampling strategy, but do say if you later sought out people unlike the early volunteers.

          A reporting checklist such as SRQR is a useful last look for omissions, and some journals ask for it.
      - key: the positionality statement
        refer: the passage on my own relationship to the people studied
        cells: {length: [200, 550]}
        after: [the introduction]
        why: Who you were to your interviewees affected what they told you and what you heard.
        up:
          - >-
            Listening back, I can hear how differently people spoke when they took me for an insider, and that needs
            discussing.
          - >-
            My own sympathies have shaped this more than I'd admitted, and I would sooner say so than have a reviewer
            point it out.
        down:
          - >-
            The bit about me has started to read like a memoir, and I'm really not the interesting person in this study.
          - I've listed all sorts of facts about myself that made no difference I can detect to any of the interviews.
        more: >-
          Work through a real incident in which your presence changed the conversation, and show how you allowed for it
          when interpreting. Consider what people assumed about you as well as what you assumed about them. If you and
          your collaborator read something differently, that makes a useful example.
        less: >-
          Name the aspect of your position that mattered most, give its effect and say what you did about it. Leave out
          biography that has no consequence for the evidence. Where your role shaped a particular exchange, a brief
          remark beside that extract will do the job more economically.
        ask: >-
          I understand that I'm expected to say something about myself, but the examples I've seen read like either a
          confession or a census form. I'm also a fairly private person. What makes {row} useful to a reader?
        guide: |-
          It's useful when it helps someone to interpret your evidence. A list of identities can't do that alone, so connect each thing you mention to a consequence. Perhaps people skipped explanations because they thought you already knew, or tidied their stories because you came from a university.

          Begin privately. Write down why you chose this subject, what you hoped to find, and whom you found it easy or hard to like. Then search the transcripts for moments when people addressed you directly, or when you failed to ask an obvious question. Those are your evidence.

          Publish only what bears on the argument. You aren't obliged to disclose anything sensitive, and you can describe a relationship to the field in general terms. Avoid claiming that reflection removed your influence. Say what it let you see and what it may have hidden.
      - key: the results section
        refer: the part that presents what interviewees told me
        cells: {length: [2200, 3400]}
        after: [the methodology]
        why: "This is the evidence itself, with room for people's voices and your reading of them."
        up:
          - >-
            I've clipped the extracts so hard that everybody sounds the same, and the hesitations were the most telling
            thing about them.
          - >-
            The people who disagree with the majority have been squeezed out, and the story looks much neater than it
            really was.
        down:
          - >-
            I'm using several extracts wherever a single good one would do, mostly because I feel I owe everybody an
            appearance.
          - >-
            There's a whole strand in my evidence that really belongs in a separate paper, and it's muddying the main
            argument.
        more: >-
          Deepen the claims you have before adding another. Show how each varies between people, include a case that
          resists it, and let an important extract run long enough for readers to check your interpretation. Match every
          added quotation with commentary, or the section will grow without getting stronger.
        less: >-
          Remove the weakest strand whole, so that the others keep their depth. Use the best extract for each point and
          convey the range in your own summary, with short phrases woven in. Keep the contrary case, since it does more
          for your credibility than another supporting voice would.
        ask: >-
          At the moment I've arranged my evidence in the order I asked the questions, and it reads like a report of a
          consultation. I know there's an argument in there somewhere. How should I organise {row} so that it builds?
        guide: |-
          Let go of the interview guide, which was designed to keep a conversation moving. Write your main claim, ask what a sceptic would need to be shown, and make those things your subsections. Common shapes include:

          - **A process:** how something begins, is kept going and breaks down.
          - **A tension:** what people want, what obstructs it and how they cope.
          - **A contrast:** different responses to the same situation, and what explains them.

          Whichever you use, each part should depend on what came before. If you could shuffle them freely, you still have a list of topics.

          Open with a short map of the argument, and give each subsection a heading that asserts something. Within it, move from the clearest instance to the variations and then the exception. End by raising the question that the following part answers.
      - key: the discussion section
        refer: the part that says what it all means for the field
        cells: {length: [1000, 1800]}
        after: [the results section]
        why: "Here your evidence meets earlier research, and the contribution is argued in full."
        up:
          - >-
            I've finally seen what my material does to the theory, and it can't be explained in the corner I'd left for
            it.
          - >-
            My collaborator says I present the evidence and then run away, without ever arguing for what it changes in
            the field.
        down:
          - >-
            Much of my interpretation merely retells the evidence in grander language, and I doubt anybody would miss
            those paragraphs at all.
          - >-
            I've wandered into speculation that a small study can't support, and I'd feel safer sticking to the main
            point I can defend.
        more: >-
          Take the strongest rival explanation seriously and show why yours fits better. Then spell out the conditions
          under which you'd expect the same pattern elsewhere, and those under which you wouldn't. Return to the authors
          you introduced earlier, saying exactly what each would need to revise.
        less: >-
          Reduce the recap to a direct answer to your question, then develop only the most important implication. Group
          the places where you agree with earlier studies into a sentence, and save the argument for where you differ.
          Keep the limits that affect your claim, and drop the ritual ones.
        ask: >-
          I want to say something that matters beyond my little group of interviewees, but I'm scared of being accused
          of generalising from next to nothing. How far can I safely go in {row} without overclaiming?
        guide: |-
          You can generalise about how something works, though not about how often. Your study may reveal a process or a distinction that others can look for in their own settings. Keep the levels of claim apart:

          1. **What you found.** State it firmly, about these people.
          2. **What explains it.** Argue for your reading against the alternatives.
          3. **Where else it may apply.** Name the conditions that seem to matter.
          4. **What remains open.** Offer it plainly as a question.

          Trouble comes when a sentence slides between levels, so that your interviewees silently become people in general. Check the subject of each claim.

          Bear in mind, too, that you have accounts of behaviour and haven't necessarily seen it. Put each limit beside the claim it affects, where it reads as precision, and avoid a long apology at the end.
      - key: the conclusion
        refer: the closing paragraphs
        cells: {length: [300, 700]}
        after: [the results section, the discussion section]
        why: "Many readers skip straight here, so it states the answer and what follows from it."
        up:
          - "The paper just stops at the moment, as though I'd been called away, and I want it to land properly."
          - >-
            People outside universities may read only the end, and I'd like to spell out what they could do differently
            as a result.
        down:
          - "By the last page I'm saying the same thing yet again, and even I have started skimming when I reach it."
          - "My ending has become a wish list of future studies, none of which I have any intention of carrying out."
        more: >-
          Add consequences, since more summary won't help. Say who might act differently in the light of this study, and
          tie each suggestion to something you actually found. Propose a specific question for further research, with
          the kind of evidence that would answer it, then close on your own contribution.
        less: >-
          A single firm paragraph can do it: the answer to your question, what that changes and why it matters. Leave
          out the recap of procedure and any general call for more research. Make sure it still stands alone, because
          some readers will come here before reading anything else.
        ask: >-
          Everything I try for the ending sounds either like a repeat of the summary or like a speech at a prize day.
          I'd like readers to go away with something definite. What should {row} do that the rest hasn't?
        guide: |-
          It should state the argument in the form that readers can only appreciate now they've seen the evidence. At the start you had to promise it in general terms. Here you can use the distinctions you've earned.

          Close the draft and write what you would want a colleague to say about this article a year after reading it. That is your first sentence. Follow it with the most important consequence, for research or for practice, pitched no higher than your material allows. Bring in no new evidence and no new authors.

          Then put it beside your first page and check that the question asked there is the question answered here, as they often drift apart in drafting. Take care over the final line. Ending on limitations gives away the most memorable position in the paper, so finish on what you now know.
  - name: workload plan
    row: job
    size: 5
    columns:
      - name: time
        numbers: {low: 2, high: 30, step: 1, format: "{n} hours"}
        adds_up: true
        report:
          name: time spent
          say:
            - "According to my log, I've put {value} into {row}."
            - "I added up my sittings, and {row} took {value}."
            - "So far {row} has had {value} from me."
            - "For what it's worth, I spent {value} on {row}."
          replies:
            - >-
              While it's fresh, jot down what you did for {row} and any decisions you made along the way. A few plain
              lines now will save you reconstructing it when a reviewer asks how the work was carried out.
            - >-
              It's worth separating the work itself from the setting up and hunting for files. The second kind shrinks
              with better habits, whereas the first is your real pace and the right basis for estimating similar jobs.
            - >-
              Ask what {row} has turned up that affects the draft. Put each consequence as a comment at the exact place
              it applies, because discoveries left in a separate file have a way of never reaching the paper.
            - >-
              Tell your collaborator where that stands, including anything you chose to leave. Work of this kind is
              invisible in the manuscript, and it's easily duplicated or undervalued when only the person who did it
              knows.
            - >-
              Before moving on from {row}, put the files where they belong and label the current version. Coming back
              after a gap is much easier when there's no doubt about which copy holds the latest work.
            - >-
              Keep logging in the same way, as real figures are valuable when you next plan a study or ask for funding.
              Add a line on the conditions too, since interrupted time and clear time yield very different amounts.
      - name: staffing
        options: [single-handed, in tandem, farmed out]
    ask: >-
      Apart from the drafting itself, there seem to be endless jobs around this paper, and I keep being ambushed by
      them. Could you set them out with a time allowance for each and who does the work? My research time is scarce, so
      I need to see where it goes.
    intro: >-
      These are the jobs that most often get left out of a researcher's reckoning. The allowances are for attentive
      work, so waiting for replies comes on top. Even where somebody else does the bulk of a job, count the time you'll
      spend briefing them and checking what comes back.
    outro: >-
      Set going anything that relies on other people first, since their delays can run alongside your own work. Match
      the rest to your energy, with mechanical jobs kept for tired sittings. Time yourself on a small piece of each, and
      you'll soon know which of these estimates to distrust.
    occasions:
      - "My manager at the day job wants leave requests in, and I'm working out how much I need to take for the paper."
      - >-
        I have my diary open and I'm trying to fit the research jobs around everything else before the gaps get taken by
        other people.
      - >-
        Before I speak to my collaborator about who is carrying what, I want to be sure that I have our arrangements
        straight in my head.
      - >-
        Somebody has asked me to take on an extra bit of teaching, and I can't answer until I know what I'm already
        committed to.
      - >-
        A meeting has been cancelled, which leaves me a rare clear run, and I'm wondering which job I could make a real
        dent in.
      - >-
        The department wants a short account of how I'm using my research time, and I'd like the figures to match what
        we planned.
    pressures:
      - >-
        Things have blown up at the day job, so there's no prospect of finding extra time, and anything I add has to
        come from somewhere else.
      - >-
        I kept an honest log of my last few sittings, and my guesses about what is quick and what is slow were badly
        out.
      - >-
        My collaborator has looked over the list of jobs and thinks we're putting our effort in the wrong places for
        what reviewers care about.
      - >-
        Some family commitments have landed on my usual research time, which has made me think hard about which jobs
        really deserve what's left.
      - >-
        A colleague's paper has just been rejected over something avoidable, and hearing the details has changed my
        sense of where to take care.
      - >-
        Now that I've had a proper look at the state of my files, it's obvious that the effort needs sharing out
        differently from how we planned.
    checks:
      - >-
        Allow for the cost of getting started. A job done in scraps takes longer than the same job done at a stretch,
        because you have to find your place each time, so group similar work where you can.
      - >-
        Decide what finished looks like before you begin each job. Checking and reading can both expand without limit,
        and a stated stopping point is the only thing that makes an allowance more than a hope.
      - >-
        Look at which jobs feed others. Anything that could alter the argument should happen before anything that
        polishes it, or you'll find yourself carefully perfecting pages that then have to be written all over again.
      - >-
        If another person will handle interview material, confirm that your consent forms and ethics approval cover
        them. Sorting that out can take longer than the job itself, so ask before you count on the help.
      - >-
        Keep some free time outside the plan altogether. Small studies always throw up something unforeseen, such as a
        corrupt file or a missing form, and without slack it gets paid for out of the final checks.
      - >-
        When a job overruns, stop and ask whether the estimate was wrong or the job has grown. The first calls for a new
        figure, while the second usually calls for a firmer idea of what's needed.
    rows:
      - key: transcript correction
        refer: checking the typed interviews against the audio
        cells: {time: [12, 28], staffing: [single-handed, farmed out]}
        why: A misheard phrase can reverse a speaker's meaning and end up quoted in print.
        up:
          - >-
            I spot-checked a recording and found a missing negative that turned the meaning upside down, so now I trust
            none of them.
          - >-
            Several interviews were done in noisy places, and the typed versions are full of gaps that I could probably
            fill.
        down:
          - >-
            The files I've sampled against the sound are far cleaner than I expected, with only the odd harmless slip in
            them.
          - >-
            I've been restoring every cough and mumble, even in long stretches of small talk that I'm never going to
            use.
        more: >-
          Listen right through with the text in front of you, beginning with the poorest recordings. Restore emphasis,
          laughter and long pauses where they alter the sense, and add timestamps at important passages. Keep a page
          open for ideas, because hearing the voices again often starts the best thinking.
        less: >-
          Sample each recording to find which are unreliable, and concentrate on those. Search the text for marked gaps
          and commonly mangled local terms. Whatever else you skip, listen again to every passage that you quote or lean
          on, along with the question that came before it.
        ask: >-
          People don't speak in sentences, and written down exactly they can look muddled in a way they never sounded. I
          don't want to embarrass anyone or falsify anything. How much tidying is acceptable during {row}?
        guide: |-
          Keep the working transcript faithful, and do any tidying only in the extracts you publish. That way you can always get back to what was said. Set your conventions before you start:

          - Correct mishearings, but leave the speaker's own grammar and vocabulary.
          - Mark unclear speech with a timestamp, and don't guess.
          - Put your own clarifications in square brackets.
          - Show pauses and laughter where they affect the meaning.

          How much detail you need depends on the analysis. If you're studying how things are said, hesitations are evidence and must stay.

          In print, it's usually acceptable to remove fillers and repetitions, provided you tell readers. Apply the same standard to everyone, yourself included. Spelling out some people's accents while silently standardising others makes a judgement about them that you probably don't intend.
      - key: citation chasing
        refer: following the trail from one source to the next
        cells: {time: [5, 14], staffing: [single-handed, in tandem]}
        why: Following references backwards and forwards finds the close studies that keyword searches miss.
        up:
          - "By pure accident I found a study very close to mine, and it makes me wonder what else I've missed."
          - "Most of what I cite is getting old, and I need to see who has taken those ideas further since."
        down:
          - >-
            The same names keep coming round wherever I look, so I think I've reached the edge of this particular field.
          - >-
            Hunting for further reading has become my favourite way of avoiding the draft, and I need to be kept from
            it.
        more: >-
          Start fresh trails from neighbouring disciplines, where the same idea may go by another name. Look at books
          and theses as well as articles, since a recent thesis often has an excellent reference list. Read the
          originals of anything you've so far known only through other people's summaries.
        less: >-
          Choose the few studies nearest to yours and look only at recent work that cites them. Judge by title and
          summary, and save something only if you can name the paragraph it would change. Set an alert on those studies,
          so that anything new comes to you.
        ask: >-
          Database searches give me either nothing or thousands of irrelevant results, and my best finds have all come
          from other people's footnotes. Is there a systematic way to go about {row}, so that it doesn't swallow
          everything?
        guide: |-
          Yes, and it's a respectable method in its own right. Work in rounds:

          1. Pick a few seed articles that are close to your question and by different groups.
          2. Go backwards through their references, marking whatever they rely on heavily.
          3. Go forwards with a citation index to see who has used them since.
          4. Screen the results by summary, and promote only the best to be new seeds.
          5. Stop when a round brings nothing that would alter your argument.

          Keep searching apart from reading, or the first interesting article will take the whole sitting. Log which seeds you've followed.

          The weakness is that you can circle inside a club of authors who cite each other. To get out, collect the unfamiliar terms you meet along the way and run a fresh search with those.
      - key: memo writing
        refer: thinking on paper about what the codes mean
        cells: {time: [8, 20], staffing: [single-handed, in tandem]}
        why: Informal analytic jottings are where tagged passages turn into claims you can defend.
        up:
          - "My best paragraphs have all begun as private scribbles about a code, so I'd like to do much more of that."
          - >-
            I have everything neatly tagged and still can't say what it adds up to, which tells me I've skipped the
            thinking.
        down:
          - >-
            My reflections have started going round in circles, and I think the ideas are ready to go into the actual
            draft.
          - >-
            I now have more commentary than I can reread, and adding to it feels like another way of putting things off.
        more: >-
          Move from describing single codes to comparing them. Write about why people in similar positions gave
          different accounts, or why certain ideas always turn up together. Then reread your earlier pieces and write a
          longer one that connects them, including what you used to think and no longer do.
        less: >-
          Write only about what surprises you or bears on the main claim. Use a fixed short form: what you noticed,
          where it occurs and what it might mean. Doing this straight after reading a transcript is quickest, because
          you won't have to find your way back into it.
        ask: >-
          Every methods book tells me to write memos, and none of them shows me a real example. Mine tend to be either a
          summary of the interview or a shopping list of worries. What should I be doing in {row}?
        guide: |-
          Think of each memo as a letter to yourself about a single puzzle. Give it a date and a title that states the idea, paste in the passage that set you off, and write quickly without worrying about style.

          To get beyond summary, ask questions of the passage. What is this person taking for granted? What would they have said if the opposite were true? Who else says something similar, and in what circumstances? Finish with something to check in another transcript, so that the memo sends you back to the evidence.

          Keep your worries, but in a separate research diary. Don't overwrite old memos when you change your mind, as the sequence shows how the interpretation developed. Every so often, sort them by title into groups. Those groups are frequently the first recognisable outline of the paper.
      - key: peer debriefing
        refer: having an outsider challenge my interpretation
        cells: {time: [3, 10], staffing: [in tandem]}
        why: A sceptical colleague will spot leaps in your reasoning while they're still easy to mend.
        up:
          - >-
            A colleague read the same extract quite differently from me, and the conversation was so useful that I want
            more like it.
          - >-
            I've been alone with these interviews for so long that everything seems obvious, and I no longer trust that
            feeling.
        down:
          - >-
            The colleague who acts as my sounding board is swamped with marking, and I don't want to wear out her
            goodwill.
          - >-
            Our last conversation about the analysis raised nothing new, and we mostly ended up gossiping about the
            department over biscuits.
        more: >-
          Spread it over separate meetings, so that you can act on a challenge and bring back the result. Let your
          colleague read an anonymised passage before hearing your view, and invite somebody from another field for a
          later round. Write up what changed after each conversation, and why.
        less: >-
          Send a short statement of your shakiest claim ahead, with the evidence for and against it, and spend the
          meeting on that alone. Skip the tour of the project. Ask for the strongest objection they can think of, and do
          the work of answering it afterwards by yourself.
        ask: >-
          When I show colleagues my ideas they say how interesting it all is, which is pleasant and no help whatever. I
          want to hear the objections before a reviewer makes them. How do I set up {row} so that it bites?
        guide: |-
          Give them a role and something definite to push against, since most people are too polite to attack a general description. Send a claim with several anonymised extracts, including some you find awkward, and ask:

          - What else could explain these passages?
          - Where have I gone beyond what the speaker said?
          - What am I treating as normal that strikes you as odd?
          - What evidence would persuade you?

          Choose someone who understands qualitative work and has no stake in your being right. In the meeting, resist defending yourself with things you know from the field. If you need that knowledge to make the case, it has to go into the paper.

          You don't have to reach agreement. Write down each challenge, take it back to the transcripts, and say in the article what the process changed.
      - key: structural revision
        refer: reordering the draft so the argument holds
        cells: {time: [12, 30], staffing: [single-handed, in tandem]}
        why: "A first draft follows your order of discovery, which is seldom the order readers need."
        up:
          - >-
            I read my pages straight through, and the paper I begin is not the paper I finish. That needs real surgery.
          - >-
            Our separate parts sound like different articles stapled together, and making them into a single argument
            won't be a quick job.
        down:
          - >-
            The pages are following the plan more closely than I expected, and a trial reader had no trouble with the
            order.
          - >-
            I've been shuffling the same paragraphs back and forth without improving anything, so I need a reason to
            stop doing it.
        more: >-
          Work in separate passes: first the overall argument, then the order within each section, then the links
          between paragraphs. Leave a gap between them so that you read what is really there. Try an alternative
          arrangement in a copy of the file, and rewrite passages that resist being moved.
        less: >-
          Read only the headings and the first sentence of each paragraph, and mend the places where that skeleton stops
          making sense. Check that the question, the evidence and the final claim match. Prefer deleting a stray passage
          to finding it a new home, and leave the sentences alone.
        ask: >-
          Whenever I sit down to revise I end up fiddling with commas, because I can't hold the whole paper in my head
          at the same time. How do I go about {row} without getting dragged into the sentences?
        guide: |-
          Work on a model of the paper that is small enough to see whole:

          1. Number the paragraphs, and write the point of each in a line.
          2. Put your main claim at the top of that list.
          3. Mark any line that doesn't serve it, repeats another or contains separate points.
          4. Look for ideas that are used before they're explained.
          5. Rearrange the list until it reads as an argument, adding lines for missing steps.

          Only then open the draft, save a copy and move the text to match. Leave the joins rough until everything is in place.

          Pay special attention to symmetry. Concepts set up early should be used later, and anything you rely on at the end should have been prepared. A paragraph you can't summarise is usually one where the thinking isn't finished.
      - key: member checks
        refer: taking my interpretation back to the interviewees
        cells: {time: [5, 14], staffing: [single-handed, in tandem]}
        why: Hearing how interviewees respond can expose errors and risks that you couldn't see alone.
        up:
          - "More of my interviewees want to talk over what I've made of it than I expected, and I'd hate to rush them."
          - "Some of what I'm saying could sting, and I'd prefer to discuss it face to face before it appears in print."
        down:
          - >-
            The people I've approached are happy to leave it with me, and further requests are beginning to feel like
            pestering.
          - >-
            Most of them have said they'd prefer a brief summary by email to another long conversation with me about it
            all.
        more: >-
          Offer a conversation as well as something to read, since people will say things aloud that they'd never write.
          Make a point of reaching the quieter and more critical interviewees. Treat their responses as fresh material,
          with consent, and allow time to work out what any disagreement means.
        less: >-
          Send a short plain summary with a couple of specific questions and a clear closing date. Keep individual
          conversations for those whose extracts are sensitive or recognisable. Honour anything you promised on the
          consent form, and don't report silence as though it meant that people agreed.
        ask: >-
          I'd like to show people what I've made of their interviews, but I'm nervous that somebody will hate it or want
          their best remarks removed. How do I handle {row}, and what do I owe them if we disagree?
        guide: |-
          Decide what you're offering, and say so at the outset. Correcting facts, flagging a risk of recognition and commenting on your interpretation are different invitations. Your consent form governs whether people can withdraw material, so reread it first and ask the ethics committee if it's unclear.

          Send a plain summary, and show each person only their own extracts. Warn them that speech always looks untidy on the page, as that's the commonest cause of dismay.

          If somebody objects, find out what kind of objection it is. Fix errors, and take any fear of harm seriously even if it costs you a good quotation. A different interpretation needn't overrule yours, since you have heard accounts that they haven't, but it deserves thought and often a mention. Describe the process in the paper without claiming that it proves you right.
      - key: table design
        refer: making the charts and visual summaries
        cells: {time: [3, 10], staffing: [single-handed, farmed out]}
        why: A clear display can show who took part and how your ideas fit together.
        up:
          - >-
            I sketched how the ideas connect on an envelope, and it explained more than my prose does. It deserves doing
            properly.
          - >-
            My overview of the interviewees is cramped and gives away too much about them, so it needs rethinking from
            the start.
        down:
          - >-
            The journal seems to print very few displays, and a plain grid will do everything that this paper really
            needs.
          - "I lost a whole sitting nudging boxes and arrows about, and the diagram was no clearer at the end of it."
        more: >-
          Sketch alternative layouts by hand and show them to someone who hasn't read the paper. Ask what they take from
          each. For a diagram, decide exactly what every arrow means and check that you have evidence for it. Then write
          captions that let each display stand by itself.
        less: >-
          Keep to the plainest format the journal accepts, since the typesetter will restyle it anyway. Make only the
          display that saves the most explanation, and drop any that repeats the text. Spend what time you have on
          accurate labels and on making sure that nobody can be identified.
        ask: >-
          Most interview papers I read have a grid listing everyone who took part, and some have a diagram of the ideas
          as well. I'm not a visual person. What should I aim for in {row}, and what are the traps?
        guide: |-
          Give each display a single job, and leave it out if a sentence would do that job as well. The usual candidates are:

          - **Who took part.** Include only characteristics that matter to the argument. In a small community, summarise the group, since a line for each person can identify them.
          - **How the analysis developed.** Show an extract, its code and the larger idea it fed.
          - **How the ideas relate.** Use a diagram only if the relationships are part of your claim.

          The main traps are arrows that imply causes you haven't shown, counts that make interviews look like a survey, and quotations parked in a grid with no interpretation.

          Use editable text, avoid relying on colour, and refer to each display in the prose. Check whether the journal counts them towards your length.
      - key: the data deposit
        refer: preparing the study's files for a repository
        cells: {time: [4, 14], staffing: [single-handed, in tandem, farmed out]}
        why: "Journals increasingly ask what can be shared, and interview material needs careful preparation."
        up:
          - >-
            The repository wants much fuller documentation than I'd imagined, and every file has to be combed for
            identifying details first.
          - "These accounts could be valuable to a historian some day, and I'd like to leave them in a usable state."
        down:
          - >-
            It looks as though only the supporting documents can be shared, which is a far smaller job than preparing
            whole interviews.
          - "The library has a template and clear instructions for all this, so I won't be working it out from nothing."
        more: >-
          Read every file for indirect identifiers, including remarks about other people, and replace them consistently
          with bracketed descriptions. Write a guide explaining how the material was gathered and what was altered.
          Discuss access conditions with the repository, as controlled access often suits interviews better than open
          release.
        less: >-
          Share the supporting documents, such as the interview guide, blank consent form and code definitions, and
          explain why the transcripts are restricted. Check that this satisfies the journal and any funder. Never save
          time by releasing hastily disguised interviews, because you can't call them back afterwards.
        ask: >-
          I gather that journals now ask whether the underlying material is available, and the thought of my interviews
          sitting on the internet horrifies me. People told me private things. What are my choices for {row}?
        guide: |-
          Sharing is a matter of degree, and editors generally accept that interviews need protecting. Start with what people consented to, since that sets the outer limit. The usual levels are:

          - **Open:** suitable for the interview guide, blank forms and code definitions.
          - **Controlled:** disguised transcripts, released only to approved researchers.
          - **Closed:** a catalogue entry describes the study, but the files aren't released.

          You can mix these, and recordings normally need the tightest protection because voices are recognisable. Removing names doesn't make a life story anonymous.

          Talk to your institution's data librarian before promising anything. Then write an availability statement that says what is held where and why the rest is restricted. Avoid offering material on request unless your consent forms allow it and somebody will really be there to answer.
      - key: proofreading
        refer: the last hunt for typos
        cells: {time: [3, 10], staffing: [single-handed, in tandem, farmed out]}
        after: [structural revision]
        why: Small slips make reviewers wonder whether the analysis was done with any more care.
        up:
          - >-
            I found the same interviewee under different pseudonyms on facing pages, and now I'm wondering what else has
            slipped through.
          - >-
            All the cutting and pasting has left broken sentences everywhere, and I'm a poor spotter of my own mistakes
            at speed.
        down:
          - >-
            My collaborator corrects things while reading, so the text is already a good deal cleaner than my drafts
            usually are.
          - >-
            Reviewers are bound to ask for rewriting, and I can't see the sense in perfecting every comma before they
            have.
        more: >-
          Make separate passes for sense, for names and figures, and for punctuation, since you can't watch for
          everything together. Listen to the text read aloud, and compare each quotation with its source. Keep a list of
          your choices on spelling and capitals, then search for departures from it.
        less: >-
          Concentrate on what is read first and what would be worst to get wrong: the title, summary, headings, figures
          and pseudonyms. Run a spelling check, search for leftover placeholders, and read the passages you edited most
          recently, because fresh errors gather around the latest changes.
        ask: >-
          I know the text so well that my eyes slide over it and supply whatever ought to be there. Last time I sent
          something off with a mistake in the very first line. How can I make {row} actually work?
        guide: |-
          Make the text unfamiliar. Leave it for as long as you can, then change the typeface, print it and read with a ruler under the line. Having the computer read it aloud is even better for missing and doubled words, because it won't supply what you meant.

          Look separately at the places that readers of their own work skip: the title, headings, captions and footnotes. Then check consistency by searching for each pseudonym and each key term, and confirm that figures agree wherever they appear. Be careful with automatic grammar suggestions inside quotations, where they can quietly rewrite your evidence.

          Don't revise while you do this. If a paragraph bothers you, mark it and carry on. After making any correction, reread the entire sentence, since last-minute repairs are a common source of new mistakes.
