//go:build lanescheck

package lanes

const checked = true
