# Frozen experts and a closed-form head: one pass over the photos, and no training.
model: probe
experts: [convnext_tiny.fb_in22k, vit_small_patch14_reg4_dinov2.lvd142m]
image_size: 168
