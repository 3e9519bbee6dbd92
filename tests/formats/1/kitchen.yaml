# A small scenario of your own. docs/scenarios.md explains these fields and the optional ones.
#   memtrial scenarios check examples/kitchen.yaml
#   memtrial generate --projects examples/kitchen.yaml,travel
name: kitchen
brief: Renovating the kitchen of a home, from the first quote to the first meal.

variants:
  - title: galley kitchen refit
    goal: cook for 6 friends in a kitchen that finally works
  - title: cottage kitchen makeover
    goal: gain 2 metres of storage without moving a wall

# The facts that get settled, revised and asked about.
attributes:
  - name: budget
    numbers: {low: 8000, high: 24000, step: 500, format: "${n}"}
  - name: builder
    options: [Hartley Joinery, Oakline Interiors, Brandt Brothers, Fennel Fitters]
  - name: worktop
    options: [granite, quartz, oiled beech, stainless steel, terrazzo]
  - name: cabinet colour
    options: [sage green, navy blue, chalk white, charcoal grey]

milestones:
  - title: Agree the job
    settles: [budget, builder]
    steps:
      - {do: get a written quote, uses: [builder, budget]}
      - {do: measure every wall}
  - title: Choose the finishes
    settles: [worktop, cabinet colour]
    steps:
      - {do: order the samples, uses: [worktop, cabinet colour]}
      - {do: empty the old cupboards, uses: [injury]}  # One of the constraints that all scenarios share.

# Requests that need remembered facts. Without any, queries ask for the facts outright.
tasks:
  - ask: Draft a note to the firm doing the work, by name, with the most that I can spend.
    uses: [builder, budget]
  - ask: Describe the surface and the doors I chose, so that the tile shop can match them.
    uses: [worktop, cabinet colour]
  - after_change_to: worktop
    ask: Tell the firm doing the work, by name, and remind them of the most that I can spend.
    uses: [builder, budget]
