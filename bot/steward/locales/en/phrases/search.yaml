terms:
  everything: (everything|anything|all my (stuff|things)|my (stuff|things))
  about: (about|on|for|with|mentioning|related to|to do with|that mentions)

intents:
  - tool: search_all
    verbatim: true
    priority: 3
    say: ["/(find|search) [{query}]"]
    only: ["/find [{rest}]", "/search [{rest}]"]
  - tool: search_all
    say:
      - "(find|search [for]|show [me]) <everything> [i have] <about> {query}"
      - "search (<everything>|everywhere) for {query}"
      - "(what do i have|do i have anything|is there anything) (about|mentioning|related to) {query}"
