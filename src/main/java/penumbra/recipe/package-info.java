/** Recipes: their parsing, the catalogue of stages, the presets, and a recipe ready to run. */
@NullMarked
package penumbra.recipe;

import org.jspecify.annotations.NullMarked;
