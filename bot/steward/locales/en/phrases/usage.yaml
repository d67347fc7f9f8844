intents:
  - tool: usage_list
    say:
      - "/usage"
      - "[<show>|<whats>] [my|our] [model|ai|token] usage [today|this month]"
      - "how much (have i|did i|have we|did we) (spend|spent|used|use) on (you|models|the model|ai|claude) [today|this month]"
      - "how much (have|did|do) you cost [me|us] [today|this month]"
      - "how much (have|did) i (use|used) [today|this month]"
      - "how much of my [daily|model] budget is left [today]"
