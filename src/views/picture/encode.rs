//! From placed sprites to a PNG, a row at a time: a whole canvas would not fit the processor's cache.

use super::art::{Sprite, sprite};
use super::layout::Placed;
use super::{Picture, palette};

/// PNG's number for the filter that stores each pixel's difference from the one above.
const UP: u8 = 2;

impl Picture {
    /// The picture as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        self.encode().expect("memory takes any picture")
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let (width, height, placed) = self.lay_out();
        let sprites: Vec<_> = placed.iter().map(|placed| sprite(placed.subject, placed.dimmed)).collect();
        // Most pixels are like the one above, and runs of zeros are all that fdeflate looks for.
        let mut compressor = fdeflate::Compressor::new(Vec::with_capacity(width * height / 8))?;
        let (mut row, mut above, mut filtered) = (vec![0; width], vec![0; width], vec![UP; 1 + width]);
        for y in 0..height {
            row.fill(0);
            placed.iter().zip(&sprites).for_each(|(placed, sprite)| paint(&mut row, y, placed, sprite));
            for ((difference, pixel), above) in filtered[1..].iter_mut().zip(&row).zip(&above) {
                *difference = pixel.wrapping_sub(*above);
            }
            compressor.write_data(&filtered)?;
            std::mem::swap(&mut row, &mut above);
        }
        let (pixels, mut file) = (compressor.finish()?, Vec::new());
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(&palette::CHUNKS.0);
        encoder.set_trns(&palette::CHUNKS.1);
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &pixels)?;
        writer.finish()?;
        Ok(file)
    }
}

fn paint(row: &mut [u8], y: usize, placed: &Placed, sprite: &Sprite) {
    let Some((offset, pixels)) = y.checked_sub(placed.y).and_then(|own| sprite.rows.get(own)) else { return };
    let under = &mut row[placed.x + offset..][..pixels.len()];
    // A card's soft edge would make a hole in the one that it lies on.
    let soft = under.iter().zip(pixels).take_while(|&(&old, &new)| old != 0 && palette::is_soft(new)).count();
    under[soft..].copy_from_slice(&pixels[soft..]);
}
