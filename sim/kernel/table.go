package kernel

// TableSize is the most entries that a [Table] holds.
const TableSize = 256

// A Table is a byte-to-byte function, laid out for every kernel.
type Table struct {
	entries [TableSize]byte
	// AVX2 looks up 16 entries at a time and XORs in every chunk at or below
	// the index, within its half of the table. So each chunk is stored XORed
	// with the one before it.
	deltas [TableSize]byte
	chunks uint64
}

const (
	chunkSize = 16
	halfSize  = TableSize / 2
)

// NewTable copies 1 to TableSize entries into a Table.
func NewTable(entries []byte) *Table {
	t := &Table{chunks: uint64(len(entries)+chunkSize-1) / chunkSize}
	copy(t.entries[:len(entries)], entries)
	for i, entry := range t.entries {
		t.deltas[i] = entry
		if i%halfSize >= chunkSize {
			t.deltas[i] ^= t.entries[i-chunkSize]
		}
	}
	return t
}
