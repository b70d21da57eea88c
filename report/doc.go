// Package report holds the wording and the layouts that several commands' reports share.
// Each command's own report is in the folder of its name.
package report
