package export

import (
	"strings"
	"unicode"
)

var markdownEscapes = strings.NewReplacer(
	`\`, `\\`, "|", `\|`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`, "$", `\$`, "~", `\~`,
	"&", "&amp;", "<", "&lt;", ">", "&gt;",
)

// The mathematical signs are those that SenseLab's own tables use and pdfLaTeX does not read.
var latexEscapes = strings.NewReplacer(
	`\`, `\textbackslash{}`, "&", `\&`, "%", `\%`, "$", `\$`, "#", `\#`, "_", `\_`, "{", `\{`, "}", `\}`,
	"~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`,
	"[", "{[}", "]", "{]}", "*", "{*}",
	"±", `$\pm$`, "−", "$-$", "×", `$\times$`, "α", `$\alpha$`, "θ", `$\theta$`, "ε", `$\varepsilon$`, "→", `$\rightarrow$`,
)

// Markdown writes a GitHub-flavoured table in which every cell stays text.
func (t Table) Markdown(caption string) []byte {
	var out strings.Builder
	if caption != "" {
		out.WriteString("**" + markdownEscapes.Replace(Printable(caption)) + "**\n\n")
	}
	out.WriteString("| " + joinEscaped(t.Header, markdownEscapes, " | ") + " |\n|")
	out.WriteString(t.alignments("---|", "--:|") + "\n")
	for _, row := range t.Rows {
		out.WriteString("| " + joinEscaped(row, markdownEscapes, " | ") + " |\n")
	}
	return []byte(out.String())
}

// LaTeX writes a table environment that needs no package.
func (t Table) LaTeX(caption string) []byte {
	var out strings.Builder
	out.WriteString("\\begin{table}\n\\centering\n\\caption{" + latexEscapes.Replace(Printable(caption)) + "}\n")
	out.WriteString("\\begin{tabular}{" + t.alignments("l", "r") + "}\n\\hline\n")
	out.WriteString(joinEscaped(t.Header, latexEscapes, " & ") + " \\\\\n\\hline\n")
	for _, row := range t.Rows {
		out.WriteString(joinEscaped(row, latexEscapes, " & ") + " \\\\\n")
	}
	out.WriteString("\\hline\n\\end{tabular}\n\\end{table}\n")
	return []byte(out.String())
}

func joinEscaped(cells []string, escapes *strings.Replacer, separator string) string {
	escaped := make([]string, len(cells))
	for i, cell := range cells {
		escaped[i] = escapes.Replace(Printable(cell))
	}
	return strings.Join(escaped, separator)
}

// alignments gives left for each column that has a letter in it, and right for the columns of figures.
func (t Table) alignments(left, right string) string {
	var all strings.Builder
	for column := range t.Header {
		alignment := right
		for _, row := range t.Rows {
			if column < len(row) && strings.ContainsFunc(row[column], unicode.IsLetter) {
				alignment = left
			}
		}
		all.WriteString(alignment)
	}
	return all.String()
}
