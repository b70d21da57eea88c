package source

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/fateroll/fateroll/internal/fault"
)

// Text pasted from a page has no-break spaces, which YAML does not take for spaces.
var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")

// DecodeText reads UTF-8, or UTF-16 with its byte order mark, and ends every
// line with a line feed. source names the file in a fault.
func DecodeText(source string, data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), bytes.TrimPrefix(data, []byte("\ufeff")))
	text := plainSpacing.Replace(string(decoded))
	line := 0
	for content := range strings.Lines(text) {
		line++
		if err != nil || !utf8.ValidString(content) || strings.Contains(content, "\x00") {
			return "", fault.List{fault.Unreadable.New("this is not Unicode text, so its accents cannot be read").
				Fix("open the file and use Save As, with the encoding UTF-8 (in a spreadsheet, "+
					"the type \"CSV UTF-8\")").At(source, line)}
		}
	}
	return text, nil
}

var (
	yaml12 = regexp.MustCompile(`(?m)^%YAML +1\.2\b`)
	// Escapes are matched from the left, so that an escaped backslash starts none.
	escape = regexp.MustCompile(`\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}|\\.`)
	// Character sheets write "Language: Hârnic", which in YAML would need quotes.
	colonSkill = regexp.MustCompile(`(?i)\b(language|script|ritual): +(\pL[^:,{}\[\]#"]*?) *(: +[\d{+$]|[,}\]]|$| #)`)
)

// forParser rewrites what YAML 1.2 and JSON allow and the parser does not. Lines keep their numbers.
func forParser(text string) string {
	if !json.Valid([]byte(text)) {
		return yaml12.ReplaceAllString(text, "%YAML 1.1")
	}
	return escape.ReplaceAllStringFunc(text, func(match string) string {
		var letter string
		if len(match) == len(`\n`) && match != `\/` || json.Unmarshal([]byte(`"`+match+`"`), &letter) != nil {
			return match
		}
		return strings.Trim(strconv.QuoteToASCII(letter), `"`)
	})
}

// bracketSkills rewrites "Language: Hârnic" as "Language (Hârnic)", on the lines that are not sound as they stand.
func bracketSkills(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if colonSkill.MatchString(line) && yaml.Load([]byte(line), new(yaml.Node)) != nil {
			lines[i] = colonSkill.ReplaceAllString(line, "$1 ($2)$3")
		}
	}
	return strings.Join(lines, "\n")
}

var (
	plainText = regexp.MustCompile(`^\pL[\pL\pN '()&.-]*$`)
	yamlWord  = regexp.MustCompile(`(?i)^(null|true|false|yes|no|on|off|y|n)$| $`)
)

// Quote writes text so that YAML reads it back as just that text, even between braces.
func Quote(text string) string {
	if plainText.MatchString(text) && !yamlWord.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
