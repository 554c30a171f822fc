//! Levels written as text.

use std::fmt::{self, Write};

use osdl::linear::IVec2;

use super::floor::Floor;
use super::{Level, Puzzle, Tile};

impl Level {
    /// The board in XSB, each row ending with a new line, as other Sokoban programs read it. A
    /// level that relies on the edge of its grid gets a wall round it, which may take it past
    /// the largest size that is read back.
    ///
    /// ```
    /// # use osdl_sokoban::rules::Level;
    /// assert_eq!(Level::parse(b"SOo").unwrap().to_xsb(), "#####\n#@$.#\n#####\n");
    /// ```
    pub fn to_xsb(&self) -> String {
        let (start, floor, size) = (Puzzle::new(self.clone()), Floor::new(self), self.size());
        let rows = |margin: i32| -> Vec<String> {
            let row = |y| (-margin..size.x + margin).map(|x| start.xsb(IVec2::new(x, y))).collect();
            (-margin..size.y + margin).map(row).collect()
        };
        let on_the_edge = |cell: IVec2| cell.min_element() == 0 || (size - cell).min_element() == 1;
        let walled =
            |row: &str| row.is_empty() || row.starts_with(['#', '*']) && row.ends_with(['#', '*']);
        let closed = !floor.cells().any(|at| on_the_edge(floor.cell(at)))
            && rows(0).iter().all(|row| walled(row.trim()));
        let rows = rows(i32::from(!closed));
        // An empty line would end the board.
        let rows =
            rows.iter().map(|row| row.trim_end()).map(|row| if row.is_empty() { "-" } else { row });
        rows.flat_map(|row| [row, "\n"]).collect()
    }

    /// Sixteen hexadecimal digits that name the board, to save scores under. They depend on the
    /// cells in play, the boxes, the targets and the player alone: not on the file, the title, the
    /// notation or the scenery. They will be the same in every version, on every platform.
    pub fn key(&self) -> String {
        let (start, floor) = (Puzzle::new(self.clone()), Floor::new(self));
        let in_play =
            |&cell: &IVec2| floor.is_open(floor.at(cell)) || !matches!(start.xsb(cell), '#' | ' ');
        let cells: Vec<_> = self.cells().filter(in_play).collect();
        let corner = cells.iter().copied().fold(self.player, IVec2::min);
        let bytes = cells.iter().flat_map(|&cell| {
            [(cell.x - corner.x) as u8, (cell.y - corner.y) as u8, start.xsb(cell) as u8]
        });
        // FNV-1a.
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl Puzzle {
    fn xsb(&self, cell: IVec2) -> char {
        let [on_floor, on_target] = match self.box_at(cell) {
            Some(_) => ['$', '*'],
            None if cell == self.player() => ['@', '+'],
            None => [' ', '.'],
        };
        match self.level().tile(cell) {
            Tile::Wall => '#',
            Tile::Floor => on_floor,
            Tile::Target => on_target,
        }
    }
}

/// The grid in the symbols `# S O o .`, each row ending with a new line. A box or the player hides
/// the target under it.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = self.level();
        for cell in level.cells() {
            f.write_char(match level.tile(cell) {
                _ if cell == self.player() => 'S',
                _ if self.box_at(cell).is_some() => 'O',
                Tile::Wall => '#',
                Tile::Target => 'o',
                Tile::Floor => '.',
            })?;
            if cell.x == level.size().x - 1 {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
