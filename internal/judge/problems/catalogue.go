package problems

import "puzzlekit/internal/judge/problems/compare"

// All is the catalogue. It is built on each call, so that it costs nothing at start-up.
func All() []Problem {
	return []Problem{
		leetcode289(),
		zerojudgeI644(), leetcode51(), leetcode52(), cses1624(), uva11195(), luoguP1219(), aojALDS113A(),
		subsetAtMost(), cses1628(), cses1623(), cses1745(), leetcode40(), leetcode416(),
		mazeAnyPath(), cses1193(), cses1192(), atcoderATC001A(), leetcode1091(),
		neoj62(), leetcode37(), poj2676(), poj3074(), uva989(), uva1309(),
		leetcode79(), leetcode212(), uva10010(), kattisBoggle(),
		{
			Name:    "tokens",
			Title:   "Any other problem: compare with the answer file, ignoring white space",
			Input:   "Anything.",
			Output:  "The tokens of the answer file, with any white space between them.",
			compare: compare.Tokens,
		},
		{
			Name:    "exact",
			Title:   "Any other problem: compare with the answer file, line by line",
			Input:   "Anything.",
			Output:  "The lines of the answer file. CRLF is accepted, and so are blanks at the end of a line or of the output.",
			compare: compare.Lines,
		},
	}
}
