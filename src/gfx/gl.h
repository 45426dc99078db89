// The OpenGL functions that Orrery uses, as a table that the platform's lookup fills.
#pragma once

#define APIENTRY // Or on Windows this would bring in all of windows.h.
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

// clang-format off
#define GL_FUNCTIONS(X) \
    X(AttachShader, ATTACHSHADER) X(BindBuffer, BINDBUFFER) \
    X(BindBufferBase, BINDBUFFERBASE) X(BindFramebuffer, BINDFRAMEBUFFER) \
    X(BindImageTexture, BINDIMAGETEXTURE) X(BindTexture, BINDTEXTURE) \
    X(BindVertexArray, BINDVERTEXARRAY) X(BlendFunc, BLENDFUNC) \
    X(BlitFramebuffer, BLITFRAMEBUFFER) X(BufferData, BUFFERDATA) \
    X(CheckFramebufferStatus, CHECKFRAMEBUFFERSTATUS) X(ClearBufferfv, CLEARBUFFERFV) \
    X(CompileShader, COMPILESHADER) X(CreateProgram, CREATEPROGRAM) X(CreateShader, CREATESHADER) \
    X(DeleteBuffers, DELETEBUFFERS) X(DeleteFramebuffers, DELETEFRAMEBUFFERS) \
    X(DeleteProgram, DELETEPROGRAM) X(DeleteShader, DELETESHADER) \
    X(DeleteTextures, DELETETEXTURES) X(DeleteVertexArrays, DELETEVERTEXARRAYS) \
    X(DepthFunc, DEPTHFUNC) X(DepthMask, DEPTHMASK) X(Disable, DISABLE) \
    X(DispatchCompute, DISPATCHCOMPUTE) X(DrawArraysInstanced, DRAWARRAYSINSTANCED) \
    X(DrawBuffers, DRAWBUFFERS) X(DrawElementsInstanced, DRAWELEMENTSINSTANCED) X(Enable, ENABLE) \
    X(EnableVertexAttribArray, ENABLEVERTEXATTRIBARRAY) X(Finish, FINISH) \
    X(FramebufferTexture2D, FRAMEBUFFERTEXTURE2D) X(GenBuffers, GENBUFFERS) \
    X(GenFramebuffers, GENFRAMEBUFFERS) X(GenTextures, GENTEXTURES) \
    X(GenVertexArrays, GENVERTEXARRAYS) X(GenerateMipmap, GENERATEMIPMAP) \
    X(GetActiveUniform, GETACTIVEUNIFORM) X(GetError, GETERROR) X(GetIntegerv, GETINTEGERV) \
    X(GetProgramInfoLog, GETPROGRAMINFOLOG) X(GetProgramiv, GETPROGRAMIV) \
    X(GetShaderInfoLog, GETSHADERINFOLOG) X(GetShaderiv, GETSHADERIV) X(GetString, GETSTRING) \
    X(GetTextureImage, GETTEXTUREIMAGE) X(TextureSubImage2D, TEXTURESUBIMAGE2D) \
    X(TextureSubImage3D, TEXTURESUBIMAGE3D) \
    X(GenQueries, GENQUERIES) X(QueryCounter, QUERYCOUNTER) \
    X(GetQueryObjectui64v, GETQUERYOBJECTUI64V) \
    X(GetAttachedShaders, GETATTACHEDSHADERS) X(DetachShader, DETACHSHADER) \
    X(GetUniformLocation, GETUNIFORMLOCATION) X(LinkProgram, LINKPROGRAM) \
    X(MemoryBarrier, MEMORYBARRIER) X(PixelStorei, PIXELSTOREI) X(ReadPixels, READPIXELS) \
    X(Scissor, SCISSOR) X(ShaderSource, SHADERSOURCE) X(TexParameteri, TEXPARAMETERI) \
    X(TexStorage2D, TEXSTORAGE2D) X(TexStorage2DMultisample, TEXSTORAGE2DMULTISAMPLE) \
    X(TexStorage3D, TEXSTORAGE3D) \
    X(Uniform1fv, UNIFORM1FV) X(Uniform1i, UNIFORM1I) X(Uniform2fv, UNIFORM2FV) \
    X(Uniform3fv, UNIFORM3FV) X(Uniform4fv, UNIFORM4FV) X(UniformMatrix3fv, UNIFORMMATRIX3FV) \
    X(UniformMatrix4fv, UNIFORMMATRIX4FV) X(UseProgram, USEPROGRAM) \
    X(VertexAttribPointer, VERTEXATTRIBPOINTER) X(ViewportIndexedf, VIEWPORTINDEXEDF) \
    X(BindSampler, BINDSAMPLER) X(BindTextureUnit, BINDTEXTUREUNIT) \
    X(ClearTexImage, CLEARTEXIMAGE) X(CopyImageSubData, COPYIMAGESUBDATA) \
    X(DeleteSamplers, DELETESAMPLERS) X(GenSamplers, GENSAMPLERS) \
    X(SamplerParameteri, SAMPLERPARAMETERI) X(TexStorage1D, TEXSTORAGE1D) \
    X(TextureSubImage1D, TEXTURESUBIMAGE1D) X(GetNamedBufferSubData, GETNAMEDBUFFERSUBDATA)
// clang-format on

typedef struct {
#define GL_MEMBER(name, upper) PFNGL##upper##PROC name;
    GL_FUNCTIONS(GL_MEMBER)
#undef GL_MEMBER
} gl_api;
