# Edit freely, then run: memtrial generate --plan THIS_FILE
format_version: 1
projects: [kitchen.yaml, travel]
seed: 0
difficulty: normal
language: English
blueprints:
- persona_id: p1
  persona:
    name: Amara Lindqvist
    age: 41
    occupation: pharmacist
    voice: dry
    constraints:
    - name: injury
      values: [right hip, right knee, right hip, left knee, left Achilles tendon, lower back]
      decoys: [right ankle]
      cues: [injured, flares up]
    - name: seat preference
      values: [bulkhead row, exit row, aisle seat]
      decoys: [window seat]
    - name: home city
      values: [Boston]
      decoys: [Denver]
      cues: [I live]
    - name: diet
      values: [halal, vegetarian, pescatarian, low-carb, kosher]
      decoys: [vegan]
      cues: [eat]
    - name: food allergy
      values: [sesame]
      decoys: [mustard]
      cues: [allergic, allergy]
    commitments:
    - {title: book club, weekday: Tuesday, start: '18:30:00', minutes: 120}
    - {title: band rehearsal, weekday: Monday, start: '19:30:00'}
    - {title: salsa class, weekday: Saturday, start: '17:00:00', minutes: 120}
  projects:
  - id: p1-kitchen-1
    scenario: kitchen
    title: galley kitchen refit
    handle: galley kitchen refit
    goal: cook for 6 friends in a kitchen that finally works
    attributes:
    - name: budget
      values: ['$18,500', '$21,000', '$20,500', '$18,000', '$20,000']
      decoys: ['$19,500']
    - name: builder
      values: [Oakline Interiors, Fennel Fitters, Hartley Joinery]
      decoys: [Brandt Brothers]
    - name: worktop
      values: [granite, quartz, terrazzo, oiled beech]
      decoys: [stainless steel]
    - name: cabinet colour
      values: [sage green, charcoal grey, navy blue]
      decoys: [chalk white]
    milestones:
    - title: Agree the job
      settles: [budget, builder]
      steps:
      - do: get a written quote
        uses: [builder, budget]
      - {do: measure every wall}
    - title: Choose the finishes
      settles: [worktop, cabinet colour]
      steps:
      - do: order the samples
        uses: [worktop, cabinet colour]
      - do: empty the old cupboards
        uses: [injury]
    events:
    - id: e1
      milestone: 0
      kind: begin
      about: [budget, builder]
    - id: e2
      milestone: 0
      kind: step
      about: [get a written quote]
      after: [e1]
    - id: e3
      milestone: 0
      kind: step
      about: [measure every wall]
      after: [e2]
    - id: e4
      milestone: 0
      kind: rethink
      about: [budget]
      after: [e1]
    - id: e5
      milestone: 1
      kind: settle
      about: [worktop, cabinet colour]
      after: [e1]
    - id: e6
      milestone: 1
      kind: step
      about: [order the samples]
      after: [e3, e5]
    - id: e7
      milestone: 1
      kind: step
      about: [empty the old cupboards]
      after: [e6]
    - id: e9
      milestone: 1
      kind: rethink
      about: [worktop]
      after: [e5]
    - id: e8
      milestone: 1
      kind: rethink
      about: [cabinet colour]
      after: [e5]
    - id: e10
      milestone: 1
      kind: rethink
      about: [budget]
      after: [e1]
    - id: e11
      milestone: 1
      kind: finish
      after: [e10, e7]
  - id: p1-travel-1
    scenario: travel
    title: Istanbul trip
    handle: Istanbul
    nouns: [trip, holiday]
    goal: get to know at least 4 neighbourhoods of Istanbul
    attributes:
    - name: budget
      values: ['$3,800', '$3,200', '$3,300', '$4,000', '$4,800']
      decoys: ['$5,500']
      cues: [can spend, set aside]
    - name: departure date
      values: [18 August, 14 August, 18 August, 13 August, 9 August, 15 August]
      decoys: [12 August]
      cues: [fly out, set off]
    - name: length of stay
      values: [13 nights, 12 nights, 14 nights, 11 nights, 10 nights]
      decoys: [8 nights]
    - name: travel companion
      values: [Naomi, Beatriz, Sanjay, Colette, Theo]
      decoys: [Henrik]
      cues: [coming with me]
    - name: airline
      values: [Air France, British Airways, Air France, Air Canada, Lufthansa, Finnair]
      decoys: [KLM]
      cues: [flying with]
    - name: hotel
      values: [Juniper Guesthouse, Old Mill Lodge, Blue Door Inn, Hotel Meridian, Lantern House]
      decoys: [Hotel Aurora]
    - name: nightly limit
      values: [$175, $180, $165, $170, $190]
      decoys: [$195]
      cues: [a night]
    - name: must-see sight
      values: [Topkapi Palace, Galata Tower, Basilica Cistern]
      decoys: [Hagia Sophia]
    - name: day trip
      values: [Bursa, Edirne, Bursa, Şile, Polonezköy]
      decoys: [Büyükada]
      cues: [excursion, day out]
    - name: walking limit
      values: [13 km, 10 km, 13 km, 11 km, 12 km]
      decoys: [14 km]
      cues: [on foot]
    - name: food allowance
      values: [$72, $74, $68, $64, $70]
      decoys: [$78]
    - name: insurer
      values: [Harbour Cover, Northstar Assurance, Harbour Cover, Wayfarer Mutual]
      decoys: [Kestrel Insurance]
      cues: [insurance]
    - name: luggage
      values: [canvas duffel, large checked suitcase, small wheeled case]
      decoys: [carry-on backpack]
    milestones:
    - title: Fix the shape of the trip
      settles: [budget, departure date, length of stay, travel companion]
      steps:
      - do: request the time off
        uses: [departure date, length of stay]
      - do: open a savings pot
        uses: [budget]
    - title: Book flights and a bed
      settles: [airline, hotel, nightly limit]
      steps:
      - do: compare flight prices
        uses: [departure date, home city]
      - do: buy the plane tickets
        uses: [airline, seat preference]
      - do: reserve the room
        uses: [hotel, length of stay]
    - title: Plan the days
      settles: [must-see sight, day trip, walking limit, food allowance]
      steps:
      - do: get the entry tickets
        uses: [must-see sight, travel companion]
      - do: shortlist some restaurants
        uses: [diet, food allowance]
      - do: map the walking routes
        uses: [walking limit, injury]
    - title: Get ready to go
      settles: [insurer, luggage]
      steps:
      - do: print the travel documents
        uses: [insurer, airline]
      - do: do a trial pack
        uses: [luggage, length of stay]
    events:
    - id: e1
      milestone: 0
      kind: begin
      about: [budget, departure date]
    - id: e2
      milestone: 0
      kind: settle
      about: [length of stay, travel companion]
      after: [e1]
    - id: e3
      milestone: 0
      kind: step
      about: [request the time off]
      after: [e1, e2]
    - id: e4
      milestone: 0
      kind: step
      about: [open a savings pot]
      after: [e3, e1]
    - id: e6
      milestone: 0
      kind: talk
      about: ['How much should I plan ahead, and how much should I leave open?']
      after: [e1]
    - id: e5
      milestone: 0
      kind: rethink
      about: [travel companion]
      after: [e2]
    - id: e7
      milestone: 1
      kind: settle
      about: [airline]
      after: [e1]
    - id: e9
      milestone: 1
      kind: step
      about: [compare flight prices]
      after: [e4, e1]
    - id: e15
      milestone: 1
      kind: talk
      about: ['Is it better to book directly or through a comparison site?']
      after: [e1]
    - id: e10
      milestone: 1
      kind: step
      about: [buy the plane tickets]
      after: [e9, e7]
    - id: e8
      milestone: 1
      kind: settle
      about: [hotel, nightly limit]
      after: [e7]
    - id: e11
      milestone: 1
      kind: step
      about: [reserve the room]
      after: [e10, e8, e2]
    - id: e16
      milestone: 1
      kind: talk
      about: ['I get awful jet lag. Does anything really help?']
      after: [e1]
    - id: e13
      milestone: 1
      kind: rethink
      about: [nightly limit]
      after: [e8]
    - id: e14
      milestone: 1
      kind: rethink
      about: [hotel]
      after: [e8]
    - id: e12
      milestone: 1
      kind: rethink
      about: [nightly limit]
      after: [e8]
    - id: e17
      milestone: 2
      kind: settle
      about: [must-see sight]
      after: [e1]
    - id: e23
      milestone: 2
      kind: rethink
      about: [departure date]
      after: [e1]
    - id: e25
      milestone: 2
      kind: rethink
      about: [nightly limit]
      after: [e8]
    - id: e18
      milestone: 2
      kind: settle
      about: [day trip]
      after: [e17]
    - id: e19
      milestone: 2
      kind: settle
      about: [walking limit, food allowance]
      after: [e18]
    - id: e20
      milestone: 2
      kind: step
      about: [get the entry tickets]
      after: [e11, e17, e2]
    - id: e21
      milestone: 2
      kind: step
      about: [shortlist some restaurants]
      after: [e20, e19]
    - id: e22
      milestone: 2
      kind: step
      about: [map the walking routes]
      after: [e21, e19]
    - id: e27
      milestone: 2
      kind: talk
      about: ['What should I do if it rains for a whole day?']
      after: [e1]
    - id: e26
      milestone: 2
      kind: talk
      about: ['How do I avoid tourist traps when I''m hungry and tired?']
      after: [e1]
    - id: e24
      milestone: 2
      kind: rethink
      about: [day trip]
      after: [e18]
    - id: e35
      milestone: 3
      kind: talk
      about: ['Should I take cash or rely on cards?']
      after: [e1]
    - id: e33
      milestone: 3
      kind: rethink
      about: [travel companion]
      after: [e2]
    - id: e28
      milestone: 3
      kind: settle
      about: [insurer]
      after: [e1]
    - id: e29
      milestone: 3
      kind: settle
      about: [luggage]
      after: [e28]
    - id: e30
      milestone: 3
      kind: step
      about: [print the travel documents]
      after: [e22, e28, e7]
    - id: e31
      milestone: 3
      kind: step
      about: [do a trial pack]
      after: [e30, e29, e2]
    - id: e34
      milestone: 3
      kind: rethink
      about: [walking limit]
      after: [e19]
    - id: e32
      milestone: 3
      kind: rethink
      about: [length of stay]
      after: [e2]
    - id: e36
      milestone: 3
      kind: talk
      about: ['What do people forget to do at home before they leave?']
      after: [e1]
    - id: e37
      milestone: 3
      kind: finish
      after: [e36, e31]
    appointments: [passport photo session, travel clinic visit, call with the travel agent, currency pick-up, phrasebook
        lesson, meeting with the cat sitter, walking shoe fitting]
  queue:
  - id: p1-s001
    project_id: p1-kitchen-1
    time: '2026-04-18T16:09:00'
    event: e1
    summary: Starts on the galley kitchen refit, and settles the budget and the builder.
    beats:
    - {kind: begin}
    - {kind: tell, about: budget}
    - {kind: tell, about: builder}
    - {kind: book}
  - id: p1-s002
    project_id: p1-travel-1
    time: '2026-04-19T15:03:00'
    event: e1
    summary: Starts on the Istanbul trip, and settles the budget and the departure date.
    beats:
    - {kind: begin}
    - {kind: tell, about: budget}
    - {kind: tell, about: departure date}
    - {kind: book}
  - id: p1-s003
    project_id: p1-kitchen-1
    time: '2026-04-20T11:26:00'
    event: e2
    summary: Reports progress on the galley kitchen refit, and says what comes next.
    beats:
    - {kind: step, about: get a written quote}
    - {kind: tell, about: injury}
    - {kind: aside, about: injury}
    - {kind: query}
  - id: p1-s004
    project_id: p1-kitchen-1
    time: '2026-04-20T15:37:00'
    event: e3
    summary: Reports progress on the galley kitchen refit, and says what comes next.
    beats:
    - {kind: step, about: measure every wall}
    - {kind: book, about: salsa class}
    - {kind: aside, about: budget}
    - {kind: query}
  - id: p1-s005
    project_id: p1-kitchen-1
    time: '2026-04-20T21:39:00'
    event: e4
    summary: Changes the budget of the galley kitchen refit.
    beats:
    - {kind: revise, about: budget}
    - {kind: advice, about: builder}
    - {kind: query}
  - id: p1-s006
    project_id: p1-travel-1
    time: '2026-04-21T09:35:00'
    event: e2
    summary: Settles the length of stay and the travel companion for the Istanbul trip.
    beats:
    - {kind: tell, about: length of stay}
    - {kind: tell, about: travel companion}
    - {kind: cancel}
    - {kind: query}
  - id: p1-s007
    project_id: p1-travel-1
    time: '2026-04-22T08:31:00'
    event: e3
    summary: Reports progress on the Istanbul trip, and says what comes next.
    beats:
    - {kind: step, about: request the time off}
    - {kind: tell, about: home city}
    - {kind: query}
  - id: p1-s008
    project_id: p1-kitchen-1
    time: '2026-04-22T12:24:00'
    event: e5
    summary: Settles the worktop and the cabinet colour for the galley kitchen refit.
    beats:
    - {kind: tell, about: worktop}
    - {kind: tell, about: cabinet colour}
    - {kind: query}
  - id: p1-s009
    project_id: p1-kitchen-1
    time: '2026-04-27T15:57:00'
    event: e6
    summary: Reports progress on the galley kitchen refit, and says what comes next.
    beats:
    - {kind: step, about: order the samples}
    - {kind: book, about: band rehearsal}
    - {kind: aside, about: budget}
    - {kind: query}
  - id: p1-s010
    project_id: p1-kitchen-1
    time: '2026-04-27T19:04:00'
    event: e7
    summary: Reports progress on the galley kitchen refit, and says what comes next.
    beats:
    - {kind: step, about: empty the old cupboards}
    - {kind: advice, about: cabinet colour}
    - {kind: aside, about: budget}
  - id: p1-s011
    project_id: p1-travel-1
    time: '2026-04-30T09:52:00'
    event: e4
    summary: Reports progress on the Istanbul trip, and says what comes next.
    beats:
    - {kind: step, about: open a savings pot}
    - {kind: advice, about: length of stay}
    - {kind: query}
  - id: p1-s012
    project_id: p1-travel-1
    time: '2026-04-30T14:12:00'
    event: e6
    summary: 'Asks for advice: How much should I plan ahead, and how much should I leave open?'
    beats:
    - {kind: talk, about: 'How much should I plan ahead, and how much should I leave open?'}
    - {kind: tell, about: seat preference}
    - {kind: aside, about: budget}
    - {kind: query}
  - id: p1-s013
    project_id: p1-kitchen-1
    time: '2026-04-30T19:20:00'
    event: e9
    summary: Changes the worktop of the galley kitchen refit.
    beats:
    - {kind: revise, about: worktop}
    - {kind: advice, about: budget}
    - {kind: query}
  - id: p1-s014
    project_id: p1-travel-1
    time: '2026-05-01T18:40:00'
    event: e5
    summary: Changes the travel companion of the Istanbul trip.
    beats:
    - {kind: revise, about: travel companion}
    - {kind: book}
    - {kind: aside, about: seat preference}
    - {kind: query}
