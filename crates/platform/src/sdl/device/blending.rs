use sdl2::sys::{self, SDL_BlendFactor, SDL_BlendMode, SDL_BlendOperation};

use crate::Blending;

impl Blending {
    pub(super) const ALL: [Self; 7] = [
        Self::Replace,
        Self::Over,
        Self::Add,
        Self::Screen,
        Self::Multiply,
        Self::Under,
        Self::Mask,
    ];

    pub(super) fn mode(self) -> SDL_BlendMode {
        use SDL_BlendFactor::{
            SDL_BLENDFACTOR_DST_COLOR as TARGET, SDL_BLENDFACTOR_ONE as ONE,
            SDL_BLENDFACTOR_ONE_MINUS_DST_ALPHA as NOT_TARGET_ALPHA,
            SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA as NOT_ALPHA,
            SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR as NOT_SOURCE, SDL_BLENDFACTOR_SRC_ALPHA as ALPHA,
            SDL_BLENDFACTOR_ZERO as ZERO,
        };
        // The source's factor then the target's: for the colours, and for the alpha.
        let (color, alpha) = match self {
            Self::Replace => ([ONE, ZERO], [ONE, ZERO]),
            Self::Over => ([ONE, NOT_ALPHA], [ONE, NOT_ALPHA]),
            Self::Add => ([ONE, ONE], [ONE, ONE]),
            Self::Screen => ([ONE, NOT_SOURCE], [ONE, NOT_ALPHA]),
            Self::Multiply => ([TARGET, NOT_ALPHA], [ZERO, ONE]),
            Self::Under => ([NOT_TARGET_ALPHA, ONE], [NOT_TARGET_ALPHA, ONE]),
            Self::Mask => ([ZERO, ALPHA], [ZERO, ALPHA]),
        };
        let add = SDL_BlendOperation::SDL_BLENDOPERATION_ADD;
        // SAFETY: it only packs its arguments into a number.
        unsafe { sys::SDL_ComposeCustomBlendMode(color[0], color[1], add, alpha[0], alpha[1], add) }
    }
}
