package harn

import (
	"regexp"
	"strconv"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

var (
	era = regexp.MustCompile(`^tr ?(\d)|(\d) ?tr$|([ .,-])tr ?(\d{3})$`)
	// A named month has its day on either side, and perhaps a year at either end.
	namedDate = regexp.MustCompile(
		`^(?:\d{3}[ ./,-]+)?(?:(\d{1,3})(?:st|nd|rd|th)?[ ./,-]*(?:of )?(\pL+)|(\pL+)[ ` +
			`./,-]*(\d{1,3})(?:st|nd|rd|th)?)(?:[ ./,-]+\d{3})?$`)
	numberedDate = regexp.MustCompile(`^(\d{1,3}) ?[/.-] ?(\d{1,2}) ?[/.-] ?(\d{1,3})$`)
	ordinalDate  = regexp.MustCompile(`^\d{3}\.(\d{1,3})$`)
)

// ParseBirthday gives the sign or cusp of a date such as "8 Kelen", "677/3/8" or "677.068".
func ParseBirthday(text string) (Sunsign, error) {
	month, day, err := parseDate(text)
	switch {
	case err != nil:
		return Sunsign{}, err
	case month < 1 || month > monthsInYear:
		return Sunsign{}, fault.UnknownName.New("%s has no month %d", names.Quote(text), month).
			Fix("write the year, the month and the day, as in 677/4/15")
	case day < 1 || day > daysInMonth:
		return Sunsign{}, fault.UnknownName.New("%s has no day %d", months[month-1], day).
			Fix("use 1 to %d", daysInMonth)
	}
	return BornOn((month-1)*daysInMonth + day - 1), nil
}

// parseDate counts the month and the day from 1.
func parseDate(text string) (month, day int, err error) {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // The patterns admit only short runs of digits.
		return n
	}
	twoWays := fault.Ambiguous.New("%s could be read as two dates", names.Quote(text)).
		Fix("name the month, as in \"15 Nolus 677\", or write 677/4/15 or 677.105")
	folded := era.ReplaceAllString(names.Fold(text), "$1$2$3$4")
	if parts := namedDate.FindStringSubmatch(folded); parts != nil {
		month = findShortened(parts[2]+parts[3], months)
		if month < 0 {
			return 0, 0, names.Unknown("month", parts[2]+parts[3], months)
		}
		return month + 1, number(parts[1] + parts[4]), nil
	}
	if parts := numberedDate.FindStringSubmatch(folded); parts != nil {
		a := number(parts[1])
		b := number(parts[2])
		c := number(parts[3])
		switch {
		case a > daysInMonth:
			return b, c, nil
		case c > daysInMonth && (a > monthsInYear || a == b):
			return b, a, nil
		}
		return 0, 0, twoWays
	}
	if parts := ordinalDate.FindStringSubmatch(folded); parts != nil {
		n := number(parts[1])
		switch {
		case len(parts[1]) < 3 && 10*n <= DaysInYear: // It may be a month, or have lost a last 0 in a spreadsheet.
			return 0, 0, twoWays
		case n < 1 || n > DaysInYear:
			return 0, 0, fault.UnknownName.New("the year has no day %d", n).Fix("use 1 to %d", DaysInYear)
		}
		return (n-1)/daysInMonth + 1, (n-1)%daysInMonth + 1, nil
	}
	return 0, 0, fault.BadValue.New("%s is not a birthday", names.Quote(text)).
		Fix("write a day and a month, such as \"8 Kelen\"")
}

// BornOn gives the sign or cusp of a day of the year, counted from 0.
func BornOn(date int) Sunsign {
	earlier := signOn(date - cuspDays)
	later := signOn(date + cuspDays)
	if earlier != later {
		return cuspAfter(earlier)
	}
	return Sunsigns[earlier]
}

func signOn(date int) int {
	date = (date + DaysInYear) % DaysInYear
	month := date / daysInMonth
	if date < firstDate(month) {
		return (month + monthsInYear - 1) % monthsInYear
	}
	return month
}
