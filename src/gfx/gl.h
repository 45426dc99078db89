// The OpenGL functions that Orrery uses, as a table that the platform's lookup fills.
#pragma once

#define APIENTRY // Or on Windows this would bring in all of windows.h.
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

// clang-format off
#define GL_SHARED_FUNCTIONS(X) \
    X(AttachShader, ATTACHSHADER) X(BindBuffer, BINDBUFFER) X(BindFramebuffer, BINDFRAMEBUFFER) \
    X(BindSampler, BINDSAMPLER) X(BindTexture, BINDTEXTURE) X(BindVertexArray, BINDVERTEXARRAY) \
    X(BlendFunc, BLENDFUNC) X(BlitFramebuffer, BLITFRAMEBUFFER) X(BufferData, BUFFERDATA) \
    X(ClearBufferfv, CLEARBUFFERFV) X(CompileShader, COMPILESHADER) \
    X(CreateProgram, CREATEPROGRAM) X(CreateShader, CREATESHADER) X(DeleteBuffers, DELETEBUFFERS) \
    X(DeleteFramebuffers, DELETEFRAMEBUFFERS) X(DeleteProgram, DELETEPROGRAM) \
    X(DeleteSamplers, DELETESAMPLERS) X(DeleteShader, DELETESHADER) \
    X(DeleteTextures, DELETETEXTURES) X(DeleteVertexArrays, DELETEVERTEXARRAYS) \
    X(DepthFunc, DEPTHFUNC) X(DepthMask, DEPTHMASK) X(DetachShader, DETACHSHADER) \
    X(Disable, DISABLE) X(DrawArraysInstanced, DRAWARRAYSINSTANCED) X(DrawBuffers, DRAWBUFFERS) \
    X(DrawElementsInstanced, DRAWELEMENTSINSTANCED) X(Enable, ENABLE) \
    X(EnableVertexAttribArray, ENABLEVERTEXATTRIBARRAY) \
    X(FramebufferTexture2D, FRAMEBUFFERTEXTURE2D) X(GenBuffers, GENBUFFERS) \
    X(GenFramebuffers, GENFRAMEBUFFERS) X(GenSamplers, GENSAMPLERS) X(GenTextures, GENTEXTURES) \
    X(GenVertexArrays, GENVERTEXARRAYS) X(GenerateMipmap, GENERATEMIPMAP) \
    X(GetActiveUniform, GETACTIVEUNIFORM) X(GetAttachedShaders, GETATTACHEDSHADERS) \
    X(GetError, GETERROR) X(GetIntegerv, GETINTEGERV) X(GetProgramInfoLog, GETPROGRAMINFOLOG) \
    X(GetProgramiv, GETPROGRAMIV) X(GetShaderInfoLog, GETSHADERINFOLOG) \
    X(GetShaderiv, GETSHADERIV) X(GetString, GETSTRING) X(GetUniformLocation, GETUNIFORMLOCATION) \
    X(LinkProgram, LINKPROGRAM) X(PixelStorei, PIXELSTOREI) X(ReadPixels, READPIXELS) \
    X(SamplerParameteri, SAMPLERPARAMETERI) X(Scissor, SCISSOR) X(ShaderSource, SHADERSOURCE) \
    X(TexParameteri, TEXPARAMETERI) X(TexStorage2D, TEXSTORAGE2D) X(TexStorage3D, TEXSTORAGE3D) \
    X(Uniform1fv, UNIFORM1FV) X(Uniform1i, UNIFORM1I) X(Uniform2fv, UNIFORM2FV) \
    X(Uniform3fv, UNIFORM3FV) X(Uniform4fv, UNIFORM4FV) X(UniformMatrix3fv, UNIFORMMATRIX3FV) \
    X(UniformMatrix4fv, UNIFORMMATRIX4FV) X(UseProgram, USEPROGRAM) \
    X(VertexAttribPointer, VERTEXATTRIBPOINTER)

// Those that WebGL2 lacks, or that would stall it.
#define GL_DESKTOP_FUNCTIONS(X) \
    X(BindBufferBase, BINDBUFFERBASE) X(BindImageTexture, BINDIMAGETEXTURE) \
    X(BindTextureUnit, BINDTEXTUREUNIT) X(CheckFramebufferStatus, CHECKFRAMEBUFFERSTATUS) \
    X(ClearTexImage, CLEARTEXIMAGE) X(CopyImageSubData, COPYIMAGESUBDATA) \
    X(DispatchCompute, DISPATCHCOMPUTE) X(Finish, FINISH) X(GenQueries, GENQUERIES) \
    X(GetNamedBufferSubData, GETNAMEDBUFFERSUBDATA) X(GetQueryObjectui64v, GETQUERYOBJECTUI64V) \
    X(GetTextureImage, GETTEXTUREIMAGE) X(MemoryBarrier, MEMORYBARRIER) \
    X(QueryCounter, QUERYCOUNTER) X(TexStorage1D, TEXSTORAGE1D) \
    X(TexStorage2DMultisample, TEXSTORAGE2DMULTISAMPLE) X(TextureSubImage1D, TEXTURESUBIMAGE1D) \
    X(TextureSubImage2D, TEXTURESUBIMAGE2D) X(TextureSubImage3D, TEXTURESUBIMAGE3D) \
    X(ViewportIndexedf, VIEWPORTINDEXEDF)
// clang-format on

#define GL_FUNCTIONS(X) GL_SHARED_FUNCTIONS(X) GL_DESKTOP_FUNCTIONS(X)

#ifdef __EMSCRIPTEN__
#define GL_LINKED_FUNCTIONS GL_SHARED_FUNCTIONS
#else
#define GL_LINKED_FUNCTIONS GL_FUNCTIONS
#endif

typedef struct {
#define GL_MEMBER(name, upper) PFNGL##upper##PROC name;
    GL_FUNCTIONS(GL_MEMBER)
#undef GL_MEMBER
} gl_api;
