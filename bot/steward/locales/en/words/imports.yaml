# Regular expressions over lower-case text.

# A text file's caption, which says whether it is a list of todos or a document.
import: '\b(?:import|to-?dos?|tasks|checklist)\b'
keep: '\b(?:keep|save|store|remember|document)\b'
